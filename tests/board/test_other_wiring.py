"""The "pins" and "active_high" keys of settings.json."""

import json

import pytest

from games import with_code, with_settings
from playing import Simulator, playing
from tools.autoplay.board import FirmwareStopped
from tools.micro.simulator.models import model_named

OTHER = {
    "teensy40": {"up": "D5", "right": "D2", "sw3": "D7", "knob": "D15", "dc": "D0"},
    "pico": {"up": "GP13", "right": "GP10", "sw3": "GP7", "knob": "GP27", "dc": "GP0"},
}


def rewired(model, **more):
    typed = {f" {signal.upper()}": pin.lower() for signal, pin in OTHER[model].items()}
    return {
        "files": with_settings(pins=typed, active_high=["SW3", "up"]) | more,
        "wiring": model_named(model).wiring | OTHER[model],
        "active_high": ("sw3", "up"),
    }


def test_the_game_plays_on_other_pins_and_levels(model):
    with playing(model, **rewired(model)) as player:
        assert player.board.run(500) == []
        player.board.tap("sw3")
        assert player.step("up").head == (14, 7)
        assert player.eat().score == 2
        assert player.board.serial == ""


@pytest.mark.parametrize("name", ["LED", "WL_GPIO0", "GPIO7"])
def test_a_pico_w_refuses_its_radios_pins_and_takes_a_header_pin_by_either_name(name):
    pico = model_named("pico")
    board = {"pins": pico.pins | dict.fromkeys(("LED", "WL_GPIO0"), "EXT_GPIO0")}
    board["wiring"] = pico.wiring | ({"up": "GP7"} if name == "GPIO7" else {})
    with playing("pico", files=with_settings(pins={"up": name}), **board) as player:
        assert (f"no pin {name}" in player.board.serial) == (name != "GPIO7")
        assert player.step("up").head == (14, 7)


def test_set_up_keeps_both_keys():
    options = rewired("pico")
    with Simulator("pico", **options) as board:
        board.pulse("sw2", 100)
        board.run(200)
        board.tap("centre")
        saved = json.loads((board.disk / "settings.json").read_bytes())
    assert saved == json.loads(options["files"]["settings.json"]) | {"contrast": 60}


def test_a_crash_shows_on_a_display_with_other_pins():
    path = "firmware/game.py"
    broken = {path: with_code(path, "Game.update = lambda *_: 1 / 0")[path]}
    with Simulator(**rewired("teensy40", **broken)) as board:
        with pytest.raises(FirmwareStopped):
            board.run(10)
        assert board.screen.says("ZeroDivisionError")


@pytest.mark.parametrize(
    ("model", "settings", "message"),
    [
        ("teensy40", {"pins": {"up": "D34"}}, "no pin D34 that suits up"),
        ("teensy40", {"pins": {"up": "GP7"}}, "no pin GP7 that suits up"),
        ("pico", {"pins": {"up": 7}}, "no pin 7 that suits up"),
        ("pico", {"pins": {"knob": "GP7"}}, "no pin GP7 that suits knob"),
        ("teensy40", {"pins": {"up": "D3"}}, "up cannot use D3, which belongs to down"),
        ("teensy40", {"pins": {"sw2": "D14"}}, "sw2 cannot use D14, which belongs to knob"),
        ("teensy40", {"pins": {"up": "D7", "down": "D7"}}, "cannot use D7, which belongs to"),
        ("teensy40", {"pins": {"ce": "LED"}}, "ce cannot use LED, which belongs to a bus"),
        ("pico", {"pins": {"left": "GP16"}}, "left cannot use GP16, which belongs to a bus"),
        *[
            ("pico", {"pins": {"up": name}}, f"no pin {name} that suits up")
            for name in ("GPIO23", "GPIO24", "GPIO25", "GP25", "LED")
        ],
        ("pico", {"pins": {"knob": "GPIO29"}}, "no pin GPIO29 that suits knob"),
        ("pico", {"pins": {"center": "GP7"}}, "center is not a signal"),
        ("pico", {"pins": {"up": "GP7"}, "active_high": ["knob"]}, "knob is not a switch"),
        ("pico", {"pins": {"up": "GP7", "UP": "GP6"}}, "with each signal once"),
        ("pico", {"pins": ["GP7"]}, "pins must look like"),
        ("pico", {"active_high": "up"}, "active_high must look like"),
    ],
)
@pytest.mark.sampled(every=3)
def test_bad_wiring_is_named_and_the_game_runs_on_the_default(model, settings, message):
    with playing(model, files=with_settings(**settings)) as player:
        assert player.board.frames[0].screen.says(message)
        assert player.step("up").head == (14, 7)
