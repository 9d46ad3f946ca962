"""A move that another seat may have made, going only by what one seat was told of it."""

from contextlib import suppress
from typing import Any

from houserules.engine import run
from houserules.engine.telling import Told
from houserules.model.chance import Stream, shuffled
from houserules.model.errors import PlayError
from houserules.runtime.moves import Attempt, LongMove, Move
from houserules.runtime.offers import Offer
from houserules.runtime.position import Position
from houserules.runtime.program import Program

_TRIES = 8  # for a move that is legal
_MOST_CARDS = 3  # in a list whose length was not told


def guess_move(program: Program, s: Position, told: Told, luck: Stream) -> tuple[Move, Offer] | None:
    """It is as legal as the real one if that can be managed. None if the position has nothing like it on offer."""
    offers = [
        (seat, offer)
        for seat in told.seats
        for offer in _offers(program, s, seat, told)
        if offer.action in told.actions
    ]
    found = None
    for _ in range(_TRIES if offers else 0):
        seat, offer = luck.choice(offers)
        with suppress(PlayError):
            if (args := program.attempt(_arguments, s, offer, seat, told, luck)) is None:
                continue
            move: Move = offer.move(seat, args)
            if told.attempt:
                return Attempt(move, *told.attempt), offer
            found = LongMove(offer.action, (seat, *args), offer.anytime, offer.rule), offer
            if program.attempt(offer.allows, s, run.context(s, offer, seat), args):
                break
    return found


def _offers(program: Program, s: Position, seat: int, told: Told) -> list[Offer]:
    hearings = (action.when_out_of_turn for action in told.actions if told.attempt and told.attempt[1])
    return [hearing.offer for hearing in hearings if hearing] or run.offers_to(program, s, seat)


def _arguments(s: Position, offer: Offer, seat: int, told: Told, luck: Stream) -> tuple[Any, ...] | None:
    args: tuple[Any, ...] = ()
    for name, kind, domain in zip(offer.action.names, offer.action.types, offer.domains, strict=True):
        if name in told.values:
            args += (told.values[name],)
            continue
        if not (choices := domain(s, run.context(s, offer, seat), *args)):
            return None
        if kind.item:
            count = told.counts.get(name) or 1 + luck.below(_MOST_CARDS)
            args += (tuple(shuffled(choices, str(luck.below(2**32)))[:count]),)
        else:
            args += (luck.choice(choices[: 2**32]),)
    return args
