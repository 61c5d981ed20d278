"""The marker must be able to fail: each row's rule is broken in a copy of the firmware."""

import base64
import io
import re

import pytest
from PIL import Image

from helpers import edited
from tools import cli
from tools.marks import tutor
from tools.marks.marking import mark_row
from tools.marks.report import excerpt
from tools.marks.rows import SCHEME
from tools.project import board_files

GAME = "firmware/game.py"
FAULTS = [
    (1, GAME, "WELCOME_MS = 2000", "WELCOME_MS = 1500"),
    (1, "main.py", "chosen.name, chosen.number", "chosen.name, '0'"),
    (2, "firmware/picture.py", "ZERO + game.lives, x, 0", "ZERO + game.lives, x + 50, 0"),
    (3, "firmware/picture.py", '(".#.", "###", ".#.")', '("##", "##")'),
    (3, "firmware/snake.py", "START_TAIL = cell_at(13, 8)", "START_TAIL = cell_at(14, 8)"),
    (4, GAME, "self._enter(MOVING)\n", "pass\n"),
    (4, GAME, "self._step(direction)", "self._step(RIGHT)"),
    (5, GAME, "2 if self.walls.lines else 1", "2"),
    (6, GAME, "grow=eats", "grow=False"),
    (
        7,
        GAME,
        "self._randrange)\n\n    def _welcome",
        "lambda n: 90 + self.score)\n    def _welcome",
    ),
    (7, GAME, "place_food(self.snake.trail,", "place_food(bytearray(448),"),
    (7, "firmware/field.py", "< PANEL_COLUMNS", "< 0"),
    (8, GAME, "self.snake.blocks(ahead) or ", ""),
    (9, GAME, "self._steering.reverses(pressed & DIRECTIONS, moving)", "False"),
    (10, GAME, "self.snake.reset(RIGHT)", "pass"),
    (10, GAME, "self._end(GAME_OVER)", "self._new_game()"),
    (11, "firmware/field.py", "y % ROWS *", "min(max(y, 0), ROWS - 1) *"),
    (11, "firmware/field.py", "+ x % COLUMNS", "+ x"),
    (12, "main.py", "PERIODS[knob]", "PERIODS[50]"),
    (12, "firmware/controls.py", "FASTEST_MS = 80", "FASTEST_MS = 30"),
    (13, "firmware/walls.py", "VERTICAL: ROWS // 2", "VERTICAL: ROWS - 3"),
    (
        13,
        "firmware/picture.py",
        "hline(x, y + 1, len(wall) * SIZE,",
        "rect(x, y, len(wall) * SIZE, 2,",
    ),
    (14, GAME, "pressed & SW2", "False"),
    (14, "firmware/walls.py", "self.axis[:] = EMPTY", "pass"),
    (15, GAME, "2 if self.walls.lines else 1", "1"),
    (16, GAME, " or self.walls.axis[ahead]", ""),
]


@pytest.mark.parametrize(("number", "path", "old", "new"), FAULTS, ids=[f[0] for f in FAULTS])
def test_a_broken_rule_loses_its_marks(number, path, old, new):
    result = mark_row(SCHEME[number - 1], edited(path, old, new), {})
    assert result.earned == 0
    assert "firmware stopped" not in result.seen, "it must be seen to break the rule, not crash"


def test_every_row_has_a_fault_and_a_place_in_the_code():
    assert {fault[0] for fault in FAULTS} == {row.number for row in SCHEME} == set(range(1, 17))
    assert all(excerpt(place, board_files()).line for row in SCHEME for place in row.places)


def test_the_firmware_earns_full_marks_and_the_report_shows_each_run(tmp_path, capsys):
    report = tmp_path / "marks.html"
    assert cli.main(["marks", "--student", "Zoë <b>", "--output", str(report)]) == 0
    assert "Total: 40/40" in capsys.readouterr().out
    html = report.read_text(encoding="utf-8")
    assert "Zoe &lt;b&gt;" in html
    gifs = re.findall(r'<img src="data:image/gif;base64,([^"]+)', html)
    assert len(gifs) == 16
    assert all(Image.open(io.BytesIO(base64.b64decode(gif))).n_frames > 1 for gif in gifs)


def test_one_failing_row_does_not_stop_the_others(tmp_path, capsys, monkeypatch):
    broken = edited(GAME, "2 if self.walls.lines else 1", "1")
    monkeypatch.setattr(cli, "board_files", lambda: broken)
    monkeypatch.setattr("tools.marks.marking.SCHEME", SCHEME[13:])
    assert cli.main(["marks", "--output", str(tmp_path / "marks.html")]) == 1
    assert "Total: 5/7" in capsys.readouterr().out
    html = (tmp_path / "marks.html").read_text(encoding="utf-8")
    assert "<b>Expected</b> the score after 1 food: 2" in html
    assert "<b>Saw</b> 1<" in html


@pytest.mark.parametrize(
    ("code", "seen"), [("1 / 0", "ZeroDivisionError"), ("while True: pass", "a lock-up")]
)
def test_a_crash_or_a_lock_up_fails_the_row(code, seen, monkeypatch):
    if "while" in code:
        monkeypatch.setattr(tutor, "PATIENCE_S", 1)
    result = mark_row(SCHEME[8], edited(GAME, "self.lives -= 1", code), {})
    assert result.earned == 0
    assert seen in result.seen
