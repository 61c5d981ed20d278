"""The verdicts on a sample of tests/versions/, each with only the goes that it needs."""

import ast

import pytest

from games import game_files
from marking import SCREENS, marked, played, problems_of, rows_with
from tools.base.project import TOOLS
from tools.commands.marks.rules import lives
from tools.commands.marks.scheme import CAUGHT_PRESSES, SCHEME
from tools.commands.marks.verdicts import Verdict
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
TWO_POWER_UPS = "best scores and a second power up"
AT_RANDOM = "switches at random"
# The versions that their row's own go does not show up, and the goes that do.
FOUND_BY = {
    "no score in a second game": [TWO_POWER_UPS],
    "three lives in a second game": [TWO_POWER_UPS],
    "no growth among walls": [15],
    "no growth beyond 20": [7],
    "SW3 costs a life": [13],
    "SW2 wipes the score": ["a long snake"],
    "the same foods at each power-up": [5, 6],
    "no bite among walls": [DEATHS],
    "a wall leaves the snake its length": [DEATHS],
    "a deadly edge among walls": ["the edges and the knob among walls"],
    "unseen walls after a lost life": [DEATHS],
    "a bonus that is not shown": [7],
    "a knob that dies with the first life": ["everything again later"],
    "a panel with no room": [DEATHS],
    "a new life as long as the old": [10],
    "short walls": [13, "the edges and the knob among walls"],
    "a turn that outlives its life": ["a turn left over"],
    "no snake while a later life waits": [10],
    "a picture that stands still": [2],
    "a new life that does not wait": [16],
    "golden food": [2],
    "walls drawn too long": [13],
    "food on the score": [2, 7],
    "a score for each life": [10],
    "a rock": [13],
    "SW3 starts the snake again": [13],
    "levels with a banner": [2],
    "a bonus that comes and goes": ["a long snake"],
    "walls that come by themselves": [2],
    "walls from the start": [3],
    "a win at 20": [7],
    "a win at every meal": [5],
    "a pause that can restart the game": ["a long snake", SCREENS],
    "hidden walls kill": [14],
    "a portal": [6],
    "fixed walls that land on the food": ["walls onto the food"],
    "a new snake on the food": ["a new snake onto the food"],
    "a pause that never ends": ["a long snake"],
    "a second food": [14],
}


@pytest.mark.parametrize("name", FAULTS)
@pytest.mark.sampled(every=6)
def test_a_fault_loses_its_row_and_no_innocent_one(name):
    rows, edits = FAULTS[name]
    sheet = played(edited(edits), *FOUND_BY.get(name, [min(rows)]))
    assert not sheet.crashes
    assert set() < rows_with("FAIL", sheet) <= rows, problems_of(sheet)


@pytest.mark.parametrize("name", TO_LOOK_AT)
@pytest.mark.sampled(every=5)
def test_what_no_clause_calls_for_is_left_to_the_eye(name):
    rows, edits = TO_LOOK_AT[name]
    sheet = played(edited(edits), *FOUND_BY.get(name, [min(rows)]))
    assert not sheet.has_faults, problems_of(sheet)
    assert set() < rows_with("LOOK", sheet) <= rows, problems_of(sheet)


@pytest.mark.parametrize(
    ("name", "go"),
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
def test_a_change_that_the_brief_allows_costs_nothing(name, go):
    sheet = played(edited(ALLOWED[name]), go, *[1] if go == SCREENS else [])
    assert not sheet.has_faults, problems_of(sheet)
    assert not rows_with("LOOK", sheet), problems_of(sheet)
    assert sheet.goes[0].stuck == ""
    if isinstance(go, int):
        assert sheet.results[go - 1].verdict is Verdict.OK, problems_of(sheet)


def test_a_beginners_hardware_keeps_the_row():
    assert marked(edited(added(GAME, BEGINNER)), 5).verdict is Verdict.OK


def test_every_row_has_a_fault_that_loses_it():
    assert {min(rows) for rows, _ in FAULTS.values()} == {row.number for row in SCHEME}


def test_a_row_that_was_not_put_to_the_test_is_not_ok():
    sheet = played(game_files(), 1)
    assert sheet.total == "1/40, and 39 to check by eye"


def test_a_clause_is_a_function_that_can_be_called_alone():
    for files, verdict in ((game_files(), "ok"), (edited(FAULTS["no reversal"][1]), "FAIL")):
        (play,) = played(files, 9).goes[0].plays
        checks = [check for step in play.steps for check in lives.a_reversal_costs_a_life(step)]
        assert {check.verdict.value for check in checks} == {verdict}


def test_each_function_in_rules_is_a_clause_of_the_scheme():
    modules = [ast.parse(path.read_bytes()) for path in TOOLS.glob("commands/marks/rules/*.py")]
    defined = [node.name for module in modules for node in module.body if hasattr(node, "name")]
    clauses = [CAUGHT_PRESSES, *(clause for row in SCHEME for clause in row.clauses)]
    assert sorted(defined) == sorted(clause.function.__name__ for clause in clauses)


@pytest.mark.slow
def test_a_game_of_15_000_more_lines_keeps_the_row():
    code = "".join(f"def f{n}(game):\n    return [game.score, {n}]\n" for n in range(7500))
    files = edited(swap(GAME, "TYPE_CHECKING = False", "import firmware.more\nTYPE_CHECKING = 0"))
    assert marked(files | {"firmware/more.py": code.encode()}, 5).verdict is Verdict.OK
