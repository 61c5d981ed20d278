"""What a tutor may ask for: each line of rules.py, and the recipes in docs/changes.md."""

import io
import re
from itertools import product

import pytest
from PIL import Image, ImageDraw

from games import game_files
from marking import marked
from on_micropython import on_micropython
from playing import Player, Simulator, playing
from recipes import after_the_recipe, engine_tests, recipe
from screen import Screen
from tools.autoplay.board import FirmwareStopped
from versions.allowed import ALLOWED
from versions.edits import edited, room
from wall_rules import distance


@pytest.mark.parametrize("lives", [1, 3, 10, 99])
def test_the_panel_counts_any_number_of_lives_down(lives):
    with playing(files=game_files(LIVES=lives)) as player:
        assert player.screen.lives == lives
        player.lose_a_life()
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
        player.lose_a_life()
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
        *[("START_COLUMN", 7), ("START_COLUMN", 21), ("START_ROW", 3), ("START_ROW", 12)],
    ],
)
def test_a_value_out_of_range_is_named(name, value):
    with Simulator(files=game_files(**{name: value})) as board:
        with pytest.raises(FirmwareStopped, match=f"ValueError: .*{name}"):
            board.run(10)


@pytest.mark.parametrize(("column", "row"), [(8, 4), (8, 11), (11, 5), (20, 4), (20, 11)])
def test_three_walls_keep_clear_of_the_longest_start_wherever_the_head_is(column, row):
    code = """
        import random
        from firmware.snake import Snake
        from firmware.walls import Walls
        random.seed(1)
        snake, walls, result = Snake(), Walls(random.randrange), []
        for snake.head in range(448):
            walls.show(snake, 0)
            result.append([cell for wall in walls.lines for cell in (wall[0], wall[-1])])
    """
    files = game_files(START_COLUMN=column, START_ROW=row, START_LENGTH=8)
    for head, ends in enumerate(on_micropython(code, files=files)):
        assert len(ends) == 6
        for place in [(column, row), (column - 7, row), (head % 28, head // 28)]:
            assert min(distance(place, (end % 28, end // 28)) for end in ends) > 3


def test_the_new_sprite_shows():
    with playing() as player:
        x, y = player.screen.food
    with playing(files=after_the_recipe("A new sprite")) as player:
        rows = player.screen.art().split()[3 * y : 3 * y + 3]
        assert [row[3 * x : 3 * x + 3] for row in rows] == ["#.#", ".#.", "#.#"]


def is_drawn(word, screen, x, y):
    strip = [column >> y & 31 for column in screen.columns[x - 1 :]]
    return word.upper() in Screen(bytes(strip + [0] * (504 - len(strip)))).lines


def test_the_title_picture_shows_and_the_welcome_still_earns_its_mark():
    title = Image.new("1", (84, 48), "white")
    ImageDraw.Draw(title).ellipse((5, 5, 83, 40), outline="black")
    title.save(file := io.BytesIO(), "PPM")
    files = after_the_recipe("A title picture") | {"firmware/view/title.pbm": file.getvalue()}
    with Simulator(files=files) as board:
        screen = board.run(500)[0].screen
    for place in product(range(84), range(48)):
        assert screen.pixel(*place) == (title.getpixel(place) == 0)
    assert marked(files, 1).earned == "1"


def test_the_new_wording_shows():
    with playing(files=after_the_recipe("Words")) as player:
        player.step("up")
        player.board.run(50)
        player.board.tap("centre")
        assert any(is_drawn("Break", player.screen, 62, y) for y in (0, 43))
        player.board.tap("centre")
        player.lose_the_game()
        assert player.screen.lines[0] == "00 L0"


@pytest.mark.slow
def test_the_feature_plays_and_passes_its_own_test(tmp_path):
    files = after_the_recipe("A feature of your own")
    with playing(files=files) as player:
        player.lose_a_life()
        assert [player.eat().lives for _ in range(11)] == [4] * 9 + [5] * 2
    its_test = re.search(r"```python\n(.*?)```", recipe("A feature of your own"), re.DOTALL)[1]
    assert "2 passed" in engine_tests(tmp_path, files, "test_mine.py", its_test)


def test_the_score_bar_is_never_entered():
    with playing(files=after_the_recipe("A score bar")) as player:
        bar = [column & 63 for column in player.screen.columns]
        assert player.screen.head == (14, 10)
        for _ in range(14):
            assert [column & 63 for column in player.step("up").columns] == bar
        assert player.screen.head == (14, 10)


def test_the_score_bar_has_a_line_under_it():
    with playing(files=after_the_recipe("A score bar")) as player:
        assert player.screen.art().split()[5] == "#" * 84


@pytest.mark.slow
def test_the_score_bar_passes_every_test_of_the_engine(tmp_path):
    printed = engine_tests(tmp_path, after_the_recipe("A score bar"))
    assert re.search(r"= \d+ passed in", printed), printed


@pytest.mark.slow
def test_a_panel_that_is_too_large_is_explained_and_drawn(tmp_path):
    printed = engine_tests(tmp_path, edited(room(28, 13)), "test_walls_fit.py")
    assert "This no longer holds: three walls fit wherever the head is." in printed
    assert "." * 20 in printed


@pytest.mark.slow
def test_three_walls_fit_for_the_longest_snake_at_every_start_that_rules_py_allows(tmp_path):
    test = (
        "from test_walls_fit import heads_with_no_room\n"
        "def test():\n"
        "    for x, y in [(x, y) for x in range(8, 21) for y in range(4, 12)]:\n"
        "        assert not list(heads_with_no_room([(x - n, y) for n in range(8)]))\n"
    )
    assert "1 passed" in engine_tests(tmp_path, game_files(), "test_starts.py", test)


def test_walls_keep_out_of_a_larger_panel():
    code = """
        import random
        from firmware.snake import Snake
        from firmware.walls import Walls
        walls, result = Walls(random.randrange), []
        for _ in range(300):
            walls.show(Snake(), 300)
            result += [cell for wall in walls.lines for cell in wall]
    """
    cells = on_micropython(code, files=edited(room(18, 4)))
    assert len(cells) >= 300 * 12
    assert not [cell for cell in cells if cell % 28 < 18 and cell // 28 < 4]


def test_a_game_that_is_drawn_on_every_pass_saves_its_best_score():
    with playing(files=edited(ALLOWED["drawn on every pass"])) as player:
        player.eat()
        player.lose_a_life()
        assert (player.board.disk / "best.txt").read_text() == "1\n"
