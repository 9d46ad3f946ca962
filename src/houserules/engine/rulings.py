"""What the rules say of moves that may not be legal."""

from collections.abc import Iterator, Sequence
from itertools import islice, permutations, product
from typing import Any

from houserules.engine import run
from houserules.model.limits import STEPS
from houserules.runtime.moves import Action, Attempt, Cards, Move, Rule
from houserules.runtime.offers import Offer
from houserules.runtime.picking import CardsOffer
from houserules.runtime.position import Position
from houserules.runtime.program import Program

_MOST_CANDIDATES = 200


def on_choices(s: Position, offers: Sequence[Offer], seat: int) -> set[int]:
    """The indexes of the clauses that have a say."""
    found: set[int] = set()
    for offer in offers:
        if not ((verdicts := offer.action.verdicts) and offer.action.clauses):
            continue
        context, offered = run.context(s, offer, seat), offer.offered
        tried = [args for args in candidates(s, offer, context) if offered is None or offered(s, context, *args)]
        if tried:
            found.update(offering(offer.action, offer.rule), *[verdicts(s, seat, *args) for args in tried])
    return found


def attempts(s: Position, program: Program, seat: int) -> list[Move]:
    """Some moves that are forbidden or out of turn, and that a rule would hear of."""
    found: list[Move] = []
    for offer in run.offers_to(program, s, seat):
        context, action = run.context(s, offer, seat), offer.action
        for args in candidates(s, offer, context) if (hearing := action.when_forbidden) else ():
            rule = offer.is_offered(s, context, args) and action.forbidden_by(s, seat, *args)
            if rule and hearing and hearing.rule_that_hears(s, seat, *args):
                found.append(Attempt(offer.move(seat, args), rule))
    for action in program.actions:
        if plain := run.offer_out_of_turn(program, s, action, seat):
            tried = (out_of_turn(s, program, plain.move(seat, args)) for args in candidates(s, plain, (seat,)))
            found += filter(None, tried)
    return found


def out_of_turn(s: Position, program: Program, move: Move) -> Attempt | None:
    """A move by a seat that is not waited for, if a rule hears of it, and no other lets it be made."""
    seat, *args = move._args
    offers = (offer for offer in program.code.anytime_offers if offer.action is move.action)
    if move.action.when_out_of_turn is None or any(offer.is_legal(s, (seat,), tuple(args)) for offer in offers):
        return None
    rule = move.action.when_out_of_turn.rule_that_hears(s, *move._args)
    return Attempt(move, rule, out_of_turn=True) if rule else None


def offering(action: Action, rule: Rule | None) -> list[int]:
    return [clause.index for clause in action.clauses if clause.verb == "offer" and clause.rule is rule]


def would_prefer(program: Program, s: Position, move: Move, cards: Cards) -> bool:
    """Whether a `prefer` would hold if a move, or a pick, were made with just these cards."""
    action = move.action
    if action.preferred is None or (action.several and not cards):
        return False
    head, s.fuel = move._args[: 1 + action.single], STEPS
    try:
        lists = (cards,)[: action.several]
        for offer in run.offers_to(program, s, move.seat) if action.several == 2 else ():
            if offer.action is action and isinstance(offer, CardsOffer):
                lists = offer.as_lists(s, run.context(s, offer, move.seat), head[1:], cards)
        return len(lists) == action.several and bool(action.preferred(s, *head, *lists))
    except Exception:  # the rule was written for legal moves, and this may not be one
        return False


def candidates(s: Position, offer: Offer, context: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
    """Some arguments to try, legal or not. Of several cards: each, each pair, and all together."""
    return islice(_candidates(s, offer, context), _MOST_CANDIDATES)


def _candidates(s: Position, offer: Offer, context: tuple[Any, ...]) -> Iterator[tuple[Any, ...]]:
    for fixed in offer.combinations(s, context):
        if not isinstance(offer, CardsOffer):
            yield fixed
            continue
        pool = tuple(offer.pool(s, context, fixed))
        some = (*product(pool), *[pool][: len(pool) > 2], *permutations(pool[:8], 2))
        if offer.action.several == 1:
            yield from [(*fixed, cards) for cards in some]
        else:
            yield from ((*fixed, *lists) for cards in some if all(lists := offer.as_lists(s, context, fixed, cards)))
