"""What a pass of the loop costs: instructions under callgrind, and heap."""

import re
import shutil
import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path

from ..errors import ToolError
from ..project import write_files
from ..simulator import micropython_command

Figures = dict[str, list[int]]  # for each kind of pass, a figure for each time it ran

_RUN = """
from sim.models import Pico
from bench.workload import run
run(Pico().wiring, options["seeds"], options["under_callgrind"])
"""
_DUMP = "callgrind.out"
_CALLGRIND = [
    *("--tool=callgrind", "--zero-before=getenv", "--dump-before=unsetenv"),
    *("--combine-dumps=yes", f"--callgrind-out-file={_DUMP}"),
]


def heap_taken(files: dict[str, bytes], seeds: int) -> Figures:
    figures = defaultdict(list)
    for line in _run_workload(files, seeds, [])[0]:
        kind, allocated = line.split()
        figures[kind].append(int(allocated))
    return figures


def instructions_taken(files: dict[str, bytes], seeds: int) -> Figures | None:
    """None if there is no valgrind."""
    valgrind = shutil.which("valgrind")
    if not valgrind:
        return None
    kinds, dump = _run_workload(files, seeds, [valgrind, *_CALLGRIND])
    counts = [int(count) for count in re.findall(r"^summary: (\d+)", dump, re.MULTILINE)]
    if len(counts) != len(kinds) + 1:  # and one at the exit
        raise ToolError(f"callgrind reported {len(counts) - 1} of {len(kinds)} passes.")
    figures = defaultdict(list)
    for kind, count in zip(kinds, counts, strict=False):
        figures[kind].append(count - counts[1])  # that pass does nothing: it is the meter's cost
    return figures


def _run_workload(files: dict[str, bytes], seeds: int, prefix: list[str]) -> tuple[list[str], str]:
    options = {"seeds": seeds, "under_callgrind": bool(prefix)}
    command = [*prefix, *micropython_command(_RUN, options, heap="1M")]
    with tempfile.TemporaryDirectory() as folder:
        write_files(Path(folder), {**files, _DUMP: b""})
        run = subprocess.run(
            command, cwd=folder, env={}, capture_output=True, text=True, check=False
        )
        if run.returncode:
            raise ToolError(f"The benchmark stopped:\n{run.stdout[-1000:]}{run.stderr}")
        return run.stdout.splitlines(), (Path(folder) / _DUMP).read_text()
