"""Checking a file of any kind. What reads YAML or plays a game is imported only when it is needed."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from houserules.compile.build import build
from houserules.files.bundled import is_bundled_path
from houserules.files.disk import DISK
from houserules.files.names import as_named, as_saved, rule_files
from houserules.loader import Loader, bundled_files, bundled_houses, is_path
from houserules.model.diagnostic import Diagnostic
from houserules.model.errors import RulesError
from houserules.model.message import Message, perhaps
from houserules.model.source import Source, outside
from houserules.model.words import closest, fold
from houserules.playtest.rule_files import DECISIONS, Flags, Verdict, check_recipe, check_rule_file, once
from houserules.tablefile.file import TableFile, is_table_file
from houserules.translations.languages import LANGUAGES, is_translation, translation_beside


def locate(name: str) -> Path:
    """A file or a folder, or else the file of a bundled game, house rule or library."""
    if is_path(name):
        return Path(name)
    known = {**bundled_files("library"), **{path.stem: path for path in bundled_houses()}, **bundled_files("game")}
    if name and os.path.lexists(name):
        return Path(name)
    if fold(name) in known:
        return known[fold(name)]
    meant = f"{name}.rules" if os.path.lexists(as_saved(Path(f"{name}.rules"), DISK)) else closest(name, known)
    message = Message('there is no file, folder, game or house rule called "{name}"', name=name)
    hint = perhaps(meant) if meant else None
    raise RulesError([Diagnostic(outside(name or "PATH"), "unknown-file", message, hint)])


def translations_of(path: Path) -> list[Path]:
    beside = [] if is_table_file(path) else [translation_beside(path, language, DISK) for language in LANGUAGES]
    return list(filter(os.path.lexists, beside))


def _translation(path: Path) -> list[Diagnostic]:
    """Raises `RulesError` if it is damaged."""
    from houserules.translations.reading import read_translation

    read_translation(path, DISK)
    if is_bundled_path(path):
        return []
    name = fold(Path(as_named(path).stem).stem)
    rules = next((each for each in rule_files(path.parent, DISK) if fold(as_named(each).stem) == name), None)
    return _unused_keys(path, Loader(DISK).read(rules)) if rules else []


def _unused_keys(translation: Path, rules: Source) -> list[Diagnostic]:
    from houserules.translations.keys import unused_keys

    return [*unused_keys(translation, rules, DISK)]


class Checkup(NamedTuple):
    flags: Flags = Flags()
    seed: int | None = None
    decisions: int = DECISIONS  # 0 for no playtest

    def check(self, path: Path) -> list[Diagnostic]:
        try:
            if is_translation(path):
                return _translation(path)
            return once(self._table_file(path) if is_table_file(path) else self._rule_file(path))
        except RulesError as error:
            return error.diagnostics

    def _rule_file(self, path: Path) -> list[Diagnostic]:
        loader = Loader(DISK)
        diagnostics, verdicts = check_rule_file(source := loader.read(path), loader, self.flags)
        diagnostics += self._play(verdicts, diagnostics, self.seed)
        for translation in () if is_bundled_path(path) else translations_of(path):
            with suppress(RulesError):  # Checking that file itself says what is wrong with it.
                diagnostics += _unused_keys(translation, source)
        return diagnostics

    def _table_file(self, path: Path) -> Iterator[Diagnostic]:
        from houserules.tablefile.read import read_tables

        for table in read_tables(path, DISK):
            try:
                yield from map(table.blamed, self._table(table))
            except RulesError as error:
                yield from map(table.blamed, error.diagnostics)

    def _table(self, table: TableFile) -> Iterator[Diagnostic]:
        """A table with moves or a deal is followed. One that only names the agreed rules is playtested."""
        from houserules.tablefile.examples import run_example
        from houserules.tablefile.seating import bot_seats

        flags, loader, has_story = self.flags, Loader(DISK), bool(table.moves or table.deal or table.rules)
        recipe = table.with_houses(flags.houses).recipe(DISK)
        recipe = recipe._replace(players=flags.players or recipe.players, options={**recipe.options, **flags.options})
        verdict = check_recipe(recipe, () if has_story else recipe.bundle.houses, loader)
        yield from (*verdict.diagnostics, *verdict.lints)
        if not verdict.playable:
            return
        if table.bots and not flags.players:
            bot_seats(table, build(recipe, verdict.rules))
        if not has_story:
            yield from self._play([verdict], verdict.lints, table.seed if self.seed is None else self.seed)
        elif self.decisions and (failure := run_example(table, DISK, build(recipe, verdict.rules)).failure):
            yield failure

    def _play(self, verdicts: Sequence[Verdict], known: Sequence[Diagnostic], seed: int | None) -> list[Diagnostic]:
        if not (self.decisions and any(verdict.playable for verdict in verdicts)):
            return []
        from houserules.playtest.playing import found_by_playing

        return found_by_playing(verdicts, known, seed or 0, self.decisions)
