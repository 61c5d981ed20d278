import contextlib
import json

import pytest

from games import game_files, with_a_full_disk, with_settings
from playing import Simulator

LAMPS = {
    "up": (6, 8),
    "down": (20, 8),
    "left": (44, 8),
    "right": (64, 8),
    "centre": (6, 21),
    "sw2": (44, 21),
    "sw3": (64, 21),
}


@contextlib.contextmanager
def in_set_up(model="teensy40", **options):
    with Simulator(model, **options) as board:
        board.pulse("sw2", 100)
        board.run(3200)
        yield board


def lit(screen):
    return [switch for switch, place in LAMPS.items() if screen.pixel(*place)]


def test_each_switch_shows_live(model):
    with in_set_up(model) as board:
        for switch in sorted(LAMPS, key="centre".__eq__):
            assert lit(board.screen) == []
            assert lit(board.tap(switch)[0].screen) == [switch]


@pytest.mark.parametrize(("knob", "contrast"), [(0, 30), (0.25, 45), (1, 90)])
def test_the_knob_sweeps_the_contrast(model, knob, contrast):
    with in_set_up(model) as board:
        board.turn_knob(knob)
        board.run(10)
        assert board.contrast == contrast
        assert board.screen.says(f"KNOB {knob * 100:.0f}% CONTRAST {contrast}")


def test_the_contrast_goes_on_from_where_it_is_and_reaches_both_ends():
    with in_set_up(files=with_settings(contrast=84)) as board:
        for knob, contrast in ((0.45, 81), (0, 54), (1, 90), (0, 30), (0.5, 60)):
            board.turn_knob(knob)
            board.run(10)
            assert board.contrast == contrast


@pytest.mark.parametrize(("left_at", "turned_to"), [(0.05, 0), (0.95, 1), (0, 0.05), (0.5, 0.45)])
def test_a_small_turn_makes_a_small_change_wherever_the_knob_was_left(left_at, turned_to):
    with Simulator() as board:
        board.turn_knob(left_at)
        board.pulse("sw2", 100)
        board.run(200)
        assert board.contrast == 60
        board.turn_knob(turned_to)
        board.run(10)
        assert board.contrast == (63 if turned_to > left_at else 57)


def test_a_look_at_set_up_keeps_the_saved_contrast(model):
    with in_set_up(model, files=with_settings(contrast=47)) as board:
        board.turn_knob(0.5, noise=0.01)
        board.run(500)
        assert board.screen.says("KNOB 50% CONTRAST 47")
        board.tap("centre")
        assert json.loads((board.disk / "settings.json").read_bytes()) == {"contrast": 47}
        assert board.contrast == 47


@pytest.mark.parametrize("early", [-10, -2, 0, 2, 10])
def test_a_direction_that_closes_centre_too_does_not_leave(early):
    with in_set_up() as board:
        board.pulse("up", 80, after=20)
        board.pulse("centre", 80, after=20 - early)
        board.pulse("centre", 10, after=200)
        board.run(400)
        assert board.screen.says("CONTRAST")


def test_centre_saves_the_contrast_keeps_the_other_keys_and_goes_on(model):
    others = {"name": "Zoë 李", "number": 7, "note": {"a": [1, None]}}
    with in_set_up(model, files=with_settings(**others, Contrast="40")) as board:
        board.turn_knob(0.75)
        board.tap("centre")
        assert board.screen.lines == ["Zoe ?", "7"]
        board.turn_knob(0)
        assert board.run(2100)[-1].screen.is_field
        assert board.contrast == 55
        assert json.loads((board.disk / "settings.json").read_bytes()) == others | {"contrast": 55}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"files": game_files() | {"settings.json": b'{"name": "Ada'}}, "is not valid JSON"),
        ({"files": with_a_full_disk()}, "the disk is full"),
    ],
)
def test_a_failed_save_is_reported_and_the_contrast_holds_for_now(options, cause):
    with in_set_up(**options) as board:
        board.turn_knob(1)
        board.tap("centre")
        assert board.screen.says("Contrast not saved")
        assert board.screen.says(cause)
        assert board.run(5100)[-1].screen.is_field
        assert board.contrast == 90


def test_sw2_after_power_up_does_not_open_it():
    with Simulator() as board:
        board.close("sw2", after=50)
        assert board.run(2100)[-1].screen.is_field
