"""A phone is sent the same bytes whatever has been done or said that its seat is not told of."""

import pytest
from room.evening import Evening

TABLE = "game: tiny.rules\nwith: [winks.rules]\nplayers: [Ana, Luis, Marta]\nseed: 1\ndeal: {Ana.hand: [1-oros]}\n"
WINKS = """\
house winks for tiny
  var wink = 0
  action wink(n: 1..3), anytime, told "":
    wink = n
    if n == 2: say("{me} winks at you.", players[3])
  rule winking "A wink is a point.": after round: score += wink
"""


def pages(*winks):
    """What Luis and Marta are shown after each of two plain moves, with these made by Ana in between."""
    evening = Evening(TABLE, {"winks.rules": WINKS})
    _, *phones = evening.dealt("Ana", "Luis", "Marta")
    shown = []
    for mover, between in (("Ana", winks), ("Luis", ())):
        move = next(move for move in evening.sitting.match.asked_moves() if move.action.word == "play")
        evening.make(f"{mover}: {move}", *(f"Ana: {each}" for each in between))
        shown.append([phone.look().html for phone in phones])
    return evening, phones, shown


@pytest.mark.parametrize("winks", [["wink 1"], ["wink 3", "wink 1"]])
def test_a_move_that_is_not_told_changes_nothing_on_the_other_phones(winks):
    assert pages(*winks)[2] == pages()[2]


def test_a_whisper_reaches_one_phone():
    [(luis, marta), _], [(plain_luis, plain_marta), _] = pages("wink 2")[2], pages()[2]
    assert luis == plain_luis
    assert "Ana winks at you." in marta and "winks at" not in plain_marta


def test_a_tap_still_counts_after_a_move_that_was_not_told():
    evening, [_, marta], _ = pages("wink 1")
    stamp, key = marta.stamp, next(key for key in marta.keys if "knock" in key)
    evening.make("Ana: wink 3")
    marta.send(key, stamp=stamp)
    assert evening.moves[-1].startswith("Marta: ")
