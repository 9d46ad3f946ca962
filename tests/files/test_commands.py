"""`list`, `show`, `new`, `test` and `agree`, as a user types them."""

import ast
import json
import os
import re
from dataclasses import replace
from pathlib import Path

import pytest
from command_line import run
from odd_games import MARKET, written

from houserules.bots import DEFAULT
from houserules.cli.shared import choose, read_seats
from houserules.files.disk import DISK
from houserules.loader import game_names
from houserules.tablefile.file import Made
from houserules.tablefile.read import read_table
from houserules.tablefile.write import write_table

pytestmark = pytest.mark.usefixtures("here")

BIG = 'house big for tiny\n  "Bigger hands."\n  set size = 4\n'


def write(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def test_list_the_games():
    games = json.loads(run("list", "--json").out)["games"]
    assert [game["name"] for game in games] == game_names()
    assert all(game["players"] and game["about"] and not set("{†") & set(game["about"]) for game in games)
    assert set(game_names()) <= set(run("list").out.split())


def test_list_one_game():
    write("house/big.rules", BIG)
    write("house/broken.rules", "house broken for tiny\n  set sise = 1\n")
    listed = json.loads(run("list", "tiny.rules", "--set", "rounds=3", "--json").out)
    assert [(option["name"], option["value"]) for option in listed["options"]] == [("rounds", 3), ("size", 2)]
    big, broken = (house["about"] for house in listed["house_rules"] if house["name"] in ("big", "broken"))
    assert big.startswith("Bigger hands.") and "sise" in broken
    assert re.search(r"size=2 +Cards dealt to each player. \(1 to 5\)", run("list", "tiny.rules").out)


def test_show_gives_each_public_thing_its_place():
    write("change.rules", 'house change for tiny\n  remove rule idle\n  replace rule out "Never \x1b[31m out."\n')
    shown = run("show", "tiny.rules", "--with", "change.rules").out
    lines = Path("tiny.rules").read_text().splitlines()
    for head, declaration in {
        "no_kings: forbid lay": "rule no_kings",
        "lay(card: Card)": "action lay",
        "crash, anytime": "action crash",
        "row: hidden, slots, per player": "zone row",
        "size = 2": "option size",
        "keen: YesNo, per player": "var keen",
        "Mood: calm, wild": "enum Mood",
    }.items():
        number = re.search(rf"^  {re.escape(head)} +tiny\.rules:(\d+)$", shown, re.MULTILINE)[1]
        assert lines[int(number) - 1].startswith(declaration)
    assert re.search(r"out +change\.rules:3\n +Never", shown)
    assert re.search(r'Mood #1\n +# an "as" turns it\n', shown)
    assert not re.search(r"idle|_secret|_hidden|\x1b", shown)


def test_show_tells_of_sides_secrets_and_keyed_zones(here):
    shown = run("show", written(here, MARKET).name).out
    lines = [" ".join(line.partition("market.rules:")[0].split()) for line in shown.splitlines()]
    assert {
        "P1 and P3",
        "row: open, per suit, sorted",
        "pile: open, per 1..3",
        "bank: hidden, per Side",
        "plan: Suit, per team, private",
        "wealth: Number, per player, shown",
        "no suit wild=9",
    } <= set(lines)


def test_list_gives_no_limit_to_the_rounds_of_a_match_that_is_played_to_a_score():
    options = {option["name"]: option["value"] for option in json.loads(run("list", "mus", "--json").out)["options"]}
    assert options == {"rounds": "unlimited", "games": 1, "target": 40}


def test_show_python():
    functions = ast.parse(run("show", "tiny.rules", "--python").out).body
    assert any("lay" in function.name for function in functions)


@pytest.mark.sweep
@pytest.mark.parametrize("game", [*game_names(), "tiny.rules"])
def test_a_new_rule_has_an_example_that_needs_it(game):
    assert run("new", "house/mi-año", "--for", game).status == 0
    assert run("test", "house").status == 0
    example = Path("house/mi-año.yaml")
    write_table(example, replace(read_table(example, DISK), houses=()), DISK)
    assert run("test", example).status == 1


@pytest.mark.parametrize(
    "change",
    [
        ("to turn: ask me to lay", "to turn: end round"),
        ("var half", "var leader = 3\nvar half"),
        ("players 2..3, usually 2", "players 1"),
        ("var half", "replace to game: round()\nvar half"),
        ("rule idle", "rule rule_7_up"),
    ],
    ids=["no decision", "its own leader", "one player", "its own match", "the name is taken"],
)
def test_a_new_rule_for_an_odd_game(change):
    write("tiny.rules", Path("tiny.rules").read_text().replace(*change))
    assert run("new", "7-up", "--for", "tiny.rules").status == 0
    assert run("test", "7-up.yaml").status == 0


@pytest.mark.parametrize("there", ["mine.rules", "mine.yaml"])
def test_new_overwrites_nothing(there):
    write(there, "precious")
    ran = run("new", "mine", "--for", "tiny.rules")
    assert (ran.status, f"{there}: error[file-exists]" in ran.err) == (1, True)
    assert (sorted(os.listdir()), Path(there).read_text()) == ([there, "tiny.rules"], "precious")


def test_test_goes_on_after_a_failure():
    write("all/a.yaml", "game: ../tiny.rules\nmoves: [expect: {over: true}]\n---\ntitle: Fine\ngame: ../tiny.rules")
    write("all/b.yml", "game: [")
    write("all/c.es.yaml", "Yes: Sí")
    write("all/.hidden.yaml", "no: no")
    ran = run("test", "all", "gone.yaml", "tiny.rules")
    assert ran.status == 1
    assert "ok    all/a.yaml:4  Fine" in ran.out
    assert ran.out.endswith("1 passed, 4 failed\n")


def test_a_folder_with_no_examples_does_not_pass():
    assert run("test", ".").status == 1


def test_agree():
    write("house/big.rules", BIG)
    os.mkdir("tables")
    flags = "--with", "house/big.rules", "--set", "ROUNDS=03", "--seats", "No,bot,Luis:random", "--seed", "0"
    assert run("agree", "tiny.rules", *flags, "-o", "tables/friday.yaml").status == 0
    assert Path("tables/friday.yaml").read_text().splitlines()[1:] == [
        "format: 1",
        "game: ../tiny.rules",
        "with: [../house/big.rules]",
        "options: {rounds: 3}",
        "players: ['No', Bot1, Luis]",
        f"bots: {{Bot1: {DEFAULT}, Luis: random}}",
        "seed: 0",
    ]
    assert run("agree", "tables/friday.yaml", "--set", "size=1", "-o", "tables/friday.yaml").status == 0
    table = read_table(Path("tables/friday.yaml"), DISK)
    assert (table.options, table.players) == ({"rounds": "3", "size": "1"}, ("No", "Bot1", "Luis"))


@pytest.mark.parametrize(
    "text",
    [
        "shopping: [eggs]",
        "game: another",
        "game: tiny.rules\nmoves: [P1: lay 3-oros]",
        "game: tiny.rules\ndeal: {stock: [3-oros]}",
        "game: tiny.rules\nrules: {game: x, libraries: {}}\nmoves: []",
        "game: tiny.rules\n---\ngame: tiny.rules",
    ],
)
def test_agree_replaces_only_an_agreement(text):
    write("old.yaml", text)
    ran = run("agree", "tiny.rules", "-o", "old.yaml")
    assert (ran.status, "file-exists" in ran.err, Path("old.yaml").read_text()) == (1, True, text)


def test_agree_on_a_saved_game_starts_afresh():
    recipe, table, _ = choose("tiny.rules", settings=["size=3"], seed=5)
    write_table(Path("save.yaml"), replace(table, rules=recipe.bundle, moves=[Made("P1", "lay 3-oros")]), DISK)
    assert run("agree", "save.yaml", "-o", "next.yaml").status == 0
    assert (read_table(Path("next.yaml"), DISK), read_table(Path("next.yaml"), DISK).rules) == (
        replace(table, seed=None),
        None,
    )


@pytest.mark.parametrize(
    ("line", "status", "words"),
    [
        ("agree tiny.rules -o t.yaml --set size=9", 1, "--set size=9: error[bad-value]"),
        ("agree tiny.rules -o t.yaml --players 9", 1, "--players 9: error[bad-players]"),
        ("agree tiny.rules -o t.yaml --seats Ana,ana", 1, "--seats: error[bad-players]"),
        ("agree tiny.rules -o t.yaml --with nope", 1, "--with nope: error[unknown-file]"),
        ("agree tiny.rules -o no/t.yaml", 1, "no/t.yaml: error[unwritable-file]"),
        ("agree tiny.rules -o t.yaml --set size", 2, "OPTION=VALUE"),
        ("agree tiny.rules -o t.yaml --seats Ana,bot:serch", 2, 'did you mean "search"?'),
        ("agree tiny.rules -o t.yaml --seats Ana,bot --players 3", 2, "names 2 seats"),
        ("agree tiny.rules -o tiny.rules", 2, "cannot end in .rules"),
        ("new a:b --for tiny.rules", 2, "joined by hyphens"),
        ("new mine --for tiny", 1, 'write "tiny.rules"'),
        ("list --players 3", 2, "need a GAME"),
        ("show gone.rules", 1, "no such file"),
        (f"agree tiny.rules -o t.yaml --seed {2**63}", 2, "64 bits"),
        ("lsit", 2, 'did you mean "list"?'),
    ],
)
def test_a_mistake_names_its_cause_and_writes_nothing(line, status, words):
    ran = run(*line.split())
    assert (ran.status, words in ran.err, os.listdir()) == (status, True, ["tiny.rules"]), ran.err


def test_flags_beat_the_table_file():
    write("t.yaml", "game: tiny.rules\noptions: {Size: 1, rounds: 2}\nplayers: [A, B]\nbots: {B: random}\nseed: 1")
    table = choose("t.yaml", settings=["size=3"], players=2, seed=0).table
    assert (table.options, table.players, table.seed) == ({"rounds": "2", "size": "3"}, ("A", "B"), 0)
    table = choose("t.yaml", players=3).table
    assert (table.players, table.bots) == (3, {})


def test_a_bot_takes_a_name_that_is_free():
    assert read_seats("bot1, BOT:Random") == (("bot1", "Bot2"), {"Bot2": "random"})
