"""Marks the checkout's game on a simulated board."""

import json
from concurrent.futures import ThreadPoolExecutor

from ..loops import all_watched
from ..rig.simulator import Simulator, artwork_of
from ..sources import checked_files
from ..student import Changes
from .marking import Result, mark_row
from .report import print_row
from .rows import SCHEME
from .tutor import Entry

SAMPLE: Changes = {"name": "Your Name", "number": "n1234567"}
PATIENCE_S = 10


def simulated_entry(files: dict[str, bytes], student: Changes) -> Entry:
    student = SAMPLE | student
    files = files | {"settings.json": json.dumps(student).encode()}
    watched = all_watched(files)
    artwork_of(watched).must_be_readable()
    return Entry(
        str(student["name"]),
        str(student["number"]),
        files,
        lambda seed: Simulator(files=watched, seed=seed, long_passes=True, patience=PATIENCE_S),
        "real MicroPython and a simulated Teensy 4.0",
    )


def mark_simulated(student: Changes) -> tuple[Entry, list[Result]]:
    entry = simulated_entry(checked_files(), student)
    with ThreadPoolExecutor(8) as pool:  # so that lock-ups are waited for side by side
        return entry, [print_row(it) for it in pool.map(lambda row: mark_row(row, entry), SCHEME)]
