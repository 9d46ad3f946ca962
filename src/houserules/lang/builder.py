"""Lark's parse tree to ours. Each method of `_Builder` is named after a rule or an alias in the grammar."""

import re
from fractions import Fraction
from typing import Any

from lark import Token, Tree

from houserules.lang import tree as t
from houserules.lang.indentation import BadLayout
from houserules.model import limits
from houserules.model.message import Message
from houserules.model.source import Source, Span
from houserules.model.words import printable

# The tokens that say something. The rest only give their node its extent.
_MEANINGFUL = frozenset(
    "NAME SLUG NUMBER CARD STRING LOWEST HIGHEST OPEN PRIVATE HIDDEN SLOTS STACKED HELD SOME BEFORE AFTER GROWS "  # noqa: SIM905
    "SHRINKS NEXT TOGETHER FIRST SELDOM CUSTOM OUT_OF_TURN ONE_OF ADJUST COMPARE PLUS MINUS TIMES OVER "
    "MOMENT MOVE EARLIER EFFECT SETTING RULE".split()
)
_LAYOUT = ("_NL", "_INDENT", "_DEDENT")


def build(parsed: Tree[Token], source: Source, shift: int) -> t.Declaration:
    """`shift` is added to the tokens' offsets to give their place in the source."""
    builder = _Builder(source, shift)
    done: dict[int, tuple[Any, int, int]] = {}  # by node: its value, start and end
    # Children come before their parents, with no recursion, however deep the tree.
    for node in parsed.iter_subtrees():
        parts: list[Any] = []
        start, end = -1, 0
        for child in node.children:
            if child is None:
                parts.append(None)
                continue
            if isinstance(child, Token):
                if child.type in _LAYOUT:
                    continue
                low = shift + (child.start_pos or 0)
                high = low + len(child)
                if child.type in _MEANINGFUL:
                    parts.append(builder.token(child, Span(source, low, high)))
            else:
                value, low, high = done[id(child)]
                parts.append(value)
            if low >= 0:
                start, end = (low if start < 0 else start), high
        done[id(node)] = getattr(builder, node.data)(Span(source, start, end), *parts), start, end
    declaration: t.Declaration = done[id(parsed)][0]
    return declaration


class _Builder:
    def __init__(self, source: Source, shift: int) -> None:
        self.shift = shift

    def token(self, token: Token, span: Span) -> t.Name | t.Number | t.String | t.Card:
        match token.type:
            case "STRING":
                text = re.sub(r'\\(["\\])', r"\1", span.text[1:-1])
                return t.String(span, printable(text.replace("\t", " ").replace("\u00a0", " ")))
            case "NUMBER":
                value = Fraction(token) if len(token) < 60 else None
                if value is None or max(value.numerator, value.denominator) > limits.NUMBER:
                    raise BadLayout(
                        span.start - self.shift, "limit", Message("this number is past the limit of 64 bits")
                    )
                return t.Number(span, value.numerator if value.denominator == 1 else value)
            case "CARD":
                return t.Card(span, str(token))
        return t.Name(span, str(token))

    def _same(self, span: Span, part: Any) -> Any:
        return part

    def _tuple(self, span: Span, *parts: Any) -> tuple[Any, ...]:
        return parts

    start = name = slug = number = text = card = cards = despite = when = group = _same
    names = slugs = params = arguments = clauses = block = row = values = _tuple

    def sentence(self, span: Span, *parts: t.String) -> t.String:
        return t.String(span, " ".join(part.text.strip() for part in parts))

    # ---- Settings

    def game(self, span: Span, name: t.Name, called: t.String | None) -> t.Header:
        return t.Header(span, "game", name, called=called)

    def library(self, span: Span, name: t.Name) -> t.Header:
        return t.Header(span, "library", name)

    def house(self, span: Span, name: t.Name, targets: tuple[t.Name, ...], called: t.String | None) -> t.Header:
        return t.Header(span, "house", name, targets, called)

    about = title = worth = _same
    use, needs, teams, require, arrow = t.Use, t.Needs, t.Teams, t.Require, t.Arrow

    summaries = t.Summaries

    def sorting(self, span: Span, *keys: t.Formula) -> t.Sorting:
        return t.Sorting(span, keys)

    def players(self, span: Span, *parts: Any) -> t.Players:
        runs = tuple((part[0], part[-1]) for part in parts if not isinstance(part, t.Number))
        return t.Players(span, runs, tuple(part for part in parts if isinstance(part, t.Number)))

    numbers = _tuple

    def goal(self, span: Span, which: t.Name) -> t.Goal:
        return t.Goal(span, which.word == "lowest")

    def suits(self, span: Span, *suits: tuple[t.Name, t.Name | None]) -> t.Suits:
        return t.Suits(span, suits)

    def suit(self, span: Span, name: t.Name, colour: t.Name | None = None) -> tuple[t.Name, t.Name | None]:
        return name, colour

    def ranks(self, span: Span, *ranks: t.Rank) -> t.Ranks:
        return t.Ranks(span, ranks)

    def numbered_ranks(self, span: Span, numbers: tuple[t.Number, ...]) -> t.Rank:
        return t.Rank(numbers[0], numbers[-1])

    def nicknamed_rank(self, span: Span, number: t.Number, name: t.Name) -> t.Rank:
        return t.Rank(number, number, name)

    def named_rank(self, span: Span, name: t.Name, number: t.Number) -> t.Rank:
        return t.Rank(number, number, name, printed=True)

    def lone_card(self, span: Span, name: t.Name, number: t.Number) -> t.Rank:
        return t.Rank(number, number, name, printed=True, suitless=True)

    def deck(self, span: Span, sign: t.Name | None, cards: t.Formula) -> t.Deck:
        return t.Deck(span, sign.word if sign else None, cards)

    # ---- Definitions

    enum, option, label = t.Enum, t.Option, t.Label

    def display(self, span: Span, label: t.String, when: t.Formula | str | None) -> t.Display:
        return t.Display(span, label, None, when) if isinstance(when, str) else t.Display(span, label, when)

    def while_picking(self, span: Span) -> str:
        return "picking"

    def in_hands(self, span: Span) -> str:
        return "hands"

    def let(self, span: Span, name: t.Name, params: Any, *parts: Any) -> t.Let:
        value, sentence, owned, display = parts
        return t.Let(span, name, params or (), value, sentence, display, bool(owned))

    def owned(self, span: Span) -> bool:
        return True

    manner = _tuple

    def param(self, span: Span, name: t.Name, kind: t.TypeName | None = None) -> t.Param:
        return t.Param(name, kind)

    def type(self, span: Span, name: t.Name, item: t.TypeName | None = None) -> t.TypeName:
        return t.TypeName(name, item)

    def table(self, span: Span, *rows: tuple[t.Formula, ...]) -> t.Lookup:
        return t.Lookup(span, tuple((row[0] if len(row) == 2 else None, row[-1]) for row in rows))

    def var(self, span: Span, name: t.Name, kind: Any, start: Any, *traits: tuple[t.Name, Any]) -> t.Var:
        given = {trait.word: value for trait, value in traits}
        owned, secret = "per player" in given or "per team" in given, ("private" in given, given.get("private"))
        return t.Var(
            span, name, kind, start, owned, given.get("resets"), given.get("shown"), "per team" in given, *secret
        )

    def zone(self, span: Span, name: t.Name, *parts: Any) -> t.Zone:
        *traits, sentence, told = parts
        given = {trait.word: value for trait, value in traits}
        values = given.get("seen if"), given.get("per"), given.get("sorted by")
        return t.Zone(span, name, tuple(trait for trait, _ in traits), *values, sentence, told)

    def per_player(self, span: Span) -> tuple[t.Name, None]:
        return t.Name(span, "per player"), None

    def per_team(self, span: Span) -> tuple[t.Name, None]:
        return t.Name(span, "per team"), None

    def per_key(self, span: Span, keys: object) -> tuple[t.Name, object]:
        return t.Name(span, "per"), keys

    def private(self, span: Span, word: t.Name, choices: t.Formula | None) -> tuple[t.Name, t.Formula | None]:
        return word, choices

    def sorted_by(self, span: Span, key: t.Formula) -> tuple[t.Name, t.Formula]:
        return t.Name(span, "sorted by"), key

    def resets(self, span: Span, each: t.Name | None = None) -> tuple[t.Name, t.Name]:
        return t.Name(span, "resets"), each or t.Name(span, "never")

    def shown(self, span: Span, label: t.String) -> tuple[t.Name, t.String]:
        return t.Name(span, "shown"), label

    def seen_if(self, span: Span, condition: t.Formula) -> tuple[t.Name, t.Formula]:
        return t.Name(span, "seen if"), condition

    def comes_and_goes(self, span: Span) -> tuple[t.Name, None]:
        return t.Name(span, "comes and goes"), None

    def zone_trait(self, span: Span, word: t.Name) -> tuple[t.Name, None]:
        return word, None

    def step(self, span: Span, name: t.Name, params: Any, sentence: t.String | None, body: t.Block) -> t.Step:
        return t.Step(span, name, params or (), sentence, body)

    def action(self, span: Span, name: t.Name, params: Any, sentence: t.String | None, *parts: Any) -> t.Action:
        *traits, body = parts
        told = next((trait for trait in traits if isinstance(trait, t.String)), None)
        labels = tuple(trait for trait in traits if isinstance(trait, t.Label))
        return t.Action(span, name, params or (), sentence, None in traits, told, body, "grave" in traits, labels)

    def grave(self, span: Span) -> str:
        return "grave"

    def anytime(self, span: Span) -> None:
        return None

    told = _same

    def argument(self, span: Span, name: t.Name, *domain: Any) -> t.Argument:
        return t.Argument(name, domain[0].word.split()[0] if len(domain) == 2 else "", domain[-1] if domain else None)

    def rule(self, span: Span, _keyword: t.Name, name: t.Name, sentence: Any, manner: Any, clauses: Any = ()) -> t.Rule:
        words = [each.word for each in manner or ()]
        return t.Rule(span, name, sentence, clauses, "seldom" in words, "custom" in words)

    def advice(self, span: Span, name: t.Name, lines: tuple[t.Let | t.Tip, ...]) -> t.Advice:
        lets = tuple(line for line in lines if isinstance(line, t.Let))
        return t.Advice(span, name, lets, tuple(line for line in lines if isinstance(line, t.Tip)))

    def own_let(self, span: Span, name: t.Name, params: Any, value: t.Formula) -> t.Let:
        return self.let(span, name, params, value, None, None, None)

    def tip_against(self, span: Span, *parts: Any) -> t.Tip:
        return t.Tip(span, *parts)._replace(against=True)

    tip_for, tips, weight = t.Tip, _tuple, _same

    # ---- Changes

    def reword(self, span: Span, *parts: Any) -> t.Reword:
        return t.Reword(span, parts[-1], *parts[:-1])

    reword_line = t.RewordLine
    replace, remove, rename, set, conflicts = t.Replace, t.Remove, t.Rename, t.Set, t.Conflicts

    def kind(self, span: Span, *_keyword: t.Name) -> str:
        return span.text.lower()

    # ---- Words

    def words(self, span: Span, kind: t.Name, sentence: t.String, traits: Any, code: Any) -> t.Words:
        marks = tuple(trait for trait in traits if isinstance(trait, t.Name))
        others = dict(trait for trait in traits if not isinstance(trait, t.Name))
        return t.Words(span, kind, sentence, code, marks, **others)

    def occasion(self, span: Span, events: Any, change: Any, cards: Any, place: Any, when: Any) -> t.Clause:
        return t.Clause(span, "after", events, cards, when, change=change and change.word, place=place)

    word_traits = _tuple

    def mark(self, span: Span, *names: t.Name) -> t.Name:
        return t.Name(span, " ".join(name.word for name in names))

    def you_are(self, span: Span, who: t.Formula) -> tuple[str, object]:
        return "you", who

    def given(self, span: Span, condition: t.Formula) -> tuple[str, object]:
        return "given", condition

    def replaced_step(self, span: Span, step: t.Name) -> tuple[str, object]:
        return "instead_of", step

    def until(self, span: Span, event: t.Name) -> tuple[str, object]:
        return "until", event

    def asked_of(self, span: Span, event: t.Name, remark: t.String) -> tuple[str, object]:
        return "asked_of", (event, remark)

    # ---- Clauses

    def hook(self, span: Span, verb: t.Name, events: Any, change: Any, *parts: Any) -> t.Clause:
        cards, place, when, body = parts
        return t.Clause(span, verb.word, events, cards, when, body=body, change=change and change.word, place=place)

    def instead_of_refusing(self, span: Span, refusing: Any, *parts: Any) -> t.Clause:
        actions, out_of_turn = refusing
        return self.instead(span, actions, *parts)._replace(refusing=True, out_of_turn=out_of_turn is not None)

    def reveal(self, span: Span, zones: tuple[t.Name, ...], when: Any) -> t.Clause:
        return t.Clause(span, "reveal", zones, None, when)

    def instead(self, span: Span, events: Any, cards: Any, despite: Any, when: Any, body: t.Block) -> t.Clause:
        return t.Clause(span, "instead", events, cards, when, despite or (), body)

    def forbid(self, span: Span, actions: tuple[t.Name, ...], cards: Any, when: Any) -> t.Clause:
        return t.Clause(span, "forbid", actions, cards, when)

    def allow(self, span: Span, actions: tuple[t.Name, ...], cards: Any, despite: Any, when: Any) -> t.Clause:
        return t.Clause(span, "allow", actions, cards, when, despite)

    def offer(self, span: Span, action: t.Name, beside: t.Name | None, when: Any, taking: Any) -> t.Clause:
        return t.Clause(span, "offer", (action,), None, when, beside=beside, takes_turn=taking is not None)

    def prefer(self, span: Span, actions: tuple[t.Name, ...], cards: Any, when: Any) -> t.Clause:
        return t.Clause(span, "prefer", actions, cards, when)

    taking = place = refusing = _tuple
    beside = arrival = reason = _same

    def unless(self, span: Span, condition: t.Formula) -> t.Operation:
        return t.Operation(condition.span, "not", (condition,))

    # ---- Statements

    do, bind, end, for_, while_ = t.Do, t.Bind, t.End, t.For, t.While

    def assign(self, span: Span, target: t.Formula, *parts: Any) -> t.Assign:
        return t.Assign(span, target, parts[0].word if len(parts) == 2 else "=", parts[-1])

    def reasoned(self, span: Span, line: t.Assign | t.Do, reason: t.String | None) -> t.Assign | t.Do:
        return line._replace(reason=reason)

    def if_(self, span: Span, *parts: Any) -> t.If:
        return t.If(span, tuple(zip(parts[0::2], parts[1::2], strict=False)), parts[-1] if len(parts) % 2 else ())

    def ask(self, span: Span, who: t.Formula, *parts: Any) -> t.Ask:
        *choices, tail, at_once = parts
        return t.Ask(span, who, tuple(choices), tail is not None, at_once.word if at_once else "")

    at_once = _same

    def ask_else(self, span: Span, ask: t.Ask, otherwise: t.Block) -> t.Ask:
        return ask._replace(otherwise=otherwise)

    def choice(self, span: Span, action: t.Name, arguments: tuple[t.Argument, ...] | None) -> t.Asked:
        return t.Asked(action, arguments)

    # ---- Formulas

    can, field, source = t.Can, t.Field, t.Loop
    only = order = bounds = start_value = var_type = usually = _same

    def each(self, span: Span, body: t.Formula, *parts: Any) -> t.Each:
        return t.Each(span, body, parts[:-1], parts[-1])

    def conditional(self, span: Span, then: t.Formula, condition: t.Formula, otherwise: t.Formula) -> t.Operation:
        return t.Operation(span, "if", (condition, then, otherwise))

    def either(self, span: Span, *parts: t.Formula) -> t.Operation:
        return t.Operation(span, "or", parts)

    def both(self, span: Span, *parts: t.Formula) -> t.Operation:
        return t.Operation(span, "and", parts)

    def not_(self, span: Span, part: t.Formula) -> t.Operation:
        return t.Operation(span, "not", (part,))

    def in_(self, span: Span, *parts: t.Formula) -> t.Operation:
        return t.Operation(span, "in", parts)

    def not_in(self, span: Span, *parts: t.Formula) -> t.Operation:
        return self.not_(span, self.in_(span, *parts))

    def between(self, span: Span, *parts: t.Formula) -> t.Operation:
        return t.Operation(span, "..", parts)

    def operation(self, span: Span, left: t.Formula, sign: t.Name, right: t.Formula) -> t.Operation:
        return t.Operation(span, sign.word, (left, right))

    def negative(self, span: Span, sign: t.Name, part: t.Formula) -> t.Operation:
        return t.Operation(span, "-", (part,))

    def index(self, span: Span, *parts: t.Formula) -> t.Operation:
        return t.Operation(span, "[]", parts)

    def call(self, span: Span, name: t.Name, *args: t.Formula) -> t.Call:
        return t.Call(span, name, args)

    def items(self, span: Span, *items: t.Formula) -> t.Items:
        return t.Items(span, items)
