"""All that can be said of one game: the forms of its sentences, from its own words and from those that all share."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from houserules.compile.build import checked, settle
from houserules.files.store import Store
from houserules.lang import tree
from houserules.lang import typed as t
from houserules.lang.blanks import blanks_of, catalog_key
from houserules.lang.names import EVENTS, VALUES, Unit
from houserules.lang.parser import parse
from houserules.lang.rewriting import nodes
from houserules.lang.rules import Rules, analyse
from houserules.lang.whole_game import parts
from houserules.lang.words import CheckedWords
from houserules.loader import Loader, bundled_files, name_of
from houserules.model.recipe import Bundle, Recipe
from houserules.model.source import Source
from houserules.model.text import Text
from houserules.translations.languages import LANGUAGES, catalog
from houserules.workshop.sentences.constants import card_words, constant_forms
from houserules.workshop.sentences.forms import Form, Likelihood
from houserules.workshop.sentences.frames import built_in_forms
from houserules.workshop.sentences.language import Language
from houserules.workshop.sentences.plain_words import plain_words
from houserules.workshop.sentences.wording import Slot, Wording, spellings, with_inner

#: The library of words for the names that games share. Its `use` names the libraries that a sentence may bring in.
SHARED_WORDS = "words"

Wordings = dict[str, tuple[Wording, ...]]


class Vocabulary:
    """For a game with no house rules, so that what is said with it needs none. Making one is slow work.

    Raises `RulesError` if the game or a translation of it is at fault.
    """

    def __init__(self, bundle: Bundle, store: Store) -> None:
        loader, bundle = Loader(store), bundle._replace(houses=())
        shared = loader.read(bundled_files("library")[SHARED_WORDS])
        #: The game with an empty house rule, from which each name is seen as a new rule would see it.
        self.rules = _with_empty_house(bundle, shared, loader)
        self.unit = self.rules.houses[-1]
        self.setup = settle(Recipe(self.rules.bundle), self.rules)
        with_words = self.rules.bundle._replace(libraries={SHARED_WORDS: shared, **self.rules.bundle.libraries})
        self.languages = {code: Language(code, catalog(with_words, code, store)) for code in LANGUAGES}
        self.forms = defaultdict[str, list[Form]](list)  # by kind, the likeliest first
        self._own = [self.rules.game, *self.rules.game.inherits]
        self._idle = {*self.setup.options} - {*self.setup.offered_options}
        self._by_template: dict[tuple[str, str], Form] = {}
        self._spelt: set[object] = set()
        for form in (*built_in_forms(self.languages), *constant_forms(self.setup, self.languages)):
            self.forms[form.kind].append(form)
        others = [unit.file for unit in self.rules.units if unit not in self._own]
        for file in (*(unit.file for unit in self._own), *others, parse(shared)[0]):
            self._add_lines(line for line in file.declarations if isinstance(line, tree.Words))
        self._add_cards()
        self._add_plain_words()
        self._add_from_moves()
        for forms in self.forms.values():
            forms.sort(key=self._order)

    def built_in(self, kind: str, role: str) -> Form:
        return next(form for form in self.forms[kind] if form.role == role)

    @cached_property
    def you(self) -> Form:
        return next(form for form in self.forms["who"] if _code_text(form.meanings[0]) == "me")

    @cached_property
    def owned(self) -> frozenset[str]:
        """The names that are somebody's, and so `me`'s if they are written with no owner."""
        visible = {*self.unit.visible(VALUES)}
        own = {each.name for each in self.rules.values if each.named in visible and (each.per_player or each.owned)}
        return frozenset(own | {"rivals", "team", "partner", "opponents"} - {named.name for named in visible})

    @cached_property
    def settled(self) -> frozenset[t.Value]:
        """The lets and options that are read before play or with nobody moving, and so cannot depend on either."""
        rules = self.rules
        formulas = [rules.teams, rules.arrow, *(condition for condition, _ in rules.requirements)]
        for value in rules.every_value:
            if isinstance(value, t.Option):
                formulas += [value.body, value.choices, *(formula for formula, _ in value.settings)]
            elif isinstance(value, t.Let) and value.name == "deck":
                formulas.append(value.body)
            formulas += [getattr(value, name, None) for name in ("start", "secret_among", "order")]
        return frozenset(part.value for each in formulas if each for part in parts(each) if isinstance(part, t.Read))

    def library_for(self, words: CheckedWords) -> str | None:
        """The one that a rule must `use` for these words, if the game does not."""
        units = (unit for unit in self.rules.units if unit.file.source is words.line.span.source)
        return next((unit.name for unit in units if unit not in self._own), None)

    # ---- Gathering

    def _order(self, form: Form) -> tuple[int, int]:
        """Of the words that are often wanted, the most widely shared come first. Of the rest, the game's own do."""
        files = [unit.file.source for unit in self._own]
        places = [
            files.index(each.line.span.source) if each.line.span.source in files else len(files)
            for each in form.meanings
        ]
        return form.likelihood, -max(places, default=len(files)) if form.likelihood == Likelihood.OFTEN else 0

    def _add_lines(self, lines: Iterable[tree.Words]) -> None:
        """Those that name something which the game does not have are left out."""
        for words in filter(None, map(self._checked, lines)):
            kind = "condition" if words.kind == "earlier" else words.kind
            if form := self._by_template.get((kind, words.template)):
                form.meanings.append(words)
                continue
            likelihood = Likelihood.OFTEN if words.has("often") else Likelihood.USUAL
            likelihood = Likelihood.SELDOM if words.has("seldom") else likelihood
            wordings = self._wordings(Text(words.template), catalog_key(words.kind, words.template))
            form = Form(kind, wordings, words.blanks, [words], likelihood=likelihood)
            self._by_template[kind, words.template] = form
            self._add(form)

    def _checked(self, line: tree.Words) -> CheckedWords | None:
        words, _ = self.rules.check_words(line, self.unit)
        if words is None or not self._idle.isdisjoint(words.changes) or (words.has("teams") and not self.rules.teams):
            return None
        return words

    def _written(self, lines: Sequence[str]) -> list[CheckedWords | None]:
        """Lines that are made here, and that no file has."""
        files = (parse(Source("words", f"library made\n{line}\n"))[0] for line in lines)
        found = (next(iter(file.declarations), None) for file in files)
        return [self._checked(line) if isinstance(line, tree.Words) else None for line in found]

    def _wordings(self, text: Text, key: str = "") -> Wordings:
        return {code: language.wordings(text.template, text.values, key) for code, language in self.languages.items()}

    def _add(self, form: Form, unless_taken: bool = False) -> None:
        """A form that would be read back as another is of no use."""
        shown = {spelt for code, each in form.wordings.items() for spelt in self._spellings(form, code, each[:1])}
        if not (unless_taken and shown & self._spelt):
            self.forms[form.kind].append(form)
            self._spelt |= {
                spelt for code, each in form.wordings.items() for spelt in self._spellings(form, code, each)
            }

    def _spellings(self, form: Form, code: str, wordings: Sequence[Wording]) -> Iterator[object]:
        words = self.languages[code].words
        for pieces in (each for wording in wordings for each in spellings(wording)):
            kinds = (f" {form.blanks[each.name].kind}blank " if isinstance(each, Slot) else each for each in pieces)
            yield form.kind, code, *words("".join(kinds))

    def _add_cards(self) -> None:
        """A file's own words for a rank, a suit or a card are shown in place of the plain ones."""
        worded = {" ".join(_code_text(form.meanings[0]).split()): form for form in self.forms["cards"] if form.meanings}
        made = [*card_words(self.setup, self.languages)]
        for (cards, code, wordings), words in zip(
            made, self._written([f'words cards "x": {each.code}' for each in made]), strict=True
        ):
            if form := worded.get(code):
                self.forms["cards"].remove(form)
                wordings = {lang: (*form.wordings[lang], *wordings[lang]) for lang in wordings}
            if words:
                self._add(Form("cards", wordings, {}, form.meanings if form else [words], cards=cards))

    def _add_plain_words(self) -> None:
        worded = {(form.kind, name) for forms in self.forms.values() for form in forms for name in _names_in(form)}
        worded |= {("value", name) for kind, name in worded if kind == "setting"}
        has_words = {unit for unit in self._own if any(isinstance(each, tree.Words) for each in unit.file.declarations)}
        has_words |= {unit for unit in self._own if unit.name in bundled_files("library") and unit.role == "library"}
        made = [each for each in plain_words(self.setup) if each.named.home in self._own]
        made = [each for each in made if (each.kind, each.named.name) not in worded]
        made = [
            each for each in made if each.named in (self.unit.find(kind, each.named.name) for kind in (EVENTS, VALUES))
        ]
        lines = []
        for each in made:
            names = [name for name in blanks_of(each.text.template) if name not in each.text.values]
            kinds = {"choice": each.choice, "cards": "plural" if each.kind == "number" else "cards"}
            blanks = " ".join(f"{{{name}: {kinds.get(name, name)}}}" for name in names)
            lines.append(f'words {each.kind} "x {blanks}"{each.traits}: {each.code}')
        for each, words in zip(made, self._written(lines), strict=True):
            is_labelled = each.named.kind == "option" and each.kind in ("value", "setting")
            likelihood = Likelihood.SELDOM if is_labelled else Likelihood.UNWORDED
            likelihood = likelihood if each.named.home in has_words else Likelihood.USUAL
            if words:
                form = Form(each.kind, self._wordings(each.text), words.blanks, [words], likelihood=likelihood)
                self._add(form, unless_taken=True)

    def _add_from_moves(self) -> None:
        """Each move that is a whole action is a moment too, and something that a player can or cannot do."""
        for move in self.forms["move"]:
            words = move.meanings[0]
            assert isinstance(words.line.code, tree.Clause)
            if words.line.code.condition is None:
                wordings = self._round(Text("you {move}"), move)
                self._add(Form("moment", wordings, move.blanks, [words], likelihood=move.likelihood), unless_taken=True)
            if words.line.code.condition is None and not words.line.code.cards:
                can = " or ".join(f"who can {action.name}" for action in words.events)
                for written in filter(None, self._written([f'words condition "{{who}}": {can}'])):
                    wordings, likelihood = (
                        self._round(Text("{who} can {move}"), move),
                        max(move.likelihood, Likelihood.SELDOM),
                    )
                    self._add(Form("condition", wordings, written.blanks, [written], likelihood=likelihood), True)

    def _round(self, outer: Text, move: Form) -> Wordings:
        """Some words round a move's."""
        return {
            code: tuple(with_inner(each, "move", inner) for each in wordings for inner in move.wordings[code])
            for code, wordings in self._wordings(outer).items()
        }


def _with_empty_house(bundle: Bundle, shared: Source, loader: Loader) -> Rules:
    """It uses each of the optional libraries that the game has all that it needs for."""
    game = checked(bundle).game
    optional = [
        name.word for name in tree.uses(parse(shared)[0]) if name.word not in {each.name for each in game.inherits}
    ]
    optional = [name for name in optional if _has_needs(game, loader.read(bundled_files("library")[name]))]
    while True:
        uses = "".join(f"use {name}\n" for name in optional)
        house = Source("workshop", f"house workshop for {name_of(bundle.game)}\n{uses}")
        rules, diagnostics = analyse(loader.with_houses(bundle, [house]))
        at_fault = {name_of(each.span.source) for each in diagnostics if each.severity == "error"}
        if rules and not at_fault:
            return rules
        if not optional:
            return checked(loader.with_houses(bundle, [house]))
        optional = [name for name in optional if name not in at_fault] if at_fault & {*optional} else []


def _has_needs(game: Unit, library: Source) -> bool:
    lines = (line for line in parse(library)[0].declarations if isinstance(line, tree.Needs))
    found = (game.find(VALUES, name.word) or game.find(EVENTS, name.word) for line in lines for name in line.names)
    return all(named and named.kind != "action" for named in found)


def _code_text(words: CheckedWords) -> str:
    return getattr(words.line.code, "span", words.line.span).text.lower()


def _names_in(form: Form) -> Iterator[str]:
    for node in (node for words in form.meanings for node in nodes(words.line.code)):
        name = node if isinstance(node, tree.Name) else getattr(node, "name", None)
        yield from [name.word] if name else (each.word for each in getattr(node, "events", ()))
