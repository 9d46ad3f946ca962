"""Devices at one sitting, with no front end: each shows its own part of it, and catches up by itself."""

import re
from itertools import pairwise

import pytest
from plain_keyboard import moves_of, play_on, seat, sitting_of, some_move

from houserules.engine.events import RoundOver
from houserules.engine.scene import face
from houserules.model.text import spell
from houserules.presenter import requests
from houserules.presenter.display.log import remembered
from houserules.presenter.display.pauses import pauses
from houserules.presenter.input.draft import Spot
from houserules.presenter.presenter import Presenter
from houserules.presenter.status import status

HANDS = {"Ana.hand": ["3-oros", "3-copas"], "Luis.hand": ["4-oros", "6-bastos"], "discard": ["6-oros"]}
SQUARES = {
    "Ana.square": ["1-oros", "2-oros", "3-oros", "4-oros"],
    "Luis.square": ["1-copas", "2-copas", "3-copas", "4-copas"],
}


def dealt(game, deal, *settings, houses=()):
    return sitting_of(seat(game, "Ana,Luis", *settings, houses=houses).program, 1, {}, deal)


def house(tmp_path, game, clause):
    (tmp_path / "mine.rules").write_text(f'house mine for {game}\n  rule mine "Mine.":\n    {clause}\n')
    return [str(tmp_path / "mine.rules")]


def devices(sitting):
    """Ana's, Luis's and a watcher's."""
    return [Presenter(sitting, seats, {}) for seats in ([0], [1], [])]


def say(device, line):
    return requests.obey(device, requests.read(device, line))


def glimpsed(device):
    return {card.name for pause in device.end_pauses() for card in pause.turned.values()}


def cards_named(lines):
    return {"-".join(pair) for line in lines for pair in pairwise(re.findall(r"\w+", spell(line.text)))}


def on_show(device):
    """Every card that a device could draw or name now."""
    table, cards = device.view.table, [card for pile in device.view.scene().piles for card in pile.cards]
    cards += [*table.turned.values(), *(card for card, _ in table.held_up)]
    names = {card.name for card in cards if card} | set(table.played_by()) | device.moves.chooser.playable()
    names |= cards_named([*remembered(table.moment, device.view.viewer), *device.log.news(device.view.viewer)])
    return names & {card.name for card in device.sitting.faces}


@pytest.mark.parametrize("game", ["rumba", "brisca", "mentiroso", "siete-y-media", "tresillo"])
def test_no_device_gets_anothers_secrets_however_late_it_looks(game):
    sitting = seat(game, "Ana,Luis,bot:random", "rounds=1")
    watching, layout = devices(sitting), sitting.program.layout
    known, shown = [set(), set(), set()], [set(), set(), set()]
    while not sitting.match.over and sitting.now.number < 40:
        for index, device in enumerate(watching):
            viewer = [0, 1, sitting.bystander][index]
            known[index] |= {face(layout, c).name for c in range(layout.deck.size) if sitting.match.knows(viewer, (c,))}
            known[index] |= cards_named(sitting.now.log(viewer))
            if sitting.now.number % (1 + 2 * index) == 0:
                device.catch_up()
                shown[index] |= on_show(device)
                while device.view.paused:
                    device.go_on()
                    shown[index] |= on_show(device)
                assert shown[index] <= known[index]
        play_on(sitting, sitting.now.number + 1)
    assert shown[0]
    assert shown[1]


def test_each_device_has_its_own_glimpse_once_and_waits_for_no_other():
    ana, luis, watcher = devices(dealt("rumba", SQUARES))
    assert glimpsed(ana) == {"3-oros", "4-oros"}
    say(ana, "draw")
    for device in (luis, watcher):
        device.catch_up()
    assert glimpsed(luis) == {"3-copas", "4-copas"}
    assert glimpsed(ana) == glimpsed(luis) == glimpsed(watcher) == set()
    assert [device.view.awaited for device in (ana, luis, watcher)] == [None] * 3


def test_a_device_moves_and_takes_back_only_for_its_own_seats():
    sitting = seat("pocha", "Ana,Luis,Marta")
    ana, luis, watcher = devices(sitting)
    for device, line, reason in [
        (luis, "Ana: bid 0", "Ana is not playing here."),
        (luis, "Ana: table", "Ana is not playing here."),
        (watcher, "bid 0", "You are only watching."),
        (watcher, "hint", "You are only watching."),
    ]:
        assert say(device, line) is None
        assert (str(device.notice.text), device.view.visit) == (f"No: {reason}", None)
    say(ana, "bid 0")
    for device in (luis, watcher):
        say(device, "undo")
    assert moves_of(sitting) == [(0, "bid 0")]
    say(ana, "undo")
    luis.catch_up()
    assert {str(next(device.view.remembered()).text) for device in (ana, luis, watcher)} == {'Ana takes back "bid".'}


def test_a_device_that_missed_an_undo_is_told_the_move_that_replaced_it():
    sitting = seat("pocha", "Ana,Luis,Marta")
    ana, luis, _ = devices(sitting)
    say(ana, "bid 0")
    luis.catch_up()
    luis.log.news(1)
    say(ana, "undo")
    say(ana, "bid 1")
    luis.catch_up()
    assert [str(line.text) for line in luis.log.news(1)] == ['Ana takes back "bid".', "Ana bids 1."]


def test_a_draft_lasts_until_the_game_changes():
    sitting = dealt("hijoputa", HANDS, "hand_size=2")
    ana, _, _ = devices(sitting)
    ana.moves.choose(Spot("Card", "3-oros", "Ana.hand"))
    ana.catch_up()
    assert ana.holds_bots
    sitting.make(0, "play 3-oros")
    ana.catch_up()
    assert not ana.holds_bots


def test_a_rule_that_fails_is_told_on_every_device(tmp_path):
    sitting = dealt("hijoputa", HANDS, "hand_size=2", houses=house(tmp_path, "hijoputa", "after play: owed = 1 / owed"))
    watching = devices(sitting)
    say(watching[0], "play 3-oros")
    assert {str(status(device)[0]) for device in watching} == {"A rule has failed, so that move was not made."}
    assert moves_of(sitting) == []


def test_a_visitor_never_gets_the_glimpse_that_waits_for_somebody_else():
    keyboard = Presenter(dealt("rumba", SQUARES), [0, 1], {})
    assert keyboard.view.awaited == 1
    say(keyboard, "Ana: table")
    assert (keyboard.go_on(), keyboard.view.viewer, keyboard.view.table.turned) == ("table", 0, {})
    keyboard.go_on()
    assert (keyboard.view.awaited, keyboard.view.viewer) == (1, keyboard.sitting.bystander)


def test_a_game_resumed_at_a_deal_has_that_deals_glimpses():
    sitting = seat("rumba", "Ana,bot:random", "rounds=2")
    while sitting.match.round == 1:
        play_on(sitting, sitting.now.number + 1)
    private = [pause for pause in Presenter(sitting, [0], {}).end_pauses() if pause.only_for == 0]
    assert [sorted(pause.turned) for pause in private] == [["Ana.3", "Ana.4"]]


def test_a_card_that_is_said_to_one_seat_pauses_for_that_seat(tmp_path):
    houses = house(tmp_path, "hijoputa", 'after play:\n      let left = first(hand)\n      say("Left: {left}.")')
    sitting = dealt("hijoputa", HANDS, "hand_size=2", houses=houses)
    sitting.make(0, "play 3-oros")
    assert [pause.only_for for pause in pauses(sitting.now, [0, 1])] == [0]


def test_cards_that_are_gathered_in_the_move_that_lays_them_are_seen_first():
    sitting = dealt(
        "brisca", {"Ana.hand": ["2-oros", "5-oros", "4-oros"], "Luis.hand": ["1-oros", "6-copas", "7-copas"]}
    )
    sitting.make(0, "play 2-oros")
    assert not list(pauses(sitting.now))
    sitting.make(1, "play 1-oros")
    (pause,) = pauses(sitting.now)
    scene = pause.scene(0)
    cards = {pile.zone.key: [card and card.name for card in pile.cards] for pile in scene.piles}
    assert (cards["trick"], cards["Luis.hand"], cards["Luis.won"]) == (["2-oros", "1-oros"], [None, None], [])
    assert {shown.var.name: shown.value.plain for shown in scene.vars}["winner"] == "Luis"
    assert pause.played_by() == {"2-oros": "Ana", "1-oros": "Luis"}


def test_a_card_from_a_slot_is_seen_to_leave_it_before_it_is_gathered(tmp_path):
    sitting = dealt("rumba", SQUARES, houses=house(tmp_path, "rumba", "after discard grows: move(discard, stock)"))
    sitting.make(0, "draw", "keep 2")
    (pause,) = pauses(sitting.now)
    piles = {pile.zone.key: pile for pile in pause.scene(1).piles}
    assert (piles["Ana.square"].slots, piles["discard"].cards[0].name) == ([1, 3, 4], "2-oros")


def test_the_table_as_a_round_left_it_comes_before_its_summary():
    sitting = seat("siete-y-media", "Ana,Luis", "rounds=2")
    while sitting.match.round == 1:
        sitting.make(sitting.match.to_act, some_move(sitting))
    closing, summary = pauses(sitting.now)
    assert (closing.summary, type(summary.summary)) == (None, RoundOver)
    assert (closing.scene(0).round, sitting.match.scene(0).round) == (1, 2)


def test_among_people_a_bots_wait_does_not_tell_who_can_jump_in():
    def wait(second_card):
        program = seat("hijoputa", "Ana,bot,Luis", "hand_size=3", houses=["jump-in"]).program
        deal = {
            "Ana.hand": ["3-oros", "1-copas", "2-copas"],
            "Luis.hand": ["6-copas", second_card],
            "discard": ["6-oros"],
        }
        sitting = sitting_of(program, 1, {1: "random"}, deal)
        sitting.make(0, "play 3-oros")
        return Presenter(sitting, [0, 2], {}).out_of_turn.wait_before(sitting.thinker().plan()), bool(
            sitting.match.anytime_moves(2)
        )

    assert [wait("3-oros"), wait("5-espadas")] == [(1.5, True), (1.5, False)]
