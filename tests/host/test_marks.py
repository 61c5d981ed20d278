"""The marks on a sample of tests/versions.py, each with only the goes that it needs."""

import base64
import io
import re
import time

import psutil
import pytest
from PIL import Image

from games import game_files, line_of, with_code
from marking import marked, played
from tools import cli
from tools.base.sources import Game
from tools.commands.marks import command, referee
from tools.commands.marks.referee import Verdict
from tools.commands.marks.rules.scheme import SCHEME
from tools.rig import simulator
from tools.rig.board import FirmwareStopped
from versions import ALLOWED, CRASHES, FAULTS, GAME, UNCLEAR, added, edited, swap

BEGINNER = """
import machine, time, utime
from machine import PWM, Pin, Timer
light, buzzer, real = Pin("D7", Pin.OUT), PWM(Pin("D0")), Game._eat
Timer(period=100, callback=lambda _: light.toggle())
def eat(game):
    buzzer.init(freq=machine.freq() // 1_000_000, duty_u16=time.time() % 1000)
    utime.sleep_ms(100)
    machine.idle()
    real(game)
Game._eat = eat
"""
IMPATIENT = {"boot.py": b"import sys; sys.modules['micro.simulator.watchdog'].PATIENCE_MS = 200"}
EVERY_SWITCH = "every switch in every phase"
DEATHS = "every death among walls"
TWO_POWER_UPS = "best scores and a second power up"
# The faults that their row's own go does not find, and the goes that do.
FOUND_BY = {
    "no score in a second game": [TWO_POWER_UPS],
    "three lives in a second game": [TWO_POWER_UPS],
    "no food drawn": [3, 4, 11, 12],
    "no growth among walls": [15],
    "no growth beyond 20": [7],
    "SW3 costs a life": [13],
    "SW2 wipes the score": ["a long snake"],
    "the same foods at each power-up": [5, 6],
    "no bite among walls": [DEATHS],
    "a wall leaves the snake its length": [DEATHS],
    "a deadly edge among walls": ["the edges and the knob among walls"],
    "a speed that runs away": ["a long snake"],
    "unseen walls after a lost life": [DEATHS],
    "a bonus that is not shown": [15],
    "a knob that dies with the first life": ["everything again later"],
    "a panel with no room": [DEATHS],
    "every press starts the snake again": [9],
    "short walls": [13, "the edges and the knob among walls"],
}


@pytest.fixture
def marks(monkeypatch, capsys, tmp_path):
    """Runs the command, with all goes or those named. Returns its exit code, output and report."""

    def run(files, *options, goes=None):
        monkeypatch.setattr(command, "checked_game", lambda: Game(files, []))
        if goes:
            plans = command.plans(command.explorer.ON_THE_SIMULATOR)
            names = [f"row {go}" if isinstance(go, int) else go for go in goes]
            chosen = [plan for plan in plans if plan.name in names]
            monkeypatch.setattr(command, "plans", lambda _: chosen)
        report = tmp_path / "marks.html"
        report.write_text("an earlier run's 40/40")
        code = cli.main(["marks", *options, "--output", str(report)])
        html = report.read_text(encoding="utf-8") if report.exists() else None
        return code, " ".join("".join(capsys.readouterr()).split()), html

    return run


@pytest.mark.parametrize("name", FAULTS)
@pytest.mark.sampled(every=5)
def test_a_fault_loses_its_row_and_no_innocent_one(name):
    rows, edits = FAULTS[name]
    sheet = played(edited(edits), *FOUND_BY.get(name, [min(rows)]))
    failed = {result.row.number for result in sheet.failures}
    assert not sheet.crashes
    assert failed
    assert failed <= rows, [result.problem[:3] for result in sheet.failures]


@pytest.mark.parametrize(
    ("name", "words"),
    [("two lives lost", "Saw: 2 lives lost"), ("a speed that runs away", "a playable speed")],
)
@pytest.mark.sampled(every=2)
def test_a_failure_speaks_of_its_cause(marks, name, words):
    assert words in marks(edited(FAULTS[name][1]), goes=FOUND_BY.get(name, [8]))[1]


def test_a_failure_gives_its_moment_and_the_lines_that_ran(marks):
    files = edited(FAULTS["no growth among walls"][1])
    code, out, html = marks(files, goes=[15])
    assert code == 1
    assert re.search(r"Situation: .* score 2, lives 5, length 2, walls on, .* \d+ ms a step", out)
    assert re.search(r"Last presses: .*(up|down|left|right) \(\d\.\d\d s before\)", out)
    guilty = line_of(files, GAME, "grow=eats")
    spans = re.search(r"Lines that ran: game\.py:([^;]+)", out)[1].split(",")
    ends = [list(map(int, span.split("-"))) for span in spans]
    assert any(span[0] <= guilty <= span[-1] for span in ends)
    assert not any(span[0] <= line_of(files, GAME, "self.lives -= 1") <= span[-1] for span in ends)
    assert re.search(r"<img [^>]*>", html)[0].endswith('alt="The LCD at that moment">')
    assert re.search(r'class="marked"[^>]*> +self.snake.advance\(direction, grow=eats', html)


@pytest.mark.parametrize(
    ("name", "go"),
    [
        *[("a moving welcome", 1), ("a name typed out", 1), ("a wavy name", 1)],
        *[("a splash before the name", 1), ("a title that waits for centre", 5)],
        *[("every phase renamed", 10), ("the same walls every time", 13), ("one phase renamed", 4)],
        *[("a large panel", 2), ("digits of its own", 2), ("a light panel on a dark box", 2)],
        *[("every segment a head", 3), ("food that blinks", 3), ("a bar above a smaller field", 3)],
        *[("game over at twice the size", 10), ("a dotted field", 14), ("other names", 6)],
        *[("a new life that is safe for a moment", 9), ("growth a step after the meal", 6)],
        *[("walls that go with a life", DEATHS), ("walls that are kept while hidden", DEATHS)],
        ("walls that cross, touch and pass under the panel", 13),
        *[("a turn that steps at once", 13), ("a tongue", 8)],
        *[("SW3 starts the snake again", 13), ("SW3 pauses", 13)],
        ("a pause that ends slowly", "switches at random"),
        ("a first step that waits for its time", DEATHS),
        ("a best score in the other corner", DEATHS),
        *[("a pause that is no phase", EVERY_SWITCH), ("no pause", EVERY_SWITCH)],
    ],
)
@pytest.mark.sampled(every=3)
def test_a_change_that_the_brief_allows_costs_nothing(name, go):
    sheet = played(edited(ALLOWED[name]), go)
    assert not sheet.crashes
    assert [result.problem[:3] for result in sheet.results if result.problem] == []
    assert sheet.goes[0].stuck == ""
    if isinstance(go, int):
        assert sheet.results[go - 1].verdict is Verdict.PASSED


def test_a_beginners_hardware_keeps_the_row():
    assert marked(edited(added(GAME, BEGINNER)), 5).verdict is Verdict.PASSED


@pytest.mark.parametrize("name", UNCLEAR)
def test_what_it_cannot_tell_it_leaves_to_the_eye(name):
    rows, edits = UNCLEAR[name]
    sheet = played(edited(edits), *rows)
    assert not sheet.failures
    assert {result.row.number for result in sheet.results if result.problem} == rows


def test_every_row_has_a_fault_that_loses_it():
    assert {min(rows) for rows, _ in FAULTS.values()} == {row.number for row in SCHEME}


def test_the_game_earns_full_marks_and_only_the_win_never_runs(marks):
    files = game_files()
    code, out, html = marks(files, "--student", "Zoë <b>")
    assert (code, "Total: 40/40 Played on" in out, "[26/26]" in out) == (0, True, True), out
    win = line_of(files, GAME, "self._enter(WON)")
    never_run = [
        f"game.py:{win - 1}-{win}",
        f"food.py:{line_of(files, 'firmware/food.py', 'return NOWHERE')}",
        f"picture.py:{line_of(files, 'firmware/view/picture.py', 'You win')}",
    ]
    assert f"would be missed: {', '.join(never_run)} Total" in out
    gifs = re.findall(r'<img src="data:image/gif;base64,([^"]+)', html)
    assert len(gifs) == 16
    assert all(Image.open(io.BytesIO(base64.b64decode(gif))).n_frames > 1 for gif in gifs)


def test_what_the_student_wrote_stays_text_in_the_report(marks):
    _, _, html = marks(with_code(GAME, "raise ValueError('<b>')"), goes=[1])
    assert ("<b>" in html, "ValueError: &lt;b&gt;" in html) == (False, True)


def test_a_row_that_depends_on_a_broken_one_says_so(marks):
    code, out, html = marks(edited(FAULTS["food that cannot be eaten"][1]), goes=[5, 6])
    assert (code, out.count("FAIL")) == (1, 1)
    for text in (out, html):
        assert "the food to be eaten" in text
        assert "could not be tried, because of row 5." in text


@pytest.mark.parametrize("name", CRASHES)
@pytest.mark.sampled(every=3)
def test_a_crash_is_the_headline_and_no_rows_fault(marks, name):
    path, text, edits = CRASHES[name]
    files = edited(edits)
    code, out, html = marks(files, goes=[TWO_POWER_UPS if "power-up" in name else EVERY_SWITCH])
    place = f"at {path}, line {line_of(files, path, text)}"
    assert re.search(rf"^(CRASH|LOCK-UP) {place}\.", out), out
    assert (code, "FAIL" in out, "/40" in out) == (1, False, False), out
    assert re.search(f"<h1>Teensy Snake: no mark, because of a (crash|lock-up) {place}<", html)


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
    code, out, html = marks(files, goes=[1])
    assert (code, cause in out, "Total" in out, html) == (1, True, False, None), out


def test_a_slip_of_the_marks_own_is_not_blamed_on_the_game(marks, monkeypatch):
    monkeypatch.setattr(referee, "watch", lambda _: [][0])
    code, out, html = marks(game_files(), goes=[1])
    assert (code, "a fault of the marks" in out, "Traceback" in out, html) == (1, True, False, None)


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
        ("__import__('sys').exit()", "sys.exit()"),
        ("bytearray(10**9)", "MemoryError"),
        ("while True: print('help')", "a lock-up"),
        ("for _ in range(10**9): pass", "a lock-up"),
        ("for n in (few := [1]): few.append(n)", "a lock-up"),
        ("bad()", "recursion"),
        ("__import__('machine').Pin('D14', 1)", "D14 is wired to the knob"),
    ],
)
@pytest.mark.sampled(every=2)
def test_a_game_that_stops_is_told_why_and_where(code, what):
    path = "firmware/steering.py"
    files = with_code(path, f"def bad(*_):\n    {code}\nSteering.reverses = bad")
    (crash,) = played(files | IMPATIENT, 9).crashes
    assert what in crash.what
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
def test_what_the_simulator_lacks_gets_no_mark_at_all(marks, code, what):
    code, out, html = marks(with_code(GAME, code), goes=[1])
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
    (crash,) = played(with_code(GAME, code) | IMPATIENT, 1).crashes
    assert (crash.is_a_lock_up, crash.places[0].startswith(GAME)) == (True, True)


@pytest.mark.slow
def test_a_game_of_15_000_more_lines_keeps_the_row():
    code = "".join(f"def f{n}(game):\n    return [game.score, {n}]\n" for n in range(7500))
    files = edited(swap(GAME, "TYPE_CHECKING = False", "import firmware.more\nTYPE_CHECKING = 0"))
    assert marked(files | {"firmware/more.py": code.encode()}, 5).verdict is Verdict.PASSED


def test_a_laptop_that_is_busy_with_other_things_is_no_lock_up(monkeypatch):
    """The simulator gets no time for a while, again and again, in a long loop that ends."""
    real = simulator.Simulator._receive
    stalls = [0.3] * 5

    def receive(board):
        if stalls and board.told.get("asks"):
            process = psutil.Process(board._process.pid)
            process.suspend()
            time.sleep(stalls.pop())
            process.resume()
        return real(board)

    monkeypatch.setattr(simulator.Simulator, "_receive", receive)
    monkeypatch.setattr(simulator.Simulator, "patience_s", 1)
    sheet = played(with_code(GAME, "for _ in range(80_000): pass") | IMPATIENT, 1)
    assert (stalls, sheet.crashes) == ([], [])


@pytest.mark.slow
def test_node_gives_the_same_marks_as_the_unix_port(monkeypatch):
    stuck = "def stuck(*_):\n    print('Zoë')\n    open('none')\nSteering.reverses = stuck"

    def seen():
        (crash,) = played(with_code("firmware/steering.py", stuck), 9).crashes
        return marked(game_files(), 5).times_met, crash.what, crash.places

    on_the_unix_port = seen()
    monkeypatch.setattr(simulator, "HAS_UNIX_PORT", False)
    monkeypatch.setattr(simulator, "unix_port", None)
    assert seen() == on_the_unix_port
    assert "ENOENT" in on_the_unix_port[1]


def test_a_lock_up_outside_any_loop_is_ended_too(monkeypatch):
    monkeypatch.setattr(simulator.Simulator, "patience_s", 0.2)
    with simulator.Simulator(with_code(GAME, "sum(range(10**12))")) as board:
        with pytest.raises(FirmwareStopped, match="a lock-up"):
            board.run(10)
