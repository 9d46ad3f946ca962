"""Changing the rules of a game under way: from the next round, or at once if a rule has failed."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from houserules.compile.cache import checked_once, compiled
from houserules.engine import Match, Program
from houserules.files.names import as_named
from houserules.files.store import Store
from houserules.loader import Loader, name_of
from houserules.model.errors import PlayError, RulesError, refuse
from houserules.model.message import Message, all_of, suggestion
from houserules.model.source import Source, outside
from houserules.model.text import Text
from houserules.model.words import fold, option_key
from houserules.sitting.record import IN_NEXT_ROUND, Record
from houserules.sitting.replaying import replay, same_cards
from houserules.sitting.saves import where_saved
from houserules.sitting.sitting import Sitting
from houserules.tablefile.file import Reference, TableEvent
from houserules.tablefile.schedule import Stage

#: By a house rule's name, its new text, or None to drop it.
Edits = Mapping[str, Source | None]


class Changed(NamedTuple):
    """A game by other rules, which is yet to take the place of the old one."""

    record: Record
    is_mended: bool = False  # whether the round under way has been played again by the new rules
    lost: int = 0  # the last moves of that round, which the new rules would not have allowed
    is_dealt_again: bool = False  # whether they deal that round other cards


def read_edits(record: Record, store: Store, added: Sequence[Reference] = (), dropped: Sequence[str] = ()) -> Edits:
    """Read the house rules to add, each of which replaces any of its name. Raises `RulesError`."""
    in_play = [name for stage in record.schedule.stages_from(record.match.round) for name in stage.program.house_rules]
    edits: dict[str, Source | None] = {}
    for word in dropped:
        if (name := fold(as_named(Path(word)).stem)) not in in_play:
            has = Message("it has {names}", names=all_of(dict.fromkeys(in_play))) if in_play else Message("it has none")
            hint = suggestion(name, in_play) or has
            raise refuse(
                outside(f"--without {word}"),
                "unknown-file",
                Message('this game has no house rule "{name}"', name=name),
                hint,
            )
        edits[name] = None
    for reference in added:
        source = Loader(store).house(reference, record.match.program.recipe.bundle.game, outside(f"--with {reference}"))
        edits[name_of(source)] = source
    return edits


def agreed_edits(record: Record, names: Sequence[str]) -> Edits:
    """What has been agreed for the next round about some of this round's house rules."""
    now, agreed = _houses(record.match.program), _houses(record.schedule.agreed)
    return {
        name: agreed.get(name)
        for name in names
        if name in now and (name not in agreed or agreed[name].text != now[name].text)
    }


def changed(record: Record, edits: Edits, store: Store) -> Changed:
    """The game with these edits. It is slow, and may run in any thread. Raises `RulesError`."""
    return _mended(record, edits, store) if needs_mending(record) else _from_next_round(record, edits, store)


def needs_mending(record: Record) -> bool:
    """Whether a rule has failed in such a way that a change from the next round would not get past it."""
    failure = record.failure
    return failure is not None and not (failure.detail == IN_NEXT_ROUND and record.match.program.resumable)


def adopt(sitting: Sitting, change: Changed) -> list[Text]:
    """Save the changed game and go on with it. Gives what to tell. Raises `CannotSave`.

    If moves are lost, it goes on in a new file, so that the old one still has them.
    """
    if change.record is sitting.record:
        return [Text("The rules are the same as before.")]
    if not change.is_mended:
        sitting.commit(change.record)
        scene = sitting.match.scene(sitting.bystander)
        if scene.round == scene.rounds:
            return [Text("This is the last round, so the new rules hold from the next game.")]
        return [Text("The new rules hold from the next round.")]
    if not change.lost:
        sitting.commit(change.record)
        return [Text("Play goes on from where it was, by the new rules.")]
    news = [Text("Play goes on from where the old rules made a difference. Moves undone: {count}.", count=change.lost)]
    if sitting.save:
        sitting.save.write_beside(change.record)
        news.append(where_saved(sitting.save.path))
    sitting.commit(change.record)
    return news


def _from_next_round(record: Record, edits: Edits, store: Store) -> Changed:
    schedule, now = record.schedule, record.match.program
    program = _edited(schedule.agreed, edits, store)
    if _is_same(program, schedule.agreed):
        return Changed(record)
    _check_can_follow(record, program)
    stages = schedule.stages_begun(record.match)
    if _is_same(program, now):  # A change that was waiting has been called off.
        stages[-1] = Stage(now)
    else:
        stages.append(Stage(program))
    event = TableEvent("rules", detail=", ".join(program.house_rules))
    return Changed(record._replace(schedule=schedule._replace(stages=tuple(stages))).with_event(event))


def _check_can_follow(record: Record, program: Program) -> None:
    now, place = record.match.program, outside(program.name)
    hint = Message("play by the new rules from the next game")
    if record.match.over:
        raise refuse(place, "conflict", Message("this game is over, so its rules cannot change"), hint)
    if (now.layout.teams, now.shares_scores) != (program.layout.teams, program.shares_scores):
        raise refuse(place, "conflict", Message("the sides cannot change in the middle of a match"), hint)
    try:
        asks_before_any_round = Match.start(program, record.schedule.seed).round == 0
    except PlayError as error:
        raise RulesError([error.diagnostic]) from None
    if asks_before_any_round or not (now.resumable and program.resumable):
        message = Message('these rules have their own "game" step, so they cannot change in the middle of a match')
        raise refuse(place, "conflict", message, hint)


def _mended(record: Record, edits: Edits, store: Store) -> Changed:
    """The moves are made again by the new rules. Earlier rounds that would come out otherwise keep the old ones."""
    schedule, this_round = record.schedule, record.match.round
    first = next(moment for moment in record.history if moment.match.round == this_round)
    to_come = schedule.stages_from(this_round)
    agreed, edited = schedule.agreed.house_rules, []
    for stage in to_come:
        # A rule that is waiting for a later round goes on waiting.
        due = {name: text for name, text in edits.items() if name in stage.program.house_rules or name not in agreed}
        edited.append(stage._replace(program=_edited(stage.program, due, store)))
    mended = record.with_event(TableEvent("mended", detail=", ".join(edits)))
    with suppress(PlayError):
        throughout = schedule._replace(stages=(*schedule.stages[: -len(to_come)], *edited))
        history, is_alike = replay(record, throughout, same_cards)
        reached = {moment.moves_made: moment.match for moment in history}.get(first.moves_made)
        if is_alike and reached and reached.scores == first.match.scores:
            lost = record.now.moves_made - history[-1].moves_made
            return Changed(mended._replace(schedule=throughout).with_history(history), True, lost)
    from_this_round = schedule._replace(stages=(*schedule.stages_up_to(this_round - 1), *edited))
    try:
        history, is_alike = replay(record, from_this_round, same_cards, unchanged_rounds=this_round - 1)
    except PlayError as error:
        raise RulesError([error.diagnostic]) from None
    lost = record.now.moves_made - history[-1].moves_made
    return Changed(mended._replace(schedule=from_this_round).with_history(history), True, lost, not is_alike)


def _edited(program: Program, edits: Edits, store: Store) -> Program:
    recipe, old = program.recipe, _houses(program)
    kept = [source for source in {**old, **edits}.values() if source]
    bundle = Loader(store).with_houses(recipe.bundle._replace(houses=()), kept)
    for name in map(name_of, bundle.houses):
        if name in edits and edits[name] is None:
            message = Message('another house rule uses "{name}", so drop that one too', name=name)
            raise refuse(outside(f"--without {name}"), "conflict", message)
    offered = {option_key(each.name) for each in checked_once(bundle).values}
    options = {name: given for name, given in recipe.options.items() if option_key(name) in offered}
    # New text never has release 1.0.0's mistakes.
    first_release = recipe.first_release and not any(edits.values())
    return compiled(recipe._replace(bundle=bundle, options=options, first_release=first_release), traced=True)


def _houses(program: Program) -> dict[str, Source]:
    return dict(zip(program.house_rules, program.recipe.bundle.houses, strict=True))


def _is_same(one: Program, other: Program) -> bool:
    def meaning(program: Program) -> object:
        recipe = program.recipe
        return [source.text for source in (recipe.bundle.game, *recipe.bundle.houses)], recipe.first_release

    return meaning(one) == meaning(other) and one.options == other.options
