"""What a sheet says, and what it leaves out."""

from pathlib import Path

import pytest
from command_line import run
from odd_games import AUCTION, CHOICES, MARKET, PRIVATE, RACE, SEALED, written
from small_game import SMALL_GAME

import houserules
from houserules.files.disk import DISK
from houserules.loader import Loader, game_names, header_of
from houserules.model.recipe import Recipe
from houserules.rulebook.formats import sheet_text

CASES = Path(__file__).parent / "cases"
TINY = """game tiny
  players 2..3
  use spanish, turns
  deck {deck}
zone hand: private, per player
to deal: deal_out(players.hand)
to turn: end round
"""


def sheet(*args):
    ran = run("rules", *args, *([] if "--lang" in args else ["--lang", "en"]))
    assert ran.status == 0, ran.err
    return " ".join(ran.out.split())


@pytest.fixture
def house(tmp_path):
    def write(text, game="hijoputa"):
        (tmp_path / "mine.rules").write_text(f"house mine for {game}\n{text}\n", encoding="utf-8")
        return [game, "--players", "3", "--with", tmp_path / "mine.rules"]

    return write


@pytest.mark.parametrize("game", game_names())
def test_a_game_alone_has_no_mark_and_no_empty_blank(game):
    text = sheet(game)
    assert "The deal" in text and "Moves" in text and " wins" in text.partition("Ending and scoring")[2]
    assert not set("{}[]†") & set(text)


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_names())
def test_every_house_rule_says_what_it_does_and_is_marked_in_its_place(game):
    loader = Loader(DISK)
    source = loader.game(game)
    for name in Loader(DISK).house_files(source):
        bundle = loader.bundle(source, [loader.house(name, source)])
        text, title = sheet_text(Recipe(bundle), {}, width=10_000), header_of(bundle.houses[-1]).title
        [summary] = [line for line in text.splitlines() if line.startswith(f"- {title}: ")]
        assert "Changed:" not in summary
        assert any(line.startswith("* ") and f" {title}" in line.partition("[")[2] for line in text.splitlines()), name


def test_options_fill_their_blanks_and_are_marked_only_if_they_differ():
    text = sheet("hijoputa", "--set", "hand_size=7", "--set", "max_draws=2")
    assert "Deal 7 cards each" in text
    assert "each player: 7 [set by this table]" in text
    assert text.count("[") == 1


def test_a_flag_beats_a_house_rule():
    assert "together: 2 [house rule: Jump in]" in sheet("hijoputa", "--with", "jump-in")
    text = sheet("hijoputa", "--with", "jump-in", "--set", "decks=3")
    assert "together: 3 [set by this table]" in text
    assert "Sets decks" not in text


def test_one_sheet_serves_every_number_of_players():
    text = sheet("hijoputa")
    assert "For 2 to 10 players." in text
    assert "together: 1 (2 to 4 players) or 2 (5 to 10 players)" in text
    assert "With 5 to 10 players: The deck has 80 cards" in text
    assert "With 2 or 4 players: The deck has 40 cards" in sheet("brisca")
    assert "Deal 7 (2 players) or 5 (3 to 5 players) cards" in sheet("crazy-eights")


def test_a_sheet_for_so_many_players_speaks_of_no_others():
    assert "36 cards" not in sheet("brisca", "--players", "4")
    assert "leave out the 2s" in sheet("brisca", "--players", "3")


def test_numbers_of_players_that_cannot_be_dealt_are_left_out():
    assert "For 2, 3, 5 or 6 players." in sheet("hijoputa", "--set", "hand_size=12")
    ran = run("rules", "hijoputa", "--set", "hand_size=12", "--players", "4")
    assert ran.status == 1 and "too few cards" in ran.err


def test_a_table_file_gives_the_seats(tmp_path):
    (tmp_path / "friday.yaml").write_text("game: brisca\nwith: [arrastro]\nplayers: [Ana, Íñigo]\n", encoding="utf-8")
    assert "For 2 players, in this order: Ana and Íñigo." in sheet(tmp_path / "friday.yaml")
    assert "Ana e Íñigo" in sheet(tmp_path / "friday.yaml", "--lang", "es")


def test_a_replacement_takes_the_place_of_the_old_sentence():
    text = sheet("hijoputa", "--with", "swap-on-seven")
    assert "direction" not in text
    assert text.index("answered only once") < text.index("[house rule: Swap on seven]") < text.index("a caballo")


def test_a_new_ending_takes_away_the_number_of_rounds():
    assert "Rounds" in sheet("hijoputa")
    assert "Rounds" not in sheet("hijoputa", "--with", "pip-scoring")


def test_an_ending_that_builds_on_the_old_keeps_it(house):
    text = sheet(*house('replace let finished = finished or max(players.score) > 9 "Or stop past 9."'))
    assert "A match is 5 rounds. [but see Mine] * Or stop past 9. [house rule: Mine]" in text


def test_a_single_round_has_no_next_deal():
    assert "The deal moves on" in sheet("hijoputa")
    text = sheet("hijoputa", "--set", "rounds=1")
    assert "The deal moves on" not in text and "add up" not in text


def test_what_an_option_switches_off_is_left_out():
    assert "Give the 7 of trumps" in sheet("brisca")
    text = sheet("brisca", "--set", "exchanges=no")
    assert "Give the 7" not in text and "you may exchange" not in text
    assert "face-up card: no" in text


def test_a_removed_rule_is_quoted_once_and_takes_its_move_with_it(house):
    text = sheet(*house("remove rule as"))
    assert "No longer: After an as, name another player" in text
    assert text.count("After an as") == 1
    assert "name PLAYER" not in text


def test_a_removed_sentence_has_its_blanks_filled(house):
    assert "call última, once" in sheet(*house("remove rule calling"))


@pytest.mark.parametrize("change", ["remove action catch", 'rule r "No catching.": forbid catch'])
def test_a_move_that_is_gone_takes_its_rules_with_it(house, change):
    text = sheet(*house(change))
    changes, _, rest = text.partition("Players and cards")
    assert "catch PLAYER" not in rest and "can be caught" not in rest and "no effect" not in rest
    assert "No longer: Point out a missed call." in changes and "No longer: A player with one card" in changes


def test_a_rule_that_is_always_overridden_is_left_out(house):
    text = sheet(*house('rule r "Draw at will.": allow draw despite must_play'))
    assert text.count("Draw only when") == text.count("No longer: Draw only when") == 1
    text = sheet(*house('rule r "Or with one card.": allow draw despite must_play if count(hand) == 1'))
    assert "Draw only when you cannot play. [but see Mine]" in text


def test_a_step_that_is_always_supplanted_is_left_out(house):
    assert "Deal three" not in sheet(*house('rule r "Deal none.": instead of deal: turn_up()', "brisca"))


def test_a_renamed_move_has_its_new_name_in_every_sentence():
    text = sheet("hijoputa", "--with", "impolite")
    assert "call hijoputa, once" in text and "[house rule: Impolite]" in text
    assert text.count("ultima") == 1


def test_a_library_that_a_house_rule_brings_is_its_doing():
    assert "Follow suit if you can." not in sheet("brisca")
    text = sheet("brisca", "--with", "arrastro")
    assert "Follow suit if you can. [house rule: Arrastro]" in text
    assert "You need not follow suit." not in text


def test_changes_to_the_players_and_the_goal_are_marked(house):
    text = sheet(*house("players 3..4\nhighest score wins"))
    assert "For 3 players. [house rule: Mine]" in text
    assert "The highest score wins; ties share. [house rule: Mine]" in text


def test_a_house_rule_without_a_sentence_is_still_named(house):
    assert "Mine: Changed: finished." in sheet(*house("replace let finished = max(players.score) > 9"))


def test_a_game_is_taught_in_the_order_of_play():
    text = sheet("tresillo")
    stages = ["gets nine cards", "passes for good", "names trumps", "may each exchange", "first trick", "Sacada"]
    assert sorted(stages, key=text.index) == stages


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        ("spanish48", "48 cards: 1 to 12 of oros, copas, espadas and bastos."),
        ("spanish48 * 2 + [joker]", "97 cards: 1 to 12 of oros, copas, espadas and bastos, 2 of each, plus 1 joker."),
        ("spanish48 - [2-oros]", "47 cards: 1 to 12 of oros, copas, espadas and bastos, without the 2 of oros."),
        ("spanish48 + [2-oros]", "49 cards: 1 to 12 of oros, copas, espadas and bastos, plus the 2 of oros."),
        ("[1-copas, 2-copas, 7-copas]", "3 cards: 1, 2 and 7 of copas."),
        ("[joker] * 4", "4 cards, all jokers."),
    ],
)
def test_a_deck_in_words(tmp_path, deck, words):
    (tmp_path / "tiny.rules").write_text(TINY.format(deck=deck))
    assert f"The deck has {words}" in sheet(tmp_path / "tiny.rules")


def test_the_sheet_in_play_is_for_that_table_and_fits_its_width():
    lines = sheet_text(houserules.load("hijoputa")._program.recipe, {}, width=40).splitlines()
    assert "- For 3 players." in lines
    assert 35 < max(map(len, lines)) <= 40


def test_a_move_that_an_ask_makes_up_is_listed(house):
    text = sheet(*house('rule r "A 3 is a gift.": after power of 3: ask me to bestow(who: rivals, what: hand)'))
    assert "* Bestow: [house rule: Mine]" in text and "; bestow PLAYER CARD" in text


def test_a_sentence_that_a_replacement_repeats_is_printed_once(house):
    old = "A 5 is worth -1, a 12 is worth 0, and the rest their number."
    text = sheet(*house(f'"Odd."\nreplace let points(card) = 2 * points(card) "{old} Then double it."', "rumba"))
    assert text.count(old) == 1


@pytest.mark.parametrize("change", ['replace to deal "Then say so.":', 'rule r "Then say so.": instead of deal:'])
def test_a_step_whose_body_is_still_called_keeps_its_sentence(house, change):
    text = sheet(*house(f'{change}\n  deal()\n  say("Dealt.")', "brisca"))
    assert "Deal 3 cards each." in text and "but see" not in text
    text = sheet(*house(f"{change}\n  if round_number == 1: deal()", "brisca"))
    assert "Deal 3 cards each. [but see Mine]" in text


def test_a_rule_that_an_option_switches_off_is_left_out_even_behind_a_test_that_can_fail(tmp_path):
    rule = 'option picky = no\nrule picky "Never on a 3.": forbid play if top(discard).rank == 3 and picky\n'
    (path := tmp_path / "small.rules").write_text(SMALL_GAME + rule, encoding="utf-8")
    assert "Never on a 3" in sheet(path, "--set", "picky=yes")
    assert "Never on a 3" not in sheet(path)


UNO = TINY.replace(
    "use spanish, turns", "use turns\n  suits red, blue\n  ranks 0..9, skip = 10\n  cards wild = 13"
).format(deck="every_card + [c for c in every_card if c.rank in 1..10] + [wild] * 4")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (MARKET, "With 4 players: Play in pairs, with partners sitting opposite."),
        (MARKET, "With 4 players: Partners have one score."),
        (MARKET, "Each suit has its own row. - Leave room on the table for pile 1 to pile 3. - Each of near and far"),
        (MARKET, "trade CARD... / CARD..."),
        (MARKET, "This is made known to all: Wealth."),
        (PRIVATE, "Each player keeps this secret: sign."),
        (SEALED, "Throw: All choose at the same time, in secret."),
        (RACE, "Grab: Whoever is quickest does it."),
        (AUCTION, "bid 1..5000"),
        (CHOICES, "Play with a partner: no"),
        (CHOICES, "Of those still in, the highest score wins"),
        (
            UNO,
            "The deck has 46 cards: 1 to 9 and skip of red and blue, 2 of each; 0 of red and blue, 1 of each, plus",
        ),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_declared_is_put_into_words(tmp_path, text, said):
    assert said in sheet(written(tmp_path, text))


def test_the_sides_are_named_if_the_players_are(tmp_path):
    (tmp_path / "table.yaml").write_text("game: tute\nplayers: [Ana, Luis, Marta, Pablo]", encoding="utf-8")
    assert "The sides are Ana and Marta against Luis and Pablo." in sheet(tmp_path / "table.yaml")


def test_the_best_score_is_not_said_to_win_where_only_a_rule_names_the_winners():
    assert "score wins" not in sheet("mus")


def test_the_names_of_cards_are_given_once_though_the_deck_depends_on_the_players():
    assert sheet("burro").count("Cards with a name: as (1)") == 1


def test_a_house_rule_that_play_never_comes_to_says_so(house):
    text = sheet(*house('rule r "A 9 is lucky.": after power if 1 > 2: take(me, 1)'))
    assert "A 9 is lucky. [house rule: Mine; it has no effect here]" in text


def test_real_cards_come_first_and_safety_nets_and_typing_last():
    text = sheet("hijoputa")
    parts = ["Be first", "The deal", "In your turn", "The cards ---", "Ending and scoring", "50 turns", "play CARD..."]
    assert sorted(parts, key=text.index) == parts
    assert "hand_size" not in text


def test_trumps_are_spoken_of_only_where_there_are_some():
    assert "a trump beats" in sheet("brisca")
    assert "trump" not in sheet("hearts").replace("there are no trumps", "")


@pytest.mark.parametrize(
    ("flags", "row"),
    [
        (["brisca"], "As (1) - Points: 11."),
        (["chinchon"], "Joker - Points: 25."),
        (["hearts"], "Queen of spades - Points: 13."),
        (
            ["hearts", "--with", "jack-of-diamonds"],
            "Jack of diamonds: Whoever takes the jack of diamonds scores -10",
        ),
        (["siete-y-media"], "Any other card - Points: its number."),
        (["hijoputa"], "Caballo (11): After a caballo, the next player misses their turn."),
    ],
)
def test_the_table_of_cards_follows_the_rules_in_force(flags, row):
    assert row in sheet(*flags).partition("The cards ---")[2]


def test_a_power_that_a_house_rule_gives_is_in_the_table_as_the_houses(house):
    text = sheet(*house('rule r "A 3 is a gift.": after power of 3: take(next_player, 1)'))
    assert "* 3: A 3 is a gift. [house rule: Mine]" in text.partition("The cards ---")[2]


def test_the_score_grid_has_a_column_for_each_side_and_a_row_for_each_round():
    def grid(*flags):
        lines = run("rules", *flags, "--score-grid", "--format", "markdown", "--lang", "en").out.splitlines()
        rows = [[cell.strip() for cell in line.split("|")[1:-1]] for line in lines]
        return rows[next(at for at, row in enumerate(rows) if row[:1] == ["Round"]) :]

    heading, _, *rows = grid("hijoputa", "--seats", "Ana,Luis", "--set", "rounds=3")
    assert (heading, [row[0] for row in rows]) == (["Round", "Ana", "Luis"], ["1", "2", "3", "Total"])
    assert [len(name.split()) for name in grid("tute", "--seats", "Ana,Luis,Marta,Pau")[0]] == [1, 3, 3]


def test_a_rank_of_which_there_are_fewer_is_not_said_to_be_missing():
    text = sheet(CASES / "uno-sheet.rules")
    assert "0 of red and blue, 1 of each." in text and "without" not in text


def test_a_rule_for_the_cards_of_two_rows_is_given_their_names_unless_it_has_them():
    assert "Skip and draw2: The next player misses a turn." in sheet(CASES / "uno-sheet.rules")
    assert "- Until hearts are broken" in sheet("hearts").partition("The cards ---")[0]


def test_a_step_that_a_rule_runs_is_told_where_play_comes_to_it():
    text = sheet(CASES / "sheet-order.rules")
    stages = ["How play goes", "The leader names trumps.", "leads to the first trick", "Moves"]
    assert sorted(stages, key=text.index) == stages


def test_numbered_zones_are_not_said_to_be_for_the_numbers_of_cards():
    text = sheet("chinchon", "--with", CASES / "lay-off.rules")
    assert "Leave room on the table for meld 1 and meld 2." in text and "Each number" not in text


@pytest.mark.parametrize(
    ("game", "said"), [("hijoputa", "Each card left in your hand is a point."), ("hearts", "shoots the moon")]
)
def test_what_only_the_scoring_reads_is_told_with_it(game, said):
    assert said in sheet(game).partition("Ending and scoring")[2]


def test_the_order_of_trumps_is_told_in_one_place():
    text = sheet("tresillo")
    stages = ["always trumps", "three matadors", "Below the matadors", "11, 10, 7, 6, 5, 4, 3 in espadas", "The deal"]
    assert sorted(stages, key=text.index) == stages and "The cards ---" not in text


def test_customs_and_penalties_out_of_turn_are_rules_like_any_other(house):
    rules = """rule late "Playing out of turn costs a card.": instead of refusing play out of turn: take(me, 1)
rule bonus "Going out scores -1.": after round: score -= 1
rule quiet "No talking.", custom
rule knock "Knock on a 9.", custom: after power if 1 > 2: say("Knock!")"""
    text = sheet(*house(rules)).partition("Rules ---")[2].partition("The cards ---")[0]
    for said in ("Playing out of turn costs a card.", "No talking.", "Knock on a 9."):
        assert f"* {said} [house rule: Mine]" in text


def test_show_says_what_a_step_of_one_line_does():
    lines = [line.strip() for line in run("show", "hijoputa").out.splitlines()]
    assert "does: wanted = choice" in lines and not any(line.startswith(":") for line in lines)
