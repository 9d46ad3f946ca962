"""A move being put together by pointing at cards, places, players and values.

Things of different kinds can be chosen in any order, and so can places. Others of one kind go one after the other.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from houserules.engine import Action, Argument, Match, Move
from houserules.model import types
from houserules.model.text import briefly


class Spot(NamedTuple):
    """Something that a person can point at."""

    kind: str  # the name of an argument's type, such as "Card"; or of a control, which no type can share: "<move>"
    word: str = ""  # as it is typed
    where: str = ""  # a card's zone; the action that a value is for; or who would make a move out of turn
    twin: int = 0  # tells identical cards apart

    @property
    def any_twin(self) -> "Spot":
        return self._replace(twin=0) if self.twin else self

    @property
    def on_table(self) -> bool:
        return self.kind in (types.CARD.name, types.PLACE.name)


class Draft:
    """`ready` holds the whole moves that the chosen spots make, and `next` all that can be added, for each action."""

    def __init__(self, match: Match, pool: Sequence[Move], chosen: Sequence[Spot] = ()) -> None:
        self.pool = pool
        self.chosen = tuple(chosen)
        self.ready: list[Move] = []
        self.next: dict[Action, list[Argument]] = {}
        self._match = match
        self._words = [(spot.kind, spot.word) for spot in chosen]
        bare_picks: dict[Action, list[Move]] = {}
        for move in pool:
            if not move.action.several:
                self._try_whole(move)
            elif move.action.single:
                self._try_opening(move)
            else:
                bare_picks.setdefault(move.action, []).append(move)
        for action, picks in bare_picks.items():
            self._add(action, *self._follow((), picks, self._words))
        # `swap 1 2` and `swap 2 1` are both matched by the same two places: the order of pointing decides.
        exact = {move.action: move for move in self.ready if _words(move.arguments) == self._words}
        self.ready = [move for move in self.ready if exact.get(move.action, move) is move]

    @property
    def arguments(self) -> list[Argument]:
        """All that can be added, for any action."""
        return [argument for arguments in self.next.values() for argument in arguments]

    @property
    def actions(self) -> list[Action]:
        """Those that the chosen spots can still lead to."""
        return list(dict.fromkeys([*(move.action for move in self.ready), *self.next]))

    def is_picking(self, action: Action) -> bool:
        """Whether the cards that an action takes next are a list of them."""
        chosen = sum(spot.kind == types.CARD.name for spot in self.chosen)
        return bool(action.several) and chosen >= action.types.count(types.CARD)

    def takes(self, spot: Spot) -> bool:
        return (spot.kind, spot.word) in _words(self.arguments)

    def unchosen(self, spot: Spot) -> Spot:
        """The spot, or a twin of it if it has been chosen already, as the first number of `bid 3 3` has."""
        return self.unchosen(spot._replace(twin=spot.twin + 1)) if spot in self.chosen else spot

    def spoken(self, spot: Spot) -> object:
        """A chosen spot, for a blank in a `Text`."""
        named = (each for move in self.pool for each in move.arguments)
        return next((briefly(each.spoken) for each in named if (each.type.name, each.typed) == spot[:2]), spot.word)

    def plus(self, spot: Spot) -> "Draft":
        return Draft(self._match, self.pool, (*self.chosen, self.unchosen(spot)))

    def only(self, action: Action) -> "Draft":
        return Draft(self._match, [move for move in self.pool if move.action is action], self.chosen)

    def typed(self, action: Action, more: str = "") -> str:
        """The chosen spots as a typed move, with `more` where the first thing is lacking, or else at its end."""
        words, left = [action.word], list(self.chosen)
        for kind in action.types:
            spots = [spot for spot in left if spot.kind == kind.innermost.name][: None if kind.item else 1]
            left = [spot for spot in left if spot not in spots]
            words += [spot.word for spot in spots] or [more]
            more = more if spots else ""
        return " ".join(filter(None, [*words, more]))

    def minus(self, spot: Spot) -> "Draft":
        """Without one spot, and without any later ones that depended on it."""
        draft = Draft(self._match, self.pool)
        for other in self.chosen:
            if other != spot and draft.takes(other):
                draft = draft.plus(other)
        return draft

    def _add(self, action: Action, arguments: Sequence[Argument], whole: Move | None) -> None:
        if arguments:
            self.next.setdefault(action, []).extend(arguments)
        self.ready += filter(None, [whole])

    def _split(self, move: Move) -> tuple[list[Argument], list[tuple[str, str]]] | None:
        """A move's arguments that can be chosen next, and what has been chosen beyond them. None if it differs."""
        missing, extra = list[Argument](), list(self._words)
        for argument in move.arguments:
            kind, in_order = argument.type.name, argument.type != types.PLACE
            first = next((word for word in extra if word[0] == kind), None)
            if in_order and first and first[1] != argument.typed:
                return None
            if (kind, argument.typed) in extra:
                extra.remove((kind, argument.typed))
            elif not in_order or all(each.type != argument.type for each in missing):
                missing.append(argument)
        return missing, extra

    def _try_whole(self, move: Move) -> None:
        if (parts := self._split(move)) and not parts[1]:
            self._add(move.action, parts[0], None if parts[0] else move)

    def _try_opening(self, move: Move) -> None:
        """A move such as `claim RANK CARD...`, whose cards may come before the rest, unless that has a card too."""
        if not (parts := self._split(move)):
            return
        missing, cards = parts
        if any(each.type == types.CARD for each in missing):
            self._add(move.action, () if cards else missing, None)
            return
        more, whole = self._follow((move,), _onward(self._match, (move,)), cards)
        if more or whole:
            self._add(move.action, [*missing, *more], None if missing else whole)

    def _follow(
        self, picked: tuple[Move, ...], options: Sequence[Move], cards: Sequence[tuple[str, str]]
    ) -> tuple[list[Argument], Move | None]:
        """The cards that can come after these, and the move that these make alone."""
        for count, card in enumerate(cards, 1):
            adding = (each for each in options if not each.complete or len(each.cards_after()) == count)
            pick = next((each for each in adding if _words(each.arguments[-1:]) == [card]), None)
            if pick is None or pick.complete:
                return [], pick if count == len(cards) else None
            picked = (*picked, pick)
            options = _onward(self._match, picked)
        whole = next((each for each in options if each.complete and len(each.cards_after()) == len(cards)), None)
        return [each.arguments[-1] for each in options if each is not whole], whole


def completed(match: Match, move: Move) -> Move:
    """Some whole move that a move or a pick leads to."""
    picked: tuple[Move, ...] = ()
    while not move.complete:
        picked += (move,)
        move = _onward(match, picked)[0]
    return move


@lru_cache(maxsize=128)
def _onward(match: Match, picked: tuple[Move, ...]) -> list[Move]:
    """What can follow some picks of a move of several cards. Every draft of a moment asks again."""
    match = match.copy()
    for pick in picked:
        match.apply(pick)
    return match.moves(picked[0].seat)


def _words(arguments: Sequence[Argument]) -> list[tuple[str, str]]:
    return [(argument.type.name, argument.typed) for argument in arguments]
