"""Drawing cards: one, a fan of them, or each as a word when there is no room."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.style import Style

from houserules.engine.scene import Face
from houserules.model.text import Catalog, Text
from houserules.presenter.display.marks import Look
from houserules.presenter.input.draft import Spot
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Block, Run, above, beside, flow, label, line, one_line, padded

_EDGES = {Look.PLAIN: "╭─╮│╰╯", Look.SHADED: "╭─╮│╰╯", Look.OPEN: "┏━┓┃┗┛", Look.CHOSEN: "╔═╗║╚╝"}
_BRACKETS = {Look.PLAIN: "  ", Look.SHADED: "  ", Look.OPEN: "[]", Look.CHOSEN: "«»"}
_WIDEST_WORD = 11


class Card(NamedTuple):
    """A card as it is to be drawn."""

    face: Face | None
    spot: Spot | None = None
    look: Look = Look.PLAIN
    at_cursor: bool = False
    number: str = ""  # This is the card's slot, or its position among the chosen cards.
    caption: str = ""
    new: bool = False


class CardRenderer:
    """Draws one deck's cards in one language. A height of 1 is a card as a word."""

    def __init__(self, faces: Sequence[Face], catalog: Catalog) -> None:
        self.faces = faces
        self._ranks = {face.rank: one_line(Text(face.called).render(catalog)) for face in faces}
        # A card that is typed by its number has that at its foot, and in a row of its suit.
        self._marks = {face.rank: face.rank if face.rank.isdigit() else self._ranks[face.rank] for face in faces}
        self._suits = {face.suit: one_line(Text(face.suit).render(catalog)) if face.suit else "* * *" for face in faces}
        longest = max(map(cell_len, [*self._ranks.values(), *self._suits.values()]))
        self.width = max(7, min(longest, _WIDEST_WORD)) + 2
        self._letters = max(_letters_needed([*self._ranks.values()]), _letters_needed([*self._suits.values()]))
        self.narrowest = min(self._letters + 2, self.width)

    def card(self, card: Card, height: int, width: int = 0, covered: bool = False) -> Block:
        """A `covered` card has lost its right edge to the next one."""
        if height == 1:
            return self.word(card, short=0 < width < self.width)
        width = width or self.width
        inner = width - 1 if covered else width - 2
        left, across, right, side, low_left, low_right = tuple(_EDGES[card.look])
        edge = self._style(card, bold=card.look in (Look.OPEN, Look.CHOSEN))
        signs = "▼" if card.at_cursor else ""
        if card.new and not card.number:
            signs += "•"
        number = f"#{card.number}" if card.number else ""
        title, foot = signs, ""
        if card.face and height == 3:  # So low a card has room only for its suit between its edges.
            title = signs + self._ranks[card.face.rank]
            foot = number.rjust(inner, across) if number else ""
        elif card.face:
            title = signs + (number if len(signs + number) <= inner else card.number)
        body = self._face(card, card.face, inner, height, covered) if card.face else self._back(card, inner, height)

        def row(start: str, middle: Run, end: str) -> list[Run]:
            return [Run(start, edge, card.spot), middle, Run("" if covered else end, edge, card.spot)]

        def rule(text: str) -> Run:
            return Run(_cut(text, inner) + across * (inner - cell_len(text)), edge, card.spot)

        rows = [row(left, rule(title), right), *(row(side, run, side) for run in body)]
        return Block([*rows, row(low_left, rule(foot), low_right)], width)

    def _face(self, card: Card, face: Face, inner: int, height: int, covered: bool) -> list[Run]:
        rank, suit = _cut(self._ranks[face.rank], inner), _cut(self._suits[face.suit], inner)
        ink = self._style(card, bold=True)
        banded = ink if card.look == Look.SHADED else palette.band(face.colour)
        spare = inner - cell_len(suit)
        band = Run(set_cell_size(" " * (0 if covered else spare // 2) + suit, inner), banded, card.spot)
        top = Run(set_cell_size(rank, inner), ink, card.spot)
        blank = Run(" " * inner, ink, card.spot)
        mark = _cut(self._marks[face.rank], inner)
        foot = " " * (inner - cell_len(mark)) + mark
        if covered:
            foot = set_cell_size("" if mark == rank else mark, inner)
        low = Run(foot, ink, card.spot)
        return {3: [band], 4: [top, band], 5: [top, band, low], 7: [top, blank, band, blank, low]}[height]

    def _back(self, card: Card, inner: int, height: int) -> list[Run]:
        rows = ["░" * inner] * (height - 2)
        if card.number:
            rows[(height - 3) // 2] = _cut(card.number, inner).center(min(inner, 3)).center(inner, "░")
        return [Run(row, self._style(card, bold=bool(card.number)), card.spot) for row in rows]

    def _style(self, card: Card, bold: bool) -> Style:
        paper = {Look.SHADED: palette.PAPER_IN_SHADE, Look.CHOSEN: palette.PAPER_CHOSEN}.get(card.look, palette.CREAM)
        if card.at_cursor and card.look != Look.CHOSEN:
            paper = palette.PAPER_AT_CURSOR
        if card.face:
            return palette.ink(card.face.colour, paper, bold)
        return palette.ink("black", paper, bold) if card.at_cursor or card.look == Look.CHOSEN else palette.BACK

    def word(self, card: Card, short: bool = False) -> Block:
        text = card.number or "░"
        if face := card.face:
            words = [self._ranks[face.rank], *([self._suits[face.suit]] if face.suit else [])]
            text = " ".join(_cut(word, self._letters) if short else word for word in words)
            text = f"#{card.number} {text}" if card.number else text
        opening, closing = tuple(_BRACKETS[card.look])
        if card.face and short and card.look == Look.PLAIN and not card.at_cursor:
            opening = closing = ""
        return label(f"{'▶' if card.at_cursor else opening}{text}{closing}", self._style(card, True), card.spot)

    def signed(self, card: Card, short: bool = False) -> Block:
        """A card as a word, after the name of whoever played it."""
        word = self.word(card, short)
        return beside([label(_short_name(card.caption, _WIDEST_WORD), palette.QUIET), word]) if card.caption else word

    def rank(self, card: Card | None, height: int) -> Block:
        """A card in a row of its suit, where its rank says enough; or the place for one."""
        if height > 1:
            return self.card(card, height, self.narrowest) if card else self.gap(height, self.narrowest)
        inner = min(self._letters, max(map(cell_len, self._marks.values())))
        if not (card and card.face):
            return label("·".rjust(inner + 1), palette.OUTLINE)
        rank, mark = _cut(self._marks[card.face.rank], inner), "▶" if card.at_cursor else _BRACKETS[card.look][0]
        return label(" " * (inner - cell_len(rank)) + mark + rank, self._style(card, True), card.spot)

    def gap(self, height: int, width: int = 0) -> Block:
        """Where a card could be."""
        if height == 1:
            return label(" · ", palette.OUTLINE)
        inner = (width or self.width) - 2
        rows = [f"╭{'╌' * inner}╮", *[f"╎{' ' * inner}╎"] * (height - 2), f"╰{'╌' * inner}╯"]
        return above(label(row, palette.OUTLINE) for row in rows)

    def in_a_row(self, width: int) -> int:
        """How many cards a fan of this width can hold."""
        return max(1, (width - self.width) // (self.narrowest - 1) + 1)

    def fan(self, cards: Sequence[Card], height: int, width: int, lift: bool = False) -> Block:
        """Cards side by side, overlapping and then in more rows if they must. `lift` raises those of use."""
        if height == 1:
            whole = beside(self.signed(card) for card in cards)
            return whole if whole.width <= width else flow((self.signed(card, True) for card in cards), width)
        count = -(-len(cards) // self.in_a_row(width))
        each = -(-len(cards) // count)
        step = min(self.width + 1, (width - self.width) // max(1, each - 1))
        rows = [
            self._row(cards[at : at + each], height, step, lift and count == 1) for at in range(0, len(cards), each)
        ]
        # Each row lies over the foot of the one behind it.
        showing = 3 if height > 3 else height
        return above([*(Block(row.rows[:showing], row.width) for row in rows[:-1]), rows[-1]], "start")

    def _row(self, cards: Sequence[Card], height: int, step: int, lift: bool) -> Block:
        drawn = []
        for index, card in enumerate(cards, 1):
            covered = step < self.width and index < len(cards)
            block = self.card(card, height, step if covered else 0, covered)
            if lift:
                block = padded(block, 0, height + 1, down="start" if card.look in (Look.OPEN, Look.CHOSEN) else "end")
            if card.caption:
                room = block.width - 1 if covered else block.width
                block = above([block, label(_short_name(card.caption, room), palette.QUIET)])
            drawn.append(block)
        return beside(drawn, gap=1 if step > self.width else 0)

    def backs(self, count: int, height: int, width: int) -> Block:
        """A hand that is held face down."""
        if height == 1:
            return line(Run("▮" * min(count, width), palette.SMALL_BACK))
        under = [self.card(Card(None), height, 2 if count * 2 + 3 <= width else 1, covered=True)]
        return beside([*under * min(count - 1, width - 5), self.card(Card(None), height, 5)], gap=0)


def _short_name(name: str, width: int) -> str:
    """A name cut to a width. It keeps any number at its end, which may be all that tells two seats apart."""
    stem = one_line(name).rstrip("0123456789")
    number = one_line(name)[len(stem) :]
    return _cut(_cut(stem, max(1, width - len(number))) + number, width)


def _cut(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, width)


def _letters_needed(words: Sequence[str]) -> int:
    """The fewest letters that still tell each of the words from the others."""
    unlike = len(set(words))
    return next((n for n in range(3, _WIDEST_WORD) if len({_cut(word, n) for word in words}) == unlike), _WIDEST_WORD)
