"""A seat's cards as a table shows them: which zone comes first, whether that is a hand, and how it is sorted."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby, pairwise

from houserules.engine import Program
from houserules.engine.scene import Face, Pile, Scene
from houserules.model import types
from houserules.model.layout import Zone
from houserules.model.text import CardName
from houserules.presenter.input.calls import takes_cards
from houserules.presenter.input.draft import Spot

SQUARE = 4  # slots lie in squares of this many, so that a card keeps its place when another is gained
AT_A_GLANCE = 6  # cards that need no counting


def card_names(face: Face) -> list[object]:
    """How a card is written in a sentence and in a row, for a front end to pick out."""
    return [face.text.bare, face.brief] if isinstance(face.text, CardName) else [face.text]


def is_hand(zone: Zone, program: Program) -> bool:
    """Whether a held zone is what players call a hand: one that they look through, and choose cards from."""
    loose = not (zone.slots or zone.stacked or zone.sight == "hidden")
    return zone.held and loose and any(map(takes_cards, program.actions))


def piles_of(scene: Scene, owner: int | None) -> list[Pile]:
    """A seat's zones, the held one first; or with None the shared ones."""
    return sorted((pile for pile in scene.piles if pile.zone.owner == owner), key=lambda pile: not pile.zone.held)


def keyed_rows(scene: Scene) -> list[list[Pile]]:
    """Open zones that are one for each suit, member or number: those of each name, to lie one under another."""
    rows = [p for p in scene.piles if p.zone.which and p.zone.sight == "open" and not (p.zone.slots or p.zone.stacked)]
    return [list(piles) for _, piles in groupby(rows, lambda pile: pile.zone.name)]


def turned_up(pile: Pile) -> list[Face]:
    """The cards that everybody sees, where the others lie face down."""
    return [face for at, face in enumerate(pile.cards) if face and at in pile.face_up]


def in_order(pile: Pile, scene: Scene) -> list[Face]:
    """The cards that can be seen: sorted if their owner could sort them, and otherwise from the bottom up."""
    faces = [face for face in pile.cards if face]
    if pile.zone.fanned and not pile.zone.stacked:
        faces.sort(key=lambda face: scene.order[face.name])
    return faces


def on_view(pile: Pile, scene: Scene) -> list[Face]:
    """Those of them that a table shows: of a stack, only the top card and any that have been turned up."""
    if not pile.zone.stacked:
        return in_order(pile, scene)
    return [face for at, face in enumerate(pile.cards) if face and (at in pile.face_up or at == len(pile.cards) - 1)]


def other_order(scene: Scene, faces: Sequence[Face]) -> dict[str, int]:
    """By number if the game's own order keeps suits together, and otherwise by suit, as the `faces` are."""
    neighbours = list(pairwise(sorted(faces, key=lambda face: scene.order[face.name])))
    if sum(a.suit == b.suit for a, b in neighbours) > sum(a.number == b.number for a, b in neighbours):
        faces = sorted(faces, key=lambda face: (not face.suit, face.number))
    return {face.name: index for index, face in enumerate(faces)}


def is_spread(pile: Pile) -> bool:
    """Whether a zone's cards lie face up, side by side."""
    return bool(pile.cards) and all(pile.cards) and not (pile.zone.stacked or pile.zone.slots)


def card_spots(pile: Pile, scene: Scene) -> list[tuple[Face, Spot]]:
    """The cards of a zone that can be seen, sorted if it is a hand."""
    faces = in_order(pile, scene)
    seen: Counter[str] = Counter()
    found = []
    for face in faces:
        found.append((face, Spot(types.CARD.name, face.name, pile.zone.key, seen[face.name])))
        seen[face.name] += 1
    return found


def is_heap(pile: Pile) -> bool:
    """Whether a seat's zone is only worth counting, as the tricks that it has won are."""
    return not pile.zone.held and pile.zone.sight == "hidden" and not pile.zone.slots
