"""Data, libraries and helpers go wherever the game goes, and nothing else does."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from games import game_files, line_of, with_code
from marking import marked, played
from releases import released_game
from tools.commands.flash.command import flash
from tools.commands.marks.verdicts import Verdict
from tools.common.errors import ToolError
from tools.common.project import CACHE, FIRMWARE, write_files
from tools.common.sources import checked_game
from whole_project import PRIVATE, whole_project

ADA = {"name": "Ada", "number": "1"}
GAME = "firmware/game.py"


def game_in(folder, files):
    write_files(folder, files)
    return checked_game(folder)


def test_the_game_is_its_folders_and_what_it_imports(tmp_path):
    game = game_in(tmp_path, whole_project() | PRIVATE)
    assert (game.files, game.notes) == (whole_project(), [])


def test_it_earns_its_marks():
    assert marked(whole_project(), 5).verdict is Verdict.OK


def test_data_counts_towards_the_size_limit(tmp_path):
    with pytest.raises(ToolError, match=r"over the limit.*firmware/film\.bin"):
        game_in(tmp_path, game_files() | {"firmware/film.bin": bytes(2**21)})


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("open('assets/maze.txt')", 'write "firmware/assets/maze.txt"'),
        ("try: open('./assets/maze.txt')\nexcept OSError: pass", "Move it to firmware/assets/maze"),
        ("open(f'assets/{1}.txt')", "assets/ was left out"),
        ("PATH = 'notes.txt'", 'write "firmware/notes.txt"'),
        ("open('title.bin')", 'Write "firmware/view/title.bin"'),
        ("open('firmware/Levels.json')", 'Write "firmware/levels.json"'),
        ("open(r'firmware\\levels.json')", 'Write "firmware/levels.json"'),
        ("open('firmware/levels.json.bak')", "a hidden or spare file. Rename it"),
    ],
)
def test_a_path_that_will_not_be_there_gets_a_note(tmp_path, capsys, code, advice):
    files = whole_project() | PRIVATE | {GAME: with_code(GAME, code)[GAME]}
    (note,) = game_in(tmp_path, files).notes
    assert note.startswith(f"{GAME}, line {line_of(files, GAME, code)}: ")
    assert advice in note
    assert note in capsys.readouterr().err


@pytest.mark.parametrize("path", ["random.py", "time.py", "lib/json.py", "lib/os/__init__.py"])
def test_a_file_that_hides_a_module_of_the_games_is_named(tmp_path, path):
    with pytest.raises(ToolError, match=f"Your {path} hides .* Rename it"):
        game_in(tmp_path, game_files() | {path: b""})


def copy_of_the_checkout(folder, files):
    for name in ("tools", "docs"):
        shutil.copytree(FIRMWARE / name, folder / name, ignore=shutil.ignore_patterns("*.pyc"))
    for name in ("pyproject.toml", "README.md", "Makefile"):
        shutil.copy(FIRMWARE / name, folder)
    write_files(folder, files)
    return folder


@pytest.mark.parametrize("command", [["make"], [sys.executable, "-m", "tools"]], ids=["make", "-m"])
@pytest.mark.sampled(every=2)
def test_the_tools_never_import_a_students_file(tmp_path, command):
    names = ["math", "string", "select", "argparse", "jinja2", "binascii", "subprocess"]
    theirs = {f"{name}.py": b"raise SystemExit('it was run')" for name in names}
    stops_early = with_code(GAME, "input()")
    copy_of_the_checkout(tmp_path, stops_early | theirs)
    env = os.environ | {"TEENSY_SNAKE_CACHE": str(CACHE), "PYTHON": sys.executable}
    run = subprocess.run([*command, "marks"], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert "the simulator has no input()" in run.stderr, run.stderr


@pytest.mark.slow
def test_the_wheel_holds_the_same_game(tmp_path):
    project = copy_of_the_checkout(tmp_path / "project", whole_project() | PRIVATE)
    build = ["wheel", "--quiet", "--no-deps", "--no-build-isolation", "--wheel-dir", tmp_path]
    subprocess.run([sys.executable, "-m", "pip", *build, project], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert not [name for name in wheel.namelist() if wheel.read(name).endswith(b"private")]
    assert checked_game(tmp_path / "site/teensy_snake/board").files == whole_project()


def test_it_is_flashed_byte_for_byte(plug_in, tmp_path, model):
    write_files(tmp_path / "mine", whole_project() | PRIVATE)
    older = {"sound.py": b"raise ValueError", "lib/by_mip.py": b""}
    board = plug_in(released_game("1.3") | older, model=model)
    flash(board.port, ADA, tmp_path / "mine")
    board.wait_for_resets(1)
    assert board.running
    files = board.files()
    del files["settings.json"], files[".teensy-snake"]
    assert files == whole_project() | {"sound.py.bak": older["sound.py"], "lib/by_mip.py": b""}


def test_data_that_the_game_has_changed_is_never_lost_unseen(plug_in, tmp_path, capsys):
    levels = "firmware/levels.json"
    write_files(tmp_path / "mine", whole_project())
    board = plug_in(game_files())
    flash(board.port, ADA, tmp_path / "mine")
    board.wait_for_resets(1)
    write_files(board.disk, {levels: b'{"first": 5}'})
    flash(board.port, ADA, tmp_path / "mine")
    assert f"{levels} was changed on the board" in capsys.readouterr().out
    assert board.files()[levels] == b'{"first": 5}'

    board.wait_for_resets(2)
    write_files(tmp_path / "mine", {levels: b'{"first": 6}'})
    flash(board.port, ADA, tmp_path / "mine")
    assert f"It is kept as {levels}.bak" in capsys.readouterr().out
    assert board.files()[levels] == b'{"first": 6}'
    assert board.files()[f"{levels}.bak"] == b'{"first": 5}'


@pytest.mark.slow
def test_the_trial_sees_the_boards_libraries_the_new_name_and_whole_paths(plug_in, tmp_path):
    code = """
        import by_mip, os
        from firmware.storage.settings import Settings
        int(Settings().number)
        open("/flash/firmware/new.txt").close()
        assert "new.txt" in os.listdir("firmware")
    """
    write_files(tmp_path / "mine", with_code(GAME, code) | {"firmware/new.txt": b""})
    board = plug_in(game_files() | {"lib/by_mip.py": b""})
    flash(board.port, ADA, tmp_path / "mine")
    board.wait_for_resets(1)
    assert board.running


@pytest.mark.slow
def test_a_large_data_file_that_the_game_never_opens_is_no_lock_up():
    files = game_files() | {"firmware/film.bin": bytes(range(256)) * 6000}
    marks = played(files, "best scores and a second power up")
    assert (marks.crashes, marks.runs[0].stuck) == ([], "")
