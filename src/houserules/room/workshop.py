"""The house rules that people are making or have proposed in a room, and the slow work on them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from houserules.compile.cache import recipe_content, settled_once
from houserules.files.store import Store
from houserules.loader import Loader
from houserules.model.errors import RulesError
from houserules.model.source import Source
from houserules.room.catalogue import offer_of, summary_of
from houserules.room.devices import Device
from houserules.room.drafts import Drafts
from houserules.room.jobs import Job, JobName, Jobs
from houserules.room.runner import Runner
from houserules.tablefile.file import Reference
from houserules.workshop.bench import Bench, LeftRule
from houserules.workshop.draft import Draft, cards_in
from houserules.workshop.game_words import GameWords
from houserules.workshop.house_rule import HouseRule, free_name
from houserules.workshop.sentences.forms import Cards
from houserules.workshop.text.checked_text import CheckedText
from houserules.workshop.text.text_box import TextView, text_views
from houserules.workshop.trial.ready_rules import ReadyRule, ready_rules
from houserules.workshop.trial.table import TrialTable
from houserules.workshop.trial.trying import Report, Stage, try_out

_AT_ONCE, _SOON, _LATER = range(3)  # how long a job can wait


@dataclass(eq=False)
class Proposal:
    """To add a house rule, to drop one, or to put one in the place of another."""

    number: int
    device: Device
    person: str
    rule: HouseRule | None
    reference: Reference | None = None  # if the rule has a file already
    replaces: str = ""
    agreed: set[Device] = field(default_factory=set)
    bench: Bench | None = None  # on which it was made


class Offered(NamedTuple):
    ready: ReadyRule
    title: str
    about: str


class Workshop:
    """Call `update` after any change. Nothing is worked out until somebody has come in.

    `changed` is given the device that has something new to show, or none for all.
    """

    def __init__(self, store: Store, runner: Runner, changed: Callable[..., None]) -> None:
        self.drafts = Drafts(store)
        self.benches: dict[Device, Bench | None] = {}  # None until the game's words are ready
        self.proposals: list[Proposal] = []
        self.proposals_made = 0
        self.proposed_at: list[tuple[float, Device]] = []  # within the last minute
        self.table: TrialTable | None = None
        self._changed = changed
        self._jobs = Jobs(runner, self._has_news)
        self._key: object = None  # of the table, and of the files that a new one's name must keep clear of
        self._words: Job[GameWords] | None = None
        self._texts: dict[Device, TextView] = {}  # the last that was ready, to show while the next is not

    @property
    def is_in_use(self) -> bool:
        return bool(self.benches or self.proposals)

    def update(self, table: TrialTable | None, files: object, devices: Sequence[Device]) -> None:
        """What was made for another game is cleared away. With no `table`, the rules are not known just now."""
        if self.table:
            for device, bench in self._at_work().items():
                self.drafts.keep(device, self.table.file.game, bench)
        self.drafts.keep_only(devices)
        if table and self.table and table.file.game != self.table.file.game:
            self.benches, self.proposals = dict.fromkeys(self.benches), []
        self.table = table or self.table
        self.benches = {device: bench for device, bench in self.benches.items() if device in devices}
        self._texts = {device: view for device, view in self._texts.items() if self.benches.get(device)}
        rules = [(bench and bench.rule) for bench in self.benches.values()] + [each.rule for each in self.proposals]
        self._jobs.keep_only({*self.benches, *rules, None})
        if self.table and self.is_in_use:
            self._key = recipe_content(self.table.recipe), self.table.file.players, files
            self._prepare(self.table)
            for proposal in self.proposals:
                self.report_on(proposal)

    def stop(self) -> None:
        self._jobs.stop()

    def _at_work(self) -> dict[Device, Bench]:
        """Each device's bench; or if there is nothing to keep on that, the one that its latest proposal came from."""
        proposed = {each.device: each.bench for each in self.proposals if each.bench}
        return proposed | {device: bench for device, bench in self.benches.items() if bench and bench.as_left}

    def _has_news(self, name: JobName) -> None:
        at_work = [device for device, bench in self.benches.items() if name.owner in (device, bench and bench.rule)]
        self._changed(*(at_work if name.owner else ()))

    # ---- The game's words

    def _prepare(self, table: TrialTable) -> None:
        """Each bench that is waiting gets its draft or an empty sentence, as soon as the game's words are ready."""
        game = table.recipe.bundle.game
        self._words = self._jobs.ask(JobName(None, "words"), (game.text, game.path), _words_of(table), _at_once)
        deck = self._jobs.ask(JobName(None, "deck"), self._key, _deck_of(table), _at_once)
        if (words := self.words) and deck.is_done:
            cards = deck.value or cards_in(words.vocabulary.setup.deck)
            for device in [device for device, bench in self.benches.items() if bench is None]:
                self.benches[device] = bench = Bench(Draft(words, cards), device.lang)
                if left := self.draft_for(device, table.file.game):
                    bench.restore(left, device.lang)

    def draft_for(self, device: Device, game: Reference) -> LeftRule | None:
        """What a new bench would go on with. That is not a rule which is waiting for the table's answer."""
        left = self.drafts.read(device, game)
        waiting = [each.bench.as_left for each in self.proposals if each.bench and each.device is device]
        return None if left in waiting else left

    @property
    def words(self) -> GameWords | None:
        return self._words.value if self._words else None

    @property
    def has_no_words(self) -> bool:
        """Whether the game itself is at fault, so that nothing can be made for it."""
        return self._words is not None and self._words.is_done and self.words is None

    def enter(self, device: Device) -> None:
        self.benches.setdefault(device, None)

    def start_again(self, device: Device) -> None:
        self.benches[device] = None
        self.discard_draft(device)

    def discard_draft(self, device: Device) -> None:
        """The next `update` keeps whatever the device is still at work on."""
        if self.table:
            self.drafts.discard(device, self.table.file.game)

    # ---- What is worked out on request

    def report_on(self, making: Bench | Proposal) -> Report | None:
        """All that is known so far of its rule. A proposal goes on with what its bench had found."""
        table, rule = self.table, making.rule
        if table is None or rule is None:
            return None
        reference = making.reference if isinstance(making, Proposal) else None

        def work() -> Iterator[Report]:
            name = rule.wanted_name if reference else free_name(rule.wanted_name, table.store, table.house_names)
            yield from try_out(rule.written(name), table.without(making.replaces) if making.replaces else table)

        def patience(report: Report | None) -> int:
            return _LATER if report and report.stage >= Stage.COMPARING else _SOON

        return self._jobs.ask(JobName(rule, "report"), self._key, work(), patience).value

    def text_view(self, device: Device, bench: Bench) -> TextView | None:
        """Of the bench's text, or while that is worked on, of the text before."""
        if table := self.table:
            table = table.without(bench.replaces) if bench.replaces else table
            text = bench.text
            checked = CheckedText(Source("rule", text), Loader(table.store), table.check)
            steps = text_views(checked, bench.cursor, table.store)
            job = self._jobs.ask(JobName(device, "text"), (text, bench.cursor, self._key), steps, _at_once)
            self._texts |= {device: job.value} if job.value else {}
        return self._texts.get(device)

    def offered(self, lang: str, words: GameWords) -> Job[list[Offered]]:
        """The house rules that there are already, as far as they have been read."""
        table = self.table
        assert table

        def work() -> Iterator[list[Offered]]:
            game, found = table.file.game, list[Offered]()
            for ready in ready_rules(offer_of(game, table.store).houses, table):
                read = words.sentences_of(ready.rule.text, lang) if isinstance(ready.reference, Path) else None
                ready = ready._replace(sentences=read[0]) if read else ready
                summary = summary_of(game, ready.reference, lang, table.store)
                yield (found := [*found, Offered(ready, summary.title, summary.about)])

        return self._jobs.ask(JobName(None, f"offered in {lang}"), self._key, work(), lambda _: _SOON)


def _at_once(_: object) -> int:
    return _AT_ONCE


def _words_of(table: TrialTable) -> Iterator[GameWords]:
    with suppress(RulesError):
        yield GameWords(table.recipe.bundle, table.store)


def _deck_of(table: TrialTable) -> Iterator[frozenset[Cards]]:
    with suppress(RulesError):
        yield cards_in(settled_once(table.recipe_with(None)).deck)
