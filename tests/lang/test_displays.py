"""What a rule file asks a table to draw: names, running values, groups, summaries and retold moves."""

from pathlib import Path

import pytest
from small_game import SMALL_GAME

from houserules.compile.build import build, checked
from houserules.engine import Match
from houserules.engine.events import RoundOver
from houserules.files.memory import MemoryStore
from houserules.lang.lints.peeking import peeking_conditions
from houserules.model.errors import RulesError
from houserules.model.text import spell
from houserules.tablefile.file import TableFile

ANA, LUIS, BYSTANDER = range(3)


def recipe(game, house=""):
    store = MemoryStore()
    store.write(Path("small.rules"), SMALL_GAME.encode())
    store.write(Path("mine.rules"), f"house mine for {Path(game).stem}\n{house}\n".encode())
    table = TableFile(
        Path(game) if "." in game else game, [Path("mine.rules")] if house else [], players=["Ana", "Luis"]
    )
    return table.recipe(store)


def start(game, hands, *moves, house=""):
    deal = {zone: cards.split() for zone, cards in hands.items()}
    match = Match.start(build(recipe(game, house), traced=True), 1, deal)
    for move in moves:
        match.command(match.waiting[0], move)
    return match


def groups(scene, zone):
    pile = next(pile for pile in scene.piles if pile.zone.key == zone)
    return sorted((str(group.label), sorted(card.name for card in group.cards)) for group in pile.groups)


def test_the_groups_are_those_that_leave_least_and_only_their_holder_sees_them():
    # The 5 of oros could be in a set or a run. The run leaves two 5s, and the set would leave a 6 and a 7.
    match = start("chinchon", {"Ana.hand": "5-oros 6-oros 7-oros 5-copas 5-bastos 1-espadas 12-copas"})
    assert groups(match.scene(ANA), "Ana.hand") == [("Run", ["5-oros", "6-oros", "7-oros"])]
    assert groups(match.scene(LUIS), "Ana.hand") == groups(match.scene(BYSTANDER), "Ana.hand") == []


def test_a_long_run_is_one_group_and_twins_can_be_in_two():
    run = start("chinchon", {"Ana.hand": "1-oros 2-oros 3-oros 4-oros 5-oros 6-oros 12-copas"})
    assert [len(cards) for _, cards in groups(run.scene(ANA), "Ana.hand")] == [6]
    twins = start("chinchon", {"Ana.hand": "joker joker 12-oros 12-copas 1-espadas 2-espadas 7-bastos"})
    assert groups(twins.scene(ANA), "Ana.hand") == [
        ("Run", ["1-espadas", "2-espadas", "joker"]),
        ("Set", ["12-copas", "12-oros", "joker"]),
    ]


def test_groups_that_overlap_or_fail_or_name_other_cards_do_no_harm():
    house = """
  let pairs(cards) = [[a, b] for a in cards for b in cards if a.rank + 1 == b.rank] + [[12-copas], []],
    shown "Pair" in hands
  let broken(cards) = [[c] for c in cards if 1 / 0 > 0], shown "Broken" in hands"""
    match = start("small.rules", {"Ana.hand": "1-oros 2-oros 3-oros"}, house=house)
    assert groups(match.scene(ANA), "Ana.hand") == [("Pair", ["1-oros", "2-oros"])]


def test_a_running_value_is_of_the_cards_picked_and_never_of_one_that_the_seat_cannot_see():
    match = start(
        "escoba",
        {
            "Ana.hand": "7-oros 1-copas 2-copas",
            "Luis.hand": "12-oros 3-oros 4-oros",
            "table": "10-copas 11-oros 4-bastos 6-copas",
        },
    )

    def shown(*cards):
        return [(str(label), value.plain) for label, value in match.while_picking(ANA, cards)]

    assert shown("7-oros") == [("Sum", 7)] and shown("7-oros", "10-copas") == [("Sum", 15)]
    assert shown("7-oros", "12-oros") == [("Sum", 7)]


def closing(match):
    return next(event for event in match.events(BYSTANDER) if isinstance(event, RoundOver)).closing


def test_a_summary_has_the_cards_that_everybody_knows_and_only_counts_the_others():
    hands = {"Ana.hand": "1-oros 2-oros 3-oros", "Luis.hand": "4-copas 5-copas 12-copas", "discard": "7-oros"}
    ending = '  summaries show hand by 2 * card.rank\n  rule short "One play.": after play:\n{}    end round'
    hidden = closing(start("small.rules", hands, "play 1-oros", house=ending.format(""))).counted[LUIS]
    assert (hidden.known, hidden.worth, hidden.unknown) == ([], {}, 3)
    shown = closing(
        start("small.rules", hands, "play 1-oros", house=ending.format("    show(next_player.hand, players)\n"))
    )
    assert (
        shown.counted[LUIS].worth == {"4-copas": 8, "5-copas": 10, "12-copas": 24} and shown.counted[ANA].unknown == 2
    )


def test_a_move_is_called_and_told_by_what_it_is_at_the_time():
    program = build(TableFile("mus", players=["Ana", "Luis", "Eva", "Pepe"]).recipe(MemoryStore()), traced=True)
    match, actions = Match.start(program, 1), {action.word: action for action in program.actions}

    def words():
        return [str(match.word_for(actions[word], match.waiting[0])) for word in ("pass", "bet", "ordago")]

    match.command(0, "cut")
    assert words() == ["pass", "bet", "órdago"]
    mark = match.mark
    for move in ("pass", "bet 5", "bet 3", "pass"):
        match.command(match.waiting[0], move)
    assert words() == ["refuse", "raise", "órdago"]
    told = [(str(line.text), line.secret) for line in match.log(0, mark)]
    assert told == [(each, False) for each in ("Ana passes.", "Luis bets 5.", "Eva raises by 3.", "Pepe refuses.")]


def test_a_renamed_move_goes_by_its_new_word_and_a_replaced_one_by_its_old():
    def called(house):
        return {action.word: str(action.spoken) for action in build(recipe("hijoputa", house)).actions}

    assert called("  rename action ultima to uno")["uno"] == "uno"
    assert called('  replace action ultima "Say so.", anytime: called = yes')["ultima"] == "última"


def test_a_game_has_the_name_that_it_is_called():
    assert [spell(build(recipe(game)).title) for game in ("chinchon", "siete-y-media")] == ["Chinchón", "Siete y media"]


@pytest.mark.parametrize(
    ("house", "message"),
    [
        ('let total(cards) = count(cards), shown "Total"', "while picking"),
        ('let total(card) = card.rank, shown "Total" while picking', "takes just those"),
        ('let total = 3, shown "Total" in hands', "takes just those"),
        ('let total(cards) = cards, shown "Total" in hands', "a list of lists of cards"),
        ('let pairs(cards) = sets(cards, 2), shown "Pair" in hand', '"in hands"'),
        ('let total(cards) = count(cards), shown "Sum" when picking', '"while picking"'),
        ("summaries show stock", "not a zone that each player has"),
        ("summaries show hand by card.suit", "number"),
        ('action knock, called "" if yes', "cannot be called nothing"),
        ('action knock, called "rap" if 3', "yes-or-no"),
        ('action knock: retell("Hm.", me)', "takes one sentence"),
    ],
)
def test_a_mistake_is_explained(house, message):
    with pytest.raises(RulesError) as raised:
        build(recipe("small.rules", f"  {house}"))
    assert message in str(raised.value) and "mine.rules:2" in str(raised.value)


@pytest.mark.parametrize(
    ("house", "warns"),
    [
        ('let left(cards) = count(c for c in hand - cards if c.suit == oros), shown "Left" while picking', False),
        ('let next(cards) = top(stock).rank + count(cards), shown "Next" while picking', True),
        ('let near(cards) = [[c] for c in cards if c.suit == top(stock).suit], shown "Near" in hands', True),
        ("summaries show hand by card.rank", False),
        ("summaries show hand by top(stock).rank", True),
        ('action knock, anytime, called "rap" if top(stock).rank == 1', True),
    ],
)
def test_a_display_that_would_give_a_secret_away_is_warned_of(house, warns):
    rules = checked(recipe("small.rules", f"  {house}").bundle)
    assert bool([*peeking_conditions(rules, rules.houses[0])]) == warns
