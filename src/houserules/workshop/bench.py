"""One person's house rule while they make it: as sentences, or once it has outgrown those as a text."""

from dataclasses import replace
from typing import NamedTuple

from houserules.model.text import Text
from houserules.model.words import printable
from houserules.workshop.draft import Draft
from houserules.workshop.house_rule import HouseRule, Said, Typed, safe_name
from houserules.workshop.trial.ready_rules import ReadyRule
from houserules.workshop.writing.printing import quoted
from houserules.workshop.writing.rule_file import RuleText

_MOST_UNDONE = 60
_OUR = Text("our")


class LeftRule(NamedTuple):
    """What a bench needs to go on with a rule."""

    text: str
    is_text: bool  # and not sentences
    replaces: str


class Bench:
    def __init__(self, draft: Draft, lang: str) -> None:
        self.draft = draft
        self.search = ""  # what has been typed to narrow the choices
        self.shows_all = False  # of the choices, and not just the likeliest
        self.cursor: int | None = None  # in the text, once that has been typed in
        self.replaces = ""  # the house rule at the table that this is a changed copy of
        self.step = 0  # goes up with each change to the sentences
        self.edition = 0  # goes up whenever the text is changed other than by typing
        self._lang = lang
        self._typed: Typed | None = None
        self._is_text_tried = False
        self._earlier: list[Draft] = []
        self._said: Said | None = None
        self._said_as_text: RuleText | None = None  # once it has been asked for
        self._copied = ""  # the text of the house rule that it started from

    @property
    def is_text(self) -> bool:
        return self._typed is not None

    @property
    def is_untouched(self) -> bool:
        return not (self.is_text or any(self.draft.sentences))

    @property
    def rule(self) -> HouseRule | None:
        """None until there is one to try out: whole sentences, or a text that its author has asked to `try_text`."""
        if self._typed:
            return self._typed if self._is_text_tried else None
        return self._said

    # ---- Sentences

    def change(self, draft: Draft, lang: str) -> None:
        self._earlier = [*self._earlier[-_MOST_UNDONE:], self.draft]
        self._show(draft, lang)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier) and not self.is_text

    def undo(self, lang: str) -> None:
        self._show(self._earlier.pop(), lang)

    def _show(self, draft: Draft, lang: str) -> None:
        if (draft.sentences, lang) != (self.draft.sentences, self._lang):
            self._said = Said(draft.words, draft.whole, lang) if draft.whole else None
            self._said_as_text = None
        self.draft, self.search, self.shows_all, self._lang = draft, "", False, lang
        self.step, self.edition = self.step + 1, self.edition + 1

    # ---- Text

    @property
    def text(self) -> str:
        return self._typed.text if self._typed else self._written().text

    def _written(self) -> RuleText:
        """With no whole sentences yet, it is the start of a rule."""
        if self._said:
            self._said_as_text = self._said_as_text or self._said.written(safe_name(self._said.wanted_name))
            return self._said_as_text
        vocabulary = self.draft.words.vocabulary
        say = vocabulary.languages[self._lang].say
        name, sentence = safe_name(say(Text("our rule"))), quoted(say(Text("Say here what players must know.")))
        return RuleText(
            name, f"house {name} for {vocabulary.rules.name}\n  rule {name.replace('-', '_')} {sentence}:\n    "
        )

    def type(self, text: str, cursor: int) -> None:
        """It is sentences again only if it is put back just as they wrote it."""
        text, written = printable(text.replace("\r\n", "\n")), self._written()
        self.cursor = max(0, min(cursor, len(text)))
        if text != self.text:
            translations = self._typed.translations if self._typed else written.translations
            self._typed, self._is_text_tried = None if text == written.text else Typed(text, translations), False

    def try_text(self) -> None:
        self._is_text_tried = True

    # ---- Starting from a rule that there is already

    def copy(self, ready: ReadyRule, lang: str) -> None:
        """Start from another house rule, whose place this takes if it is at the table."""
        self.replaces = ready.name if ready.is_in_play else ""
        if ready.sentences:
            self.change(replace(self.draft, sentences=tuple(ready.sentences)), lang)
        else:
            self._typed = Typed(
                ready.rule.written(
                    safe_name(f"{self.draft.words.vocabulary.languages[lang].say(_OUR)} {ready.name}")
                ).text,
                ready.rule.translations,
            )
        self._copied = self.text

    @property
    def as_left(self) -> LeftRule | None:
        """None for half a sentence, and for a copy that has not been changed."""
        is_own = (self._typed or self._said) and self.text != self._copied
        return LeftRule(self.text, self.is_text, self.replaces) if is_own else None

    def restore(self, left: LeftRule, lang: str) -> None:
        if read := not left.is_text and self.draft.words.sentences_of(left.text, lang):
            self.change(replace(self.draft, sentences=tuple(read[0])), lang)
        else:
            self.type(left.text, len(left.text))
        self.replaces = left.replaces
