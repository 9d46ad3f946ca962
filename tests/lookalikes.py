"""Pairs of games that have looked the same to one seat, and all that must then be the same for it too.

The second game of a pair is really played: with other chance, some cards exchanged, and any moves of the other
players that look like the first game's. So nothing here relies on the analysis that is under test.
"""

import random
from collections import Counter
from contextlib import suppress
from itertools import pairwise

from houserules.bots import Bot
from houserules.bots.greedy import Greedy
from houserules.engine import REFEREE, Match
from houserules.engine import events as e
from houserules.engine.telling import sighting
from houserules.model.errors import IllegalMove, PlayError
from houserules.runtime import record
from houserules.runtime.frames import chain

_MOVES, _TRIES = 14, 8


class Stacking:
    """In place of a fixed deal: it notes how the stock was shuffled, or puts it in a given order."""

    def __init__(self, order=None):
        self.order = order

    def arrange(self, s, reset_vars):
        stock = s.zones[s.layout.stock]
        s.deals, self.order = s.deals[1:], self.order or [*stock]
        stock[:] = self.order
        reset_vars(s)

    def dealt(self, s):
        return ()


def started(program, seed, stackings):
    match = Match.undealt(program, seed)
    match._position.deals = tuple(stackings)
    match.begin()
    return match


def looks(match, since, seat):
    """All that a seat has been shown since a mark."""
    events, entries = match.events(seat, since), record.since(match._position.record, since._entry)
    program, scene = match.program, match.scene(seat)
    own = [each[2:] for each in entries if each[1] == record.KEPT_PRIVATE]
    return (
        [str(line.text) for line in match.log(seat, since)],
        [(each.var.key, each.value.plain) for each in events if isinstance(each, e.ValueChanged)],
        [(each.parts, each.closing) for each in events if isinstance(each, e.RoundOver)],
        [(len(each.cards), each.source, each.target, each.cards) for each in events if isinstance(each, e.CardsMoved)],
        [
            (at, value)
            for at, value in own
            if seat in program.layout.sharing(program.vars[at]) and program.vars[at].type.name != "Card"
        ],
        scene._replace(sealed={each: str(move) for each, move in scene.sealed.items()}),
        [str(move) for move in match.moves(seat)] if not match.over else [],
        standing(match),
    )


def standing(match):
    """Which line of the rules is asking, and in which pass of its loops. The manual says that this is no secret."""
    if match.program.secrets.has_twin_asks:
        return match._position.wait and [*match._position.wait[0].shape.ask.by_action]
    return [(code, pc, _passes(code, pc, saved)) for code, _, _, pc, saved in chain(match._position.wait)]


def _passes(code, pc, saved):
    kinds = code.shape.saved.get(pc, ()) if type(saved) is tuple else ()
    pending = [[ask for ask, _ in saved[at]] for at, kind in enumerate(kinds) if kind.name == "tails"]
    return pending, [saved[at + 1] for at in range(len(kinds) - 2) if kinds[at].item == kinds[at + 2]]


def whole_moves(match, seat, rng):
    moves = [*match.moves(seat), *match.attempts(seat)]
    return [move if move.complete else _completed(match, move, rng) for move in moves]


def _completed(match, move, rng):
    match = match.copy()
    while not move.complete:
        match.apply(move)
        move = rng.choice(match.moves(move.seat))
    return move


def after(match, move):
    match = match.copy()
    match.command(move.seat, str(move))
    return match


def played(program, seed, rng):
    """A game of random moves: each match, and the move that led to it. It stops short of any failure."""
    stackings, game = [Stacking(), Stacking()], []
    with suppress(PlayError):
        game.append((started(program, seed, stackings), None))
        while len(game) < _MOVES and not (match := game[-1][0]).over:
            seat = rng.choice(match.waiting) if rng.random() < 0.8 else rng.randrange(len(program.players))
            if moves := whole_moves(match, seat, rng):
                game.append((after(match, move := rng.choice(moves)), move))
    return game, stackings


def lookalike(game, stackings, seat, rng):
    """For as long as another game can be made to look like this one: each pair of matches."""
    program, orders = game[0][0].program, [each.order and [*each.order] for each in stackings]
    # The first game is played on past the moment that is compared, so the cards are those unseen at some early one.
    entries = record.since(rng.choice(game)[0]._position.record)
    seen = {card for each in entries if (lot := sighting(each)) and lot[1] >> seat & 1 for card in lot[0]}
    unseen = set(range(program.layout.deck.size)) - seen
    for order in filter(None, orders):
        for _ in range(rng.choice([0, 1, 1, 2, 3])):
            one, another = rng.sample([at for at, card in enumerate(order) if card in unseen] * 2 or [0, 0], 2)
            order[one], order[another] = order[another], order[one]
    seed, first = rng.choice([game[0][0]._position.seed, rng.random()]), Match.undealt(program, 0).mark
    with suppress(PlayError):
        other = started(program, seed, [*map(Stacking, orders)])
        if looks(other, first, seat) != looks(game[0][0], first, seat):
            return
        yield game[0][0], other
        for (before, _), (match, move) in pairwise(game):
            wanted = looks(match, before.mark, seat)
            if move.anytime and move.seat != seat and looks(other, other.mark, seat) == wanted and rng.random() < 0.5:
                yield match, other  # The seat cannot tell that there was a move at all.
                continue
            moves = [move] if move.seat == seat else whole_moves(other, move.seat, rng)
            rng.shuffle(moves)
            moves = [each for each in moves if each.anytime == move.anytime]
            found = (then for each in moves[:_TRIES] if looks(then := _tried(other, each), other.mark, seat) == wanted)
            if (other := next(found, None)) is None:
                return
            yield match, other


def _tried(match, move):
    with suppress(IllegalMove):
        return after(match, move)
    return match


def imagined(match, seat):
    """A guess at all that is hidden, and what comes of it."""
    found, rng = [], random.Random(0)
    with suppress(PlayError):
        world = match.imagine(seat, 3)
        for _ in range(6):
            scene = world.scene(REFEREE)
            found.append((scene.piles, scene.vars, scene.scores, scene.waiting))
            if world.over:
                break
            world.apply(rng.choice(whole_moves(world, world.to_act, rng)))
    return found


def refusals(match, seat):
    found = []
    for action in match.program.actions:
        for arguments in ("", "3", "P1", "1-sun", "2-moon", "2 3-star"):
            try:
                found.append(str(match.resolve(seat, f"{action.word} {arguments}")))
            except (IllegalMove, PlayError) as refusal:
                found.append(f"No: {refusal}")
    return found


def bots_moves(match, seat):
    found = []
    for bot in (Bot(1), Greedy(1)) if not match.over else ():
        with suppress(PlayError):
            found.append(str(bot.choose(match, seat) if seat in match.waiting else bot.interrupt(match, seat)))
    return found


def why(match, seat):
    return [line.written({}) for line in match.trace(seat, whole=True)]


ASPECTS = (imagined, why, refusals, bots_moves)


def compare(program, seed, games=3, lookalikes=10, aspects=ASPECTS):
    """Counts of the pairs that were compared and of those whose secrets differed; and each leak that was found."""
    rng, counts, leaks = random.Random(seed), Counter(), []
    for number in range(games):
        game, stackings = played(program, f"{seed}/{number}", rng)
        for _ in range(lookalikes if game else 0):
            seat = rng.randrange(len(program.players))
            pairs = [pair for pair in lookalike(game, stackings, seat, rng) if not pair[0].over]
            unlike = [pair for pair in pairs if pair[0]._position.vars != pair[1]._position.vars]
            for one, other in dict.fromkeys([*rng.sample(unlike, min(2, len(unlike))), *pairs[-1:]]):
                counts["pairs"] += 1
                counts["pairs whose vars differ"] += one.scene(REFEREE).vars != other.scene(REFEREE).vars
                leaks += [(each.__name__, seat, one, other) for each in aspects if each(one, seat) != each(other, seat)]
    return counts, leaks
