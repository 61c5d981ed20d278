"""`flash` starts the new game for real, and keeps it only if it gets through its welcome."""

import json
import re
import textwrap

import pytest

from games import game_files, line_of, with_code
from tools.cli import main
from tools.commands.flash import trial
from tools.commands.flash.command import flash
from tools.common.errors import ToolError
from tools.common.project import write_files
from tools.usb.session import connect
from versions.edits import AS_A_TASK, edited, swap

ADA = {"name": "Ada", "number": "1"}
GAME = "firmware/game.py"
SETTINGS = "firmware/storage/settings.py"
THE_LOOP = b"""        while True:
            app.run_once()
            time.sleep_ms(1)"""


@pytest.fixture
def flashed(tmp_path_factory):
    def run(board, files):
        project = tmp_path_factory.mktemp("project")
        write_files(project, files)
        resets = board.hard_resets
        try:
            flash(board.port, ADA, project)
        finally:
            board.wait_for_resets(resets + 1)

    return run


@pytest.fixture
def short_timeout(monkeypatch):
    """Only for a game that would never start, however long it were given."""
    monkeypatch.setattr(trial, "SILENCE_S", 3)


def in_main(code, files=None):
    """The code runs just before the game is made."""
    files = files or game_files()
    new = f"{textwrap.dedent(code)}\nif __name__".encode()
    return files | {"main.py": files["main.py"].replace(b"if __name__", new)}


def with_the_loop(loop):
    assert THE_LOOP in game_files()["main.py"]
    return game_files() | {"main.py": game_files()["main.py"].replace(THE_LOOP, loop)}


CORRECT = {
    "it uses its disk": in_main("""
        import os
        with open("log.txt", "w") as file:
            file.write("ab")
        with open("log.txt", "r+") as file:
            file.write("c")
        assert open("log.txt").read() == "cb"
        assert "log.txt" in os.listdir() and "game.py" in os.listdir("firmware")
        """),
    "its loop is a task": edited(AS_A_TASK),
    "it uses a name from boot.py": in_main("assert LEVEL", with_code("boot.py", "LEVEL = 1")),
    "its welcome is long": game_files(WELCOME_MS=6000),
    "it leaves its folder": in_main("import os\nos.chdir('firmware')"),
    "its boot.py prints an error that it has caught": with_code(
        "boot.py", "import sys\ntry: 1 / 0\nexcept Exception as error: sys.print_exception(error)"
    ),
    "its boot.py sets the path": with_code("boot.py", "import sys\nsys.path[:] = ['/flash']"),
    "it prints control characters": in_main("print(bytes(range(32)).decode())"),
    "it takes every name from machine": in_main("from machine import *\nidle()"),
}


@pytest.mark.parametrize("name", CORRECT)
@pytest.mark.sampled(every=3)
def test_a_correct_game_is_flashed(plug_in, flashed, name):
    board = plug_in(game_files())
    flashed(board, CORRECT[name])
    assert CORRECT[name].items() <= board.files().items()
    assert board.running


def test_only_the_first_lines_of_a_game_that_prints_at_each_pass_are_shown(
    plug_in, flashed, capsys
):
    flashed(plug_in(game_files()), with_the_loop(THE_LOOP + b"; print('at', time.ticks_ms())"))
    out = capsys.readouterr().out
    assert out.count("The game says: at ") == 10
    assert re.search(r"It says \d{3,} more", out)


@pytest.mark.slow
def test_a_game_may_wait_for_a_press(plug_in, flashed, monkeypatch, capsys):
    monkeypatch.setattr(trial, "SILENCE_S", 8)
    files = in_main("pin = board.switches()[0]\nwhile pin.value(): time.sleep_ms(1)")
    board = plug_in(game_files())
    flashed(board, files)
    assert "waits for a press" in capsys.readouterr().out
    assert files.items() <= board.files().items()


@pytest.mark.parametrize(
    ("path", "code", "what"),
    [
        (GAME, "from firmware.rules import LIVEZ", "ImportError: can't import name LIVEZ"),
        (GAME, "x = [*PLAYING]", "SyntaxError"),
        ("main.py", "App.report = lambda self, _: self.gaem", "AttributeError"),
        ("main.py", "import rnadom", "ImportError: no module named 'rnadom'"),
        ("boot.py", "1 / 0", "ZeroDivisionError"),
        ("main.py", "import machine; machine.reset()", "Refused: It restarts"),
        ("boot.py", "import machine; machine.reset()", "Refused: It restarts"),
        (GAME, "from machine import deepsleep; deepsleep(10)", "Refused: It restarts"),
        (GAME, "from machine import WDT; WDT(timeout=2000)", "Refused: A watchdog"),
        (GAME, "Game.turns = lambda game: 15 // (game.phase != WAITING)", "ZeroDivisionError"),
        (GAME, "open('firmware/none.txt')", "OSError.*no such file"),
        (GAME, "import sys; sys.exit()", "SystemExit"),
        (GAME, "while True: pass", "it never gets past"),
        (SETTINGS, "1 / 0", "ZeroDivisionError"),
        (SETTINGS, "while True: pass", "it never gets past"),
        ("boot.py", "while True: pass", "boot.py never ends"),
    ],
)
@pytest.mark.sampled(every=4)
def test_a_game_that_does_not_start_is_named_and_the_old_one_runs_again(
    plug_in, flashed, request, path, code, what
):
    if "while" in code:
        request.getfixturevalue("short_timeout")
    broken = in_main(code) if path == "main.py" else with_code(path, code)
    board = plug_in(game_files())
    place = f"{path}, line {line_of(broken, path, code)}"
    with pytest.raises(ToolError, match=f"(?s){place}: {what}.*the board's game is as it was"):
        flashed(board, broken)
    assert (board.running, board.files()) == (True, game_files())


@pytest.mark.parametrize(
    ("files", "what"),
    [
        (game_files() | {"main.py": b"print('hello')"}, "main.py ends"),
        (in_main("import sys\nsys.exit()"), "SystemExit"),
        (game_files() | {SETTINGS: b""}, f"cannot use your {SETTINGS}"),
        (edited(AS_A_TASK + swap("main.py", "app.run_once()", "app.run()")), "AttributeError"),
        (with_code("boot.py", "import os; os.chdir('firmware')"), "look for main.py there"),
    ],
    ids=["it ends", "it exits", "it has no settings", "its task fails", "it is never found"],
)
@pytest.mark.sampled(every=4)
def test_a_game_that_never_stays_in_its_loop_is_taken_off(plug_in, flashed, files, what):
    board = plug_in(game_files())
    with pytest.raises(ToolError, match=f"(?s){what}.*as it was"):
        flashed(board, files)
    assert (board.running, board.files()) == (True, game_files())


def test_a_name_that_only_the_old_boot_py_left_does_not_help_the_new_game(plug_in, flashed):
    board = plug_in()
    flashed(board, CORRECT["it uses a name from boot.py"])
    before = board.files()
    with pytest.raises(ToolError, match=r"(?s)main.py, line \d+: NameError.*LEVEL"):
        flashed(board, in_main("assert LEVEL"))
    assert (board.running, board.files()) == (True, before)


def test_what_a_failed_game_did_to_the_stored_files_is_undone(plug_in, flashed):
    stored = {
        "best.txt": b"42\n",
        "firmware/levels/1.txt": b"easy",
        "settings.json": b'{"name": "Bo"}',
    }
    board = plug_in(game_files() | stored)
    vandal = """
        import os
        open("best.txt", "w").close()
        open("new.txt", "w").close()
        os.remove("firmware/levels/1.txt")
        os.rmdir("firmware/levels")
        1 / 0
        """
    with pytest.raises(ToolError, match="ZeroDivisionError"):
        flashed(board, in_main(vandal))
    assert board.files() == game_files() | stored


@pytest.mark.slow
def test_a_game_that_ignores_ctrl_c_is_taken_off_by_the_board(plug_in, flashed):
    deaf = b"""        while True:
            try:
                while True:
                    try:
                        app.run_once()
                        time.sleep_ms(1)
                    except:
                        pass
            except:
                pass"""
    board = plug_in(game_files())
    with pytest.raises(ToolError, match="ignores Ctrl-C"):
        flashed(board, with_the_loop(deaf))
    assert (board.running, board.files()) == (True, game_files())


@pytest.mark.slow
def test_a_package_becomes_a_module_and_a_package_again(plug_in, flashed):
    package = in_main("from extra import IS_A_PACKAGE") | {
        "lib/extra/__init__.py": b"from extra.deep.down import IS_A_PACKAGE",
        "lib/extra/deep/down.py": b"IS_A_PACKAGE = True",
    }
    module = in_main("from extra import IS_A_MODULE") | {"lib/extra.py": b"IS_A_MODULE = True"}
    board = plug_in()
    for files in (package, module, package):
        flashed(board, files)
        assert board.files().keys() == {*files, "settings.json", ".teensy-snake"}
        assert board.running


def test_with_too_little_room_it_says_how_much_is_needed_and_copies_nothing(plug_in, flashed):
    board = plug_in(game_files(), free_kb=100)
    large = with_code(GAME, "# a long comment\n" * 6000)
    with pytest.raises(ToolError, match=r"needs 1\d\d KB, and 100 KB is free"):
        flashed(board, large)
    assert board.files() == game_files()
    assert not list(board.disk.glob(".*"))


def test_other_projects_files_need_no_room_and_their_folders_are_not_read(plug_in, flashed):
    theirs = {f"logs/{n}.txt": b"log" for n in range(200)}
    theirs |= {"film.bin": bytes(620_000), "lib/music.bin": bytes(620_000)}
    board = plug_in(game_files() | theirs, free_kb=100)
    flashed(board, with_code(GAME, "# one more line"))
    assert theirs.items() <= board.files().items()
    with connect(board.port, "") as connection:
        assert connection.call("snapshot.sizes") == [len(board.files()["settings.json"])]


@pytest.mark.slow
def test_a_large_data_file_of_the_games_own_is_restored_after_a_failed_game(plug_in, flashed):
    level = {"firmware/level.bin": bytes(range(256)) * 100}
    board = plug_in(game_files())
    flashed(board, game_files() | level)
    with pytest.raises(ToolError, match="ZeroDivisionError"):
        flashed(board, in_main("open('firmware/level.bin', 'w').close()\n1 / 0") | level)
    assert level.items() <= board.files().items()


@pytest.mark.slow
def test_a_game_with_200_data_files_is_flashed_twice_running(plug_in, flashed):
    levels = {f"firmware/levels/{n}.txt": b"%d" % n for n in range(200)}
    board = plug_in()
    for files in (game_files() | levels, with_code(GAME, "# one more line") | levels):
        flashed(board, files)
        assert files.items() <= board.files().items()


def test_a_full_disk_names_its_largest_entries_and_a_command_that_removes_a_folder(
    plug_in, flashed
):
    logs = {f"logs/day/{n}.txt": bytes(2048) for n in range(100)}
    board = plug_in(game_files() | logs | {"film.bin": bytes(100 * 1024)}, free_kb=8)
    with pytest.raises(ToolError, match=r"(?s)200 KB  logs\n +100 KB  film.bin") as refusal:
        flashed(board, with_code(GAME, "# one more line"))
    command = str(refusal.value).replace("NAME", "logs").partition(" mpremote ")[2]
    assert main(["mpremote", *command.split()]) == 0
    assert not (board.disk / "logs").exists()


def test_what_an_interrupted_flash_of_the_last_release_saved_is_restored(plug_in, flashed):
    """That release listed every path, and copied the data files of every folder."""
    paths = ["logs", "logs/a.txt", "best.txt", *game_files()]
    saved = {"list": json.dumps(paths).encode(), "1": b"a log", "2": b"42\n"}
    files = {f".teensy-snake.saved/{name}": data for name, data in saved.items()}
    board = plug_in(game_files() | files | {".teensy-snake.old/going-back": b"[]"})
    flashed(board, game_files())
    assert {"logs/a.txt": b"a log", "best.txt": b"42\n"}.items() <= board.files().items()
