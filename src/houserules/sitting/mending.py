"""Going on with a game by other rules, as when a house rule has failed and has been mended or dropped."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from houserules.compile.build import build, checked
from houserules.engine import REFEREE, Match
from houserules.files.disk import DISK
from houserules.loader import Loader, is_path, name_of
from houserules.model import types
from houserules.model.errors import IllegalMove, PlayError, RulesError, refuse
from houserules.model.source import Source, outside
from houserules.model.text import Text
from houserules.model.words import did_you_mean, fold, listing, option_key
from houserules.sitting.agreement import house_name
from houserules.sitting.evening import next_file, same_table
from houserules.sitting.moment import Moment
from houserules.sitting.saves import keep_saving, save_as, saved_in, sit_down
from houserules.sitting.sitting import Sitting
from houserules.tablefile.facts import as_words
from houserules.tablefile.file import Reference, TableFile


class Mended(NamedTuple):
    sitting: Sitting
    is_whole: bool  # whether it has every move of the old game, so that it may take that one's file
    lost: int  # the last moves of the old game, which the new rules would not have allowed


def culprits(sitting: Sitting) -> list[str]:
    """The house rule whose line has failed; or if it is a line of the game's own, any of them could be the cause."""
    program, fault = sitting.program, sitting.failure and sitting.failure.diagnostic
    houses = dict(zip(program.house_rules, program.recipe.bundle.houses, strict=True)) if fault else {}
    return [name for name, source in houses.items() if fault and source is fault.span.source] or [*houses]


def own_file(sitting: Sitting, house: str) -> Path | None:
    """The file that a house rule came from, if it is the user's own and is still there."""
    reference = same_table(sitting).houses[sitting.program.house_rules.index(house)]
    return reference if isinstance(reference, Path) and reference.is_file() else None


def mended(old: Sitting, reread: Sequence[Reference] = (), dropped: Sequence[str] = ()) -> Mended:
    """With some house rules read afresh or added, and some dropped. Raises `RulesError`; the old game is untouched.

    The moves are made again by the new rules. If an earlier round then comes out differently, the game begins with
    this round instead, and the scores as they stood.
    """
    table = _changed(old, reread, dropped)
    first = next(moment for moment in old.history if moment.match.round == old.match.round)
    with suppress(RulesError):
        new = sit_down(table, table.recipe(DISK))
        made = _follow(new, old.history)
        if made >= first.number and new.history[first.number].match.scores == first.match.scores:
            return Mended(new, made == old.now.number, old.now.number - made)
    table = _from_round(table, first.match)
    new = sit_down(table, table.recipe(DISK))
    return Mended(new, False, old.now.number - first.number - max(0, _follow(new, old.history[first.number :])))


def take_over(old: Sitting, new: Mended, elsewhere: Path | None = None) -> list[Text]:
    """Save the new game in the old one's file if it has all its moves, and else beside it. Gives what to tell."""
    new.sitting.earlier = old.earlier
    news = [
        Text("Play goes on from where the old rules made a difference. Moves undone: {count}.", count=new.lost)
        if new.lost
        else Text("Play goes on from where it was, by the new rules.")
    ]
    if new.is_whole and not elsewhere and (path := saved_in(old)):
        keep_saving(new.sitting, path)
        save_as(new.sitting, path)
    elif path := elsewhere or next_file(old):
        save_as(new.sitting, path)
        news.append(Text('The game is saved in "{file}", after every move.', file=str(path)))
    return news


def _changed(old: Sitting, reread: Sequence[Reference], dropped: Sequence[str]) -> TableFile:
    table, bundle, loader = same_table(old), old.program.recipe.bundle, Loader(DISK)
    houses: dict[str, tuple[Reference, Source]]
    houses = dict(zip(old.program.house_rules, zip(table.houses, bundle.houses, strict=True), strict=True))
    for word in dropped:
        if (name := fold(house_name(word))) not in houses:
            hint = did_you_mean(name, houses) or f"it has {listing(houses) or 'none'}"
            raise refuse(outside(f"--without {word}"), "unknown-file", f'this game has no house rule "{name}"', hint)
        del houses[name]
    for each in reread:
        source = loader.house(each, bundle.game, outside(f"--with {each}"))
        houses[name_of(source)] = Path(each) if is_path(each) else each, source
    rules = loader.with_houses(bundle._replace(houses=()), [source for _, source in houses.values()])
    if needed := [name_of(house) for house in rules.houses if name_of(house) in map(fold, map(house_name, dropped))]:
        message = f'another house rule uses "{needed[0]}", so drop that one too'
        raise refuse(outside(f"--without {needed[0]}"), "conflict", message)
    references = [houses[name][0] if (name := name_of(house)) in houses else name for house in rules.houses]
    offered = {option_key(each.name) for each in checked(rules).values}
    options = {name: words for name, words in table.options.items() if option_key(name) in offered}
    return replace(
        old.origin or table,
        game=table.game,
        houses=references,
        options=options,
        players=table.players,
        bots=table.bots,
        seed=old.seed,
        moves=(),
        first_release=old.program.recipe.first_release,
        rules=rules,
    )


def _from_round(table: TableFile, match: Match) -> TableFile:
    """A table that begins with a match's round, and with what lasts from one round to the next."""
    if (earlier := match.round - 1 - table.rounds_before) <= 0:
        return table
    kept = {var.key for var in build(table.recipe(DISK)).vars}
    start = {
        var.key: as_words(value.plain)
        for var, value in match.scene(REFEREE).vars
        if var.lasts and var.key in kept and var.type.innermost not in (types.CARD, types.PLACE)
    }
    return replace(table, rounds_before=match.round - 1, start=start, deal=table.deal[earlier:])


def _follow(new: Sitting, moments: Sequence[Moment]) -> int:
    """From a deal, make the same moves while they leave the same cards in the same places. -1 if the deal does not."""
    if not _is_alike(new.match, moments[0].match):
        return -1
    for count, moment in enumerate(moments[1:]):
        assert moment.move
        match = new.match.copy()
        try:
            move = match.command(moment.move.seat, str(moment.move))
        except (IllegalMove, PlayError):
            return count
        if not _is_alike(match, moment.match):
            return count
        new.history.append(Moment(match, new.now, move))
    return len(moments) - 1


def _is_alike(one: Match, other: Match) -> bool:
    def cards(match: Match) -> dict[str, list[str]]:
        piles = zip(match.program.layout.zones, match.scene(REFEREE).piles, strict=True)
        return {zone.key: [card.name for card in pile.cards if card] for zone, pile in piles if pile.cards}

    return one.waiting == other.waiting and cards(one) == cards(other)
