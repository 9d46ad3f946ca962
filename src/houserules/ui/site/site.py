"""All that the site's worker asks of Python. It takes and gives plain values, so it needs no browser to be tested."""

import time
from collections.abc import Callable, Iterable, Sequence

from houserules.loader import Loader, from_text
from houserules.model import limits
from houserules.model.source import Source
from houserules.model.text import Text
from houserules.room.errors import Refusal
from houserules.room.runner import OneThreadRunner
from houserules.translations.languages import language_for
from houserules.ui.page import workshop
from houserules.ui.page.pages import Pages, PageView
from houserules.ui.page.shared_parts import SharedParts
from houserules.ui.page.text_box import check_length
from houserules.ui.site.link_pages import ARRIVAL
from houserules.ui.site.linked_rule import LinkedRule
from houserules.ui.site.links import GameLink, read_link
from houserules.ui.site.store import BrowserStore
from houserules.ui.site.venue import SiteVenue
from houserules.ui.site.visit import Visit

_PAGE = "site"  # A worker serves just one load of the page.


class Site:
    """`kept` is as for a `BrowserStore`. `locale` is the browser's, such as `es-MX`. Call `follow` first."""

    def __init__(
        self, kept: Iterable[tuple[str, bytes]], url: str, locale: str, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._runner = OneThreadRunner(now)
        self.visit = visit = Visit(BrowserStore(kept), self._runner, url, language_for(locale))
        self._venue = SiteVenue(visit)
        self._pages = Pages(SharedParts(visit.room, keeper=visit.keeper), self._venue)
        self._have: Sequence[str] = ()  # the marks of the parts that the page has been sent
        self._may_have_changed = True
        self._linked_rule = LinkedRule(visit)
        visit.device.listeners.add(lambda: setattr(self, "_may_have_changed", True))

    def follow(self, fragment: str) -> None:
        """Do what a link asks, if it asks for anything."""
        try:
            link = read_link(fragment)
            if isinstance(link, GameLink):
                self._follow_to_game(link)
            elif link:
                self._venue.arrival.link = link
                self._pages.open(self.visit.device, ARRIVAL)
        except Refusal as refusal:
            self._venue.arrival.link = refusal
            self._pages.open(self.visit.device, ARRIVAL)
        self.visit.room.update()

    def act(self, key: str, at: str, value: str) -> None:
        room, whole_characters = self.visit.room, value.encode(errors="replace").decode()
        game = room.lobby.game
        self._pages.act(self.visit.device, key, {"at": at, "page": _PAGE, "value": whole_characters})
        if room.lobby.game != game:
            room.settings.seed = None  # One that a table file has fixed is for that game alone.

    def receive(self, files: Sequence[tuple[str, bytes]]) -> None:
        """Some that have been chosen on the device, each with its name."""
        self._venue.files.receive([(name, bytes(data)) for name, data in files])
        self.visit.room.update()

    def step(self) -> dict[str, object]:
        """Do one piece of work. The worker must keep the `changes` before it shows the `view`, which may be None."""
        visit, view = self.visit, None
        if not self._may_have_changed:  # A tap is answered before any slow work is begun.
            self._runner.step()
        self._show_linked_rule()
        if self._may_have_changed:
            self._may_have_changed, drawn = False, self._drawn()
            view, self._have = drawn.beyond(self._have) if drawn.marks != self._have else None, drawn.marks
        downloads, visit.downloads = [[*each] for each in visit.downloads], []
        return {
            "changes": visit.store.take_changes(),
            "view": view,
            "downloads": downloads,
            "shows_link": self._pages.dialog(visit.device) == ARRIVAL,
            "idle_seconds": 0 if self._may_have_changed else self._runner.idle_seconds,
        }

    def _drawn(self) -> PageView:
        try:
            return self._pages.view(self.visit.device, _PAGE)
        except Exception:  # A dialog that cannot be drawn could not be closed either.
            self._may_have_changed = bool(self._pages.dialog(self.visit.device))
            self._pages.open(self.visit.device, "")
            raise

    def _follow_to_game(self, link: GameLink) -> None:
        visit, room = self.visit, self.visit.room
        rule = _rule_in(link, Loader(visit.store))
        is_being_played = room.game and not room.game.sitting.match.over and room.lobby.game == link.game
        if rule or not is_being_played:
            visit.choose_game(link.game)
        if rule:
            self._linked_rule.expect(link.game, rule)
        self._pages.open(visit.device, workshop.TEXT if rule else "")

    def _show_linked_rule(self) -> None:
        """As soon as the workshop is ready for it, unless that has been closed meanwhile."""
        device = self.visit.device
        if self._pages.dialog(device) not in workshop.TABS:
            self._linked_rule.expect_nothing()
        if bench := self._linked_rule.put_on_bench():
            self._pages.open(device, workshop.TEXT if bench.is_text else workshop.SENTENCE)
            self.visit.room.update()


def _rule_in(link: GameLink, loader: Loader) -> Source | None:
    """Raises `Refusal`."""
    check_length(link.text, limits.TYPED_RULE_CHARACTERS)
    if link.text:
        return from_text("link", link.text)
    if link.rule and (path := loader.house_path(link.rule, loader.game(link.game))):
        return loader.read(path)
    if link.rule:
        raise Refusal(Text('There is no house rule called "{name}" here.', name=link.rule[:40]))
    return None
