"""Installs the new game, then keeps it or rolls it back. An interrupted update is resumed."""

import contextlib
from collections.abc import Iterator

from ...common.errors import ToolError
from ...common.signals import uninterrupted
from ...usb.connection import BOOT_S
from ...usb.disk import Disk, report_a_backup
from ...usb.failures import LOST, board_traceback, explain
from ...usb.stored_files import CHANGED_SINCE, recover_interrupted_files
from .sync import Update
from .trial import DoesNotStart, RolledBack, check_that_boot_ends, check_that_the_game_starts

AS_IT_WAS = "The new game was taken off again, and the board's game is as it was."


def finish_an_interrupted_update(disk: Disk) -> None:
    board = disk.board
    state = board.call("swap.state")
    if not state:
        recover_interrupted_files(board)
        return
    print("The last flash was interrupted. Finishing it first.", flush=True)
    if state == "keep" or (state == "try" and _starts(disk)):
        _keep(disk)
    else:
        _roll_back(disk, was_interrupted=True)


def _starts(disk: Disk) -> bool:
    """Tries the game that an interrupted flash left. If it starts, what it has saved stays."""
    disk.board.call("swap.mark_for_rollback")  # a game that cuts the power gets no third try
    try:
        check_that_the_game_starts(disk)
    except DoesNotStart:
        return False
    return True


@contextlib.contextmanager
def installed(disk: Disk, update: Update) -> Iterator[None]:
    """The new game is in place during the block, and stays only if the block ends well."""
    board = disk.board
    plan = [tuple(change) for change in update.plan()]
    try:
        with uninterrupted():
            board.call("swap.begin", plan, update.staged)
        if boot := update.staged.get("boot.py"):
            check_that_boot_ends(disk, boot)
            disk.soft_reset()
            disk.move(boot, "boot.py")
        disk.soft_reset()  # with nothing left of the old boot.py
        board.call("swap.mark_as_installed")
        yield
    except RolledBack:
        raise
    except ToolError as error:
        _roll_back(disk)
        raise ToolError(f"{error}\n{AS_IT_WAS}") from error
    except LOST as error:
        if not board_traceback(error):
            raise
        _roll_back(disk)
        raise ToolError(f"{explain(error, board, 'flash again')}\n{AS_IT_WAS}") from error
    except KeyboardInterrupt:
        with contextlib.suppress(*LOST):
            _roll_back(disk)
        raise
    _keep(disk)


def _roll_back(disk: Disk, was_interrupted: bool = False) -> None:
    with uninterrupted():
        disk.board.enter_raw_repl(BOOT_S)
        disk.soft_reset()
        for path, backup in disk.board.call("swap.roll_back", was_interrupted):
            report_a_backup(path, CHANGED_SINCE, backup)


def _keep(disk: Disk) -> None:
    with uninterrupted():
        disk.soft_reset()
        for path, why, backup in disk.board.call("swap.keep"):
            report_a_backup(path, why, backup)
