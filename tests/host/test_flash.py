"""Real mpremote against real MicroPython, on a loopback socket."""

import functools
import hashlib
import http.server
import json
import subprocess
import threading

import pytest

from checkout import board_files
from games import OLED_DRIVER, with_a_large_table, with_code
from playing import welcome_of
from releases import RELEASES, released_game
from tools.cli import main
from tools.commands.flash.command import flash
from tools.common.errors import ToolError
from tools.common.project import FIRMWARE, write_files

ADA = {"name": "Ada", "number": "1"}
RECORD = ".teensy-snake"


def with_settings(**settings):
    return board_files() | {"settings.json": json.dumps(settings).encode()}


def settings_of(board):
    return json.loads(board.files()["settings.json"])


def test_make_flash_puts_a_working_game_on_an_empty_board(plug_in, model, tmp_path):
    board = plug_in(model=model)
    name = 'Иван O\'Neil "$HOME" $(shell x) `y` <b> \\n #1'
    arguments = [f"STUDENT={name}", "NUMBER=-n$1", f"PORT={board.port}", "CONTRAST=55"]
    run = subprocess.run(
        ["make", "flash", *arguments], cwd=FIRMWARE, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    assert "[1/" in run.stdout
    board.wait_for_resets(1)
    assert board.running

    spelled = name.replace("Иван", "Ivan")
    assert settings_of(board) == {"name": spelled, "number": "-n$1", "contrast": 55}
    assert board.files().keys() == {*board_files(), "settings.json", RECORD}
    assert "".join(welcome_of(board.files(), model)).replace(" ", "") == (
        (spelled + "-n$1").upper().replace(" ", "")
    )


def test_a_game_that_fits_a_tight_heap_is_not_refused(plug_in, tmp_path):
    write_files(tmp_path / "game", with_a_large_table())
    board = plug_in(model="pico", heap="400K")
    flash(board.port, ADA, tmp_path / "game")
    board.wait_for_resets(1)
    assert board.running


def test_an_update_interrupts_the_game_and_touches_only_what_it_must(plug_in, tmp_path, capsys):
    theirs = {"best.txt": b"42\n", "notes.txt": b"mine", "firmware/kept.py": b"", "lib/x.py": b""}
    older = board_files() | {"firmware/old.py": b"", "firmware/edited.py": b"", "boot.py": b"#"}
    write_files(tmp_path / "older", older)
    wiring = {"pins": {"up": "D7"}, "active_high": ["sw3"]}
    board = plug_in(
        older | with_settings(**ADA, **wiring, contrast=44) | theirs | {"boot.py": b"#"}
    )
    flash(board.port, {}, firmware=tmp_path / "older")
    board.wait_for_resets(1)
    theirs["firmware/edited.py"] = b"# changed on the board"
    write_files(board.disk, theirs)
    capsys.readouterr()

    assert board.running
    assert main(["flash", "--port", board.port, "--number", "2"]) == 0
    assert b"KeyboardInterrupt" in board.output
    assert "[1/1] boot.py" in capsys.readouterr().out
    assert settings_of(board) == {"name": "Ada", "number": "2", "contrast": 44} | wiring
    files = board.files()
    del files["settings.json"], files[RECORD]
    assert files == board_files() | theirs


def test_someone_elses_main_py_and_unreadable_settings_are_kept(plug_in):
    theirs = {"main.py": b"print(1)", "main.py.bak": b"print(0)", "settings.json": b'{"name": "A'}
    board = plug_in(board_files() | theirs)
    flash(board.port, ADA)
    files = board.files()
    assert (files["main.py.bak"], files["main.py.bak2"]) == (b"print(0)", b"print(1)")
    assert files["settings.json.bak"] == theirs["settings.json"]
    assert welcome_of(files) == ["Ada", "1"]


@pytest.mark.slow
def test_with_no_name_anywhere_it_says_how_to_give_one_or_asks(plug_in, capsys, monkeypatch):
    board = plug_in(board_files())
    flash(board.port, {})
    assert 'STUDENT="Your Name"' in capsys.readouterr().out
    board.wait_for_resets(1)

    answers = iter(["x" * 61, "1", "王 芳", "n7"])
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda _: next(answers))
    flash(board.port, {})
    assert "Shorten it to 60" in capsys.readouterr().out
    assert settings_of(board) == {"name": "Wang Fang", "number": "n7"}


@pytest.mark.slow
def test_with_an_sd_card_in_the_game_starts_and_the_card_is_untouched(plug_in, tmp_path):
    card = {"firmware/snake.py": b"", "best.txt": b"9", "settings.json": b'{"number": 5}'}
    write_files(tmp_path / "card", card)
    board = plug_in(board_files(), model="teensy41", card=tmp_path / "card")
    assert not board.running
    flash(board.port, {"name": "Ada"})
    board.wait_for_resets(1)
    assert board.running
    assert welcome_of(board.files()) == ["Ada", "5"]
    assert board.files()["best.txt"] == b"9"
    assert len(list((tmp_path / "card").rglob("*.*"))) == len(card)


@pytest.mark.parametrize("by", ["flash", "hand on Windows"])
@pytest.mark.parametrize("version", RELEASES)
@pytest.mark.sampled(every=5)
def test_flashing_over_a_release_leaves_no_stale_file(plug_in, by, version):
    old = released_game(version)
    if by == "flash":
        record = {path: [hashlib.sha256(data).hexdigest()] for path, data in old.items()}
        old = old | {RECORD: json.dumps(record).encode()}
    else:
        old = {path: data.replace(b"\n", b"\r\n") for path, data in old.items()}
    stored = {"settings.json": '{"name": "Zoë", "number": 007}'.encode(), "best.txt": b"42\n"}
    board = plug_in(old | stored)
    flash(board.port, {})
    files = board.files()
    del files[RECORD]
    assert files == board_files() | stored
    assert welcome_of(files) == ["Zoe", "007"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-be"])
@pytest.mark.sampled(every=2)
def test_files_in_an_encoding_that_the_last_release_read_are_converted_once(
    plug_in, capsys, encoding
):
    text = '{"name": "Šárka Žák", "number": 007}'
    old = {"settings.json": text.encode(encoding), "best.txt": "42\r\n".encode("utf-16")}
    board = plug_in(board_files() | old)
    flash(board.port, {})
    assert "is now UTF-8. The original is settings.json.bak" in capsys.readouterr().out
    files = board.files()
    assert {path: files[path + ".bak"] for path in old} == old
    assert (files["settings.json"], files["best.txt"]) == (text.encode(), b"42\r\n")
    assert welcome_of(files) == ["Sarka Zak", "007"]
    board.wait_for_resets(1)
    flash(board.port, {})
    assert board.files() == files


def interrupt_and_retry(plug_in, cut_at, power_stays_on):
    """False once `cut_at` is past the end of the upload."""
    before = with_settings(**ADA, contrast=44) | {"best.txt": b"42\n"}
    del before["firmware/food.py"], before["main.py"]
    board = plug_in(before)
    board.cut_at, board.power_stays_on = cut_at, power_stays_on
    try:
        flash(board.port, {"number": "2"})
        return False
    except ToolError as error:
        assert "flash again" in str(error)
    flash(board.port, {"number": "2"})
    assert settings_of(board) == {"name": "Ada", "number": "2", "contrast": 44}
    files = board.files()
    del files["settings.json"], files[RECORD]
    assert files == board_files() | {"best.txt": b"42\n"}
    return True


@pytest.mark.parametrize("cut_at", [500, 4250, 8000, 12_250])
@pytest.mark.sampled(every=3)
def test_after_an_interrupted_upload_running_it_again_loses_nothing(plug_in, cut_at):
    assert interrupt_and_retry(plug_in, cut_at, power_stays_on=cut_at % 500 == 0)


def publish_the_driver(folder):
    short = hashlib.sha256(OLED_DRIVER).hexdigest()[:8]
    package = json.dumps({"hashes": [["ssd1306.py", short]]}).encode()
    index = {"package/6/ssd1306/latest.json": package, f"file/{short[:2]}/{short}": OLED_DRIVER}
    write_files(folder, index)


@pytest.fixture
def mip_index(tmp_path, monkeypatch):
    """A fake of mip's index, with nothing in it yet."""
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "index")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        monkeypatch.setattr("mpremote.mip._PACKAGE_INDEX", f"http://127.0.0.1:{server.server_port}")
        yield tmp_path / "index"
        server.shutdown()


@pytest.mark.slow
def test_an_older_oled_driver_is_set_aside_and_mip_installs_one_once_it_can_be_had(
    plug_in, mip_index, capsys
):
    older = OLED_DRIVER.replace(b"write_data", b"send")
    board = plug_in(with_settings(**ADA) | {"ssd1306.py": older, "lib": b"a file"})
    assert main(["flash", "--port", board.port, "--display-type", "SSD1306"]) == 1
    assert "could not install the OLED driver" in capsys.readouterr().err
    board.wait_for_resets(1)
    assert board.running

    publish_the_driver(mip_index)
    flash(board.port, {})
    kept = {"lib/ssd1306.py": OLED_DRIVER, "ssd1306.py.bak": older, "lib.bak": b"a file"}
    assert kept.items() <= board.files().items()
    assert "driver" not in capsys.readouterr().out.split("with mip")[1]
    assert {path.name for path in board.disk.glob(".*")} == {RECORD}


@pytest.mark.slow
def test_a_game_that_imports_the_oled_driver_itself_gets_it_first(plug_in, mip_index, tmp_path):
    publish_the_driver(mip_index)
    write_files(tmp_path / "mine", with_code("drivers/display.py", "import ssd1306"))
    board = plug_in(board_files())
    flash(board.port, ADA, tmp_path / "mine")
    board.wait_for_resets(1)
    assert (board.running, board.files()["lib/ssd1306.py"]) == (True, OLED_DRIVER)


def test_a_teensy_that_can_hang_on_i2c_gets_a_warning(plug_in, capsys):
    files = with_settings(**ADA, display="ssd1306") | {"lib/ssd1306.py": OLED_DRIVER}
    flash(plug_in(files, version=(1, 24, 1)).port, {})
    assert "stuck I2C bus" in capsys.readouterr().out
