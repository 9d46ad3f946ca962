"""pyproject.toml declares every library that src/ imports, even one that another library would bring along."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "src" / "houserules"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

# Only these parts of the package may import what an extra installs.
EXTRAS = {"lsp": PACKAGE / "editor", "dask": PACKAGE / "simulate" / "workers.py"}


def names_in(requirements):
    """The names of distributions, spelt as pip compares them."""
    return {re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", each)[0]).lower() for each in requirements}


def libraries_imported_by(path):
    """Imports inside functions count too."""
    modules = set()
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.add(node.module)
    return {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"houserules"}


def declared_for(path):
    extras = [PROJECT["optional-dependencies"][name] for name, part in EXTRAS.items() if path.is_relative_to(part)]
    return names_in(PROJECT["dependencies"]).union(*map(names_in, extras))


def test_every_library_that_is_imported_is_declared():
    providers = packages_distributions()
    imports = [(path, library) for path in sorted(PACKAGE.rglob("*.py")) for library in libraries_imported_by(path)]
    undeclared = [
        f"{path.relative_to(ROOT)} imports {library}"
        for path, library in imports
        if not names_in(providers.get(library, [library])) & declared_for(path)
    ]
    assert imports
    assert undeclared == []
