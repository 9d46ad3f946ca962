"""The page of a visitor's own files: to open, edit, download or delete them, and to bring others in."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from houserules.files.templates import render
from houserules.lang.parser import first_line
from houserules.loader import Loader
from houserules.model import limits
from houserules.model.errors import RulesError
from houserules.model.text import Text
from houserules.room.errors import Refusal
from houserules.tablefile.write import without_schema
from houserules.ui.page.canvas import Button, Canvas, Tap
from houserules.ui.page.dialogs import framed
from houserules.ui.page.seating import Question
from houserules.ui.site.editor import Editor, draft_path
from houserules.ui.site.own_files import OwnFile, bring_in, checked_uploads, listed_files
from houserules.ui.site.visit import Download, Visit

DIALOG, TROUBLE = "files", "trouble"
TITLE = Text("Your files")
_DELETING = "deleting "  # the name of a dialog, before the file's path
_HEADINGS = {"rules": Text("Your own rules"), "table": Text("Agreed rules"), "save": Text("Saved games")}


class _Row(NamedTuple):
    name: str
    remark: str
    buttons: list[Button]
    companions: list[Button]  # that download them


class FilesPage:
    def __init__(self, visit: Visit, editor: Editor) -> None:
        self._visit = visit
        self._editor = editor
        self._opening: Path | None = None

    def receive(self, files: Sequence[tuple[str, bytes]]) -> None:
        """All of the files that have been chosen on the device, or none."""
        device = self._visit.device
        try:
            uploads = checked_uploads(files)
            folder = bring_in(uploads, self._visit.store)
            device.tell(Text("Brought in: {files}.", files=[(folder / name).as_posix() for name in uploads]))
        except Refusal as refusal:
            device.tell(refusal.text, alarm=True)
        except RulesError as error:
            fault = error.diagnostics[0]
            device.tell(Text('"{file}" cannot be brought in: {reason}.', file=fault.file, reason=fault.problem), True)

    def html(self, canvas: Canvas, dialog: str) -> str | None:
        """None if the dialog is not this page, or its question."""
        if dialog != DIALOG and not dialog.startswith(_DELETING):
            return None
        visit, files = self._visit, [*listed_files(self._visit.store)]
        if doomed := next((each for each in files if dialog == f"{_DELETING}{each.path}"), None):
            return render("web/question.html", question=self._question(canvas, doomed))
        sections = [
            (canvas.say(heading), [self._row(canvas, each) for each in files if each.kind == kind])
            for kind, heading in _HEADINGS.items()
        ]
        body = {
            "sections": [(heading, rows) for heading, rows in sections if rows],
            "about": canvas.say(
                Text("These are kept only in this browser. Download any that you would be sorry to lose.")
            ),
            "news": canvas.say(message.text) if (message := visit.device.message) and not message.is_alarm else "",
            "upload": canvas.say(Text("Bring files in")),
            "largest": limits.SAVE_BYTES,
            "most": limits.FILES_AT_ONCE,
            "is_busy": self._opening is not None,
        }
        return framed(canvas, visit.room, visit.device, TITLE, body, "site/files.html")

    def _row(self, canvas: Canvas, file: OwnFile) -> _Row:
        path, store = file.path, self._visit.store
        remark: object = "" if path.is_absolute() or not path.parent.name else f"{path.parent}/"
        if is_in_use := self._is_in_use(path):
            remark = Text("The game under way")
        elif path == self._opening:
            remark = Text("Getting ready…")
        elif store.exists(draft_path(path, store)):
            remark = Text("It has changes that you have not kept yet.")
        buttons = [*([] if is_in_use else self._openers(canvas, file)), self._download(canvas, path, Text("Download"))]
        if not is_in_use:
            buttons.append(canvas.opener(Text("Delete"), f"{_DELETING}{path}", "quiet"))
        return _Row(
            path.name,
            canvas.say(remark),
            buttons,
            [self._download(canvas, each, _as_companion(each, path)) for each in file.companions],
        )

    def _is_in_use(self, path: Path) -> bool:
        game, resolve = self._visit.room.game, self._visit.store.resolve
        return game is not None and game.sitting.save is not None and resolve(game.sitting.save.path) == resolve(path)

    def _openers(self, canvas: Canvas, file: OwnFile) -> Iterator[Button]:
        def choose_game(tap: Tap) -> None:
            self._visit.choose_game(path)
            tap.state.dialog = ""

        def tick(tap: Tap) -> None:
            self._visit.room.lobby.toggle(path)
            tap.state.dialog = ""

        path = file.path
        if file.kind != "rules":
            key = "" if self._opening else canvas.offer(f"load {path}", partial(self._open, path))
            yield canvas.button(Text("Open"), key)
            return
        try:
            header = first_line(Loader(self._visit.store).read(path))
        except RulesError:
            return  # It can still be downloaded or deleted.
        if header and header.role == "game":
            yield canvas.button(Text("Open"), canvas.offer(f"load {path}", choose_game, for_all=True))
        if header and self._visit.can_tick(header) and path not in self._visit.room.lobby.houses:
            yield canvas.button(Text("Use it"), canvas.offer(f"use {path}", tick, for_all=True))
        yield canvas.button(Text("Edit"), canvas.offer(f"edit {path}", partial(self._editor.open, path)))

    def _open(self, path: Path, tap: Tap) -> None:
        def finished(is_open: bool) -> None:
            self._opening, tap.state.dialog = None, "" if is_open else TROUBLE

        self._opening = path
        self._visit.open_file(path, finished)

    def _download(self, canvas: Canvas, path: Path, label: object) -> Button:
        def download(_: Tap) -> None:
            data = without_schema(self._visit.store.read(path, limits.SAVE_BYTES))
            self._visit.downloads.append(Download(path.name, data))

        return canvas.button(label, canvas.offer(f"download {path}", download), "quiet")

    def _question(self, canvas: Canvas, file: OwnFile) -> Question:
        key = canvas.offer(f"delete {file.path}", partial(self._delete, file), for_all=True)
        buttons = [canvas.opener(Text("Cancel"), DIALOG), canvas.button(Text("Delete"), key, "main")]
        names = [each.name for each in (file.path, *file.companions)]
        return Question(canvas.say(Text("Delete {files}? That cannot be undone.", files=names)), buttons)

    def _delete(self, file: OwnFile, tap: Tap) -> None:
        store, lobby = self._visit.store, self._visit.room.lobby
        for path in file.path, *file.companions, draft_path(file.path, store):
            store.delete(path)
        lobby.forget(file.path)
        tap.state.dialog = DIALOG


def _as_companion(file: Path, rule: Path) -> Text:
    if file.stem == rule.stem:
        return Text("Its example: {file}", file=file.name)
    return Text("Its translation: {file}", file=file.name)
