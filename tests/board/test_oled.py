import contextlib
from itertools import pairwise

import pytest

from games import OLED_DRIVER, with_code, with_settings
from playing import Player, Simulator
from tools.autoplay.board import FirmwareStopped

FILES = with_settings(name="Ada", number=1, display="ssd1306") | {"lib/ssd1306.py": OLED_DRIVER}


@contextlib.contextmanager
def with_oled(model, files=FILES, panel=0x3C):
    with Simulator(model, files=files) as board:
        board.schedule("plug_oled", panel)
        player = Player(board)
        player.power_up()
        yield player


def assert_oled_shows_the_picture_centred_and_framed(board):
    framed = ["#" * 88, "#" + "." * 86 + "#"]
    framed += [f"#.{row}.#" for row in board.screen.art().split()] + framed[::-1]
    rows = ["." * 128] * 6 + [row.center(128, ".") for row in framed] + ["." * 128] * 6
    assert board.oled.art().split() == rows


@pytest.mark.parametrize("address", [0x3C, 0x3D])
def test_it_shows_the_same_picture(model, address):
    with with_oled(model, panel=address) as player:
        player.board.tap("sw3")
        player.eat()
        assert_oled_shows_the_picture_centred_and_framed(player.board)
        assert player.board.serial == ""


def test_a_step_sends_only_what_changed(model):
    with with_oled(model) as player:
        board = player.board
        before = board.oled_bytes
        player.step("up")
        assert 0 < board.oled_bytes - before < 200
        assert_oled_shows_the_picture_centred_and_framed(board)


@pytest.mark.parametrize("moving", [False, True])
def test_a_glitch_all_over_the_oled_is_repaired_in_about_a_second(model, moving):
    with with_oled(model) as player:
        if moving:
            player.step("up")
        whole = player.board.oled
        player.board.schedule("oled_glitch")
        player.board.run(5)
        assert player.board.oled != whole
        player.board.run(1100)
        assert_oled_shows_the_picture_centred_and_framed(player.board)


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
        (None, 0x3C, "No OLED driver"),
        (OLED_DRIVER[:-20], 0x3C, "not a driver that works"),
        (b"import adafruit_framebuf", 0x3C, "not a driver that works"),
        (OLED_DRIVER.replace(b"write_cmd", b"order"), 0x3C, "not a driver that works"),
        (OLED_DRIVER, False, "The OLED does not answer"),
    ],
    ids=["no driver", "half a driver", "another library's", "an older one", "no panel"],
)
def test_what_is_missing_at_the_start_is_reported_and_the_lcd_plays(model, driver, panel, message):
    files = {path: data for path, data in (FILES | {"lib/ssd1306.py": driver}).items() if data}
    with with_oled(model, files, panel) as player:
        assert player.board.frames[0].screen.says(message)
        assert player.eat().score == 1
        assert player.board.serial.count(message) == 1


def test_an_oled_lost_mid_game_is_reported_and_comes_back_at_a_pause(model):
    with with_oled(model) as player:
        board = player.board
        player.step("up")
        board.schedule("plug_oled", False)
        assert player.eat().score == 1
        assert board.serial.count("The OLED does not answer") == 1
        board.schedule("plug_oled", 0x3C)
        board.run(40)
        board.tap("centre")
        board.run(1000)
        assert_oled_shows_the_picture_centred_and_framed(board)


def test_a_crash_shows_on_the_oled_too(model):
    broken = FILES | with_code("firmware/steering.py", "Steering.reverses = lambda *_: 1 // 0")
    with with_oled(model, broken) as player:
        player.step("up")
        with pytest.raises(FirmwareStopped):
            player.board.pulse("down", 40, after=50)
            player.board.run(150)
        assert player.screen.says("ZeroDivisionError")
        assert_oled_shows_the_picture_centred_and_framed(player.board)
