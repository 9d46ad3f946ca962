"""Who holds a seat, how it changes hands, and what everybody is told of that."""

import pytest
from room.evening import Evening

from houserules.room import handover

THREE = "game: tiny.rules\nplayers: [Ana, Luis, Eva]\n"
WITH_A_BOT = THREE + "bots: {Eva: random}\n"


def seats(phone):
    return phone.tap("open more", "open seats")


@pytest.mark.parametrize("answer", ["allow", "refuse"])
def test_a_bots_seat_is_had_only_if_the_host_allows_it_and_the_log_tells(answer):
    evening = Evening(WITH_A_BOT, pace=60)
    ana, luis = evening.dealt("Ana", "Luis")
    other = evening.join().tap("open seats", "claim 2")
    assert other.cards == [] and "asks for the seat of Eva" in ana.text and not luis.look().key("allow")
    ana.tap(answer)
    is_allowed = answer == "allow"
    assert (len(other.cards), "takes the seat of Eva from the bot" in luis.text) == (2 * is_allowed, is_allowed)


def test_a_latecomer_has_their_own_name_from_the_next_game_even_if_the_bot_had_one():
    evening = Evening(WITH_A_BOT, pace=60)
    ana, _ = evening.dealt("Ana", "Luis")
    evening.join().tap("open seats").tap("claim 2", value="Zoe")
    assert "Zoe takes the seat of Eva from the bot." in ana.tap("allow").text
    assert evening.room.seats.names == ["Ana", "Luis", "Zoe"]


def test_each_move_keeps_whether_a_person_or_a_bot_made_it_in_the_save_too():
    evening = Evening(WITH_A_BOT)
    ana, luis = evening.dealt("Ana", "Luis")
    evening.make("Ana: knock")
    seats(luis).tap("lend 1", "close")
    evening.make(f"Ana: play {ana.cards[0].replace(' ', '-')}")
    ana.is_awake = luis.is_awake = False
    evening.wait(30)
    luis.tap("back")
    made = [(moment.seat, moment.by_bot) for moment in evening.sitting.history[1:]]
    assert {*made} == {(0, False), (1, True), (2, True)}
    assert [(moment.seat, moment.by_bot) for moment in evening.saved.history[1:]] == made
    assert [event.what for _, event in evening.saved.record.events] == ["lent", "returned"]
    assert "A bot plays for Luis." in ana.tap("open log").text and "Luis takes their seat back" in ana.text


def test_a_wrong_seat_can_be_given_up_but_the_next_needs_the_host():
    evening = Evening(THREE + "seed: 1\ndeal: {Ana.hand: [1-oros]}\n")
    ana, wrong = evening.join("Ana", hosts=True), evening.join("Luis")
    assert len(wrong.cards) == 2
    assert seats(wrong).tap("free 1").cards == [] and "The seat of Luis has been given up." in ana.text
    assert wrong.tap("open seats", "claim 2").cards == []
    assert "The seat of Eva goes to another device." in ana.tap("allow").text and len(wrong.cards) == 2
    assert evening.join("Luis").cards == [] and ana.look().key("allow")


def test_the_host_can_free_any_seat_and_a_guest_only_their_own():
    ana, luis, eva = Evening(THREE).dealt("Ana", "Luis", "Eva")
    assert [key for key in seats(luis).keys if key.startswith("free")] == ["free 1 Luis"]
    seats(ana).tap("free 2")
    assert eva.cards == [] and "Eva not here yet" in luis.text


def test_whoever_agrees_to_the_next_game_plays_it_though_their_seat_was_lent():
    evening = Evening(THREE, pace=60)
    ana, luis, eva = evening.dealt("Ana", "Luis", "Eva")
    seats(ana).tap("lend 1", "lend 2", "close", "open more", "open end", "lobby")
    luis.tap("agree")
    ana.tap("start")
    assert evening.sitting.people == [0, 1] and len(luis.cards) == 2 and eva.look().key("back")


def test_after_a_minute_the_others_can_agree_to_lend_the_hosts_seat():
    evening = Evening(THREE)
    ana, luis, eva = evening.dealt("Ana", "Luis", "Eva")
    evening.wait(58)
    assert not luis.look().key("vote")
    evening.wait(4)
    assert (
        "once the others agree" in luis.tap("vote").text and evening.sitting.bots == {} and not ana.look().key("vote")
    )
    assert "A bot plays for Ana, at the wish of Luis and Eva." in eva.tap("vote").text
    evening.wait(1)
    assert evening.moves[0].startswith("Ana") and ana.look().key("back")


def test_a_move_ends_the_vote_on_a_seat():
    evening = Evening(THREE)
    _, luis, eva = evening.dealt("Ana", "Luis", "Eva")
    evening.wait(62)
    late = eva.aim("vote")
    luis.tap("vote")
    evening.make("Ana: knock")
    late()
    evening.wait(62)
    assert evening.sitting.bots == {} and luis.look().key("vote")


def test_one_phone_can_hold_several_seats_and_shows_one_hand_at_a_time():
    evening = Evening(WITH_A_BOT + "seed: 1\ndeal: {Ana.hand: [1-oros, 2-oros], Luis.hand: [3-oros, 4-oros]}\n")
    phone = evening.join("Ana", hosts=True)
    handover.claim(evening.room, phone.device, evening.room.seats[1])
    evening.room.update()
    assert phone.cards == [] and phone.tap("on").cards == ["as oros", "2 oros"]
    assert phone.tap("pick Card 2-oros", "make play 2-oros").cards == ["2 oros"] and "I am Luis" in phone.text
    assert phone.tap("on").cards == ["2 oros", "3 oros", "4 oros"]


def test_a_hint_is_told_among_several_people_but_not_to_somebody_alone():
    ana, luis = Evening(WITH_A_BOT).dealt("Ana", "Luis")
    ana.tap("hint", "hint")
    assert luis.text.count("Ana asks for a hint.") == 1
    [alone] = Evening(THREE + "bots: {Luis: random, Eva: random}\n").dealt("Ana")
    assert "asks for a hint" not in alone.tap("hint").text


def test_a_hint_comes_though_an_older_one_was_still_being_worked_out():
    evening = Evening(THREE)
    ana, *_ = evening.dealt("Ana", "Luis", "Eva")
    ana.send("hint")
    evening.make("Ana: knock")
    ana.glance().send("hint")
    evening.runner.finish_jobs()
    assert "A bot would try" in ana.text
