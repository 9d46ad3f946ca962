"""Reading text files as people really save them."""

import unicodedata
from pathlib import Path

from charset_normalizer import from_bytes

from houserules.files.names import as_saved
from houserules.files.store import Store, reason_for
from houserules.model.errors import refuse
from houserules.model.message import Message
from houserules.model.source import Source, outside

# By where the first NUL byte is. Offered always, UTF-16 with no BOM would win over some UTF-8 and Windows-1252 files.
_WITHOUT_BOM = {0: ["utf_16_be"], 1: ["utf_16_le"]}


def read_source(path: Path, limit: int, store: Store, name: str | None = None) -> Source:
    """Read a file of at most `limit` bytes, or raise a `RulesError` that says why not."""
    path = as_saved(path, store)
    name = name or str(path)
    try:
        data = store.read(path, limit + 1)
    except FileNotFoundError:
        raise refuse(outside(name), "unreadable-file", Message("there is no such file")) from None
    except (OSError, ValueError) as error:
        raise refuse(
            outside(name), "unreadable-file", Message("the file cannot be read: {reason}", reason=reason_for(error))
        ) from None
    check_size(name, len(data), limit)
    return decoded(name, data, path)


def decoded(name: str, data: bytes, path: Path) -> Source:
    encodings = ["utf_16", "utf_32", *_WITHOUT_BOM.get(data.find(0), ["utf_8", "cp1252"])]
    # A tiny sample and a threshold out of reach: judged by its looks, some valid UTF-8 loses to Windows-1252.
    found = from_bytes(data, cp_isolation=encodings, steps=1, chunk_size=1, threshold=99, preemptive_behaviour=False)
    if (match := found.best()) is None or "\0" in str(match):
        raise refuse(
            outside(name),
            "unreadable-file",
            Message("this is not a text file"),
            Message("save it as plain text (UTF-8)"),
        )
    return Source(name, tidy(str(match)), path)


def check_size(name: str, size: int, limit: int) -> None:
    if size > limit:
        words = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 1024} KB"
        raise refuse(outside(name), "limit", Message("the file is larger than the limit of {words}", words=words))


def tidy(text: str) -> str:
    """One form for line ends and accents, with no BOM and with a last newline."""
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    text = unicodedata.normalize("NFC", text)
    return text if text.endswith("\n") or not text else text + "\n"
