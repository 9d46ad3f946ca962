"""A sentence that grows as its blanks are tapped, with the choices for the one that is open."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from houserules.model.text import Text
from houserules.translations.languages import ENGLISH
from houserules.ui.page.canvas import Button, Canvas, Tap
from houserules.ui.page.deck import Deck
from houserules.workshop.bench import Bench
from houserules.workshop.draft import Draft, Place
from houserules.workshop.questions import questions
from houserules.workshop.sentences.forms import Part
from houserules.workshop.sentences.saying import Stretch

_FIRST_CHOICES = 14  # that are shown until more are asked for
_MOST_CHOICES = 150
_LONGEST_SEARCH = 400


class Piece(NamedTuple):
    """Some words of the sentence. Its `signs` are the comma or the full stop that follows them."""

    text: str
    key: str
    style: str
    signs: str = ""


class Choice(NamedTuple):
    key: str
    words: Sequence[Stretch]
    pictures: Sequence[str] = ()  # symbols


class Asking(NamedTuple):
    remark: str
    answer: Button


class Search(NamedTuple):
    id: str
    key: str  # for each keystroke
    enter_key: str
    typed: str
    has_failed: bool  # whether no choice has those words, so that the nearest are shown


class SentenceView(NamedTuple):
    sentences: Sequence[Sequence[Piece]]
    search: Search | None
    pictured: Sequence[Choice] = ()  # ranks and suits
    numbers: Sequence[Choice] = ()
    worded: Sequence[Choice] = ()
    single_cards: Sequence[Choice] = ()
    buttons: Sequence[Button] = ()
    questions: Sequence[Asking] = ()


def sentence_view(canvas: Canvas, bench: Bench, deck: Deck) -> SentenceView:
    drawing, draft = _Drawing(canvas, bench, deck), bench.draft
    sentences = [drawing.pieces(at, each) for at, each in enumerate(draft.sentences) if each]
    return drawing.choosing(sentences) if draft.open_place else drawing.whole(sentences)


class _Drawing:
    """Each key ends in the bench's step, so that a second tap cannot fill the next blank too."""

    def __init__(self, canvas: Canvas, bench: Bench, deck: Deck) -> None:
        self._canvas = canvas
        self._bench = bench
        self._deck = deck
        self._draft = bench.draft
        self._sayer = bench.draft.words.sayer(canvas.lang)
        self._english = bench.draft.words.sayer(ENGLISH)

    def _key(self, name: str, draft: Draft) -> str:
        return self._canvas.offer(f"{name} #{self._bench.step}", lambda tap: self._bench.change(draft, tap.device.lang))

    def pieces(self, at: int, sentence: Part) -> list[Piece]:
        pieces: list[Piece] = []
        for text, path, is_open in self._sayer.stretches(sentence):
            words, place = text.lstrip(" ,."), Place(at, path)
            if pieces and (signs := text.removesuffix(words).strip()):
                pieces[-1] = pieces[-1]._replace(signs=signs)
            if words:
                is_current = place == self._draft.open_place
                reopened = replace(self._draft, reopened=None if is_current else place)
                key = self._key(f"part {at} {'.'.join(path)}", reopened)
                pieces.append(Piece(words.strip(), key, " ".join(["blank"] * is_open + ["current"] * is_current)))
        return pieces

    def whole(self, sentences: Sequence[Sequence[Piece]]) -> SentenceView:
        canvas, draft = self._canvas, self._draft
        additions = zip(draft.additions(canvas.lang), draft.additions(ENGLISH), strict=True)
        buttons = [
            canvas.button(own.label, self._key(f"add {named.label} {at}", own.draft), "addition")
            for at, (own, named) in enumerate(additions)
        ]
        say = self._sayer.language.say
        asked = [
            Asking(
                say(each.remark),
                Button(say(each.answer), self._key(f"answer {at}", draft.with_part(each.place, each.other))),
            )
            for at, each in enumerate(questions(draft, canvas.lang))
        ]
        return SentenceView(sentences, None, buttons=buttons, questions=asked)

    def choosing(self, sentences: Sequence[Sequence[Piece]]) -> SentenceView:
        canvas, bench = self._canvas, self._bench
        parts = self._draft.choices(bench.search, canvas.lang)
        if has_failed := not parts:
            parts = self._draft.nearest(bench.search, canvas.lang)
        pictured = [part for part in parts if part.form.cards]
        numbers = [
            part
            for part in parts
            if self._sayer.text(part).lstrip("-").replace(".", "").isdigit() and not part.form.cards
        ]
        worded = [part for part in parts if part not in pictured and part not in numbers]
        most = _MOST_CHOICES if bench.shows_all or (bench.search and not has_failed) else _FIRST_CHOICES
        buttons = []
        if worded[most:] and most < _MOST_CHOICES:
            buttons.append(
                canvas.button(Text("More choices"), canvas.offer("more", lambda _: setattr(bench, "shows_all", True)))
            )
        if without := self._draft.without_open_part():
            buttons.append(canvas.button(Text("Leave this part out"), self._key("remove", without), "quiet"))
        groups = (
            [part for part in pictured if None in (part.form.cards or ())],
            numbers,
            worded[:most],
            [part for part in pictured if None not in (part.form.cards or ())],
        )
        keys = canvas.offer("search", self._search), canvas.offer(f"enter #{bench.step}", self._enter)
        search = Search(f"search-{id(bench)}-{bench.step}", *keys, bench.search, has_failed)
        kinds, many, others, single = ([*map(self._choice, group)] for group in groups)
        return SentenceView(sentences, search, kinds, many, others, single, buttons)

    def _search(self, tap: Tap) -> None:
        self._bench.search = tap.value[:_LONGEST_SEARCH]

    def _enter(self, tap: Tap) -> None:
        self._search(tap)
        if part := self._draft.read(self._bench.search, tap.device.lang):
            self._bench.change(self._draft.filled(part), tap.device.lang)

    def _choice(self, part: Part) -> Choice:
        def choose(tap: Tap) -> None:
            self._bench.change(self._draft.filled(part), tap.device.lang)

        key = self._canvas.offer(f"word {self._english.text(part).strip(', ')} #{self._bench.step}", choose)
        stretches = self._sayer.stretches(part)
        stretches[:1] = [each._replace(text=each.text.lstrip(", ")) for each in stretches[:1]]
        return Choice(key, stretches, self._pictures(part))

    def _pictures(self, part: Part) -> list[str]:
        """A rank or a suit is shown as two of its cards."""
        if part.form.cards is None:
            return []
        rank, suit = part.form.cards
        deck = self._draft.words.vocabulary.setup.deck
        names = [
            deck.name(face)
            for (number, of), face in deck.faces.items()
            if rank in (None, number) and suit in (None, of)
        ]
        names = [names[min(2, len(names) - 1)], names[0]] if rank is None else names[:2] or ["joker"]
        return [self._deck.symbols[name] for name in names if name in self._deck.symbols]
