"""How many more requests somebody may make just now."""

import time

from houserules.model import limits


class RateLimiter:
    def __init__(self) -> None:
        self._left, self._at = float(limits.REQUESTS_AT_ONCE), time.monotonic()

    def take(self) -> bool:
        """Count one request, and say whether it is within the limit."""
        now = time.monotonic()
        self._left = min(limits.REQUESTS_AT_ONCE, self._left + (now - self._at) * limits.REQUESTS_A_SECOND)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True
