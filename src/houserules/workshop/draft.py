"""Sentences that are being put together by choosing: which blank is open, what can fill it, and what can be added."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import takewhile
from typing import NamedTuple

from houserules.lang.blanks import NUMERAL
from houserules.model import limits
from houserules.model.deck import Deck
from houserules.model.text import Text
from houserules.model.words import fold
from houserules.translations.languages import ENGLISH
from houserules.workshop.game_words import GameWords
from houserules.workshop.sentences.forms import (
    CALL,
    PROVISO,
    SENTENCE,
    Cards,
    Form,
    Likelihood,
    Part,
    Path,
    call,
    numeral,
)
from houserules.workshop.sentences.saying import Sayer
from houserules.workshop.sentences.sense import Context
from houserules.workshop.sentences.wording import Slot, spellings

_LIKELY_NUMBERS = (*range(1, 14), 0, 15, 20, 25, 30, 40, 50, 100, 200, 500, Fraction(1, 2), -1, -2, -5, -10, -50)
_USUAL_CALLS = Text("I pass | I believe you | I challenge you | mine | stop")
_WORDS_BEFORE_BLANK = 5
_STEM = 4  # letters, by which words are taken to be akin. Shorter words say little of what is meant.
_SPELT_OUT = ("value", "card")  # A form that starts with a blank of these kinds is offered with each that can fill it.


class Place(NamedTuple):
    sentence: int
    path: Path = ()


class Change(NamedTuple):
    """Something that can be done to a draft, and what would come of it."""

    label: object
    draft: "Draft"


def cards_in(deck: Deck) -> frozenset[Cards]:
    return frozenset(Cards(deck.rank_of[card], deck.suit_of[card]) for card in range(deck.size))


@dataclass(frozen=True)
class Draft:
    """`deck` has the rank and suit of each card that the table plays with."""

    words: GameWords = field(repr=False)
    deck: Collection[Cards] = field(repr=False)
    sentences: tuple[Part | None, ...] = (None,)
    reopened: Place | None = None  # a part that has been tapped, for another to take its place

    @property
    def open_place(self) -> Place | None:
        """None once every blank is filled."""
        blanks = (Place(at, path) for at, each in enumerate(self.sentences) for path, part in _walk(each) if not part)
        return self.reopened or next(blanks, None)

    @property
    def whole(self) -> list[Part]:
        """The sentences, or none while any has an open blank."""
        return [] if replace(self, reopened=None).open_place else [*filter(None, self.sentences)]

    def part_at(self, place: Place) -> Part | None:
        sentence = self.sentences[place.sentence]
        return sentence and sentence.at(place.path)

    def kind_at(self, place: Place) -> str:
        parent = self.part_at(place._replace(path=place.path[:-1]))
        return parent.form.blanks[place.path[-1]].kind if parent and place.path else SENTENCE

    def _context_at(self, place: Place) -> Context:
        return self.words.sense.context_at(self.sentences[place.sentence], place.path)

    # ---- Choosing

    def choices(self, typed: str = "", lang: str = "") -> list[Part]:
        """For the open place, the likeliest first. What has been `typed` narrows them, or is itself read as one."""
        if (place := self.open_place) is None:
            return []
        kind, context = self.kind_at(place), self._context_at(place)
        if kind == CALL:
            usual = self.words.vocabulary.languages[lang or ENGLISH].say(_USUAL_CALLS).split(" | ")
            return [*filter(None, map(call, [typed] if typed.strip() else usual))]
        choices = self._choices(kind, context)
        if not typed.strip():
            return choices
        read, wanted = self.read(typed, lang), self.words.vocabulary.languages[lang].words(typed)
        matching = [each for each in choices if self._has_words(each, wanted, lang)]
        deeper = (inner for each in choices if each not in matching for inner in self._first_filled(each, context))
        others = [each for each in (*matching, *deeper) if each != read and self._has_words(each, wanted, lang)]
        return [read, *others] if read else others

    def read(self, typed: str, lang: str) -> Part | None:
        """What has been typed, if all of it can fill the open place."""
        if (place := self.open_place) is None:
            return None
        kind, context = self.kind_at(place), self._context_at(place)
        if kind == CALL:
            return call(typed)
        readings = self.words.reader.part(kind, typed, lang)
        return next((each for each in readings if self.words.sense.senseless(each, context) is None), None)

    def nearest(self, typed: str, lang: str) -> list[Part]:
        """All the choices, for when none has every word that was typed.

        The likeliest stays first, since it can say the most. Then come those that have more of the words.
        """
        wanted = {word[:_STEM] for word in self.words.vocabulary.languages[lang].words(typed) if word[_STEM - 1 :]}

        def shared(part: Part) -> int:
            own = self._words_of(part, lang)
            return sum(any(word.startswith(start) for word in own) for start in wanted)

        choices = self.choices("", lang)
        return [*choices[:1], *sorted(choices[1:], key=shared, reverse=True)]

    def _choices(self, kind: str, context: Context) -> list[Part]:
        sense = self.words.sense
        if kind == NUMERAL:
            numbers = dict.fromkeys([*_LIKELY_NUMBERS, *range(context.numbers.low, context.numbers.high + 1)[:1]])
            fitting = [numeral(number) for number in numbers if sense.fits(numeral(number), context)]
            return [each for each in fitting if each.number in _LIKELY_NUMBERS] or fitting
        found: list[Part] = []
        for form in filter(lambda form: self._is_in_deck(form, context), sense.choices(kind, context)):
            part = self._blank(form)
            is_spelt_out = _is_only_a_blank(form) or any(
                blank.kind in _SPELT_OUT for blank in [*form.blanks.values()][:1]
            )
            is_spelt_out &= kind != "cards" or _is_only_a_blank(form)
            found += self._first_filled(part, context) if is_spelt_out else [part]
        return sorted(found, key=_likelihood)

    def _first_filled(self, part: Part, context: Context) -> Iterator[Part]:
        """A part with its first blank filled in each way, if its words start with that."""
        for name, blank in [*part.form.blanks.items()][:1]:
            if name not in part.fills and blank.kind not in ("who", "cards"):
                for inner in self._choices(blank.kind, self.words.sense.inner(part, name, context)):
                    yield part.with_part((name,), inner)

    def _blank(self, form: Form) -> Part:
        """A proviso starts out empty, and is not asked for."""
        always = Part(self.words.vocabulary.built_in(PROVISO, "always"))
        return Part(form, {name: always for name, blank in form.blanks.items() if blank.kind == PROVISO})

    def _is_in_deck(self, form: Form, context: Context) -> bool:
        if form.role == "with":
            return any(
                self._is_in_deck(each, Context("with")) for each in self.words.vocabulary.forms["cards"] if each.cards
            )
        if form.cards is None or context.frame == "add":
            return True
        rank, suit = form.cards
        adding = (each for each in self.sentences if each and each.form.role in ("add", "with"))
        added = [part.form.cards for each in adding for _, part in each.walk() if part and part.form.cards]
        is_there = any(rank in (None, each.rank) and suit in (None, each.suit) for each in self.deck)
        if context.frame == "with":
            return not is_there
        return is_there or any(each.rank == rank and each.suit in (None, suit) for each in added)

    def _has_words(self, part: Part, wanted: Sequence[str], lang: str) -> bool:
        """Each must be the start of a word of the part."""
        own = self._words_of(part, lang)
        return all(any(word.startswith(start) for word in own) for start in wanted)

    def _words_of(self, part: Part, lang: str) -> set[str]:
        """In any way that it can be said."""
        language, parts = self.words.vocabulary.languages[lang], [each for _, each in part.walk() if each]
        wordings = (wording for each in parts for wording in each.form.wordings.get(lang, ()))
        texts = [
            piece for wording in wordings for spelt in spellings(wording) for piece in spelt if isinstance(piece, str)
        ]
        text = " ".join([*texts, *(str(each.number) for each in parts if each.form.role == NUMERAL)])
        return {*language.words(text), *fold(text).split()}

    def filled(self, part: Part) -> "Draft":
        """With a choice in the open place. It keeps what it can of the part whose place it takes."""
        place = self.open_place
        assert place
        if old := self.part_at(place):
            alike = [name for name, blank in part.form.blanks.items() if old.form.blanks.get(name) == blank]
            kept = {name: old.fills[name] for name in alike if name in old.fills}
            part = part._replace(
                fills={
                    **part.fills,
                    **{name: each for name, each in kept.items() if name not in part.fills or name == PROVISO},
                }
            )
        return self.with_part(place, part)

    def with_part(self, place: Place, part: Part | None) -> "Draft":
        """Whatever then makes no sense is left open."""
        old = self.sentences[place.sentence]
        sentence = old.with_part(place.path, part) if old and place.path else part
        while sentence and (path := self.words.sense.senseless(sentence)) is not None:
            empty = self._blank(sentence.form).fills.get(path[0]) if len(path) == 1 else None
            sentence = sentence.with_part(path, empty) if path else None
        before, after = self.sentences[: place.sentence], self.sentences[place.sentence + 1 :]
        return replace(self, sentences=(*before, sentence, *after), reopened=None)

    # ---- Adding, and taking away

    def additions(self, lang: str) -> Iterator[Change]:
        """To the last sentence, once all are whole."""
        if not self.whole:
            return
        said = (self.words.said(self.whole[-1:], each) for each in self.words.vocabulary.languages)
        has_room = max(map(len, said)) <= limits.SENTENCE_CHARACTERS / 2  # for whatever is added to be read back
        growths = [*self._growths(lang)] if has_room else []
        labels = Counter(each.label for each in growths)
        for label, new in growths:
            yield Change(new.words_before_blank(lang) if labels[label] > 1 else label, new)
        if len(self.sentences) < limits.SENTENCES:
            yield Change(Text("Another sentence"), replace(self, sentences=(*self.sentences, None)))

    def words_before_blank(self, lang: str) -> str:
        """They tell apart two additions that would read alike, as in "…may not play a sota or…"."""
        sentence = self.sentences[-1]
        assert sentence
        said = takewhile(lambda each: not each.is_open, self.words.sayer(lang).stretches(sentence))
        return f"…{' '.join(''.join(each.text for each in said).split()[-_WORDS_BEFORE_BLANK:])}…"

    def _growths(self, lang: str) -> Iterator[Change]:
        at, sayer = len(self.sentences) - 1, self.words.sayer(lang)
        for path, part in self.whole[at].walk():
            assert part
            place, kind = Place(at, path), part.form.kind
            context = self.words.sense.context_at(self.whole[at], path)
            if kind == PROVISO and part.form.role == "always":
                provisos = (Part(form) for form in self.words.sense.choices(kind, context) if form.blanks)
                yield from (Change(_left_open(sayer, each), self.with_part(place, each)) for each in provisos)
            if kind == "number" and _is_only_a_blank(part.form):
                continue  # Nobody wants "13 plus…": they would choose another number.
            for form in (each for each in self.words.vocabulary.forms[kind] if each.grows and not part.form.grows):
                grown = Part(form, {next(iter(form.blanks)): part})
                is_last = context.within is None or context.is_last
                if is_last and (new := self.with_part(place, grown)).part_at(place) == grown and new.choices():
                    yield Change(_left_open(sayer, grown, is_brief=kind in ("effect", "condition")), new)

    def without_open_part(self) -> "Draft | None":
        """Without the sentence, the proviso or the added part that the open place is in. None if there is none such."""
        if (place := self.open_place) is None:
            return None
        for end in range(len(place.path), 0, -1):
            inner, outer = place._replace(path=place.path[:end]), place._replace(path=place.path[: end - 1])
            parent = self.part_at(outer)
            assert parent
            if self.kind_at(inner) == PROVISO:
                return self.with_part(inner, self._blank(parent.form).fills[place.path[end - 1]])
            others = [each for name, each in parent.fills.items() if name != place.path[end - 1]]
            if parent.form.grows and others and others[0].form.kind == parent.form.kind:
                return self.with_part(outer, others[0])
        others_left = self.sentences[: place.sentence] + self.sentences[place.sentence + 1 :]
        return replace(self, sentences=others_left, reopened=None) if others_left else None


def _left_open(sayer: Sayer, part: Part, is_brief: bool = False) -> str:
    """As in "a 3 or…"; or if it `is_brief`, with only the words that are added, as in "and…"."""
    stretches = (each for each in sayer.stretches(part) if not (each.is_open or (is_brief and each.path)))
    return "".join(each.text for each in stretches).strip(", ") + "…"


def _walk(sentence: Part | None) -> Iterator[tuple[Path, Part | None]]:
    return sentence.walk() if sentence else iter([((), None)])


def _is_only_a_blank(form: Form) -> bool:
    """Such a form would tell nobody anything, so what can fill it is offered in its place."""
    pieces = next(iter(form.wordings.values()))[0]
    return bool(pieces) and all(isinstance(piece, Slot) for piece in pieces)


def _likelihood(part: Part) -> Likelihood:
    """That of its least likely words."""
    forms = (each.form for _, each in part.walk() if each and each.form.role not in ("always", NUMERAL))
    return max((form.likelihood for form in forms if not _is_only_a_blank(form)), default=Likelihood.OFTEN)
