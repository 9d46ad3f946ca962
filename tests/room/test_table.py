"""What a phone shows of the table: who sits where, what has just happened, and how a round and a match end."""

import html
import re

import pytest
from hosting import BURRO, HIJOPUTA, RUMBA
from room.evening import Evening
from room.test_hand import CHINCHON

from houserules.ui.page.ring import ring

MUS = "game: mus\nplayers: [Ana, Luis, Eva, Pepe]\nseed: 1\ndeal: {Ana.hand: [12-oros, 12-copas, 1-oros, 4-oros]}\n"
TUTE = """
game: tute
players: [Ana, Luis, Eva, Pepe]
deal: {Ana.hand: [1-oros]}
start:
  Ana.hand: [1-oros, 11-copas, 12-copas]
  Luis.hand: [2-oros, 2-copas, 2-bastos]
  Eva.hand: [4-oros, 4-copas, 4-bastos]
  Pepe.hand: [5-oros, 5-copas, 5-bastos]
  Pepe.won: rest
  trumps: espadas
"""


def part(phone, start, end):
    inner = phone.look().html.partition(start)[2].partition(end)[0]
    return " ".join(html.unescape(re.sub("<[^>]*>?", " ", inner)).split())


def ticker(phone):
    return part(phone, '<div class="news">', '<div class="lessons"')


@pytest.mark.parametrize("seats", range(2, 11))
def test_seats_go_round_clockwise_and_whoever_is_half_way_round_is_opposite(seats):
    drawn = ring(seats, 1, is_width_needed=False)
    assert [drawn.foot, *drawn.left[::-1], *drawn.top, *drawn.right] == [(1 + step) % seats for step in range(seats)]
    assert len(drawn.left) == len(drawn.right)
    assert seats % 2 or drawn.top[len(drawn.top) // 2] == (1 + seats // 2) % seats


def test_a_raise_and_a_refusal_are_called_so_and_accepted_stakes_stay_on_the_table():
    evening = Evening(MUS)
    ana, luis, eva, _ = evening.dealt("Ana", "Luis", "Eva", "Pepe")
    evening.make("Ana: cut", "Ana: bet 5")
    assert re.search("refuse accept .* raise órdago", part(luis, '<div class="choices">', '<div class="own">'))
    evening.make("Luis: bet 3")
    assert "Luis raises by 3." in ticker(ana) and re.search("Luis 4 cards raise 3", eva.text)
    evening.make("Eva: accept")
    assert "On grande: 8" in ana.text and "raise 3" not in eva.text


def test_an_exclamation_is_a_moment_and_stays_until_the_reader_has_moved():
    evening = Evening(HIJOPUTA)
    ana, _, eva = evening.dealt("Ana", "Luis", "Eva")
    evening.make("Ana: play 3-oros", "Eva: catch Ana", "Luis: play 5-oros")
    assert part(ana, '<div id="exclaimed" hidden>', "</div>") == "Eva catches Ana!"
    assert part(eva, '<p class="exclaimed">', "</p>") == "Eva catches Ana!" and "3 of oros" not in ticker(eva)
    evening.make("Eva: play 4-oros")
    assert part(eva, '<div id="exclaimed" hidden>', "</div>") == ""


def test_the_log_speaks_of_places_as_a_player_would_and_forgets_a_card_that_lies_face_down():
    evening = Evening(RUMBA)
    ana, luis = (phone.go_on() for phone in evening.dealt("Ana", "Luis"))
    evening.make("Ana: draw", "Ana: keep Ana.2")
    assert "Ana keeps it in place of their card 2." in ticker(luis) and "Ana.2" not in ticker(luis)
    evening.make("Luis: match Luis.1")
    assert "takes the 2 of oros from the discard, as their card 5" in ticker(ana.go_on())
    evening.make("Ana: done")
    evening.wait(1)
    assert "Luis takes 1 card from the discard, as their card 5." in ticker(ana.go_on())


def test_a_song_is_marked_in_the_hand_and_its_button_lights_only_while_it_can_be_sung():
    evening = Evening(TUTE)
    ana, luis = evening.dealt("Ana", "Luis")
    assert "<em>Song</em>" in ana.look().html and "granted" not in ana.html and 'class="chip suit' in ana.html
    evening.make("Ana: play 1-oros", "Luis: play 2-oros", "Eva: play 4-oros", "Pepe: play 5-oros")
    evening.wait(1)
    assert re.findall('class="granted" data-do="([^"]*)"', ana.look().html) == ["call sing"]
    assert "granted" not in luis.look().html and "won: 4 cards" in luis.text


def test_burro_shows_letters_and_who_gets_the_card():
    evening = Evening(BURRO)
    ana, luis = evening.dealt("Ana", "Luis")
    evening.make("Luis: slap")
    evening.wait(1)
    assert "Letters: B" in ana.go_on().text and re.findall(r"Passes to: \w+", luis.go_on().text) == ["Passes to: Eva"]


def test_a_summary_draws_each_hand_with_its_melds_and_what_the_rest_count():
    evening = Evening(CHINCHON)
    _, luis = evening.dealt("Ana", "Luis")
    evening.make("Ana: draw", "Ana: close 12-oros")
    evening.wait(1)
    summary = part(luis, '<div class="body summary"', '<div class="next"')
    assert "Ana This round +2 Total 2 Set Run 2 cards outside melds Luis" in summary
    assert "Total 42 Set 9 12 11 10 cards outside melds" in summary and "shows" not in summary
    assert len(re.findall(r'data-card="c\d+"', luis.parts["dialog"])) == 14


def test_a_match_ends_with_its_winner_and_what_comes_next():
    evening = Evening(HIJOPUTA)
    ana, luis = evening.dealt("Ana", "Luis")
    evening.make("Ana: play 3-oros", "Luis: play 5-oros", "Eva: play 4-oros", "Ana: play 4-copas")
    evening.wait(1)
    assert part(luis, 'id="dialog-title" class="outcome">', "</h2>") == "Ana wins."
    assert "The host chooses what comes next." in luis.parts["dialog"] and not luis.key("again")
    assert "Another game" in ana.look().parts["dialog"] and "Round 1 is over" not in ana.parts["dialog"]
    ana.tap("again")
    assert not evening.sitting.match.over


def test_many_players_have_a_row_each_in_the_scores():
    names = ["Ana", "Luis", "Eva", "Pepe", "Rosa"]
    (ana,) = Evening(f"game: hijoputa\nplayers: {names}\ndeal: {{Ana.hand: [3-oros]}}").dealt("Ana")
    assert re.findall('<th scope="row">(.*?)</th>', ana.tap("open log").html) == names


def test_somebody_who_has_gone_is_not_said_to_be_thinking():
    evening = Evening(HIJOPUTA)
    ana, luis = evening.dealt("Ana", "Luis")
    assert "Ana is thinking" in luis.text
    ana.is_awake = False
    evening.wait(8)
    assert "Waiting for Ana, who is not here." in luis.text


def test_each_move_that_is_asked_comes_with_a_lesson_from_the_rules():
    ana, luis = Evening(HIJOPUTA).dealt("Ana", "Luis")
    lessons = part(ana, '<div class="lessons"', 'class="notices"')
    assert "Be first to get rid of your cards." in lessons and "the last on top. Match the last card" in lessons
    assert "Take a card" not in lessons and "data-topic" not in luis.look().html
