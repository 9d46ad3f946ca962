"""A room's seats: what each is called, who holds it, and whether a person or a bot plays it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from houserules import bots
from houserules.compile.build import tidy_name
from houserules.model import limits
from houserules.model.errors import RulesError
from houserules.model.source import outside
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.room.devices import Device
from houserules.room.errors import Refusal

PERSON = ""  # in place of a bot's kind


def is_stand_in(name: str) -> bool:
    """Whether it is what a person's seat is called until somebody types a name, so that the seat is still empty."""
    return re.fullmatch(r"P[0-9]+", name) is not None


@dataclass(eq=False)
class Seat:
    name: str = ""  # empty until somebody types one
    kind: str = PERSON
    holder: Device | None = None  # A seat that is lent to a bot stays its holder's.
    agreed_to: str = ""  # a digest of the rules
    was_held: bool = False  # by anybody, in the game under way

    @property
    def is_empty(self) -> bool:
        return self.kind == PERSON and not self.name and self.holder is None

    @property
    def kinds(self) -> dict[str, Text]:
        """Who can be chosen for it: a person, the levels, and any other bot that a table file has put there."""
        levels = Text("easy bot"), Text("normal bot"), Text("hard bot")
        kinds = {PERSON: Text("person"), **dict(zip(bots.LEVELS, levels, strict=True))}
        return kinds if self.kind in kinds else kinds | {self.kind: Text("bot: {kind}", kind=self.kind)}


class Seats(list[Seat]):
    """In the order of play. Their number and order stay as they are while a game is played."""

    @property
    def names(self) -> list[str]:
        """A seat with no name typed is called as on the command line."""
        taken = {seat.name.strip().casefold() for seat in self}

        def free(stem: str) -> Iterator[str]:
            return (name for number in count(1) if (name := f"{stem}{number}").casefold() not in taken)

        for_people, for_bots = free("P"), free("Bot")
        return [seat.name.strip() or next(for_people if seat.kind == PERSON else for_bots) for seat in self]

    @property
    def bots(self) -> dict[int, str]:
        return {number: seat.kind for number, seat in enumerate(self) if seat.kind != PERSON}

    @property
    def empty(self) -> list[Seat]:
        return [seat for seat in self if seat.is_empty]

    def held_by(self, device: Device) -> list[Seat]:
        return [seat for seat in self if seat.holder is device]

    def played_by(self, device: Device) -> tuple[int, ...]:
        """The numbers of the seats that it holds and has not lent to a bot."""
        return tuple(number for number, seat in enumerate(self) if seat.holder is device and seat.kind == PERSON)

    def resize(self, wanted: int, kind: str) -> None:
        """Add seats of a kind, or take some away, as far as that moves nobody who has a name or a device."""
        spare = [seat for seat in self if not (seat.name or seat.holder)]
        while len(self) > wanted and spare:
            self.remove(spare.pop())
        self.extend(Seat(kind=kind) for _ in range(wanted - len(self)))

    def fill_with_bots(self) -> None:
        for seat in self.empty:
            seat.kind = bots.DEFAULT

    def move_up(self, seat: Seat) -> None:
        at = self.index(seat)
        self[at - 1], self[at] = seat, self[at - 1]

    def change_partners(self) -> None:
        """The first seat stays, and the others move round by one. With two pairs, three changes give every pairing."""
        self.append(self.pop(1))

    def sharing_with(self, seat: Seat) -> list[Seat]:
        """The other people's seats that are played on the same device."""
        held = self.held_by(seat.holder) if seat.holder and seat.kind == PERSON else []
        return [other for other in held if other is not seat and other.kind == PERSON]

    def good_name(self, typed: str, but_for: Seat | None = None, taken: Sequence[str] = ()) -> str:
        """The name, tidied. Raises `Refusal` if it is no name, or is `taken` or another seat's."""
        if not typed.strip():
            raise Refusal(Text("Type a name first."))
        try:
            name = tidy_name(typed, outside("name"))
        except RulesError:
            raise Refusal(Text('A name starts with a letter, is short, and has no "," or ":".')) from None
        if fold(name) in map(fold, [*taken, *(seat.name for seat in self if seat is not but_for)]):
            raise Refusal(Text("Somebody here is called {player} already.", player=name))
        return name

    def seat_for(self, name: str, most: int) -> Seat:
        """An empty seat, or a new one, or if the game has its `most` players a bot's. It is given the name."""
        spare = [seat for seat in self if not (seat.name or seat.holder) and len(self) >= most]
        if seat := next(iter(self.empty + spare), None):
            seat.name, seat.kind = name, PERSON
            return seat
        if len(self) >= limits.PLAYERS:
            raise Refusal(Text("Every seat is taken. You can watch."))
        self.append(Seat(name))  # If that is too many for the game, the host must choose another.
        return self[-1]
