"""The board's files for tests. They hold the assignment's numbers, whatever rules.py says now."""

import io
import json
import re
import subprocess
import tarfile
import tempfile
import textwrap
from functools import cache, partial
from pathlib import Path

import pytest

from assignment import ASSIGNMENT, USUAL_START
from tools.project import FIRMWARE, board_files, write_files
from tools.rig import player, simulator
from tools.rig.screen import Screen
from tools.rig.simulator import artwork_of, micropython_command

ON_BOARD = Path(__file__).parent / "on_board"
OLED_DRIVER = (ON_BOARD / "ssd1306.py").read_bytes()
DISKS = (ON_BOARD / "disks.py").read_bytes()
RELEASES = {"1.0": "833fcd4", "1.1": "a87d8cf"}
START = {(13, 8), (14, 8)}


def game_files(**rules):
    files = board_files()
    text = files["firmware/rules.py"].decode()
    for name, value in (ASSIGNMENT | USUAL_START | rules).items():
        text = re.sub(rf"(?m)^{name} = .*", f"{name} = {value!r}", text)
    return files | {"firmware/rules.py": text.encode()}


Simulator = partial(simulator.Simulator, files=game_files())
playing = partial(player.playing, files=game_files())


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


@cache
def artwork():
    return artwork_of(game_files())


def screen_of(data):
    return Screen(data, artwork)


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


def on_micropython(code, model="teensy40", files=None):
    """Run code on a simulated `board` with the firmware on its disk; return its `result`."""
    script = (
        "import json\n"
        "from sim import power\n"
        "from sim.board import Board\n"
        "from sim.models import model_named\n"
        f"board = Board(model_named({model!r}))\n"
        "power.install(board)\n"
        "power.mount(board, power.folder_disk(options['disk']))\n"
        f"{textwrap.dedent(code)}\n"
        "json.dump(result, sys.stdout)"
    )
    with tempfile.TemporaryDirectory() as disk:
        write_files(Path(disk), {**game_files(), **(files or {})})
        run = subprocess.run(
            micropython_command(script, {"disk": disk}, heap="8M"), capture_output=True, timeout=600
        )
    output = (run.stdout + run.stderr).decode(errors="replace")
    assert run.returncode == 0, output
    return json.loads(output.rstrip("\n").split("\n")[-1])


def welcome_of(files, model="teensy40"):
    with Simulator(model, files=files) as board:
        return board.next_frame().screen.lines
