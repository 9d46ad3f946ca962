"""`start: {random: ...}` fixes what `random` gives."""

import pytest
from command_line import run

DICE = """\
game dice
  players 2
  use spanish
  deck spanish40
zone prize: open
action roll:
  score += random(1..6)
  move(random(stock), prize)
to round: for p in players: ask p to roll
"""


@pytest.fixture
def example(tmp_path):
    def example(results, *moves):
        (tmp_path / "dice.rules").write_text(DICE)
        lines = ["game: dice.rules", "players: [Ana, Luis]", f"start: {{random: {results}}}", "moves:"]
        (tmp_path / "dice.yaml").write_text("\n".join([*lines, *(f"  - {move}" for move in moves)]))
        return tmp_path / "dice.yaml"

    return example


@pytest.mark.parametrize("roll", [1, 6])
def test_the_results_come_in_order(example, roll):
    table = example(
        f"[{roll}, Rey-Oros]", "Ana: roll", f"expect: {{Ana.score: {roll}, prize: [12-oros]}}", "Luis: roll"
    )
    assert run("test", table).status == 0


@pytest.mark.parametrize(
    ("results", "said"),
    [
        ("7", "cannot give 7 here: it chooses among [1, 2,"),
        ("[Ana]", "cannot give Ana"),
    ],
)
def test_a_result_that_cannot_be_honoured_is_an_error(example, results, said):
    ran = run("test", example(results, "Ana: roll"), "--lang", "en")
    assert ran.status == 1 and said in ran.text


def test_a_saved_game_keeps_them(example, tmp_path):
    save = tmp_path / "saved.yaml"
    run("play", example("[6, 1-oros, 5, 2-oros]", "Ana: roll"), "--plain", "--save", save, stdin="\nroll\n")
    save.write_text(save.read_text().replace("  - Luis: roll\n", "  - Luis: roll\n  - expect: {Luis.score: 5}\n"))
    assert "Luis.score: 5" in save.read_text() and run("test", save).status == 0
