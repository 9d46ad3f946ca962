"""Moves of several parts, pointed at or typed one part after the other, with no front end."""

import pytest
from plain_keyboard import ODDMENTS, dealt, moves_of, seat

from houserules.presenter import requests
from houserules.presenter.display.wording import number_range, to_choose
from houserules.presenter.input.draft import Spot
from houserules.presenter.presenter import Presenter

FISH = {"Ana.hand": ["5-oros", "12-oros", "1-oros"], "table": ["10-copas", "2-copas", "3-copas", "7-copas"]}
ODD = {"Ana.hand": ["0-stars", "5-moons", "wild"], "market": ["1-stars", "2-stars", "3-stars"]}


def ana(sitting):
    return Presenter(sitting, [0], {})


def card(name, zone="Ana.hand"):
    return Spot("Card", name, zone)


def say(device, *lines):
    for line in lines:
        requests.obey(device, requests.read(device, line))


def action(device, word):
    return next(each for each in device.sitting.program.actions if each.word == word)


@pytest.fixture
def free_escoba(tmp_path):
    """A card that could capture can be laid too."""
    house = tmp_path / "free.rules"
    house.write_text("house free for escoba\n  remove rule must_capture\n")
    return ana(dealt("escoba", "Ana,Luis", FISH, houses=[str(house)]))


def test_the_cards_that_are_captured_come_after_the_card_that_takes_them():
    device = ana(dealt("escoba", "Ana,Luis", FISH))
    assert {spot.where for spot in device.moves.chooser.open_spots()} == {"Ana.hand"}
    assert not device.moves.choose(card("10-copas", "table"))
    device.moves.choose(card("12-oros"), "enter")
    chooser = device.moves.chooser
    assert chooser.open_spots() == {card("2-copas", "table"), card("3-copas", "table")}
    assert str(to_choose(chooser, action(device, "capture"), chooser.draft.arguments)) == "choose cards (table)"
    for name in ("3-copas", "2-copas"):
        assert not moves_of(device.sitting)
        device.moves.choose(card(name, "table"), "enter")
    assert moves_of(device.sitting) == [(0, "capture 12-oros 3-copas 2-copas")]


@pytest.mark.parametrize("gesture", ["enter", "tap"])
def test_a_card_that_can_begin_a_capture_is_never_laid_by_choosing_it(free_escoba, gesture):
    device = free_escoba
    device.moves.choose(card("12-oros"), gesture)
    assert [*map(str, device.moves.chooser.draft.ready)] == ["lay 12-oros"]
    device.moves.choose(card("12-oros"), "enter")
    assert not device.moves.choose(card("7-copas", "table"), gesture)
    device.moves.choose(card("2-copas", "table"), gesture)
    assert not moves_of(device.sitting)
    device.moves.choose(card("3-copas", "table"), gesture)
    assert moves_of(device.sitting) == [(0, "capture 12-oros 2-copas 3-copas")]


def test_while_two_moves_take_cards_the_one_that_a_card_makes_is_named_before_it_is_made():
    deal = {"Ana.hand": ["5-oros", "1-oros", "2-oros"], "table": ["12-copas", "12-bastos", "12-espadas", "11-copas"]}
    device = ana(dealt("escoba", "Ana,Luis", deal))
    device.moves.choose(card("1-oros"), "enter")
    assert ([*map(str, device.moves.chooser.draft.ready)], moves_of(device.sitting)) == (["lay 1-oros"], [])
    device.moves.choose(card("1-oros"), "enter")
    assert moves_of(device.sitting) == [(0, "lay 1-oros")]


def test_a_twin_of_the_card_that_captures_is_found_on_the_table(tmp_path):
    house = tmp_path / "double.rules"
    house.write_text("house double for escoba\n  deck *= 2\n")
    deal = {"Ana.hand": ["5-oros", "1-oros", "2-oros"], "table": ["5-oros", "5-copas", "11-oros", "11-copas"]}
    device = ana(dealt("escoba", "Ana,Luis", deal, houses=[str(house)]))
    for spot in (card("5-oros"), card("5-oros", "table"), card("5-copas", "table")):
        device.moves.choose(spot, "enter")
        assert not device.notice.is_alarm
    assert moves_of(device.sitting) == [(0, "capture 5-oros 5-oros 5-copas")]


def test_two_lists_are_picked_one_after_the_other():
    device = ana(dealt(ODDMENTS, "Ana,Luis", ODD))
    for spot in (card("wild"), card("0-stars"), card("2-stars", "market")):
        device.moves.choose(spot)
        assert not device.notice.is_alarm
    assert {spot.where for spot in device.moves.chooser.open_spots()} == {"market"}
    device.moves.choose(card("1-stars", "market"), "enter")
    assert moves_of(device.sitting) == [(0, "trade wild 0-stars / 2-stars 1-stars")]


@pytest.mark.parametrize("numbers", [("3", "1"), ("2", "2")])
def test_two_numbers_are_taken_in_order_and_for_the_move_that_they_were_laid_out_under(numbers):
    device = ana(seat(ODDMENTS, "Ana,Luis"))
    bid = action(device, "bid")
    for number in numbers:
        argument = next(each for each in device.moves.chooser.draft.next[bid] if each.typed == number)
        device.moves.choose(device.moves.chooser.value_spot(bid, argument), "enter")
    assert moves_of(device.sitting) == [(0, f"bid {numbers[0]} {numbers[1]}")]


def test_a_dial_steps_within_its_range():
    device = ana(seat("mus", "Ana,Luis,Marta,Eva"))
    say(device, "cut")
    chooser, bet, seen = device.moves.chooser, action(device, "bet"), []
    assert number_range(chooser.dial(bet).numbers) == "2..40"
    for by in (-1, 10, 100, -3):
        chooser.step(bet, by)
        seen.append(chooser.dial(bet).number.typed)
    assert seen == ["2", "12", "40", "37"]
    device.moves.choose_number(bet)
    assert moves_of(device.sitting)[-1] == (0, "bet 37")


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (["capture 12 oros", "2c 3c"], "capture 12-oros 2-copas 3-copas"),
        (["12o", "2c 3c"], "capture 12-oros 2-copas 3-copas"),
        (["12o", "7c", "3c 2c"], "capture 12-oros 3-copas 2-copas"),
        (["12o 2c 3c"], "capture 12-oros 2-copas 3-copas"),
        (["12o", "lay"], "lay 12-oros"),
        (["12o", "lay 5o"], "lay 5-oros"),
        (["lay 12o"], "lay 12-oros"),
    ],
)
def test_a_capture_is_typed_in_parts_and_a_bare_card_that_could_begin_one_is_not_laid(free_escoba, lines, move):
    say(free_escoba, *lines)
    assert moves_of(free_escoba.sitting) == [(0, move)]


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (["stake Luis", "123457"], "stake Luis 123457"),
        (["put wild", "2"], "put wild 2.pile"),
        (["trade wild", "5m / 1s"], "trade wild 5-moons / 1-stars"),
        (["bid 3", "2"], "bid 3 2"),
    ],
)
def test_other_moves_are_typed_in_parts(lines, move):
    device = ana(dealt(ODDMENTS, "Ana,Luis", ODD))
    say(device, *lines)
    assert moves_of(device.sitting) == [(0, move)]


def test_a_number_beyond_the_range_is_refused_with_its_ends():
    device = ana(seat(ODDMENTS, "Ana,Luis"))
    say(device, "stake Luis", "0")
    assert str(device.notice.text) == "No: You cannot choose 0. Choose from 1 to 1000000."
    assert device.moves.drafting
