"""Runs the marker on every mutant of the engine, and on a crash in every branch. CI takes a few."""

from pathlib import Path

import pytest

from marking import played_until_a_fault, problems_of, rows_with
from mutants import mutants, planted_crashes

HARMLESS = Path(__file__).with_name("harmless_mutants.txt").read_text().splitlines()
# The rows that a fault in each file or function may cost. The first match counts.
FITTING_ROWS = {
    "game.py _welcome": {1},
    "game.py _switch_walls": {13, 14},
    "game.py _start": {4},
    "game.py _move": {4, 12},
    "game.py _step": {4, 5, 6, 7, 8, 16},
    "game.py _eat": {4, 5, 7, 15},
    "game.py _crash": {8, 9, 10, 16},
    "game.py _die": {10},
    "game.py _new": {3, 4, 10},
    "game.py": {1, 2, 4, 9, 10, 13},  # what is left chooses what to do in each phase
    "snake.py": {4, 6, 8, 10},
    "steering.py": {4, 9},
    "food.py": {3, 7},
    "walls.py": {7, 13, 14, 16},
    "field.py _panel": {3, 7},
    "field.py": {4, 11},
}
A_FEW_MUTANTS = ("self.lives -= 1 -> None", "not grow -> True", "late >= 0 -> True")
A_FEW_CRASHES = ("self._keep_best()", "self._enter(GAME_OVER)", "self.walls.hide()")


def pytest_generate_tests(metafunc):
    for argument, cases, few in (
        ("mutant", mutants, A_FEW_MUTANTS),
        ("planted", planted_crashes, A_FEW_CRASHES),
    ):
        if argument in metafunc.fixturenames:
            long = metafunc.config.getoption("--long")
            chosen = [case for case in cases() if long or case.change.endswith(few)]
            metafunc.parametrize(argument, chosen, ids=[case.name for case in chosen])


@pytest.mark.slow
def test_a_mutant_that_breaks_the_assignment_gets_0_marks_or_loses_a_fitting_row(mutant):
    results = played_until_a_fault(mutant.files)
    if mutant.name in HARMLESS:
        assert results.total == "40/40", problems_of(results)
    elif "/40" in results.total or rows_with("FAIL", results) == {1}:
        place = next(filter(mutant.name.startswith, FITTING_ROWS))
        not_ok = rows_with("FAIL", results) | rows_with("LOOK", results)
        if not results.has_faults:  # all was played, so a row that is untested counts too
            not_ok = {result.row.number for result in results.rows if result.requirement}
        assert FITTING_ROWS[place] & not_ok, problems_of(results)


@pytest.mark.slow
def test_a_planted_crash_is_met_or_its_line_is_listed(planted):
    results = played_until_a_fault(planted.files)
    if results.crashes:
        assert results.crashes[0].places[0] == f"{planted.path}, line {planted.line}"
    else:
        assert f"{planted.path}, line {planted.line}" in map(
            results.code.place_of, results.never_run
        )
