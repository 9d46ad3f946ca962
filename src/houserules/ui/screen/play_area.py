"""The table with its buttons and cursor, as a game in play is drawn."""

from collections import Counter
from collections.abc import Container

from houserules.model import types
from houserules.model.text import Capitalised, Text
from houserules.presenter.display.lessons import what_it_does
from houserules.presenter.display.marks import Marks
from houserules.presenter.display.wording import card_note
from houserules.presenter.input.calls import takes_cards
from houserules.presenter.input.draft import Spot
from houserules.presenter.presenter import Presenter
from houserules.ui.screen.arrangement import Arranger
from houserules.ui.screen.blocks import Areas, Block, above, flow, padded
from houserules.ui.screen.buttons import CANCEL, DIAL, GO_ON, STEPS, Buttons
from houserules.ui.screen.piles import spots_in_order


class PlayArea:
    def __init__(self, presenter: Presenter, arranger: Arranger) -> None:
        self._presenter = presenter
        self.arranger = arranger
        self._drawn_for: object = None
        self._plays_cards = any(map(takes_cards, presenter.sitting.program.actions))
        self._taught: set[tuple[int, str]] = set()  # each seat, with the moves that it has been told of
        self._lesson: Text | None = None
        self.scene = presenter.view.scene()
        self.cursor: Spot | None = None  # None lets the next drawing put it on the first thing of use
        self.page = 0  # of a long run of values
        self.areas: Areas = {}
        self.stops: list[Spot] = []  # where the cursor can go, in order
        self.usable: list[Spot] = []  # the stops that do something

    def draw(self, width: int, height: int) -> Block:
        presenter = self._presenter
        moment = next(each for each in presenter.sitting.now.backwards() if not each.passes_by(presenter.view.viewer))
        occasion = (
            moment,
            presenter.view.viewer,
            presenter.view.pause,
            presenter.view.visit,
            presenter.sitting.halt,
            presenter.out_of_turn.at_stake,
        )
        if occasion != self._drawn_for:
            self._drawn_for, self.cursor, self.page = occasion, None, 0
            self._lesson = self._next_lesson()
        self.scene = presenter.view.scene()
        block = self._lay_out(width, height)
        if self.cursor not in self.stops and (first := self._first_stop()) != self.cursor:
            self.cursor = first
            block = self._lay_out(width, height)
        return block

    def advice(self) -> Text:
        """For the empty typing line."""
        presenter, draft = self._presenter, self._presenter.moves.chooser.draft
        if presenter.view.racing and not draft.pool and not presenter.view.paused:
            return Text("Press the key on your orange button.")
        if self.cursor and self.cursor.kind == DIAL:
            return Text("↑ ↓ change the number, Enter chooses it. Or type one.")
        if any(draft.is_picking(action) for action in draft.next) and not presenter.view.paused:
            return Text("← → move, Space picks several cards, Enter plays. Or click, or type a move.")
        return Text("← → move, Enter chooses. Or click, or type a move.")

    def note(self) -> Text | None:
        """What the card under the cursor counts and does; or what to do, the first time that a move is asked for."""
        presenter, cursor = self._presenter, self.cursor
        if cursor is None or presenter.notice.text:
            return None
        if not cursor.on_table:
            return self._lesson
        lying = (pair for pile in self.scene.piles for pair in zip(pile.places or (), pile.cards, strict=False))
        name = next((face.name for place, face in lying if face and place == cursor.word), cursor.word)
        return card_note(presenter.view.table.moment.match.program, name) or self._lesson

    def _next_lesson(self) -> Text | None:
        """There is room for one at a time."""
        view = self._presenter.view
        for action in [] if view.paused else self._presenter.moves.chooser.asked.actions:
            if (view.viewer, action.usage) not in self._taught and (text := what_it_does(action)):
                self._taught.add((view.viewer, action.usage))
                return Capitalised(Text("{label}: {value}", label=action.spoken, value=text))
        return None

    def _first_stop(self) -> Spot | None:
        """A move out of turn is never under the cursor unasked: Enter, pressed while waiting, must not make it."""
        draft = self._presenter.moves.chooser.draft
        if GO_ON in self.stops:
            return GO_ON
        unchosen = [spot for spot in self.usable if draft.pool and spot not in draft.chosen and spot != CANCEL]
        if draft.chosen:  # after cards, what is still missing is more likely a value, or else a card of another zone
            left = {spot.where for spot in draft.chosen}
            picked = {spot.word for spot in draft.chosen}
            ranks = Counter(
                (types.RANK.name, face.rank) for face in self._presenter.sitting.faces if face.name in picked
            )
            unchosen.sort(
                key=lambda spot: (spot.kind == "<move>", bool(spot.where), spot.where in left, -ranks[spot[:2]])
            )
        return next((spot for spot in unchosen if spot.kind != "<call>"), None)

    def _lay_out(self, width: int, height: int) -> Block:
        presenter, chooser = self._presenter, self._presenter.moves.chooser
        marks = Marks.of(presenter.view.table)._replace(received=presenter.view.table.received(presenter.view.viewer))
        if not presenter.view.paused:
            asked, chosen = self._plays_cards and bool(chooser.draft.pool), chooser.draft.chosen
            marks = marks._replace(open=chooser.open_spots(), chosen=chosen, cursor=self.cursor, asked=asked)
        table, buttons = self._fit(marks, width, height)
        block = above([table, buttons])
        self.areas = block.areas()
        on_table = [spot for spot in table.areas() if spot.on_table] if not presenter.view.paused else []
        hands = {
            pile.zone.key for pile in self.scene.piles if pile.zone.fanned and pile.zone.owner == presenter.view.viewer
        }
        lit = [spot for spot in on_table if spot.any_twin in marks.open or spot in marks.chosen]
        stops = [spot for spot in on_table if spot in lit or (spot.where in hands and self._plays_cards)]
        order = {spot: index for index, spot in enumerate(spots_in_order(self.scene, presenter.view.near))}
        stops.sort(key=order.__getitem__)
        self.stops = [*stops, *(spot for spot in buttons.areas() if spot.kind not in STEPS)]
        self.usable = [spot for spot in self.stops if spot in lit or spot not in stops]
        return block

    def _fit(self, marks: Marks, width: int, height: int) -> tuple[Block, Block]:
        """What the table leaves undrawn needs a button, and the buttons take room from the table."""
        rows = self._buttons(marks.open | set(marks.chosen), width).height
        while True:
            table = self.arranger.arrange(self.scene, marks, self._presenter.view.near, width, height - rows)
            buttons = self._buttons(table.areas().keys(), width)
            if buttons.height <= rows:
                return table, padded(buttons, width, rows)
            rows = buttons.height

    def _buttons(self, drawn: Container[Spot], width: int) -> Block:
        return padded(flow(Buttons(self._presenter, drawn, self.cursor, self.page, width).row(), width), width, 1)
