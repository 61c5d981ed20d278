"""Works out which files must change, and copies the new ones to a scratch folder on the board."""

import json
import math
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...common.errors import ToolError
from ...common.game_files import is_code
from ...common.imports import BUILT_IN, imports_in
from ...usb.disk import FOLDER, SCRATCH, Disk, digest
from ...usb.failures import how_to_make_room
from .shadows import shadows_on

RECORD = ".teensy-snake"  # each path that we have written, with the hashes that make it ours
STAGING = ".teensy-snake.parts"
# A line for each release: the record that a copy by Thonny or mip lacks, with LF and with CRLF.
RELEASED = Path(__file__).with_name("released.jsonl")
IN_THE_WAY = "is in the way"
BLOCKS_A_FOLDER = 2  # in littlefs
SPARE_BLOCKS = 10  # for our own three folders, the plan and the settings
SMALL_FILES_A_BLOCK = 8  # littlefs keeps a file of an eighth of a block in its folder

Record = dict[str, list[str]]


class Change(NamedTuple):
    """One entry of an update's plan, in the form that micro/board/swap.py takes."""

    path: str
    new: str | None  # a file's hash, or FOLDER
    is_taken: bool
    why_kept: str = ""  # what is there is not ours to drop


class Update:
    def __init__(self, disk: Disk, files: dict[str, bytes]) -> None:
        """Works out what is to be done. The board is only read."""
        self._disk = disk
        self._files = files
        self._wanted = {path: digest(data) for path, data in files.items()}
        self._recorded = _read_record(disk)
        records = [self._recorded, *map(json.loads, RELEASED.read_bytes().splitlines())]
        known = {path for record in records for path in record}
        self._found = disk.survey(*known | files.keys(), RECORD)

        self._ours = {
            path for record in records for path in record if self._found[path] in record[path]
        }
        differing = [path for path in files if self._found[path] != self._wanted[path]]
        self._kept = [path for path in differing if self._was_written_by_the_game(path)]
        self.changed = [path for path in differing if path not in self._kept]
        boot_uses_the_game = any(
            found.top not in BUILT_IN for found in imports_in(files["boot.py"])
        )
        if self.changed and boot_uses_the_game and "boot.py" not in self.changed:
            self.changed.append("boot.py")  # so that it is seen to end with the new files too
        self._stale = sorted(self._ours - files.keys())
        self._copies = {path: files[path] for path in self.changed}
        record = {path: [wanted] for path, wanted in self._wanted.items()}
        if record != self._recorded:
            self._copies[RECORD] = json.dumps(record).encode()
        self.staged = {path: _staged(path) for path in self._copies}
        self._shadows = [path for path in shadows_on(disk, files) if path not in self._stale]

    def _was_written_by_the_game(self, path: str) -> bool:
        """Whether a data file has changed on the board, but not here, since it was flashed."""
        is_there = self._found[path] not in (None, FOLDER)
        was_flashed_so = set(self._recorded.get(path, [])) == {self._wanted[path]}
        return is_there and was_flashed_so and not is_code(path) and path not in self._ours

    def stage(self) -> None:
        """Copies the new files to the board, but not those that an earlier try has copied."""
        disk = self._disk
        disk.discard(SCRATCH)
        there = disk.survey(*self.staged.values())
        to_copy = [
            path for path in self._copies if there[_staged(path)] != digest(self._copies[path])
        ]
        with disk.discarding_on_error(STAGING):
            self._require_room_for(to_copy)
            disk.make_folder(STAGING)
            for count, path in enumerate(self._copies, 1):
                if path != RECORD:
                    print(f"[{count}/{len(self.changed)}] {path}", flush=True)
                if path in to_copy:
                    disk.put(_staged(path), self._copies[path])
            disk.check({_staged(path): data for path, data in self._copies.items()})

    def _require_room_for(self, paths: list[str]) -> None:
        """Raises unless the disk can hold the new files, the old ones and the data's backup."""
        board = self._disk.board
        block, free = board.call("files.room")
        sizes = [len(self._copies[path]) for path in paths] + board.call("snapshot.sizes")
        blocks = [
            size / block if size < block / SMALL_FILES_A_BLOCK else math.ceil(size / block)
            for size in sizes
        ]
        needed = math.ceil(sum(blocks)) + BLOCKS_A_FOLDER * len(self._new_folders()) + SPARE_BLOCKS
        if needed > free:
            raise ToolError(
                f"The board's disk is full. This update needs {needed * block // 1024} KB, and "
                f"{free * block // 1024} KB is free. Nothing was changed. "
                + how_to_make_room(board, "flash again")
            )

    def _new_folders(self) -> dict[str, str | None]:
        """Returns each folder that must be created, with what is at its path now."""
        folders = {
            str(folder) for path in self.changed for folder in PurePosixPath(path).parents[:-1]
        }
        found = self._disk.survey(*folders)
        return {folder: found[folder] for folder in sorted(folders) if found[folder] != FOLDER}

    def plan(self) -> list[Change]:
        """Lists the changes. boot.py is first, so it never runs with half of the new files."""
        arrivals = [self._arrival(path) for path in self._copies]
        shadowing = "would be imported instead of the game's own module"
        return [
            *(change for change in arrivals if change.path == "boot.py"),
            *(Change(path, None, True) for path in self._stale),
            *(Change(path, None, True, shadowing) for path in self._shadows),
            *(
                Change(folder, FOLDER, bool(found) and folder not in self._stale, IN_THE_WAY)
                for folder, found in self._new_folders().items()
            ),
            *(change for change in arrivals if change.path != "boot.py"),
        ]

    def _arrival(self, path: str) -> Change:
        change = Change(path, digest(self._copies[path]), is_taken=bool(self._found[path]))
        if path == RECORD or path in self._ours:
            return change
        return change._replace(
            why_kept="was changed there" if path in self._recorded else IN_THE_WAY
        )

    def report(self) -> None:
        if self._stale:
            print(f"Removed what the game no longer uses: {', '.join(self._stale)}")
        for path in sorted(self._found.keys() - self._wanted.keys() - self._ours - {RECORD}):
            if self._found[path] and self._disk.exists(path):
                print(f"The game no longer uses {path}. It was changed on the board, so it stays.")
        for path in self._kept:
            print(
                f"{path} was changed on the board and not here, so the board's stays. To replace "
                f'it, run {self._disk.board.mpremote} rm "{path}" and flash again.'
            )
        up_to_date = len(self._files) - len(self.changed) - len(self._kept)
        print(f"{len(self.changed)} copied, {up_to_date} up to date, all verified.")


def _staged(path: str) -> str:
    """Returns a file's path in the scratch folder, which is flat, so the name is a hash."""
    return f"{STAGING}/{digest(path.encode())[:12]}"


def _read_record(disk: Disk) -> Record:
    try:
        record = json.loads(disk.read(RECORD) or "{}")
        return {path: list(map(str, digests)) for path, digests in record.items()}
    except (ValueError, TypeError, AttributeError):  # damaged: then nothing is known as ours
        return {}
