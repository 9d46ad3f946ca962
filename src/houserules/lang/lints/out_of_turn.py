"""Penalties for moving out of turn that are written without `out of turn`."""

import re
from collections.abc import Iterator

from houserules.builtins import numbers
from houserules.lang import typed as t
from houserules.lang.hints.mend import shown, trimmed
from houserules.lang.names import Unit
from houserules.lang.rules import Rules
from houserules.lang.whole_game import reach
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, any_of, lines
from houserules.model.source import Span


def penalties_out_of_turn(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    yield from _hooks_out_of_turn(rules, unit)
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


def _hooks_out_of_turn(rules: Rules, unit: Unit) -> Iterator[Diagnostic]:
    """A `before`, `after` or `instead of` hears only of the moves that are made, and not of those that are refused."""
    written: dict[Span, list[t.Clause]] = {}  # a clause that names several actions is one for each
    for rule in rules.rules if unit.role != "library" else ():  # another game may open a library's action
        for clause in rule.clauses if rule.named.unit is unit else ():
            if clause.verb in ("before", "after", "instead") and _tests_turn(clause, rules):
                written.setdefault(clause.span, []).append(clause)
    for clauses in written.values():
        if all(_is_only_made_in_turn(clause.event, rules) for clause in clauses):
            problem = Message(
                "this can never take effect: a {names} out of turn is refused, so it never happens",
                names=any_of(f'"{clause.event.name}"' for clause in clauses),
            )
            span, fix = trimmed(clauses[0].span), _rewritten(clauses[0], rules)
            hint = lines(Message("for a move out of turn, write:"), shown(span, fix))
            yield Diagnostic(span, "never-fires", problem, hint, "warning", fix=fix)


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


def _is_only_made_in_turn(action: t.Event, rules: Rules) -> bool:
    """Whether `me` is `player` from the start of the action to its end. Where that is not sure, it is not."""
    turn, game = rules.core_event("turn"), rules.core_event("game")
    if not (turn and game and action.kind == "action" and _asks(action, rules)):
        return False
    offers = [offer for event in rules.events for offer in event.having("offer")]

    def asked(ask: t.Ask) -> list[t.Event]:
        actions = [choice.action for choice in ask.choices]
        actions += [offer.event for offer in offers if offer.beside in actions]
        return [*actions, *(refusal for each in actions for refusal in each.refusals)]

    def onward(event: t.Event) -> Iterator[t.Event]:
        for line in event.statements():
            yield from [line.event] if isinstance(line, t.Run) else asked(line) if isinstance(line, t.Ask) else ()

    asks = (line for event in rules.events for line in event.statements() if isinstance(line, t.Ask))
    by_anybody = [each for ask in asks if not _who(ask.who, rules) for each in asked(ask)]
    by_anybody += [offer.event for offer in offers if not offer.beside]
    by_anybody += [*(each for event in rules.events for each in event.refusals), *rules.zone_events.values()]
    between_turns = reach([game], lambda event: (each for each in onward(event) if each is not turn))
    if action in between_turns or action in reach(by_anybody, onward):
        return False
    player = rules.core_value("player")
    in_a_turn = (line for event in reach([turn, *by_anybody], onward) for line in event.statements())
    return not any(isinstance(line, t.Assign) and line.target.value is player for line in in_a_turn)


def _rewritten(clause: t.Clause, rules: Rules) -> str:
    """The clause as an `instead of refusing ... out of turn`, which takes the place of its test of the turn."""
    span, [written] = trimmed(clause.span), clause.condition.args[clause.has_pattern :]
    text = span.source.text
    actions_end = max(
        at.end for at, target in rules.references.items() if span.holds(at) and getattr(target, "kind", "") == "action"
        if at.end <= written.span.start
    )  # fmt: skip
    head = text[actions_end : written.span.start].rstrip(" (").removesuffix("if").removesuffix("unless").rstrip()
    others = " and ".join(_bracketed(each) for each in _conditions(clause) if not _says_out_of_turn(each, rules))
    body = text[text.index(":", written.span.end) : span.end]
    start = text[span.start : actions_end]
    if clause.event.kind == "action":  # its place among the action's clauses means nothing for a refusal
        start = re.sub(r"^(before|after|instead\s+of)\b", "instead of refusing", start, flags=re.IGNORECASE)
        head = re.sub(r"\s+(before|after|despite)\s.*", "", head, flags=re.IGNORECASE | re.DOTALL)
    return f"{start} out of turn{head}{f' if {others}' if others else ''}{body}"


def _bracketed(condition: t.Expr) -> str:
    return f"({condition.span.text})" if isinstance(condition, t.Or | t.Choose) else condition.span.text
