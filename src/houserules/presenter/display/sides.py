"""Partners as a table shows them: each side once, with what its players share."""

from fractions import Fraction
from typing import NamedTuple

from houserules.engine import Program
from houserules.engine.scene import Scene, Shown
from houserules.model.text import Text, briefly

Note = tuple[Text, object]  # A note is a label and a value. The value is None for a plain yes.


class Side(NamedTuple):
    seats: tuple[int, ...]
    names: list[str]
    score: int | Fraction | None  # This is None if partners score apart.
    notes: list[Note]


def sides(scene: Scene, program: Program) -> list[Side]:
    """The partnerships. The list is empty in a game where everybody plays alone."""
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
    """A seat's score, or None if the score belongs to its side and is shown there."""
    return None if program.layout.has_partners and program.shares_scores else scene.scores[seat]


def roles_of(scene: Scene, seat: int, near: int | None) -> list[Text]:
    """Whether a seat is the dealer, and whether it is a partner of the seat `near`."""
    roles = []
    if seat != near and any(seat in team and near in team for team in scene.teams):
        roles.append(Text("partner"))
    if seat == scene.dealer:
        roles.append(Text("dealer"))
    return roles


def notes(scene: Scene, owner: int | None) -> list[Note]:
    """A seat's shown vars, without those that its side shows already. If `owner` is None, they are the table's."""
    partnered = len(scene.teams) < len(scene.seats)
    shown = [each for each in scene.vars if each.var.owner == owner]
    return _notes([each for each in shown if not (partnered and (each.var.per_team or each.var.name == "partner"))])


def _notes(shown: list[Shown]) -> list[Note]:
    found: list[Note] = []
    for var, (plain, text) in shown:
        # A 0 is worth showing at a seat, where it may be a bid, but not in the middle of the table.
        silent = plain is None or plain is False or plain in ([], "") or (plain == 0 and var.owner is None)
        if var.label and not silent:
            label = var.label if var.public else Text("{label} (secret)", label=var.label)
            found.append((label, None if plain is True else briefly(text)))
    return found
