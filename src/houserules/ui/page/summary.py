"""A round's summary, with the cards that made each score. The last says who has won, and what comes next."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from houserules.engine.events import CardsShown, RoundOver
from houserules.engine.scene import Counted
from houserules.files.templates import render
from houserules.model.text import Text
from houserules.presenter.display import wording
from houserules.presenter.display.hands import as_held
from houserules.presenter.display.log import round_ending
from houserules.room.devices import Device
from houserules.room.room import Room
from houserules.sitting.moment import Moment
from houserules.ui.page.boxes import BACK, Card, with_groups
from houserules.ui.page.canvas import Canvas, PageState
from houserules.ui.page.deck import Deck
from houserules.ui.page.table import after_the_match, go_on_key
from houserules.ui.page.words import words

_MOST_BACKS = 12
_ALL_SHOWN = 7  # cards. If anybody has more, those that count nothing are left out


class SideRow(NamedTuple):
    name: str
    gained: str
    total: str
    sources: str
    hands: Sequence[Sequence[Card]]
    has_won: bool


def summary_html(canvas: Canvas, deck: Deck, room: Room, device: Device, state: PageState) -> str:
    """Empty unless the device has stopped at a summary. Watchers share one, which each can close for itself."""
    game = room.game
    assert game
    session, sitting = game.session(device), game.sitting
    pause = session.presenter.view.pause
    if pause is None or (summary := pause.summary) is None:
        return ""
    name, is_over = f"{game.edition}.{summary.number}", pause.moment.match.over
    if session.presenter.seats:
        key = go_on_key(canvas, session)
    elif state.dismissed != name:
        key = canvas.offer(f"dismiss {name}", lambda tap: setattr(tap.state, "dismissed", name))
    else:
        return ""
    winners = pause.moment.match.winners if is_over else []
    title, headings, rows = wording.round_summary(sitting.names, _by_partnership(summary))
    sign = 1 if sitting.program.lowest_wins else -1
    standings = sorted(rows, key=lambda side: (side[0] not in winners, sign * summary.scores[side[0]]))
    cards = _cards_by_seat(canvas, deck, summary.closing.counted if summary.closing else {})
    return render(
        "web/summary.html",
        w=words(canvas.lang),
        title=canvas.say(wording.winners(sitting) if is_over else title),
        is_over=is_over,
        has_won=any(seat in winners for seat in session.presenter.seats),
        close=canvas.button(Text("See the table") if is_over else Text("Go on"), key, "" if is_over else "main"),
        headings=[*map(canvas.say, headings[1:3])],
        sides=[_row(canvas, cards, summary, side, rows[side], side[0] in winners) for side in standings],
        lines=_how_it_ended(canvas, pause.moment, summary),
        evening=wording.wins(sitting.winners_so_far, sitting.names) if is_over and sitting.earlier else [],
        buttons=after_the_match(canvas, room, game) if is_over and device.is_host else [],
    )


def _by_partnership(summary: RoundOver) -> RoundOver:
    """Partners who each have a score are still one row while those agree, since their cards count together."""
    teams = summary.closing.teams if summary.closing else summary.sides
    apart = {seat: side for side in summary.sides for seat in side}
    accounts = [
        (summary.gained[seat], summary.scores[seat], summary.parts[side]) for seat, side in sorted(apart.items())
    ]
    if any(accounts[seat] != accounts[team[0]] for team in teams for seat in team):
        return summary
    return summary._replace(sides=teams, parts={team: accounts[team[0]][2] for team in teams})


def _how_it_ended(canvas: Canvas, moment: Moment, summary: RoundOver) -> list[str]:
    """Cards that the summary draws are not named again."""
    counted = summary.closing.counted.values() if summary.closing else ()
    pictured = {card for each in counted for card in each.known}
    lines = round_ending(moment)
    return [
        canvas.say(each.text)
        for each in lines
        if not (isinstance(each.event, CardsShown) and {*each.event.cards} <= pictured)
    ]


def _row(
    canvas: Canvas,
    cards: Mapping[int, Sequence[Card]],
    summary: RoundOver,
    side: tuple[int, ...],
    cells: Sequence[object],
    has_won: bool,
) -> SideRow:
    who, _, total, _ = map(canvas.say, cells)
    parts = {reason: points for reason, points in summary.parts[side].items() if points}
    # One reason alone has its points beside it already.
    sources = [
        f"{canvas.say(reason)} {_signed(canvas, points) if len(parts) > 1 else ''}" for reason, points in parts.items()
    ]
    hands = [cards[seat] for seat in side if cards.get(seat)]
    gained = _signed(canvas, summary.gained[side[0]])
    return SideRow(who, gained, total, " · ".join(sources).strip(), hands, has_won)


def _signed(canvas: Canvas, points: int | Fraction) -> str:
    return f"+{canvas.say(points)}" if points > 0 else canvas.say(points)


def _cards_by_seat(canvas: Canvas, deck: Deck, counted: Mapping[int, Counted]) -> dict[int, list[Card]]:
    if len({each.unknown for each in counted.values()}) == 1:  # The same number of backs for all would say nothing.
        counted = {seat: each._replace(unknown=0) for seat, each in counted.items()}
    are_many = any(len(each.known) > _ALL_SHOWN for each in counted.values())
    return {seat: _cards(canvas, deck, each, are_many) for seat, each in counted.items()}


def _cards(canvas: Canvas, deck: Deck, counted: Counted, are_many: bool) -> list[Card]:
    """A card in a group has the group's name in place of what it counts."""
    held = as_held(counted.known, counted.groups)
    if are_many:
        held = [(face, group) for face, group in held if group is not None or counted.worth.get(face.name) != 0]
    worth = {name: canvas.say(value) for name, value in counted.worth.items()}
    cards = [
        Card(deck.symbols[face.name], deck.labels[face.name], number=worth.get(face.name, "") if group is None else "")
        for face, group in held
    ]
    names = [canvas.say(group.label) for group in counted.groups]
    return with_groups(cards, [group for _, group in held], names) + [Card(BACK)] * min(counted.unknown, _MOST_BACKS)
