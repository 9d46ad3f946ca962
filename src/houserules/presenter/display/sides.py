"""Partners as a table shows them: each side once, with what its players share."""

from fractions import Fraction
from typing import NamedTuple

from houserules.engine import Program
from houserules.engine.scene import Scene, Shown
from houserules.model.text import Text, briefly

Note = tuple[Text, object]  # a label and a value, which is None for a plain yes


class Side(NamedTuple):
    seats: tuple[int, ...]
    names: list[str]
    score: int | Fraction | None  # None if partners score apart
    notes: list[Note]


def sides(scene: Scene, program: Program) -> list[Side]:
    """None, where each plays alone."""
    return [
        Side(
            seats,
            [scene.seats[seat] for seat in seats],
            scene.scores[seats[0]] if program.shares_scores else None,
            _notes([shown for shown in scene.vars if shown.var.owner == seats[0] and shown.var.per_team]),
        )
        for seats in (scene.teams if program.layout.has_partners else ())
    ]


def own_score(scene: Scene, program: Program, seat: int) -> int | Fraction | None:
    """None if it is their side's."""
    return None if program.layout.has_partners and program.shares_scores else scene.scores[seat]


def roles_of(scene: Scene, seat: int, near: int | None) -> list[Text]:
    """As they are told to whoever sits `near`."""
    partners = seat != near and any(seat in team and near in team for team in scene.teams)
    return [Text("partner")] * partners + [Text("dealer")] * (seat == scene.dealer)


def notes(scene: Scene, owner: int | None) -> list[Note]:
    """What is shown of a seat, but for what it shares with a partner; or with None, of the table."""
    partnered = len(scene.teams) < len(scene.seats)
    return _notes([each for each in scene.vars if each.var.owner == owner and not (partnered and each.var.per_team)])


def _notes(shown: list[Shown]) -> list[Note]:
    found: list[Note] = []
    for var, (plain, text) in shown:
        # A seat's 0 is news, as a bid is. The table's is not.
        silent = plain is None or plain is False or plain in ([], "") or (plain == 0 and var.owner is None)
        if var.label and not silent:
            label = var.label if var.public else Text("{label} (secret)", label=var.label)
            found.append((label, None if plain is True else briefly(text)))
    return found
