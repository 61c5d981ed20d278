"""The power is lost at each change to the disk in turn, and then `flash` is run again."""

import contextlib
import itertools
import json

import pytest

from games import game_files, with_code
from tools.commands.flash.command import flash
from tools.common.errors import ToolError
from tools.common.project import write_files
from tools.usb.disk import digest

RECORD = ".teensy-snake"
SHARES = 6  # the power losses are dealt out among this many tests
USES_ITS_DATA = b"import extra\nopen('firmware/levels.txt').close()\n"


def with_extras(files, extras):
    data = {"firmware/levels.txt": b"none"}
    return files | {"main.py": USES_ITS_DATA + files["main.py"]} | data | extras


OLD = with_extras(game_files(), {"lib/extra/__init__.py": b"OLD = 1"})
NEW = with_extras(with_code("boot.py", "NEW = 1"), {"lib/extra.py": b"NEW = 1"})
BROKEN = NEW | {"lib/extra.py": b"open('best.txt', 'w').close()\n1 / 0"}
EDITED_MAIN = OLD["main.py"] + b"# edited on the board\n"
STORED = {"best.txt": b"42\n", "firmware/levels.txt": b"the game wrote this"}
ON_THE_BOARD = {
    **OLD,
    **STORED,
    "main.py": EDITED_MAIN,
    "settings.json": b'{"name": "Ada", "number": "1"}',
    RECORD: json.dumps({path: [digest(data)] for path, data in OLD.items()}).encode(),
}


@pytest.fixture
def after_each_power_loss(plug_in, tmp_path):
    """Gives the board's files after each power loss and the next flash."""

    def run(files, share):
        project = tmp_path / "project"
        write_files(project, files)
        fuse = tmp_path / "fuse"
        for operations in itertools.count(share, SHARES):
            fuse.write_bytes(b"." * operations + b"!")
            board = plug_in(ON_THE_BOARD, fuse=fuse)
            with contextlib.suppress(ToolError):
                flash(board.port, {"number": "2"}, project)
            if b"!" in fuse.read_bytes():
                assert operations > 3 * SHARES
                return
            board.wait_for_resets(1)
            with contextlib.suppress(ToolError):
                flash(board.port, {"number": "2"}, project)
            board.wait_for_resets(2)
            assert board.running, operations
            assert [path.name for path in board.disk.glob(".*")] == [RECORD], operations
            yield board.files()
            board.close()

    return run


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.slow
def test_the_next_flash_ends_with_the_new_game_and_nothing_lost(after_each_power_loss, share):
    for files in after_each_power_loss(NEW, share):
        assert json.loads(files.pop("settings.json")) == {"name": "Ada", "number": "2"}
        del files[RECORD]
        assert files == NEW | STORED | {"main.py.bak": EDITED_MAIN}


@pytest.mark.parametrize("share", range(SHARES))
@pytest.mark.slow
def test_if_the_new_game_is_broken_it_ends_with_the_old_one(after_each_power_loss, share):
    for files in after_each_power_loss(BROKEN, share):
        assert {path: files[path] for path in files if ".bak" not in path} == ON_THE_BOARD
