"""Reading a typed line, and doing what it asks of the table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from houserules.model.text import Text
from houserules.presenter.input.typed_lines import TypedLine, read_line, typed_path
from houserules.presenter.presenter import Presenter
from houserules.sitting import saves
from houserules.sitting.examples import write_example
from houserules.sitting.save_file import CannotSave
from houserules.sitting.why import why
from houserules.tablefile.tracing import written


def read(presenter: Presenter, text: str) -> TypedLine:
    """A line that is refused is read as an empty one."""
    with presenter.attempt():
        return read_line(presenter.sitting, text, presenter.words)
    return TypedLine(None)


def obey(presenter: Presenter, line: TypedLine) -> str | None:
    """Gives the request if the rest is the front end's part: a thing to show, a file to ask for, or leaving.

    For `why all`, it gives just that.
    """
    view = presenter.view
    if line.empty:
        return None
    if view.awaited is not None:  # Somebody has typed in place of taking the device.
        view.visit = None
    if line.moves:
        presenter.moves.type(line)
        return None
    with presenter.attempt():
        match line.request:
            case "hint" | "table" if line.seat is not None and presenter.moves.speaker(line.seat) != view.viewer:
                view.visit = line
            case "hint":
                presenter.moves.speaker(None)
                return "hint"
            case "why" if line.argument:
                return "why all"
            case "example":
                _write_example(presenter, typed_path(line.argument) if line.argument else None)
            case "undo":
                presenter.sitting.undo(presenter.seats)
            case "sort":
                view.sorted_otherwise = not view.sorted_otherwise
            case "save" if line.argument:
                save(presenter, typed_path(line.argument))
            case request:
                return request
    return None


def reasons(presenter: Presenter, whole: bool) -> Callable[[], list[str]]:
    """What works out the answer to `why`, or if it is `whole` to `why all`. That is slow, and may run in any thread."""
    passages = partial(why, presenter.sitting.record, presenter.view.viewer, whole, presenter.moves.refused)
    return lambda: [*written(passages(), presenter.catalog)]


def save(presenter: Presenter, path: Path) -> Text | None:
    """Keep the game in a file from now on. Gives the reason if it cannot be."""
    try:
        saves.save_as(presenter.sitting, path)
    except CannotSave as error:
        presenter.notice.tell(error.text, alarm=True)
        return error.text
    presenter.notice.tell(saves.where_saved(path))
    return None


def _write_example(presenter: Presenter, path: Path | None) -> None:
    try:
        presenter.notice.tell(write_example(presenter.sitting, path))
    except CannotSave as error:
        presenter.notice.tell(error.text, alarm=True)
