"""People who share a keyboard learn nothing from what is refused, and miss nothing that is meant for them."""

import pytest
from plain_keyboard import WIPE, at_terminal, dealt

from houserules.model.errors import IllegalMove
from houserules.sitting.undo import without_last_move

DEAL = {"Ana.hand": ["5-oros", "6-oros", "3-copas"], "Luis.hand": ["4-copas", "6-bastos"], "discard": ["4-oros"]}


@pytest.fixture
def table(tmp_path):
    def table(*lines):
        path = tmp_path / "ours.rules"
        path.write_text("\n  ".join(["house ours for hijoputa", *lines]), encoding="utf-8")
        return dealt("hijoputa", "Ana,Luis", DEAL, houses=[str(path)])

    return table


def test_a_card_tried_out_of_turn_for_another_does_not_tell_whether_they_hold_it(table):
    sitting = table('rule patience "Wait.": instead of refusing play out of turn: take(me, 2)')
    for card in ("4-copas", "5-copas"):
        with pytest.raises(IllegalMove, match="It is Ana's move"):
            sitting.make(1, f"play {card}", overheard=True)
    sitting.make(1, "play 4-copas")
    assert sitting.match.moves_made == 1


@pytest.mark.parametrize("winks", [0, 1])
def test_a_refused_undo_does_not_tell_of_an_unseen_move(table, winks):
    sitting = table("var winked = no", 'action wink, anytime, told "": winked = yes')
    sitting.make(0, "play 5-oros")
    for _ in range(winks):
        sitting.make(1, "wink")
    with pytest.raises(IllegalMove, match="some can be made unseen"):
        without_last_move(sitting.record, [0])


def test_the_mover_reads_a_whisper_before_the_keyboard_passes_on(table):
    sitting = table('rule tip "A tip.": after play: say("Psst.", me)')
    screens = at_terminal(sitting, ["", "play 5-oros", "", ""]).split(WIPE)
    [whispered] = [screen for screen in screens if "Psst." in screen]
    assert "press Enter" in whispered.partition("Psst.")[2]
