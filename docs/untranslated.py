"""List the sentences that lack a translation, ready to paste, and the translations that nothing uses.

    python docs/untranslated.py [FILE.rules ...]

With no file it looks at the program, its diagnostics and every bundled rule file. It exits with 1 if it lists anything.
"""

import ast
import json
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from houserules.files.bundled import bundled
from houserules.files.disk import DISK
from houserules.lang import tree
from houserules.loader import Loader
from houserules.model.deck import NUMBER_WORDS
from houserules.model.errors import Error
from houserules.model.source import Source
from houserules.tablefile.schema import schema_path
from houserules.translations.keys import keys_of, nodes_of
from houserules.translations.languages import (
    ENGLISH,
    LANGUAGES,
    messages_translation,
    own_translation,
    translation_beside,
)
from houserules.translations.reading import read_translation

PACKAGE = own_translation(ENGLISH).parent.parent

# Words that any game may have without a bundled file to translate them.
COMMON_WORDS = ["joker", "hand", "{owner}'s hand", "points", "value", *NUMBER_WORDS, *(f"{n}s" for n in range(2, 11))]
COMMON_WORDS += ["jokers"]


# The calls that make a diagnostic, and which of their arguments are its words.
_WORDED = {"Diagnostic": (2, 3), "refuse": (2, 3), "BadLayout": (2, 3), "Fault": (0,), "Unreadable": (0, 1)}


def program_sentences(package: Path = PACKAGE) -> list[str]:
    """The literal of each `Text("...")`."""
    return list(dict.fromkeys([*COMMON_WORDS, *_templates("Text", package)]))


def diagnostic_sentences(package: Path = PACKAGE) -> list[str]:
    """The literal of each `Message("...")`, and the messages in the schema of table files."""
    schema = json.loads(schema_path().read_text(encoding="utf-8"))
    return list(dict.fromkeys([*_templates("Message", package), *_schema_sentences(schema)]))


def _schema_sentences(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        yield from [schema["errorMessage"]] if "errorMessage" in schema else []
        required = (schema.get("properties", {}).get(key, {}) for key in schema.get("required", ()))
        yield from (each["description"] for each in required if "description" in each)
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from _schema_sentences(part)


def bare_strings(package: Path = PACKAGE) -> Iterator[str]:
    """The places where a diagnostic is given words that no translation can reach."""
    for path, name, call in _calls(package):
        words = [call.args[at] for at in _WORDED.get(name, ()) if call.args[at:]]
        is_bare = any(map(_is_string, words))
        if name == "Message":
            is_bare = isinstance(call.args[0], ast.JoinedStr | ast.BinOp)
            is_bare |= any(" " in literal for each in call.keywords for literal in _literals(each.value))
        if is_bare:
            yield f"# {path}:{call.lineno} makes a diagnostic from a bare string"


def _is_string(node: ast.expr) -> bool:
    return isinstance(node, ast.JoinedStr) or bool(_literals(node))


def _templates(maker: str, package: Path) -> Iterator[str]:
    return (literal for _, name, call in _calls(package) if name == maker for literal in _literals(call.args[0]))


@cache
def _calls(package: Path) -> list[tuple[Path, str, ast.Call]]:
    """Each call of a plain name with arguments, in the order written. `Text` is also the name of another's class."""
    found = []
    for path in sorted(package.rglob("*.py")):
        code = path.read_text(encoding="utf-8")
        has_text = "houserules.model.text import" in code or "\nclass Text:" in code
        calls = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Call) and node.args]
        for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
            if isinstance(call.func, ast.Name) and (has_text or call.func.id != "Text"):
                found.append((path, call.func.id, call))
    return found


def _literals(node: ast.expr) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value else []


def file_sentences(path: Path) -> list[str]:
    """A rule file's sentences, and those of its names that players read."""
    loader = Loader(DISK)
    source = loader.read(path)
    declared = {
        node.name.word for each in _companions(loader, source) for node in nodes_of(each) if type(node) is tree.Action
    }
    return keys_of(source, declared)


def _companions(loader: Loader, source: Source) -> list[Source]:
    """The file, and all that it can be read with."""
    bundles = [loader.bundle(game, [source]) for game in loader.games_for(source)]
    return [source, *(each for bundle in bundles for each in (bundle.game, *bundle.libraries.values()))]


def report(translation: Path, wanted: list[str], lang: str) -> list[str]:
    """The lines to add to one translation file, and comments on those to take out of it."""
    has = read_translation(translation, DISK) if translation.exists() else {}
    known = has.keys() | read_translation(own_translation(lang), DISK).keys()
    lines = [f"{json.dumps(each, ensure_ascii=False)}:" for each in wanted if each and each not in known]
    optional = {f"{word} {name}" for name in wanted for word in ("to", "the")}  # a move's own word, and a rank's gender
    libraries = bundled("variants").glob(f"lib/*.{lang}.yaml") if translation.name.startswith("game.") else ()
    optional.update(*(read_translation(each, DISK) for each in libraries))  # A game can put those in its own way.
    lines += [f"# stale: {sentence}" for sentence in has if sentence not in wanted and sentence not in optional]
    return [f"# {translation}", *lines] if lines else []


def report_on_diagnostics(lang: str) -> list[str]:
    translation, wanted = messages_translation(lang), diagnostic_sentences()
    has = read_translation(translation, DISK) if translation.exists() else {}
    lines = [f"{json.dumps(each, ensure_ascii=False)}:" for each in wanted if each not in has]
    lines += [f"# stale: {sentence}" for sentence in has if sentence not in wanted]
    return [f"# {translation}", *lines] if lines else []


def findings(paths: list[Path]) -> Iterator[str]:
    yield from () if paths else bare_strings()
    for lang in (lang for lang in LANGUAGES if lang != ENGLISH):
        if not paths:
            yield from report(own_translation(lang), program_sentences(), lang)
            yield from report_on_diagnostics(lang)
            for translation in sorted(bundled("variants").glob(f"*/**/*.{lang}.yaml")):
                if not translation.with_name(translation.name.removesuffix(f"{lang}.yaml") + "rules").exists():
                    yield f"# {translation} has no rule file"
        for path in paths or sorted(bundled("variants").rglob("*.rules")):
            yield from report(translation_beside(path, lang, DISK), file_sentences(path), lang)


if __name__ == "__main__":
    try:
        listed = list(findings([Path(argument) for argument in sys.argv[1:]]))
    except Error as error:
        sys.exit(str(error))
    print("\n".join(listed) or "Everything is translated.")
    sys.exit(1 if listed else 0)
