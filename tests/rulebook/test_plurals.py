"""Words for one and for many, in sentences and in their translations."""

from fractions import Fraction

import pytest
from command_line import run
from small_game import SMALL_GAME

import houserules
from houserules.model.limits import UNLIMITED
from houserules.model.text import A_SECRET, CardName, Text, Translation

DRAW = "Draw {n} [card|cards]."


@pytest.mark.parametrize(
    ("template", "values", "said"),
    [
        (DRAW, {"n": 1}, "Draw 1 card."),
        (DRAW, {"n": 0}, "Draw 0 cards."),
        (DRAW, {"n": Fraction(1, 2)}, "Draw 0.5 cards."),
        (DRAW, {"n": UNLIMITED}, "Draw unlimited cards."),
        ("Draw {N} card[|s].", {"n": 2}, "Draw 2 cards."),
        ("{who} [takes|take] {n} [card|cards].", {"who": "Ana", "n": 2}, "Ana takes 2 cards."),
        ("{who} [takes|take] {n} [card|cards].", {"who": ["Ana"], "n": 2}, "Ana takes 2 cards."),
        ("{who} [takes|take] {n} [card|cards].", {"who": ["Ana", "Bo"], "n": 1}, "Ana and Bo take 1 card."),
        ("{who} [is|are] left.", {"who": []}, "nothing is left."),
        ("There [is|are] {n}.", {"n": 3}, "There are 3."),
        ("Take [a card|{n} cards].", {"n": 1}, "Take a card."),
        ("Take [a card|{n} cards].", {"n": 4}, "Take 4 cards."),
        ("{who} takes [a card|{n} cards].", {"who": "Ana", "n": 2}, "Ana takes 2 cards."),
        ("{who} hides [{n}: a coin|some coins].", {"who": "Ana", "n": A_SECRET}, "Ana hides a coin/some coins."),
        ("{n} from {who} [{n}: is|are] due.", {"n": 2, "who": "Ana"}, "2 from Ana are due."),
        ("{n} [for {who}|for {who} each] [is|are] due.", {"n": 2, "who": "Ana"}, "2 for Ana each are due."),
        ("{cards} [goes|go].", {"cards": Text("{count} cards", count=3)}, "3 cards go."),
        ("{cards} [goes|go].", {"cards": [CardName(7, Text("oros"))]}, "the 7 of oros goes."),
        ("Say [yes|no].", {}, "Say [yes|no]."),
        ("Take {n} [at most].", {"n": 2}, "Take 2 [at most]."),
        ("{n} [a|b|c]", {"n": 2}, "2 [a|b|c]"),
        ("{who} has {n} [card|cards].", {"who": "[a|b]", "n": 1}, "[a|b] has 1 card."),
        ("{n}: {note}", {"n": 2, "note": Text("[a|b]")}, "2: [a|b]"),
    ],
)
def test_a_pair_of_forms_goes_by_a_blank(template, values, said):
    assert str(Text(template, **values)) == said


def test_a_translation_has_plurals_of_its_own():
    spanish = Translation({"Deal {n} each.": "Se [da|dan] {n} [carta|cartas]."}, {})
    assert [Text("Deal {n} each.", n=n).render(spanish) for n in (1, 2)] == ["Se da 1 carta.", "Se dan 2 cartas."]


PLURALS = """
var left = 0, shown "[Card|Cards] of {hand_size}"
rule counted "Hold {hand_size} [card|cards].":
  before deal:
    let others = rivals
    say("{others} [waits|wait].")
action show_off(cards: some of hand), anytime, told "{me} shows [{cards}: a card|some cards]."
rule scored: after round: for p in players: p.score += 1, for "{hand_size} [card|cards]"
"""


@pytest.mark.parametrize(("size", "players"), [(1, 2), (3, 3)])
def test_plurals_in_a_rule_file(tmp_path, size, players):
    (path := tmp_path / "small.rules").write_text(SMALL_GAME + PLURALS, encoding="utf-8")
    many = size > 1
    assert f"Hold {size} card{'s' * many}." in run("rules", path, "--set", f"hand_size={size}", "--lang", "en").out
    game = houserules.load(str(path), players=players, options={"hand_size": size})
    state = game.start(seed=1)
    hand = state.view(state.to_act).zones[f"{game.players[state.to_act]}.hand"]
    state.command(state.to_act, f"show_off {' '.join(hand)}")
    log = "\n".join(state.view(0).log)
    assert (" wait." if many else " waits.") in log and ("shows some cards." if many else "shows a card.") in log
    assert ("Cards of 3" if many else "Card of 1") in [str(var.label) for var in game._program.vars]


def test_a_translation_cannot_go_by_a_blank_that_the_english_lacks(tmp_path):
    (path := tmp_path / "mine.rules").write_text('house mine for brisca\n  rule r "Hold {hand_size}.", custom\n')
    translation = path.with_suffix(".es.yaml")
    translation.write_text('"Hold {hand_size}.": "Ten [una carta|{hand_size} cartas]."')
    assert "Ten 3 cartas." in run("rules", "brisca", "--with", path, "--lang", "es").out
    translation.write_text('"Hold {hand_size}.": "Ten {hand_size} [{n}: carta|cartas]."')
    assert "error[bad-translation]" in run("rules", "brisca", "--with", path, "--lang", "es").err


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--lang", "en"], ["Deal 1 card each", "Take a card, and your turn ends.", "A match is 1 round."]),
        (["--lang", "es"], ["Se da 1 carta a cada uno", "Coge una carta y se acaba tu turno.", "es a 1 ronda."]),
    ],
)
def test_bundled_sentences_are_right_for_one(flags, said):
    ones = [f"--set={name}=1" for name in ("hand_size", "max_draws", "rounds")]
    text = " ".join(run("rules", "hijoputa", *ones, *flags).out.split())
    assert [each for each in said if each not in text] == []
