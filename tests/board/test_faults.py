import pytest

from games import line_of, with_code
from playing import Player, Simulator
from tools.autoplay.board import FirmwareStopped


def test_a_still_picture_comes_back_within_a_second_of_an_lcd_reset(player):
    before = player.screen
    player.board.schedule("reset_lcd")
    blank, restored = player.board.run(1000)
    assert not any(blank.screen.data)
    assert restored.screen == before


def test_an_exception_shows_its_type_and_place_then_reaches_the_repl(model):
    files = with_code("firmware/steering.py", "Steering.reverses = lambda *_: 1 // 0")
    with Simulator(model, files=files) as board:
        player = Player(board)
        player.power_up()
        with pytest.raises(FirmwareStopped, match="ZeroDivisionError") as stop:
            player.lose_a_life()
        line = line_of(files, "firmware/steering.py", "1 // 0")
        assert board.screen.lines[:2] == ["ZERODIVISIONERROR", f"STEERING.PY LINE {line}"]
        assert f'steering.py", line {line}' in stop.value.traceback
        assert "/micro/" not in stop.value.traceback


def test_a_typo_in_the_game_is_named_at_the_repl():
    with Simulator(files=with_code("firmware/snake.py", "class Typo")) as board:
        with pytest.raises(FirmwareStopped, match=r'snake.py", line \d+\nSyntaxError'):
            board.run(10)


def test_another_board_is_told_where_to_add_its_pins():
    with Simulator(platform="esp32") as board:
        with pytest.raises(FirmwareStopped, match=r"'esp32': add them to PINS in drivers/board.py"):
            board.run(10)


def test_an_error_in_the_crash_screen_does_not_hide_the_first():
    files = with_code("firmware/game.py", "Game.update = lambda *_: 1 // 0")
    files["firmware/view/crash.py"] = b"def draw(*_): raise KeyError"
    with Simulator(files=files) as board:
        with pytest.raises(FirmwareStopped, match=r'(?s)game.py", line \d+.*ZeroDivisionError'):
            board.run(10)
