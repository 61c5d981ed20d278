"""The board's files for tests. They hold the assignment's numbers, whatever rules.py says now."""

import io
import json
import re
import subprocess
import tarfile
import textwrap
from functools import cache

import pytest

from assignment import with_the_assignments_numbers
from checkout import board_files
from on_micropython import ON_BOARD
from playing import Simulator
from tools.base.project import FIRMWARE
from tools.commands.marks import goes
from tools.commands.marks.lines import Code
from tools.commands.marks.players.explorer import ON_THE_SIMULATOR
from tools.commands.marks.rules.welcome import SAMPLE
from tools.commands.marks.sheet import Sheet
from tools.tracing.game import traced

OLED_DRIVER = (ON_BOARD / "ssd1306.py").read_bytes()
DISKS = (ON_BOARD / "disks.py").read_bytes()
RELEASES = {"1.0": "833fcd4", "1.1": "a87d8cf", "1.2": "62f2821", "1.3": "5a578fd"}
START = {(13, 8), (14, 8)}


def game_files(**rules):
    return with_the_assignments_numbers(board_files(), **rules)


@cache
def released(version, *paths):
    """Files as that release had them."""
    run = subprocess.run(
        ["git", "archive", RELEASES[version], *paths], cwd=FIRMWARE, capture_output=True
    )
    if run.returncode:
        pytest.skip("this copy of the project has no git history")
    with tarfile.open(fileobj=io.BytesIO(run.stdout)) as tar:
        return {item.name: tar.extractfile(item).read() for item in tar if item.isfile()}


def released_game(version):
    return released(version, "boot.py", "main.py", "drivers", "firmware")


def with_settings(**settings):
    return {**game_files(), "settings.json": json.dumps(settings).encode()}


def with_a_full_disk():
    fill = b"import disks, machine; disks.fill(machine.board.model.home)"
    return game_files() | {"disks.py": DISKS, "boot.py": fill}


def with_line(path, line, files=None):
    """The board's files, with `line` in place of the one that is the same up to its first quote."""
    files = files or game_files()
    start = re.escape(line.split('"')[0].removesuffix("f"))
    text, count = re.subn(f"(?m)^{start}.*", lambda _: line, files[path].decode(), count=1)
    assert count, f"{path} has no line like: {line}"
    return files | {path: text.encode()}


def with_code(path, code):
    """The board's files, with code added to the end of one. It can replace any public name."""
    files = game_files()
    return files | {path: files[path] + b"\n" + textwrap.dedent(code).encode() + b"\n"}


def line_of(files, path, text):
    return files[path][: files[path].rindex(text.encode())].count(b"\n") + 1


def with_a_large_table():
    """It needs one long gap in the heap, late in the imports. A Pico's heap is about 400K here."""
    return with_code("firmware/view/picture.py", "LEVELS = bytearray(30_000)")


def played(files, *names, words=SAMPLE, until_a_fault=False):
    """The sheet after those goes: each is a row's number or an explorer's name. With none, all."""
    game = traced(files)
    code = Code(files, game.statements)
    new_board = goes.simulators(game.files, words)
    names = [f"row {name}" if isinstance(name, int) else name for name in names]
    plans = [plan for plan in goes.plans(ON_THE_SIMULATOR) if plan.name in names or not names]
    assert len(plans) >= len(names)
    done = []
    for plan in sorted(plans, key=lambda plan: plan.name == "row 7"):  # which is the longest
        done.append(goes.play(plan, new_board, words))
        if until_a_fault and Sheet(done, code).has_faults:
            break
    return Sheet(done, code)


def marked(files, row):
    """That row's result, from its own go alone."""
    return played(files, row).results[row - 1]


def welcome_of(files, model="teensy40"):
    with Simulator(model, files=files) as board:
        return board.next_frame().screen.lines
