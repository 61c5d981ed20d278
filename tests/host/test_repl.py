"""`repl`, and the record of a crash that the game keeps for it."""

import pytest

from games import game_files, line_of, with_code
from tools.cli import main
from tools.commands import repl

GAME = "firmware/game.py"
SLIP = "Game.update = lambda game, *_: game.lives // 0"


@pytest.fixture
def run(capsys):
    def run(board):
        assert main(["repl", "--port", board.port]) == 0
        assert (board.hard_resets, b"soft reboot" in board.output) == (0, False)
        return capsys.readouterr().out

    return run


def test_it_prints_a_crash_from_before_it_connected_as_often_as_it_is_asked(plug_in, run):
    files = with_code(GAME, SLIP)
    board = plug_in(files)
    for _ in range(2):
        printed = run(board)
        assert f'{GAME}", line {line_of(files, GAME, SLIP)}' in printed
        assert "ZeroDivisionError" in printed


def test_a_crash_in_the_crash_screen_does_not_hide_the_first_error(plug_in, run):
    files = with_code(GAME, SLIP) | {"firmware/view/crash.py": b"def draw(*_): raise KeyError"}
    printed = run(plug_in(files))
    assert ("ZeroDivisionError" in printed, "KeyError" in printed) == (True, False)


def test_a_running_game_is_left_running(plug_in, run):
    board = plug_in(game_files())
    assert ("still running" in run(board), board.running) == (True, True)


def test_a_game_that_has_ended_with_no_record_is_not_called_crashed(plug_in, run):
    assert "recorded no crash" in run(plug_in({"main.py": b"pass"}))


def test_on_a_terminal_it_hands_over_to_mpremote_with_no_reset(plug_in, run, monkeypatch):
    calls = []
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr(repl.subprocess, "call", lambda command: calls.append(command) or 0)
    run(board := plug_in(with_code(GAME, SLIP)))
    assert [call[-5:] for call in calls] == [["mpremote", "connect", board.port, "resume", "repl"]]


def test_a_port_that_is_not_there_gets_the_same_message_as_from_flash(tmp_path, capsys):
    for command in ("flash", "repl"):
        assert main([command, "--port", str(tmp_path / "missing")]) == 1
    first, second = capsys.readouterr().err.split("Cannot open")[1:]
    assert first == second
