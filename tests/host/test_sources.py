"""Faults in the game's files are named before a board or a browser is touched."""

import pytest

from helpers import game_files, with_code
from tools.errors import ToolError
from tools.flash.install import flash
from tools.project import board_files, write_files
from tools.sources import checked_files
from tools.web.page import build_page

GAME = "firmware/game.py"
LINE = game_files()[GAME].count(b"\n") + 2
PICTURE = "firmware/view/picture.py"
SPRITE = game_files()[PICTURE].count(b"\n") + 2
FAULTS = [
    (with_code(GAME, "def oops(:"), f"{GAME}, line {LINE}: SyntaxError"),
    (with_code(GAME, "return 1"), f"{GAME}, line {LINE}: SyntaxError"),
    (with_code(GAME, "from firmware import bonus"), f"line {LINE}: .* no firmware/bonus.py"),
    (with_code(GAME, "import drivers.buzzer"), f"line {LINE}: .* no drivers/buzzer.py"),
    (with_code(GAME, "import extra") | {"extra.py": b""}, f"line {LINE}: .* Move it into firmware"),
    (game_files() | {GAME: b"\n# Zo\xeb\n"}, f"{GAME}, line 2: this is not UTF-8"),
    (game_files() | {GAME: "x = 1".encode("utf-16")}, f"{GAME}, line 1: this is not UTF-8"),
    (game_files(LIVES=0), r"rules.py, line \d: LIVES must be .* from 1 to 99\n    LIVES = 0"),
    (game_files(START_COLUMN=0), "START_COLUMN must be a whole number from 8 to 20"),
    (with_code("firmware/rules.py", "while True: pass"), r"rules.py, line \d+: .* does not end"),
    *[
        (with_code(PICTURE, f"X = font.sprite({rows})"), f"{PICTURE}, line {SPRITE}: a sprite is")
        for rows in ('("##", "####", "###")', '("#x#", "###")', '("###" "###")')
    ],
]


@pytest.mark.parametrize(("files", "message"), FAULTS, ids=range(len(FAULTS)))
def test_flash_and_page_refuse(tmp_path, files, message):
    write_files(tmp_path, files)
    with pytest.raises(ToolError, match=message):
        flash(str(tmp_path / "a port that is never opened"), {}, firmware=tmp_path)
    with pytest.raises(ToolError, match=message):
        build_page(tmp_path / "snake.html", {}, firmware=tmp_path)


def test_hidden_files_and_a_byte_order_mark_make_no_difference(tmp_path):
    clean = board_files()
    litter = {"firmware/._game.py": b"\0\5\26\7\xff", "firmware/.checkpoints/game.py": b"("}
    write_files(tmp_path, clean | litter | {GAME: b"\xef\xbb\xbf" + clean[GAME]})
    assert checked_files(tmp_path) == clean


def test_a_copy_that_no_import_could_name_is_left_out_with_a_note(tmp_path, capsys):
    copies = ["game - Copy.py", "game (Ada's conflicted copy).py", "game.old.py", "view 2/font.py"]
    write_files(tmp_path, board_files() | {f"firmware/{name}": b"(" for name in copies})
    assert checked_files(tmp_path) == checked_files(tmp_path) == board_files()
    assert sorted(capsys.readouterr().err.splitlines()) == sorted(
        f"Left out firmware/{name}: no import could name it." for name in copies
    )
