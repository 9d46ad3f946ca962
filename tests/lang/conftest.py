"""A tiny game to try the language on."""

from textwrap import dedent

import pytest

import houserules

BASE = """\
game tiny
  players 2..4, usually 3
  use spanish, turns, draw_pile
  deck spanish40
zone hand: private, per player
var notes: list of Number, resets never
to note(number): notes += [number]
to deal: deal_out(from_leader.hand, 3)
to turn: ask me to play or pass
action play(card: hand): move(card, discard)
action pass
"""
DEAL = {
    "P1.hand": ["1-oros", "2-oros", "7-copas"],
    "P2.hand": ["3-oros", "4-oros", "7-espadas"],
    "P3.hand": ["5-oros", "6-oros", "12-copas"],
}


class Tiny:
    def __init__(self, folder):
        self.folder = folder

    def write(self, name, text):
        (path := self.folder / f"{name}.rules").write_text(dedent(text), encoding="utf-8")
        return path

    def load(self, more="", *houses, **settings):
        paths = [self.write(f"h{n}", f"house h{n} for tiny\n{dedent(text)}") for n, text in enumerate(houses, 1)]
        return houserules.load(self.write("tiny", BASE + dedent(more)), house_rules=paths, **settings)

    def start(self, more="", *houses, moves=(), deal=DEAL, **settings):
        state = self.load(more, *houses, **settings).start(0, deal)
        for move in moves:
            seat, text = move if isinstance(move, tuple) else (state.to_act, move)
            state.command(seat, text)
        return state

    def notes(self, *args, **settings):
        return self.start(*args, **settings).referee_view().vars["notes"]

    def refused(self, *args, **settings):
        """The first error, whether it comes at load or in play."""
        with pytest.raises((houserules.RulesError, houserules.PlayError)) as caught:
            self.start(*args, **settings)
        error = caught.value
        found = error.diagnostics if isinstance(error, houserules.RulesError) else [error.diagnostic]
        return next(each for each in found if each.severity == "error")


@pytest.fixture
def tiny(tmp_path):
    return Tiny(tmp_path)
