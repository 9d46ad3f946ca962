"""Each diagnostic code as people read it, and the codes in the source, the manual and the snapshots kept in step."""

import ast
import errno
import re
from pathlib import Path
from unittest.mock import Mock

import pytest
from command_line import run
from small_game import SMALL_GAME

import houserules
from houserules.compile.python import Module
from houserules.model.source import Source, Span
from houserules.ui.web import network

ROOT = Path(__file__).parents[2]


def house(*lines):
    return "mine.rules", "\n  ".join(["house mine for small", *lines]) + "\n"


def rule(*clauses):
    return house('rule mine "My rule.":', *(f"  {clause}" for clause in clauses))


def table(*lines):
    return "table.yaml", "\n".join(["game: small.rules", *lines]) + "\n"


DEAL = "players: 2", "deal: {P1.hand: [3-oros, 4-copas, 5-copas], discard: [6-oros]}"

# For each code: a file's name and text, and the command line if it is not `check FILE`.
MISTAKES = {
    "advice-fails": house("advice thrift: prefer play by 10 / (card.rank - 1)"),
    "bad-deal": table("deal: {P1.hand: [8-oros]}"),
    "bad-example": table(*DEAL, "moves:", "  - refuse: {P1: draw}", "    because: must_pley"),
    "bad-players": table("players: 7"),
    "bad-table": table("players: {Ana: 1}"),
    "bad-translation": ("mine.es.yaml", '"Deal {n}.": "Reparte."\n'),
    "unused-translation": ("other.es.yaml", '"Never draw!!": "Nunca robes."\n'),
    "bad-value": house("set hand_size = 13"),
    "counts-zones": rule("after play if count(rivals.hand) == 1: score += 1"),
    "no-effect": house("set hand_size = 3"),
    "no-sentence": house("rule mine:", "  after deal: take(player, 1)"),
    "not-plural": rule('after take: say("{who} takes {number} [card/cards].")'),
    "out-of-turn": rule(
        "offer play anytime", "forbid play if me != player", "instead of refusing play if me != player: take(me, 1)"
    ),
    "unenforced": house('rule mine "No talking."'),
    "emptied": house('replace to deal "Deal as usual."'),
    "no-place": rule("after turn before matching: take(me, 1)"),
    "bad-var": house("var bid: Number, per player, private"),
    "bad-words": house('words effect "{who} [pay|pays] {price}": who.score -= 1'),
    "unreadable-sentence": ("plain", "", "new mine --for small.rules --say After-the-deal,-everybody-dances"),
    "unplayable-rule": ("plain", "", "new mine --for small.rules --say The-match-ends-when-nobody-holds-a-card"),
    "bad-yaml": table("players: !!set {Ana, Luis}"),
    "bad-zone": house("zone pot: private"),
    "cannot-listen": ("plain", "", "host small.rules --address 127.0.0.1 --port 8765 --no-browser"),
    "cannot-change": rule("after play: hand_size = 4"),
    "conflict": (*house("remove rule must_play"), "check mine.rules --with other.rules"),
    "cycle": house("let a = b + 1", "let b = a"),
    "doubted-sentence": rule("allow play of 7 despite matching"),
    "duplicate-key": table("seed: 1", "seed: 2"),
    "duplicate-name": house("var bonus = 0", "var bonus = 1"),
    "endless-round": house("remove rule going_out"),
    "example-failed": table(*DEAL, "moves:", "  - P1: play 4-copas"),
    "file-exists": ("notes.yaml", "shopping: [eggs]\n", "agree small.rules -o notes.yaml"),
    "header": ("mine.rules", 'rule mine "My rule.": forbid draw\n'),
    "hidden-cards": (*rule("forbid play if top(stock).rank == card.rank"), "check mine.rules --no-playtest"),
    "impure": rule("forbid draw if random(1..6) == 6"),
    "incomplete-game": ("mine.rules", "game mine\n  use spanish, turns\n  deck spanish40\nto deal\n"),
    "indentation": rule("after play:", "    skip()", "  reverse()"),
    "limit": rule("after play:", "  while yes: reverse()"),
    "never-fired": rule("after play if count(hand) == 39: skip()"),
    "never-fires": rule("after play of 8: skip()"),
    "never-offered": house("action pass: end turn"),
    "newer-format": table("format: 99"),
    "no-move": rule("forbid draw"),
    "no-player": house("var held = count(hand)"),
    "not-constant": house("set hand_size = count(stock)"),
    "requirement": house("set hand_size = 12"),
    "reserved-word": house("var after = 0"),
    "rule-failed": rule("after play: score += 1 / (count(hand) - 2)"),
    "shadowed-name": house('rule matching "Match the suit."'),
    "syntax": rule("after play if count(hand) = 1: skip()"),
    "unanswered": rule("after play:", "  ask me to name(rival: rivals) next", "  take(rival, 1)"),
    "unknown-file": ("mine.rules", "house mine for smal\n"),
    "unknown-key": table("player: 3"),
    "unknown-name": rule("after play of cabalo: skip()"),
    "stacked-ask": house(
        "action call:", "  ask dealer to call", "  ask me to play next", 'rule calls "Call.": offer call with play'
    ),
    "unreadable-file": ("mine.rules", "\x7fELF\0\0\0"),
    "unused-name": house('option penalty = 2 in 1..5 "Cards taken."'),
    "unwritable-file": ("plain", "", "agree small.rules -o plain/table.yaml"),
    "wrong-arguments": rule("after play: take(2)"),
    "wrong-game": ("mine.rules", "house mine for rumba\n", "check small.rules --with mine.rules"),
    "wrong-type": rule("forbid play if card == 7"),
}


@pytest.mark.parametrize("code", MISTAKES)
def test_message(code, write, snapshot, monkeypatch):
    monkeypatch.setattr(network, "listen", Mock(side_effect=OSError(errno.EADDRINUSE, "")))
    name, text, *command = MISTAKES[code]
    write("small.rules", SMALL_GAME)
    write("other.rules", 'house other for small\n  replace rule must_play "Never draw.": forbid draw\n')
    write(name, text)
    printed = run(*(command[0].split() if command else ["check", name])).text
    assert f"[{code}]" in printed
    assert printed == snapshot


def test_message_of_a_fault_in_houserules(snapshot):
    span = Span(Source("mine.rules", "house mine for small\n"), 0, 20)
    diagnostic = Module({}).source_map([]).diagnose(OverflowError("too large"), span)
    assert diagnostic.code == "internal"
    assert str(diagnostic) == snapshot


def codes_in(node):
    """The literals that a piece of source gives as a diagnostic's code."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name), args=[_, code, *_]):
            givers = ("refuse", "Diagnostic", "add", "fail", "mended", "BadLayout", "Fault")
            found = [code] if name in givers else [each.value for each in node.keywords if each.arg == "code"]
        case ast.Assign(targets=[ast.Name(id="code" | "_CODE")], value=ast.Constant() | ast.IfExp()):
            found = [node.value, getattr(node.value, "body", None), getattr(node.value, "orelse", None)]
        case ast.FunctionDef(name="_cause"):
            found = [each.value.elts[0] for each in ast.walk(node) if isinstance(each, ast.Return)]
        case _:
            found = []
    return [each.value for each in found if isinstance(each, ast.Constant) and re.fullmatch("[a-z-]+", str(each.value))]


def test_the_source_the_manual_and_the_snapshots_have_the_same_codes():
    modules = [ast.parse(path.read_text(encoding="utf-8")) for path in Path(houserules.__file__).parent.rglob("*.py")]
    nodes = [
        node for module in modules for node in ast.walk(module) if type(node) in (ast.Call, ast.Assign, ast.FunctionDef)
    ]
    in_source = {code for node in nodes for code in codes_in(node)}
    manual = (ROOT / "docs/reference/diagnostics.md").read_text(encoding="utf-8")
    snapshots = (Path(__file__).parent / "__snapshots__" / "test_messages.ambr").read_text(encoding="utf-8")
    assert sorted(re.findall(r"^\| `([a-z-]+)` \|", manual, re.MULTILINE)) == sorted(in_source)
    assert {*MISTAKES, "internal"} == in_source
    assert set(re.findall(r"(?:error|warning|note)\[([a-z-]+)\]", snapshots)) == in_source
