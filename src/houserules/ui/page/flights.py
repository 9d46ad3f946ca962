"""The cards that have just moved, for the page to show on their way."""

from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import NamedTuple

from houserules.engine.events import CardsMoved, Place, RoundBegun
from houserules.engine.scene import Scene
from houserules.model.layout import Zone
from houserules.presenter.display.pauses import Pause
from houserules.presenter.display.zone_layout import lay_out
from houserules.ui.page.boxes import anchor
from houserules.ui.page.deck import Deck

_MOST_FLIGHTS = 40
_MOST_MOVED_TOGETHER = 8


class Flight(NamedTuple):
    id: str
    source: str  # The source and the target are each a list of anchors, the most exact first.
    target: str
    symbol: str  # This is empty unless the card shows where it has landed, so that a reload reminds nobody of it.


def flights(table: Pause, scene: Scene, deck: Deck) -> list[Flight]:
    return [*islice(_flights(table, scene, deck), _MOST_FLIGHTS)]


def _flights(table: Pause, scene: Scene, deck: Deck) -> Iterator[Flight]:
    program, events = table.moment.match.program, table.moment.events(scene.viewer)[: table.before]
    dealt = max((index for index, event in enumerate(events) if isinstance(event, RoundBegun)), default=0)

    def anchors(zone: Zone, place: Place | None) -> str:
        found = [
            place and anchor(program, zone, place.slot),
            anchor(program, zone),
            "middle" if zone.owner is None else f"s{zone.owner}",
        ]
        return " ".join(filter(None, found))

    for index, event in [*enumerate(events)][dealt:]:
        if not isinstance(event, CardsMoved) or (event.source == event.target and not event.left):
            continue
        shown = lay_out(next(pile for pile in scene.piles if pile.zone == event.target), scene).faces
        moved = [*zip_longest(event.cards, event.left, event.filled)][-_MOST_MOVED_TOGETHER:]
        for at, (card, left, filled) in enumerate(moved):
            symbol = deck.symbols[card.name] if card and card in shown else ""
            name = f"{table.moment.number_for(scene.viewer)}.{index}.{at}"
            yield Flight(name, anchors(event.source, left), anchors(event.target, filled), symbol)
