"""Working out what the rules ask a table to draw. To look at the table must never stop the game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from houserules.model.errors import Fault
from houserules.model.limits import STEPS
from houserules.model.text import MoveWord, Text
from houserules.runtime.faults import is_rule_failure
from houserules.runtime.moves import Action, Cards, Code
from houserules.runtime.position import Position
from houserules.runtime.program import CardsLet

_MOST_GROUPS = 200  # that are considered for one hand
_MOST_ARRANGEMENTS = 500


@contextmanager
def left_out_if_it_fails(s: Position) -> Iterator[None]:
    """A formula may mean nothing yet, as the top card of an empty zone does, or may pass a limit."""
    s.fuel = STEPS
    try:
        yield
    except Exception as error:
        if not (is_rule_failure(error) or isinstance(error, Fault)):
            raise


def if_it_works(s: Position, formula: Code | None, *args: object) -> Any:
    """Its value, or None if there is no formula or it fails."""
    with left_out_if_it_fails(s):
        return formula(s, *args)[0] if formula else None
    return None


def word_for(s: Position, action: Action, seat: int) -> MoveWord:
    """What an action is called now."""
    return next((MoveWord(word) for word, holds in action.labels if if_it_works(s, holds, seat)), action.spoken)


def groups_in(
    s: Position, lets: Sequence[CardsLet], owner: int | None, hand: Sequence[int]
) -> list[tuple[Text, Cards]]:
    """Of the groups that the lets give, those that cover the most cards with none in two, and are fewest."""
    face_of = s.layout.deck.face_of
    cards = tuple(sorted(hand, key=face_of.__getitem__, reverse=True))  # as in the deck, not as they came
    offered = [(let.label, group) for let in lets for group in if_it_works(s, let.value, owner, cards) or ()]
    ways: dict[Cards, list[tuple[Text, Cards]]] = {tuple(face_of[card] for card in cards): []}  # by the faces left
    for label, group in [(label, group) for label, group in offered if group and None not in group][:_MOST_GROUPS]:
        needed = Counter(face_of[card] for card in group)
        waiting = [*ways.items()]
        while waiting and len(ways) < _MOST_ARRANGEMENTS:  # With twins, one group can be made twice.
            left, chosen = waiting.pop()
            if needed <= Counter(left):
                rest, more = tuple((Counter(left) - needed).elements()), [*chosen, (label, tuple(group))]
                if rest not in ways or len(more) < len(ways[rest]):
                    ways[rest] = more
                    waiting.append((rest, more))
    return ways[min(ways, key=lambda left: (len(left), len(ways[left])))]
