"""The verdicts on a sample of tests/versions/, each with only the scenarios that it needs."""

import ast

import pytest

from games import game_files
from marking import SCREENS, marked, played, played_until, problems_of, rows_with
from tools.commands.marks.rules import lives
from tools.commands.marks.rules.scheme import SCHEME
from tools.commands.marks.rules.speed import an_ordinary_press_is_caught
from tools.commands.marks.verdicts import Verdict
from tools.common.project import TOOLS
from versions.allowed import ALLOWED
from versions.edits import GAME, added, edited, swap
from versions.faults import FAULTS
from versions.to_look_at import TO_LOOK_AT

BEGINNER = """
import machine, time, utime
from machine import PWM, Pin, Timer
light, buzzer, real = Pin("D7", Pin.OUT), PWM(Pin("D0")), Game._eat
Timer(period=100, callback=lambda _: light.toggle())
def eat(game):
    buzzer.init(freq=machine.freq() // 1_000_000, duty_u16=time.time() % 1000)
    utime.sleep_ms(100)
    machine.idle()
    real(game)
Game._eat = eat
"""
DEATHS = "every death among walls"
AT_RANDOM = "switches at random"


def played_until_a_row_gets(verdict, rows, edits):
    """test_versions.py plays every scenario. This stops early, so that CI can afford all cases."""
    first = [f"row {row}" for row in rows]
    return played_until(lambda results: rows_with(verdict, results), edited(edits), first)


@pytest.mark.parametrize("name", FAULTS)
@pytest.mark.sampled(every=6)
def test_a_fault_loses_its_row_and_no_innocent_one(name):
    rows, edits = FAULTS[name]
    results = played_until_a_row_gets("FAIL", rows, edits)
    assert not results.crashes
    assert set() < rows_with("FAIL", results) <= rows, problems_of(results)


@pytest.mark.parametrize("name", TO_LOOK_AT)
@pytest.mark.sampled(every=6)
def test_an_unexpected_event_needs_a_manual_check(name):
    rows, edits = TO_LOOK_AT[name]
    results = played_until_a_row_gets("LOOK", rows, edits)
    assert not results.has_faults, problems_of(results)
    assert set() < rows_with("LOOK", results) <= rows, problems_of(results)


@pytest.mark.parametrize(
    ("name", "scenario"),
    [
        *[("a moving welcome", 1), ("a name typed out", 1), ("a wavy name", 1)],
        *[("a splash before the name", 1), ("hearts", 2), ("a message after each meal", 6)],
        *[("every phase renamed", 10), ("the same walls every time", 13), ("one phase renamed", 4)],
        *[("a large panel", 2), ("digits of its own", 2), ("a light panel on a dark box", 2)],
        *[("every segment a head", 3), ("food that blinks", 3), ("a bar above a smaller field", 3)],
        *[("game over at twice the size", 10), ("a dotted field", 14), ("other names", 6)],
        *[("a prompt while the snake waits", 14), ("growth a step after the meal", 6)],
        *[("walls that go with a life", DEATHS), ("walls that are kept while hidden", 14)],
        *[("a turn that steps at once", 13), ("a tongue", 8), ("SW3 pauses", 13)],
        *[("a pause that ends slowly", AT_RANDOM), ("a sleep of 20 ms", "ordinary presses")],
        ("a first step that waits for its time", DEATHS),
        ("a best score in the other corner", DEATHS),
        *[("a pause that is no phase", AT_RANDOM), ("no pause", AT_RANDOM)],
        ("a log of the last passes", SCREENS),
    ],
)
@pytest.mark.sampled(every=4)
def test_a_change_that_the_assignment_allows_costs_nothing(name, scenario):
    scenarios = [SCREENS, 1] if scenario == SCREENS else [scenario]
    results = played(edited(ALLOWED[name]), *scenarios)
    assert not results.has_faults, problems_of(results)
    assert not rows_with("LOOK", results), problems_of(results)
    assert results.runs[0].stuck == ""
    if isinstance(scenario, int):
        assert results.rows[scenario - 1].verdict is Verdict.OK, problems_of(results)


def test_a_beginners_hardware_keeps_the_row():
    assert marked(edited(added(GAME, BEGINNER)), 5).verdict is Verdict.OK


def test_every_row_has_a_fault_that_loses_it():
    assert {min(rows) for rows, _ in FAULTS.values()} == {row.number for row in SCHEME}


def test_a_row_that_was_not_tested_is_not_ok():
    results = played(game_files(), 1)
    assert results.total == "1/40, and 39 to check manually"


def test_a_requirement_is_a_function_that_can_be_called_alone():
    for files, verdict in ((game_files(), "ok"), (edited(FAULTS["no reversal"][1]), "FAIL")):
        (play,) = played(files, 9).runs[0].recordings
        checks = [
            check for step in play.steps for check in lives.a_reversal_costs_a_life.function(step)
        ]
        assert {check.verdict.value for check in checks} == {verdict}


def test_each_function_in_rules_is_a_requirement_of_the_scheme():
    paths = set(TOOLS.glob("commands/marks/rules/*.py"))
    paths -= {path for path in paths if path.stem in ("referee", "scheme", "unexpected")}
    modules = [ast.parse(path.read_bytes()) for path in paths]
    defined = [node.name for module in modules for node in module.body if hasattr(node, "name")]
    listed = [an_ordinary_press_is_caught, *(one for row in SCHEME for one in row.requirements)]
    assert sorted(defined) == sorted(one.function.__name__ for one in listed)


@pytest.mark.slow
def test_a_game_of_15_000_more_lines_keeps_the_row():
    code = "".join(f"def f{n}(game):\n    return [game.score, {n}]\n" for n in range(7500))
    files = edited(swap(GAME, "TYPE_CHECKING = False", "import firmware.more\nTYPE_CHECKING = 0"))
    assert marked(files | {"firmware/more.py": code.encode()}, 5).verdict is Verdict.OK
