"""Lets a game write to the board's disk, and restores its files afterwards."""

import contextlib
from collections.abc import Iterator

from ..common.errors import ToolError
from ..common.signals import uninterrupted
from .connection import BOOT_S, Connection
from .disk import report_a_backup
from .failures import LOST

CHANGED_SINCE = "has changed since a command was interrupted"


def recover_interrupted_files(board: Connection) -> None:
    """Restores the files that an interrupted command had backed up."""
    for path, backup in board.call("snapshot.restore", True):
        report_a_backup(path, CHANGED_SINCE, backup)
    board.call("snapshot.drop")


@contextlib.contextmanager
def restoring_the_files(board: Connection) -> Iterator[None]:
    board.soft_reset()
    if board.call("swap.state"):
        raise ToolError("The last flash was interrupted. Run make flash first.")
    recover_interrupted_files(board)
    try:
        board.call("snapshot.take")
        yield
    except BaseException:
        with contextlib.suppress(*LOST):  # the next command will do it
            _restore(board)
        raise
    _restore(board)


def _restore(board: Connection) -> None:
    with uninterrupted():
        board.enter_raw_repl(BOOT_S)
        board.soft_reset()
        board.call("snapshot.restore")
        board.call("snapshot.drop")
