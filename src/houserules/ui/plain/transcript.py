"""What stands on the terminal: printing what the viewer may read, and clearing it before anybody else can."""

from houserules.model.text import Text
from houserules.presenter.presenter import Presenter
from houserules.ui.plain.console import Console
from houserules.ui.plain.drawing import Drawing
from houserules.ui.plain.telling import tell


class Transcript:
    def __init__(self, presenter: Presenter, console: Console) -> None:
        sitting = presenter.sitting
        self._presenter = presenter
        self._console = console
        self._reader = presenter.view.viewer  # for whom it was printed
        self._drawn: object = None  # the moment of the table on the terminal, until more is told
        self._exposed = False  # whether cards have been printed that the reader may have to remember
        tell(console, sitting.names, presenter.log.recap())

    def update(self) -> None:
        """Print what is new, and clear what may be seen only once: a glimpse, or a card that now lies face down."""
        presenter, console = self._presenter, self._console
        notice = presenter.notice.text
        self.change_reader()
        missed, news = presenter.log.missed(self._reader), presenter.log.news(self._reader)
        for line in missed:
            console.say(line.text, "  ")
        tell(console, presenter.sitting.names, news)
        self._drawn = None if news else self._drawn
        self._exposed |= any(line.secret for line in missed + news)
        if glimpses := [pause for pause in presenter.end_pauses() if pause.only_for is not None]:
            for glimpse in glimpses:
                if glimpse.turned:
                    console.show(
                        Drawing(presenter.sitting, glimpse.moment, console).slots(
                            glimpse.scene(self._reader), glimpse.turned
                        )
                    )
            if console.terminal:
                console.say(Text("Remember it, and press Enter."))
                try:
                    console.ask("")
                finally:
                    self._start_afresh()
        elif self._is_played_from_memory() and self._exposed and not self._sees_own_cards():
            self._start_afresh()
        self.change_reader()
        if notice:
            console.say(notice)
            presenter.notice.clear()

    def change_reader(self) -> None:
        if self._reader != self._presenter.view.viewer:
            if self._reader in self._presenter.seats:
                self._start_afresh()
            self._reader, self._drawn = self._presenter.view.viewer, None

    def draw_table(self, again: bool = False) -> None:
        if again or self._drawn is not self._presenter.sitting.now:
            self._drawn = self._presenter.sitting.now
            self._exposed |= self._sees_own_cards()
            Drawing(self._presenter.sitting, self._presenter.sitting.now, self._console).table(
                self._presenter.view.scene(), self._presenter.moves.chooser.playable()
            )

    def _is_played_from_memory(self) -> bool:
        return any(zone.slots and zone.sight == "hidden" for zone in self._presenter.sitting.program.layout.zones)

    def _sees_own_cards(self) -> bool:
        """Whether the reader sees any card now that a bystander does not."""
        sitting = self._presenter.sitting
        return sitting.match.scene(self._reader).piles != sitting.match.scene(sitting.bystander).piles

    def _start_afresh(self) -> None:
        self._exposed = False
        if self._console.terminal:
            self._console.wipe()
            self._drawn = None
            tell(self._console, self._presenter.sitting.names, self._presenter.log.recap())
