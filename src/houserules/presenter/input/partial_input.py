"""A move that is typed a part at a time: `capture 5 oros`, and then the cards that it takes."""

from contextlib import suppress
from itertools import islice

from houserules.engine import Match, Move
from houserules.model.errors import IllegalMove
from houserules.model.words import fold
from houserules.presenter.input.chooser import Chooser
from houserules.presenter.input.draft import Draft, completed

_MOST_TRIED = 500


def typed_on(match: Match, chooser: Chooser, text: str) -> str | None:
    """The whole move that the viewer means by a text, after their draft; or None, having made a draft of it.

    A move that cannot be made is given all the same, for the engine to say why.
    """
    draft, seat, (word, *rest) = chooser.draft, chooser.viewer, text.split()
    named = [action for action in match.program.actions if fold(action.word) == fold(word)]
    if ready := [move for move in draft.ready if move.action in named and move.seat == seat and not rest]:
        return str(ready[0])
    if named:
        texts = [text]
    elif draft.chosen and draft.pool[0].seat == seat:
        texts = [draft.typed(action, text) for action in draft.next] or [text]
    else:  # with no first word, what can begin a longer move is not yet taken for a shorter one
        longer = [f"{action.word} {text}" for action in chooser.asked.next if len(action.types) > 1]
        return None if any(_begin(match, chooser, each, chooser.asked) for each in longer) else text
    if whole := next((each for each in texts if _resolved(match, seat, each)), None):
        return whole
    start = chooser.asked.only(named[0]) if named else Draft(match, draft.pool)
    return None if any(_begin(match, chooser, each, start) for each in texts) else texts[0]


def _begin(match: Match, chooser: Chooser, text: str, draft: Draft) -> bool:
    """If the text is the start of a move, which the rest of that move would make whole, let it be the draft."""
    tried, word = set(), fold(text.split()[0])
    for move in islice((move for move in draft.pool if fold(move.action.word) == word), _MOST_TRIED):
        for count in range(1, len(move.action.types)):
            if (start := (move.action, move.arguments[:count])) in tried:
                continue
            tried.add(start)
            whole = completed(match, move)
            finished = " ".join([text, *(argument.typed for argument in whole.arguments[count:])])
            if str(_resolved(match, move.seat, finished)) == str(whole):
                chooser.begin(draft)
                for argument in whole.arguments[:count]:
                    chooser.begin(chooser.draft.plus(chooser.locate(argument)))
                return True
    return False


def _resolved(match: Match, seat: int, text: str) -> Move | None:
    with suppress(IllegalMove):
        return match.resolve(seat, text)
    return None
