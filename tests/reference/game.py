"""Running steps. Each is a generator, which yields the legal moves at an ask and is sent the one that is made."""

from contextlib import suppress
from fractions import Fraction

from houserules.lang import typed as t
from houserules.lang.whole_game import parts
from houserules.model import limits, types
from houserules.model.deck import Deck
from reference.cards import Cards, Failure, needed
from reference.formulas import bounded, in_order, whole
from reference.moves import Moves

MOST_WORK = 400_000  # parts of formulas between two decisions


class TooLong(Exception):
    """The limits on steps and on nesting are rough, so near them the reference has no opinion."""


class Ending(Exception):
    def __init__(self, event):
        self.event = event


class Game(Moves):
    """`options` holds the values that were given from outside, by name. Call `start`, and then `make`."""

    def __init__(self, rules, names, seed, options=None):
        self.rules, self.names, self.given = rules, names, options or {}
        self.deck = Deck(rules.suits, rules.ranks)
        self.cards = Cards(rules, names, self.deck, seed, self.watchers, self.order)
        self.work, self.begun, self.forced, self.asked = 0, False, None, None
        self.under_way = []
        self.moves = []  # that the ask offers
        self.sealed = {}  # by seat
        self.may_fail = set()  # since the last move: failures that a search for lists of cards may or may not meet
        self.untried = 0  # how often there have been too many lists of cards to try
        self.missed = False  # since the last move: whether an action with untried lists was taken to have no move
        self.vars = {key: () if key[0].type.item else None for key in self.copies(rules.vars)}
        self.round, self.turn = rules.core_event("round"), rules.core_event("turn")
        self.player = rules.core_value("player"), None
        sides = self.value(rules.teams, {}) if rules.teams else len(names)
        self.teams = tuple(tuple(range(len(names)))[first::sides] for first in range(sides))
        self.deck.fill(self.value(rules.core_value("deck").body, {}))
        self.cards.fill()
        self.running = self.run(rules.core_event("game"), 0, ())

    def start(self):
        self.reset([var for var in self.rules.vars if var.resets == "never" or not var.start.live])
        self.make(None)

    def make(self, move):
        self.work, self.may_fail, self.missed = 0, set(), False
        try:
            self.moves = self.running.send(move)
        except StopIteration:
            self.moves = []
        except RecursionError:
            raise TooLong from None

    @property
    def waiting(self):
        return list(dict.fromkeys(move.offer.seat for move in self.moves))

    @property
    def winners(self):
        if named := set(self.vars[self.rules.core_value("_winners"), None]) - {None}:
            return sorted(named)
        score, best = self.rules.core_value("score"), min if self.rules.lowest_wins else max
        scores = {seat: self.vars[score, seat] for seat in range(len(self.names)) if self.is_in(seat)}
        return [seat for seat in scores if scores[seat] == best(scores.values())]

    def moves_out_of_turn(self, seat):
        self.work = 0
        return self.all_legal(self.offers_out_of_turn(seat, self.turn in self.under_way)) if self.moves else []

    def tick(self, work=1):
        self.work += max(0, work)
        if self.work > MOST_WORK:
            raise TooLong

    # ---- Values

    def option(self, option):
        if option.name in self.given:
            return self.given[option.name]
        rounds, finished = map(self.rules.core_value, ("rounds", "finished"))
        if option is self.rules.core_value("_last_round") and isinstance(rounds, t.Option):
            is_set = rounds.name in self.given or rounds.settings
            if is_set and not any(getattr(part, "value", None) is rounds for part in parts(finished.body)):
                return self.option(rounds)
        return self.value(option.settings[-1][0] if option.settings else option.body, {})

    def watchers(self, pile):
        return self.those_for_whom(pile.zone.seen_if, pile.owner)

    def those_for_whom(self, condition, owner):
        return [seat for seat in self.cards.seats if self.value(condition, {t.OWNER: owner, t.ME: seat})]

    def order(self, pile):
        return list(in_order(pile.cards, [self.value(pile.zone.order, {t.SORTED_CARD: card}) for card in pile.cards]))

    def is_in(self, seat):
        return self.vars[self.rules.core_value("in_match"), seat] is not False  # before it has a value, all are

    def shown_lets(self, viewer):
        """The values of those that a seat sees, by name and owner."""
        found = {}
        shown = (value for value in self.rules.values if getattr(value, "label", None) and not value.shown_at)
        for let, owner in self.copies(shown):
            self.work = 0
            with suppress(Failure):
                if not let.shown_if or viewer in self.those_for_whom(let.shown_if, owner):
                    found[let.name, owner] = self.plain(self.read(let, [owner][: let.per_player]), let.type)
        return found

    def copies(self, variables):
        return [(var, seat) for var in variables for seat in (range(len(self.names)) if var.per_player else [None])]

    def reset(self, variables):
        for var, seat in self.copies(variables):
            if not var.per_team or seat == self.team(seat)[0]:
                self.store(var, seat, self.value(var.start, {t.ME: seat}))

    def store(self, var, owner, value):
        if var.secret_among and self.alike(value, var.type) not in (None, *self.value(var.secret_among, {})):
            raise Failure("this is not among the values")
        for seat in self.team(owner) if var.per_team else [owner]:
            self.vars[var, seat] = kept(value, var.type)

    # ---- Events

    def call(self, event, me, args):
        """Run an event from a statement, with what the engine adds to `round` and `turn`."""
        if event is self.round:
            self.vars[self.rules.core_value("round_number"), None] += 1
            self.cards.begin_round()
            self.forced = None
            self.reset([var for var in self.rules.vars if var.resets != "never"])
        if event is self.turn and self.forced:
            self.vars[self.player] = self.forced.offer.seat
        yield from self.run(event, needed(self.vars[self.player]) if event in (self.round, self.turn) else me, args)

    def run(self, event, me, args):
        if len(self.under_way) > limits.EVENT_DEPTH // 2:
            raise TooLong
        known, later = dict(zip((t.ME, *event.params), (me, *args), strict=True)), []
        self.begun = self.begun and event is not self.turn
        self.under_way.append(event)
        try:
            parts = [self.main_part(event, known, later)]
            parts += [self.clause(clause, known, later) for clause in event.having("after")]
            for part in parts:
                try:
                    yield from part
                except Ending as ending:
                    if ending.event is not event:
                        raise
                    later.clear()
        finally:
            self.under_way.pop()
        if event is self.turn:
            self.reset([var for var in self.rules.vars if var.resets == "turn"])
        for ask, seats, then_known in later:
            yield from self.ask(ask, seats, then_known)

    def main_part(self, event, known, later):
        for clause in event.having("before"):
            yield from self.clause(clause, known, later)
        if event is self.turn and self.forced:
            (offer, args), self.forced = self.forced, None
            if self.is_among_choices(offer, args) and not self.forbidding(offer.action, offer.seat, args):
                self.begun = True
                yield from self.run(offer.action, offer.seat, args)
                return
        applying = [clause for clause in event.having("instead") if self.value(clause.condition, known)]
        standing = [each for each in applying if not any(each.rule.named in other.despite for other in applying)]
        if len(standing or applying) > 1:
            raise Failure("the rules")
        yield from self.block((standing or applying or [event])[0].body, known, later)

    def clause(self, clause, known, later):
        if self.value(clause.condition, known):
            yield from self.block(clause.body, known, later)

    # ---- Statements

    def block(self, block, known, later):
        """`later` gathers the asks with `next`."""
        known = dict(known)
        for line in block:
            match line:
                case t.Bind():
                    known[line.local] = self.value(line.value, known)
                case t.Assign():
                    self.assign(line, known)
                case t.Run():
                    values = self.values(line.args, known)
                    args = [kept(value, arg.type) for value, arg in zip(values, line.args, strict=True)]
                    yield from self.call(line.event, known[t.ME], args)
                case t.Do():
                    yield from self.do(line.verb, known)
                case t.Reason():
                    pass
                case t.Say():
                    self.say(line, known)
                case t.End() if not line.event.removed:
                    if line.event not in self.under_way:
                        raise Failure("there is no")
                    raise Ending(line.event)
                case t.If():
                    chosen = next((body for test, body in line.branches if self.value(test, known)), line.otherwise)
                    yield from self.block(chosen, known, later)
                case t.For():
                    for item in self.value(line.source, known):
                        yield from self.block(line.body, {**known, line.local: item}, later)
                case t.While():
                    while self.value(line.condition, known):
                        yield from self.block(line.body, known, later)
                case t.Ask() if line.tail:
                    later.append((line, self.who(line, known), dict(known)))
                case t.Ask():
                    move = yield from self.ask(line, self.who(line, known), known)
                    if move is None:
                        yield from self.block(line.otherwise, known, later)
                    elif line.answer and move.offer.action is line.answer.action:
                        answer = dict(zip(line.answer.locals, move.args, strict=True))
                        yield from self.block(line.then, {**known, **answer}, later)

    def assign(self, line, known):
        """Whose var it is comes first, and is worked out once: `x += 1` reads the `x` that it changes."""
        var, value = line.target.value, line.value
        try:
            owner = self.value(line.target.args[0], known) if var.per_player else None
        except Failure:
            self.values([line.target, value], known)  # the value may fail too, and be the one that is reported
            raise
        target = line.target.with_args([t.Const(types.PLAYER, line.span, owner)][: var.per_player])
        if isinstance(value, t.Apply) and value.args and value.args[0].span == target.span:
            value = value.with_args([target, *value.args[1:]])
        new = self.values([target, value], known)[1]
        if var is self.rules.core_value("score") and needed(new) != self.vars[var, owner]:
            self.cards.log.append(("scored", owner, new - self.vars[var, owner]))
        self.store(var, owner, new)

    def say(self, line, known):
        phrase = line.phrase
        blanks = [blank for blank in phrase.blanks.values() if isinstance(blank, t.Expr) and not blank.constant]
        values = self.values(blanks, known)
        words = [self.plain(value, blank.type) for value, blank in zip(values, blanks, strict=True)]
        if line.readers and None in self.value(line.readers, known):
            raise Failure("none")
        self.cards.log.append(("said", phrase.template, words))

    def do(self, verb, known):
        cards, me, mark = self.cards, known[t.ME], len(self.cards.log)
        args, kinds = self.values(verb.args, known), [arg.type for arg in verb.args]
        listed = [arg if kind.item else (arg,) for arg, kind in zip(args, kinds, strict=True)]
        match verb.builtin.name, *kinds:
            case "move", _, types.PLACE:
                cards.move_to_place(me, *args)
            case "move", _, _:
                cards.move(me, listed[0], args[1])
            case "swap", types.PLACE, _:
                cards.swap_places(*args)
            case "swap", _, _:
                cards.rotate(args)
            case "rotate", _:
                cards.rotate(*args)
            case "deal_out", _, counts if counts.item:
                if len(args[0]) != len(args[1]):
                    raise Failure("this has")
                shares = zip(args[0], [*map(whole, args[1])], strict=True)
                cards.deal_shares([share for share in shares if self.is_dealt_to(share[0])])
            case "deal_out", *_:
                cards.deal_out([*filter(self.is_dealt_to, args[0])], *map(whole, args[1:]))
            case "shuffle", _:
                cards.shuffle(*args)
            case "show", _, _:
                cards.show(me, *listed)
            case ("turn_face_up" | "turn_face_down") as name, _:
                cards.turn(me, listed[0], name == "turn_face_up")
            case unknown:
                raise NotImplementedError(f"the reference interpreter does not know {unknown}")
        changes, by_key = {}, {pile.key: pile for pile in cards.piles.values()}
        for _, moved, source, to, _ in (entry for entry in cards.log[mark:] if entry[0] == "moved"):
            for change in ((by_key[source], "shrinks"), (by_key[to], "grows")):
                changes[change] = changes.get(change, ()) + moved
        for (pile, change), moved in changes.items():
            if event := self.rules.zone_events.get((pile.zone, change)):
                yield from self.run(event, me if pile.owner is None else pile.owner, [moved])

    def is_dealt_to(self, pile):
        return pile is None or pile.owner is None or self.is_in(pile.owner)

    def who(self, ask, known):
        who = self.value(ask.who, known)
        return list(dict.fromkeys(who)) if ask.at_once else [needed(who)]

    def ask(self, ask, seats, known):
        """Gives a move that answered it, once all have been made; None if there was no legal one."""
        sealed = {}
        while moves := self.open_moves(ask, seats, known, sealed):
            move = yield moves
            if self.is_attempt(move):
                self.asked = None
                yield from self.run(move.offer.action.refusal, move.offer.seat, move.args)
                continue
            clause = self.offering(move.offer, move.args)
            self.asked = None
            if getattr(clause, "takes_turn", False):
                self.forced = move
                raise Ending(self.turn)
            if move.offer.anytime:
                yield from self.run(move.offer.action, move.offer.seat, move.args)
                continue
            sealed[move.offer.seat] = move
            if ask.at_once != "together":
                break
        self.asked = move = None
        for move in filter(None, map(sealed.get, seats)):
            self.begun = True
            yield from self.run(move.offer.action, move.offer.seat, move.args)
        return move

    def open_moves(self, ask, seats, known, sealed):
        """Those of the seats that have yet to choose. A sealed move that is no longer legal is dropped."""
        self.asked = [offer for seat in seats if seat is not None for offer in self.offers_of(ask, seat, known)]
        self.sealed, moves = sealed, []
        for seat in seats:
            self.cards.notice()
            if seat in sealed and not self.is_legal(*sealed[seat]):
                del sealed[seat]
            if needed(seat) not in sealed:
                moves += self.all_legal(offer for offer in self.asked if offer.seat == seat)
        return moves

    def plain(self, value, kind):
        """A value as the Python API gives it."""
        if value is None or kind.item:
            return value if value is None else [self.plain(item, kind.item) for item in value]
        if kind.members:
            return kind.members[value]
        if kind == types.PLACE:
            pile, slot = value
            first = next(p for p in self.cards.piles.values() if p.zone.slots and p.owner == pile.owner)
            return f"{self.names[pile.owner] if pile is first and pile.owner is not None else pile.key}.{slot}"
        if kind == types.RANK and (name := self.deck.rank_name(value)) != str(value):
            return name
        names = {
            types.CARD: self.deck.name,
            types.SUIT: lambda suit: self.deck.suits[suit].name,
            types.PLAYER: self.names.__getitem__,
            types.ZONE: lambda pile: pile.key,
        }
        return names[kind](value) if kind in names else Fraction(value) if kind == types.NUMBER else value


def kept(value, kind):
    """A number that is kept in a var, or given to a step, is held to the limit."""
    return bounded(value) if kind.innermost in (types.NUMBER, types.RANK) else value
