"""What a bystander can tell of a seat's moves: a shared screen may show this, whoever is looking."""

from collections.abc import Iterator
from typing import NamedTuple

from houserules.engine import run
from houserules.engine.rulings import candidates
from houserules.runtime.asks import waiting
from houserules.runtime.moves import Action, Rule
from houserules.runtime.offers import Offer
from houserules.runtime.position import Position
from houserules.runtime.program import Program


class PossibleMove(NamedTuple):
    """An action that a seat may have a move of."""

    action: Action
    anytime: bool
    secret: bool  # whether only the seat knows if it has one; if not, it has
    takes_turn: bool
    rule: Rule | None  # the one that offers it


def possible_moves(s: Position, program: Program, seat: int) -> list[PossibleMove]:
    return [
        PossibleMove(offer.action, offer.anytime, offer.reads_hidden, offer.takes_turn, offer.rule)
        for offer in _offers(s, program, seat)
        if _may_have_a_move(s, offer, seat)
    ]


def _offers(s: Position, program: Program, seat: int) -> Iterator[Offer]:
    if s.to_act is not None and seat not in program.code.out(s):
        yield from (offer for offer in run.offers_to(program, s, seat) if offer.anytime or seat in waiting(s))


def _may_have_a_move(s: Position, offer: Offer, seat: int) -> bool:
    context = run.context(s, offer, seat)
    if not offer.reads_hidden:
        return any(offer.moves(s, context))
    if offer.offered is None or offer.offered_reads_hidden:
        return True
    if not offer.offered_reads_arguments:
        return bool(offer.offered(s, context, *[None] * len(offer.domains)))
    return any(offer.offered(s, context, *args) for args in candidates(s, offer, context))
