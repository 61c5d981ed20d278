"""What a tutor may ask for: each line of rules.py, and the recipes in docs/changes.md."""

import re

import pytest

from helpers import Simulator, game_files, playing
from tools.project import FIRMWARE
from tools.rig.board import FirmwareStopped
from tools.rig.player import Player
from wall_rules import distance


@pytest.mark.parametrize("lives", [1, 3, 10, 99])
def test_the_panel_counts_any_number_of_lives_down(lives):
    with playing(files=game_files(LIVES=lives)) as player:
        assert player.screen.lives == lives
        player.lose_life()
        assert player.screen.lives == lives - 1
        assert player.screen.says("Game over") == (lives == 1)


@pytest.mark.parametrize("length", [3, 8])
@pytest.mark.parametrize("way", ["left", "up"])
def test_a_longer_snake_shows_whole_from_the_start_and_keeps_clear_of_walls(length, way):
    with playing(files=game_files(START_LENGTH=length)) as player:
        start = {(x, 8) for x in range(15 - length, 15)}
        player.board.tap("sw3")
        assert player.screen.snake == start
        assert min(distance(wall, cell) for wall in player.screen.walls for cell in start) > 3
        assert len(player.step(way).snake) == length
        player.lose_life()
        assert (player.screen.snake, player.screen.lives) == (start, 4)


@pytest.mark.parametrize(("bare", "walled"), [(0, 9), (9, 0)])
def test_any_points_count_and_the_next_food_shows(bare, walled):
    with playing(files=game_files(POINTS=bare, POINTS_WITH_WALLS=walled)) as player:
        assert player.eat().score == bare
        player.board.tap("sw3")
        assert player.eat().score == bare + walled
        assert player.screen.food


def test_the_times_are_what_the_lines_say():
    with Simulator(files=game_files(WELCOME_MS=700, SLOWEST_MS=900, FASTEST_MS=50)) as board:
        welcome, field = board.run(800)
        assert field.ms - welcome.ms == pytest.approx(700, abs=2)
        Player(board).step("up")
        for knob, period in ((0, 900), (1, 50)):
            board.turn_knob(knob)
            *_, before, after = board.run(3 * period)
            assert after.ms - before.ms == pytest.approx(period, abs=2)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("LIVES", value) for value in (0, 100, 2.5, "3")],
        *[("START_LENGTH", 1), ("START_LENGTH", 9), ("POINTS", -1), ("POINTS_WITH_WALLS", 10)],
        *[("SLOWEST_MS", 0), ("SLOWEST_MS", 50), ("FASTEST_MS", 500), ("WELCOME_MS", -1)],
    ],
)
def test_a_value_out_of_range_is_named_on_the_screen(name, value):
    with Simulator(files=game_files(**{name: value})) as board:
        with pytest.raises(FirmwareStopped, match=name):
            board.run(10)
        assert board.screen.says(name)


def after_the_recipe(heading):
    """The board's files, with that section's diffs applied."""
    page = (FIRMWARE / "docs" / "changes.md").read_text(encoding="utf-8")
    section = page.split(f"## {heading}")[1].split("\n## ")[0]
    path = re.search(r"`(firmware/\S+\.py)`", section)[1]
    text = game_files()[path].decode().replace("\r\n", "\n")
    for diff in re.findall(r"```diff\n(.*?)```", section, re.DOTALL):
        old, new = (
            "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != left_out)
            for left_out in "+-"
        )
        text = text.replace(old, new)
    return game_files() | {path: text.encode()}


def test_the_fixed_wall_shows_kills_and_hides():
    with playing(files=after_the_recipe("A fixed wall")) as player:
        player.board.tap("sw3")
        assert player.screen.walls >= {(x, 4) for x in range(11, 17)}
        for _ in range(4):
            player.step("up")
        player.wait_out_crash()
        player.board.tap("sw2")
        assert (player.screen.lives, player.screen.walls) == (4, set())


def test_the_new_sprite_shows():
    with playing() as player:
        x, y = player.screen.food
    with playing(files=after_the_recipe("A new sprite")) as player:
        rows = player.screen.art().split()[3 * y : 3 * y + 3]
        assert [row[3 * x : 3 * x + 3] for row in rows] == ["#.#", ".#.", "#.#"]
