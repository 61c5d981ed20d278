"""Lets a game write to the board's disk, and puts its files back afterwards."""

import contextlib
from collections.abc import Iterator

from ..base.errors import ToolError
from ..base.signals import uninterrupted
from .connection import BOOT_S, WORK_S, Connection
from .disk import tell_of_a_backup
from .failures import LOST

CHANGED_SINCE = "has changed since a command was cut off"


def mend_a_cut(board: Connection) -> None:
    """The last command may have ended before it could put them back."""
    for path, backup in board.call("snapshot.put_back", True, seconds=WORK_S):
        tell_of_a_backup(path, CHANGED_SINCE, backup)
    board.call("snapshot.drop", seconds=WORK_S)


@contextlib.contextmanager
def put_back_afterwards(board: Connection) -> Iterator[None]:
    board.start_afresh()
    if board.call("swap.state"):
        raise ToolError("The last flash was cut off. Run make flash first.")
    mend_a_cut(board)
    try:
        board.call("snapshot.take", seconds=WORK_S)
        yield
    except BaseException:
        with contextlib.suppress(*LOST):  # the next command will do it
            _put_back(board)
        raise
    _put_back(board)


def _put_back(board: Connection) -> None:
    with uninterrupted():
        board.break_in(BOOT_S)
        board.start_afresh()
        board.call("snapshot.put_back", seconds=WORK_S)
        board.call("snapshot.drop", seconds=WORK_S)
