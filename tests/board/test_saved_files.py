import json

import pytest

from games import DISKS, game_files, with_a_full_disk
from on_micropython import on_micropython
from playing import playing


def play_one_food(player):
    player.eat()
    player.lose_the_game()
    return player.screen


@pytest.mark.parametrize(
    ("stored", "shown", "kept"),
    [
        (None, 1, b"1\n"),
        (b"0", 1, b"1\n"),
        (b"1", 1, b"1"),
        (b"\xef\xbb\xbf 42\r\n", 42, b"\xef\xbb\xbf 42\r\n"),
        (b" \n", 1, b"1\n"),
    ],
    ids=["none", "lower", "equal", "from Notepad", "empty"],
)
def test_the_best_score_is_written_only_when_it_is_beaten(model, stored, shown, kept):
    files = game_files() | ({} if stored is None else {"best.txt": stored})
    with playing(model, files=files) as player:
        record = f"BEST {shown}" if stored == kept else f"NEW BEST {shown}!"
        assert play_one_food(player).lines[2:] == [record, "CENTRE: NEW GAME"]
        assert (player.board.disk / "best.txt").read_bytes() == kept


def test_the_best_score_is_written_at_each_meal_that_beats_it():
    with playing(files=game_files() | {"best.txt": b"1"}) as player:
        for kept in ("1", "2\n", "3\n"):
            player.eat()
            assert (player.board.disk / "best.txt").read_text() == kept


def test_a_full_disk_does_not_stop_the_game(model):
    with playing(model, files=with_a_full_disk()) as player:
        assert play_one_food(player).lines[2:4] == ["NEW BEST 1!", "BEST IS NOT SAVED"]
        assert player.board.serial == "best.txt cannot be written (the disk is full)\n"
        player.board.tap("centre")
        assert player.step("up").head == (14, 7)


SETTINGS = {"name": "Ada", "padding": "x" * 2000, "contrast": 40}


@pytest.mark.parametrize(
    ("path", "old", "save"),
    [
        ("best.txt", None, "best.save(120)"),
        ("best.txt", "7\n", "best.save(120)"),
        ("settings.json", '{"name": "Ada"}', "settings.save({'contrast': 70})"),
        ("settings.json", json.dumps(SETTINGS), "settings.save({'contrast': 70})"),
    ],
    ids=["first best", "new best", "small settings", "large settings"],
)
@pytest.mark.sampled(every=3)
def test_a_power_cut_at_any_write_leaves_the_old_value_or_the_new(path, old, save):
    code = f"""
        import disks, os, vfs
        from firmware.storage import best, files, settings
        def power_on(flash, fresh=False):
            vfs.umount("/flash")
            vfs.mount(disks.littlefs(flash, fresh), "/flash")
            os.chdir("/flash")
        flash = disks.Flash(12)
        power_on(flash, fresh=True)
        result = []
        for wear in range(17):  # enough writes to cut a compaction of the directory too
            files.write("other.txt", str(wear))
            if {old!r}:
                files.write({path!r}, {old!r})
            before = bytes(flash.data)
            for cut in range(1000):
                flash.writes_left = cut
                try:
                    {save}
                except ValueError:
                    pass
                was_cut, flash.cut, flash.writes_left = flash.cut, False, -1
                power_on(flash)
                result.append([was_cut, files.read({path!r})])
                {save}
                result.append([False, files.read({path!r})])
                flash.data[:] = before
                power_on(flash)
                if not was_cut:
                    break
    """
    outcomes = on_micropython(code, files={"disks.py": DISKS})
    new = 120 if path == "best.txt" else json.loads(old) | {"contrast": 70}
    assert sum(was_cut for was_cut, _ in outcomes) >= 14
    for was_cut, text in outcomes:
        assert (was_cut and (text or None) == old) or json.loads(text) == new


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        (b"120 points", "must hold only a score"),
        ("42".encode("utf-16"), "is not UTF-8"),
        ("42".encode("utf-16-le"), "must hold only a score"),
        (b"-5", "must hold only a score"),
        (b"1,200", "must hold only a score"),
        (b"9" * 5000, "is over 4 KB"),
    ],
    ids=range(6),
)
def test_a_best_score_that_cannot_be_read_is_named_and_kept(stored, cause):
    with playing(files=game_files() | {"best.txt": stored}) as player:
        notice = player.board.frames[0].screen
        assert notice.says(f"best.txt {cause}")
        assert notice.says("Your best score is not being saved")
        assert "NEW BEST 1!" in play_one_food(player).lines
        assert (player.board.disk / "best.txt").read_bytes() == stored


def test_a_win_says_so_if_its_score_cannot_be_saved():
    files = with_a_full_disk()
    files["firmware/game.py"] += (
        b"\nGame._new_food = lambda game: setattr(game, 'food', FOODS.pop())"
    )
    files["firmware/game.py"] += b"\nFOODS = [NOWHERE, 7 * 28 + 14]"
    with playing(files=files) as player:
        screen = player.step("up")
        assert screen.says("You win")
        assert screen.says("Best is not saved")
