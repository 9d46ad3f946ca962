"""Two people at one phone."""

from hosting import BURRO, HIJOPUTA, RUMBA
from room.evening import Evening


def shared(table):
    """Ana's phone, which is the host's and has Luis's seat too."""
    evening = Evening(table)
    (phone,) = evening.dealt("Ana")
    return evening, phone.tap("open more", "open seats", "share 1")


def test_a_second_person_sits_down_at_a_phone_and_everybody_is_told():
    evening = Evening("game: tiny.rules\nplayers: [Ana, P2, P3]")
    for seat in evening.room.seats[1:]:
        seat.name = ""
    ana, luis = evening.join("Ana", hosts=True), evening.join("Luis")
    assert "called ana already" in luis.tap("open share").tap("sit", value="ana").text
    luis.tap("sit", value="Eva").tap("agree")
    assert "Luis shares a phone with Eva" in ana.text
    assert "Luis 0 2 cards shares a phone" in ana.tap("start").text


def test_a_hand_shows_only_once_its_holder_has_taken_the_phone():
    _, phone = shared(HIJOPUTA)
    assert "Pass the phone to Ana." in phone.text and phone.cards == ["6 oros"]
    assert phone.tap("on").cards == ["6 oros", "3 oros", "4 copas"]
    phone.tap("pick Card 3-oros", "make play")
    assert "Pass the phone to Luis." in phone.text and phone.cards == ["3 oros"]
    assert phone.tap("on").cards == ["3 oros", "5 oros", "6 bastos"]


def test_each_has_their_own_calls():
    evening, phone = shared(HIJOPUTA)
    phone.tap("on", "pick Card 3-oros", "make play", "for 0 ultima")
    assert evening.moves[-1] == "Ana: ultima"
    evening.make("Luis: play 5-oros")
    assert "Pass the phone to Ana." in phone.tap("for 0 catch").text
    phone.tap("on", "call catch")
    assert evening.moves[-1] == "Ana: catch Luis"


def test_each_has_their_own_glimpse():
    evening = Evening(RUMBA)
    phone = evening.join(hosts=True)
    for seat in evening.room.seats[:2]:
        seat.holder = phone.device
    evening.room.update()
    seen = []
    while key := phone.look().key("look") or phone.key("on"):
        seen += [cards] if (cards := phone.send(key).cards) else []
    assert seen == [["Luis.3 3 copas", "Luis.4 6 copas"], ["Ana.3 3 oros", "Ana.4 4 oros"]]


def test_a_guest_needs_the_host_for_a_second_seat_in_a_game():
    evening = Evening(HIJOPUTA)
    ana, luis = evening.dealt("Ana", "Luis")
    assert not luis.tap("open more", "open seats").key("share 0")
    luis.tap("share 2")
    assert evening.room.seats[2].holder is None and "would see both hands" in ana.text
    ana.tap("allow")
    assert evening.room.seats[2].holder is luis.device


def test_the_note_on_a_card_does_not_outlast_its_holders_look():
    evening, phone = shared(HIJOPUTA.replace("[5-oros, 6-bastos]", "[2-oros, 6-bastos]"))
    phone.tap("for 1 catch", "on", "read Card 2-oros")
    assert "2 oros · " in phone.text
    assert "2 oros" not in phone.tap("on").text and evening.moves == []


def test_after_a_summary_the_next_hand_waits_for_its_holder():
    evening, phone = shared(BURRO)
    phone.tap("on", "for 1 slap")
    evening.wait(1)
    assert "Round 1 is over." in phone.text
    assert "Pass the phone to" in phone.tap("on").text and phone.cards == []


def test_arranging_is_for_one_person_and_one_round():
    _, phone = shared(HIJOPUTA)
    phone.tap("on", "open more", "arranging", "lift 1", "for 1 catch", "on")
    assert "5 oros" in phone.cards and not phone.key("lift") and "give the phone back" in phone.text
