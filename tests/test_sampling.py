"""The everyday runs of eight commits in a row take every case of a sweep between them."""

import subprocess

import pytest
from sampling import SAMPLES, sample_number, sampled


@pytest.fixture(autouse=True)
def _no_sample_is_asked_for(monkeypatch):
    monkeypatch.delenv("HOUSERULES_SAMPLE", raising=False)


@pytest.mark.parametrize("size", [1, 3, 7, 8, 9, 17, 100])
def test_no_sample_is_empty_and_together_they_take_every_case(size):
    samples = [sampled("test_something", range(size), number) for number in range(SAMPLES)]
    assert all(1 <= len(sample) <= size // SAMPLES + 1 for sample in samples)
    assert {case for sample in samples for case in sample} == set(range(size))


def test_eight_commits_in_a_row_have_the_eight_samples(monkeypatch, tmp_path):
    numbers = set()
    for commits in range(101, 101 + SAMPLES):
        answer = subprocess.CompletedProcess([], 0, stdout=b"%d\n" % commits)
        monkeypatch.setattr(subprocess, "run", lambda *args, answer=answer, **more: answer)
        numbers.add(sample_number(tmp_path))
    assert numbers == set(range(SAMPLES))


def test_there_is_a_sample_outside_a_repository_and_without_git(monkeypatch, tmp_path):
    assert sample_number(tmp_path) in range(SAMPLES)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert sample_number(tmp_path) in range(SAMPLES)


def test_a_sample_can_be_asked_for_by_its_number(monkeypatch, tmp_path):
    monkeypatch.setenv("HOUSERULES_SAMPLE", "7")
    assert sample_number(tmp_path) == 7
    monkeypatch.setenv("HOUSERULES_SAMPLE", "8")
    with pytest.raises(pytest.UsageError, match='from 0 to 7, not "8"'):
        sample_number(tmp_path)
