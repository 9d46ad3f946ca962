"""Events as sentences."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from houserules.engine import events as e
from houserules.engine.scene import Face, count_cards
from houserules.model.layout import Zone
from houserules.model.text import MoveWord, Text
from houserules.runtime.moves import Move

_MOST_NAMED = 8


class Line(NamedTuple):
    event: e.Event
    text: Text
    public: Text | None  # as a bystander reads it, if at all: what a front end keeps once the moment has passed

    @property
    def secret(self) -> bool:
        return self.text != self.public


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
    return [(event, text) for event in events if (text := sentence(event, names)) and text.template]


def sentence(event: e.Event, names: Sequence[str]) -> Text | None:
    match event:
        case e.RoundBegun():
            return Text("Round {number} begins.", number=event.number)
        case e.MoveMade():
            return _move(event, names[event.seat])
        case e.MoveRefused():
            tried = _named(event.action.word, [value.text for value in event.arguments.values()])
            line = Text("{player} tries: {move}. That is not allowed.", player=names[event.seat], move=tried)
            return Text("{refusal} {reason}", refusal=line, reason=event.reason) if event.reason else line
        case e.MoveSealed(move=Move() as move):
            chosen = _named(move.action.word, [argument.spoken for argument in move.arguments])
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
            return Text("Shuffled: {zone}.", zone=event.zone.spoken(names))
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


def _named(word: str, arguments: list[object]) -> Text:
    return Text("{move} {arguments}", move=MoveWord(word), arguments=arguments) if arguments else MoveWord(word)


def _cards(cards: Sequence[Face | None]) -> object:
    return [card.text for card in cards if card] or count_cards(len(cards))


def _scored(names: list[str], points: int | Fraction, is_loss: bool) -> Text:
    if names[1:]:
        gain = Text("{players} score {points}.", players=names, points=points)
        return Text("{players} lose {points}.", players=names, points=-points) if is_loss else gain
    gain = Text("{player} scores {points}.", player=names[0], points=points)
    return Text("{player} loses {points}.", player=names[0], points=-points) if is_loss else gain


def _move(move: e.MoveMade, me: str) -> Text:
    action, values = move.action, {name: value.text for name, value in move.arguments.items()}
    if action.told:
        return Text(action.told.template, **{**action.told.values, "me": me, **values})
    if values:
        return Text(
            "{player}: {move} {arguments}.", player=me, move=MoveWord(action.word), arguments=[*values.values()]
        )
    return Text("{player}: {move}.", player=me, move=MoveWord(action.word))


def _moved(event: e.CardsMoved, names: Sequence[str]) -> Text:
    def end(zone: Zone, places: Sequence[e.Place]) -> object:
        return [place.name for place in places] or zone.spoken(names)

    source, target, left, filled = event.source, event.target, event.left, event.filled
    what = _cards(event.cards) if len(event.cards) <= _MOST_NAMED else count_cards(len(event.cards))
    giver, taker = source.owner, target.owner
    if target.told:
        owner = {} if taker is None else {"owner": names[taker]}
        return Text(target.told.template, **target.told.values, cards=what, **owner)
    if giver is not None and taker not in (giver, None) and source.fanned and target.fanned:
        return Text("{player} gets {cards} from {giver}.", player=names[taker or 0], cards=what, giver=names[giver])
    if target.sight == "open" and source.sight != "open" and not (left or filled):
        if source.is_stock and taker is None:
            return Text("Turned up: {cards}.", cards=what)
        if giver is not None and taker in (giver, None):
            return Text("{player} puts down {cards}.", player=names[giver], cards=what)
    if taker is not None and taker != giver and not filled:
        return Text("{player} takes {cards} from {source}.", player=names[taker], cards=what, source=end(source, left))
    if filled and giver == taker and not left and giver is not None:
        return Text("{player} puts {cards} at {place}.", player=names[giver], cards=what, place=end(target, filled))
    return Text("From {source} to {target}: {cards}.", source=end(source, left), target=end(target, filled), cards=what)


def _shown(event: e.CardsShown, names: Sequence[str]) -> Text:
    if event.to is None and event.zone.owner is not None and not event.places:
        return Text("{player} shows {cards}.", player=names[event.zone.owner], cards=_cards(event.cards))
    who = Text("everyone") if event.to is None else [names[seat] for seat in event.to]
    return Text("Shown to {players}: {cards}.", players=who, cards=_lying(event, names))


def _lying(event: e.CardsShown | e.CardsTurned, names: Sequence[str]) -> object:
    return [
        Text("{card} at {place}", card=card.text, place=place.name) if card else place.name
        for card, place in zip(event.cards, event.places, strict=False)
    ] or Text("{cards} from {zone}", cards=_cards(event.cards), zone=event.zone.spoken(names))
