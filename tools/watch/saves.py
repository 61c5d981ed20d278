"""Follows the board's files, and gives the game as the page takes it after each save."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import watchfiles

from ..errors import ToolError
from ..project import board_files
from ..sources import checked_files
from ..web.instrument import game_for_the_page


def games(root: Path) -> Iterator[dict[str, Any]]:
    """The first comes at once. One that cannot run holds only its "fault"."""
    known = None
    while True:
        if (now := _state(root)) != known:
            known = now
            try:
                yield game_for_the_page(checked_files(root))
            except ToolError as error:
                yield {"fault": str(error)}
            except OSError as error:
                yield {"fault": f"{error.filename}: {error.strerror}"}
        else:
            _wait_for_a_save(root)


def _state(root: Path) -> object:
    try:
        return [(*item, (root / item[0]).stat().st_mtime) for item in board_files(root).items()]
    except OSError as error:
        return str(error)


def _wait_for_a_save(root: Path) -> None:
    """Folder by folder, to keep out of .cache/. The time-out covers a save between two waits."""
    folders = [root, *root.glob("firmware/**/"), *root.glob("drivers/**/")]
    with contextlib.suppress(FileNotFoundError):  # a folder has just gone
        changes = watchfiles.watch(
            *folders, recursive=False, debounce=200, rust_timeout=400, yield_on_timeout=True
        )
        next(changes)
