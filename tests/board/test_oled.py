import contextlib
from itertools import pairwise

import pytest

from helpers import OLED_DRIVER, Simulator, with_code, with_settings
from tools.rig.player import Player
from tools.rig.simulator import FirmwareStopped

FILES = with_settings(name="Ada", number=1, display="ssd1306") | {"lib/ssd1306.py": OLED_DRIVER}


@contextlib.contextmanager
def with_oled(model, files=FILES, panel=True):
    with Simulator(model, files=files) as board:
        board.schedule("oled", panel)
        player = Player(board)
        player.power_up()
        yield player


def assert_oled_shows_the_picture_centred_and_framed(board):
    framed = ["#" * 88, "#" + "." * 86 + "#"]
    framed += [f"#.{row}.#" for row in board.screen.art().split()] + framed[::-1]
    rows = ["." * 128] * 6 + [row.center(128, ".") for row in framed] + ["." * 128] * 6
    assert board.oled.art().split() == rows


def test_it_shows_the_same_picture(model):
    with with_oled(model) as player:
        player.board.tap("sw3")
        player.eat()
        assert_oled_shows_the_picture_centred_and_framed(player.board)
        assert player.board.serial == ""


def test_the_pace_holds(model):
    with with_oled(model) as player:
        player.board.turn_knob(1)
        player.step("right")
        times = [frame.ms for frame in player.board.run(80 * 50 + 10)]
    assert [b - a for a, b in pairwise(times)] == pytest.approx([80] * 49, abs=3)
    assert times[-1] - times[0] == pytest.approx(80 * 49, abs=3)


def test_a_tap_of_30_ms_is_never_lost(model):
    with with_oled(model) as player:
        board = player.board
        board.turn_knob(1)
        player.step("right")
        for delay in range(80):
            board.next_frame()
            board.pulse("centre", 30, after=delay)
            board.run(250)
            assert board.run(200) == [], f"no pause from a tap {delay} ms into a step"
            board.pulse("centre", 30)
            board.run(100)


@pytest.mark.parametrize(
    ("driver", "panel", "message"),
    [
        (None, True, "No OLED driver"),
        (OLED_DRIVER[:-20], True, "No OLED driver"),
        (OLED_DRIVER, False, "The OLED does not answer"),
    ],
    ids=["no driver", "half a driver", "no panel"],
)
def test_what_is_missing_at_the_start_is_reported_and_the_lcd_plays(model, driver, panel, message):
    files = {path: data for path, data in (FILES | {"lib/ssd1306.py": driver}).items() if data}
    with with_oled(model, files, panel) as player:
        assert player.board.frames[0].screen.says(message)
        assert player.eat().score == 1
        assert player.board.serial.count(message) == 1


def test_a_panel_lost_mid_game_is_reported_and_comes_back_at_a_pause(model):
    with with_oled(model) as player:
        board = player.board
        player.step("up")
        board.schedule("oled", False)
        assert player.eat().score == 1
        assert board.serial.count("The OLED does not answer") == 1
        board.schedule("oled", True)
        board.run(40)
        board.tap("centre")
        board.run(1000)
        assert_oled_shows_the_picture_centred_and_framed(board)


def test_a_crash_shows_on_the_oled_too(model):
    broken = FILES | with_code("firmware/steering.py", "Steering.reverses = lambda *_: 1 // 0")
    with with_oled(model, broken) as player:
        player.step("up")
        with pytest.raises(FirmwareStopped):
            player.board.pulse("down", 40)
            player.board.run(100)
        assert player.screen.says("ZeroDivisionError")
        assert_oled_shows_the_picture_centred_and_framed(player.board)
