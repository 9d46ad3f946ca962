"""What rule files tell the log: lines for some players only, lines that are reworded, and moves that are not told."""

import pytest

WHISPER = """
action tip(n: 1..3), anytime, told "{me} whispers.": say("The tip is {n}.", %s)
"""


def logs(state):
    return [state.view(seat).log for seat in range(3)]


@pytest.mark.parametrize(("who", "readers"), [("players[2]", [1]), ("rivals", [1, 2]), ("players", [0, 1, 2])])
def test_a_line_can_be_told_to_some_players_only(tiny, who, readers):
    state = tiny.start(WHISPER % who, moves=[(0, "tip 2")])
    assert [seat for seat, log in enumerate(logs(state)) if "The tip is 2." in log] == readers
    assert all("P1 whispers." in log for log in logs(state))
    assert "The tip is 2." in state.referee_view().log


def test_the_others_cannot_tell_that_anything_was_said(tiny):
    rule = 'action tip(n: 1..3), anytime, told "{me} whispers.":\n  if n == 2: say("Two!", players[2])'
    one, other = (tiny.start(rule, moves=[(0, move)]) for move in ("tip 1", "tip 2"))
    assert one.view(2).log == other.view(2).log
    assert one.view(1).log != other.view(1).log


def test_say_needs_players_to_tell(tiny):
    assert tiny.refused(WHISPER % "stock").code == "wrong-type"


def test_a_move_that_is_not_told_leaves_no_line(tiny):
    before, after = (tiny.start('action wink, anytime, told ""', moves=moves) for moves in ([], [(1, "wink")]))
    assert logs(after) == logs(before)


GAME = """
let _fee = 2
action stay, told "{me} passes.":
  let left = count(hand)
  say("{me} keeps {left} for {_fee}.")
"""


@pytest.mark.parametrize(
    ("house", "lines"),
    [
        ('reword say "{me} passes." to "{me} knocks."', ["P1 knocks.", "P1 keeps 3 for 2."]),
        (
            'reword say "{ME} keeps {left}  for {_fee}." to "{left}, {_fee}, {own}."\nlet own = 7',
            ["P1 passes.", "3, 2, 7."],
        ),
        ('reword say "{me} keeps {left} for {_fee}." to ""', ["P1 passes."]),
    ],
)
def test_a_house_rule_can_reword_a_line_of_the_log(tiny, house, lines):
    tiny.write("keeping", "library keeping\nneeds hand\n" + GAME)
    state = tiny.start('use keeping\nrule open "Open.": offer stay anytime', house, moves=["stay"])
    assert state.view(1).log[1:] == lines


def test_a_line_that_is_not_there_cannot_be_reworded(tiny):
    found = tiny.refused("", 'reword say "Play changes directions." to "Back!"')
    assert (found.code, found.hint) == ("unknown-name", 'did you mean "Play changes direction."?')
