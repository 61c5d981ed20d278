"""How much heap each kind of pass of the loop takes."""

import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from ..errors import ToolError
from ..project import write_files
from ..rig.simulator import micropython_command

_RUN = """
from sim.models import Pico
from bench.workload import run
run(Pico().wiring, options["seeds"])
"""


def heap_taken(files: dict[str, bytes], seeds: int) -> dict[str, list[int]]:
    """For each kind of pass, the bytes that it took each time."""
    command = micropython_command(_RUN, {"seeds": seeds}, heap="1M")
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), files)
        run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if run.returncode:
        raise ToolError(f"The benchmark stopped:\n{run.stdout[-1000:]}{run.stderr}")
    figures = defaultdict(list)
    for line in run.stdout.splitlines():
        kind, allocated = line.split()
        figures[kind].append(int(allocated))
    return figures
