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

from assignment import ASSIGNMENT
from tools.project import FIRMWARE, board_files, write_files
from tools.rig import player, simulator
from tools.rig.simulator import micropython_command

OLED_DRIVER = (Path(__file__).parent / "on_board" / "ssd1306.py").read_bytes()
LAST_RELEASE = "833fcd4"


def game_files(**rules):
    files = board_files()
    text = files["firmware/rules.py"].decode()
    for name, value in (ASSIGNMENT | rules).items():
        text = re.sub(rf"(?m)^{name} = .*", f"{name} = {value!r}", text)
    return files | {"firmware/rules.py": text.encode()}


Simulator = partial(simulator.Simulator, files=game_files())
playing = partial(player.playing, files=game_files())


@cache
def released(*paths):
    """Files as the last release had them."""
    run = subprocess.run(
        ["git", "archive", LAST_RELEASE, *paths], cwd=FIRMWARE, capture_output=True
    )
    if run.returncode:
        pytest.skip("this copy of the project has no git history")
    with tarfile.open(fileobj=io.BytesIO(run.stdout)) as tar:
        return {item.name: tar.extractfile(item).read() for item in tar if item.isfile()}


def released_game():
    return released("boot.py", "main.py", "drivers", "firmware")


def with_settings(**settings):
    return {**game_files(), "settings.json": json.dumps(settings).encode()}


def with_code(path, code):
    """The board's files, with code added to the end of one. It can replace any public name."""
    files = game_files()
    return files | {path: files[path] + b"\n" + textwrap.dedent(code).encode() + b"\n"}


def on_micropython(code, model="teensy40", files=None):
    """Run code on a simulated `board` with the firmware on its disk; return its `result`."""
    script = (
        "import json\n"
        "from sim import disks, power\n"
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
