"""An evening of random events, and what must be true of the room after each of them.

The model keeps its own account of what people were shown and what they agreed to, mostly from their pages.
"""

import random
import re
from collections import Counter
from pathlib import Path

from room.evening import TABLE, Evening

from houserules.engine import REFEREE
from houserules.presenter.display.log import remembered

OURS = "game: tiny.rules\nplayers: [Ana, Luis, Eva]\nbots: {Eva: random}\nwith: [mine.rules, boom.rules]\n"
MINE = 'house mine for tiny\n  rule mine "Edition {number}.": after play: score += {number}\n'
BOOM = 'house boom for tiny\n  rule boom "Boom.": after play of 7: score += 1 / {number}\n'
_MOST_PHONES = 5
# How likely a key is to be tapped, by its first word. Any other has 1.
_WEIGHTS = {
    "make": 30,
    "pick": 12,
    "on": 30,
    "look": 30,
    "agree": 60,
    "start": 60,
    "undo": 5,
    "close": 20,
    "open": 0.2,
    "sit": 20,
    "take": 5,
}
_WEIGHTS |= {
    "claim": 6,
    "allow": 15,
    "back": 15,
    "drop": 6,
    "mend": 6,
    "again": 15,
    "resume": 30,
    "fill": 30,
    "vote": 20,
}
_WEIGHTS |= {"game": 0, "set": 0, "keep": 0, "speak": 0, "kind": 0, "add": 0, "remove": 0, "up": 0, "read": 0}


def editions(text):
    return set(re.findall(r"Edition (\d+)\.", text))


def on_the_sheet(phone):
    return editions(phone.html.partition('class="paper"')[2].partition("<footer")[0])


def edition_of(program):
    return editions("".join(house.text for house in program.recipe.bundle.houses))


class Model:
    def __init__(self, seed, store):
        self.luck, self.counts, self.trail = random.Random(seed), Counter(), []
        self.edition = 1  # of mine.rules, as its file has it
        # The game has a house rule of the same name as the family's own, which must never be played in its place.
        files = {"mine.rules": MINE.format(number=1), "house/mine.rules": MINE.format(number=999)}
        self.evening = Evening(OURS, {**files, "boom.rules": BOOM.format(number=0)}, store, pace=0.5, seed=seed)
        self.host = self.evening.join("Ana", hosts=True)
        self.evening.join("Luis")
        self.agreed = {}  # by phone, the edition that was on its sheet when it agreed
        self.game = None  # what the model knows of the game under way
        self.set_aside, self.is_resuming = None, False

    @property
    def room(self):
        return self.evening.room

    def run(self, steps):
        kinds = {self.tap: 70, self.wait: 6, self.join: 1, self.sleep: 1, self.visit_seats: 3, self.edit: 1.5}
        kinds |= {self.restart: 2, self.spoil_save: 1, self.change_rules: 1}
        for _ in range(steps):
            [step] = self.luck.choices([*kinds], [*kinds.values()])
            self.actor = None
            self.trail.append(step.__name__)
            self.counts[step.__name__] += 1
            step()
            if self.luck.random() < 0.3:
                for phone in self.evening.phones:
                    phone.earlier_keys, phone.earlier_stamp = phone.keys, phone.stamp
            self.check()
            if self.luck.random() < 0.8:  # Otherwise the next step finds slow work under way.
                self.actor = None
                self.evening.wait(0.4)
                self.check()
        self.finish()
        return self.counts

    # ---- What can happen

    def tap(self):
        awake = [phone for phone in self.evening.phones if phone.is_awake]
        is_stale = self.luck.random() < 0.1  # Some taps are on a page that has not had the latest news.
        taps = [(phone, key) for phone in awake for key in (phone.earlier_keys if is_stale else phone.glance().keys)]
        weights = [_WEIGHTS.get(key.split()[0], 1) for _, key in taps]
        if any(weights):
            self.press(*self.luck.choices(taps, weights)[0], is_stale)

    def press(self, phone, key, is_stale=False):
        word, self.actor = key.split()[0], phone
        self.trail[-1] = f"{self.evening.phones.index(phone)}: {key}"
        stamp = phone.earlier_stamp if is_stale else None
        was_offered, shown = key in phone.glance().keys, on_the_sheet(phone)
        if was_offered and word in ("agree", "start"):
            self.agreed[phone] = shown
        if was_offered and word == "mend" and key.split()[1] == "boom":
            self.evening.write("boom.rules", BOOM.format(number=1))
        if was_offered and word in ("resume", "forget", "start"):
            self.is_resuming = word == "resume"
        if self.game and word == "allow":
            self.game.allowed += 1
        phone.send(key, self.luck.choice(["Pau", "Sol", "Teo", "Noa"]), stamp)
        self.counts[word] += was_offered

    def visit_seats(self):
        phone = self.luck.choice(self.evening.phones)
        if self.room.game and phone.is_awake and not (phone.glance().key("close") or phone.key("allow")):
            phone.send("open more").glance().send("open seats").glance()
            if keys := [key for key in phone.keys if key.split()[0] in ("claim", "lend", "free")]:
                self.press(phone, self.luck.choice(keys))

    def wait(self):
        self.evening.wait(self.luck.choices([1, 3, 25, 61], [6, 3, 1, 1])[0])

    def join(self):
        if len(self.evening.phones) < _MOST_PHONES:
            self.evening.join()

    def sleep(self):
        phone = self.luck.choice(self.evening.phones[1:])
        for each in self.evening.phones:
            each.is_awake = each is not phone or not each.is_awake

    def edit(self):
        self.edition += 1
        self.evening.write("mine.rules", MINE.format(number=self.edition))
        self.evening.write("boom.rules", BOOM.format(number=0))
        if self.luck.random() < 0.2:
            self.evening.write(TABLE, f"{OURS}options: {{rounds: {self.luck.randint(2, 4)}}}\n")
        if self.room.game is None:
            self.evening.wait(2)
            self.check_lobby_has_the_file()

    def spoil_save(self):
        if self.room.game:
            path = self.evening.sitting.save.path
            self.evening.write(path, self.evening.read(path) + "# A note of mine.\n")

    def change_rules(self):
        if self.room.game and not self.room.rule_changer.is_working:
            self.room.rule_changer.change(self.room.game, [Path("mine.rules")])

    def restart(self):
        self.evening.runner.finish_jobs()
        self.check()
        moves = self.room.game and self.evening.moves
        if self.room.game and self.luck.random() < 0.3:
            path = self.evening.sitting.save.path
            self.evening.write(path, self.evening.read(path).partition("game ends here")[0])
        self.counts["came back"] += self.evening.restart()
        if self.room.game:
            assert self.evening.moves == moves, "a restart has lost moves"
            latest = edition_of(self.evening.sitting.record.schedule.agreed)
            assert latest <= {str(self.edition), "999"} or self.game.was_resumed, "a restart has ignored an edited file"
            self.game.sitting = self.evening.sitting
        else:
            self.set_aside, self.game = self.game or self.set_aside, None
            self.check_lobby_has_the_file()

    def finish(self):
        """Whatever has happened, the host can bring the game to its end."""
        for _ in range(200):
            if self.room.game is None or self.evening.sitting.match.over:
                return
            if key := self.host.look().key("refuse") or self.host.key("close") or self.host.key("drop boom"):
                self.host.send(key)
            else:
                for seat in self.evening.sitting.people:
                    self.host.tap("open more", "open seats", f"lend {seat}", "close")
                self.host.go_on()
                self.evening.wait(30)
        raise AssertionError("the game cannot be brought to an end")

    # ---- What must hold

    def check(self):
        if self.room.game is None:
            self.game = None
            return
        sitting = self.evening.sitting
        if self.game is None or self.game.sitting is not sitting:
            self.note_new_game(sitting)
        self.check_save(sitting)
        self.check_moves_stand(sitting)
        self.check_rules(sitting)
        self.check_secrets(sitting)
        self.check_can_go_on(sitting)

    def note_new_game(self, sitting):
        if self.is_resuming:
            self.is_resuming = False
            self.game, self.set_aside = self.set_aside, None
            self.game.sitting, self.game.was_resumed = sitting, True
            known = [move for move, _ in self.game.moves]  # A bot may have made another since.
            assert self.evening.moves[: len(known)] == known, "a game set aside has lost moves"
            return
        in_play, last = edition_of(sitting.program), self.game
        if last:
            assert in_play == edition_of(last.sitting.record.schedule.agreed), "a rematch has other rules"
        else:
            holders = {seat.holder for seat in self.room.seats if not seat.kind}
            for phone in (phone for phone in self.evening.phones if phone.device in holders or phone is self.host):
                assert self.agreed[phone] == in_play, "the rules in play are not those that were agreed"
        self.counts["games"] += 1
        self.game = KnownGame(sitting, [seat.holder and seat.holder.token for seat in self.room.seats])
        self.game.was_resumed = bool(last and last.was_resumed)

    def check_lobby_has_the_file(self):
        page = self.host.look()
        if page.key("without mine.rules"):
            assert on_the_sheet(page) == {str(self.edition)}, "an edit is ignored"
        elif "without mine.rules" not in " ".join(self.trail) and not self.counts["with"] + self.counts["drop"]:
            raise AssertionError("the family's own rule is no longer ticked")

    def check_save(self, sitting):
        saved = self.evening.read(sitting.save.path).rpartition("\nmoves:")[2]
        assert re.findall(r"^  - (\w+: [^{\n]+)$", saved, re.M) == self.evening.moves, "the save lacks a move"

    def check_moves_stand(self, sitting):
        """A person's move goes only by their own undo, or because a failed rule was mended."""
        game, moves = self.game, self.evening.moves
        mends = sum(event.what == "mended" for _, event in sitting.record.events)
        while [move for move, *_ in game.moves] != moves[: len(game.moves)]:
            move, token = game.moves.pop()
            if mends > game.mends:
                continue
            self.counts["undone"] += 1
            assert token is None or (self.actor and token == self.actor.token), f"a rival has undone {move}"
            assert len(game.people) < 2 or move.endswith("knock"), f"{move} was undone after it showed a card"
        for move in moves[len(game.moves) :]:
            seat = self.room.seats[sitting.names.index(move.partition(":")[0])]
            is_bots = seat.kind or self.actor is None or seat.holder is not self.actor.device
            game.moves.append((move, None if is_bots else self.actor.token))
            self.counts["moves"] += 1
        game.mends = mends
        game.people |= {seat.holder.token for seat in self.room.seats if seat.holder and not seat.kind}

    def check_rules(self, sitting):
        """A round keeps the rules that it began with, and they are the latest that the log had told of by then."""
        game, record = self.game, sitting.record
        told = [event.what for _, event in record.events if event.what in ("rules", "mended")]
        if told[len(game.told) :]:
            game.latest = edition_of(record.schedule.agreed)
            self.counts["rule changes"] += 1
            if "mended" in told[len(game.told) :]:
                game.editions[record.match.round] = edition_of(sitting.program)
                game.editions = {number: each for number, each in game.editions.items() if number <= record.match.round}
            else:
                game.editions.setdefault(record.match.round, edition_of(sitting.program))
        game.told = told
        wanted = game.editions.setdefault(record.match.round, game.latest)
        assert edition_of(sitting.program) == wanted, "a round is played by rules that were not agreed for it"

    def check_secrets(self, sitting):
        """Whoever comes to see a hand that was another's has the host's leave, and the log has told of it."""
        game, piles = self.game, sitting.match.scene(REFEREE).piles
        hands = [{card.name.replace("-", " ") for card in pile.cards} for pile in piles if pile.zone.name == "hand"]
        for phone in (phone for phone in self.evening.phones if phone.is_awake):
            shown = set(re.findall(r'data-card="c\d+" aria-label="([^"]*)"', phone.glance().html))
            if self.room.game.session(phone.device).presenter.view.paused:
                continue
            for seat in (seat for seat, hand in enumerate(hands) if hand & shown):
                if game.last_seen_by[seat] == phone.token:
                    continue
                name = sitting.names[seat]
                log = [
                    str(line.text) for line in remembered(sitting.now, sitting.bystander, None, sitting.record.events)
                ]
                told = [line for line in log if re.search(f"seat of {name} (from the bot|goes to another)", line)]
                is_first = game.is_unclaimed[seat] and phone.token not in game.seen_any
                assert is_first or len(told) > game.changes_told[seat], f"{name}'s hand is seen, untold"
                assert is_first or phone is self.host or game.allowed, f"{name}'s hand is seen without the host's leave"
                self.counts["seats changed hands"] += not is_first
                game.last_seen_by[seat], game.changes_told[seat], game.is_unclaimed[seat] = (
                    phone.token,
                    len(told),
                    False,
                )
                game.seen_any.add(phone.token)

    def check_can_go_on(self, sitting):
        game, room = self.room.game, self.room
        if sitting.match.over or room.rule_changer.is_working:
            return
        self.counts["failures"] += sitting.failure is not None
        if sitting.halt:
            assert self.host.glance().key("on") or self.host.key("cancel"), "the host has no way on after a halt"
        elif (seat := room.seats[sitting.match.to_act]).kind:
            assert game.clock.plan or self.evening.runner._jobs, "a bot is to move, and none is thinking"
        elif seat.holder:
            phone = next(phone for phone in self.evening.phones if phone.device is seat.holder)
            view = game.session(seat.holder).presenter.view
            ways_on = ("pick", "drop", "make", "arranged", *["on"][: view.shared])
            assert view.paused or any(map(phone.glance().key, ways_on)), "whoever is to move has no way to"


class KnownGame:
    def __init__(self, sitting, tokens):
        self.sitting, self.was_resumed = sitting, False
        self.moves = []  # each with the token of the phone that made it, or None for a bot's
        self.people, self.mends, self.allowed = set(), 0, 0
        self.told, self.latest, self.editions = [], edition_of(sitting.program), {}
        self.last_seen_by, self.changes_told = [*tokens], [0] * len(tokens)
        self.is_unclaimed = [token is None and seat not in sitting.bots for seat, token in enumerate(tokens)]
        self.seen_any = {*filter(None, tokens)}
