"""A game that is cut down or rewritten keeps the marks, the engine's tests, flash and the page."""

import re

import pytest

from browsing import build
from games import game_files, line_of, with_settings
from marking import played, problems_of, rows_with
from recipes import after_the_recipe, engine_tests
from tools.cli import main
from tools.commands.flash.command import flash
from tools.common.project import ADAPTER, FIRMWARE, write_files
from tools.common.sources import checked_game
from versions.edits import GAME, added, edited, swap

CUT_DOWN = "Only what the assignment asks"
LIST = "Store the snake as a list"
WALLS = "Your own three walls"
SMALL_GAME = FIRMWARE / "tests" / "small_game"


def small_game(old="", new=""):
    paths = SMALL_GAME.rglob("*.py")
    files = {path.relative_to(SMALL_GAME).as_posix(): path.read_bytes() for path in paths}
    assert old.encode() in files[GAME]
    return files | {GAME: files[GAME].replace(old.encode(), new.encode())}


def version(name):
    return small_game() if name == "small game" else after_the_recipe(*name.split(" + "))


VERSIONS = ["small game", CUT_DOWN, LIST, WALLS, f"{CUT_DOWN} + {LIST} + {WALLS}"]


@pytest.mark.parametrize("name", [*VERSIONS, "A score bar"])
@pytest.mark.slow
def test_it_gets_full_marks(name):
    marks = played(version(name))
    assert marks.total == "40/40", problems_of(marks)


@pytest.mark.parametrize("name", VERSIONS[1:])
@pytest.mark.sampled(every=4)
def test_after_a_recipe_no_engine_test_fails_and_no_row_is_skipped(tmp_path, name):
    printed = engine_tests(tmp_path, version(name))
    assert re.search(r"= \d+ passed(, \d+ skipped)? in", printed), printed
    assert re.search(r"test_marking_scheme.py \.+ ", printed), printed


def test_a_file_that_cannot_import_what_it_tests_says_so_and_stops_no_other(tmp_path):
    printed = engine_tests(tmp_path, small_game())
    assert re.search(r"= \d+ passed, 6 skipped in", printed), printed
    (line,) = [line for line in printed.splitlines() if "test_flow.py" in line]
    assert "test_flow.py tests code of ours that you have replaced: cannot import name" in line


PLANTED = {
    5: ("2 if self.fenced else 1", "2 if self.fenced else 3"),
    7: (" or self.is_deadly(self.apple)", ""),
    8: ("place in self.body[:-1] or ", ""),
    9: ("            self.die()\n        else:", "            pass\n        else:"),
    11: ("self.is_deadly(place):", "self.is_deadly(place) or self.body[0][0] - place[0] > 1:"),
    13: ("for x in range(6)", "for x in range(1, 6)"),
    15: ("2 if self.fenced else 1", "1"),
    16: (" or self.is_deadly(place)", ""),
}


@pytest.mark.parametrize("row", PLANTED)
@pytest.mark.sampled(every=8)
def test_a_fault_in_the_small_game_fails_the_same_row_in_the_marker_and_the_tests(tmp_path, row):
    files = small_game(*PLANTED[row])
    printed = engine_tests(tmp_path, files, "test_marking_scheme.py")
    assert set(map(int, re.findall(r"FAILED \S+test_row_(\d+)", printed))) == {row}, printed
    assert "The field, in the phase" in printed
    assert rows_with("FAIL", played(files, row)) == {row}


def test_an_adapter_that_raises_is_named_by_its_line(marks, tmp_path):
    files = after_the_recipe(LIST)
    del files[ADAPTER]
    line = line_of(edited(added(ADAPTER, "")), ADAPTER, "game.snake.trail")
    advice = f"Change tools/adapter.py, line {line} to match your game."
    code, out, html = marks(files, scenarios=[1])
    assert (code, advice in out, "Total" in out, html) == (1, True, False, None), out
    assert advice in engine_tests(tmp_path, files, "test_marking_scheme.py")


@pytest.mark.parametrize(
    ("edits", "advice"),
    [
        (added(ADAPTER, "del head"), "Change head() in tools/adapter.py"),
        (added(ADAPTER, "def snake(game): return [3, 4]"), "Change snake() in tools/adapter.py"),
        (added(ADAPTER, "def put_food(game, place): pass"), "the food did not move"),
        (added(ADAPTER, "from firmware.rules import GONE"), "Change tools/adapter.py, line"),
        (swap(GAME, '"waiting"', '"ready"'), "in the phase “ready”, and the game was never"),
        (swap(GAME, '"moving"', '"going"'), "in the phase “going”, and the game was never"),
    ],
)
@pytest.mark.sampled(every=2)
def test_an_adapter_that_does_not_fit_gets_advice_and_no_verdict(marks, edits, advice):
    code, out, _ = marks(edited(edits), scenarios=["a new snake onto the food"])
    assert (code, advice in out, "FAIL" in out, "Total" in out) == (1, True, False, False), out


def test_a_command_that_is_run_in_a_project_uses_its_game_and_its_adapter(tmp_path, monkeypatch):
    write_files(tmp_path, small_game())
    monkeypatch.chdir(tmp_path)
    game = checked_game()
    assert game.files | {ADAPTER: game.adapter} == small_game()
    (tmp_path / ADAPTER).unlink()
    assert checked_game().adapter == (FIRMWARE / ADAPTER).read_bytes()


def test_the_page_plays_the_small_game_and_shows_its_code(visit, tmp_path):
    game = visit(build(tmp_path / "snake.html", {}, small_game()))
    game.run(2100)
    game.keys("c", "x", "w")
    game.run(400)
    assert (game.values["phase"], game.values["head"]) == ("moving", "(10, 7)")
    assert "Game.crawl" in game.text_of("#calls button")


def test_the_page_names_the_adapters_line_and_plays_on(visit, tmp_path):
    files = after_the_recipe(CUT_DOWN, LIST)
    del files[ADAPTER]
    game = visit(build(tmp_path / "snake.html", {}, files))
    game.keys("c")
    game.run(2100)
    assert game.values["snake"].startswith("Change tools/adapter.py, line")
    assert (game.values["lives"], game.screen.lives) == ("5", 5)


def test_the_cut_down_game_is_flashed_and_check_names_what_it_needs(plug_in, tmp_path, capsys):
    files = after_the_recipe(CUT_DOWN)
    write_files(tmp_path / "mine", files)
    board = plug_in(game_files())
    flash(board.port, {"name": "Ada"}, tmp_path / "mine")
    board.wait_for_resets(1)
    out, err = capsys.readouterr()
    assert ("it will not read the name that you gave" in out, err) == (True, "")
    assert (board.running, ADAPTER in board.files()) == (True, False)
    assert files.items() <= board.files().items()

    board = plug_in(files)
    assert main(["check", "--port", board.port]) == 1
    assert "check needs firmware/storage/settings.py" in capsys.readouterr().err


@pytest.mark.slow
def test_flash_notices_settings_that_are_kept_but_not_used(plug_in, tmp_path, capsys):
    write_files(tmp_path, game_files() | after_the_recipe(CUT_DOWN))
    flash(plug_in(game_files()).port, {"name": "Ada", "number": "1"}, tmp_path)
    out = capsys.readouterr().out
    assert ("not read the name or the number" in out, "Welcome screen" in out) == (True, False)


@pytest.mark.parametrize("name", VERSIONS[:2])
@pytest.mark.slow
def test_it_is_marked_on_a_board(plug_in, marks, tmp_path, monkeypatch, name):
    write_files(tmp_path / "mine", version(name))
    monkeypatch.chdir(tmp_path / "mine")
    board = plug_in({path: data for path, data in version(name).items() if path != ADAPTER})
    code, out, _ = marks({}, "--on", "board", "--port", board.port, scenarios=[1, 15])
    assert (code, "1 ok" in out, "15 ok" in out) == (0, True, True), out


@pytest.mark.parametrize("path", ["drivers/oled.py", "drivers/wiring.py", "firmware/setup.py"])
def test_a_part_that_is_not_used_is_not_imported(path):
    assert played(game_files() | {path: b"1 / 0"}, 1).total.startswith("1/40")


def test_an_import_that_may_never_run_gets_a_note_and_stops_nothing(tmp_path):
    files = with_settings()
    del files["drivers/oled.py"], files["drivers/wiring.py"]
    write_files(tmp_path, files)
    (note,) = checked_game(tmp_path).notes
    assert re.match(r"main.py, line \d+: .* there is no drivers/wiring.py. It would crash", note)
