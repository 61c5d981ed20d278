"""Brings the board's files up to date, safely at whatever point it is cut off."""

import hashlib
import json
from pathlib import Path

from mpremote.transport import TransportExecError

from ..errors import ToolError
from .connection import Connection

RECORD = ".teensy-snake"  # each path that we have written, with the hashes that make it ours
SCRATCH = ".teensy-snake.new"
CHUNK = 4096
# Version 1.0's files, with LF and with CRLF. Copied by Thonny or mip, they have no record.
RELEASED = Path(__file__).with_name("released.json")

_HELPERS = """
import binascii, hashlib, os
def exists(path):
    try:
        return bool(os.stat(path))
    except OSError:
        return False
def digest(path):
    if not exists(path):
        return None
    if os.stat(path)[0] & 0x4000:
        return "folder"
    total = hashlib.sha256()
    with open(path, "rb") as file:
        while chunk := file.read(512):
            total.update(chunk)
    return binascii.hexlify(total.digest()).decode()
def move(source, path):
    for end in range(len(path)):
        if path[end] == "/" and not exists(path[:end]):
            os.mkdir(path[:end])
    os.rename(source, path)
    return True
"""


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Disk:
    def __init__(self, board: Connection, home: str) -> None:
        self._board = board
        board.run(f"{_HELPERS}os.chdir({home!r})")

    def exists(self, path: str) -> bool:
        return bool(self._board.ask(f"exists({path!r})"))

    def is_file(self, path: str) -> bool:
        return self.exists(path) and not self._board.transport.fs_isdir(path)

    def read(self, path: str) -> bytes:
        return bytes(self._board.transport.fs_readfile(path, chunk_size=CHUNK))

    def move(self, source: str, path: str) -> None:
        self._board.run(f"move({source!r}, {path!r})")

    def remove(self, path: str) -> None:
        self._board.run(f"exists({path!r}) and os.remove({path!r})")

    def write(self, path: str, data: bytes) -> None:
        """The file changes in one step, and only once its copy has been checked."""
        try:
            for start in range(0, len(data) or 1, CHUNK):
                chunk, mode = data[start : start + CHUNK], "ab" if start else "wb"
                self._board.run(f"with open({SCRATCH!r}, {mode!r}) as file: file.write({chunk!r})")
        except TransportExecError:  # such as a full disk: give the space back
            self.remove(SCRATCH)
            raise
        is_whole = f"digest({SCRATCH!r}) == {_digest(data)!r}"
        if not self._board.ask(f"{is_whole} and move({SCRATCH!r}, {path!r})"):
            raise ToolError(f"The copy of {path} came out wrong. Change the cable and flash again.")

    def backup_name(self, path: str) -> str:
        backup, count = f"{path}.bak", 1
        while self.exists(backup):
            count += 1
            backup = f"{path}.bak{count}"
        return backup

    def set_aside(self, path: str) -> str:
        """Rename a file to a backup name that is free, and return that name."""
        backup = self.backup_name(path)
        self.move(path, backup)
        return backup

    def sync(self, files: dict[str, bytes]) -> None:
        self.remove(SCRATCH)
        ours = self._read_record()
        released = json.loads(RELEASED.read_bytes())
        wanted = {path: _digest(data) for path, data in files.items()}
        found = self._digests([*{**released, **ours, **wanted}])
        ours |= {path: [found[path]] for path in released if found[path] in released[path]}
        changed = [path for path in files if found[path] != wanted[path]]

        # Claim the new files first, so that the next run knows them even if this one is cut.
        claimed = ours | {path: sorted({*ours.get(path, []), wanted[path]}) for path in wanted}
        if claimed != ours:
            self.write(RECORD, json.dumps(claimed).encode())
        for path in sorted(ours.keys() - wanted.keys()):
            if found[path] in ours[path]:
                print(f"Removing {path}, which the game no longer uses")
                self.remove(path)
        for count, path in enumerate(changed, 1):
            print(f"[{count}/{len(changed)}] {path}", flush=True)
            if found[path] and found[path] not in claimed[path]:
                print(f"  The board's own {path} is kept as {self.set_aside(path)}")
            self.write(path, files[path])

        if changed and self._digests(list(wanted)) != wanted:
            raise ToolError("The files on the board do not match after copying. Flash again.")
        record = {path: [digest] for path, digest in wanted.items()}
        if record != claimed:
            self.write(RECORD, json.dumps(record).encode())
        print(f"{len(changed)} copied, {len(files) - len(changed)} up to date, all verified.")

    def _digests(self, paths: list[str]) -> dict[str, str | None]:
        return dict(zip(paths, self._board.ask(f"[digest(p) for p in {paths!r}]"), strict=True))

    def _read_record(self) -> dict[str, list[str]]:
        try:
            record = json.loads(self.read(RECORD)) if self.exists(RECORD) else {}
            return {path: [str(digest) for digest in digests] for path, digests in record.items()}
        except (ValueError, TypeError, AttributeError):  # damaged: then nothing is known as ours
            return {}
