"""Each limit, just under and just over; and rules that would never stop."""

import pytest

import houserules


def in_deal(*lines):
    return 'rule r "x":\n  after deal:\n' + "".join(f"    {line}\n" for line in lines)


def nested_blocks(depth):
    loops = [f"{' ' * level}for n in [count(hand)]:" for level in range(depth - 1)]
    return "to deep:\n" + "".join(f" {line}\n" for line in [*loops, " " * (depth - 1) + "note(1)"]) + in_deal("deep()")


def chain_of_steps(depth):
    steps = "".join(f"to s{n}: s{n + 1}()\n" for n in range(depth - 4))
    return f"{steps}to s{depth - 4}\n" + in_deal("s0()")  # under game, round and deal


LIMITS = {
    "brackets": (20, lambda n: f"let x = {'(' * n}1{')' * n}"),
    "blocks": (20, nested_blocks),
    "events": (100, chain_of_steps),
    "recursion": (100, lambda n: f"to down(number):\n  if number > 1: down(number - 1)\n{in_deal(f'down({n - 3})')}"),
    "formula": (100, lambda n: "let x = round_number" + " + 1" * (n - 1)),
    "lets": (
        50,
        lambda n: "".join(f"let x{i} = x{i + 1} + 1\n" for i in range(n - 1)) + f"let x{n - 1} = round_number",
    ),
    "table": (
        100,
        lambda n: "let f(number) = {" + ", ".join(f"{i}: 1" for i in range(n)) + "}\n" + in_deal("note(f(score))"),
    ),
    "branches": (100, lambda n: in_deal("if score == 1: note(1)", *["else if score == 2: ask me to pass"] * (n - 1))),
    "number": (2**63 - 1, lambda n: f"var x = {n}"),
    "sum": (2**63 - 1, lambda n: f"var x = {n - 2}\n" + in_deal("x += 2")),
    "list": (10_000, lambda n: in_deal(f"notes = [1] * ({n} + score)")),
    "lists in lists": (2, lambda n: f"var x: {'list of ' * n}Card"),
    "arguments": (6, lambda n: f"action a({', '.join(f'x{i}: [1]' for i in range(n))}), anytime"),
    "steps": (99_990, lambda n: "var x = 0\n" + in_deal(f"while x < {n if n == 99_990 else 100_001}: x += 1")),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_holds_exactly(tiny, name):
    most, rules = LIMITS[name]
    assert tiny.start(rules(most)).moves()
    assert tiny.refused(rules(most + 1)).code == "limit"


def test_the_limits_on_cards_players_and_files(tiny):
    assert tiny.start("", "deck += [joker] * 460").moves()
    assert tiny.refused("", "deck += [joker] * 461").code == "limit"
    assert tiny.start("", "players 2..12", players=12).moves()
    assert tiny.refused("", "players 2..13").code == "limit"
    room = 256 * 1024 - len("house h1 for tiny\n")
    assert tiny.start("", "#" * room).moves()
    assert "256 KB" in tiny.refused("", "#" * (room + 1)).message


DOUBLING_LETS = "".join(f"let f{i}(number) = f{i + 1}(number + 1) + f{i + 1}(number + 2)\n" for i in range(24))
DOUBLING_STEPS = "".join(f"to s{i}:\n  s{i + 1}()\n  s{i + 1}()\n" for i in range(60))
ENDLESS = {
    "loop": in_deal('while yes: say("Again.")'),
    "list": in_deal("notes = [1]", "while yes: notes += notes"),
    "number": "var x = 2\n" + in_deal("while yes: x *= x"),
    "fraction": "var x = 1\n" + in_deal("for n in 1..1000: x += 1 / n"),
    "comprehension": in_deal("note(count(a for a in 1..9999 if any(a + b + score < 0 for b in 1..9999)))"),
    "constant": "option x = sum(sum(a * b for b in 1..9999) for a in 1..9999)",
    "lets": DOUBLING_LETS + "let f24(number) = number + score\n" + in_deal("note(f0(1))"),
    "steps": DOUBLING_STEPS + "to s60\n" + in_deal("s0()"),
    "moves": 'action a(x: 1..9999, y: 1..9999)\nrule r "x": offer a with play',
    "no move": 'rule r "x": forbid play, pass',
    "big lists": in_deal("notes = [1] * 10000", "while yes: notes = reversed(notes)"),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_what_would_never_stop_is_stopped(tiny, name):
    assert tiny.refused(ENDLESS[name]).code == "limit"


def test_rules_that_set_each_other_off_are_both_named(tiny):
    rules = (
        'rule ping "x": after hand grows: move(cards, discard)\nrule pong "x": after discard grows: move(cards, hand)'
    )
    failure = tiny.refused(rules)
    assert failure.code == "limit"
    assert 'rule "ping"' in failure.hint and 'rule "pong"' in failure.hint


def test_a_thousand_rules_that_ask_are_no_trouble(tiny):
    rules = "".join(f'rule r{n} "x": after pass if score == {n % 500}: ask me to pick(n: [{n}])\n' for n in range(1000))
    state = tiny.start(rules, moves=["pass", "pick 0"])
    assert [str(move) for move in state.moves()] == ["pick 500"]


def test_options_that_cannot_be_dealt_are_refused_at_load():
    with pytest.raises(houserules.RulesError, match="too few cards to deal"):
        houserules.load("hijoputa", players=4, options={"hand_size": 10})


def test_checking_stops_at_fifty_mistakes(tiny):
    with pytest.raises(houserules.RulesError) as caught:
        tiny.load("".join(f"let a{n} = b{n}\n" for n in range(300)))
    assert len(caught.value.diagnostics) == 50
