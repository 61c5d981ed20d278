"""`check`, through real mpremote, on wrongly wired boards with a person at them."""

import json
import re

import pytest

from games import OLED_DRIVER, with_settings
from playing import playing
from tools.cli import main
from tools.commands.check import switches
from tools.common.pins import LABELS
from tools.micro.simulator.models import model_named
from versions.edits import edited, swap
from versions.to_look_at import TO_LOOK_AT

KNOB = {"anticlockwise": 0, "fully clockwise": 1, "middle": 0.5}


def held(*contacts, ms=100):
    return [(at, "set_switch", name, at == 50) for at in (50, 50 + ms) for name in contacts]


@pytest.fixture
def check(plug_in, monkeypatch, capsys):
    """Runs it, and returns the exit code, the verdicts by part, and the board."""

    def run(
        model="teensy40", moved=(), presses=(), knob=lambda at: (at,), sees=None, saves="y", **board
    ):
        unseen = board.pop("unseen", "no")
        files = board.pop("files", with_settings(name="Ada", number=1))
        board = plug_in(
            files,
            model=model,
            wiring=model_named(model).wiring | dict(moved),
            **board,
        )
        answers = iter(sees or ["clear"])

        def reads(line, **_):
            asked = re.match(r"> (?:Press|Once more: only) (SW1 \w+|SW\d)", line)
            switch = next(name for name, label in LABELS.items() if label == asked[1])
            board.do(*dict(presses).get(switch, held(switch)))

        def types(prompt):
            if saves is None:
                raise EOFError  # as on Windows, where NUL counts as a terminal
            for words, position in KNOB.items():
                if words in prompt:
                    board.do((0, "set_knob", *knob(position)))
            if "would look dead" in prompt:
                return unseen
            return next(answers) if "Test" in prompt else saves

        monkeypatch.setattr("sys.stdin.isatty", lambda: True)
        monkeypatch.setattr("builtins.input", types)
        monkeypatch.setattr(switches, "print", reads, raising=False)
        monkeypatch.setattr(switches, "WAIT_MS", 200)
        code = main(["check", "--port", board.port])
        out, err = capsys.readouterr()
        assert err == ""
        board.wait_for_resets(1)
        assert (
            board.running or "floats" in out or "is tied" in out
        )  # the strict model stops on these
        assert {**board.files(), "settings.json": b""} == files | {"settings.json": b""}
        return code, " ".join(out.split()), board

    return run


def saved(board):
    return json.loads(board.files()["settings.json"])


def test_a_board_wired_as_the_diagram_is_good_and_is_measured(check):
    brushing = [
        (50, "set_switch", "up", True),
        *held("centre", ms=20),
        (150, "set_switch", "up", False),
    ]
    code, out, board = check("pico", presses={"up": brushing}, always=[("plug_oled", 0x3D)])
    assert (code, saved(board)) == (0, {"name": "Ada", "number": 1})
    assert out.count(" ok ") == 14
    for words in (
        "up closes GP10 to ground",
        "0% to 100% on GP26",
        "0x3D",
        "80.0 ms a step",
        "is good",
    ):
        assert words in out


def test_wiring_that_differs_but_works_is_saved_and_the_game_plays_on_it(check):
    moved = {"up": "D5", "right": "D2", "sw3": "D33", "knob": "D15"}
    high = ("sw2", "sw3")
    code, out, board = check(moved=moved, active_high=high, sees=["blank", "faint", "dark", "c"])
    assert "SW3 closes D33 to 3.3 V, and the game expects D21 to ground" in out
    assert saved(board) == {
        "name": "Ada",
        "number": 1,
        "pins": moved,
        "active_high": [*high],
        "contrast": 69,
    }
    assert code == 0
    wiring = model_named("teensy40").wiring | moved
    with playing(files=board.files(), wiring=wiring, active_high=high) as player:
        player.board.tap("sw3")
        assert player.eat().score == 2


@pytest.mark.slow
def test_if_it_is_not_saved_it_says_which_wires_to_move(check):
    code, out, board = check(moved={"up": "D3", "down": "D2"}, knob=lambda at: (1 - at,), saves="n")
    assert "Move the wire of SW1 up from D3 to D2." in out
    assert "Knob is backwards" in out
    assert (code, saved(board)) == (1, {"name": "Ada", "number": 1})


def test_dead_stuck_and_shorted_switches_a_short_knob_and_a_blank_lcd_are_named(check):
    presses = {"up": [], "sw3": [], "left": held("left", "right"), "centre": held("down")}
    code, out, _ = check(
        presses=presses,
        always=[("set_switch", "sw3", True)],
        knob=lambda at: (0.7 * at,),
        sees=["blank"] * 6,
    )
    for words in (
        "SW1 up is dead",
        "SW3 is stuck: D21",
        "SW1 left is shorted: it closes D4 and D5",
        "SW1 centre is shorted to SW1 down",
        "Knob is short of its ends: 0% to 70%",
        "LCD has no clear picture",
    ):
        assert f"FAIL {words}" in out
    assert code == 1


FLICKER = [(50 + 40 * n, "set_switch", None, n % 2 == 0) for n in range(14)]


@pytest.mark.parametrize("events", [[], FLICKER], ids=["off", "loose"])
@pytest.mark.sampled(every=2)
def test_a_loose_common_pin_and_a_noisy_knob_are_named(check, events):
    presses = {
        way: [(ms, call, way, shut) for ms, call, _, shut in events] for way in switches.STICK
    }
    code, out, _ = check(presses=presses, knob=lambda at: (at, 0.05))
    assert "FAIL SW1 its common pin is loose" in out
    assert "FAIL Knob is noisy" in out
    assert (code, out.count("FAIL")) == (1, 2)


def test_with_a_switch_on_a_bus_pin_it_drives_no_display(check):
    code, out, _ = check(moved={"sw2": "D12"}, knob=lambda _: (0.3,), sees=[None])
    assert "SW2 is on D12, which a display needs. Move that wire to D20." in out
    assert "Knob does not move D14" in out
    assert (code, "clear" in out, "Loop" in out) == (1, False, False)


@pytest.mark.parametrize(
    ("pin", "high"),
    [("GP17", ()), ("GP20", ()), ("GP21", ["sw2"]), ("GP19", ()), ("GP18", ["sw2"])],
)
@pytest.mark.sampled(every=3)
def test_with_nobody_to_look_a_displays_pin_that_is_tied_is_not_driven(check, pin, high):
    stuck = {"moved": {"sw2": pin}, "active_high": high, "always": [("set_switch", "sw2", True)]}
    code, out, _ = check("pico", saves=None, **stuck)
    assert re.search(rf"note LCD {pin} \(pin 2\d\) is tied to {'3.3 V' if high else 'ground'}", out)
    assert (code, "left out the displays" in out, "Loop" in out) == (0, True, False), out


@pytest.mark.parametrize(("sees", "verdict"), [(["clear"], "ok"), (["blank"] * 6, "FAIL")])
@pytest.mark.sampled(every=2)
def test_an_lcd_with_a_resistor_of_its_own_passes_if_its_picture_shows(check, sees, verdict):
    code, out, _ = check("pico", sees=sees, always=[("fit_a_resistor", "ce")])
    assert (code, f"{verdict} LCD" in out) == (verdict == "FAIL", True), out
    assert ("is tied to 3.3 V" in out) == (verdict == "FAIL")


@pytest.mark.slow
def test_nor_is_one_that_closes_with_a_second_pin_whatever_its_name(check):
    files = with_settings(pins={"dc": "GPIO7"})
    both = {"moved": {"dc": "GP7", "sw2": "GP7"}, "presses": {"up": held("up", "sw2"), "sw2": []}}
    _, out, _ = check("pico", files=files, sees=[None], **both)
    assert "up is on GP7 (pin 10), which a display needs. Move that wire to GP10 (pin 14)." in out
    assert "Loop" not in out


@pytest.mark.slow
def test_nor_is_one_that_cannot_be_seen_if_a_switch_may_be_on_it(check):
    _, out, _ = check(moved={"sw2": "D13"}, sees=[None], unseen="yes")
    assert "D13 cannot be seen" in out
    assert ("SW2 is dead" in out, "Loop" in out) == (True, False)


@pytest.mark.slow
def test_a_pico_2s_leaking_inputs_mislead_no_verdict(check):
    wiring = {"moved": {"up": "GP7", "knob": "GP0"}, "active_high": ["sw3"]}
    _, out, board = check("pico", machine="Raspberry Pi Pico2 with RP2350", **wiring)
    assert "other SW1 up closes GP7 (pin 10) to ground" in out
    assert "FAIL SW3 closes GP9 (pin 12) to 3.3 V, and this chip misses its release" in out
    assert "FAIL Knob floats" in out
    assert (out.count("FAIL"), saved(board)["pins"]) == (2, {"up": "GP7"})


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        (swap("main.py", "PERIODS[knob]", "PERIODS[100 - knob]"), "where 400 is due"),
        (TO_LOOK_AT["a title that waits for centre"][1], "Pace cannot be timed"),
    ],
)
def test_a_game_of_the_students_own_is_not_called_a_fault(check, edits, words):
    code, out, _ = check(files=with_settings(name="Ada") | edited(edits), saves=None)
    assert (code, words in out) == (0, True), out


@pytest.mark.slow
def test_a_later_pico_2_needs_no_resistor(check):
    machine = "Raspberry Pi Pico2 with RP2350 A4"
    code, _, board = check("pico", machine=machine, active_high=["sw3"])
    assert (code, saved(board)["active_high"]) == (0, ["sw3"])


def test_with_no_terminal_it_does_what_needs_no_person(check):
    files = with_settings(display="ssd1306") | {"lib/ssd1306.py": OLED_DRIVER}
    code, out, _ = check(files=files, saves=None, always=[("set_switch", "up", True)])
    assert "FAIL SW1 up reads as closed" in out
    assert "FAIL OLED does not answer" in out
    assert "ok Pace" in out
    assert "left out pressing the switches, turning the knob, looking at the LCD" in out
    assert code == 1


@pytest.mark.slow
def test_a_knob_that_is_not_there_floats(check):
    assert "FAIL Knob floats: nothing is on D14" in check(moved={"knob": "D0"})[1]


def test_a_board_without_the_game_is_told_to_flash_first(plug_in, capsys):
    board = plug_in()
    assert main(["check", "--port", board.port]) == 1
    assert "Run make flash first" in capsys.readouterr().err


@pytest.mark.slow
def test_an_oled_that_answers_but_shows_snow_is_named_as_the_look_alike(check):
    files = with_settings(display="ssd1306") | {"lib/ssd1306.py": OLED_DRIVER}
    code, out, _ = check(files=files, always=[("plug_oled", 0x3C)], sees=["snow"])
    assert (code, out.count("FAIL"), "SH1106" in out) == (1, 1, True)


@pytest.mark.parametrize(("high", "level"), [((), "low"), (["sw3"], "high")])
@pytest.mark.sampled(every=2)
def test_a_stuck_bus_is_not_probed(check, high, level):
    stuck = {"always": [("set_switch", "sw3", True)], "moved": {"sw3": "D18"}}
    assert f"OLED D18 or D19 is held {level}" in check(saves=None, active_high=high, **stuck)[1]
