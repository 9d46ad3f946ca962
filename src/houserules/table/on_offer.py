"""The house rules that a group can choose among."""

from pathlib import Path

from houserules.lang.parser import parse
from houserules.lang.shelf import Bundle, Shelf, house_files
from houserules.model.files import bundled


def house_rules_for(bundle: Bundle, game: str) -> dict[str, Path]:
    """Those that `--with` finds by name: the game's own, and other games' that are for it or its libraries too."""
    found = house_files(bundle.game)
    for path in sorted(bundled("variants").glob("*/house/*.rules")):
        header = None if path.stem in found else parse(Shelf().read(path))[0].header
        if header and any(target.word in (game, *bundle.libraries) for target in header.targets):
            found[path.stem] = path
    return found
