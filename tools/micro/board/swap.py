"""Swaps new files for old ones on the board. Each step can be run again if it is interrupted.

The plan is written first, and its file's name says how far the update has got. Each change in it is
[path, what comes there or None, whether something is there now, why that is kept].
"""

import os

from .files import (
    FOLDER,
    discard,
    exists,
    is_a_folder,
    keep_alive,
    paths_in,
    read_json,
    set_aside,
    what_is_at,
    write_json,
)
from .snapshot import drop, restore, take

NEW = ".teensy-snake.parts"
OLD = ".teensy-snake.old"
UNDECIDED = OLD + "/undecided"
GOING_BACK = OLD + "/going-back"
KEEPING = OLD + "/keeping"


def state() -> str:
    """Says what an interrupted flash has left to do: "keep", "try", "go back", or ""."""
    if exists(KEEPING):
        return "keep"
    if exists(UNDECIDED):
        return "try"
    return "go back" if exists(GOING_BACK) else ""


def begin(plan: "list[tuple[str, str | None, bool, str]]", staged: "dict[str, str]") -> None:
    """Moves the new files into place, except for boot.py, which must first be seen to end."""
    discard(OLD)
    os.mkdir(OLD)
    write_json(GOING_BACK, plan)
    take()
    for number, (path, new, is_taken, _) in enumerate(plan):
        keep_alive()
        if is_taken:
            os.rename(path, f"{OLD}/{number}")
        if new == FOLDER:
            os.mkdir(path)
        elif new and path != "boot.py":
            os.rename(staged[path], path)


def mark_as_installed() -> None:
    """Records that, if the flash is interrupted now, the next one should try the new game."""
    os.rename(GOING_BACK, UNDECIDED)


def mark_for_rollback() -> None:
    """Records that, if the flash is interrupted now, the next one should restore the old game."""
    if exists(UNDECIDED):
        os.rename(UNDECIDED, GOING_BACK)


def roll_back(was_interrupted: bool = False) -> "list[tuple[str, str]]":
    """Restores the old game. Returns each file that was changed meanwhile, with its backup."""
    mark_for_rollback()
    set_asides = []
    plan = read_json(GOING_BACK) if exists(GOING_BACK) else []
    for number in reversed(range(len(plan))):
        path, new, was_taken, _ = plan[number]
        old = f"{OLD}/{number}"
        if was_taken and not exists(old):  # it was never moved, or is back already
            continue
        found = what_is_at(path)
        if found == FOLDER and not os.listdir(path):
            os.rmdir(path)
        elif found and (was_taken or new != FOLDER):
            may_be_the_students = was_interrupted and (found == FOLDER or found != new)
            if may_be_the_students:
                set_asides.append((path, set_aside(path, path)))
            else:
                discard(path)
        if was_taken:
            os.rename(old, path)
    set_asides += restore(was_interrupted)
    drop()
    _tidy(GOING_BACK)
    return set_asides


def keep() -> "list[tuple[str, str, str]]":
    """Keeps the new game. Returns the path, reason and backup of each old file that is kept."""
    for name in (UNDECIDED, GOING_BACK):
        if exists(name):
            os.rename(name, KEEPING)
    drop()
    kept = []
    for number, (path, new, _, why) in enumerate(read_json(KEEPING)):
        old = f"{OLD}/{number}"
        if why and _holds_a_file(old):
            kept.append((path, why, set_aside(old, path)))
        elif not new and not why:
            _remove_empty_folders_above(path)
    _tidy(KEEPING)
    return kept


def _holds_a_file(path: str) -> bool:
    if is_a_folder(path):
        return not all(map(is_a_folder, paths_in(path)))
    return exists(path)


def _remove_empty_folders_above(path: str) -> None:
    """Removes a path's empty parent folders, which an import would take for packages."""
    while "/" in path:
        path = path.rsplit("/", 1)[0]
        if is_a_folder(path) and not os.listdir(path):
            os.rmdir(path)


def _tidy(plans_file: str) -> None:
    discard(plans_file)
    discard(OLD)
    discard(NEW)
