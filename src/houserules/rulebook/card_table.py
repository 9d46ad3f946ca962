"""The sheet's table of what cards count and do: a row for each group of cards that are alike."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from houserules.lang.doubts.wording import mentions
from houserules.lang.names import Named
from houserules.model.layout import Layout
from houserules.model.text import Text
from houserules.model.types import CARD, RANK, SUIT
from houserules.rulebook.powers import Meaning, Powers

_ITS_NUMBER = Text("its number")
_FEWEST_ALIKE = 3  # ranks that count their numbers, to share a row


class Row(NamedTuple):
    cards: object
    meaning: Meaning


def card_rows(powers: Powers, layout: Layout, printed: Container[Named | None]) -> list[Row]:
    """A sentence on the cards of one row goes in that row. One on those of several stays where it is.

    So do the lets that go on from such a let; but a rule that does not name its cards gets a row of its own.
    """
    meanings = {
        face: each._replace(sources=tuple(s for s in each.sources if s in printed)) for face, each in powers.of.items()
    }
    rows_with = Counter(named for meaning in {*meanings.values()} for named in meaning.sources)
    spread = {named: [f for f in meanings if named in meanings[f].sources] for named, n in rows_with.items() if n > 1}
    defined = [face for named, faces in spread.items() if named.kind == "let" for face in faces]
    staying = {*spread, *(named for face in defined for named in meanings[face].sources if named.kind == "let")}
    meanings = {
        face: each._replace(sources=tuple(s for s in each.sources if s not in staying))
        for face, each in meanings.items()
    }
    rank_of = layout.deck.rank_of
    plain = [face for face, each in meanings.items() if {*each.values} == {rank_of[face]} and not each.sources]
    if len({rank_of[face] for face in plain}) >= _FEWEST_ALIKE:
        meanings |= dict.fromkeys(plain, Meaning((_ITS_NUMBER,) * len(powers.headings), ()))
    groups: dict[Meaning, list[int]] = {}
    for face in sorted(meanings, key=lambda face: (layout.deck.suit_of[face] is None, rank_of[face])):
        groups.setdefault(meanings[face], []).append(face)
    usual = max((each for each in groups if not each.sources), key=lambda each: len(groups[each]), default=None)
    rows = [Row(_named(faces, powers.faces, layout), each) for each, faces in groups.items() if each != usual]
    for named in (named for named in powers.sentences if named in spread and named.kind == "rule"):
        faces = sorted(spread[named], key=lambda face: rank_of[face])
        if not _names_any(str(powers.sentences[named]), faces, layout):
            rows.append(Row(_named(faces, powers.faces, layout), Meaning(("",) * len(powers.headings), (named,))))
    others = Text("Any other card") if rows else Text("Any card")
    return [*rows, Row(others, usual)] if usual and usual.values else rows


def _names_any(sentence: str, faces: Sequence[int], layout: Layout) -> bool:
    deck = layout.deck
    ranks = {deck.rank_of[face] for face in faces}
    suits = {deck.suits[suit].name for face in faces if (suit := deck.suit_of[face]) is not None}
    return any(mentions(sentence, name) for name in (*map(deck.rank_called, ranks), *map(str, ranks), *suits))


def _named(faces: Sequence[int], deck_faces: Sequence[int], layout: Layout) -> list[object]:
    """Whole ranks, then whole suits, and then single cards."""
    deck, left, names = layout.deck, list(faces), list[object]()
    for kind, of in ((RANK, deck.rank_of), (SUIT, deck.suit_of)):
        for value in dict.fromkeys(of[face] for face in left):
            alike = [face for face in deck_faces if of[face] == value]
            if value is not None and alike[1:] and {*alike} <= {*faces}:
                name, number = layout.spoken(value, kind), deck.rank_name(value) if kind == RANK else ""
                is_both = number.isdigit() and isinstance(name, Text)
                names.append(Text("{name} ({number})", name=name, number=number) if is_both else name)
                left = [face for face in left if face not in alike]
    return [*names, *(getattr(name, "bare", name) for name in (layout.spoken(face, CARD) for face in left))]
