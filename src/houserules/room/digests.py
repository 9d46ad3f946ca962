"""A short stand-in for a text, by which a room tells whether it has changed, or names a file after it."""

import hashlib


def digest_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
