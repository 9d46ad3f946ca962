"""What the screen says of cards, who played them, and what comes after a game."""

import asyncio
import re
from itertools import islice, pairwise

import pytest
from plain_keyboard import play_on, terminal_at
from screen.driving import at_table, in_a_loop, opened, sit

from houserules.presenter.input.draft import Spot
from houserules.presenter.presenter import Presenter
from houserules.ui.asyncio_runner import AsyncioRunner
from houserules.ui.screen.arrangement import Arranger
from houserules.ui.screen.picker import Picker
from houserules.ui.screen.play_area import PlayArea

WAIT = 60


def drawn(sitting, size=(80, 17)):
    """The table's lines after each move."""
    presenter = Presenter(sitting, [0], {})
    view = PlayArea(presenter, Arranger(sitting.program, {}))
    while not sitting.match.over:
        presenter.catch_up()
        presenter.end_pauses()
        yield ["".join(run.text for run in row) for row in view.draw(*size).rows]
        play_on(sitting, len(sitting.history))


@in_a_loop
async def test_the_card_under_the_cursor_says_what_it_does_by_the_rules_in_force():
    deal = {"Ana.hand": ["7-oros", "11-oros"], "discard": ["4-oros"]}
    async with at_table(sit("hijoputa", houses=["swap-on-seven"], deal=deal), pace=WAIT) as hands:
        await hands.go_to(hands.spot("11-oros"))
        assert "caballo oros · After a caballo, the next player misses" in hands.shown()
        await hands.go_to(hands.spot("7-oros"))
        assert re.search(r"7 oros · .*swap", hands.shown()) and "direction" not in hands.shown()


@in_a_loop
async def test_a_claim_starts_at_the_number_of_the_cards_picked():
    async with at_table(sit("mentiroso", deal={"Ana.hand": ["6-oros"]}), pace=WAIT) as hands:
        await hands.go_to(hands.spot("6-oros"))
        await hands.press("space", "enter")
        assert hands.screen.view.cursor[:2] == ("Rank", "6")
        await hands.press("enter", "enter")
        assert "Cards in that play: 1" in hands.shown()


@pytest.mark.parametrize("players", [4, 5, 6])
def test_seats_keep_their_places(players):
    sitting, seatings = sit("pocha", players, hand_sizes=[1, 6, 2]), set()
    for lines in drawn(sitting):
        starts = [next(line.index(f"{name} ★") for line in lines if f"{name} ★" in line) for name in sitting.names[1:]]
        seatings.add(tuple((left > right + 15) - (left < right - 15) for left, right in pairwise(starts)))
    assert len(seatings) == 1


@pytest.mark.parametrize("height", [17, 11])
def test_a_trick_says_who_played_each_card(height):
    sitting = sit("pocha", ["Ana", "Bot1", "Bot2", "Bot3", "Bot4", "Bot5"], hand_sizes=[2])
    lines = next(islice(drawn(sitting, (80, height)), 11, None))  # six bids, and five cards
    assert re.findall(r"Bot?([1-4])(?! ★)", re.sub("trick: Bot", "", " ".join(lines))) == ["1", "2", "3", "4"]


@pytest.mark.parametrize("wish", ["again", "change"])
@in_a_loop
async def test_the_end_offers_another_game(wish):
    async with at_table(play_on(sit("brisca", 2)), pace=WAIT) as hands:
        await hands.click(Spot("<request>", wish))
    assert hands.screen.wish == wish


@in_a_loop
async def test_the_picker_starts_from_the_last_table():
    last = sit("hijoputa", 2, houses=["stack-twos"], hand_size=4)
    room, device = terminal_at(last, AsyncioRunner(asyncio.get_running_loop()), "es")
    room.close_game()
    async with opened(Picker(room, device)) as hands:
        await hands.until(lambda: "hijoputa + doses acumulados" in hands.shown())
        await hands.press("f9")
    assert hands.screen.is_settled
    table = room.lobby.table
    assert (table.houses, table.options, table.bots) == (("stack-twos",), {"hand_size": "4"}, {"Luis": "random"})
