"""Events as sentences."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from houserules.engine import events as e
from houserules.engine.scene import Face, count_cards
from houserules.model.text import Capitalised, Text
from houserules.runtime.moves import Action, Move

_MOST_NAMED = 8


class Line(NamedTuple):
    event: e.Event
    text: Text
    public: Text | None  # as a bystander reads it, if at all: what a front end keeps once the moment has passed

    @property
    def secret(self) -> bool:
        return self.text != self.public

    @property
    def is_exclaimed(self) -> bool:
        """Whether the rules wrote it with a "!", which makes it a moment that nobody should miss."""
        return "!" in self.text.template


def lines(own: Sequence[e.Event], public: Sequence[e.Event], names: Sequence[str]) -> list[Line]:
    """The same events, as a viewer and as a bystander have them, as far as the bystander's go. Some need no line."""
    found, others = [], (text for _, text in _told(public, names))
    for event, text in _told(own, names):
        if isinstance(event, e.Said | e.MoveMade) and event.is_private:
            found.append(Line(event, text, None))
        elif other := next(others, None):
            found.append(Line(event, text, other))
        else:
            break
    return found


def _told(events: Sequence[e.Event], names: Sequence[str]) -> list[tuple[e.Event, Text]]:
    told = list[tuple[e.Event, Text]]()
    latest_move = None  # its index among those told
    for event in events:
        if not ((text := sentence(event, names)) and text.template):
            continue
        if isinstance(event, e.Said) and event.retells and latest_move is not None:
            told[latest_move] = told[latest_move][0], text
            continue
        if isinstance(event, e.MoveMade) and not event.is_private:
            latest_move = len(told)
        told.append((event, text))
    return told


def sentence(event: e.Event, names: Sequence[str]) -> Text | None:
    match event:
        case e.RoundBegun():
            return Text("Round {number} begins.", number=event.number)
        case e.MoveMade():
            return _move(event, names[event.seat])
        case e.MoveRefused():
            tried = _named(event.action, [value.text for value in event.arguments.values()])
            line = Text("{player} tries: {move}. That is not allowed.", player=names[event.seat], move=tried)
            return Text("{refusal} {reason}", refusal=line, reason=event.reason) if event.reason else line
        case e.MoveSealed(move=Move() as move):
            chosen = _named(move.action, [argument.spoken for argument in move.arguments])
            return Text("{player} has chosen: {move}.", player=names[event.seat], move=chosen)
        case e.MoveSealed():
            return Text("{player} has chosen.", player=names[event.seat])
        case e.CardsTurned(face_up=True):
            return Text("Turned face up: {cards}.", cards=_lying(event, names))
        case e.CardsTurned():
            return Text("Turned face down: {cards}.", cards=_lying(event, names))
        case e.CardsMoved(dealt=False, told=False) if event.target.told != Text("") and (
            event.source != event.target or event.left
        ):
            return _moved(event, names)
        case e.CardsShown():
            return _shown(event, names)
        case e.Shuffled():
            return Capitalised(Text("{zone} is shuffled.", zone=event.zone.spoken(names)))
        case e.Said():
            return event.text
        case e.Scored():
            return _scored([names[seat] for seat in event.seats], event.points, event.is_loss)
        case e.RoundOver():
            totals = [
                Text("{player} {score}", player=" + ".join(names[seat] for seat in side), score=event.scores[side[0]])
                for side in event.sides
            ]
            return Text("Round {number} is over. Scores: {scores}.", number=event.number, scores=totals)
    return None


def _named(action: Action, arguments: list[object]) -> Text:
    return Text("{move} {arguments}", move=action.spoken, arguments=arguments) if arguments else action.spoken


def _cards(cards: Sequence[Face | None]) -> object:
    return [card.text for card in cards if card] or count_cards(len(cards))


def _scored(names: list[str], points: int | Fraction, is_loss: bool) -> Text:
    if names[1:]:
        gain = Text("{players} score {points}.", players=names, points=points)
        return Text("{players} lose {points}.", players=names, points=-points) if is_loss else gain
    gain = Text("{player} scores {points}.", player=names[0], points=points)
    return Text("{player} loses {points}.", player=names[0], points=-points) if is_loss else gain


def _move(move: e.MoveMade, me: str) -> Text:
    action, values = move.action, {name: _as_own(value.text, me) for name, value in move.arguments.items()}
    if action.told:
        return Text(action.told.template, **{**action.told.values, "me": me, **values})
    if values:
        return Text("{player}: {move} {arguments}.", player=me, move=action.spoken, arguments=[*values.values()])
    return Text("{player}: {move}.", player=me, move=action.spoken)


def _moved(event: e.CardsMoved, names: Sequence[str]) -> Text:
    source, target, left, filled = event.source, event.target, event.left, event.filled
    what = _cards(event.cards) if len(event.cards) <= _MOST_NAMED else count_cards(len(event.cards))
    giver, taker = source.owner, target.owner
    if target.told:
        owner = {} if taker is None else {"owner": names[taker]}
        return Text(target.told.template, **target.told.values, cards=what, **owner)
    if giver is not None and taker not in (giver, None) and source.fanned and target.fanned:
        return Text("{player} gets {cards} from {giver}.", player=names[taker or 0], cards=what, giver=names[giver])
    if left or filled:
        return _moved_in_slots(event, what, names)
    if target.sight == "open" and source.sight != "open":
        if source.is_stock and taker is None:
            return Text("Turned up: {cards}.", cards=what)
        if giver is not None and taker in (giver, None):
            return Text("{player} puts down {cards}.", player=names[giver], cards=what)
    if taker is not None and taker != giver:
        return Text(
            "{player} takes {cards} from {source}.", player=names[taker], cards=what, source=source.spoken(names)
        )
    return _goes(what, source.spoken(names), target.spoken(names))


def _moved_in_slots(event: e.CardsMoved, what: object, names: Sequence[str]) -> Text:
    """The cards in slots are called by their places, and by their faces too for whoever sees them."""
    source, taker, places = event.source.spoken(names), event.target.owner, [each.spoken for each in event.filled]
    if event.left:
        cards = _in_places(event.cards, event.left)
        if places:
            return Capitalised(Text("{cards} [becomes|become] {places}.", cards=cards, places=places))
        return Capitalised(Text("{cards} [goes|go] to {target}.", cards=cards, target=event.target.spoken(names)))
    if taker is None:
        return _goes(what, source, places)
    player, own = names[taker], _as_own(places, names[taker])
    if taker == event.source.owner:
        return Text("{player} lays {cards} down as {places}.", player=player, cards=what, places=own)
    return Text(
        "{player} takes {cards} from {source}, as {places}.", player=player, cards=what, source=source, places=own
    )


def _goes(cards: object, source: object, target: object) -> Text:
    return Capitalised(Text("{cards} [goes|go] from {source} to {target}.", cards=cards, source=source, target=target))


def _as_own(value: object, player: str) -> object:
    """In a sentence about a player, their own places do not repeat their name."""
    if isinstance(value, list):
        return [_as_own(each, player) for each in value]
    if isinstance(value, Text) and "place" in value.values:
        return Text(value.template, **{**value.values, "place": _as_own(value.values["place"], player)})
    if isinstance(value, Text) and value.values.get("owner") == player and "slot" in value.values:
        return Text("their card {slot}", slot=value.values["slot"])
    return value


def _shown(event: e.CardsShown, names: Sequence[str]) -> Text:
    if event.to is None and event.zone.owner is not None and not event.places:
        return Text("{player} shows {cards}.", player=names[event.zone.owner], cards=_cards(event.cards))
    if event.to is None:
        return Text("Everybody sees {cards}.", cards=_lying(event, names))
    players, cards = [names[seat] for seat in event.to], _lying(event, names)
    return Text(
        "{players} [sees|see] {cards}.", players=players, cards=_as_own(cards, *players) if len(players) == 1 else cards
    )


def _in_places(cards: Sequence[Face | None], places: Sequence[e.Place]) -> list[Text]:
    return [
        Text("{place} ({card})", card=card.text, place=place.spoken) if card else place.spoken
        for card, place in zip(cards, places, strict=False)
    ]


def _lying(event: e.CardsShown | e.CardsTurned, names: Sequence[str]) -> object:
    in_zone = Text("{cards} from {zone}", cards=_cards(event.cards), zone=event.zone.spoken(names))
    return _in_places(event.cards, event.places) or in_zone
