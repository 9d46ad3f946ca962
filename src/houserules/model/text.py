"""Sentences for players, kept apart from their values so that they can be translated."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import reduce

from houserules.model.limits import UNLIMITED
from houserules.model.words import listing

BLANK = re.compile(r"\{([^\W\d]\w*)\}")
_PLURAL = re.compile(r"\[(?:\{(?P<named>[^\W\d]\w*)\}: ?)?(?P<one>[^\[\]|]*)\|(?P<many>[^\[\]|]*)\]")
_PLURAL_OR_BLANK = re.compile(rf"{_PLURAL.pattern}|\{{(?P<blank>[^\W\d]\w*)\}}")
DAGGER = "†"
_MARK = "[mark]"  # the key of a mark among a sentence's values, which no blank can have
_ARTICLE = re.compile(r"\b(the|an|no|your|el|del|al|la|una?|tu) $", re.IGNORECASE)

Catalog = Mapping[str, str]
_ENGLISH: Catalog = {}


class Translation(dict[str, str]):
    """A catalog, with the words that its language writes otherwise once they meet, as a pattern and its result."""

    def __init__(self, entries: Catalog, joins: Mapping[str, str]) -> None:
        super().__init__(entries)
        self.joins = joins


class Text:
    """An English template with `{blanks}`, and what fills them.

    A value is a `str` (kept as it is), a number, another `Text`, or a list of those.
    `[card|cards]` is a word for one and for many: see `with_plurals`.
    A † in the template marks a point on which tables differ, and is not printed.
    """

    __slots__ = ("template", "values")

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    @property
    def disputed(self) -> bool:
        return DAGGER in self.template

    def marked(self, mark: "Text") -> "Text":
        """With a remark in brackets after it. That is kept among the values, so it outlasts the filling of blanks."""
        return Text(self.template, **{**self.values, _MARK: mark})

    def unmarked(self) -> "Text":
        return Text(self.template, **{name: value for name, value in self.values.items() if name != _MARK})

    def render(self, catalog: Catalog = _ENGLISH) -> str:
        """The sentence, in the catalog's language if it has this template. Its keys have no †."""
        sentence = self._filled(catalog)
        return f"{sentence} [{spell(self.values[_MARK], catalog)}]" if _MARK in self.values else sentence

    def _filled(self, catalog: Catalog) -> str:
        english = self.template.replace(DAGGER, "")

        def fill(blank: re.Match[str]) -> str:
            name = blank[1] if blank[1] in self.values else blank[1].lower()
            value = self.values.get(name, blank[0])
            if isinstance(value, CardName) and _ARTICLE.search(blank.string, 0, blank.start()):
                value = value.bare
            return spell(value, catalog)

        if not isinstance(catalog, Translation):
            return BLANK.sub(fill, with_plurals(catalog.get(english, english), self.values))
        # One filling can have an entry of its own, as gender demands: "the stock" beside "the {zone}".
        words = {name: v.template for name, v in self.values.items() if type(v) is Text and not v.values}
        template = catalog.get(BLANK.sub(lambda blank: words.get(blank[1], blank[0]), english)) or catalog.get(english)
        if template is None:
            return BLANK.sub(fill, with_plurals(english, self.values))
        sentence = BLANK.sub(fill, with_plurals(template, self.values))
        for pattern, joined in catalog.joins.items():
            sentence = re.sub(pattern, joined, sentence)
        return sentence

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Text({self.render()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)


#: What stands for a value that the reader may not know.
A_SECRET = Text("a secret")


def with_plurals(template: str, values: Mapping[str, object]) -> str:
    """The template with one form chosen from each `[one|many]`, and its blanks still empty.

    A pair goes by the blank that it names, as `[{n}: a card|cards]` does; or else by one that only one of its forms
    has; or else by the last blank before it; or else by the first that follows. Brackets that have no filled blank to
    go by are only text. For a secret, both forms are given.
    """
    if "|" not in template:
        return template
    chosen, done = "", 0
    for pair, name in plural_pairs(template):
        name = name if name in values else name.lower()
        if name in values:
            forms = [pair["one"], pair["many"]]
            form = "/".join(forms) if values[name] == A_SECRET else forms[_is_many(values[name])]
            chosen, done = chosen + template[done : pair.start()] + form, pair.end()
    return chosen + template[done:]


def plural_pairs(template: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each `[one|many]`, with the name of the blank that it goes by. That is empty if the template has no blank."""
    first = BLANK.search(template)
    latest = first[1] if first else ""
    for found in _PLURAL_OR_BLANK.finditer(template):
        if found["blank"]:
            latest = found["blank"]
            continue
        one, many = BLANK.findall(found["one"]), BLANK.findall(found["many"])
        yield found, found["named"] or next((each for each in many + one if (each in one) != (each in many)), latest)


def sure_blanks(template: str) -> set[str]:
    """The names of the blanks that are always printed, as one within a `[one|many]` is not."""
    return {name.lower() for name in BLANK.findall(_PLURAL.sub("", template))}


def _is_many(value: object) -> bool:
    """A number but 1, or a list of two or more. A `Text` such as "3 cards" goes by its value called `count`."""
    if isinstance(value, Figure):
        return value.template != "1"
    if isinstance(value, Text):
        return _is_many(value.values.get("count"))
    if isinstance(value, list | tuple):
        return len(value) > 1 or any(isinstance(item, Text) and _is_many(item) for item in value)
    return isinstance(value, int | Fraction) and not isinstance(value, bool) and value != 1


class MoveWord(Text):
    """The word for a move. A translation can tell it from a zone's or a rule's name, as `to discard`."""

    __slots__ = ()

    def __init__(self, word: str) -> None:
        super().__init__(word.replace("_", " "))

    def render(self, catalog: Catalog = _ENGLISH) -> str:
        return self.spellings(catalog)[0]

    def spellings(self, catalog: Catalog) -> list[str]:
        """A translation can give several, with `|` between them. The first is the one that is shown."""
        words = catalog.get(f"to {self.template}") or catalog.get(self.template, self.template)
        return [word.strip() for word in words.split("|")]


class Capitalised(Text):
    """A sentence that may start with a blank, such as "the stock"."""

    __slots__ = ()

    def __init__(self, sentence: Text) -> None:
        super().__init__(sentence.template, **sentence.values)

    def render(self, catalog: Catalog = _ENGLISH) -> str:
        words = super().render(catalog)
        return words[:1].upper() + words[1:]


class Title(Capitalised):
    """The name of a rule, an option or a house rule, as a heading."""

    __slots__ = ()

    def __init__(self, name: str) -> None:
        super().__init__(Text(spaced(name)))


class Name(Text):
    """The name of a rule, an option or a house rule: in English, as it is typed."""

    __slots__ = ()

    def render(self, catalog: Catalog = _ENGLISH) -> str:
        return catalog.get(spaced(self.template), self.template)


class Figure(Text):
    """A number written as in English, whose marks a translation can change."""

    __slots__ = ()

    def render(self, catalog: Catalog = _ENGLISH) -> str:
        marks = {",": Text("1,000").render(catalog)[1:-3], ".": Text("0.5").render(catalog)[1:-1]}
        return self.template.translate(str.maketrans(marks))


def spaced(name: str) -> str:
    return name.replace("_", " ").replace("-", " ").strip()


class CardName(Text):
    """A card in a sentence: "the rey of copas". It is `bare` with no article, and `brief` in a row of cards."""

    __slots__ = ("bare", "brief")

    def __init__(self, rank: object, suit: object) -> None:
        whole = Text("the {rank}", rank=rank)
        self.bare = self.brief = Text("{rank}", rank=rank)
        if suit is not None:
            whole, self.bare = (Text("{rank} of {suit}", rank=each, suit=suit) for each in (whole, rank))
            self.brief = Text("{rank} {suit}", rank=rank, suit=suit)
        super().__init__(whole.template, **whole.values)


def briefly(value: object) -> object:
    """A value for a label or a button, where cards do without their little words."""
    if isinstance(value, list | tuple):
        return [*map(briefly, value)]
    return value.brief if isinstance(value, CardName) else value


def spell(value: object, catalog: Catalog = _ENGLISH) -> str:
    """A value as it reads in a sentence."""
    if isinstance(value, Text):
        return value.render(catalog)
    if isinstance(value, bool):
        return (Text("yes") if value else Text("no")).render(catalog)
    if value is None:
        return Text("none").render(catalog)
    if isinstance(value, list | tuple):
        words = [spell(item, catalog) for item in value] or [Text("nothing").render(catalog)]
        return listing(words, Text("and").render(catalog))
    if isinstance(value, int | Fraction):
        return Text("unlimited").render(catalog) if value == UNLIMITED else write_number(value)
    return str(value)


def commas(values: Sequence[object]) -> object:
    """One or more values with commas between them, and no "and"."""
    if len(values) < 2:
        return values[0]
    return Text("{one}, {other}", one=commas(values[: len(values) // 2]), other=commas(values[len(values) // 2 :]))


def sentences(parts: Iterable[Text | None]) -> Text:
    """Those that there are, which must be one or more, in a row."""
    return reduce(lambda one, more: Text("{sentence} {more}", sentence=one, more=more), filter(None, parts))


def write_number(number: int | Fraction) -> str:
    """An exact spelling: 7, 7.5 or 1/3."""
    if number.denominator == 1:
        return str(number.numerator)
    if 10**6 % number.denominator:
        return str(number)
    whole, millionths = divmod(abs(int(number * 10**6)), 10**6)
    return f"{'-' if number < 0 else ''}{whole}.{millionths:06}".rstrip("0")


def read_number(word: str) -> int | Fraction | None:
    """The number that `write_number` would spell so, or None."""
    if word == "unlimited":
        return UNLIMITED
    if not re.fullmatch(r"[-+]?[0-9]{1,30}(\.[0-9]{1,30}|/[1-9][0-9]{0,29})?", word):
        return None
    number = Fraction(word)
    return number.numerator if number.denominator == 1 else number
