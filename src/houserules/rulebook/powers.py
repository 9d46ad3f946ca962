"""Which cards have a value or a power, worked out by putting each card in turn into the rules' formulas."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from houserules.compile.logic import substitute
from houserules.compile.setup import Setup
from houserules.lang import typed as t
from houserules.lang.doubts.code import assigned
from houserules.lang.names import Named
from houserules.lang.whole_game import parts
from houserules.model.text import Text, Title, briefly, sentences
from houserules.model.types import CARD, CARDS, FLAG, NUMBER, RANK, SUIT
from houserules.rulebook.reach import Reach

_ON_CARDS = ("before", "after", "instead", "allow")
_MOST_TRIED = 20_000  # pairs of a formula and a card


class Meaning(NamedTuple):
    """What one card counts, and the definitions whose sentences single it out."""

    values: tuple[Any, ...]
    sources: tuple[Named, ...]


class Powers:
    """A sentence singles out the cards that it treats apart, as long as those are a third of the deck or less."""

    def __init__(self, setup: Setup, reach: Reach) -> None:
        self._setup, self._reach = setup, reach
        deck, rules = setup.deck, setup.rules
        self.faces = list(dict.fromkeys(deck.face_of[: deck.size]))
        self._tries_left = _MOST_TRIED
        lets = [each for each in rules.values if isinstance(each, t.Let) and each.named in reach.named]
        ordering = {part.value for key in rules.sort_keys for part in parts(key) if isinstance(part, t.Read)}
        counted = {let: values for let in lets if let not in ordering and (values := self._values(let))}
        self.headings = [Title(let.name) for let in counted]
        self.sentences: dict[Named, Text] = {}
        singled: dict[Named, set[int]] = {}
        others: list[t.Let | t.Rule] = [*(let for let in lets if let not in counted), *rules.rules]
        for each in others:
            if each.sentence and each.sentence.template and each.named in reach.named:
                faces = self._by_let(each) if isinstance(each, t.Let) else self._by_rule(each)
                singled[each.named], self.sentences[each.named] = faces, setup.text(each.sentence)
        # Where a rule scores a card by itself, the count that it has in the formulas is not what it is worth.
        scored = {face for rule in rules.rules if self._scores(rule) for face in singled.get(rule.named, ())}
        self.of = {
            face: Meaning(
                tuple("" if face in scored else values[face] for values in counted.values()),
                tuple(named for named, faces in singled.items() if face in faces),
            )
            for face in self.faces
        }

    def _scores(self, rule: t.Rule) -> bool:
        rules = self._setup.rules
        closing = (clause.body for clause in rule.clauses if clause.event is rules.core_event("round"))
        return any(rules.core_value("score") in assigned(t.statements(body)) for body in closing)

    def _values(self, let: t.Let) -> dict[int, Any] | None:
        """What each card counts, if this is a public let that gives cards different numbers."""
        if let.named.private or let.type not in (NUMBER, RANK) or [param.type for param in let.params] != [CARD]:
            return None
        found = {face: self._setup.simplify(body) for face, body in self._for_each_card(let.body, let.params)}
        values = {face: each.value for face, each in found.items() if isinstance(each, t.Const)}
        if let.type == RANK and {*values.values()} <= {*self._setup.deck.rank_of}:  # it stands for another rank
            return None
        return values if len(values) == len(self.faces) and len({*values.values()}) > 1 else None

    def _by_rule(self, rule: t.Rule) -> set[int]:
        found: set[int] = set()
        for clause in (clause for clause in rule.clauses if clause.verb in _ON_CARDS):
            tried = self._for_each_card(clause.condition, clause.event.params)
            found |= self._if_few(face for face, condition in tried if self._reach.holds(condition) is not False)
            formulas = [clause.condition, *(each for line in t.statements(clause.body) for each in t.formulas(line))]
            literals = (part for formula in formulas for part in formula.walk() if isinstance(part, t.Const))
            found |= self._if_few(part.value for part in literals if part.type == CARD)
        return found

    def _by_let(self, let: t.Let) -> set[int]:
        """The cards of a list; those for which it always holds; or those whose rank or suit it changes."""
        kinds, deck, span = [param.type for param in let.params], self._setup.deck, let.named.span
        if let.type == CARDS and kinds in ([], [SUIT]):
            suits = [{param: t.Const(SUIT, span, suit) for param in let.params} for suit in range(len(deck.suits))]
            lists = (self._setup.simplify(substitute(let.body, given)) for given in suits)
            return self._if_few(face for each in lists if isinstance(each, t.Const) for face in each.value)
        if kinds not in ([CARD], [CARDS]) or let.type not in (FLAG, RANK, SUIT):
            return set()
        tried = self._for_each_card(let.body, let.params)
        if let.type == FLAG:
            return self._if_few(face for face, body in tried if self._reach.holds(body))
        natural = deck.rank_of if let.type == RANK else deck.suit_of
        results = ((face, self._setup.simplify(body)) for face, body in tried)
        return self._if_few(
            face for face, each in results if not isinstance(each, t.Const) or each.value != natural[face]
        )

    def _for_each_card(self, expr: t.Expr, params: Iterable[t.Local]) -> Iterator[tuple[int, t.Expr]]:
        """The formula with each card for its card, or alone in its list of cards."""
        taking = [param for param in params if param.type in (CARD, CARDS) and param in expr.free]
        self._tries_left -= len(self.faces) * bool(taking)
        for face in self.faces if taking and self._tries_left >= 0 else ():
            given = {each: t.Const(each.type, expr.span, face if each.type == CARD else (face,)) for each in taking}
            yield face, substitute(expr, given)

    def _if_few(self, faces: Iterable[int]) -> set[int]:
        found = {*faces} & {*self.faces}
        return found if 3 * len(found) <= len(self.faces) else set()


def card_notes(setup: Setup) -> dict[str, Text]:
    """By a card's name, what there is to say of it."""
    powers, notes = Powers(setup, Reach(setup)), {}
    for face, (values, sources) in powers.of.items():
        cells = zip(powers.headings, values, strict=True)
        counts = (Text("{label}: {value}.", label=heading, value=value) for heading, value in cells if value != "")
        if said := [*counts, *(powers.sentences[named] for named in sources)]:
            card = briefly(setup.layout.spoken(face, CARD))
            notes[setup.deck.name(face)] = Text("{card} · {note}", card=card, note=sentences(said))
    return notes
