"""Every bundled example passes: one test for each YAML document."""

import pytest

from houserules.files.bundled import bundled
from houserules.files.disk import DISK
from houserules.model.errors import RulesError
from houserules.tablefile.examples import run_example
from houserules.tablefile.read import read_tables


def examples():
    for path in sorted(bundled("variants").glob("**/examples/*.yaml")):
        name = path.relative_to(bundled("variants")).as_posix()
        try:
            for table in read_tables(path, DISK):
                yield pytest.param(table, id=f"{name}:{table.at().line}")
        except RulesError as error:  # one damaged file fails one test, not the whole collection
            yield pytest.param(error, id=name)


@pytest.mark.parametrize("example", list(examples()))
def test_example(example):
    failure = example if isinstance(example, RulesError) else run_example(example, DISK).failure
    if failure:
        pytest.fail(str(failure), pytrace=False)
