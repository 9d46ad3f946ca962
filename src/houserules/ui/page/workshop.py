"""The page on which a house rule is made: as a sentence, as text, or from one that there is already."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from houserules.files.templates import render
from houserules.model import limits
from houserules.model.text import Text, spaced
from houserules.room import proposals
from houserules.room.devices import Device
from houserules.room.room import Room
from houserules.ui.page.canvas import Button, Canvas, PageState, Tap
from houserules.ui.page.deck import Deck
from houserules.ui.page.sentence import sentence_view
from houserules.ui.page.text_box import text_box, typed_in
from houserules.ui.page.trial import trial_view
from houserules.ui.page.words import words
from houserules.workshop.bench import Bench
from houserules.workshop.draft import Draft
from houserules.workshop.trial.ready_rules import ReadyRule
from houserules.workshop.trial.trying import Stage

SENTENCE, TEXT, READY = "workshop", "workshop text", "workshop ready"
TABS = {SENTENCE: Text("Sentence"), TEXT: Text("Text"), READY: Text("Ready-made")}


class ReadyRow(NamedTuple):
    title: str
    about: str
    buttons: list[Button]


def opener(canvas: Canvas, room: Room, label: Text, style: str = "") -> Button:
    def enter(tap: Tap) -> None:
        room.workshop.enter(tap.device)
        making = room.workshop.benches[tap.device] or room.workshop.draft_for(tap.device, room.lobby.game)
        tap.state.dialog = TEXT if making and making.is_text else SENTENCE

    return canvas.button(label, canvas.offer(f"open {SENTENCE}", enter), style)


def workshop_html(canvas: Canvas, room: Room, device: Device, state: PageState, deck: Deck | None) -> str:
    bench = room.workshop.benches.get(device)
    view: dict[str, object] = {"is_busy": not room.workshop.has_no_words, "footer": []}
    if bench and deck:
        view = _WorkshopView(canvas, room, device, bench, deck).of(state.dialog)
    waiting = Text("This game's rules are at fault.") if room.workshop.has_no_words else Text("Getting ready…")
    return render(
        "web/workshop.html",
        w=words(canvas.lang),
        close=canvas.opener(Text("Close"), "", "tool", "close"),
        tabs=[canvas.opener(label, tab, "chosen" if tab == state.dialog else "quiet") for tab, label in TABS.items()],
        notices=canvas.alarms(device),
        waiting="" if bench else canvas.say(waiting),
        view=view,
    )


class _WorkshopView:
    def __init__(self, canvas: Canvas, room: Room, device: Device, bench: Bench, deck: Deck) -> None:
        self._canvas = canvas
        self._room = room
        self._device = device
        self._bench = bench
        self._deck = deck

    def of(self, tab: str) -> dict[str, object]:
        if tab == READY:
            return self._ready()
        return self._text() if tab == TEXT else self._sentence()

    def _sentence(self) -> dict[str, object]:
        canvas, bench = self._canvas, self._bench
        if bench.is_text:
            outgrown = Text("This rule has been changed as text, so it stays text.")
            return {"remark": canvas.say(outgrown), **self._trial(), "footer": self._footer()}
        trial = {} if bench.draft.open_place else self._trial()
        return {"sentence": sentence_view(canvas, bench, self._deck), **trial, "footer": self._footer()}

    def _trial(self) -> dict[str, object]:
        if self._bench.rule is None:
            return {}
        report = self._room.workshop.report_on(self._bench)
        twin = None
        if report and report.twin:
            twin = self._canvas.offer(f"twin {report.twin.name}", partial(self._take_twin, report.twin), for_all=True)
        is_busy = report is None or report.stage < Stage.DONE
        return {"trial": trial_view(self._canvas, report, self._deck, twin), "is_busy": is_busy}

    def _footer(self) -> list[Button]:
        canvas, bench, room = self._canvas, self._bench, self._room
        undo = canvas.offer(f"back {bench.step}", lambda tap: bench.undo(tap.device.lang)) if bench.can_undo else ""
        again = canvas.offer("start again", self._start_again) if not bench.is_untouched else ""
        buttons = [
            canvas.button(Text("Back"), undo, "tool", "undo"),
            canvas.button(Text("Start again"), again, "quiet"),
        ]
        if bench.is_text and bench.rule is None:
            return [
                *buttons,
                canvas.button(Text("See it act"), canvas.offer("try", lambda _: bench.try_text()), "main"),
            ]
        report = room.workshop.report_on(bench)
        is_ready = report and report.is_playable and not bench.draft.reopened
        key = canvas.offer(f"propose {bench.step}", self._propose, for_all=True) if is_ready else ""
        others_play = room.game and any(room.seats.played_by(each) for each in room.devices if each is not self._device)
        label = Text("Add the rule") if self._device.is_host and not others_play else Text("Propose it")
        return [*buttons, canvas.button(label, key, "main")]

    def _start_again(self, tap: Tap) -> None:
        self._room.workshop.start_again(tap.device)
        tap.state.dialog = SENTENCE

    def _propose(self, tap: Tap) -> None:
        proposal = proposals.propose(self._room, tap.device, self._bench.rule, self._bench.replaces)
        proposal.bench = self._bench
        del self._room.workshop.benches[tap.device]
        tap.state.dialog = ""
        proposals.agree(self._room, tap.device, proposal)

    def _take_twin(self, twin: ReadyRule, tap: Tap) -> None:
        self._propose_ready(twin, tap)
        del self._room.workshop.benches[tap.device]
        self._room.workshop.discard_draft(tap.device)

    # ---- Text

    def _text(self) -> dict[str, object]:
        canvas, bench = self._canvas, self._bench
        text, view = bench.text, self._room.workshop.text_view(self._device, bench)
        is_current = view is not None and view.text == text
        longest = limits.TYPED_RULE_CHARACTERS
        key = canvas.offer("type", lambda tap: bench.type(*typed_in(tap, longest)))
        box = text_box(canvas, f"text-{id(bench)}-{bench.edition}", key, text, longest, view)
        trial = self._trial() if bench.is_text else {}
        return {"box": box, **trial, "is_busy": not is_current or trial.get("is_busy"), "footer": self._footer()}

    # ---- The rules that there are already

    def _ready(self) -> dict[str, object]:
        job = self._room.workshop.offered(self._canvas.lang, self._bench.draft.words)
        # The host's own files are the host's to show.
        shown = (
            each
            for each in job.value or ()
            if self._device.is_host or each.ready.is_in_play or isinstance(each.ready.reference, str)
        )
        rows = [ReadyRow(spaced(title), about, [*self._uses_of(ready)]) for ready, title, about in shown]
        return {"ready": rows, "is_busy": not job.is_done, "footer": []}

    def _uses_of(self, ready: ReadyRule) -> Iterator[Button]:
        canvas, name = self._canvas, ready.name
        key = canvas.offer(
            f"{'drop' if ready.is_in_play else 'take'} {name}", partial(self._propose_ready, ready), True
        )
        yield canvas.button(Text("Drop it") if ready.is_in_play else Text("Use it"), key)
        if ready.can_be_copied:
            yield canvas.button(
                Text("Change a copy"), canvas.offer(f"copy {name}", partial(self._copy, ready)), "quiet"
            )

    def _propose_ready(self, ready: ReadyRule, tap: Tap) -> None:
        if ready.is_in_play:
            proposal = proposals.propose(self._room, tap.device, None, ready.name)
        else:
            proposal = proposals.propose(self._room, tap.device, ready.rule, reference=ready.reference)
        proposals.agree(self._room, tap.device, proposal)
        tap.state.dialog = f"proposal {proposal.number}" if proposal in self._room.workshop.proposals else ""

    def _copy(self, ready: ReadyRule, tap: Tap) -> None:
        old = self._bench.draft
        self._room.workshop.benches[tap.device] = bench = Bench(Draft(old.words, old.deck), tap.device.lang)
        bench.copy(ready, tap.device.lang)
        tap.state.dialog = TEXT if bench.is_text else SENTENCE
