"""Rules that give a secret away themselves: by the moves that they offer, or by a value that they put on the table."""

from collections.abc import Iterator, Sequence

from houserules.builtins import numbers
from houserules.lang import typed as t
from houserules.lang.names import Unit
from houserules.lang.rules import Rules
from houserules.lang.secrets import secrets_of
from houserules.lang.secrets.facts import KNOWN, SECRET, VIEWER, Origin
from houserules.lang.secrets.formulas import Setting
from houserules.lang.secrets.moves import is_everyone
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message
from houserules.model.source import Span
from houserules.model.types import CARD


def peeking_conditions(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    peeks = _Peeks(rules)
    for clause in (clause for rule in rules.rules if rule.named.unit is unit for clause in rule.clauses):
        if clause.verb in ("forbid", "allow", "offer") and (peek := peeks.in_judging(clause.event, clause.condition)):
            problem = Message(
                'this "{verb}" reads {secret}, which the mover cannot see', verb=clause.verb, secret=_secret(peek)
            )
            hint = Message("the moves on offer would give it away; allow the move, and look at it afterwards")
            yield _warning(clause.span, peek, problem, hint)
    for domain, action in _domains(rules, unit):
        if peek := peeks.in_choices(action, domain):
            problem = Message("these choices read {secret}, which the mover cannot see", secret=_secret(peek))
            yield _warning(
                domain.span, peek, problem, Message("they would give it away; show it first, or offer others")
            )
    for line in _shown_in_play(rules, unit):
        if peek := peeks.in_value(line):
            problem = Message(
                '"{name}" is worked out from {secret}, and is shown to everyone',
                name=line.target.value.name,
                secret=_secret(peek),
            )
            yield _warning(
                line.span, peek, problem, Message('take "shown" off the var; or if it is no secret, "say" it')
            )
    for action in rules.events:
        for _, condition in action.labels:
            if condition.span.source is unit.file.source and (peek := peeks.in_judging(action, condition)):
                problem = Message(
                    "what this move is called reads {secret}, which the mover cannot see", secret=_secret(peek)
                )
                yield _warning(condition.span, peek, problem, None)
    worth = rules.summaries and rules.summaries.worth
    if worth and worth.span.source is unit.file.source and (peek := peeks.in_worth(worth)):
        problem = Message("this reads {secret}, and is shown to everyone", secret=_secret(peek))
        yield _warning(worth.span, peek, problem, None)
    for let in rules.values:
        if isinstance(let, t.Let) and let.label and let.named.unit is unit and (peek := peeks.in_let(let)):
            problem = Message(
                '"{name}" reads {secret}, and is shown to players who cannot see that',
                name=let.name,
                secret=_secret(peek),
            )
            hint = Message('to show it to its owner alone, add "if me == owner"')
            yield _warning(
                let.named.definition.span,
                peek,
                problem,
                hint if let.per_player and not (let.shown_if or let.shown_at) else None,
            )


class _Peeks:
    """Where formulas read what their viewer cannot see. Whatever some step shows, or may be seen, counts as seen."""

    def __init__(self, rules: Rules) -> None:
        self._secrets = secrets_of(rules)
        verbs = (line.verb for event in rules.events for line in event.statements() if isinstance(line, t.Do))
        self._shown = tuple([v.args[0] for v in verbs if v.builtin.name == "show" and not v.args[0].free])
        said = (line for event in rules.events for line in event.statements() if isinstance(line, t.Say))
        whispered = (each for line in said if not is_everyone(line.readers) for each in t.formulas(line))
        self._whispered = {part.value for each in whispered for part in each.walk() if isinstance(part, t.Read)}
        player = rules.core_value("player")
        self._turn_holder = [t.Read(player.named.span, player)] if player else []

    def in_judging(self, action: t.Event, expr: t.Expr) -> Origin | None:
        return self._peek(expr, self._for_mover(action, expr))

    def in_choices(self, action: t.Event, domain: t.Expr) -> Origin | None:
        """Cards that the mover cannot see are never offered: what tells is how they were picked."""
        fact = self._secrets.lenient_reader.fact(domain, self._for_mover(action, domain))
        is_telling = (fact.shape if domain.type.innermost == CARD else fact.value) == SECRET
        return fact.origin if is_telling and self._is_unknown(fact.origin) else None

    def in_value(self, line: t.Assign) -> Origin | None:
        """To put a throw of the dice on the table gives nothing away."""
        if not self._secrets.read_by(line).value:
            return None
        peek = self._origin(line.value, Setting({t.ME: KNOWN}, self._shown))
        return None if peek and peek.is_chance else peek

    def in_worth(self, worth: t.Expr) -> Origin | None:
        return self._peek(worth, Setting({t.ME: KNOWN, t.SORTED_CARD: KNOWN}, self._shown))

    def in_let(self, let: t.Let) -> Origin | None:
        tests = let.shown_if.args if isinstance(let.shown_if, t.And) else filter(None, [let.shown_if])
        is_own = any({getattr(side, "local", None) for side in _sides(test)} == {t.ME, t.OWNER} for test in tests)
        owner = VIEWER if is_own or let.shown_at == "picking" else KNOWN
        given = dict.fromkeys(let.params, KNOWN)
        in_condition = let.shown_if and self._peek(let.shown_if, Setting({t.OWNER: owner}, self._shown))
        peek = self._peek(let.body, Setting({**given, t.ME: owner}, self._shown)) or in_condition
        return peek if peek and not peek.is_chance else None

    def _for_mover(self, action: t.Event, expr: t.Expr) -> Setting:
        """In `me == caller and ...`, the caller's hand is the mover's own. So is that of whoever holds the turn."""
        pairs = (sides for part in expr.walk() if (sides := _sides(part)) and any(map(_is_me, sides)))
        is_in_turn = all(offer.beside for offer in action.having("offer"))
        viewers = [*(side for pair in pairs for side in pair), *(self._turn_holder if is_in_turn else ())]
        return self._secrets.judging(action)._replace(shown=self._shown, viewers=tuple(viewers))

    def _peek(self, expr: t.Expr, setting: Setting) -> Origin | None:
        origin = self._origin(expr, setting)
        return origin if self._is_unknown(origin) else None

    def _origin(self, expr: t.Expr, setting: Setting) -> Origin | None:
        fact = self._secrets.lenient_reader.fact(expr, setting)
        if expr.type.innermost == CARD and not fact.shape:  # Cards are named only to those who know them.
            return None
        return fact.origin

    def _is_unknown(self, origin: Origin | None) -> bool:
        """A role that is drawn by lot, and whispered, is known to whoever it concerns."""
        if origin is None or origin.privacy != SECRET:
            return False
        return not (origin.is_chance and origin.read in self._whispered)


def _sides(test: t.Expr) -> Sequence[t.Expr]:
    return test.args if isinstance(test, t.Apply) and test.builtin is numbers.COMPARISONS["=="] else ()


def _is_me(expr: t.Expr) -> bool:
    return isinstance(expr, t.Use) and expr.local is t.ME


def _domains(rules: Rules, unit: Unit) -> Iterator[tuple[t.Expr, t.Event]]:
    for event in rules.events:
        asks = (line for line in event.statements() if isinstance(line, t.Ask))
        narrowed = [(domain, each.action) for ask in asks for each in ask.choices for domain in each.domains if domain]
        for domain, action in (*((domain, event) for domain in event.domains), *narrowed):
            yield from [(domain, action)] if domain.span.source is unit.file.source else []


def _shown_in_play(rules: Rules, unit: Unit) -> Iterator[t.Assign]:
    """The file's lines that give a `shown` var a value while a round goes on."""
    for event in (event for event in rules.events if event is not rules.core_event("pass_deal")):
        is_last = event in map(rules.core_event, ("round", "game"))
        blocks = [event.body, *(each.body for each in event.clauses if not (is_last and each.verb == "after"))]
        for line in (line for block in blocks for line in _unless_told(block)):
            if isinstance(line, t.Assign) and line.span.source is unit.file.source:
                var = line.target.value
                if isinstance(var, t.Var) and var.sentence and not var.secret_among:
                    yield line


def _unless_told(block: t.Block) -> list[t.Statement]:
    """A block that shows cards or says something is taken to give them away on purpose."""
    lines = list(t.statements(block))
    tells = (isinstance(each, t.Say) or (isinstance(each, t.Do) and each.verb.builtin.name == "show") for each in lines)
    return [] if any(tells) else lines


def _secret(peek: Origin) -> Message:
    value = peek.read
    if value is None:
        return Message("a draw of lots")
    if isinstance(value, t.Zone) and value.sight == "private":
        return Message("a card in another player's {zone}", zone=value.name)
    if isinstance(value, t.Zone):
        return Message('a card in "{zone}"', zone=value.name)
    if isinstance(value, t.Var) and value.secret_among:
        return Message("another player's {var}", var=value.name)
    return Message('the secret in "{var}"', var=value.name)


def _warning(whole: Span, peek: Origin, problem: Message, hint: Message | None) -> Diagnostic:
    span, related = (peek.span, ()) if whole.holds(peek.span) else (whole, ((peek.span, Message("read here")),))
    return Diagnostic(span, "hidden-cards", problem, hint, "warning", related)
