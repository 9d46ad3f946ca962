"""The grammar's text, and where the parser's tables are kept."""

from functools import cache
from zlib import crc32

from platformdirs import user_cache_path

from houserules.files.bundled import bundled


@cache
def grammar_text() -> str:
    return (bundled("grammar") / "houserules.lark").read_text(encoding="utf-8")


def parser_cache() -> str | None:
    """A file in the user's own cache folder, if there can be one. Lark carries on if it cannot write the file.

    Each grammar has its own, or else two installed releases would keep replacing each other's.
    """
    name = f"parser-{crc32(grammar_text().encode()):08x}.lark-cache"
    try:
        return str(user_cache_path("houserules", appauthor=False, ensure_exists=True) / name)
    except (OSError, RuntimeError):
        return None
