"""A position that a seat cannot tell from the real one, with all that it does not know dealt or chosen afresh."""

from typing import NamedTuple

from houserules.engine import advice, decoding, rulings, run
from houserules.engine.redeal import Barred, redeal, relabel
from houserules.engine.rederiving import rederived
from houserules.engine.sight import knows
from houserules.model.types import CARD
from houserules.runtime.moves import Cards, LongMove, Move
from houserules.runtime.position import Position
from houserules.runtime.program import Program


class Imagined(NamedTuple):
    position: Position
    stages_played: int  # to work out its derived secrets


def imagine(program: Program, real: Position, seat: int, seed: object, barred: Barred | None = None) -> Imagined:
    """`barred` is as `inference.barred` gives it."""
    run.check_running(real)
    if program.secrets.are_derived:
        s, played = rederived(program, real, seat, f"imagined/{seed}", barred)
    else:
        s, played = redeal(program, real, seat, f"imagined/{seed}", barred), 0
    s.made = decoding.moves_noticed(program, real, seat)
    if program.secrets.uses_chance:  # How often it has done so can hang on a secret.
        s.draws = s.draws[0], 0
    _list_moves(program, s)
    if real.picks and seat in real.picks and s.to_act == real.to_act:
        s.picks = {seat: real.picks[seat]}
    return Imagined(s, played)


def exchange(program: Program, s: Position, fresh: dict[int, int]) -> None:
    """Put some cards of an imagined position in each other's places."""
    relabel(program, s, fresh)
    _list_moves(program, s)


def _list_moves(program: Program, s: Position) -> None:
    if s.wait is not None:
        s.picks = None
        run.run(program, s, s.wait)


def assume_preferred(program: Program, s: Position, seat: int) -> None:
    """If the last move's cards went down unseen, make them the ones that its maker is advised to play."""
    move, moved = next(decoding.latest_moves(s.record, seat), None), decoding.last_moved(s.record, seat)
    if moved is None or move is None or not (move.action.has_prefer or move.action.advice) or CARD in move.action.types:
        return
    if move.action.has_secrets:  # To weigh it would be to read them.
        return
    count, source, to = moved  # which is all that everybody saw of them
    if count != len(move.cards_after()) or s.layout.zones[source].owner != move.seat or s.layout.fanned[to]:
        return
    played = s.zones[to][-count:]
    if any(knows(s, card, seat) for card in played):
        return
    chosen: Cards = ()
    for card in played + [card for card in s.zones[source] if not knows(s, card, seat)]:
        if len(chosen) < count and _is_advised(program, s, move, (*chosen, card)):
            chosen += (card,)
    if len(chosen) == count:
        back, down = [card for card in played if card not in chosen], [card for card in chosen if card not in played]
        exchange(program, s, dict(zip(back + down, down + back, strict=True)))


def _is_advised(program: Program, s: Position, move: Move, cards: Cards) -> bool:
    if move.action.has_prefer or move.action.several != 1:
        return rulings.would_prefer(program, s, move, cards)
    return advice.weight(s, LongMove(move.action, (*move._args[:-1], cards), move.anytime, move.rule)) > 0
