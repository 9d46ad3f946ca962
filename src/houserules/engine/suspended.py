"""The secrets that suspended steps hold: their derived locals, and the moves that are sealed."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from houserules.engine import run
from houserules.model.types import Type
from houserules.runtime.asks import Gathering
from houserules.runtime.frames import TAILS, chain
from houserules.runtime.moves import Move
from houserules.runtime.position import Frame

#: It is given a key that stays the same for as long as the local lasts, and the local's value and type.
Change = Callable[[Hashable, Any, Type], Any]


def with_locals(top: Frame | None, change: Change) -> Frame | None:
    """The frames, with each derived local changed."""
    met = Counter[Hashable]()

    def changed(code: Any, values: Sequence[Any], kinds: Sequence[Type], derived: Mapping[int, str]) -> tuple[Any, ...]:
        new = list(values)
        for at, kind in enumerate(kinds):
            if kind is TAILS:
                new[at] = tuple([(ask, arguments(ask, args)) for ask, args in values[at]])
            elif at in derived:
                met[code, derived[at]] += 1
                new[at] = change((code, derived[at], met[code, derived[at]]), values[at], kind)
        return tuple(new)

    def arguments(code: Any, args: tuple[Any, ...]) -> tuple[Any, ...]:
        return changed(code, args, code.shape.args, code.shape.derived_args) if code.shape.derived_args else args

    frame: Frame | None = None
    for code, _, args, pc, saved in reversed([*chain(top)]):
        args = arguments(saved if code is run.answered else code, args)
        if type(saved) is tuple:
            saved = changed(code, saved, code.shape.saved[pc], code.shape.derived_saved[pc])
        frame = code, frame, args, pc, saved
    return frame


def locals_of(top: Frame | None) -> dict[Hashable, tuple[Any, Type]]:
    """Each derived local's value and type, by the key that `with_locals` gives it."""
    found: dict[Hashable, tuple[Any, Type]] = {}
    with_locals(top, lambda key, value, kind: found.setdefault(key, (value, kind))[0])
    return found


def with_sealed(top: Frame | None, change: Callable[[int, Move | None], Move | None]) -> Frame | None:
    """The frames, with each seat's sealed move changed. One that is None is chosen by chance when it is needed."""
    frame: Frame | None = None
    for code, _, args, pc, saved in reversed([*chain(top)]):
        if isinstance(saved, Gathering):
            saved = Gathering({seat: change(seat, move) for seat, move in saved.sealed.items()}, saved.offers)
        frame = code, frame, args, pc, saved
    return frame
