"""Running a room's server until it is told to stop."""

import asyncio
import gc
import socket
import sys
import time
from collections.abc import Callable

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from houserules.model import limits
from houserules.ui.web.routes import Routes

# How long a bot's thinking can keep the server's thread waiting, each time that has touched a socket.
_SWITCH_SECONDS = 0.0001
# When garbage is collected, which stops every thread. Rarer full collections would each take half a second while
# rules compile, and more frequent ones would delay one tap in twenty.
_GC_THRESHOLDS = 2000, 10, 20


class _Connection(H11Protocol):
    """At the limit of connections, a new one takes the place of the one that has been idle for longest."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        self.answered_at = time.monotonic()
        if len(self.connections) >= limits.CONNECTIONS:
            idle = [each for each in self.connections if isinstance(each, _Connection) and each.is_idle]
            if not idle:
                transport.abort()
            else:
                oldest = min(idle, key=lambda each: each.answered_at)
                oldest.transport.abort()
                self.connections.discard(oldest)
        super().connection_made(transport)

    def on_response_complete(self) -> None:
        self.answered_at = time.monotonic()
        super().on_response_complete()

    @property
    def is_idle(self) -> bool:
        """Whether it is owed no answer: it has sent no request, or only a part of one."""
        return self.cycle is None or self.cycle.response_complete or self.cycle.more_body


class Server(uvicorn.Server):
    """`opened` is called once it answers."""

    def __init__(self, routes: Routes, opened: Callable[[], None]) -> None:
        config = uvicorn.Config(
            routes.app,
            http=_Connection,
            log_level="error",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=1,
        )
        super().__init__(config)
        self._routes = routes
        self._opened = opened

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        sys.setswitchinterval(_SWITCH_SECONDS)
        gc.collect()
        gc.freeze()  # What has been loaded so far is here to stay.
        gc.set_threshold(*_GC_THRESHOLDS)
        await super().startup(sockets)
        self._opened()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._routes.close()
        await asyncio.sleep(0)
        await super().shutdown(sockets)
