"""The parts of a house rule that act, and yet change no game.

The same seeded games are played with a part and without it, up to the first thing that a player could tell apart.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, count, islice
from typing import NamedTuple

from houserules.compile.build import settle
from houserules.compile.cache import compiled
from houserules.engine import REFEREE, Match, Program
from houserules.files.disk import DISK
from houserules.lang import tree
from houserules.lang.hints.mend import trimmed
from houserules.lang.names import Unit
from houserules.lang.rules import Rules
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import Error, RulesError
from houserules.model.message import Message, lines
from houserules.model.recipe import Recipe
from houserules.model.source import Source, Span
from houserules.playtest.games import Trial
from houserules.playtest.rule_files import same_file
from houserules.playtest.unfired import examples_of
from houserules.tablefile.examples import run_example

Games = Sequence[tuple[Rules, Sequence[Program]]]  # each game that a file is for, at each number of players

_MOST_NOTES = 3  # Each costs about a playtest.
# A log and a scene are slow to make. So the first games are watched closely, and the rest with a look now and then.
_CLOSE_DECISIONS, _CLOSE_LOOKS, _LATER_LOOKS = 1_000, 3, 50


class _Part(NamedTuple):
    span: Span  # the text to leave out
    note: Diagnostic


def unchanging(games: Games, idle: Sequence[Span], seed: int, decisions: int) -> Iterator[Diagnostic]:
    """`idle` has the clauses that never fired. Whatever else is in their files may be there only to serve them."""
    rules = games[0][0]
    for house in (each for each in rules.houses if not any(each in other.inherits for other in rules.houses)):
        yield from _same_settings(house, games)
        if not any(same_file(span.source, house.file.source) for span in idle):
            parts = (part for part in _parts(house) if not _changes(part.span, house, games, seed, decisions))
            yield from (part.note for part in islice(parts, _MOST_NOTES))


def _same_settings(house: Unit, games: Games) -> Iterator[Diagnostic]:
    for line in (each for each in house.file.declarations if isinstance(each, tree.Set)):
        if all(_is_so_anyway(line, rules, each.recipe) for rules, programs in games for each in programs):
            problem = Message('this changes nothing: "{name}" has that value without it', name=line.name.word)
            hint = Message("give it another value, or delete the line")
            yield Diagnostic(trimmed(line.span), "no-effect", problem, hint, "note")


def _is_so_anyway(line: tree.Set, rules: Rules, recipe: Recipe) -> bool:
    """Whether all that could give the option its value agree. If not, the line may be there to settle that."""
    setup = settle(recipe, rules)
    for option in setup.options:
        if any(line.span.holds(value.span) for value, _ in option.settings):
            by_game = [option.body, *(value for value, unit in option.settings if unit.role != "house")][-1]
            by_houses = [value for value, unit in option.settings if unit.role == "house"]
            with suppress(RulesError):
                return all(setup.settle(value) == setup.settle(by_game) for value in by_houses)
    return False


def _parts(house: Unit) -> Iterator[_Part]:
    rare = Message("if it matters only now and then, an example with a fixed deal will show that")
    for line in house.file.declarations:
        if isinstance(line, tree.Replace) and isinstance(new := line.definition, tree.Let | tree.Step | tree.Action):
            problem = Message('every game of the playtest went the same way with the old "{name}"', name=new.name.word)
            hint = lines(Message('to change only a sentence, use "reword"'), rare)
            yield _Part(line.span, Diagnostic(new.name.span, "no-effect", problem, hint, "note"))
        elif isinstance(line, tree.Rule):
            for clause in filter(_may_change_nothing, line.clauses):
                problem = Message("this acts, but every game of the playtest went the same way without it")
                note = Diagnostic(
                    trimmed(clause.span), "no-effect", problem, lines(_likely_reason(clause), rare), "note"
                )
                yield _Part(clause.span if line.clauses[1:] else line.span, note)


def _may_change_nothing(clause: tree.Clause) -> bool:
    """A ban or an offer that has fired has changed what a player can do, and a line of the log is there to be read."""
    is_hook = clause.verb in ("before", "after") and not _tells(clause.body)
    return is_hook or clause.verb == "allow" or (clause.verb == "instead" and not clause.refusing)


def _tells(block: tree.Block) -> bool:
    waiting: list[object] = [*block]
    while waiting:
        if isinstance(node := waiting.pop(), tree.Call) and node.name.word in ("say", "retell", "show"):
            return True
        waiting += node if isinstance(node, tuple) else ()
    return False


def _likely_reason(clause: tree.Clause) -> Message:
    if clause.verb == "allow":
        return Message('another rule may forbid the same moves: name that one too, after "despite"')
    if clause.verb == "instead":
        return Message("it may do just what the game does")
    return Message("look for an amount that is 0, or for a value that nothing heeds or that is reset before it is read")


def _changes(part: Span, house: Unit, games: Games, seed: int, decisions: int) -> bool:
    """The first game usually tells, and failing that an example does, so few parts cost a whole playtest."""
    source = part.source
    blank = re.sub(r"[^\n]", " ", part.text)
    without = Source(source.name, source.text[: part.start] + blank + source.text[part.end :], source.path)
    in_play = _differences(games, source, without, seed, decisions)
    try:
        return any(chain(islice(in_play, 1), _examples_failing(house, without), in_play))
    except Error:  # The rules cannot do without it.
        return True


def _swapped(recipe: Recipe, old: Source, new: Source) -> Recipe:
    houses = tuple(new if same_file(house, old) else house for house in recipe.bundle.houses)
    return recipe._replace(bundle=recipe.bundle._replace(houses=houses))


def _examples_failing(house: Unit, without: Source) -> Iterator[bool]:
    for table in examples_of(house):
        with suppress(Error):  # that is for the check of the example's own file to say
            game = compiled(_swapped(table.recipe(DISK), house.file.source, without))
            yield bool(run_example(table, DISK, game).failure) and not run_example(table, DISK).failure


def _differences(games: Games, source: Source, without: Source, seed: int, decisions: int) -> Iterator[bool]:
    """For each game of a playtest, whether it goes another way without the part."""
    played = 0
    for rules, programs in games:
        for program in programs:
            pair = program, compiled(_swapped(program.recipe, source, without), traced=True)
            left, number = decisions // len(games) // len(programs), 0
            while left > 0:
                one, other = (_story(each, rules, seed + number, left, played < _CLOSE_DECISIONS) for each in pair)
                yield one != other
                played, left, number = played + len(one.moves), left - len(one.moves) - 1, number + 1


class _Story(NamedTuple):
    """A game as its players see it."""

    moves: list[tuple[int, str]]
    sights: list[object]
    log: list[str]
    result: object


def _story(program: Program, rules: Rules, seed: int, decisions: int, closely: bool) -> _Story:
    sights: list[object] = []
    decision, every = count(), _CLOSE_LOOKS if closely else _LATER_LOOKS

    def look(match: Match) -> None:
        """The seats take turns to."""
        looks, since = divmod(next(decision), every)
        sights.append(len(match.asked_moves()) if since else _sight(match, looks % len(program.players)))

    trial = Trial(program, rules, seed, set(), look).play(decisions)
    moves, match = [(move.seat, str(move)) for move in trial.moves], trial.match
    if trial.fault:
        return _Story(moves, sights, [], None)
    log = [str(line.text) for line in match.log(REFEREE)] if closely else []
    return _Story(moves, sights, log, (_sight(match, 0), match.over and match.winners))


def _sight(match: Match, seat: int) -> object:
    scene = match.scene(seat)
    cards = [[card and card.name for card in pile.cards] for pile in scene.piles]
    values = [(var.key, value.plain) for var, value in scene.vars]
    return cards, values, scene.scores, scene.direction, scene.order, scene.waiting, len(match.asked_moves())
