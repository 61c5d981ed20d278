"""The goals are the benchmark's business. These check that its meters can tell."""

import shutil

import pytest

from helpers import edited
from tools.bench.costs import heap_taken, instructions_taken
from tools.bench.goals import Measure, cost_measures
from tools.project import board_files

STEP = "eats = ahead == self.food"


def test_it_sees_garbage_in_a_step():
    heap = heap_taken(edited("firmware/game.py", STEP, f"{STEP}; bytearray(100)"), seeds=1)
    assert min(heap["step2"]) >= 100
    assert heap["nothing"] == [0, 0]


@pytest.mark.skipif(not shutil.which("valgrind"), reason="valgrind is not installed")
def test_it_sees_a_step_that_costs_more_with_length():
    slow = edited("firmware/game.py", STEP, f"{STEP}; sum(range(self.score * 5))")
    counts = instructions_taken(slow, seeds=1)
    assert min(counts["step400"]) > 1.2 * max(counts["step2"])


def test_without_valgrind_it_says_so_and_measures_the_rest(monkeypatch, capsys):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert [measure.unit for measure in cost_measures(board_files(), seeds=1)] == ["B"]
    assert "valgrind is not installed" in capsys.readouterr().out


def test_a_missed_goal_is_marked():
    assert str(Measure("Idle", 30_001, 30_000)).endswith("MISSED")
    assert str(Measure("Idle", 30_000, 30_000)).endswith("ok")
