"""The venue of the site, where a visitor has links and files in place of guests and a folder."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from markupsafe import Markup

from houserules.files.templates import render
from houserules.model.errors import Error, RulesError
from houserules.model.text import Text
from houserules.room.devices import Device
from houserules.translations.languages import worded
from houserules.ui.page.canvas import Button, Canvas, PageState
from houserules.ui.page.dialogs import framed
from houserules.ui.site import editor, files_page, link_pages
from houserules.ui.site.visit import SEE_TROUBLE, Visit

MANUAL = Text("Manual")


def manual_page(lang: str) -> str:
    """Where the manual begins for a reader of a language."""
    return "docs/jugadores/empezar.html" if lang == "es" else "docs/README.html"


class SiteVenue:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._editor = editor.Editor(visit)
        self._sharing = link_pages.Sharing(visit)
        self.arrival = link_pages.Arrival(visit)
        self.files = files_page.FilesPage(visit, self._editor)

    def above_the_seats(self, canvas: Canvas, device: Device) -> Markup:
        return Markup()

    def below_the_seats(self, canvas: Canvas, device: Device) -> Markup:
        new_game = canvas.button(editor.NEW_GAME, canvas.offer("new game", partial(self._editor.open, None)))
        buttons = [*self._keeping(canvas), new_game]
        return Markup(render("site/lobby.html", heading=canvas.say(Text("Links and files")), buttons=buttons))

    def menu(self, canvas: Canvas, device: Device) -> Iterator[Button]:
        if self._visit.trouble:
            yield canvas.opener(SEE_TROUBLE, files_page.TROUBLE)
        yield from self._keeping(canvas)
        yield Button(canvas.say(MANUAL), "", href=manual_page(canvas.lang))

    def _keeping(self, canvas: Canvas) -> Iterator[Button]:
        share = canvas.opener(link_pages.SHARE, link_pages.SHARING)
        yield share if self._sharing.program else share._replace(key="")
        yield canvas.opener(files_page.TITLE, files_page.DIALOG)

    def dialog(self, canvas: Canvas, device: Device, state: PageState) -> str | None:
        visit = self._visit
        match state.dialog:
            case link_pages.SHARING:
                return self._sharing.html(canvas)
            case link_pages.ARRIVAL:
                return self.arrival.html(canvas)
            case editor.DIALOG:
                return self._editor.html(canvas)
            case files_page.TROUBLE if visit.trouble:
                body = {
                    "lead": canvas.say(_in_plain_words(visit.trouble)),
                    "error": self._in_full(canvas, visit.trouble),
                }
                return framed(canvas, visit.room, device, SEE_TROUBLE, body, "site/trouble.html")
        return self.files.html(canvas, state.dialog)

    def _in_full(self, canvas: Canvas, trouble: object) -> str:
        return worded(trouble, canvas.lang, self._visit.store) if isinstance(trouble, Error) else canvas.say(trouble)

    def for_empty_seats(self, device: Device) -> Text:
        if not self._visit.room.seats.held_by(device):
            return Text("Type your name, and sit down.")
        return Text('For another person, tap "Share this phone". Or fill the empty seats with bots.')

    def keep_table(self) -> None:
        """In a new file each time, beside its own rules, so that it can be downloaded with them."""
        lobby = self._visit.room.lobby
        folder = next((each.parent for each in (lobby.game, *lobby.houses) if isinstance(each, Path)), Path())
        lobby.keep(lobby.table_path(folder))

    def where_kept(self, table_file: Path) -> Text:
        return Text('It is kept as "{file}", under "Your files".', file=table_file.name)


def _in_plain_words(trouble: object) -> Text | str:
    """For what most often goes wrong with a file that has been brought in."""
    code = trouble.diagnostics[0].code if isinstance(trouble, RulesError) else ""
    if code == "unreadable-file":
        return Text("These rules need a file that is not here. Bring that in too, and then open them again.")
    if code in ("bad-table", "bad-yaml", "unknown-key"):
        return Text("This file cannot be read as agreed rules or as a saved game.")
    return ""
