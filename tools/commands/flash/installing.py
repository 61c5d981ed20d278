"""Install, start, and then confirm or go back. After a cut, the next run goes on from there."""

import contextlib
from collections.abc import Iterator

from ...base.errors import ToolError
from ...base.signals import uninterrupted
from ...usb.connection import BOOT_S, WORK_S
from ...usb.disk import Disk, tell_of_a_backup
from ...usb.failures import LOST, board_traceback, explain
from ...usb.stored_files import CHANGED_SINCE, mend_a_cut
from .sync import Update
from .trial import DoesNotStart, GoneBack, see_boot_end, see_the_game_start

AS_IT_WAS = "The new game was taken off again, and the board's game is as it was."


def finish_a_cut_update(disk: Disk) -> None:
    board = disk.board
    state = board.call("swap.state")
    if not state:
        mend_a_cut(board)
        return
    print("The last flash was cut off. Finishing it first.", flush=True)
    if state == "keep" or (state == "try" and _starts(disk)):
        _keep(disk)
    else:
        _go_back(disk, after_a_cut=True)


def _starts(disk: Disk) -> bool:
    """The student may have played it since the cut, so a game that works keeps what it wrote."""
    disk.board.call("swap.expect_the_worst")  # a game that cuts the power gets no third try
    try:
        see_the_game_start(disk)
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
            board.call("swap.begin", plan, update.staged, seconds=WORK_S)
        if boot := update.staged.get("boot.py"):
            see_boot_end(disk, boot)
            disk.start_afresh()
            disk.move(boot, "boot.py")
        disk.start_afresh()  # with nothing left of the old boot.py
        board.call("swap.be_in_place")
        yield
    except GoneBack:
        raise
    except ToolError as error:
        _go_back(disk)
        raise ToolError(f"{error}\n{AS_IT_WAS}") from error
    except LOST as error:
        if not board_traceback(error):
            raise
        _go_back(disk)
        raise ToolError(f"{explain(error, board, 'flash again')}\n{AS_IT_WAS}") from error
    except KeyboardInterrupt:
        with contextlib.suppress(*LOST):
            _go_back(disk)
        raise
    _keep(disk)


def _go_back(disk: Disk, after_a_cut: bool = False) -> None:
    with uninterrupted():
        disk.board.break_in(BOOT_S)
        disk.start_afresh()
        for path, backup in disk.board.call("swap.go_back", after_a_cut, seconds=WORK_S):
            tell_of_a_backup(path, CHANGED_SINCE, backup)


def _keep(disk: Disk) -> None:
    with uninterrupted():
        disk.start_afresh()
        for path, why, backup in disk.board.call("swap.keep", seconds=WORK_S):
            tell_of_a_backup(path, why, backup)
