"""Games that get no total: a crash, an unplayable game, or a limit of the marker."""

import re
import time

import psutil
import pytest

from games import game_files, line_of, with_code
from marking import SCREENS, marked, played
from tools import cli
from tools.autoplay import simulator
from tools.commands.marks import command
from tools.commands.marks.rules import referee
from versions.edits import GAME, edited
from versions.zero_marks import CRASHES, UNPLAYABLE

SHORT_TIMEOUT = {"boot.py": b"import sys; sys.modules['micro.simulator.watchdog'].TIMEOUT_MS = 200"}
FOUND_BY = {
    "at a meal": [5],
    "in a second game": [10, SCREENS],
    "at a second power-up": ["best scores and a second power up"],
    "from text that grows in a pause": ["the corners and the panel", SCREENS],
    "from a picture kept at each step": [5, SCREENS],
    "from a loop that calls itself at each press": ["switches at random"],
    "in a number that squares itself": [5],
    "in one endless call": [5],
    "far too fast": [12],
    "far too slow": [12],
    "a speed that runs away": ["a long snake"],
    "a sleep of a whole step": ["ordinary presses", 13, "a switch held at power up"],
    "a sleep of 150 ms": ["ordinary presses"],
}


@pytest.mark.parametrize("name", CRASHES)
@pytest.mark.sampled(every=6)
def test_a_crash_is_the_headline_and_no_rows_fault(marks, name):
    path, text, edits = CRASHES[name]
    files = edited(edits)
    code, out, html = marks(files, scenarios=FOUND_BY.get(name, [1, SCREENS]))
    place = f"at {path}, line {line_of(files, path, text)}"
    assert re.search(rf"^(CRASH|LOCK-UP) {place}\.", out), out
    assert (code, "FAIL" in out, "/40" in out) == (1, False, False), out
    assert re.search(f"<h1>Teensy Snake: 0 marks after the (crash|lock-up) {place}<", html)


@pytest.mark.parametrize("name", UNPLAYABLE)
@pytest.mark.sampled(every=3)
def test_an_unplayable_game_gets_that_headline_and_no_total(marks, name):
    cause, edits = UNPLAYABLE[name]
    code, out, html = marks(edited(edits), scenarios=FOUND_BY.get(name, [1, SCREENS]))
    assert re.match(f"UNPLAYABLE: (the )?{cause}", out), out
    assert (code, "/40" in out, "LOCK-UP" in out, "13 FAIL" in out) == (1, False, False, False), out
    assert "<h1>Teensy Snake: 0 marks, because the game is unplayable" in html


@pytest.mark.parametrize(("model", "crashes"), [("teensy40", 0), ("pico", 1)])
@pytest.mark.parametrize(
    "code", ["TABLE = bytearray(300_000)", "def f(n): return n and f(n - 1)\nf(60)"]
)
@pytest.mark.sampled(every=2)
def test_a_pico_has_less_memory_and_fewer_calls(model, crashes, code):
    assert len(played(with_code(GAME, code), 1, SCREENS, model=model).crashes) == crashes


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b".lives", b".hearts", "no attribute 'lives'"),
        (b"update(", b"advance(", "no Game.update"),
        (b"self.score = 0", b"self.score = None", "NoneType"),
    ],
)
def test_an_engine_that_it_cannot_follow_gets_no_total_and_no_old_report(marks, old, new, cause):
    files = game_files()
    for path in (GAME, "main.py", "firmware/view/picture.py"):
        files[path] = files[path].replace(old, new)
    files["main.py"] = files["main.py"].replace(b"self.picture.draw(self.game)", b"pass")
    code, out, html = marks(files, scenarios=[1])
    assert (code, cause in out, "Total" in out, html) == (1, True, False, None), out


def test_a_bug_in_the_marker_is_not_blamed_on_the_game(marks, monkeypatch):
    monkeypatch.setattr(referee, "check_one_run", lambda _: [][0])
    code, out, html = marks(game_files(), scenarios=[1])
    assert (code, "a bug in the marker" in out, "Traceback" in out, html) == (1, True, False, None)


def test_a_file_that_does_not_compile_leaves_no_old_report(monkeypatch, tmp_path):
    def refuse():
        raise command.ToolError("SyntaxError")

    monkeypatch.setattr(command, "checked_game", refuse)
    (tmp_path / "marks.html").write_text("40/40")
    assert cli.main(["marks", "--output", str(tmp_path / "marks.html")]) == 1
    assert not (tmp_path / "marks.html").exists()


@pytest.mark.parametrize(
    ("code", "what"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("__import__('sys').exit()", r"sys\.exit\(\)"),
        ("bytearray(10**9)", "MemoryError"),
        ("while True: print('help')", "a lock-up"),
        ("for _ in range(10**9): pass", "a lock-up"),
        ("for n in (few := [1]): few.append(sum(range(999)) and n)", "a lock-up"),  # grows slowly
        ("bad()", "recursion"),
        ("__import__('machine').Pin('D14', 1)", "D14 is wired to the knob"),
    ],
)
@pytest.mark.sampled(every=2)
def test_a_game_that_stops_is_told_why_and_where(code, what):
    path = "firmware/steering.py"
    files = with_code(path, f"def bad(*_):\n    {code}\nSteering.reverses = bad")
    (crash,) = played(files | SHORT_TIMEOUT, 9).crashes
    assert re.search(what, crash.what)
    assert crash.places[0] == f"{path}, line {line_of(files, path, '    ' + code)}"
    assert len(crash.places) < 10, "a recursion's calls are folded"


@pytest.mark.parametrize(
    ("code", "what"),
    [
        ("import asyncio; asyncio.run(None)", "asyncio.run"),
        ("import machine; machine.lightsleep(1)", "machine.lightsleep"),
        ("import ssd1306", "OLED driver"),
        ("try: input()\nexcept: pass", "input()"),
        ("while True:\n    try: input(); break\n    except: pass", "input()"),
        ("@micropython.viper\ndef f(b): ptr32(b)[0] = 1\nf(bytearray(4))", "viper pointers"),
    ],
)
def test_what_the_simulator_lacks_is_not_marked(marks, code, what):
    code, out, html = marks(with_code(GAME, code), scenarios=[1])
    assert f"the simulator has no {what}" in out
    assert (code, "ON=board" in out, "FAIL" in out, "/40" in out, html) == (
        1,
        True,
        False,
        False,
        None,
    )


def test_two_functions_that_call_each_other_without_end_are_named():
    code = "def a(n): return n < 2 or b(n - 1) + b(n - 2)\ndef b(n): return a(n)\na(60)"
    (crash,) = played(with_code(GAME, code) | SHORT_TIMEOUT, 1).crashes
    assert (crash.is_a_lock_up, crash.places[0].startswith(GAME)) == (True, True)


SLOW_LOOP_THEN_ANOTHER = """
watchdog = __import__("sys").modules["micro.simulator.watchdog"]
ms = 0
watchdog.time_with(lambda: ms)
watchdog.POLL_MS = -1
while ms < 1900: ms += 100
while ms < {until_ms}: ms += 100
"""


@pytest.mark.parametrize(("until_ms", "crashes"), [(2500, 0), (10**6, 1)])
def test_a_loop_is_not_blamed_for_the_time_that_an_earlier_one_took(until_ms, crashes):
    files = with_code(GAME, SLOW_LOOP_THEN_ANOTHER.format(until_ms=until_ms))
    second_loop = f"{GAME}, line {line_of(files, GAME, f'while ms < {until_ms}')}"
    assert [crash.places[0] for crash in played(files, 1).crashes] == [second_loop] * crashes


def test_a_laptop_that_is_busy_with_other_things_is_no_lock_up(monkeypatch):
    """The simulator gets no time for a while, again and again, in a long loop that ends."""
    real = simulator.Simulator._receive
    stalls = [0.3] * 5

    def receive(board):
        if stalls and board.large_letters:
            process = psutil.Process(board._process.pid)
            process.suspend()
            time.sleep(stalls.pop())
            process.resume()
        return real(board)

    monkeypatch.setattr(simulator.Simulator, "_receive", receive)
    results = played(with_code(GAME, "for _ in range(80_000): pass") | SHORT_TIMEOUT, 5)
    assert (len(stalls) < 5, results.crashes) == (True, [])


@pytest.mark.slow
def test_node_gives_the_same_marks_as_the_unix_port(monkeypatch):
    stuck = "def stuck(*_):\n    print('Zoë')\n    open('none')\nSteering.reverses = stuck"

    def seen():
        (crash,) = played(with_code("firmware/steering.py", stuck), 9).crashes
        times_held = [len(checks) for checks in marked(game_files(), 5).passed.values()]
        return times_held, crash.what, crash.places

    on_the_unix_port = seen()
    monkeypatch.setattr(simulator, "HAS_UNIX_PORT", False)
    monkeypatch.setattr(simulator, "unix_port", None)
    assert seen() == on_the_unix_port
    assert "ENOENT" in on_the_unix_port[1]
