"""Where play stops so that people can take a move in: cards about to be gathered, a glimpse, the end of a round."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from houserules.engine.events import CardsMoved, CardsShown, Event, RoundBegun, RoundOver, Said, Shuffled, ValueChanged
from houserules.engine.scene import Face, Pile, Scene, Shown
from houserules.model.layout import Zone
from houserules.presenter.display.zones import turned_up
from houserules.sitting.moment import Moment

# How many times the pace cards lie before they are gathered, and how long anything else is shown to everyone.
_GATHERED = 1.5
_SHOWN = 3
_RECENT = 50  # moves


class Pause(NamedTuple):
    """The table at one point of a moment."""

    moment: Moment
    before: int | None = None  # the index of the event that it stops short of; None once they have all happened
    turned: Mapping[str, Face] = {}  # glimpsed cards that still lie in their places
    held_up: Sequence[tuple[Face, str]] = ()  # and the others, each with the place that it had, or its holder
    only_for: int | None = None  # the person who may see them
    summary: RoundOver | None = None
    laid_open: Mapping[Zone, Sequence[Face]] = {}  # seats' zones that were shown whole, and are still as they were

    @property
    def closing(self) -> bool:
        """Whether a round is over, and the next not dealt."""
        return self.before is not None and isinstance(self.moment.public[self.before], RoundOver)

    @property
    def length(self) -> float | None:
        """How many times the pace it lasts. None if it waits for a person."""
        if self.summary or self.only_for is not None:
            return None
        return _SHOWN if self.before is None or self.closing else _GATHERED

    def scene(self, viewer: int) -> Scene:
        scene = self._scene(viewer)
        opened = self.laid_open
        return scene._replace(
            piles=[
                pile._replace(cards=[*opened[pile.zone]], face_up=frozenset()) if pile.zone in opened else pile
                for pile in scene.piles
            ]
        )

    def _scene(self, viewer: int) -> Scene:
        if self.before is None:
            return self.moment.match.scene(viewer)
        *events, coming = self.moment.events(viewer)[: self.before + 1]
        if isinstance(coming, RoundOver) and coming.closing:
            return coming.closing._replace(at_once="", sealed={})
        start = self.moment.earlier if self.moment.earlier and self.moment.move else self.moment
        scene = start.match.scene(viewer)
        values = {shown.var: shown.value for shown in scene.vars}
        for event in (event for event in events if isinstance(event, ValueChanged)):
            sharing = self.moment.match.program.layout.sharing(event.var)
            same = [var for var in values if var.name == event.var.name and var.owner in sharing]
            values |= dict.fromkeys([event.var, *same], event.value)
        piles = [_after(pile, events) for pile in scene.piles]
        shown = [Shown(*each) for each in values.items()]
        return scene._replace(piles=piles, vars=shown, to_act=None, waiting=(), at_once="", sealed={})

    def played_by(self) -> dict[str, str]:
        """By a card's name, who played it to the middle: for about the last turn of the table, in this round."""
        names, found = self.moment.match.program.layout.seats, dict[str, str]()
        for moment in islice(self.moment.noticed(self.moment.match.program.layout.bystander), 2 * len(names)):
            events = moment.public[: self.before if moment is self.moment else None]
            if not moment.move or any(isinstance(event, RoundBegun) for event in events):
                break
            landed = {card.name for event in events for card in _landed(event)}
            for made in moment.made:
                named = [value.plain for value in made.arguments.values()]
                for each in (each for value in named for each in (value if isinstance(value, list) else [value])):
                    if each in landed:
                        found.setdefault(each, names[made.seat])
        return found

    def received(self, viewer: int) -> set[str]:
        """The names of the cards that the viewer's hand has gained in play, with their last move or since."""
        found = set[str]()
        for moment in islice(self.moment.noticed(viewer), _RECENT):
            events = moment.events(viewer)[: self.before if moment is self.moment else None]
            if any(isinstance(event, RoundBegun) for event in events):
                break
            moved = [each for each in events if isinstance(each, CardsMoved) and each.target.owner == viewer]
            found |= {card.name for each in moved if each.target.held for card in each.cards if card}
            if any(made.seat == viewer for made in moment.made):
                break
        return found


def pauses(moment: Moment, seats: Sequence[int] = ()) -> Iterator[Pause]:
    """Those that are for everyone, and those of these seats, in this order."""
    events = moment.public
    gatherings = [Pause(moment, index) for index in _gatherings(events)]
    yield from gatherings
    summaries = {index: event for index, event in enumerate(events) if isinstance(event, RoundOver)}
    for start, end in pairwise([0, *summaries, None]):
        bare = Pause(moment, end)
        shown, *glimpses = (_glimpse(bare, slice(start, end), seat) for seat in (None, *seats))
        if start == 0 and len(seats) > 1:
            glimpses = [each or _whisper(bare, seat) for each, seat in zip(glimpses, seats, strict=True)]
        if shown or (end is not None and not gatherings):
            yield shown or bare
        yield from filter(None, glimpses)
        if end is not None:
            yield (shown or bare)._replace(summary=summaries[end])


def tables(moment: Moment) -> list[Pause]:
    """Wherever play paused for all to look, and last what came of the move."""
    found = [pause for pause in pauses(moment) if not pause.summary]
    has_stopped = moment.match.over or moment.match.between_rounds
    complete = found and (found[-1].closing if has_stopped else found[-1].before is None)
    return found if complete else [*found, Pause(moment)]


def _landed(event: Event) -> list[Face]:
    """The cards that an event lays face up in a shared zone."""
    if isinstance(event, CardsMoved) and event.target.owner is None and event.target.sight != "hidden":
        return [card for card in event.cards if card]
    return []


def _gatherings(events: Sequence[Event]) -> Iterator[int]:
    """The index of each event that takes from the middle a card which has landed there within the same move."""
    last_landed: dict[Zone, Face] = {}
    for index, event in enumerate(events):
        if isinstance(event, RoundBegun):
            return
        if isinstance(event, CardsMoved):
            if event.source in last_landed and last_landed[event.source] in event.cards:
                del last_landed[event.source]
                yield index
            if cards := _landed(event):
                last_landed[event.target] = cards[-1]


def _after(pile: Pile, events: Sequence[Event]) -> Pile:
    """A zone once some cards have moved. It names no card but those that it, or the events, named."""
    turned = turned_up(pile)
    in_view = all(pile.cards) if len(pile.cards) > len(turned) else pile.zone.sight != "hidden"
    cards, slots, places = list(pile.cards), list(pile.slots or ()), list(pile.places or ())
    for event in (event for event in events if isinstance(event, CardsMoved)):
        if event.source == pile.zone:
            for place in event.left:
                at = slots.index(place.slot)
                del cards[at], slots[at], places[at]
            for card in () if event.left else event.cards:
                likest = card if card in cards else None if None in cards else cards[-1]
                del cards[len(cards) - 1 - cards[::-1].index(likest)]
        if event.target == pile.zone:
            cards += [card if in_view else None for card in event.cards]
            slots += [place.slot for place in event.filled]
            places += [place.name for place in event.filled]
    face_up = frozenset(cards.index(card) for card in turned if card in cards)
    return (
        Pile(pile.zone, cards, slots, places, face_up)
        if pile.zone.slots
        else Pile(pile.zone, cards, None, None, face_up)
    )


def _glimpse(pause: Pause, part: slice, seat: int | None) -> Pause | None:
    """What some events show or say to one seat alone; or with None, show to everyone."""
    public, layout = pause.moment.public[part], pause.moment.match.program.layout
    events = public if seat is None else pause.moment.events(seat)[part]
    turned, held_up, laid_open, said = {}, [], {}, False
    for index, event in enumerate(events):
        said |= isinstance(event, Said) and event != public[index]
        if not isinstance(event, CardsShown) or (event.to is None) != (seat is None):
            continue
        cards, zone = [*filter(None, event.cards)], event.zone
        if seat is None and zone.fanned and _is_whole(pause, event, events[index:]):
            laid_open[zone] = cards
            continue
        for at, card in enumerate(cards):
            place = event.places[at].name if event.places else ""
            if place and not any(_disturbs(later, zone, place) for later in events[index:]):
                turned[place] = card
            else:
                held_up.append((card, place or ("" if zone.owner is None else layout.seats[zone.owner])))
    found = pause._replace(turned=turned, held_up=held_up, only_for=seat, laid_open=laid_open)
    return found if turned or held_up or laid_open or said else None


def _whisper(pause: Pause, seat: int) -> Pause | None:
    """The mover reads a whisper before a shared device passes on. To fetch anybody else would tell who has had one."""
    return pause._replace(only_for=seat) if seat == pause.moment.seat and pause.moment.whispers_to(seat) else None


def _is_whole(pause: Pause, shown: CardsShown, later: Sequence[Event]) -> bool:
    """Whether the cards are all of their zone, at the pause as when they were shown."""
    if any(isinstance(event, CardsMoved) and shown.zone in (event.source, event.target) for event in later):
        return False
    piles = pause.scene(pause.moment.match.program.layout.bystander).piles
    return any(pile.zone == shown.zone and len(pile.cards) == len(shown.cards) for pile in piles)


def _disturbs(event: Event, zone: Zone, place: str) -> bool:
    if isinstance(event, CardsMoved):
        return any(each.name == place for each in event.left)
    return isinstance(event, Shuffled) and event.zone == zone
