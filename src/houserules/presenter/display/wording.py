"""What every front end says about a table. Render each `Text` with the catalog, then make it `printable`."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from houserules.compile.cache import settled_once
from houserules.engine import Action, Argument, Move, Program
from houserules.engine.events import RoundOver
from houserules.engine.scene import Scene, count_cards
from houserules.model import types
from houserules.model.layout import Zone
from houserules.model.text import Catalog, Text, briefly, commas, spell
from houserules.presenter.display.sides import Note, notes
from houserules.presenter.display.zones import turned_up
from houserules.presenter.input.calls import takes_cards
from houserules.presenter.input.chooser import Chooser
from houserules.presenter.input.vocabulary import Vocabulary
from houserules.rulebook.powers import card_notes
from houserules.sitting.moment import Moment
from houserules.sitting.sitting import Sitting

_FEW_NUMBERS = 3
_FEW_ZONES = 2
_FEW_CARDS = 4


class Summary(NamedTuple):
    """`model.text.spell` writes a cell."""

    title: Text
    headings: Sequence[Text]
    rows: Mapping[tuple[int, ...], Sequence[object]]  # by the seats that have the score


def round_title(scene: Scene) -> Text:
    if scene.rounds is None:
        return Text("Round {number}", number=scene.round)
    return Text("Round {number} of {rounds}", number=scene.round, rounds=scene.rounds)


def zone_name(zone: Zone) -> Text:
    name = Text(zone.name.lstrip("_").replace("_", " "))
    if zone.which.isdigit():
        return Text("{zone} {number}", zone=name, number=zone.which)
    return Text("{zone} of {which}", zone=name, which=Text(zone.which.replace("_", " "))) if zone.which else name


def move_label(chooser: Chooser, move: Move, catalog: Catalog) -> str:
    """For the button that makes it. Cards from different zones are set apart."""
    where = {spot.word: spot.where for spot in chooser.draft.chosen}
    others = " ".join(spell(each.spoken, catalog) for each in move.arguments if each.type != types.CARD)
    cards = [each for each in move.arguments if each.type == types.CARD]
    lots = [
        [spell(briefly(each.spoken), catalog) for each in lot]
        for _, lot in groupby(cards, lambda each: where.get(each.typed) or chooser.locate(each).where)
    ]
    named = " / ".join(
        ", ".join(lot) if len(lot) <= _FEW_CARDS else spell(count_cards(len(lot)), catalog) for lot in lots
    )
    verb = chooser.word_for(move.action).render(catalog)
    return " ".join(filter(None, [verb, f"{others}:" if others and cards else others, named]))


def number_range(numbers: Sequence[Argument]) -> str:
    """`2..40`; or if some are left out, the first few."""
    words = [each.typed for each in numbers]
    is_run = words[0].lstrip("-").isdigit() and words == [str(int(words[0]) + step) for step in range(len(words))]
    return f"{words[0]}..{words[-1]}" if is_run else ", ".join(words[:_FEW_NUMBERS]) + "…"


def to_choose(chooser: Chooser, action: Action, arguments: Sequence[Argument]) -> Text | None:
    """Which cards or places a move needs next. It says from where, unless that is the viewer's hand."""
    if not any(each.type == types.CARD for each in arguments):
        return Text("choose a place") if arguments else None
    several, zones = chooser.draft.is_picking(action), chooser.sources(arguments)
    if all(zone.held and zone.owner == chooser.viewer for zone in zones) or len(zones) > _FEW_ZONES:
        return Text("choose cards") if several else Text("choose a card")
    names = [*map(zone_name, zones)]
    return Text("choose cards ({zones})", zones=names) if several else Text("choose a card ({zones})", zones=names)


def seat_notes(scene: Scene, seat: int) -> list[Note]:
    """Its `notes`; its sealed move, for a viewer who knows that; and which cards in plain view others can see too."""
    found = notes(scene, seat)
    if move := scene.sealed.get(seat):
        found.append(_choice(move.action, [argument.spoken for argument in move.arguments]))
    piles = [pile for pile in scene.piles if pile.zone.owner == seat and pile.zone.sight != "open" and all(pile.cards)]
    if cards := [face.brief for pile in piles for face in turned_up(pile)]:
        found.append((Text("Face up"), cards))
    return found


def group_notes(scene: Scene, seat: int) -> list[Note]:
    """The groups in a seat's hand, for a table that does not mark them on the cards."""
    piles = [pile for pile in scene.piles if pile.zone.owner == seat and all(pile.cards)]
    return [(group.label, [card.brief for card in group.cards]) for pile in piles for group in pile.groups]


def unsealed(moment: Moment) -> dict[int, Note]:
    """By seat, the sealed moves that have just taken effect, as all saw them. Those of cards are left to the log."""
    made = [each for each in moment.made if moment.seals and not (each.anytime or takes_cards(each.action))]
    return {each.seat: _choice(each.action, [value.text for value in each.arguments.values()]) for each in made}


def _choice(action: Action, arguments: Sequence[object]) -> Note:
    word = action.spoken
    return Text("Chosen"), Text("{move} {arguments}", move=word, arguments=briefly(arguments)) if arguments else word


def round_summary(names: Sequence[str], summary: RoundOver) -> Summary:
    out, rows = summary.closing.out if summary.closing else (), {}
    for seats in summary.sides:
        who = [Text("{player} (out)", player=names[seat]) if seat in out else names[seat] for seat in seats]
        rows[seats] = who, summary.gained[seats[0]], summary.scores[seats[0]], _sources(summary.parts[seats])
    headings = (
        Text("Side") if len(rows) < len(names) else Text("Player"),
        Text("This round"),
        Text("Total"),
        Text("From"),
    )
    return Summary(Text("Round {number} is over.", number=summary.number), headings, rows)


def _sources(parts: Mapping[Text, int | Fraction]) -> object:
    named = [Text("{reason} {points}", reason=reason, points=points) for reason, points in parts.items() if points]
    return commas(named) if named else ""


def outcome(sitting: Sitting) -> Text:
    """Who has won a game that is over; and after several, how many each has won."""
    if not sitting.earlier:
        return winners(sitting)
    games = sitting.winners_so_far
    tally = commas([f"{name} {count}" for name, count in wins(games, sitting.names)])
    return Text("{outcome} Wins in {count} games: {tally}.", outcome=winners(sitting), count=len(games), tally=tally)


def wins(games: Sequence[Sequence[str]], names: Sequence[str]) -> list[tuple[str, int]]:
    """How many of these games each has won, the best first."""
    counted = Counter(dict.fromkeys(names, 0))
    counted.update(name for winners in games for name in winners)
    return counted.most_common()


def winners(sitting: Sitting) -> Text:
    seats = tuple(sitting.match.winners)
    names = [sitting.names[seat] for seat in seats]
    if len(names) < 2:
        return Text("{player} wins.", player=names[0]) if names else Text("Nobody wins.")
    if seats in sitting.program.layout.teams:
        return Text("{players} win.", players=names)
    return Text("{players} share the win.", players=names)


def card_note(program: Program, name: str) -> Text | None:
    """What a card counts and does under these rules, if there is anything to say."""
    return notes_on_cards(program).get(name)


@lru_cache(maxsize=4)
def notes_on_cards(program: Program) -> Mapping[str, Text]:
    return card_notes(settled_once(program.recipe))


def move_help(sitting: Sitting, words: Vocabulary) -> list[tuple[str, object]]:
    """Each kind of move as it is typed, and what it does. Two that are typed alike are given once."""
    rows: dict[str, object] = {}
    for action in sitting.program.actions:
        meaning = Text("Also out of turn.") if action.anytime else action.sentence or ""
        if action.anytime and action.sentence:
            meaning = Text("{sentence} Also out of turn.", sentence=action.sentence)
        rows.setdefault(words.local(action.usage), meaning)
    return list(rows.items())


def typing_help(sitting: Sitting, seats: Sequence[int], words: Vocabulary) -> Iterator[Text]:
    """How cards, places and whole lines are typed, with examples from this game."""
    card, scene = words.local(sitting.faces[0].name), sitting.match.scene(sitting.bystander)
    yield Text("Write a card as {card}, in any letter case. The start of a suit will do.", card=card)
    if place := next((pile.places[0] for pile in scene.piles if pile.places), None):
        yield Text("Write a face-down card as its place, {place}. For your own, the number will do.", place=place)
    if any(action.several > 1 for action in sitting.program.actions):
        yield Text("Put / between two lists of cards.")
    if any(len(action.types) > 1 for action in sitting.program.actions):
        yield Text("A move with several parts can be typed one part after the other.")
    yield Text("A move's first word can be left out when there is no doubt.")
    yield Text("Moves joined by commas are made at once, before a bot can react.")
    if len(seats) > 1:
        yield Text('To move out of turn, put your name first: "{player}: ...".', player=sitting.names[seats[1]])
