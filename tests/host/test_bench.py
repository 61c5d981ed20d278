"""The goals are the benchmark's business. These check that its meters can tell."""

import pytest

from games import with_code
from tools.cli import main
from tools.commands.bench import command as bench
from tools.commands.bench.garbage import idle_garbage
from tools.common.sources import Game

WASTEFUL = "real = Game.turns\nGame.turns = lambda game: len(bytearray(100)) and real(game)"


@pytest.mark.slow
def test_it_sees_garbage_in_a_pass_that_changes_nothing():
    assert idle_garbage(with_code("firmware/game.py", WASTEFUL)) >= 100


def test_a_missed_goal_is_marked(monkeypatch, capsys):
    monkeypatch.setattr(bench, "measures", lambda _: [("A", 4.01, 4, "ms"), ("B", 4, 4, "ms")])
    assert main(["bench"]) == 1
    assert [line.split()[-1] for line in capsys.readouterr().out.splitlines()[1:]] == [
        "MISSED",
        "ok",
    ]


def test_a_game_that_crashes_gets_a_message_and_no_traceback(monkeypatch, capsys):
    game = Game(with_code("firmware/game.py", "1 / 0"), [], adapter=b"")
    monkeypatch.setattr(bench, "checked_game", lambda: game)
    assert main(["bench"]) == 1
    assert "the game stopped with ZeroDivisionError" in capsys.readouterr().err
