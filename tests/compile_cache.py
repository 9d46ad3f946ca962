"""Checks and compiles the same rules once, for all the tests that load them.

Rules are the same only if they are the very same `Source` objects, as a bundled file is each time that it is loaded.
The product tells sources apart by identity, so a result from an earlier reading of a test's own file would not do.
Options and players are still settled at each load.
"""

from dataclasses import replace

from houserules.compile import build, compiler, context
from houserules.files.bundled import is_bundled_path
from houserules.model import limits


class Kept:
    """The results that were last asked for."""

    def __init__(self, size):
        self.size, self.results = size, {}

    def get(self, key, make):
        result = self.results.pop(key, None) or make()
        self.results[key] = result
        for oldest in list(self.results)[: -self.size]:
            self.results.pop(oldest, None)  # a server's thread may have just done so
        return result


# A program takes about two megabytes.
_BUNDLED_GAMES = Kept(64)
_OTHER_RULES = Kept(8)


def install(monkeypatch):
    """Put the cache behind `checked` and `build`, however they have been imported."""
    analyse, compile_game = build.analyse, compiler.compile_game

    def analyse_once(bundle):
        rules, diagnostics = _once(bundle, "checked", lambda: analyse(bundle))
        return rules, list(diagnostics)

    def compile_once(setup, traced, explained):
        options = repr([setup.option(option) for option in setup.options])
        settings = setup.seats, options, setup.recipe.first_release, traced, explained
        program = _once(setup.rules.bundle, settings, lambda: compile_game(setup, traced, explained))
        return replace(program, recipe=setup.recipe)

    monkeypatch.setattr(build, "analyse", analyse_once)
    monkeypatch.setattr(compiler, "compile_game", compile_once)


def forget_other_rules():
    """Keep only bundled games with no house rules, which are all that another module of tests is likely to want."""
    _OTHER_RULES.results.clear()


def _once(bundle, settings, make):
    is_bundled_game = not bundle.houses and all(each.path and is_bundled_path(each.path) for each in bundle.sources)
    key = bundle.game, tuple(bundle.houses), tuple(bundle.libraries.items()), settings, _tunable_numbers()
    return (_BUNDLED_GAMES if is_bundled_game else _OTHER_RULES).get(key, make)


def _tunable_numbers():
    """A test that patches one of these gets rules that were compiled with it, and leaves them to no other test."""
    return context.INLINED_STATEMENTS, *(value for name, value in vars(limits).items() if name.isupper())
