"""Facts about a zone's cards: whose they are, which of them can be seen, and how they are sorted."""

from collections.abc import Sequence
from itertools import pairwise

from houserules.engine import Program
from houserules.engine.scene import Face, Pile, Scene
from houserules.model.layout import Zone
from houserules.model.text import CardName
from houserules.presenter.input.calls import takes_cards


def card_names(face: Face) -> list[object]:
    """How a card is written in a sentence and in a row, for a front end to pick out."""
    return [face.text.bare, face.brief] if isinstance(face.text, CardName) else [face.text]


def is_hand(zone: Zone, program: Program) -> bool:
    """Whether a held zone is what players call a hand: one that they look through, and choose cards from."""
    loose = not (zone.slots or zone.stacked or zone.sight == "hidden")
    return zone.held and loose and any(map(takes_cards, program.actions))


def piles_of(scene: Scene, owner: int | None) -> list[Pile]:
    """A seat's zones, the held one first. If `owner` is None, these are the shared zones."""
    return sorted((pile for pile in scene.piles if pile.zone.owner == owner), key=lambda pile: not pile.zone.held)


def turned_up(pile: Pile) -> list[Face]:
    """The cards that a rule has turned up for everybody to see, from the bottom up."""
    return [face for at, face in enumerate(pile.cards) if face and at in pile.face_up]


def in_order(pile: Pile, scene: Scene) -> list[Face]:
    """The cards that can be seen: sorted if their owner could sort them, and otherwise from the bottom up."""
    faces = [face for face in pile.cards if face]
    if pile.zone.fanned and not pile.zone.stacked:
        faces.sort(key=lambda face: scene.order[face.name])
    return faces


def on_view(pile: Pile, scene: Scene) -> list[Face]:
    """The cards to name when a zone is listed in words. A stack gives only its top card and any that are turned up."""
    if not pile.zone.stacked:
        return in_order(pile, scene)
    return [face for at, face in enumerate(pile.cards) if face and (at in pile.face_up or at == len(pile.cards) - 1)]


def other_order(scene: Scene, faces: Sequence[Face]) -> dict[str, int]:
    """The second way to sort a hand, as each card's position by its name.

    It is by number if the game's own order keeps suits together. Otherwise it is by suit, as `faces` already are.
    """
    neighbours = list(pairwise(sorted(faces, key=lambda face: scene.order[face.name])))
    if sum(a.suit == b.suit for a, b in neighbours) > sum(a.number == b.number for a, b in neighbours):
        faces = sorted(faces, key=lambda face: (not face.suit, face.number))
    return {face.name: index for index, face in enumerate(faces)}
