"""Starts the new game from its scratch copies, while the old one is still in place."""

import contextlib
from collections.abc import Callable

from ...base.errors import ToolError
from ...base.game_files import STARTERS, is_code
from ...base.student import Changes
from ...base.tracebacks import places_in
from ...usb.connection import LOST, Connection, board_traceback, explain
from ...usb.disk import Disk
from .oled_driver import download_oled_driver
from .sync import Update

UNTOUCHED = "Nothing was replaced: the board's game is as it was."

AskForMore = Callable[[dict[str, object], Changes], Changes]  # given the settings and the changes


def rehearse(disk: Disk, update: Update, changes: Changes, ask_for_more: AskForMore) -> Changes:
    """Returns all the changes to the settings. If the game does not start, the copies go."""
    try:
        try:
            return _start_the_copies(disk, update, changes, ask_for_more)
        except LOST as error:
            if "no module named 'ssd1306'" not in board_traceback(error):
                raise
        disk.start_afresh()
        download_oled_driver(disk)
        return _start_the_copies(disk, update, changes, ask_for_more)
    except LOST as error:
        if not board_traceback(error):
            raise
        refusal = explain(error, disk.board, "flash again")
    except ToolError as error:
        refusal = str(error)
    with contextlib.suppress(*LOST):
        disk.start_afresh()
        update.abandon()
    raise ToolError(f"{refusal}\n{UNTOUCHED}")


def _start_the_copies(
    disk: Disk, update: Update, changes: Changes, ask_for_more: AskForMore
) -> Changes:
    board = disk.board
    board.call("next_disk.enter", disk.home, update.places, update.going)
    board.call("import_the_game_from", "", ".frozen", "/.next/lib")
    board.call_the_game("trials.compile_all", list(filter(is_code, update.changed)))
    changes = ask_for_more(_stored_settings(board), changes)
    if why := board.call_the_game("trials.why_it_does_not_start", changes, *STARTERS):
        raise ToolError(f"The game does not start: {why}. Mend that and flash again.")
    disk.start_afresh()
    return changes


def _stored_settings(board: Connection) -> dict[str, object]:
    """As the new game reads them."""
    try:
        return dict(board.call_the_game("installed.settings"))
    except LOST as error:
        traceback = board_traceback(error)
        if not traceback or places_in(traceback):
            raise
        raise ToolError(
            f"flash cannot use your firmware/storage/settings.py: {traceback.splitlines()[-1]}\n"
            "It needs that file to store your name. Put the missing name back, and flash again."
        ) from error
