import json
import subprocess
import tempfile
import textwrap
from pathlib import Path

from tools.project import board_files, write_files
from tools.simulator import Simulator, micropython_command

OLED_DRIVER = (Path(__file__).parent / "on_board" / "ssd1306.py").read_bytes()


def with_settings(**settings):
    return {**board_files(), "settings.json": json.dumps(settings).encode()}


def edited(path, old, new):
    """The board's files, with one change."""
    files = board_files()
    assert files[path].count(old.encode()) == 1, f"{old!r} is not in {path} exactly once"
    return {**files, path: files[path].replace(old.encode(), new.encode())}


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
        write_files(Path(disk), {**board_files(), **(files or {})})
        run = subprocess.run(
            micropython_command(script, {"disk": disk}, heap="8M"), capture_output=True, timeout=600
        )
    output = (run.stdout + run.stderr).decode(errors="replace")
    assert run.returncode == 0, output
    return json.loads(output.rstrip("\n").split("\n")[-1])


def welcome_of(files, model="teensy40"):
    with Simulator(model, files=files) as board:
        board.run(100)
        return board.screen.lines
