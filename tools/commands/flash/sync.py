"""Brings the game's files up to date, so that a cut leaves the old game or the new one.

Everything is first copied to a scratch folder. Only once it has been tried there is it renamed
into place.
"""

import json
from pathlib import Path, PurePosixPath

from ...base.game_files import imported_names, is_code
from ...base.imports import BUILT_IN
from ...usb.connection import uninterrupted
from ...usb.disk import FOLDER, SCRATCH, Disk, digest

RECORD = ".teensy-snake"  # each path that we have written, with the hashes that make it ours
STAGING = ".teensy-snake.parts"
# A line for each release: the record that a copy by Thonny or mip lacks, with LF and with CRLF.
RELEASED = Path(__file__).with_name("released.jsonl")
NEVER_SHADOWED = {"builtins", "framebuf", "gc", "math", "micropython", "sys"}  # by any file

Record = dict[str, list[str]]


class Update:
    def __init__(self, disk: Disk, files: dict[str, bytes]) -> None:
        """Works out what is to be done. The board is only read."""
        self._disk = disk
        self._files = files
        self._wanted = {path: digest(data) for path, data in files.items()}
        self._recorded = _read_record(disk)
        records = [self._recorded, *map(json.loads, RELEASED.read_bytes().splitlines())]
        known = {path for record in records for path in record}
        self._found = disk.survey(*known | files.keys())

        self._ours = {
            path for record in records for path in record if self._found[path] in record[path]
        }
        differing = [path for path in files if self._found[path] != self._wanted[path]]
        self._kept = [path for path in differing if self._is_the_games_own_writing(path)]
        self.changed = [path for path in differing if path not in self._kept]
        self._stale = sorted(self._ours - files.keys())
        self._shadows = [path for path in _shadows(disk, files) if path not in self._stale]

    def _is_the_games_own_writing(self, path: str) -> bool:
        """Data that has changed on the board, and not on the laptop, since it was flashed."""
        is_there = self._found[path] not in (None, FOLDER)
        was_flashed_so = self._recorded.get(path) == [self._wanted[path]]
        return is_there and was_flashed_so and not is_code(path) and path not in self._ours

    @property
    def places(self) -> dict[str, str]:
        """Where each of the new game's files is, until install() moves it."""
        return {path: _staged(path) if path in self.changed else path for path in self._files}

    @property
    def going(self) -> list[str]:
        return self._stale + self._shadows

    def stage(self) -> None:
        """What a cut run has copied is not copied again."""
        disk = self._disk
        disk.discard(SCRATCH)
        if not self.changed:
            return
        disk.make_folder(STAGING)
        there = disk.survey(*map(_staged, self.changed))
        with disk.discarding_on_error(STAGING):
            for count, path in enumerate(self.changed, 1):
                print(f"[{count}/{len(self.changed)}] {path}", flush=True)
                if there[_staged(path)] != self._wanted[path]:
                    disk.put(_staged(path), self._files[path])
            disk.check({_staged(path): self._files[path] for path in self.changed})

    def abandon(self) -> None:
        self._disk.discard(STAGING)

    def install(self) -> None:
        disk = self._disk
        record = {path: [wanted] for path, wanted in self._wanted.items()}
        with uninterrupted():
            self._make_way()
            if self.changed:  # claim the new files first, so that a run after a cut knows them
                self._write_record(_merged(self._recorded, record))
            moves = [(_staged(path), path) for path in self.changed]
            disk.board.call("files.rearrange", moves, *self._stale)
            if self.changed or record != self._recorded:
                self._write_record(record)
            disk.discard(STAGING)
        self._tell()

    def _make_way(self) -> None:
        disk = self._disk
        for path in self._shadows:
            disk.set_aside(path, "would be imported instead of the game's own module")
        parents = [PurePosixPath(path).parents[:-1] for path in self.changed]
        for folder in sorted({str(folder) for folders in parents for folder in folders}):
            disk.make_folder(folder)
        for path in self.changed:
            if self._found[path] and path not in self._ours:
                was_ours = path in self._recorded
                disk.set_aside(path, "was changed there" if was_ours else "is in the way")

    def _write_record(self, record: Record) -> None:
        self._disk.write(RECORD, json.dumps(record).encode())

    def _tell(self) -> None:
        if self._stale:
            print(f"Removed what the game no longer uses: {', '.join(self._stale)}")
        for path in sorted(self._found.keys() - self._wanted.keys() - self._ours):
            if self._found[path]:
                print(f"The game no longer uses {path}. It was changed on the board, so it stays.")
        for path in self._kept:
            print(
                f"{path} was changed on the board and not here, so the board's stays. To replace "
                f'it, run {self._disk.board.mpremote} rm "{path}" and flash again.'
            )
        up_to_date = len(self._files) - len(self.changed) - len(self._kept)
        print(f"{len(self.changed)} copied, {up_to_date} up to date, all verified.")


def _staged(path: str) -> str:
    """The scratch folder is flat, so each copy is named by a hash of its path."""
    return f"{STAGING}/{digest(path.encode())[:12]}"


def _merged(old: Record, new: Record) -> Record:
    return {path: old.get(path, []) + new.get(path, []) for path in old | new}


def _shadows(disk: Disk, files: dict[str, bytes]) -> list[str]:
    """What an import would find first.

    A file anywhere on the path wins over a built-in module, one beside main.py wins over one in
    lib/, and a folder wins over a file.
    """
    built_in = (imported_names(files) & BUILT_IN) - NEVER_SHADOWED
    in_lib = {
        PurePosixPath(path).with_suffix("").parts[1] for path in files if path.startswith("lib/")
    }
    beside_main = {PurePosixPath(path).with_suffix("").parts[0] for path in files}
    libraries = (in_lib & imported_names(files)) - beside_main
    stems = sorted(built_in | libraries | {f"lib/{name}" for name in built_in})
    as_files = [stem + ending for stem in stems for ending in (".py", ".mpy")]
    as_files += [path.removesuffix(".mpy") + ".py" for path in files if path.endswith(".mpy")]
    as_folders = stems + [path.removesuffix(".py") for path in files if is_code(path)]
    as_files = [path for path in as_files if path not in files]
    as_folders = [folder for folder in as_folders if not _holds_a_file(folder, files)]
    found = disk.survey(*as_files, *as_folders)
    shadowing_files = [path for path in as_files if found[path]]
    return shadowing_files + [path for path in as_folders if found[path] == FOLDER]


def _holds_a_file(folder: str, files: dict[str, bytes]) -> bool:
    return any(path.startswith(f"{folder}/") for path in files)


def _read_record(disk: Disk) -> Record:
    try:
        record = json.loads(disk.read(RECORD) or "{}")
        return {path: list(map(str, digests)) for path, digests in record.items()}
    except (ValueError, TypeError, AttributeError):  # damaged: then nothing is known as ours
        return {}
