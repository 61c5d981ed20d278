"""Runs a test's own code on MicroPython's unix port, beside a simulated board."""

import json
import subprocess
import tempfile
import textwrap
from pathlib import Path

from assignment import with_the_assignments_numbers
from checkout import board_files
from tools.autoplay.simulator import Simulator, micropython_command
from tools.common.project import write_files

ON_BOARD = Path(__file__).parent / "on_board"


def command_with(options, code, heap="2M"):
    """The code has `options`, and can import what is in tests/on_board/."""
    start = f"sys.path.append({str(ON_BOARD)!r}); options = {options!r}\n"
    return micropython_command(start + code, heap)


class AnyBoard(Simulator):
    """Any model, with the mishaps of tests/on_board/. A short pass takes only its sleep."""

    def __init__(self, files, model="teensy40", seed=1, long_passes=True, heap="2M", **more):
        self._options, self._heap = (model, more, 1000 if long_passes else 0), heap
        super().__init__(files, seed)

    def _command(self):
        code = "from micro.simulator import server; from mishaps import Board\n"
        code += "name, more, pass_us, disk, seed = options\n"
        code += "server.serve(Board(name, **more), disk, seed, pass_us)"
        return command_with((*self._options, str(self.disk), self.seed), code, self._heap)

    def turn_knob(self, position, noise=0):
        super().turn_knob(position)
        self.schedule("set_noise", noise)


def on_micropython(code, model="teensy40", files=None):
    """Run code on a simulated `board` with the firmware on its disk; return its `result`."""
    script = (
        "import json, mishaps\n"
        "from micro.simulator import fakes\n"
        f"board = mishaps.Board({model!r})\n"
        "fakes.install(board)\n"
        "fakes.mount(board, options)\n"
        f"{textwrap.dedent(code)}\n"
        "json.dump(result, sys.stdout)"
    )
    with tempfile.TemporaryDirectory() as disk:
        write_files(Path(disk), with_the_assignments_numbers(board_files()) | (files or {}))
        run = subprocess.run(command_with(disk, script, "8M"), capture_output=True, timeout=600)
    output = (run.stdout + run.stderr).decode(errors="replace")
    assert run.returncode == 0, output
    return json.loads(output.rstrip("\n").split("\n")[-1])
