"""Faults in the game's files are named before a board or a browser is touched."""

import pytest

from browsing import build
from checkout import board_files
from games import game_files, with_code
from marking import marked
from on_micropython import on_micropython
from tools.commands.flash.command import flash
from tools.common.errors import ToolError
from tools.common.project import write_files
from tools.common.sources import checked_game
from tools.common.student import CONTRASTS, LONGEST
from tools.page.build import build_page

GAME = "firmware/game.py"
LINE = game_files()[GAME].count(b"\n") + 2
PICTURE = "firmware/view/picture.py"
SPRITE = game_files()[PICTURE].count(b"\n") + 2
FAULTS = [
    (with_code(GAME, "def oops(:"), f"{GAME}, line {LINE}: SyntaxError"),
    (with_code(GAME, "return 1"), f"{GAME}, line {LINE}: SyntaxError"),
    (with_code(GAME, "from firmware import bonus"), f"line {LINE}: .* no firmware/bonus.py"),
    (with_code(GAME, "import drivers.buzzer"), f"line {LINE}: .* no drivers/buzzer.py"),
    (
        with_code(GAME, "import extra") | {"extra/a.py": b""},
        f"line {LINE}: .* Move it to lib/extra/",
    ),
    (game_files() | {GAME: b"\n# Zo\xeb\n"}, f"{GAME}, line 2: this is not UTF-8"),
    (game_files() | {GAME: "x = 1".encode("utf-16")}, f"{GAME}, line 1: this is not UTF-8"),
    (game_files() | {"firmware/big.py": b"#" * 2**21}, "over the limit of 2 MB.* firmware/big.py"),
    (with_code(GAME, "x = [1, 2]\n" * 170_000), f"{GAME} is 18.. KB, and the limit .* is 512 KB"),
    (with_code(GAME, f"if {'+'.join('a' * 50_000)}: pass"), f"{GAME}: an expression .* too long"),
    (with_code(GAME, "if 0: pass" + "\nelif 0: pass" * 9000), f"{GAME}: .* too long"),
]
ONLY_MICROPYTHON_KNOWS = [
    (game_files(LIVES=0), r"rules.py, line \d+: ValueError: LIVES must be .* from 1 to 99"),
    (
        with_code(PICTURE, 'X = font.sprite(("#x#", "###"))'),
        f"a sprite is .*\n  called from {PICTURE}, line {SPRITE}",
    ),
]


@pytest.mark.parametrize(("files", "message"), FAULTS, ids=range(len(FAULTS)))
def test_flash_and_page_refuse(tmp_path, files, message):
    write_files(tmp_path, files)
    with pytest.raises(ToolError, match=message):
        flash(str(tmp_path / "a port that is never opened"), {}, firmware=tmp_path)
    with pytest.raises(ToolError, match=message):
        build_page(tmp_path / "snake.html", {}, firmware=tmp_path)


@pytest.mark.parametrize(("files", "message"), ONLY_MICROPYTHON_KNOWS, ids=["number", "sprite"])
def test_the_board_refuses_before_its_game_is_replaced(plug_in, tmp_path, files, message):
    board = plug_in(game_files())
    write_files(tmp_path / "mine", files)
    with pytest.raises(ToolError, match=message):
        flash(board.port, {}, firmware=tmp_path / "mine")
    assert board.files() == game_files()


def test_what_a_board_takes_is_taken(plug_in, tmp_path):
    files = with_code("firmware/rules.py", f"""
        from firmware.mine import MANY
        LIVES = a = MANY
        _check("LIVES", LIVES, 1, 99)
        try:
            import firmware.optional
        except ImportError:
            pass
        if {"+".join("a" * 500)}: pass
    """) | {"firmware/mine.py": b"MANY = 7"}  # fmt: skip
    build(tmp_path / "snake.html", {}, files)
    flash((board := plug_in(game_files())).port, {}, firmware=tmp_path / "firmware-copy")
    assert board.files().items() >= files.items()
    assert marked(files, 11).earned == "2"


def test_the_command_line_has_the_boards_limits():
    code = "from firmware.storage.settings import *; result = LONGEST, MIN_CONTRAST, MAX_CONTRAST"
    assert on_micropython(code) == [LONGEST, *CONTRASTS]
    code = "from firmware.setup import *; result = MIN_CONTRAST, MAX_CONTRAST"
    assert on_micropython(code) == [*CONTRASTS]


def test_hidden_files_and_a_byte_order_mark_make_no_difference(tmp_path):
    clean = board_files()
    litter = {"firmware/._game.py": b"\0\5\26\7\xff", "firmware/.checkpoints/game.py": b"("}
    write_files(tmp_path, clean | litter | {GAME: b"\xef\xbb\xbf" + clean[GAME]})
    assert checked_game(tmp_path).files == clean


def test_a_copy_that_no_import_could_name_is_left_out_with_a_note(tmp_path, capsys):
    copies = ["game - Copy.py", "game (Ada's conflicted copy).py", "game.old.py", "view 2/font.py"]
    write_files(tmp_path, board_files() | {f"firmware/{name}": b"(" for name in copies})
    assert checked_game(tmp_path).files == board_files()
    assert sorted(capsys.readouterr().err.splitlines()) == sorted(
        f"Left out firmware/{name}: no import could name it." for name in copies
    )


def notes_for(tmp_path, files):
    write_files(tmp_path, files)
    return checked_game(tmp_path).notes


def test_a_misspelt_name_is_printed_by_file_and_line_and_stops_nothing(tmp_path, capsys):
    notes = notes_for(tmp_path, with_code(GAME, "def later(): return scoer"))
    assert notes == [f"{GAME}, line {LINE}: undefined name 'scoer'. Is it misspelt?"]
    assert notes[0] in capsys.readouterr().err


@pytest.mark.parametrize(
    "files",
    [
        with_code(GAME, "SIZE = const(3)"),
        with_code(GAME, "@micropython.viper\ndef first(data: ptr8) -> uint: return ptr8(data)[0]"),
        with_code(GAME, "@micropython.asm_thumb\ndef one(): mov(r0, 1)"),
        with_code(GAME, "def later(cells: List[Cell]) -> Maybe: pass"),
        with_code("main.py", "print(LEVEL)") | {"boot.py": b"LEVEL = 1"},
        with_code(GAME, "print(LEVEL)") | {"boot.py": b"import builtins\nbuiltins.LEVEL = 1"},
    ],
)
def test_a_name_that_micropython_supplies_gets_no_note(tmp_path, files):
    assert notes_for(tmp_path, files) == []


def test_a_name_from_boot_py_is_known_only_in_main_py(tmp_path):
    (note,) = notes_for(tmp_path, with_code(GAME, "print(LEVEL)") | {"boot.py": b"LEVEL = 1"})
    assert "'LEVEL'" in note


@pytest.mark.parametrize("text", [b"", b"\n# to do\n"])
def test_an_empty_main_py_is_said_to_be_empty(tmp_path, text):
    with pytest.raises(ToolError, match=r"main\.py is empty"):
        notes_for(tmp_path, game_files() | {"main.py": text})


def test_of_thousands_of_notes_the_first_few_are_shown_with_a_count(tmp_path):
    notes = notes_for(tmp_path, with_code(GAME, "".join(f"n{n}\n" for n in range(3000))))
    assert (len(notes), notes[-1]) == (11, "There are 2,990 more notes like these.")
