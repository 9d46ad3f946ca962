"""One moment's choices for the people at a device: what pointing at each thing does, or why it does nothing."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from houserules.engine import Action, Argument, Match, Move
from houserules.engine.scene import Pile
from houserules.model import types
from houserules.model.errors import IllegalMove, PlayError, UnreadableMove
from houserules.model.layout import Zone
from houserules.model.text import Text, briefly
from houserules.presenter.input.calls import Call, calls, is_call
from houserules.presenter.input.draft import Draft, Spot
from houserules.presenter.input.pile_moves import pile_moves

#: To "pick" only chooses. To "tap" also makes a move that can go no further, and to "enter" any whole move.
Gesture = Literal["pick", "tap", "enter"]

MOST_VALUES = 14  # that are laid out at once. More numbers than this go on a dial


class Dial(NamedTuple):
    """Too many numbers to lay out, and the one that has been stepped to."""

    numbers: list[Argument]
    at: int

    @property
    def number(self) -> Argument:
        return self.numbers[self.at]


class Chooser:
    """`viewer` is the one of the device's `seats` whose cards are up, or the bystander."""

    def __init__(self, match: Match, seats: Sequence[int], viewer: int) -> None:
        self._match = match
        self._seats = seats
        self._steps: dict[Action, int] = {}
        self.viewer = viewer
        self.moves = match.moves(viewer) if viewer in seats else []
        self.asked = Draft(match, [move for move in self.moves if not is_call(match, move)])
        self.unasked = Draft(match, [move for move in self.moves if move.anytime])
        self.draft = self.asked

    @property
    def begun(self) -> bool:
        return self.draft is not self.asked

    @cached_property
    def _piles(self) -> list[Pile]:
        piles = self._match.scene(self.viewer).piles
        return sorted(piles, key=lambda pile: (pile.zone.owner != self.viewer, pile.zone.stacked))

    @cached_property
    def calls(self) -> list[Call]:
        return calls(self._match, self._seats, self.viewer)

    @cached_property
    def pile_moves(self) -> dict[Zone, Move]:
        return pile_moves(self._match, self.asked.pool)

    def word_for(self, action: Action) -> Text:
        """What an action is called now."""
        return self._match.word_for(action, self.viewer) if self.viewer in self._seats else action.spoken

    def running_values(self) -> list[Text]:
        """What the rules show of the cards that have been chosen, such as their sum."""
        cards = [spot.word for spot in self.draft.chosen if spot.kind == types.CARD.name]
        shown = self._match.while_picking(self._seat, cards) if cards and self._seat == self.viewer else []
        return [Text("{label}: {value}", label=label, value=briefly(value.text)) for label, value in shown]

    def playable(self) -> set[str]:
        """The names of the cards that can be chosen next: to go on with the draft, or else in turn or out of it."""
        arguments = self.draft.arguments + ([] if self.begun else self.unasked.arguments)
        return {each.typed for each in arguments if each.type == types.CARD}

    def open_spots(self) -> set[Spot]:
        """Where the things lie that can be chosen next. A card that can be played out of turn is one."""
        if self.draft.pool:
            return set(map(self.locate, set(self.draft.arguments)))
        return {self.locate(each) for each in self.unasked.arguments if each.type == types.CARD}

    def locate(self, argument: Argument) -> Spot:
        return Spot(argument.type.name, argument.typed, self._zone_of(argument.type.name, argument.typed))

    def value_spot(self, action: Action, argument: Argument) -> Spot:
        """For a value that is laid out under an action's name. If another action takes it too, this says which."""
        spot = self.draft.unchosen(self.locate(argument))
        shared = any(argument in each for other, each in self.draft.next.items() if other is not action)
        return spot._replace(where=action.usage) if shared and not spot.on_table else spot

    def sources(self, arguments: Sequence[Argument]) -> list[Zone]:
        """Where some cards lie."""
        keys = {self.locate(each).where for each in set(arguments)}
        return [pile.zone for pile in self._piles if pile.zone.key in keys]

    def begin(self, draft: Draft) -> None:
        self.draft, self._steps = draft, {}

    def resume(self, draft: Draft) -> None:
        """Go on with a draft of an earlier moment, if all of it can still be chosen."""
        kinds = {(move.action, move.anytime) for move in draft.pool}
        resumed = Draft(self._match, [move for move in self.moves if (move.action, move.anytime) in kinds])
        for spot in draft.chosen:
            if not resumed.takes(spot):
                return
            resumed = resumed.plus(spot)
        if resumed.pool:
            self.begin(resumed)

    # ---- Pointing

    def instead(self, spot: Spot) -> bool:
        """Start again from a thing that cannot be added to the draft, if a move can begin with it. Says whether."""
        afresh = Draft(self._match, self.draft.pool)
        if may := bool(self.draft.chosen) and afresh.takes(spot) and self._zone_of(spot.kind, spot.word) == spot.where:
            self.begin(afresh.plus(spot))
        return may

    def is_unasked(self, spot: Spot) -> bool:
        """Whether to point at it would begin a move out of turn."""
        return self._draft_for(spot) is self.unasked

    def choose(self, spot: Spot, gesture: Gesture) -> Move | None:
        """`point`, and give the move that is then to be made: never one that another action could be taken for."""
        if gesture == "enter" and spot.on_table and spot in self.draft.chosen:  # which says that this is all
            return self._sure_move()
        if spot.where and not spot.on_table:
            action = next(action for action in self._match.program.actions if action.usage == spot.where)
            self.begin(self.draft.only(action))
            spot = spot._replace(where="")
        before = self._draft_for(spot)
        rivals = [action for action, each in before.next.items() if spot.on_table and self._lie_with(each, spot)]
        self.point(spot)
        if gesture == "pick" or spot not in self.draft.chosen or len(rivals) > 1:
            return None
        return None if gesture == "tap" and self.draft.next else self._sure_move()

    def point(self, spot: Spot) -> None:
        """Add a thing to the draft, or take it out again. Raises `IllegalMove` with the reason if it cannot be."""
        draft = self._draft_for(spot)
        if spot in draft.chosen:
            draft = draft.minus(spot)
            self.begin(draft if draft.chosen or draft.pool[0].anytime else self.asked)
        elif spot.where != self._zone_of(spot.kind, spot.word):
            raise IllegalMove(Text("That cannot be chosen now."))
        elif not draft.takes(spot):
            raise self._refusal(spot)
        else:
            self.begin(draft.plus(spot))

    def _sure_move(self) -> Move | None:
        return self.draft.ready[0] if len(self.draft.ready) == len(self.draft.actions) == 1 else None

    def _draft_for(self, spot: Spot) -> Draft:
        # While the game asks for a place, a slip of the finger must not be taken for a move out of turn.
        asked_for = any(spot.kind in _kinds(move.action) for move in self.draft.pool)
        return self.unasked if not self.begun and not asked_for and self.unasked.takes(spot) else self.draft

    def _lie_with(self, arguments: Sequence[Argument], spot: Spot) -> bool:
        return any((each.kind, each.where) == (spot.kind, spot.where) for each in map(self.locate, set(arguments)))

    # ---- Numbers

    def dial(self, action: Action) -> Dial | None:
        numbers = [each for each in dict.fromkeys(self.draft.next.get(action, ())) if each.type == types.NUMBER]
        return Dial(numbers, self._steps.get(action, 0)) if len(numbers) > MOST_VALUES else None

    def step(self, action: Action, by: int) -> None:
        if dial := self.dial(action):
            self._steps[action] = max(0, min(dial.at + by, len(dial.numbers) - 1))

    def choose_number(self, action: Action) -> Move | None:
        """Add the number on an action's dial, and give the move if that makes it whole."""
        if dial := self.dial(action):
            self.begin(self.draft.only(action).plus(self.locate(dial.number)))
        return self._sure_move() if dial else None

    # ---- Where cards lie, and why not

    def _zone_of(self, kind: str, typed: str) -> str:
        """A move names a card by its face alone. Of twins, the nearest is meant; after the move's own card, another."""
        if kind != types.CARD.name:
            return ""
        left = [spot.where for spot in self.draft.chosen if spot.where][:1]
        if not any(action.several and types.CARD in action.types for action in self.draft.next):
            left = []
        holding = [pile for pile in self._piles if any(face and face.name == typed for face in pile.cards)]
        holding.sort(key=lambda pile: bool(left) and (pile.zone.stacked, [pile.zone.key] == left))
        return holding[0].zone.key if holding else ""

    def barred(self) -> dict[Action, IllegalMove]:
        """The actions that some rule forbids with the cards that have been chosen, but allows with others."""
        draft = self.draft
        lost = dict.fromkeys(move.action for move in draft.pool if move.action not in draft.actions)
        typed = {action: self._typed(action, draft.chosen) for action in lost}
        whole = {action: words for action, words in typed.items() if len(words) - 1 == len(draft.chosen) > 0}
        try:
            found = {action: self._why_not(words) for action, words in whole.items()}
        except PlayError:  # Nobody has tried these moves, so a rule that fails on one must not stop the game.
            return {}
        return {action: refusal for action, refusal in found.items() if refusal and refusal.rule}

    def _refusal(self, spot: Spot) -> IllegalMove:
        """What the engine says to the likeliest move with this in it: a rule's own sentence, if there is one."""
        refusals = filter(None, map(self._why_not, self._moves_with(spot)))
        return min(refusals, key=lambda each: not each.rule, default=IllegalMove(Text("That cannot be chosen now.")))

    def _moves_with(self, spot: Spot) -> Iterator[list[str]]:
        """The words of moves that somebody may mean, the likeliest first."""
        draft = self.draft
        if self._seat not in self._seats:
            return
        fitting = [each for each in self._match.program.actions if spot.kind in _kinds(each)]
        offered = draft.actions if draft.chosen else {move.action for move in draft.pool}
        likely = [action for action in fitting if action in offered] or fitting
        # Once something has been chosen, the move meant may be one that it has ruled out.
        possible = self._match.possible_moves(self._seat) if draft.chosen else []
        asked = {each.action for each in possible if not each.anytime}
        for action in dict.fromkeys([*likely, *(action for action in fitting if action in asked)]):
            yield self._typed(action, (*draft.chosen, spot))
        for action in likely:  # If a move needs more than this, the rest is taken from one that is allowed.
            allowed = next((move for move in draft.pool if move.action is action and move.complete), None)
            words = [each.typed for each in allowed.arguments] if allowed and not draft.chosen else []
            for at in range(len(words) if words[1:] else 0):
                yield [action.word, *words[:at], spot.word, *words[at + 1 :]]

    def _typed(self, action: Action, spots: Sequence[Spot]) -> list[str]:
        return [action.word, *(each.word for kind in _kinds(action) for each in spots if each.kind == kind)]

    def _why_not(self, words: Sequence[str]) -> IllegalMove | None:
        """None if the move is allowed, or cannot even be read."""
        try:
            self._match.resolve(self._seat, " ".join(words), self._seat != self.viewer)
        except IllegalMove as refusal:
            return None if isinstance(refusal, UnreadableMove) else refusal
        return None

    @property
    def _seat(self) -> int:
        return self.draft.pool[0].seat if self.draft.pool else self.viewer


def _kinds(action: Action) -> list[str]:
    """The kinds of spot that an action takes, each once."""
    return list(dict.fromkeys(kind.innermost.name for kind in action.types))
