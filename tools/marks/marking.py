"""Plays a row of the scheme, from fresh power-ups, so that no other row can spoil it."""

from dataclasses import dataclass

from ..errors import Unexpected
from ..rig.board import Board, FirmwareStopped
from .rows import Row
from .tutor import Entry, Tutor


@dataclass(frozen=True)
class Result:
    row: Row
    expected: str | None  # None if the row earned its marks
    seen: str
    goes: list[tuple[Board, float]]

    @property
    def earned(self) -> int:
        return self.row.marks if self.expected is None else 0


def mark_row(row: Row, entry: Entry) -> Result:
    with Tutor(entry, seed=10 * row.number) as tutor:
        try:
            return Result(row, None, row.play(tutor), tutor.goes)
        except Unexpected as failure:
            return Result(row, failure.expected, failure.seen, tutor.goes)
        except FirmwareStopped as failure:
            return Result(row, "the game to keep running", str(failure).strip(), tutor.goes)
