"""Where the package keeps its own data: the grammar, the games and the translations."""

from functools import cache
from importlib.resources import files
from pathlib import Path


@cache
def bundled(folder: str) -> Path:
    """A folder of the package. A wheel holds `grammar` and `variants`; a checkout keeps them beside `src`."""
    package = Path(str(files("houserules"))).resolve()
    return package / folder if (package / folder).is_dir() else package.parents[1] / folder


def is_bundled_path(path: Path) -> bool:
    """Whether an absolute path names one of the bundled rule files or translations."""
    return path.is_relative_to(bundled("variants")) or path.is_relative_to(bundled("translations"))
