"""Which cases of each `sweep` an everyday run takes. The sample turns with the commit."""

import os
import subprocess
from collections import defaultdict
from contextlib import suppress
from datetime import date
from zlib import crc32

import pytest

SAMPLES = 8


def sample_number(checkout):
    """HOUSERULES_SAMPLE if it is set, or else one that turns with each commit, or without git with each day."""
    if given := os.environ.get("HOUSERULES_SAMPLE"):
        if given not in map(str, range(SAMPLES)):
            raise pytest.UsageError(f'HOUSERULES_SAMPLE must be from 0 to {SAMPLES - 1}, not "{given}"')
        return int(given)
    # Without --first-parent a merge would skip as many samples as it brings in commits.
    count_commits = ["git", "rev-list", "--count", "--first-parent", "HEAD"]
    with suppress(OSError, subprocess.CalledProcessError):
        return int(subprocess.run(count_commits, cwd=checkout, capture_output=True, check=True).stdout) % SAMPLES
    return date.today().toordinal() % SAMPLES


def sampled(name, cases, number):
    """One case in eight, and at least one. Any eight numbers in a row take every case between them."""
    # Each sweep starts at a place of its own, so that those of one run do not all meet the same games.
    first = (crc32(name.encode()) + number) % SAMPLES % len(cases)
    return cases[first::SAMPLES]


def left_out(items, number):
    """The tests that are cases of a sweep and are not in this sample."""
    sweeps = defaultdict(list)
    for item in items:
        if item.get_closest_marker("sweep"):
            sweeps[item.nodeid.partition("[")[0]].append(item)
    return {case for name, cases in sweeps.items() for case in {*cases} - {*sampled(name, cases, number)}}
