"""A rule in the making outlasts a restart and a change of game, and is its maker's alone."""

import pytest
from room.test_proposals import BONUS, FIRST, TINY, enter, houses, lobby, say, write

from houserules.room.room_store import forget_old_rooms


def drafts(evening):
    return [path for path in evening.store.files_in(evening.store.home / "tables") if path.suffix == ".draft"]


def on_bench(phone):
    enter(phone)
    return phone.evening.room.workshop.benches[phone.device]


@pytest.mark.parametrize("is_proposed", [False, True])
def test_a_sentence_outlasts_a_restart(is_proposed):
    evening, ana, luis = lobby()
    say(luis, FIRST)
    if is_proposed:
        assert on_bench(luis.tap("propose")).is_untouched
    evening.restart()
    assert on_bench(ana).is_untouched and not on_bench(luis).is_text
    luis.tap("propose")
    ana.tap("open proposal", "accept")
    assert houses(evening) == ["three-takes-cards"] and drafts(evening) == []


def test_a_text_with_a_mistake_opens_as_it_was_typed():
    evening, _, luis = lobby(TINY)
    write(luis, BONUS[:-8])
    evening.restart()
    assert on_bench(luis).text == BONUS[:-8] and "<textarea" in luis.html


def test_it_comes_back_with_its_game():
    evening, _, luis = lobby()
    say(luis, FIRST)
    for game, is_there in ("brisca", False), ("hijoputa", True):
        evening.room.lobby.choose_game(game)
        evening.room.update()
        assert (FIRST in on_bench(luis).text) == is_there


def test_to_accept_one_rule_leaves_the_draft_of_the_next():
    evening, ana, luis = lobby()
    say(say(luis, FIRST).tap("propose"), "After a 5 is played, you play again.")
    ana.tap("open proposal", "accept")
    evening.restart()
    assert "After a 5 is played" in on_bench(luis).text


@pytest.mark.parametrize("ending", ["start again", "device gone", "evening over"])
def test_none_is_left_that_nobody_could_want(ending, monkeypatch):
    evening, ana, luis = lobby()
    say(luis, FIRST)
    assert len(drafts(evening)) == 1
    if ending == "start again":
        luis.tap("start again")
    elif ending == "device gone":
        evening.room.workshop.update(None, None, [ana.device])
    else:
        monkeypatch.setattr("houserules.room.room_store._EVENING_SECONDS", -1)
        forget_old_rooms(evening.store)
    assert drafts(evening) == []
