"""`marks --on board`, through real mpremote."""

import os
import re
import signal

import pytest

from games import line_of, with_code, with_settings
from marking import scenarios_named
from tools.autoplay import usb_board
from tools.cli import main
from tools.commands.marks import command
from tools.common.project import FIRMWARE
from tools.common.sources import checked_adapter
from tools.micro.simulator.models import model_named
from tools.usb.connection import Connection
from versions.allowed import ALLOWED
from versions.edits import AS_A_TASK, GAME, added, edited, swap

ADA = with_settings(name="Ada", number=1) | {"best.txt": b"0\n"}
PAST_THE_ADAPTER = len(checked_adapter(FIRMWARE)) + 600  # bytes sent, by which play has begun


def passed(out):
    return set(map(int, re.findall(r"(?m)^ ?(\d+)  ok ", out)))


@pytest.fixture
def marks(monkeypatch, capsys, tmp_path):
    """Returns the exit code and the output. The board's files must stay, and its game run on."""

    def run(board, *rows, is_cut=False):
        chosen = scenarios_named(*rows)
        monkeypatch.setattr(command, "all_scenarios", lambda _: chosen)
        monkeypatch.setattr(command, "simulated", None)  # all comes from the board
        before = board.files()
        report = str(tmp_path / "marks.html")
        code = main(["marks", "--on", "board", "--port", board.port, "--output", report])
        assert is_cut or board.files() == before
        return code, "".join(capsys.readouterr())

    return run


@pytest.mark.slow
def test_a_board_with_other_wiring_earns_its_marks(plug_in, marks, tmp_path):
    pins = {"up": "GP13", "right": "GP10", "dc": "GP0"}
    files = ADA | with_settings(name="Zoë", number=1, pins=pins, active_high=["sw3"])
    board = plug_in(files, model="pico", wiring=model_named("pico").wiring | pins)
    code, out = marks(board, 1, 12, 15)
    assert (code, passed(out) >= {1, 12, 15}) == (0, True), out
    board.wait_for_resets(1)
    assert board.running
    for text in (out, (tmp_path / "marks.html").read_text(encoding="utf-8")):
        assert "on the Raspberry Pi Pico on socket" in text
        assert "what make check covers" in text
        assert "explored less" in text


@pytest.mark.slow
def test_it_marks_what_is_on_the_board_and_names_a_crash_and_a_lock_up(plug_in, marks, monkeypatch):
    monkeypatch.setattr(usb_board, "TIMEOUT_S", 1)
    faults = "def show(*_):\n    while True: print('help')\nWalls.show = show"
    faults += "\nSnake.reset = lambda self, way, real=Snake.reset: real(self, {8: 8}[way])"
    board = plug_in(with_code("firmware/walls.py", faults))
    code, out = marks(board, 1, 4, 13)
    assert re.search("and not “Your Name\\s+n1234567”", out)
    assert re.search(r"CRASH at firmware/walls.py, line \d+.*\n +Error: +KeyError", out), out
    assert "LOCK-UP at firmware/walls.py, line" in out, out
    assert (code, "Total: 0 marks" in out) == (1, True)
    board.wait_for_resets(1)


@pytest.mark.slow
def test_a_board_that_is_only_slow_is_not_called_locked_up(plug_in, marks, monkeypatch):
    monkeypatch.setattr(usb_board, "TIMEOUT_S", 1)
    slow = "import select; select.poll().poll(2000)"  # on the real clock, as compiling is
    code, out = marks(plug_in(ADA | with_code("firmware/walls.py", slow)), 1, 4)
    assert (code, out.count("again"), passed(out) >= {1, 4}) == (0, 1, True), out


@pytest.mark.parametrize("mishap", ["stall_at", "lose_at"])
@pytest.mark.sampled(every=2)
def test_a_link_that_stalls_or_loses_data_changes_no_mark(plug_in, marks, monkeypatch, mishap):
    monkeypatch.setattr(usb_board, "TIMEOUT_S", 1)
    board = plug_in(ADA)
    once_playing(monkeypatch, lambda: setattr(board, mishap, board.received + PAST_THE_ADAPTER))
    code, out = marks(board, 12)
    assert "Playing row 12 again" in out
    assert (code, 12 in passed(out)) == (0, True)


def once_playing(monkeypatch, action):
    real, to_do = Connection.code_for, [action]

    def code_for(connection, function, *arguments):
        code = real(connection, function, *arguments)
        if function == "harness.power_up" and to_do:
            code = (to_do.pop()() or "") + code
        return code

    monkeypatch.setattr(Connection, "code_for", code_for)


@pytest.mark.slow
def test_a_pulled_cable_is_named(plug_in, marks, monkeypatch):
    board = plug_in(ADA)
    once_playing(monkeypatch, lambda: setattr(board, "cut_at", board.received + PAST_THE_ADAPTER))
    code, out = marks(board, 10, is_cut=True)
    assert (code, "Lost the board" in out, "Total" in out) == (1, True, False)
    marks(board, 1, is_cut=True)
    assert {path: data for path, data in board.files().items() if ".bak" not in path} == ADA


@pytest.mark.slow
def test_being_stopped_mid_row_leaves_the_game_running(plug_in, marks, monkeypatch):
    monkeypatch.setattr(
        "tools.commands.marks.scenarios.tutor.Tutor.turn_back",
        lambda *_: os.kill(os.getpid(), signal.SIGTERM),
    )
    board = plug_in(ADA)
    assert marks(board, 10)[0] == 130
    board.wait_for_resets(1)
    assert board.running


@pytest.mark.slow
def test_if_the_computer_goes_away_the_board_restarts_the_game(plug_in, marks, monkeypatch):
    board = plug_in(ADA)
    once_playing(monkeypatch, lambda: "harness.power_up.__globals__['HOST_GONE_MS'] = 500;")
    monkeypatch.setattr("tools.autoplay.player.Player.eat", lambda *_: board.wait_for_resets(1))
    assert marks(board, 10)[0] == 1
    board.wait_for_resets(1)
    assert board.running


def test_a_global_does_not_carry_from_one_power_up_to_the_next(plug_in, marks):
    code, out = marks(plug_in(ADA | edited(ALLOWED["a global"])), 1, 2)
    assert (code, passed(out) >= {1, 2}) == (0, True), out


def longer_by(lines):
    """With tables and functions, as a student's features have."""
    code = [
        f"def f{n}(game):\n    return [game.score * {n}, 'word {n}']" for n in range(lines // 2)
    ]
    return ADA | with_code("firmware/game.py", "\n".join(code))


def test_the_marker_fits_a_tight_heap_that_has_no_large_piece_left(plug_in, marks):
    board = plug_in(longer_by(400), model="pico", heap="400K")
    code, out = marks(board, 15)
    assert (code, 15 in passed(out)) == (0, True), out


@pytest.mark.parametrize("code", ["table = bytearray(10**8)", "Game.turns = lambda _: [0] * 10**7"])
@pytest.mark.sampled(every=2)
def test_a_board_that_is_out_of_memory_gets_advice_and_no_total(plug_in, marks, code):
    code, out = marks(plug_in(ADA | with_code("firmware/game.py", code)), 1)
    assert (code, "ran out of memory" in out, "Total" in out) == (1, True, False), out


def test_a_game_whose_loop_is_an_asyncio_task_earns_its_marks(plug_in, marks):
    code, out = marks(plug_in(ADA | edited(AS_A_TASK)), 1, 12)
    assert (code, passed(out) >= {1, 12}) == (0, True), out


@pytest.mark.slow
def test_a_crash_in_a_task_that_nothing_awaits_is_named(plug_in, marks):
    unawaited = "asyncio.create_task(loop())\n            await asyncio.Event().wait()"
    slip = "Game._start = lambda *_: 1 / 0"
    edits = AS_A_TASK + swap("main.py", "await asyncio.create_task(loop())", unawaited)
    files = ADA | edited(edits + added(GAME, slip))
    code, out = marks(plug_in(files), 4)
    assert f"CRASH at {GAME}, line {line_of(files, GAME, slip)}." in out, out
    assert (code, "ZeroDivisionError" in out) == (1, True)


@pytest.mark.slow
def test_a_game_with_a_thread_is_not_marked(plug_in, marks):
    files = with_code("firmware/game.py", "import _thread\n_thread.start_new_thread(print, ())")
    code, out = marks(plug_in(ADA | files, model="pico"), 1)
    assert (code, "manually, with docs/demo.md" in out, "Total" in out) == (1, True, False), out


BOARD = "drivers/board.py"
LCD = "drivers/pcd8544.py"
SWITCHES = "drivers/switches.py"
BY_INTERRUPT = swap(SWITCHES, "if pin.value() ==", "if self.levels[pin] ==") + swap(
    SWITCHES,
    "        self.closed = 0  #",
    """        self.levels = {pin: pin.value() for pin in pins}
        for pin in pins:
            pin.irq(lambda pin: self.levels.update({pin: pin.value()}))
        self.closed = 0  #""",
)
OWN_DRIVERS = {
    "star imports": swap(BOARD, "from machine import ADC, I2C, SPI, Pin", "from machine import *")
    + swap("main.py", "import time\n", "from time import *\nimport time\nticks_diff(2, 1)\n"),
    "keywords": swap(BOARD, "Pin.IN, pull))", "mode=Pin.IN, pull=pull))"),
    "pin numbers": swap(BOARD, "Pin(pin_name(signal), Pin.IN", "Pin(int(pin_name(signal)[2:]), 0"),
    "pins that are called": swap(SWITCHES, "pin.value()", "pin()")
    + swap(LCD, "self._dc.value(1)", "self._dc(1)"),
    "on and off": swap(LCD, "self._dc.value(1)", "self._dc.on()")
    + swap(LCD, "self._ce.value(0)", "self._ce.off()"),
    "interrupts": BY_INTERRUPT,
}


@pytest.mark.parametrize("name", OWN_DRIVERS)
@pytest.mark.sampled(every=3)
def test_drivers_that_are_written_in_another_way_earn_their_marks(plug_in, marks, name):
    code, out = marks(plug_in(ADA | edited(OWN_DRIVERS[name]), model="pico"), 1, 12)
    assert (code, passed(out) >= {1, 12}) == (0, True), out


@pytest.mark.slow
def test_a_switch_that_cannot_be_fed_is_not_marked(plug_in, marks):
    in_two_steps = "Pin(pin_name(signal)))\n        pins[-1].init(Pin.IN, pull)"
    files = edited(swap(BOARD, "Pin(pin_name(signal), Pin.IN, pull))", in_two_steps))
    code, out = marks(plug_in(ADA | files), 4)
    assert (code, "manually, with docs/demo.md" in out, "Total" in out) == (1, True, False), out
