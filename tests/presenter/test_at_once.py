"""Several seats at once, with no front end: sealed asks, races, and chances that a bot waits for."""

from collections import Counter
from itertools import product

import pytest
from plain_keyboard import ODDMENTS, dealt, moves_of, play_on, seat, sitting_of, terminal_at

import houserules
from houserules.files.disk import DISK
from houserules.model.text import spell
from houserules.presenter import requests
from houserules.presenter.display.log import remembered
from houserules.presenter.display.wording import seat_notes, unsealed
from houserules.presenter.input.draft import Spot
from houserules.presenter.presenter import Presenter
from houserules.presenter.status import go_on_label, status
from houserules.sitting.loading import sit_down
from houserules.sitting.saves import save_as
from houserules.tablefile.read import read_table
from houserules.ui.plain.races import settle_race

FOUR = "Ana,Luis,Marta,Eva"
ONES = {"Luis.hand": ["1-oros", "1-copas", "1-espadas", "1-bastos"]}
HEARTS = {"Ana.hand": ["2-hearts", "3-hearts", "4-hearts"], "Luis.hand": ["2-spades", "3-spades", "4-spades"]}
TRICK = ["play 2-oros", "play 6-oros", "play 1-oros", "play 7-oros"]  # Marta takes it


def keyboard(sitting):
    return Presenter(sitting, sitting.people, {})


def say(device, line):
    return requests.obey(device, requests.read(device, line))


def readable(device):
    """All the words that a device could show now."""
    scene, log = device.view.scene(), device.log
    lines = [*remembered(device.view.table.moment, device.view.viewer), *log.missed(device.view.viewer), *log.recap()]
    notes = [part for at in range(len(scene.seats)) for note in seat_notes(scene, at) for part in note]
    return " ".join(
        map(spell, [status(device)[0], *notes, *(line.text for line in lines + log.news(device.view.viewer))])
    )


def after_a_trick(seats, anas):
    """Tute, once Marta has taken the first trick. Ana is her partner."""
    others = ["2-copas", "4-copas", "5-copas", "2-bastos", "4-bastos", "5-bastos", "2-espadas"]
    martas = ["1-oros", "3-oros", "1-copas", "3-copas", "1-bastos", "3-bastos", "1-espadas", "3-espadas", "4-espadas"]
    deal = {"Ana.hand": ["2-oros", *anas, *others], "Marta.hand": [*martas, "5-espadas"]}
    sitting = dealt("tute", seats, {**deal, "Luis.hand": ["6-oros"], "Eva.hand": ["7-oros"]})
    for at, move in enumerate(TRICK):
        sitting.make(at, move)
    return sitting


def test_a_sealed_ask_goes_round_the_people_and_shows_no_choice():
    device = keyboard(dealt("hearts", "Ana,Luis,Marta:random,Eva", HEARTS))
    device.go_on()
    say(device, "give 2h 3h 4h")
    assert (device.view.awaited, device.view.viewer) == (1, device.sitting.bystander)
    assert "2 hearts" not in readable(device)
    device.sitting.follow(device.sitting.thinker().plan())
    device.catch_up()
    assert (device.view.awaited, device.view.scene().waiting, [*device.view.scene().sealed]) == (1, (1, 3), [0, 2])
    device.go_on()
    assert "2 hearts" not in readable(device)
    say(device, "Ana: table")
    device.go_on()
    assert "Chosen give 2 hearts, 3 hearts and 4 hearts" in readable(device)


def test_whoever_chose_last_keeps_the_device_and_the_next_ask_goes_on_from_there():
    device, order = keyboard(seat("burro", "Ana,Luis,Marta")), []
    for _ in range(9):
        if device.view.awaited is not None:
            device.go_on()
        order.append(device.view.viewer)
        device.moves.make(None, str(device.moves.chooser.asked.pool[0]))
    assert order == [0, 1, 2, 2, 0, 1, 1, 2, 0]


def test_to_take_back_a_sealed_move_says_nothing_of_it_and_is_too_late_once_all_have_chosen():
    device = keyboard(seat(ODDMENTS, "Ana,Luis"))
    for line in ("Ana: duel", "Ana: rock", "undo"):
        say(device, line)
    assert str(next(device.view.remembered()).text) == "Ana takes back their choice."
    assert "rock" not in readable(device)
    for line in ("Ana: paper", "Luis: rock", "undo"):
        say(device, line)
    assert str(device.notice.text) == "No: That move cannot be taken back: all have chosen."


def test_sealed_moves_are_shown_at_their_seats_once_all_have_chosen():
    sitting = seat(ODDMENTS, "Ana,Luis")
    sitting.make(0, "duel", "paper")
    assert unsealed(sitting.now) == {}
    sitting.make(1, "rock")
    assert {at: str(value) for at, (_, value) in unsealed(sitting.now).items()} == {0: "paper", 1: "rock"}


def test_a_game_that_is_saved_in_the_middle_of_a_sealed_ask_goes_on_from_there(tmp_path):
    sitting = dealt("hearts", FOUR, HEARTS)
    sitting.make(1, "give 2s 3s 4s")
    save_as(sitting, tmp_path / "game.yaml")
    table = read_table(tmp_path / "game.yaml", DISK)
    resumed = sit_down(table, DISK)
    device = keyboard(resumed)
    assert (device.view.awaited, device.view.scene().waiting) == (2, (0, 2, 3))
    assert "Luis has chosen." in readable(device)
    assert "spades" not in readable(device)
    assert moves_of(play_on(resumed, 8)) == moves_of(play_on(sitting, 8))
    assert [line.text for line in resumed.match.log(2)] == [line.text for line in sitting.match.log(2)]


def test_a_draft_outlasts_the_others_sealed_moves():
    sitting = dealt("hearts", FOUR, HEARTS)
    ana = Presenter(sitting, [0], {})
    ana.moves.choose(Spot("Card", "2-hearts", "Ana.hand"))
    sitting.make(1, "give 2s 3s 4s")
    ana.catch_up()
    for card in ("3-hearts", "4-hearts"):
        ana.moves.choose(Spot("Card", card, "Ana.hand"), "enter")
    assert moves_of(sitting)[-1] == (0, "give 2-hearts 3-hearts 4-hearts")


def test_any_seat_that_is_waited_for_can_have_a_hint():
    assert seat("burro", FOUR).thinker().hint(2).action.word == "give"


def test_a_race_hides_the_cards_and_gives_each_person_the_key_that_they_had():
    device = keyboard(dealt("burro", FOUR, ONES))
    device.go_on()
    keys = {call.seat: call.key for call in device.moves.chooser.calls}
    say(device, "Luis: slap")
    assert (device.view.racing, device.view.awaited, device.view.viewer) == (True, None, device.sitting.bystander)
    assert {call.seat: call.key for call in device.moves.chooser.calls} == {at: keys[at] for at in (0, 2, 3)}
    for _ in range(2):
        device.moves.call(device.moves.chooser.calls[-1])
    assert device.sitting.match.scores == [1, 0, 0, 0]


def test_in_a_race_for_cards_the_first_to_call_gets_the_device():
    sitting = seat(ODDMENTS, FOUR)
    sitting.make(0, "duel")
    for at in range(4):
        sitting.make(at, "rock")
    device = keyboard(sitting)
    luis, marta, _ = device.moves.chooser.calls
    assert not luis.pool
    device.moves.call(marta)
    device.moves.call(luis)
    assert (device.view.awaited, device.holds_bots) == (2, True)
    device.go_on()
    device.moves.make(None, str(device.moves.chooser.asked.pool[0]))
    assert moves_of(sitting)[-1][0] == 2


def racing(seed, seats="Ana,Luis:random,Marta:random,Eva:random"):
    first = seat("burro", seats)
    sitting = sitting_of(first.program, seed, first.bots, ONES)
    sitting.make(1, "slap")
    return sitting


def raced(sitting, line, taken):
    room, device = terminal_at(sitting)
    presenter = room.game.session(device).presenter
    presenter.end_pauses()
    settle_race(room, presenter, line, taken)
    return presenter


def test_a_person_wins_a_race_by_being_quick_and_can_lose_it():
    lost = Counter()
    for seed, taken in product(range(12), (1.2, 2.2, 3.3)):
        device = raced(racing(seed), "!", taken)
        lost[taken] += device.sitting.match.scores[0]
        assert (str(device.notice.text) == "Too late!") == bool(device.sitting.match.scores[0])
        assert [move for at, move in moves_of(device.sitting) if at == 0] == ["slap"] * (not device.notice.text)
    assert lost[1.2] == 0 < lost[2.2] < lost[3.3] == 12


def test_keys_on_one_line_count_in_the_order_that_they_were_hit_and_not_after_the_race():
    device = raced(racing(1, FOUR), "#!+", 0)
    assert moves_of(device.sitting)[1:] == [(3, "slap"), (0, "slap")]


def test_an_empty_line_lets_one_bot_go_first():
    device = raced(racing(1), "", 0)
    assert (len(device.sitting.match.waiting), device.view.racing) == (2, True)


def test_among_bots_seat_order_gives_no_edge_in_a_race():
    first = seat("burro", "Ana:random,Luis:random,Marta:random,Eva:random")
    quickest = Counter()
    for seed in range(150):
        sitting = sitting_of(first.program, seed, first.bots, ONES)
        sitting.make(1, "slap")
        quickest[sitting.thinker().plan().move.seat] += 1
    assert all(33 < quickest[at] < 67 for at in (0, 2, 3)), quickest


def test_what_is_shown_as_a_race_begins_stays_on_the_table_and_holds_no_bot(tmp_path):
    house = tmp_path / "proof.rules"
    house.write_text('house proof for burro\n  rule proof "Show them.": after slap: show(hand, players)\n')
    sitting = dealt("burro", "Ana,Luis,Marta:random", ONES, houses=[str(house)])
    device = keyboard(sitting)
    say(device, "Luis: slap")
    assert not device.holds_bots
    assert next(all(pile.cards) for pile in device.view.scene().piles if pile.zone.key == "Luis.hand")


@pytest.mark.parametrize(("anas", "waits"), [(["11-copas", "12-copas"], True), (["10-copas", "12-copas"], False)])
def test_a_bot_does_not_lead_until_a_person_who_can_sing_has_let_it(anas, waits):
    device = keyboard(after_a_trick("Ana,Luis:random,Marta:random,Eva:random", anas))
    plan = device.sitting.thinker().plan()
    assert (plan.move.action.word, device.allows(plan)) == ("play", not waits)
    if waits:
        assert str(status(device)[0]) == "Last chance for: sing. Press Enter to go on."
        assert str(go_on_label(device)) == "Go on"
        device.go_on()
        assert device.allows(plan)


def test_among_people_neither_the_wait_nor_the_keys_tell_who_can_sing():
    seen = []
    for anas in (["11-copas", "12-copas"], ["10-copas", "12-copas"]):
        device = keyboard(after_a_trick("Ana,Luis,Marta:random,Eva:random", anas))
        allowed = device.allows(device.sitting.thinker().plan())
        seen.append((allowed, [(call.seat, call.action.word, call.pool) for call in device.moves.chooser.calls]))
    assert seen[0] == seen[1] == (False, [(0, "sing", []), (0, "tute", [])])


def test_a_key_hands_the_device_to_a_partner_who_may_sing():
    device = keyboard(after_a_trick(FOUR, ["11-copas", "12-copas"]))
    device.go_on()
    device.moves.call(device.moves.chooser.calls[0])
    device.go_on()
    device.moves.call(device.moves.chooser.calls[0])
    assert moves_of(device.sitting)[-1] == (0, "sing copas")
    device.end_pauses()
    assert (device.view.awaited, device.view.viewer) == (2, device.sitting.bystander)


def test_a_bot_sings_at_once_if_a_person_is_about_to_lead(monkeypatch):
    monkeypatch.setattr("houserules.bots.Bot.alertness", 2)  # so that it surely notices
    sitting = after_a_trick("Ana:greedy,Luis:random,Marta,Eva:random", ["11-copas", "12-copas"])
    plan = sitting.thinker().plan()
    assert (str(plan.move), keyboard(sitting).out_of_turn.wait_before(plan)) == ("sing copas", 0)


def test_a_bot_does_not_wait_for_a_move_that_goes_to_the_quick():
    deal = {"Ana.hand": ["3-oros", "3-oros"], "Luis.hand": ["4-copas", "5-copas"], "discard": ["6-oros"]}
    sitting = dealt("hijoputa", "Ana,Luis:random", deal, "hand_size=2", "decks=2", houses=["jump-in"])
    sitting.make(0, "play 3-oros", "ultima")
    assert sitting.match.anytime_moves(0)
    assert keyboard(sitting).allows(sitting.thinker().plan())


def test_a_seat_cannot_choose_twice():
    sitting = seat(ODDMENTS, "Ana,Luis")
    with pytest.raises(houserules.IllegalMove, match="Ana has chosen already"):
        sitting.make(0, "duel", "rock", "paper")
