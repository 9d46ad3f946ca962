"""A tap does what it seemed to, or says why not, and no single one loses anything."""

import pytest
from hosting import RUMBA, seated, wait_until

MUS = "game: mus\nplayers: [Ana, Luis, Eva, Pablo]\nseed: 1\ndeal: {Ana.hand: [12-oros, 12-copas, 1-oros, 4-oros]}\n"
ESCOBA = """
game: escoba
players: [Ana, Luis]
deal: {Ana.hand: [7-oros, 4-copas, 2-copas], table: [10-copas, 4-bastos, 12-espadas, 11-oros]}
"""
CHINCHON = """
game: chinchon
players: [Ana, Luis]
deal: {Ana.hand: [7-oros, 7-copas, 7-bastos, 4-oros, 4-copas, 4-bastos, 2-espadas], stock: [12-oros]}
"""


def at_the_bets(host):
    table = host(MUS)
    table.make("Ana: cut")
    return table, seated(table)[0].go_on()


def test_the_number_that_is_bet_is_the_one_in_the_field(host):
    table, ana = at_the_bets(host)
    assert "The choices are 2..40." in ana.tap("dial", value="50").text and table.moves == ["Ana: cut"]
    ana.tap("dial", value="5")
    assert table.moves[-1] == "Ana: bet 5"


def test_a_grave_move_is_made_only_once_it_is_confirmed(host):
    table, ana = at_the_bets(host)
    assert "Are you sure? Bet the match" in ana.tap("make ordago").text
    assert not ana.tap("reconsider").key("confirm") and table.moves == ["Ana: cut"]
    ana.tap("make ordago", "confirm")
    assert table.moves[-1] == "Ana: ordago" and not ana.key("confirm")


def test_a_house_rule_that_replaces_a_grave_move_leaves_it_grave(host, folder):
    (folder / "loud.rules").write_text("house loud for mus\n  replace action ordago: ordago()\n")
    table = host(MUS + "with: [loud.rules]\n")
    assert [action.word for action in table.sitting.program.actions if action.is_grave] == ["ordago"]


def test_a_table_card_that_cannot_be_captured_says_why(host):
    ana = seated(host(ESCOBA))[0].go_on()
    for own in "7-oros", "4-copas":  # One could capture something else, and the other nothing.
        assert "add up to 15" in ana.tap(f"pick Card {own}", "pick Card 12-espadas").text
        ana.tap("cancel")


def test_a_card_that_cannot_close_says_why(host):
    ana = seated(host(CHINCHON))[0].go_on().tap("make draw")
    assert ana.tap("pick Card 12-oros").key("make close") and not ana.key("why")
    assert "To close, meld all seven" in ana.tap("pick Card 7-oros", "why close").text and not ana.key("make close")


def test_a_wrong_place_for_a_swap_says_why(host):
    table = host(RUMBA.replace("stock: [6-espadas", "stock: [11-espadas"))
    ana = seated(table)[0].go_on()
    table.make("Ana: draw", "Ana: discard", "Ana: look Ana.1 Luis.1")
    assert "swap those two cards only" in ana.go_on().tap("pick Place Ana.2").text


def test_choices_for_a_game_are_there_after_a_look_at_another(host):
    table = host("hijoputa")
    ana = table.host("Ana").tap("with stack-twos").tap("set hand_size", value="4").tap("game rumba")
    assert not table.room.lobby.houses and ana.tap("game hijoputa").key("without stack-twos")
    assert table.room.lobby.option("hand_size") == "4"


def test_the_host_is_asked_before_a_guest_is_removed_and_the_guest_is_told(host):
    table = host("rumba")
    ana, luis = table.host("Ana"), table.guest("Luis")
    assert "Take Luis off the table?" in ana.tap("open removing Luis").text
    assert "Luis" in ana.tap("close").text and not luis.look().key("sit")
    assert "Luis" not in ana.tap("open removing Luis", "remove 1").text
    assert "The host has taken you out of your seat." in luis.text and luis.key("sit")


def test_a_device_that_has_asked_for_a_seat_gets_it_on_becoming_the_hosts(host):
    table = host(RUMBA)
    table.guest("Ana")
    again = table.guest("Ana")
    assert table.room.requests
    again.http.get(f"/?host={table.room.host_secret}")
    assert not table.room.requests and not again.look().key("allow") and again.key("hint")


# ---- In a browser


def stop_the_clock(phone):
    """From now on its time passes only when the test says. Gives the function that says so."""
    phone.page.evaluate("() => { window.time = performance.now() + 5000; performance.now = () => window.time; }")
    return lambda seconds: phone.page.evaluate("(ms) => { window.time += ms; }", seconds * 1000)


def put_under(phone, point, key):
    phone.page.evaluate(
        """([[x, y], key]) => Object.assign(document.querySelector(`[data-do^="${key}"]`).style,
          {position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 9})""",
        [point, key],
    )


@pytest.mark.parametrize(("seconds", "moves"), [(0.5, 1), (0.8, 1), (1.5, 2)])
def test_a_slow_second_tap_does_not_fall_on_a_new_button(night, seconds, moves):
    table = night(RUMBA)
    ana = table.catch_up(0)
    wait, point = stop_the_clock(ana), ana.find("make draw")["point"]
    ana.tap("make draw")
    put_under(ana, point, "make discard")
    wait(seconds)
    ana.page.touchscreen.tap(*point)
    wait(5)
    ana.tap("open log")
    ana.sees("Scores and log")
    assert len(table.hosted.moves) == moves


def test_a_bet_is_typed_with_no_enter(night):
    table = night(MUS)
    table.hosted.make("Ana: cut")
    ana = table.catch_up(0)
    ana.page.fill(".dial input", "50")
    ana.tap("dial")
    ana.sees("The choices are 2..40.")
    ana.page.fill(".dial input", "5")
    ana.tap("dial")
    wait_until(lambda: table.hosted.moves == ["Ana: cut", "Ana: bet 5"])


def test_a_request_for_a_seat_comes_on_top_and_no_stray_tap_answers_it(night):
    table = night(RUMBA)
    host = table.phone(hosts=True).sit("Ana")
    table.catch_up(1)
    host.tap("open rules")
    wait = stop_the_clock(host)
    table.phone().sit("Luis")
    host.sees("asks for the seat of Luis")
    host.tap("allow", changes=False)
    wait(2)
    assert host.faults() == [] and table.hosted.room.requests
    host.tap("allow")
    host.until("() => document.querySelector('dialog[open] .sheet')")
    assert not table.hosted.room.requests


def test_back_closes_the_rules_and_stays_in_the_game(night):
    ana = night(RUMBA).catch_up(0)
    for close in (lambda: ana.tap("close"), lambda: ana.page.evaluate("() => history.back()")) * 2:
        ana.tap("open rules")
        ana.until("() => history.state === 'dialog' && document.querySelector('dialog .sheet')")
        close()
        ana.until("() => !document.querySelector('dialog[open]') && history.state === null")
    assert ana.find("make draw")


def test_a_server_that_stays_silent_is_no_connection(night):
    ana = night(RUMBA).catch_up(0)
    ana.page.route("**/view?*", lambda _: None)
    ana.page.clock.install()
    ana.page.reload()
    ana.page.clock.run_for(30_000)
    assert ana.page.is_visible("#offline")
    ana.page.unroute("**/view?*")
    ana.page.clock.run_for(30_000)
    ana.until("() => document.getElementById('offline').hidden")


def test_a_script_that_fails_is_not_taken_for_no_connection(night):
    table = night(RUMBA)
    ana = table.catch_up(0)
    ana.context.add_init_script("delete HTMLDialogElement.prototype.close")
    ana.page.reload()
    ana.sees("this browser may be too old")
    assert "close is not a function" in ana.page.inner_text("#broken") and ana.page.is_hidden("#offline")
    table.errors.clear()
