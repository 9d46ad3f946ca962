"""Seats, races, undo and typed lines, with no front end."""

import pytest
from plain_keyboard import moves_of, play_on, seat, seats_for, sitting_of, some_move

import houserules
from houserules.cli.shared import choose
from houserules.compile.build import build
from houserules.engine.events import RoundOver
from houserules.files.disk import DISK
from houserules.loader import game_names
from houserules.model import limits
from houserules.presenter.display.zones import piles_of
from houserules.presenter.input.chooser import Chooser
from houserules.presenter.input.typed_lines import TypedLine, read_line
from houserules.presenter.input.vocabulary import Vocabulary
from houserules.sitting.loading import sit_down
from houserules.translations.languages import catalog

DEAL = {"Ana.hand": ["3-oros", "5-copas"], "Luis.hand": ["4-oros", "6-bastos"], "discard": ["6-oros"]}


def two_cards_each(bots):
    return sitting_of(seat("hijoputa", "Ana,Luis", "hand_size=2").program, 1, bots, DEAL)


def read(sitting, line, words=None):
    return read_line(sitting, line, Vocabulary(sitting.program, words or {}))


def playable(sitting, person):
    return Chooser(sitting.match, [person], person).playable()


def test_a_program_that_keeps_no_closing_tables_is_refused():
    with pytest.raises(ValueError, match="traced"):
        sitting_of(build(choose("hijoputa").recipe), 1, {})


def test_by_default_one_person_plays_bots_on_a_fresh_seed():
    selection = choose("hijoputa", players=4)
    one, other = (sit_down(selection.table, DISK) for _ in range(2))
    assert (one.people, one.bots) == ([0], {1: "normal", 2: "normal", 3: "normal"})
    assert one.record.schedule.seed != other.record.schedule.seed


def test_named_seats_are_people():
    assert seat("hijoputa", "Ana,Luis").bots == {}
    assert seat("hijoputa", "Ana,bot:random,Luis").people == [0, 2]


def test_a_plan_is_dropped_if_a_person_gets_in_first():
    sitting = two_cards_each({1: "random"})
    sitting.make(0, "play 3-oros")
    thinker = sitting.thinker()
    assert sitting.match.anytime_moves(0)
    sitting.make(0, "ultima")
    assert not sitting.follow(thinker.plan())
    assert moves_of(sitting) == [(0, "play 3-oros"), (0, "ultima")]
    assert sitting.follow(sitting.thinker().plan())
    assert moves_of(sitting)[-1] == (1, "play 4-oros")


def test_a_plan_does_not_survive_an_undo():
    sitting = two_cards_each({1: "random"})
    sitting.make(0, "play 3-oros")
    plan = sitting.thinker().plan()
    sitting.undo(sitting.people)
    assert not sitting.follow(plan)


def test_moves_before_a_refused_one_stand():
    sitting = two_cards_each({})
    with pytest.raises(houserules.IllegalMove):
        sitting.make(0, "3o", "draw")
    assert moves_of(sitting) == [(0, "play 3-oros")]


def test_playable_cards_are_found_behind_other_arguments():
    assert playable(two_cards_each({}), 0) == {"3-oros"}
    assert playable(two_cards_each({}), 1) == set()
    sitting = seat("mentiroso", "Ana,Luis,Marta")
    assert playable(sitting, 0) == {card.name for card in piles_of(sitting.match.scene(0), 0)[0].cards}


def test_a_hint_is_a_legal_move_and_changes_nothing():
    sitting = two_cards_each({})
    assert str(sitting.thinker().hint(0)) == "play 3-oros"
    assert sitting.thinker().hint(1) is None
    assert moves_of(sitting) == []


def test_against_bots_undo_takes_back_a_whole_line_and_their_replies():
    sitting = two_cards_each({1: "random"})
    sitting.make(0, "play 3-oros", "ultima")
    sitting.follow(sitting.thinker().plan())
    sitting.undo(sitting.people)
    assert moves_of(sitting) == []
    with pytest.raises(houserules.IllegalMove, match="no move of yours"):
        sitting.undo(sitting.people)


@pytest.mark.parametrize(
    ("game", "moves", "allowed"),
    [
        ("pocha", ["bid 0"], True),
        ("siete-y-media", ["bet 1"], True),
        ("siete-y-media", ["bet 1", "hit"], False),
        ("rumba", ["draw"], False),  # only the mover saw it
        ("rumba", ["draw", "keep 1", "done"], True),
        ("brisca", [None], False),  # only the rivals learnt of it
        ("mentiroso", [None], True),  # face down
    ],
)
def test_among_people_undo_is_refused_once_a_card_has_been_seen(game, moves, allowed):
    sitting = seat(game, "Ana,Luis,Marta")
    for move in moves:
        sitting.make(0, move or some_move(sitting))
    if allowed:
        sitting.undo(sitting.people)
    else:
        with pytest.raises(houserules.IllegalMove, match="something has been seen"):
            sitting.undo(sitting.people)
    assert len(moves_of(sitting)) == len(moves) - allowed


def test_summaries_add_up_to_the_scores():
    sitting = play_on(seat("siete-y-media", "Ana,Luis,Marta", "rounds=4"))
    summaries = [event for moment in sitting.history for event in moment.public if isinstance(event, RoundOver)]
    assert [summary.number for summary in summaries] == [1, 2, 3, 4]
    assert [sum(each) for each in zip(*(s.gained for s in summaries), strict=True)] == sitting.match.scores
    assert summaries == [event for event in sitting.match.events(sitting.bystander) if isinstance(event, RoundOver)]


def test_bots_alone_do_not_go_on_for_ever(tmp_path, monkeypatch):
    game = tmp_path / "endless.rules"
    game.write_text(
        'game endless\n  "Wait."\n  players 2\n  use spanish, turns\n  deck spanish40\n  lowest score wins\n'
        'to deal: shuffle(stock)\nto turn: ask me to wait\naction wait, told "{me} waits."\n'
    )
    monkeypatch.setattr(limits, "ROUND_DECISIONS", 50)
    assert len(moves_of(play_on(seat(game, "Ana,bot:random"), 120))) == 120
    sitting = seat(game, "bot:random,bot:random")
    with pytest.raises(houserules.PlayError, match="limit of 50 moves"):
        play_on(sitting)
    assert len(moves_of(sitting)) == 50


@pytest.mark.parametrize(
    ("line", "order"),
    [
        ("", TypedLine(None)),
        ("play 3-oros, ultima,", TypedLine(None, ("play 3-oros", "ultima"))),
        ("jose  maria : match Ana.2", TypedLine(1, ("match Ana.2",))),
        ("\ufeffHELP", TypedLine(None, request="help")),
        ("ayuda", TypedLine(None, request="help")),
        ("Ana: hint", TypedLine(0, request="hint")),
        ("save C:\\games\\a, b.yaml", TypedLine(None, request="save", argument="C:\\games\\a, b.yaml")),
    ],
)
def test_typed_lines(line, order):
    assert read(seat("rumba", "Ana,José María,bot"), line, {"help": "ayuda"}) == order


@pytest.mark.parametrize(("line", "reason"), [("Bot1: draw", "is a bot"), ("Pepe: draw", "is not one of")])
def test_a_line_must_be_for_a_person(line, reason):
    with pytest.raises(houserules.IllegalMove, match=reason):
        read(seat("rumba", "Ana,bot"), line)


def test_a_games_own_move_wins_over_a_request(tmp_path):
    house = tmp_path / "hints.rules"
    house.write_text('house hints for hijoputa\n  action hint, anytime, told "{me} winks."\n')
    sitting = seat("hijoputa", "Ana,bot", houses=[str(house)])
    assert read(sitting, "hint").moves == ("hint",)
    assert read(sitting, "/hint").request == "hint"


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_names())
def test_every_move_can_be_typed_as_it_reads_in_spanish(game):
    sitting = play_on(seat(game, seats_for(game, "Ana", "Luis", "Marta")), 40)
    spanish = catalog(sitting.program.recipe.bundle, "es", DISK)
    local = [Vocabulary(sitting.program, spanish).local(move) for _, move in moves_of(sitting)]
    moves = tuple(move for _, move in moves_of(sitting))
    assert tuple(local) != moves
    assert read(sitting, ", ".join(local), spanish).moves == moves
    assert read(sitting, ", ".join(moves), spanish).moves == moves


def test_a_translation_never_takes_a_word_that_means_something_else():
    words = {"queen": "reina", "spades": "picas", "clubs": "tréboles", "hearts": "jack", "play": "ir", "draw": "ir"}
    vocabulary = Vocabulary(seat("crazy-eights", "Ana,Picas").program, words)
    assert vocabulary.original("Reina de TREBOLES") == "queen de clubs"
    assert vocabulary.original("play 7t 7c 7-tre") == "play 7clubs 7c 7-clubs"
    assert vocabulary.local("play queen-spades jack-hearts") == "play reina-spades jack-hearts"
    assert vocabulary.original("ir jack-picas") == "ir jack-picas"
