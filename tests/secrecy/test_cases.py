"""Each route by which a secret can travel, in a game small enough to read."""

from collections import Counter
from pathlib import Path

import pytest
from plain_keyboard import seat, sitting_of

import houserules
from houserules.api.state import match_of
from houserules.bots import make_bot
from houserules.compile.build import build
from houserules.engine import REFEREE, Match
from houserules.model.errors import IllegalMove
from houserules.sitting.why import why

CASES = Path(__file__).parent / "cases"
HEAD = """\
game small
  players {players}
  teams 2
  use spanish
  deck spanish40
zone hand: private, per player
zone pile: hidden
zone row: hidden, slots
var plain = 0
var secret: Number, per {owner}, private in 1..9
action pass
"""


@pytest.fixture
def small(tmp_path):
    def load(text, players=2, owner="player"):
        (tmp_path / "small.rules").write_text(HEAD.format(players=players, owner=owner) + text)
        return houserules.load(tmp_path / "small.rules")

    return load


def play(state, *lines):
    for line in lines:
        mover, _, text = line.partition(" ")
        state.command(int(mover), text)
    return state


def believed(state, viewer, worlds=60):
    """How often each guess is the one that scores, in the games that a seat imagines."""
    found = Counter()
    for seed in range(worlds):
        world = state.imagine(viewer, seed)
        moves = [move for move in world.moves(viewer) if move.action.word == "guess"]
        for move in moves:
            (tried := world.copy()).apply(move)
            found[str(move).split()[1]] += tried.scores[viewer] > world.scores[viewer]
    return +found


GUESSING = "action guess(n: 1..12)\n"
ASKED = "  ask players[1] to guess(g)\n  if g == {}: players[1].score += 1\n"
ROUTES = {
    "a local": "to round:\n  let answer = top(stock).rank\n" + ASKED.format("answer"),
    "a parameter": "to round: quiz(top(stock).rank)\nto quiz(number):\n" + ASKED.format("number"),
    "a var": "to round:\n  plain = top(stock).rank\n" + ASKED.format("plain"),
    "a first value": "var answer = top(stock).rank\nto round:\n" + ASKED.format("answer"),
    "a list": "var all: list of Rank\nto round:\n  all = top(stock, 3).rank\n" + ASKED.format("all[1]"),
    "a loop": "to round: for c in top(stock, 1):\n" + ASKED.format("c.rank"),
    "a branch": "to round:\n  for n in ranks if n == top(stock).rank: plain = n\n" + ASKED.format("plain"),
    "an end": "to find: for n in ranks:\n  if n == top(stock).rank: end find\n  plain = n\n"
    "to round:\n  find()\n" + ASKED.format("ranks[position(plain, ranks) + 1]"),
    "a clause": "to look\nrule r: after look if top(stock).rank > 0: plain = top(stock).rank\n"
    "to round:\n  look()\n" + ASKED.format("plain"),
    "a card": "to round:\n  let card = top(stock)\n" + ASKED.format("card.rank"),
}


@pytest.mark.parametrize("route", ROUTES)
def test_what_is_worked_out_from_a_hidden_card_is_guessed_along_with_that_card(small, route):
    game = small(GUESSING + ROUTES[route])
    one, other = (game.start(0, {"stock": [card]}) for card in ("3-oros", "12-copas"))
    assert believed(one, 0) == believed(other, 0)
    assert len(believed(one, 0)) >= 9
    for seed in range(10):
        world = one.imagine(0, seed)
        rank = world.referee_view().zones["stock"][-1].split("-")[0]
        assert play(world, f"0 guess {rank}").scores[0] == 1


def test_a_random_number_is_guessed_among_its_values(small):
    game = small(GUESSING + "to round:\n  let x = random(1..10)\n" + ASKED.format("x"))
    assert believed(game.start(1), 0) == believed(game.start(2), 0)
    assert set(believed(game.start(1), 0)) == set(map(str, range(1, 11)))


def test_a_secret_lasts_from_round_to_round(small):
    rules = "set rounds = 2\nvar answer = 0, resets never\nrule r: before game: answer = random(1..10)\nto round:\n"
    game = small(
        GUESSING + rules + "  ask players[2] to pass\n  if round_number == 1: end round\n" + ASKED.format("answer")
    )
    one, other = (play(game.start(seed), "1 pass", "1 pass") for seed in (1, 2))
    assert believed(one, 0) == believed(other, 0) and len(believed(one, 0)) == 10


def test_two_asks_that_look_alike_do_not_tell_which_branch_was_taken(small):
    branches = "  if top(stock).rank > 5:\n  " + ASKED.format(1).replace("\n ", "\n   ", 1)
    game = small(GUESSING + "to round:\n" + branches + "  else:\n  " + ASKED.format(2).replace("\n ", "\n   ", 1))
    one, other = (game.start(0, {"stock": [card]}) for card in ("3-oros", "12-copas"))
    assert believed(one, 0) == believed(other, 0) and set(believed(one, 0)) == {"1", "2"}


@pytest.mark.parametrize(
    "telling",
    [
        'say("It is {answer}.")',
        'say("It is {answer}.", players[1])',
        "show(top(stock), players[1])",
        "move(top(stock), players[1].hand)",
        "board = answer",
    ],
)
def test_a_secret_that_has_been_shown_or_said_is_known(small, telling):
    rules = (
        f'var board = 0, shown "B"\nto round:\n  let answer = top(stock).rank\n  ask players[2] to pass\n  {telling}\n'
    )
    state = play(small(GUESSING + rules + ASKED.format("answer")).start(0, {"stock": ["7-oros"]}), "1 pass")
    assert believed(state, 0) == {"7": 60}


def test_a_plural_does_not_say_its_number(small):
    rules = 'to round:\n  let x = random(2..10)\n  say("[{x}: One|Several].")\n'
    game = small(GUESSING + rules + ASKED.format("x"))
    assert believed(game.start(1), 0) == believed(game.start(2), 0) and len(believed(game.start(1), 0)) == 9


def test_a_wide_number_that_has_been_said_is_known(small):
    rules = 'to round:\n  let x = random(1..5000)\n  ask players[2] to pass\n  say("{x}")\n'
    state = play(small(GUESSING + rules + ASKED.format("mod(x, 12) + 1")).start(0), "1 pass")
    assert believed(state, 0, worlds=10) == {str(int(state.view(0).log[-1]) % 12 + 1): 10}


def test_a_wrong_guess_is_not_made_again(small):
    rules = "to round:\n  let x = random(1..3)\n  for try in 1..2:\n  " + ASKED.format("x").replace("\n ", "\n   ", 1)
    states = (play(small(GUESSING + rules).start(seed), "0 guess 1") for seed in range(9))
    assert set(believed(next(state for state in states if not state.scores[0]), 0)) == {"2", "3"}


@pytest.mark.parametrize("kept", ["let lady = first(row)", "lady = first(row)"])
def test_a_card_that_is_kept_does_not_say_where_a_shuffle_has_put_it(small, kept):
    rules = f"""{"var lady: Card" * ("let" not in kept)}
action guess(place: row)
to round:
  move(top(stock, 3), row)
  {kept}
  show(lady, players)
  shuffle(row)
  ask players[1] to guess(g)
  if g.card == lady: players[1].score += 1
"""
    game = small(rules)
    assert len({frozenset(believed(game.start(seed, {"row": ["1-oros"]}), 0).items()) for seed in range(6)}) == 1


def test_a_card_that_is_taken_at_random_is_not_followed(small):
    rules = "to round:\n  move(top(stock, 3), pile)\n  show(pile, players)\n  move(random(pile), players[2].hand)\n"
    game = small(rules + "  ask players[1] to pass\n")
    states = [game.start(seed, {"pile": ["1-oros", "2-oros", "3-oros"]}) for seed in range(6)]
    assert len({state.referee_view().zones["P2.hand"][0] for state in states}) > 1
    assert len({str(state.imagine(0, 1).referee_view().zones) for state in states}) == 1


def test_the_hard_bot_guesses_the_top_card_one_time_in_ten():
    game, right = houserules.load(CASES / "top-card.rules"), 0
    for seed in range(40):
        state = game.start(seed)
        state.apply(make_bot("hard", seed % 2).choose(match_of(state), 0))
        right += state.scores[0]
    assert right <= 10


@pytest.mark.parametrize("asking", [None, "  ask players[1] to hide(hidden)\n"])
def test_a_bot_guesses_a_private_var_blindly(tmp_path, asking):
    text = (CASES / "guess.rules").read_text()
    text = text.replace("  ask players[1] to hide\n  let hidden = players[1].secret\n", asking) if asking else text
    (tmp_path / "guess.rules").write_text(text)
    game = houserules.load(tmp_path / "guess.rules")
    states = [play(game.start(0), f"0 hide {n}") for n in (2, 5, 9)]
    assert len({str(make_bot("normal", 0).choose(match_of(state), 1)) for state in states}) == 1
    assert len(believed(states[0], 1)) == 9


BIDDING = "to round: for p in players: ask p to bid\n"
KEEPERS = {
    "a clause": "action bid(n: 1..9)\nrule r: after bid: secret = n\n" + BIDDING,
    "a step": "action bid(n: 1..9): keep(n)\nto keep(number): secret = number\n" + BIDDING,
    "a let": "action bid(n: 1..9):\n  let k = n\n  secret = k\n" + BIDDING,
    "a var": "action bid(n: 1..9):\n  plain = n\n  secret = plain\n" + BIDDING,
    "an answer": "action bid(n: 1..9)\nto round: for p in players:\n  ask p to bid(k)\n  p.secret = k\n",
}


@pytest.mark.parametrize("route", KEEPERS)
def test_an_argument_that_ends_in_a_private_var_is_told_only_to_those_who_share_that(small, route):
    state = play(small(KEEPERS[route], players=4, owner="team").start(0), "0 bid 7")
    assert [state.view(viewer).log[-1] for viewer in range(4)] == ["P1: bid 7.", "P1: bid a secret."] * 2
    state = play(small(KEEPERS[route], players=4).start(0), "0 bid 7")
    assert state.view(2).log[-1] == "P1: bid a secret."


def test_an_argument_that_decides_a_private_var_is_secret_too(small):
    rules = "action bid(high: [yes, no]):\n  if high: secret = 9\n  else: secret = 1\n" + BIDDING
    assert play(small(rules).start(0), "0 bid yes").view(1).log[-1] == "P1: bid a secret."


def test_two_moves_that_are_told_alike_are_not_told_apart(small):
    actions = "".join(f'action {word}, told "{{me}} speaks.": plain = {n}\n' for n, word in ((1, "lie"), (2, "swear")))
    game = small(GUESSING + actions + "to round:\n  ask players[2] to lie or swear\n" + ASKED.format("plain"))
    one, other = (play(game.start(0), f"1 {word}") for word in ("lie", "swear"))
    assert believed(one, 0) == believed(other, 0) and set(believed(one, 0)) == {"1", "2"}


def recipe_of(game, *houses):
    return match_of(houserules.load(game, house_rules=houses).start(0)).program.recipe


def reasons(sitting, viewer):
    return [(str(head), [line.written({}) for line in lines]) for head, lines in why(sitting.record, viewer, True)]


def test_why_does_not_give_the_argument_of_a_refused_move():
    program = build(recipe_of(CASES / "refused-bid.rules"), explained=True)
    match = Match.start(program, 0)
    match.command(0, "bid 7")
    own, other = (
        "\n".join(line.written({}).partition("  (")[0] for line in match.trace(each, whole=True)) for each in (0, 1)
    )
    assert "n = 7" in own and "7" not in other.replace("no7", "")


def test_nothing_tells_of_a_move_that_is_not_told():
    program = build(recipe_of("mus", CASES / "caught-signs.rules"), traced=True)

    def table(*moves):
        sitting = sitting_of(program, 1, {}, {"P1.hand": ["12-oros", "12-copas", "4-oros", "5-oros"]})
        for move in moves:
            sitting.make(0, move)
        return sitting

    signed, plain = table("mus", "signal reyes"), table("mus")
    assert "signal" in str(reasons(signed, 0))
    unaware = [viewer for viewer in (1, 3) if signed.match.scene(viewer) == plain.match.scene(viewer)]
    assert unaware
    for viewer in unaware:
        assert reasons(signed, viewer) == reasons(plain, viewer)
        assert signed.match.log(viewer) == plain.match.log(viewer)
        worlds = [each.match.imagine(viewer, 1) for each in (signed, plain)]
        assert len({(str(world.scene(REFEREE)), world.moves_made) for world in worlds}) == 1


def test_a_guess_is_not_taken_back_once_the_answer_has_been_said():
    sitting = seat(str(CASES / "undo-secret.rules"), "Ana,Luis")
    sitting.make(0, "hide 4")
    sitting.make(1, "guess 2")
    with pytest.raises(IllegalMove, match="something has been seen"):
        sitting.undo([1])


@pytest.mark.parametrize(
    ("effect", "is_refused"),
    [
        ('say("You said {n}, in round {round_number}.")', False),
        ("plain = random(1..9)", False),
        ("if top(stock) == 1-oros and n == 2: score += 1", True),
    ],
)
def test_undo_is_refused_just_when_a_move_has_told_of_a_secret(small, tmp_path, effect, is_refused):
    small(f"action guess(n: 1..9):\n  {effect}\nto round:\n  ask players[1] to guess\n  ask players[2] to pass\n")
    sitting = seat(str(tmp_path / "small.rules"), "Ana,Luis")
    sitting.make(0, "guess 2")
    if is_refused:
        with pytest.raises(IllegalMove, match="something has been seen"):
            sitting.undo([0])
    else:
        sitting.undo([0])
    assert sitting.match.moves_made == is_refused


def test_why_does_not_give_a_secret_that_a_var_has_held_for_a_moment(small, tmp_path):
    small("to round:\n  plain = top(stock).rank\n  plain = 0\n  ask players[1] to pass\n")
    program = build(recipe_of(tmp_path / "small.rules"), explained=True)
    match = Match.start(program, 0, {"stock": ["7-oros"]})
    own, referees = ([line.written({}).strip() for line in match.trace(each, whole=True)] for each in (0, REFEREE))
    assert "plain = 7" in referees and "plain = 7" not in own


def test_why_does_not_tell_whether_a_said_value_was_also_the_secret_that_it_overwrote(small, tmp_path):
    small('to round:\n  plain = top(stock).rank\n  plain = 7\n  say("{plain}")\n  ask players[1] to pass\n')
    program = build(recipe_of(tmp_path / "small.rules"), explained=True)
    same, other = (
        [line.written({}).strip() for line in Match.start(program, 0, {"stock": [card]}).trace(0, whole=True)]
        for card in ("7-oros", "5-oros")
    )
    assert same == other and "plain = 7" in same


def test_a_var_does_not_remember_what_a_random_draw_has_made_unknown(small):
    game = small("""var kept: list of Card
to round:
  move(top(stock, 3), pile)
  show(pile, players)
  move(random(pile), players[2].hand)
  kept = top(pile, 1)
  move(pile, players[2].hand)
  ask players[1] to pass
""")
    states = [game.start(seed, {"pile": ["1-oros", "2-oros", "3-oros"]}) for seed in range(12)]
    assert len({str(state.referee_view().vars) for state in states}) > 1
    assert len({str(state.imagine(0, 1).referee_view().vars) for state in states}) == 1
