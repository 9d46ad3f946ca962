"""What happens at a real table: reloads, double and late taps, people who come and go, and rules that fail."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hosting import BURRO, HIJOPUTA, RUMBA, seated, wait_until

from houserules.sitting.saves import saved_in


def rumba(host, text=RUMBA):
    table = host(text)
    return table, *(each.go_on() for each in seated(table))


# ---- Glimpses


def test_a_glimpse_is_shown_once_and_only_to_the_page_that_asks(host):
    table = host(RUMBA)
    table.make("Ana: draw", "Ana: discard")
    luis = table.guest("Luis")
    other_tab = luis.reloaded()
    assert other_tab.cards == []
    assert other_tab.tap("look").cards == ["Luis.3 3 copas", "Luis.4 6 copas"]
    for page in (luis, other_tab.reloaded()):
        assert "copas" not in page.tap("open log").html and not page.key("look")
        page.tap("close")
    assert "seen those cards already" in luis.text


def test_the_tap_that_earns_a_glimpse_shows_it_but_a_lost_answer_does_not_use_it_up(host):
    table, _, _, eva = rumba(host)
    table.make("Ana: draw", "Ana: discard", "Ana: done", "Luis: draw", "Luis: discard", "Luis: done")
    eva.tap("make draw", "make discard").aim("pick Place Ana.2")()  # and the phone goes to sleep
    woken = eva.reloaded()
    assert "Ana.2 2 oros" not in woken.cards
    assert "Ana.2 2 oros" in woken.tap("look").cards and "Ana.2 2 oros" not in eva.cards


def test_no_call_throws_away_a_glimpse_unseen(host):
    table = host(RUMBA)
    table.make("Ana: draw", "Ana: discard")
    luis = table.guest("Luis").tap("call match")
    assert "Look at your cards first" in luis.text and luis.key("look")


# ---- Double and late taps


def test_a_double_tap_makes_one_move(host):
    table = host(HIJOPUTA.replace("6-oros]", "12-bastos]"))
    ana = table.guest("Ana")
    tap = ana.aim("make draw")
    tap(), tap()
    assert table.moves == ["Ana: draw"] and "Too late" not in ana.text


def test_a_double_tap_takes_back_one_move(host):
    table = host(HIJOPUTA)
    ana = table.guest("Ana")
    table.make("Ana: play 3-oros", "Ana: ultima")
    tap = ana.aim("undo")
    tap(), tap()
    assert table.moves == ["Ana: play 3-oros"]


def test_a_match_aimed_at_a_covered_discard_is_refused_without_penalty(host):
    table, _, _, eva = rumba(host)
    table.make("Ana: draw", "Ana: discard", "Ana: done", "Luis: draw")
    button, place = eva.aim("call match"), eva.tap("call match").aim("pick Place Eva.4")
    table.make("Luis: discard")
    place()
    assert "Too late" in eva.text
    button()
    assert table.moves[-1] == "Luis: discard" and not eva.look().key("cancel")


def test_a_match_outlasts_moves_that_leave_the_discard_alone(host):
    table, _, _, eva = rumba(host)
    table.make("Ana: draw", "Ana: discard")
    place = eva.tap("call match").aim("pick Place Eva.4")
    table.make("Ana: done", "Luis: draw")
    place()
    assert table.moves[-1] == "Eva: match Eva.4"


def test_a_place_that_was_tapped_for_a_match_is_never_kept(host):
    table, _, luis, _ = rumba(host)
    table.make("Ana: draw", "Ana: discard", "Ana: done", "Luis: draw")
    place = luis.tap("call match").aim("pick Place Luis.4")
    table.make("Eva: match Eva.4")
    luis.go_on()
    place()
    assert table.moves[-1] == "Eva: match Eva.4"


def test_a_slip_of_the_finger_is_no_match(host):
    table, ana, *_ = rumba(host)
    table.make("Ana: draw", "Ana: discard")
    assert "tap its button first" in ana.tap("pick Place Ana.1").text and table.moves[-1] == "Ana: discard"


def test_a_late_ultima_still_counts(host):
    table = host(HIJOPUTA)
    ana = table.guest("Ana")
    call = ana.aim("call ultima")
    table.make("Ana: play 3-oros", "Luis: play 5-oros")
    call(), call()
    assert table.moves[2:] == ["Ana: ultima"]


def test_a_late_slap_is_never_a_false_one(host):
    table = host(BURRO)
    table.make("Ana: give 2-oros", "Luis: give 2-copas", "Eva: give 1-bastos")
    slap = table.guest("Ana").aim("call slap")
    table.make("Ana: give 1-oros", "Luis: give 3-oros", "Eva: give 3-bastos")
    slap()
    assert len(table.moves) == 6


def test_sealed_moves_that_arrive_together_all_count_and_the_first_wins_a_race(host):
    table = host(BURRO)
    phones = seated(table)
    cards = "2-oros", "2-copas", "1-bastos"
    taps = [phone.tap(f"pick Card {card}").aim(f"make give {card}") for phone, card in zip(phones, cards, strict=True)]
    with ThreadPoolExecutor(3) as pool:
        [*pool.map(lambda tap: tap(), taps)]
    assert len(table.moves) == 3
    ana, luis, eva = (phone.aim("call slap") for phone in phones)
    ana(), eva(), luis()
    assert table.moves[3:] == ["Ana: slap", "Eva: slap"] and table.sitting.match.scores == [0, 1, 0]


# ---- What the table offers


def test_the_calls_look_the_same_whether_or_not_they_are_due(host):
    table = host(HIJOPUTA)
    ana = table.guest("Ana")

    def calls():
        return ana.look().html.partition('<div class="calls">')[2].partition("</div>")[0]

    before = calls()
    assert "With one card left, call" in ana.tap("call ultima").text
    assert "who has not called can be caught" in ana.tap("call catch").text
    table.make("Ana: play 3-oros")
    assert calls() == before and "granted" not in ana.html


def test_a_false_call_that_a_house_rule_punishes_can_be_made(host):
    table = host(HIJOPUTA + "with: [false-catch]\n")
    table.guest("Luis").tap("call catch", "pick Player Eva")
    assert table.moves == ["Luis: catch Eva"]


def test_a_refusal_quotes_its_rule_a_card_says_what_it_does_and_a_hint_comes(host):
    table = host(HIJOPUTA.replace("4-copas", "2-copas"))
    ana = table.guest("Ana").tap("pick Card 2-copas")
    assert "No: Match the last card in number or suit." in ana.text and "After a dos you owe 2 cards" in ana.text
    ana.tap("hint")
    wait_until(lambda: "A bot would try: play 3 oros" in ana.text)


def test_each_device_has_its_own_language(host):
    table = host(HIJOPUTA)
    ana, luis = table.guest("Ana", "fr, es;q=0.8"), table.guest("Luis")
    assert "Ana, te toca" in ana.text and "Ana is thinking" in luis.text
    assert "it is your move" in ana.tap("open more", "speak en").text


# ---- People come and go


def test_the_host_lends_a_seat_to_a_bot_and_its_owner_takes_it_back(host):
    table = host(HIJOPUTA)
    ana, luis, _ = seated(table)
    table.make("Ana: play 3-oros", "Ana: ultima")
    ana.tap("open more", "open seats", "lend 1")
    wait_until(lambda: "Luis: play 5-oros" in table.moves)
    assert table.saved.bots.keys() == {"Luis"} and "6 bastos" not in luis.cards
    assert "6 bastos" in luis.tap("back").cards
    assert not table.saved.bots


def test_another_phone_has_a_seat_only_if_the_host_allows_it(host):
    table = host(HIJOPUTA)
    ana, luis, _ = seated(table)
    other = table.guest("Luis")
    assert "6 bastos" not in other.cards and not luis.look().key("allow")
    ana.tap("refuse")
    assert "said no" in other.text and "6 bastos" in luis.cards
    other.tap("claim 1")
    ana.tap("allow")
    assert "6 bastos" in other.cards and "6 bastos" not in luis.cards and "another device" in luis.text


def test_a_latecomer_takes_a_bots_seat_and_has_their_own_name_from_the_next_game(host):
    table = host("hijoputa", "--set", "rounds=1", "--set", "hand_size=1", "--seed", 1, pace=60)
    ana = table.host("Ana").tap("fill", "start")
    eva = table.guest().tap("open seats").tap("claim 1", value="Eva")
    assert "Eva asks for the seat of Bot1." in ana.text and not eva.key("call ultima")
    assert "Eva takes the seat of Bot1 from the bot." in ana.tap("allow").text and eva.look()
    assert table.sitting.people == [0, 1] and "Eva" in ana.text and eva.key("call ultima")
    ana.tap("open more", "open end", "lobby")
    eva.tap("agree")
    ana.tap("start")
    assert table.sitting.names == ("Ana", "Eva", "Bot1")


def test_a_latecomer_is_shown_what_the_seat_has_glimpsed(host):
    table = host(RUMBA + "bots: {Eva: random}\n")
    eva = table.guest("Eva")
    table.host().tap("allow")
    assert "Eva.3 3 bastos" in eva.tap("look").cards


def test_bots_wait_for_somebody_who_is_looking_but_not_for_somebody_who_has_gone(host, monkeypatch):
    table = host(RUMBA + "bots: {Luis: random}\n")
    ana = table.guest("Ana").go_on()
    table.guest("Eva")
    ana.tap("make draw", "make discard", "make done")
    time.sleep(0.3)
    assert table.moves[-1] == "Ana: done"
    monkeypatch.setattr("houserules.room.devices._GRACE_SECONDS", 0)
    wait_until(lambda: "Luis: draw" in table.moves)


def test_a_last_chance_is_given_before_a_bot_takes_it_away(host, folder, monkeypatch):
    rule = 'rule knocking "Knock on a 3.": offer knock anytime if top(discard).rank == 3'
    (folder / "knock.rules").write_text(
        f'house knock for hijoputa\n  action knock "Knock."\n  {rule}\n', encoding="utf-8"
    )
    monkeypatch.setattr("houserules.room.seat_session._LAST_CHANCE", 10**6)
    table = host(HIJOPUTA + "with: [knock.rules]\nbots: {Luis: random}\n", pace=0.001)
    ana = table.guest("Ana")
    table.make("Ana: play 3-oros", "Ana: ultima")
    wait_until(lambda: "Last chance for: knock." in ana.text)
    assert table.moves[-1] == "Ana: ultima"
    ana.tap("on")
    wait_until(lambda: "Luis: play 5-oros" in table.moves)


# ---- Failures


def test_a_rule_that_fails_tells_everybody_and_loses_nothing(host, folder, capsys):
    boom = 'house boom for hijoputa\n  rule boom "Boom.": after power of 5: me.score += 1 / (count(hand) - 1)\n'
    (folder / "boom.rules").write_text(boom, encoding="utf-8")
    table = host(HIJOPUTA + "with: [boom.rules]\n")
    ana, luis, eva = seated(table)
    table.make("Ana: play 3-oros")
    luis.tap("pick Card 5-oros", "make play 5-oros")
    for device in (ana, luis, eva, table.guest()):
        assert "A rule has failed, so that move was not made. See boom.rules, line 2." in device.text
    assert "boom.rules:2:" in capsys.readouterr().err
    assert len(table.saved_moves) == 1
    assert "that move was not made" not in luis.tap("undo").text and table.moves == ["Ana: play 3-oros"]
    assert "takes back" not in ana.text


@pytest.mark.parametrize(("way", "houses"), [("drop", []), ("mend", ["boom"])])
def test_the_host_goes_on_without_a_rule_that_fails_or_with_it_mended(host, folder, way, houses):
    boom = 'house boom for hijoputa\n  rule boom "Boom.": after power of 5: me.score += 1 / 0\n'
    (folder / "boom.rules").write_text(boom, encoding="utf-8")
    table = host(HIJOPUTA + "with: [boom.rules]\n")
    (_, luis, _), laptop = seated(table), table.host()
    table.make("Ana: play 3-oros")
    assert "Go on without" not in luis.tap("pick Card 5-oros", "make play 5-oros").text
    (folder / "boom.rules").write_text(boom.replace("/ 0", ""), encoding="utf-8")
    laptop.tap(f"{way} boom")
    assert "Play goes on from where it was" in luis.text
    luis.tap("pick Card 5-oros", "make play 5-oros")
    assert (len(table.saved_moves), table.sitting.program.house_rules) == (2, houses)


def test_a_comment_added_to_the_save_sends_play_on_in_a_new_file(host, capsys):
    table = host(HIJOPUTA, "--save", "game.yaml")
    ana, path = table.guest("Ana"), saved_in(table.sitting)
    path.write_bytes(edited := path.read_bytes() + b"# Mine.\n")
    assert 'goes on in "game-2.yaml"' in ana.tap("pick Card 3-oros", "make play 3-oros").text
    assert (len(table.saved_moves), path.read_bytes()) == (1, edited) and "game-2.yaml" in capsys.readouterr().err
