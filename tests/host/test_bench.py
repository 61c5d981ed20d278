"""The goals are the benchmark's business. These check that its meters can tell."""

from helpers import with_code
from tools.bench.garbage import heap_taken
from tools.bench.goals import Measure
from tools.cli import main
from tools.rig import simulator

WASTEFUL = """
real = Snake.advance
def advance(snake, direction, grow):
    bytearray(100)
    real(snake, direction, grow)
Snake.advance = advance
"""


def test_it_sees_garbage_in_a_step_and_not_beside_it():
    heap = heap_taken(with_code("firmware/snake.py", WASTEFUL), seeds=1)
    assert min(heap["step"] + heap["eat"]) >= 100 > max(heap["idle"])


def test_a_missed_goal_is_marked():
    assert str(Measure("Press", 4.01, 4)).endswith("MISSED")
    assert str(Measure("Press", 4, 4)).endswith("ok")


def test_a_game_that_crashes_gets_a_message_and_no_traceback(monkeypatch, capsys):
    monkeypatch.setattr(simulator, "board_files", lambda: with_code("firmware/game.py", "1 / 0"))
    assert main(["bench"]) == 1
    assert "the firmware stopped with ZeroDivisionError" in capsys.readouterr().err
