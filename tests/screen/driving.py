"""Sitting people down at the screen, and working its keys and mouse as they would."""

import asyncio
import functools
import random
from contextlib import asynccontextmanager
from pathlib import Path

from plain_keyboard import sitting_of, terminal_at

from houserules.compile.cache import compiled
from houserules.files.disk import DISK
from houserules.room.room import Room, Settings
from houserules.tablefile.file import TableFile
from houserules.ui.asyncio_runner import AsyncioRunner
from houserules.ui.screen.app import TableApp
from houserules.ui.screen.buttons import GO_ON
from houserules.ui.screen.dialogs import PageDialog
from houserules.ui.screen.game import GameScreen
from houserules.ui.screen.picker import Picker

BAZAAR = str(Path(__file__).with_name("bazaar.rules"))
NAMES = ["Ana", "Luis", "Marta", "Íñigo", "Eva", "Pau", "Sol", "Teo", "Noa", "Leo"]


def in_a_loop(test):
    """Runs an async test, with no need of a pytest plugin."""
    return functools.wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


def sit(game, players=3, people=1, seed=1, houses=(), deal=None, bot="random", **options):
    names = NAMES[:players] if isinstance(players, int) else players
    recipe = TableFile(game, houses, options, names).recipe(DISK)
    return sitting_of(compiled(recipe, traced=True), seed, dict.fromkeys(range(people, len(names)), bot), deal)


class Hands:
    def __init__(self, pilot, screen):
        self.pilot, self.screen, self.app = pilot, screen, pilot.app

    def shown(self):
        """Every character on the terminal."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.pilot.pause()

    async def type(self, line):
        await self.press(*["space" if key == " " else key for key in line], "enter")

    async def until(self, condition):
        for _ in range(3000):
            if condition():
                return
            assert not self.app.failure
            await asyncio.sleep(0.01)
        raise AssertionError(f"it never happened:\n{self.shown()}")

    async def click(self, spot, picture=None):
        picture = picture or self.screen.table
        pieces = picture.block.areas()[spot]
        y, x, width = pieces[len(pieces) // 2]
        await self.pilot.click(picture, offset=(x + width // 2, y - picture.scroll_offset.y))

    def spot(self, word):
        """The usable thing of this name, or failing that the first."""
        view = self.screen.view
        return next(spot for spot in [*view.usable, *view.areas] if spot.word == word)

    async def go_to(self, spot):
        view = self.screen.view
        for _ in view.stops:
            if view.cursor != spot:
                await self.press("right")
        assert view.cursor == spot

    def is_wanted(self):
        presenter, match = self.screen.presenter, self.screen.sitting.match
        waits = presenter.view.awaited is not None or (
            presenter.view.pause and presenter.view.pause.only_for is not None
        )
        asked = not presenter.view.paused and (
            match.over or presenter.view.viewer in match.waiting or presenter.out_of_turn.at_stake
        )
        return isinstance(self.app.screen, PageDialog) or (bool(waits or asked) and bool(self.screen.view.stops))

    async def play_to_the_end(self, by_mouse=False, seed=0, look=lambda: None):
        """Choose at random among what the screen offers in turn. `look` is called before each choice."""
        chance, screen = random.Random(seed), self.screen
        for _ in range(2000):
            await self.until(self.is_wanted)
            look()
            if isinstance(self.app.screen, PageDialog):
                await self.pilot.pause()
                if screen.sitting.match.over:
                    return
                await (self.pilot.click("PageDialog Button") if by_mouse else self.press("enter"))
                continue
            draft = screen.presenter.moves.chooser.draft
            usable = [s for s in screen.view.usable if s.kind not in ("<call>", "<cancel>") and s not in draft.chosen]
            if screen.presenter.view.racing and not usable:
                await self.press(screen.presenter.moves.chooser.calls[0].key)
            elif by_mouse:
                await self.click(GO_ON if GO_ON in usable else chance.choice(usable))
            else:
                await self.pilot.press(*["tab"] * (len(usable) > 1 and chance.random() < 0.4))
                if screen.view.cursor in usable or screen.view.cursor in draft.chosen:
                    await self.pilot.press("enter")
        raise AssertionError(f"the game does not end:\n{self.shown()}")


@asynccontextmanager
async def opened(first, size=(80, 24)):
    async with TableApp(first).run_test(size=size) as pilot:
        await pilot.pause()
        await pilot.pause()
        try:
            yield Hands(pilot, first)
        finally:
            if pilot.app.failure:
                raise pilot.app.failure


def at_table(sitting, size=(80, 24), pace=0, lang="en"):
    return opened(GameScreen(*terminal_at(sitting, AsyncioRunner(asyncio.get_running_loop()), lang, pace)), size)


def picker(lang="en", store=DISK):
    room = Room(store, AsyncioRunner(asyncio.get_running_loop()), Settings(lang=lang))
    return Picker(room, room.admit_terminal(lang))
