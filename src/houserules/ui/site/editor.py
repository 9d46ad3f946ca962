"""The page on which a whole rule file is typed, such as a new game.

What is typed is kept at once, as a draft. The file itself changes only when its author says so.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from houserules.files.bundled import bundled
from houserules.files.names import RULES
from houserules.files.store import Store
from houserules.loader import Loader, header_of, name_of
from houserules.model import limits
from houserules.model.source import Source
from houserules.model.text import Text
from houserules.model.words import printable
from houserules.playtest.playing import found_by_playing
from houserules.playtest.rule_files import DECISIONS, check_rule_file, has_errors
from houserules.room.jobs import JobName, Jobs
from houserules.sitting.sitting import Sitting
from houserules.translations.languages import catalog_of_file
from houserules.ui.page.canvas import Button, Canvas, Tap
from houserules.ui.page.dialogs import framed
from houserules.ui.page.text_box import check_length, shown, text_box, typed_in
from houserules.ui.site.visit import Visit
from houserules.workshop.house_rule import free_name
from houserules.workshop.text.checked_text import CheckedText
from houserules.workshop.text.text_box import Finding, TextView, text_views, worst_findings
from houserules.workshop.writing.printing import quoted

DIALOG = "editor"
NEW_GAME = Text("Write a new game")
_GUIDE = "docs/writers/new-game.html"


def draft_path(file: Path | None, store: Store) -> Path:
    """Where the changes to a file are kept. A new game has no file yet."""
    return store.home / "drafts" / ("new" if file is None else Path("of", *store.resolve(file).parts[1:]))


class Editor:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._store = visit.store
        self._jobs = Jobs(visit.room.runner, lambda _: visit.room.update(visit.device))
        self._file: Path | None = None
        self._text = self._original = ""
        self._cursor: int | None = None
        self._edition = 0  # goes up whenever the text is changed other than by typing
        self._tried: str | None = None  # the text that its author has asked to have played
        self._view: TextView | None = None  # the last that was ready, to show while the next is not

    def open(self, file: Path | None, tap: Tap) -> None:
        """With any draft that was left. Raises `Refusal` if the file is too long to type in."""
        store, draft = self._store, draft_path(file, self._store)
        original = Loader(store).read(file).text if file else _starter(tap.device.lang, store)
        check_length(original, limits.TYPED_FILE_CHARACTERS)
        self._file, self._original = file, original
        self._show(store.read(draft, limits.RULE_FILE_BYTES).decode() if store.exists(draft) else original)
        tap.state.dialog = DIALOG

    def _show(self, text: str) -> None:
        self._text, self._cursor, self._tried, self._view = text, None, None, None
        self._edition += 1

    def html(self, canvas: Canvas) -> str:
        text, source = self._text, Source("text", self._text, self._file or Path(f"new{RULES}"))
        loader = Loader(self._store, {self._store.resolve(source.path): source} if source.path else {})
        steps = text_views(CheckedText(source, loader), self._cursor, self._store)
        checking = self._jobs.ask(JobName(None, "text"), (self._edition, text, self._cursor), steps, lambda _: 0)
        self._view = checking.value or self._view
        key = canvas.offer("type", self._type)
        box = text_box(canvas, f"file-{self._edition}", key, text, limits.TYPED_FILE_CHARACTERS, self._view)
        is_sound = checking.value is not None and not has_errors(each.diagnostic for each in checking.value.findings)
        found, remark = None, Text("")
        if is_tried := is_sound and self._tried == text:
            playing = _played(source, loader, self._store)
            found = self._jobs.ask(JobName(None, "play"), (self._edition, text), playing, lambda _: 1).value
            remark = _remark_on(found)
        if found is not None and not has_errors(each.diagnostic for each in found):
            step = canvas.button(Text("Keep it"), canvas.offer("keep file", self._keep, for_all=True), "main")
        else:
            key = canvas.offer("try", lambda _: setattr(self, "_tried", text)) if is_sound and not is_tried else ""
            step = canvas.button(Text("Try it out"), key, "main")
        body = {
            "box": box,
            "findings": [*box.findings, *(shown(canvas, each) for each in found or ())],
            "remark": canvas.say(remark),
            "is_busy": checking.value is None or (is_tried and found is None),
            "guide": Button(canvas.say(Text("How to write a game")), "", href=_GUIDE),
            "buttons": [self._start_again_button(canvas), step],
        }
        title = self._file.name if self._file else NEW_GAME
        return framed(canvas, self._visit.room, self._visit.device, title, body, "site/editor.html")

    def _start_again_button(self, canvas: Canvas) -> Button:
        """The first tap only shows the text as it was. The draft stays until something else is typed."""
        draft = draft_path(self._file, self._store)
        if self._text == self._original and self._store.exists(draft):
            key = canvas.offer("draft back", partial(self.open, self._file))
            return canvas.button(Text("Bring my text back"), key, "quiet")
        key = canvas.offer("start again", lambda _: self._show(self._original)) if self._text != self._original else ""
        return canvas.button(Text("Start again"), key, "quiet")

    def _type(self, tap: Tap) -> None:
        text, cursor = typed_in(tap, limits.TYPED_FILE_CHARACTERS)
        text, self._cursor = printable(text), min(cursor, len(text))
        if text != self._text:
            self._text = text
            self._store.write(draft := draft_path(self._file, self._store), text.encode())
            if text == self._original:
                self._store.delete(draft)

    def _keep(self, tap: Tap) -> None:
        """Write the file, and play by it."""
        room, source = self._visit.room, Source("text", self._text)
        header = header_of(source)
        assert header
        path = self._file or Path(free_name(name_of(source), self._store) + RULES)
        self._store.write(path, self._text.encode())
        self._store.delete(draft_path(self._file, self._store))
        tap.state.dialog = ""
        if header.role == "game":
            self._visit.choose_game(path)
        elif room.game and not room.game.sitting.match.over and _is_played_by(path, room.game.sitting):
            room.rule_changer.change(room.game, [path])
        elif self._visit.can_tick(header) and path not in room.lobby.houses:
            room.lobby.toggle(path)
        else:
            tap.device.tell(Text('It is kept as "{file}", under "Your files".', file=path.name))


def _starter(lang: str, store: Store) -> str:
    """A small game to begin with, whose sentences are in the author's language."""
    source = Loader(store).read(bundled("variants") / f"starter{RULES}")
    text = source.text
    for own, translated in catalog_of_file(source, lang, store).items():
        text = text.replace(quoted(own), quoted(translated))
    return text


def _played(source: Source, loader: Loader, store: Store) -> Iterator[list[Finding]]:
    known, verdicts = check_rule_file(source, loader)
    yield worst_findings(found_by_playing(verdicts, known, 0, DECISIONS), source, store)


def _is_played_by(path: Path, sitting: Sitting) -> bool:
    """Whether it is one of the house rules that have been agreed for a game."""
    houses, resolve = sitting.record.schedule.agreed.recipe.bundle.houses, sitting.store.resolve
    return any(house.path and resolve(house.path) == resolve(path) for house in houses)


def _remark_on(found: Sequence[Finding] | None) -> Text:
    if found is None:
        return Text("Bots are playing it…")
    return (
        Text("Bots have played it, and found this:") if found else Text("Bots have played it, and found nothing wrong.")
    )
