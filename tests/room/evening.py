"""A room with no thread or socket, phones that tap its pages, and a host who can restart it."""

from itertools import count
from pathlib import Path

from page_reader import PageReader

from houserules.files.memory import MemoryStore
from houserules.model.text import spell
from houserules.room import games
from houserules.room.digests import digest_of
from houserules.room.restart import Command, open_room
from houserules.room.room import Room, Settings
from houserules.room.room_store import RoomKeeper, read_state, state_path
from houserules.room.runner import StepRunner
from houserules.room.seats import PERSON, Seat
from houserules.sitting.loading import sit_down
from houserules.tablefile.read import read_table
from houserules.ui.page.pages import Pages
from houserules.ui.page.shared_parts import SharedParts

TABLE = Path("ours.yaml")
_LOADS = count()

#: Each move but `knock` shows a card to somebody.
TINY = """\
game tiny
  players 2..4, usually 3
  use spanish, turns
  deck [c for c in spanish40 if c.suit in [oros, copas]]

replace option rounds = 3 in 1..9 "Rounds in a match."
zone hand: private, per player
zone pile: open, stacked
var knocked = no, resets each turn

to deal: deal_out(from_leader.hand, 2)
to turn: ask me to play or knock or peek

action play(card: hand) "Put a card on the pile.", told "{me} plays {card}.":
  move(card, pile)
  score += card.rank
action knock "Knock.":
  knocked = yes
  ask me to play or peek next
action peek "Look at the top of the stock.":
  show(top(stock), me)
  ask me to play next

rule going_out "The round ends when a hand is empty.":
  after turn if count(hand) == 0: end round
"""


class WithARoom:
    """A subclass has a `room`."""

    @property
    def sitting(self):
        return self.room.game.sitting

    @property
    def moves(self):
        return [f"{self.sitting.names[each.seat]}: {each.move}" for each in self.sitting.history if each.move]


class Evening(WithARoom):
    """It opens as `host ours.yaml` would. `table` is that file's text, and `files` are others beside it."""

    def __init__(self, table, files=None, store=None, **settings):
        self.store, self.reports, self._settings = store or MemoryStore(), [], {"pace": 0, **settings}
        for name, text in {"tiny.rules": TINY, **(files or {}), TABLE: table}.items():
            self.write(name, text)
        self.phones = []
        self.restart()

    def write(self, name, text):
        self.store.write(Path(name), text.encode())

    def read(self, name):
        return self.store.read(Path(name), 10**8).decode()

    def restart(self):
        """With no warning, as after a kill. Says whether the room came back as it was left."""
        report = lambda news: self.reports.append(spell(news))  # noqa: E731
        self.runner = StepRunner()
        self.room = Room(self.store, self.runner, Settings(saves_always=True, report=report, **self._settings))
        path = state_path(self.store, "host ours.yaml")
        self.keeper = RoomKeeper(self.room, path, digest_of(self.read(TABLE)))
        is_as_left = open_room(self.room, self.keeper, read_state(self.store, path), Command(self._start))
        self.pages = Pages(SharedParts(self.room, "http://table.test/", self.keeper))
        self.room.update()
        self.runner.finish_jobs()
        return is_as_left

    def _start(self):
        table = read_table(TABLE, self.store)
        if table.deal:
            games.start_saving(self.room, sitting := sit_down(table, self.store))
            self.room.open_game(sitting)
        else:
            self.room.seats[:] = [Seat(name, table.bots.get(name, PERSON)) for name in table.players]
            self.room.lobby.start_from(table)

    def join(self, name=None, hosts=False, lang="en"):
        self.phones.append(Phone(self, self.room.admit(lang, hosts).token))
        return self.phones[-1].look().sit(name)

    def dealt(self, *names):
        """A phone for each of these people, in a game that has been dealt. The first is the host's."""
        host, *guests = phones = [self.join(name, hosts=name == names[0]) for name in names]
        if self.room.game is None:
            for guest in guests:
                guest.tap("agree")
            host.tap("start")
        return phones

    def wait(self, seconds):
        """Let time pass, with every phone that is awake keeping in touch."""
        while seconds >= 0:
            for phone in self.phones:
                if phone.is_awake and phone.device:
                    self.room.hear(phone.device)
            self.runner.advance(min(seconds, 2))
            seconds -= 2

    def make(self, *lines):
        """Moves such as `Ana: knock`, with no phone."""
        for line in lines:
            name, _, move = line.partition(": ")
            self.sitting.make(self.sitting.names.index(name), move)
            self.room.update()

    @property
    def saved(self):
        """The game as its file has it."""
        return sit_down(read_table(self.sitting.save.path, self.store), self.store)


class Phone(PageReader):
    """It keeps its cookie, and so its seat, when the room restarts."""

    def __init__(self, evening, token):
        self.evening, self.token, self.page, self.is_awake = evening, token, f"load-{next(_LOADS)}", True
        self.earlier_keys, self.earlier_stamp = [], ""  # of a view that a test has put by, to tap later

    @property
    def device(self):
        return self.evening.room.devices.find(self.token)

    def glance(self):
        """Get the view as it is, with no wait for the room's slow work."""
        self.evening.room.hear(self.device)
        self.parts = self.evening.pages.view(self.device, self.page).parts
        return self

    def look(self):
        while " data-busy" in self.glance().html:
            self.evening.runner.finish_jobs()
        return self

    def send(self, key, value="", stamp=None):
        values = {"at": self.stamp if stamp is None else stamp, "page": self.page, "value": value}
        self.evening.pages.act(self.device, key, values)
        return self
