"""Plays rows of the scheme, each on its own boards, so that one cannot spoil another."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from ..errors import Unexpected
from ..rig.lettering import alphabets
from ..rig.simulator import FirmwareStopped, Simulator
from ..student import Changes
from .rows import SCHEME, Row
from .tutor import Tutor

SAMPLE: Changes = {"name": "Your Name", "number": "n1234567"}


@dataclass(frozen=True)
class Result:
    row: Row
    expected: str | None  # None if the row earned its marks
    seen: str
    goes: list[tuple[Simulator, float]]

    @property
    def earned(self) -> int:
        return self.row.marks if self.expected is None else 0


def mark_row(row: Row, files: dict[str, bytes], student: Changes, seed: int = 0) -> Result:
    student = SAMPLE | student
    files = files | {"settings.json": json.dumps(student).encode()}
    name, number = str(student["name"]), str(student["number"])
    with Tutor(files, name, number, seed + 10 * row.number) as tutor:
        try:
            return Result(row, None, row.play(tutor), tutor.goes)
        except Unexpected as failure:
            return Result(row, failure.expected, failure.seen, tutor.goes)
        except FirmwareStopped as failure:
            return Result(row, "the game to keep running", str(failure).strip(), tutor.goes)


def mark_all(files: dict[str, bytes], student: Changes) -> list[Result]:
    alphabets()  # fetches the interpreter once, before the threads need it
    with ThreadPoolExecutor(8) as pool:  # so that lock-ups are waited for side by side
        return list(pool.map(lambda row: mark_row(row, files, student), SCHEME))
