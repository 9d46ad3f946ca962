"""Penalties for moving out of turn that are written without `out of turn`."""

from collections.abc import Iterator

from houserules.builtins import numbers
from houserules.lang import typed as t
from houserules.lang.hints.mend import shown, trimmed
from houserules.lang.names import Unit
from houserules.lang.rules import Rules
from houserules.lang.whole_game import reach
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, lines
from houserules.model.source import Span


def penalties_out_of_turn(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    for action in (event for event in rules.events if event.refusal):
        assert action.refusal
        own = (each for each in action.refusal.clauses if each.span.source is unit.file.source)
        for clause in (each for each in own if _tests_turn(each, rules) and _asks(action, rules)):
            opened = [offer for offer in action.having("offer") if not offer.beside]
            if not opened and _is_only_asked_in_turn(action, rules):
                yield _never_heard(clause, action, rules)
            for offer in (each for each in opened if each.span.source is unit.file.source):
                if not (offer.takes_turn or offer.condition.args):
                    yield _opens_too_much(offer, clause, action, rules)


def _never_heard(clause: t.Clause, action: t.Event, rules: Rules) -> Diagnostic:
    problem = Message(
        'this can never take effect: it hears only of a "{name}" that is forbidden in a player\'s own turn',
        name=action.name,
    )
    span, fix = trimmed(clause.span), _rewritten(clause, rules)
    hint = lines(Message("for a move out of turn, write:"), shown(span, fix))
    return Diagnostic(span, "never-fires", problem, hint, "warning", fix=fix)


def _opens_too_much(offer: t.Clause, penalty: t.Clause, action: t.Event, rules: Rules) -> Diagnostic:
    problem = Message(
        'this also lets the player whose turn it is "{name}" at any moment, even when asked for something else',
        name=action.name,
    )
    bans = [ban for ban in action.having("forbid") if ban.rule is penalty.rule and _tests_turn(ban, rules)]
    span, fix = trimmed(penalty.span), _rewritten(penalty, rules)
    hint = lines(
        Message('a penalty for a move out of turn needs no "offer" and no "forbid", only this:'), shown(span, fix)
    )
    if not (penalty.rule and {*penalty.rule.clauses} == {offer, penalty, *bans}):
        return Diagnostic(trimmed(offer.span), "out-of-turn", problem, hint, "warning")
    spans = [trimmed(each.span) for each in penalty.rule.clauses]
    whole = Span(span.source, min(each.start for each in spans), max(each.end for each in spans))
    return Diagnostic(whole, "out-of-turn", problem, hint, "warning", fix=fix)


def _conditions(clause: t.Clause) -> list[t.Expr]:
    """All that must hold, but for its `of`."""
    written = clause.condition.args[clause.has_pattern :]
    return [part for each in written for part in (each.args if isinstance(each, t.And) else [each])]


def _tests_turn(clause: t.Clause, rules: Rules) -> bool:
    return any(_says_out_of_turn(each, rules) for each in _conditions(clause))


def _says_out_of_turn(condition: t.Expr, rules: Rules) -> bool:
    """`me != player`, either way round, or the opposite of `me == player`."""
    test, sign = (condition.args[0], "==") if isinstance(condition, t.Not) else (condition, "!=")
    if not (isinstance(test, t.Apply) and test.builtin is numbers.COMPARISONS[sign]):
        return False
    return {_who(side, rules) for side in test.args} == {"me", "player"}


def _who(expr: t.Expr, rules: Rules) -> str | None:
    if isinstance(expr, t.Use) and expr.local is t.ME:
        return "me"
    return "player" if isinstance(expr, t.Read) and expr.value is rules.core_value("player") else None


def _asks(action: t.Event, rules: Rules) -> list[tuple[t.Event, t.Ask]]:
    """Those that offer an action, each with the event that it is in."""
    names = {action, *(offer.beside for offer in action.having("offer"))}
    asks = ((event, line) for event in rules.events for line in event.statements() if isinstance(line, t.Ask))
    return [(event, ask) for event, ask in asks if any(choice.action in names for choice in ask.choices)]


def _is_only_asked_in_turn(action: t.Event, rules: Rules) -> bool:
    """Whether nobody is ever asked for it but the player who holds the turn."""
    asks = (line for event in rules.events for line in event.statements() if isinstance(line, t.Ask))
    by_others = [choice.action for ask in asks if not _who(ask.who, rules) for choice in ask.choices]
    by_others += [
        each.event for event in rules.events for each in event.having("offer") if not (each.beside or each.takes_turn)
    ]

    def onward(event: t.Event) -> Iterator[t.Event]:
        yield from (line.event for line in event.statements() if isinstance(line, t.Run))

    as_another = reach([*by_others, *rules.zone_events.values()], onward)
    return all(
        (who := _who(ask.who, rules)) == "player" or (who == "me" and event not in as_another)
        for event, ask in _asks(action, rules)
    )


def _rewritten(clause: t.Clause, rules: Rules) -> str:
    """The clause with `out of turn` after its actions, in place of its test of the turn."""
    span, [written] = trimmed(clause.span), clause.condition.args[clause.has_pattern :]
    text = span.source.text
    actions_end = max(
        at.end for at, target in rules.references.items() if span.holds(at) and getattr(target, "kind", "") == "action"
        if at.end <= written.span.start
    )  # fmt: skip
    head = text[actions_end : written.span.start].rstrip(" (").removesuffix("if").removesuffix("unless").rstrip()
    others = " and ".join(_bracketed(each) for each in _conditions(clause) if not _says_out_of_turn(each, rules))
    body = text[text.index(":", written.span.end) : span.end]
    return f"{text[span.start : actions_end]} out of turn{head}{f' if {others}' if others else ''}{body}"


def _bracketed(condition: t.Expr) -> str:
    return f"({condition.span.text})" if isinstance(condition, t.Or | t.Choose) else condition.span.text
