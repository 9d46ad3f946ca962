"""What the pages that open in play say: help, the rules, the log, every card in sight, and a round's summary."""

from collections.abc import Sequence

from rich.style import Style

from houserules.engine.events import RoundOver
from houserules.engine.scene import Scene
from houserules.model.recipe import Recipe
from houserules.model.text import Catalog, Text, spell
from houserules.presenter.display import wording
from houserules.presenter.display.log import round_ending
from houserules.presenter.display.zones import on_view
from houserules.presenter.input.typed_lines import REQUESTS
from houserules.presenter.presenter import Presenter
from houserules.rulebook.formats import sheet_text
from houserules.sitting.moment import Moment
from houserules.sitting.sitting import Sitting
from houserules.ui.screen import palette
from houserules.ui.screen.blocks import Block, Run, above, beside, clip, label, one_line, padded, wrapped
from houserules.ui.screen.highlighter import Highlighter

_BLANK = label(" ")
_SUMMARY_WIDTH = 72
_LEAST_SOURCES = 12


def verbatim_page(text: str, width: int) -> Block:
    """Text that is laid out already. A line that is too long is broken."""
    return above((_fitted(row, width) for row in text.splitlines()), "start")


def _fitted(row: str, width: int) -> Block:
    whole, indent = label(row or " "), min(len(row) - len(row.lstrip()), width // 2)
    return (
        whole
        if whole.width <= width
        else beside([label(" " * indent), wrapped([Run(row.lstrip())], width - indent)], 0)
    )


def rules_page(recipe: Recipe, catalog: Catalog, width: int) -> Block:
    return verbatim_page(sheet_text(recipe, catalog, width), width)


def help_page(presenter: Presenter, width: int) -> Block:
    sitting, words, catalog = presenter.sitting, presenter.words, presenter.catalog
    keys: list[tuple[object, object]] = [
        ("← → ↑ ↓", Text("Move between cards, places and buttons. Tab goes to the next that you can use.")),
        (Text("Enter"), Text("Make the move.")),
        (Text("Space"), Text("Choose several cards, in the order that they are to fall; or put one back.")),
        ("↑ ↓ PgUp PgDn", Text("On a number between − and +: change it by 1, or by 10. You can also type one.")),
        ("Esc", Text("Start the move again.")),
        (Text("Mouse"), Text("Click a card, a place, a player or a button.")),
        (
            "! * +",
            Text("Move out of turn or in a race, with the key on the orange button. Bots wait once you have begun."),
        ),
        ("▶ ✓", Text("The game waits for this seat; this seat has chosen, unseen.")),
        ("F5", Text("Read the whole log.")),
        ("F6", Text("Sort your hand by suit or by number.")),
    ]
    tips = [wrapped([Run(tip.render(catalog))], width) for tip in wording.typing_help(sitting, presenter.seats, words)]
    sections = [
        (Text("Keys"), [_terms(keys, catalog, width)]),
        (Text("Moves that you can type"), [_terms(wording.move_help(sitting, words), catalog, width), _BLANK, *tips]),
        (Text("You can also type"), [_terms(list(REQUESTS.values()), catalog, width)]),
    ]
    parts = [part for title, body in sections for part in (_BLANK, label(title.render(catalog), palette.TURN), *body)]
    return above(parts[1:], "start")


def _terms(rows: Sequence[tuple[object, object]], catalog: Catalog, width: int) -> Block:
    terms = [label(clip(spell(term, catalog), width // 3), palette.STRONG) for term, _ in rows]
    column = max((term.width for term in terms), default=0)
    meanings = [wrapped([Run(spell(meaning, catalog))], width - column - 2) for _, meaning in rows]
    pairs = zip(terms, meanings, strict=True)
    return above((beside([padded(term, column, across="start"), meaning], 2) for term, meaning in pairs), "start")


def log_page(newest_first: Sequence[list[Run]], width: int) -> Block:
    return above((wrapped(runs, width) for runs in reversed(newest_first)), "start")


def table_page(scene: Scene, highlighter: Highlighter, width: int) -> Block:
    """Each zone in words. A stack shows its top card only, here as on the table."""
    rows = []
    for pile in scene.piles:
        zone, name = pile.zone, wording.zone_name(pile.zone)
        if not pile.cards:
            continue
        seen = [face.brief for face in on_view(pile, scene)]
        owner = "" if zone.owner is None else f"{scene.seats[zone.owner]}, "
        title = Run(f"{owner}{name.render(highlighter.catalog)} ({len(pile.cards)}) ", palette.STRONG)
        rows.append(wrapped([title, *(highlighter.runs(seen) if seen else ())], width))
    return above(rows, "start")


def summary_page(sitting: Sitting, moment: Moment, summary: RoundOver, highlighter: Highlighter, width: int) -> Block:
    """How the round ended, what it scored, and at the end of the game who won."""
    width, catalog = min(width, _SUMMARY_WIDTH), highlighter.catalog
    ending = [wrapped(highlighter.runs(line.text), width) for line in round_ending(moment)]
    _, headings, rows = wording.round_summary(sitting.names, summary)
    winners = moment.match.winners

    def cell(value: object, style: Style | None) -> Block:
        return label(clip(one_line(spell(value, catalog)), width // 2), style)

    styles = [palette.TURN if seats[0] in winners else None for seats in rows]
    columns = [
        [
            cell(heading, palette.ASIDE),
            *(cell(row[at], style) for row, style in zip(rows.values(), styles, strict=True)),
        ]
        for at, heading in enumerate(headings[:-1])
    ]
    widths = [max(each.width for each in column) for column in columns]
    room = max(_LEAST_SOURCES, width - sum(widths) - 3 * len(widths))
    sources = [
        wrapped([Run(spell(each, catalog), palette.ASIDE)], room)
        for each in (headings[-1], *(row[-1] for row in rows.values()))
    ]
    lines = [
        beside(
            [
                *(
                    padded(each, size, across="end" if at else "start")
                    for at, (each, size) in enumerate(zip(cells, widths, strict=True))
                ),
                source,
            ],
            3,
        )
        for *cells, source in zip(*columns, sources, strict=True)
    ]
    outcome = [_BLANK, wrapped([Run(wording.outcome(sitting).render(catalog), palette.TURN)], width)]
    return above([*outcome * moment.match.over, _BLANK, above(lines, "start"), _BLANK, above(ending, "start"), _BLANK])
