"""The marker must be able to fail: each row's rule is broken in a copy of the firmware."""

import base64
import io
import re

import pytest
from PIL import Image

from helpers import game_files, with_code, with_line
from tools import cli
from tools.marks import simulated
from tools.marks.marking import mark_row
from tools.marks.report import excerpt, write_report
from tools.marks.rows import SCHEME
from tools.marks.simulated import simulated_entry
from tools.rig import simulator
from tools.rig.board import FirmwareStopped

PICTURE = "firmware/view/picture.py"


def patched(module, code):
    return with_code(f"firmware/{module}.py", code)


def wrapped(module, name, arguments, call):
    """Replace a public function by a call of the real one, which is `real`."""
    return patched(module, f"real = {name}\n{name} = lambda {arguments}: {call}")


def fed(presses):
    return wrapped("game", "Game.update", "game, pressed, *rest", f"real(game, {presses}, *rest)")


def with_panel(text, place="0, 0"):
    return with_line(PICTURE, f'    _draw_words(frame, f"{text}", {place})')


BEGINNER = """
import machine, time, utime
from machine import PWM, Pin, Timer
light, buzzer, real = Pin("D7", Pin.OUT), PWM(Pin("D0")), Game._eat
Timer(period=100, callback=lambda _: light.toggle())
def eat(game):
    buzzer.init(freq=machine.freq() // 1_000_000, duty_u16=time.time() % 1000)
    time.sleep(0.001)
    utime.sleep_ms(1)
    real(game)
Game._eat = eat
"""


def own_version(panel, place, **rules):
    files = with_line(
        PICTURE, 'FOOD = font.sprite(("#.#", ".#.", "#.#"))', with_panel(panel, place)
    )
    return files | {"firmware/rules.py": game_files(**rules)["firmware/rules.py"]}


OWN_VERSIONS = {
    "cross, start, panel and hardware": own_version(
        "{game.score:02} L{game.lives}", "0, 0", START_COLUMN=8, START_ROW=11
    )
    | {"firmware/game.py": patched("game", BEGINNER)["firmware/game.py"]},
    "stars that look like the food": own_version("{'*' * game.lives}{game.score}", "1, 0"),
}
FAULTS = [
    (1, game_files(WELCOME_MS=1500)),
    (1, wrapped("view/screens", "welcome", "frame, name, _", "real(frame, name, '0')")),
    (2, game_files(LIVES=3)),
    (2, with_panel("{game.score:02} ({game.lives})", "60, 0")),
    (2, with_panel("{game.score:02} ({game.lives})", "0, 43")),
    (2, with_panel("{game.score:02}")),
    (2, with_panel("{game.score:02} (5)")),
    (3, patched("view/picture", 'FOOD = font.sprite(("#",))')),
    (3, patched("view/picture", 'BODY = dict.fromkeys(BODY, font.sprite(("###", "#.#")))')),
    (7, with_panel("Score {game.score:02} and lives {game.lives}")),
    (3, patched("view/picture", 'FOOD = font.sprite(("##", "##"))')),
    (3, game_files(START_LENGTH=3)),
    (4, wrapped("game", "Game.update", "g, p, ms, period", "real(g, p, ms, 10**6)")),
    (4, fed("pressed and RIGHT")),
    (5, game_files(POINTS=2)),
    (6, wrapped("snake", "Snake.advance", "snake, way, grow", "real(snake, way, False)")),
    (7, wrapped("food", "place_food", "snake, walls, _", "real(snake, walls, lambda n: n // 3)")),
    (7, wrapped("food", "place_food", "_, *rest", "real(bytearray(CELLS), *rest)")),
    (7, patched("field", "IN_PANEL = EMPTY")),
    (8, patched("snake", "Snake.blocks = lambda *_: False")),
    (9, patched("steering", "Steering.reverses = lambda *_: False")),
    (10, wrapped("snake", "Snake.reset", "s, way", "hasattr(s, 'head') or real(s, way)")),
    (10, patched("game", "GAME_OVER = WAITING")),
    (11, patched("field", "NEXT[UP][14] = 15")),
    (11, patched("field", "NEXT[RIGHT][cell_at(27, 8)] = cell_at(0, 9)")),
    (12, patched("controls", "PERIODS = [179] * 101")),
    (12, game_files(FASTEST_MS=50)),
    (13, wrapped("walls", "Walls.add", "w, axis, first, _", "real(w, axis, first, 3)")),
    (13, wrapped("walls", "Walls.add", "w, *rest", "len(w.lines) == 2 or real(w, *rest)")),
    (14, fed("pressed & ~SW2")),
    (14, patched("walls", "Walls.hide = lambda walls: setattr(walls, 'lines', [])")),
    (15, game_files(POINTS_WITH_WALLS=1)),
    (16, wrapped("walls", "Walls.show", "w, *a", "real(w, *a) or setattr(w, 'axis', EMPTY)")),
]


@pytest.mark.parametrize(("number", "files"), FAULTS, ids=[fault[0] for fault in FAULTS])
def test_a_broken_rule_loses_its_marks(number, files):
    result = mark_row(SCHEME[number - 1], simulated_entry(files, {}))
    assert result.earned == 0
    assert "firmware stopped" not in result.seen, "it must be seen to break the rule, not crash"


@pytest.mark.parametrize("version", OWN_VERSIONS)
def test_a_change_that_the_brief_allows_keeps_every_mark(version):
    entry = simulated_entry(OWN_VERSIONS[version], {})
    results = [mark_row(row, entry) for row in SCHEME]
    assert [(it.row.number, it.expected, it.seen) for it in results if not it.earned] == []


def test_two_sprites_that_look_the_same_are_named_once(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(simulated, "checked_files", lambda: patched("view/picture", "FOOD = HEAD"))
    assert cli.main(["marks", "--output", str(tmp_path / "marks.html")]) == 1
    (message,) = "".join(capsys.readouterr()).splitlines()
    assert message.startswith("FOOD looks the same as HEAD")


def test_every_row_has_a_fault_and_a_place_in_the_code():
    assert {fault[0] for fault in FAULTS} == {row.number for row in SCHEME} == set(range(1, 17))
    assert all(excerpt(place, game_files()).line for row in SCHEME for place in row.places)


def test_the_firmware_earns_full_marks_and_the_report_shows_each_run(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(simulated, "checked_files", game_files)
    report = tmp_path / "marks.html"
    assert cli.main(["marks", "--student", "Zoë <b>", "--output", str(report)]) == 0
    assert "Total: 40/40" in capsys.readouterr().out
    html = report.read_text(encoding="utf-8")
    assert "Zoe &lt;b&gt;" in html
    gifs = re.findall(r'<img src="data:image/gif;base64,([^"]+)', html)
    assert len(gifs) == 16
    assert all(Image.open(io.BytesIO(base64.b64decode(gif))).n_frames > 1 for gif in gifs)


def test_one_failing_row_does_not_stop_the_others(tmp_path, capsys, monkeypatch):
    broken = game_files(POINTS_WITH_WALLS=1)
    monkeypatch.setattr(simulated, "checked_files", lambda: broken)
    monkeypatch.setattr(simulated, "SCHEME", SCHEME[13:])
    assert cli.main(["marks", "--output", str(tmp_path / "marks.html")]) == 1
    assert "Total: 5/7" in capsys.readouterr().out
    html = (tmp_path / "marks.html").read_text(encoding="utf-8")
    assert "<b>Expected</b> the score after 1 food: 2" in html
    assert "<b>Saw</b> 1<" in html


@pytest.mark.parametrize(
    ("code", "seen"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("while True: print('help')", "a lock-up in firmware/steering.py, line {}"),
        ("for _ in range(10**9): pass", "a lock-up in firmware/steering.py, line {}"),
    ],
)
def test_a_crash_or_a_lock_up_fails_the_row(code, seen):
    files = patched("steering", f"def bad(*_):\n    {code}\nSteering.reverses = bad")
    result = mark_row(SCHEME[8], simulated_entry(files, {}))
    assert result.earned == 0
    assert seen.format(files["firmware/steering.py"].count(b"\n") - 1) in result.seen
    assert len(result.seen) < 1000


def test_node_gives_the_same_marks_as_the_unix_port(monkeypatch):
    stuck = "def stuck(*_):\n    while True: print('Zoë')\nSteering.reverses = stuck"
    plays = [(game_files(), 5), (game_files(POINTS=2), 5), (patched("steering", stuck), 9)]

    def marks():
        results = [mark_row(SCHEME[row - 1], simulated_entry(files, {})) for files, row in plays]
        return [(it.earned, it.expected, it.seen.splitlines()[0]) for it in results]

    on_the_unix_port = marks()
    monkeypatch.setattr(simulator, "HAS_UNIX_PORT", False)
    monkeypatch.setattr(simulator, "unix_port", None)
    assert marks() == on_the_unix_port
    assert [bool(earned) for earned, _, _ in on_the_unix_port] == [True, False, False]


def test_a_lock_up_outside_any_loop_is_ended_too():
    files = patched("game", "sum(range(10**12))")
    with simulator.Simulator(files=files, patience=0.2) as board:
        with pytest.raises(FirmwareStopped, match="a lock-up"):
            board.run(10)


def test_the_report_restarts_an_animation_and_wraps_its_code_on_a_phone(browser, tmp_path):
    entry = simulated_entry(game_files(), {})
    write_report(tmp_path / "marks.html", entry, [mark_row(SCHEME[12], entry)])
    with browser.new_context(offline=True, viewport={"width": 320, "height": 568}) as context:
        page = context.new_page()
        page.goto((tmp_path / "marks.html").as_uri())
        page.get_by_role("button", name="Play from the start").click()
        page.wait_for_function("document.querySelector('img[src^=blob]')?.naturalWidth")
        page.locator("summary").last.click()
        assert page.locator("pre").last.evaluate("pre => pre.scrollWidth <= pre.clientWidth")
