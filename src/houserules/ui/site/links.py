"""What a link to the site asks for. It is all in the fragment, which a browser sends to no server.

Links are untrusted, and they must go on working in later releases. docs/reference/site.md gives their format.
"""

import base64
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from houserules.files.names import RULES, kind_of
from houserules.files.text import tidy
from houserules.loader import game_names
from houserules.model import limits
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.room.errors import Refusal
from houserules.ui.site.own_files import is_good_name

_FORMAT = "1"
_PUNCTUATION = ".,;:!?)]'"  # of a message, which may have been copied with a link in it
_DAMAGED = Text("This link is damaged, or part of it is missing. Ask for it to be sent again.")
_TOO_LARGE = Text("This link is larger than the limit. Ask for the rules as files.")


class GameLink(NamedTuple):
    """To a bundled game's lobby, and perhaps to its workshop with a house rule in it."""

    game: str
    rule: str = ""  # the name of a bundled house rule
    text: str = ""  # or the text of any


class RulesLink(NamedTuple):
    """To a family's rules."""

    table: str  # the text of a table file
    files: Mapping[str, str]  # by name, the rule files and translations that lie beside it


def fragment_of(link: GameLink | RulesLink) -> str:
    """What follows the `#`. It ends in a digit, since a chat would take a last `-` or `_` for punctuation."""
    if isinstance(link, RulesLink):
        values = json.dumps({"table": link.table, "files": link.files}, ensure_ascii=False, separators=(",", ":"))
        return urlencode({"rules": _packed(values), "v": _FORMAT})
    if link.text:
        return urlencode({"game": link.game, "text": _packed(link.text), "v": _FORMAT})
    return urlencode({"game": link.game, "rule": link.rule} if link.rule else {"game": link.game})


def read_link(fragment: str) -> GameLink | RulesLink | None:
    """None if it asks for nothing. Raises `Refusal`."""
    if len(fragment) > limits.LINK_CHARACTERS:
        raise Refusal(_TOO_LARGE)
    asked = dict(parse_qsl(fragment.rstrip(_PUNCTUATION)))
    if not asked.get("v", _FORMAT).isdigit():
        raise Refusal(_DAMAGED)
    if asked.get("v", _FORMAT) != _FORMAT:
        raise Refusal(Text("This link is from a later version of houserules. Reload the page while you are online."))
    if "rules" in asked:
        return _rules_link(_unpacked(asked["rules"]))
    if "game" not in asked:
        return None
    if (game := fold(asked["game"])) not in game_names():
        raise Refusal(Text('There is no game called "{name}" here.', name=asked["game"][:40]))
    text = _unpacked(asked["text"]) if "text" in asked else ""
    return GameLink(game, asked.get("rule", ""), text)


def is_within_limits(link: RulesLink) -> bool:
    try:
        read_link(fragment_of(link))
    except Refusal:
        return False
    return True


def _rules_link(text: str) -> RulesLink:
    try:
        values = json.loads(text)
        link = RulesLink(values["table"], values["files"])
        for each in link.table, *link.files.values():
            each.encode()  # Only whole text can be.
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise Refusal(_DAMAGED) from None
    rules = "".join(tidy(text) for name, text in link.files.items() if kind_of(Path(name)) == RULES)
    if len(link.files) > limits.FILES_AT_ONCE or len(rules) > limits.TYPED_FILE_CHARACTERS:
        raise Refusal(_TOO_LARGE)
    if not all(map(is_good_name, link.files)):
        raise Refusal(_DAMAGED)
    return link


def _packed(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def _unpacked(packed: str) -> str:
    unpacking = zlib.decompressobj()
    try:
        data = unpacking.decompress(base64.urlsafe_b64decode(f"{packed}=="), limits.LINK_BYTES + 1)
        if len(data) > limits.LINK_BYTES:
            raise Refusal(_TOO_LARGE)
        if not unpacking.eof:
            raise Refusal(_DAMAGED)
        return data.decode()
    except (ValueError, zlib.error):
        raise Refusal(_DAMAGED) from None
