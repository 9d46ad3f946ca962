"""The playtest: a fixed, seeded number of decisions, and a short table file for the first fault."""

from collections.abc import Sequence
from dataclasses import replace

from houserules.engine import Program
from houserules.engine.events import AskSkipped
from houserules.files.disk import DISK
from houserules.lang.rules import Rules
from houserules.model import limits
from houserules.model.diagnostic import Diagnostic
from houserules.model.message import Message, all_of, lines
from houserules.playtest.games import Endless, Finding, Trial, Watched, bans_on
from houserules.tablefile.file import Entry, Expected, Made
from houserules.tablefile.write import table_of, table_text

# The search for a shorter game with the same fault.
_SHORTER_DECISIONS = 6_000
_SHORTER_GAMES = 300
_MOST_BLAMED = 3


def playtest(
    rules: Rules, games: Sequence[Program], seed: int, unfired: set[Watched], decisions: int
) -> list[Diagnostic]:
    """Play each traced game, one for each number of players, up to the first fault. `unfired` is as for a `Trial`."""
    for game in games:
        left, number = decisions // len(games), 0
        while left > 0:
            trial = Trial(game, rules, seed + number, unfired).play(left)
            if trial.fault:
                return [_report(_shortest(trial))]
            left, number = left - len(trial.moves) - 1, number + 1
    return []


def _shortest(best: Trial) -> Trial:
    left, seed = _SHORTER_DECISIONS, best.seed
    for number in range(1, _SHORTER_GAMES):
        if left <= 0 or len(best.moves) <= 1 or isinstance(best.fault, Endless):
            break
        trial = Trial(best.game, best.rules, seed + number, set()).play(len(best.moves) - 1, finish_round=False)
        if _kind(trial.fault) == _kind(best.fault):
            best = trial
        # A rule that loops for ever costs far more than its decisions.
        left -= len(trial.moves) + (_SHORTER_DECISIONS // 10 if trial.fault else 0)
    return best


def _kind(fault: Finding | None) -> object:
    if isinstance(fault, Diagnostic):
        return fault.span, fault.code
    return fault.span if isinstance(fault, AskSkipped) else None


def _report(trial: Trial) -> Diagnostic:
    fault, names = trial.fault, trial.game.players
    moves: list[Entry] = [Made(names[move.seat], str(move)) for move in trial.moves]
    command = "houserules test fault.yaml"
    if isinstance(fault, AskSkipped):
        diagnostic = _stuck(fault, trial.rules, trial.game)
        moves.append(Expected({"to_act": names[fault.seat]}))
    elif isinstance(fault, Endless):
        diagnostic, moves = _endless(fault, trial.rules, trial.game), []
        command = "houserules simulate fault.yaml --bots random --games 10"
    else:
        assert fault is not None
        diagnostic = fault
    players = trial.game.recipe.players
    table = replace(
        table_of(trial.game, DISK), players=players.value if players else None, seed=trial.seed, moves=moves
    )
    written = [f"  {line}" for line in table_text(table, DISK).splitlines() if not line.startswith("#")]
    how = Message('to see it happen, save these lines as fault.yaml and run "{command}":', command=command)
    if trial.picks:  # a table file holds only whole moves
        first, picked = trial.picks[0], [each.typed for pick in trial.picks for each in pick.arguments[-1:]]
        how = Message(
            "it happens when {player} picks {cards} for {action}, after the moves of this table file:",
            player=names[first.seat],
            cards=all_of(picked),
            action=first.action.word,
        )
    return replace(diagnostic, remedy=lines(diagnostic.remedy, how, *written))


def _stuck(fault: AskSkipped, rules: Rules, game: Program) -> Diagnostic:
    """The blame goes first to the bans that house rules have put on the actions asked for."""
    bans = {ban.span: ban.rule for ban in bans_on(fault, rules)}
    added = [span for span, rule in bans.items() if rule and rule.named.unit.role == "house"]
    places = [(span, Message("this may forbid a move")) for span in added[1:_MOST_BLAMED]]
    places += [(fault.span, Message("nothing that this asks for is legal"))] if added else []
    message = Message(
        "with {count} players, {player}'s turn comes and they have no move",
        count=len(game.players),
        player=game.players[fault.seat],
    )
    hint = Message('leave a way out, with "allow ... despite", or say what happens with "ask ... else:"')
    return Diagnostic(added[0] if added else fault.span, "no-move", message, hint, related=tuple(places))


def _endless(fault: Endless, rules: Rules, game: Program) -> Diagnostic:
    message = Message(
        "with {count} players moving at random, round {round} has not ended after {limit} decisions",
        count=len(game.players),
        round=fault.round,
        limit=f"{limits.ROUND_DECISIONS:,}",
    )
    hint = Message('a round ends at an "end round": make sure that play can always get to one')
    return Diagnostic([rules.game, *rules.houses][-1].header.span, "endless-round", message, hint)
