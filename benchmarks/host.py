"""Time a table for phones: 12 seats and 20 watchers on this machine's loopback.

    python benchmarks/host.py [--moves N] [--games N]

It prints how long a move takes to reach the last device, with the bots idle, with one thinking and while other rules
compile; the server's memory over many games; and the bytes of a first load. Linux only, for the memory.
"""

import argparse
import asyncio
import html
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import urlsplit

from houserules.loader import game_names

SEATS, WATCHERS = 12, 20

# Hijoputa for twelve, with a call that anybody can make at any time: so a move can be timed while a bot thinks.
CROWD = """house crowd for hijoputa
  players 2..12
  var knocks = 0, per player, shown "Knocks"
  action knock "Knock.", anytime, told "{me} knocks.": knocks += 1
"""
# Makes a bot think for as long as it is left to, by thinking the same thing again and again.
PONDER = """
from houserules.sitting.thinking import Thinker
plan = Thinker.plan
def ponder(self):
    while not self._is_abandoned:
        plan(self)
Thinker.plan = ponder
"""
# Opens a second room beside the first, whose lobby turns to the next game as soon as it has compiled the last.
COMPILE = """
from itertools import cycle
from houserules.loader import game_names
from houserules.room.room import Room
from houserules.ui.web.routes import Routes
open_routes = Routes.__init__
def with_another_room(self, pages, *args):
    open_routes(self, pages, *args)
    runner, games = pages.room.runner, cycle(game_names())
    other = Room(pages.room.store, runner)
    def turn():
        if pages.room.game and not other.lobby.is_checking:
            other.lobby.choose_game(next(games))
            other.update()
        runner.call_later(0.01, turn)
    turn()
Routes.__init__ = with_another_room
"""
#: What else the server is doing while moves are timed, and the code that makes it do so.
LOADS = {"bots idle": "", "a bot thinking": PONDER, "other rules compiling": COMPILE}


class Device:
    """The least that speaks to the server as its page does, so that the clients take little of the machine."""

    def __init__(self, link: str) -> None:
        self.url = urlsplit(link)
        self.cookie, self.have, self.parts, self.received, self.stamp, self.at = "", "", {}, 0, "", 0.0
        self.changed = asyncio.Event()
        self._lines: dict[str, tuple[asyncio.StreamReader, asyncio.StreamWriter]] = {}

    async def ask(self, method: str, path: str, body: str = "") -> bytes:
        if method not in self._lines:
            self._lines[method] = await asyncio.open_connection(self.url.hostname, self.url.port)
        (reader, writer), where = self._lines[method], self.url.netloc
        head = f"{method} {path} HTTP/1.1\r\nHost: {where}\r\nOrigin: http://{where}\r\nCookie: {self.cookie}\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        headers = (await reader.readuntil(b"\r\n\r\n")).decode()
        self.cookie = "".join(re.findall(r"set-cookie: ([^;]*)", headers)) or self.cookie
        answer = await reader.readexactly(int("".join(re.findall(r"content-length: (\d+)", headers)) or 0))
        self.received += len(headers) + len(answer)
        if headers.startswith("HTTP/1.1 429"):
            await asyncio.sleep(0.05)
            return await self.ask(method, path, body)
        return answer

    async def join(self) -> None:
        await self.ask("GET", f"/?{self.url.query}")
        await self.poll()

    async def poll(self) -> None:
        if answer := await self.ask("GET", f"/view?page=1&have={self.have}"):
            view = json.loads(answer)
            self.have, self.parts = view["have"], self.parts | view["parts"]
            stamp = "".join(re.findall('data-stamp="([^"]*)"', self.parts["main"][:400]))
            if stamp != self.stamp:
                self.stamp, self.at = stamp, time.perf_counter()
            self.changed.set()

    async def follow(self) -> None:
        while True:
            await self.poll()

    async def tap(self, start: str, value: str = "") -> None:
        while not (keys := re.findall(f'data-do="({start}[^"]*)"', self.parts["main"] + self.parts["dialog"])):
            self.changed.clear()
            await self.changed.wait()
        act = {"key": html.unescape(keys[0]), "at": self.stamp, "page": "1", "value": value}
        await self.ask("POST", "/act", json.dumps(act))


@asynccontextmanager
async def table(*args: str, devices: int, before: str = "") -> AsyncIterator[tuple[int, list[Device]]]:
    """The server's process id, and its devices. The first is the host's."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "crowd.rules").write_text(CROWD, encoding="utf-8")
        command = [sys.executable, "-c", f"{before}\nfrom houserules.cli import main\nmain()", "host", *args]
        command += ["--address", "127.0.0.1", "--port", "0", "--no-browser", "--json", "--seed", "1"]
        env = os.environ | {"XDG_STATE_HOME": folder}
        with subprocess.Popen(
            command, cwd=folder, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as server:
            assert server.stdout
            links = json.loads(server.stdout.readline())
            joined = [Device(links["join" if number else "host"]) for number in range(devices)]
            for device in joined:
                await device.join()
            polls = [asyncio.create_task(device.follow()) for device in joined]
            try:
                yield server.pid, joined
            finally:
                for poll in polls:
                    poll.cancel()
                server.kill()


async def delays(moves: int, before: str) -> list[float]:
    """From a tap's sending until the last device has the move, in ms."""
    thinking = before == PONDER
    people = SEATS - thinking
    seats = ",".join(["bot"] * thinking + [f"P{number}" for number in range(people)])
    args = "hijoputa", "--with", "crowd.rules", "--seats", seats, "--pace", "0"
    async with table(*args, devices=SEATS + WATCHERS, before=before) as (_, devices):
        for number, device in enumerate(devices[:people]):
            await device.tap("sit", f"P{number}")
            await (device.tap("agree") if number else asyncio.sleep(0))
        await devices[0].tap("start")
        await asyncio.sleep(2)
        found = []
        for move in range(moves):
            stamp, began = devices[0].stamp, time.perf_counter()
            await devices[move % people].tap("call knock")
            for device in devices:
                while device.stamp == stamp:
                    device.changed.clear()
                    await device.changed.wait()
            found.append(1000 * (max(device.at for device in devices) - began))
            await asyncio.sleep(0.1)
        return found


async def memory(games: int) -> list[float]:
    """The server's, in MB, after each game of twelve bots before 20 watchers."""
    seats = ",".join(["bot:random"] * SEATS)
    args = (
        "hijoputa",
        "--with",
        "crowd.rules",
        "--seats",
        seats,
        "--pace",
        "0",
        "--set",
        "rounds=1",
        "--set",
        "hand_size=2",
    )
    async with table(*args, devices=WATCHERS) as (pid, (host, *_)):
        await host.tap("start")
        found = []
        for game in range(1, games + 1):
            await host.tap(f'again {game}(?=")')
            status = Path(f"/proc/{pid}/status").read_text(encoding="utf-8")
            found.append(int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) / 1024)
        return found


async def first_load(game: str) -> int:
    """The bytes for a guest to get the page, its files, the lobby and then the table."""
    async with table(game, "--pace", "60", devices=2) as (_, (host, guest)):
        fresh = Device(guest.url.geturl())
        await fresh.join()
        page = (await fresh.ask("GET", "/")).decode()
        wanted = re.findall(r'"static/([^"]*)"', page)
        for name in wanted:
            imported = re.findall(r'from "\./([^"]*)"', (await fresh.ask("GET", f"/static/{name}")).decode())
            wanted += [each for each in imported if each not in wanted]
        following = asyncio.create_task(fresh.follow())
        await fresh.tap("sit", "Ana")
        await fresh.tap("agree")
        following.cancel()
        fresh = rejoined(fresh)
        await host.tap("fill")
        await host.tap("start")
        await fresh.poll()
        return fresh.received


def rejoined(device: Device) -> Device:
    again = Device(device.url.geturl())
    again.cookie, again.received = device.cookie, device.received
    return again


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--games", type=int, default=100)
    options = parser.parse_args()
    for load, before in LOADS.items():
        found = await delays(options.moves, before)
        median, high = statistics.median(found), statistics.quantiles(found, n=20)[-1]
        print(f"a move, with {load}: median {median:.0f} ms, 95% {high:.0f} ms, worst {max(found):.0f} ms")
    if options.games:
        sizes = await memory(options.games)
        print("memory:", ", ".join(f"{sizes[n - 1]:.1f} MB after {n}" for n in (1, 10, 50, 100) if n <= len(sizes)))
        loads = {game: await first_load(game) for game in game_names()}
        print(f"first load: at most {max(loads.values()) / 1000:.0f} KB, for {max(loads, key=loads.__getitem__)}")


if __name__ == "__main__":
    asyncio.run(main())
