"""The marks on a sample of tests/versions.py, each on the rows that it bears on."""

import base64
import io
import re

import pytest
from PIL import Image
from tools.commands.marks.marking import BY_EYE, FAILED, PASSED
from tools.commands.marks.rows import SCHEME

from helpers import game_files, marked, with_code
from tools import cli
from tools.commands.marks import command
from tools.commands.marks.report import excerpt
from tools.rig import simulator
from tools.rig.board import FirmwareStopped
from versions import ALLOWED, FAULTS, GAME, UNCLEAR, added, edited, swap

BEGINNER = """
import machine, time, utime
from machine import PWM, Pin, Timer
light, buzzer, real = Pin("D7", Pin.OUT), PWM(Pin("D0")), Game._eat
Timer(period=100, callback=lambda _: light.toggle())
def eat(game):
    buzzer.init(freq=machine.freq() // 1_000_000, duty_u16=time.time() % 1000)
    utime.sleep_ms(100)
    real(game)
Game._eat = eat
"""
IMPATIENT = {"boot.py": b"import sys; sys.modules['micro.watchdog'].PATIENCE_MS = 200"}
SLOW = ("food on", "only the first", "a panel with no room", "walls drawn", "a panel at the bottom")


@pytest.fixture
def marks(monkeypatch, capsys, tmp_path):
    """Runs the command. Returns its exit code, its output and its report."""

    def run(files, *options, rows=None):
        monkeypatch.setattr(command, "checked_files", lambda: files)
        if rows:
            monkeypatch.setattr(command, "simulated", lambda *_: marked(files, *rows))
        code = cli.main(["marks", *options, "--output", str(tmp_path / "marks.html")])
        html = "".join(path.read_text(encoding="utf-8") for path in tmp_path.glob("*.html"))
        return code, "".join(capsys.readouterr()), html

    return run


@pytest.mark.parametrize(
    "name", [it for it in FAULTS if not it.startswith(SLOW)] + ["food on the score"]
)
@pytest.mark.sampled(every=4)
def test_a_fault_loses_its_row(name):
    rows, edits = FAULTS[name]
    (result,) = marked(edited(edits), min(rows))
    assert result.verdict == FAILED
    assert ("stopped" in result.seen) == ("crash" in name), result.seen


@pytest.mark.parametrize(
    ("name", "row"),
    [
        *[("a moving welcome", 1), ("a name typed out", 1), ("a wavy name", 1)],
        *[("a splash before the name", 1), ("a title that waits for centre", 5)],
        *[("a large panel", 2), ("digits of its own", 16), ("a light panel on a dark box", 5)],
        *[("every segment a head", 3), ("food that blinks", 3), ("a bar above a smaller field", 3)],
        *[("game over at twice the size", 10), ("a dotted field", 14), ("other names", 6)],
    ],
)
@pytest.mark.sampled(every=2)
def test_a_change_that_the_brief_allows_keeps_the_row(name, row):
    (result,) = marked(edited(ALLOWED[name]), row)
    assert result.verdict == PASSED, result.seen


def test_a_beginners_hardware_keeps_the_row():
    assert marked(edited(added(GAME, BEGINNER)), 5)[0].verdict == PASSED


@pytest.mark.parametrize("name", UNCLEAR)
def test_what_it_cannot_tell_it_leaves_to_the_eye(name):
    rows, edits = UNCLEAR[name]
    assert {it.verdict for it in marked(edited(edits), *rows)} == {BY_EYE}


def test_lettering_that_it_cannot_read_is_shown_and_counted_apart(marks):
    code, out, html = marks(edited(UNCLEAR["bold letters"][1]), rows=[1, 12])
    assert (code, "Total: 2/3, and 1 to check by eye" in out) == (0, True)
    assert "Look at this one yourself" in html
    assert html.count("The picture to look at") == 1


def test_every_row_has_a_fault_and_a_place_in_the_code():
    assert {min(rows) for rows, _ in FAULTS.values()} == set(range(1, 17))
    assert max(len(rows) for rows, _ in FAULTS.values()) <= 4
    for place in (place for row in SCHEME for place in row.places.split()):
        assert excerpt(place, game_files())[1].startswith("def ")


def test_the_game_earns_full_marks_and_the_report_shows_each_run(marks):
    code, out, html = marks(game_files(), "--student", "Zoë <b>")
    assert (code, "Total: 40/40\n" in out) == (0, True), out
    assert "Zoe &lt;b&gt;" in html
    gifs = re.findall(r'<img src="data:image/gif;base64,([^"]+)', html)
    assert len(gifs) == 16
    assert all(Image.open(io.BytesIO(base64.b64decode(gif))).n_frames > 1 for gif in gifs)


def test_a_row_that_depends_on_a_broken_one_says_so(marks):
    code, out, html = marks(edited(FAULTS["food that cannot be eaten"][1]))
    assert (code, out.count("FAIL")) == (1, 1)
    assert "Total: 19/40, and 19 that could not be tried" in out
    for text in (out, html):
        assert "Expected the food to be eaten" in text
        assert text.count("could not be tried, because of row 5.") == 7


def test_an_engine_with_other_names_gets_no_total(marks):
    files = {path: data.replace(b".lives", b".hearts") for path, data in game_files().items()}
    code, out, _ = marks(files, rows=[1])
    assert (code, "no attribute 'lives'" in out, "Total" in out) == (1, True, False)


@pytest.mark.parametrize(
    ("code", "seen"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("__import__('sys').exit()", 'sys.exit\\(\\)(?s:.*)steering.py", line {}'),
        ("bytearray(10**9)", 'MemoryError(?s:.*)steering.py", line {}'),
        ("while True: print('help')", "a lock-up in firmware/steering.py, line {}"),
        ("input()", "no input.*try it on the board"),
        ("for _ in range(10**9): pass", "a lock-up in firmware/steering.py, line {}"),
    ],
)
def test_a_game_that_stops_is_told_why(code, seen):
    files = with_code("firmware/steering.py", f"def bad(*_):\n    {code}\nSteering.reverses = bad")
    (result,) = marked(files | IMPATIENT, 9)
    assert result.verdict == FAILED
    assert re.search(seen.format(files["firmware/steering.py"].count(b"\n") - 1), result.seen)
    assert len(result.seen) < 1000


def test_two_functions_that_call_each_other_without_end_are_named():
    code = "def a(n): return n < 2 or b(n - 1) + b(n - 2)\ndef b(n): return a(n)\na(60)"
    assert f"a lock-up in {GAME}, line" in marked(with_code(GAME, code) | IMPATIENT, 1)[0].seen


@pytest.mark.slow
def test_a_game_of_15_000_more_lines_keeps_the_row():
    code = "".join(f"def f{n}(game):\n    return [game.score, {n}]\n" for n in range(7500))
    files = edited(swap(GAME, "TYPE_CHECKING = False", "import firmware.more\nTYPE_CHECKING = 0"))
    assert marked(files | {"firmware/more.py": code.encode()}, 5)[0].verdict == PASSED


@pytest.mark.slow
def test_node_gives_the_same_marks_as_the_unix_port(monkeypatch):
    stuck = "def stuck(*_):\n    print('Zoë')\n    1 / 0\nSteering.reverses = stuck"
    plays = [(game_files(), 5), (with_code("firmware/steering.py", stuck), 9)]

    def seen():
        return [(it.verdict, it.seen) for play in plays for it in marked(*play)]

    on_the_unix_port = seen()
    monkeypatch.setattr(simulator, "HAS_UNIX_PORT", False)
    monkeypatch.setattr(simulator, "unix_port", None)
    assert seen() == on_the_unix_port
    assert [verdict for verdict, _ in on_the_unix_port] == [PASSED, FAILED]


def test_a_lock_up_outside_any_loop_is_ended_too(monkeypatch):
    monkeypatch.setattr(simulator.Simulator, "patience_s", 0.2)
    with simulator.Simulator(with_code(GAME, "sum(range(10**12))")) as board:
        with pytest.raises(FirmwareStopped, match="a lock-up"):
            board.run(10)
