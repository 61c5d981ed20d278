"""One test for each row of the marking scheme. They hold for any engine that is correct.

Each reaches its position by playing, and asserts only what the assignment says. What the LCD
shows is not tested here: make marks checks that.
"""

import pytest

from assignment import ASSIGNMENT
from firmware import rules
from firmware.controls import DOWN, LEFT, RIGHT, SW2, SW3, UP
from firmware.field import COLUMNS, ROWS
from rig import ASIDE, OPPOSITE, OUT_OF_THE_WAY, Rig, beside

MINE = {}  # the numbers that you have changed on purpose
NUMBERS = {name: getattr(rules, name, value) for name, value in ASSIGNMENT.items()}
each_direction = pytest.mark.parametrize(
    "direction", [UP, DOWN, LEFT, RIGHT], ids=["up", "down", "left", "right"]
)


def moving(seed=1, button=SW2):
    """A snake on its way, a second after SW2 has hidden the walls or SW3 has shown them."""
    game = Rig(seed)
    game.press(button)
    game.wait(1000)
    game.put_food(OUT_OF_THE_WAY)
    game.wander()
    return game


def turn_to(game, direction):
    if direction == OPPOSITE[game.heading]:
        game.go(ASIDE[direction])
    game.go(direction)


def eat(game, foods=1):
    """And one step more, since the points or the growth may come with that."""
    for _ in range(foods):
        game.eat()
        game.put_food(OUT_OF_THE_WAY)
        game.wander()


def reverse(game):
    game.go(OPPOSITE[game.heading])


def bite(game):
    eat(game, foods=3)
    for _ in range(3):
        game.go(ASIDE[game.heading])


@pytest.mark.parametrize("name", ASSIGNMENT)
def test_the_number_is_the_assignments(name):
    """The one test that is meant to fail when you change a line of rules.py."""
    now = NUMBERS[name]
    assert now == (ASSIGNMENT | MINE)[name], (
        f'To keep it, put "{name}": {now} into MINE in this test file.'
    )


def test_row_01_the_welcome_lasts_its_time_from_when_it_appears():
    game = Rig(past_the_welcome=False)
    welcome_ms = 0
    for _ in range(NUMBERS["WELCOME_MS"] + 10_000):
        game.wait(1)
        if game.phase == "welcome":
            welcome_ms += 1
    if not welcome_ms:
        pytest.skip("this engine has no welcome phase, so only make marks can time the welcome")
    assert welcome_ms == pytest.approx(NUMBERS["WELCOME_MS"], abs=250)


def test_row_02_a_game_starts_with_no_score_and_every_life():
    game = Rig()
    assert (game.score, game.lives) == (0, NUMBERS["LIVES"])


def test_row_03_the_snake_starts_at_its_start_length():
    assert len(Rig().snake_places) == NUMBERS["START_LENGTH"]


@each_direction
def test_row_04_a_direction_starts_the_snake_and_it_keeps_moving(direction):
    game = Rig()
    lives = game.lives
    assert game.wait(5000) == [], "it moved with no press"
    game.go(direction)  # it may have to turn round first
    for way in (direction, direction, ASIDE[direction], ASIDE[direction]):
        expected = beside(game.head, way)
        game.go(way)
        assert (game.head, game.lives) == (expected, lives)


def test_row_05_food_adds_its_points():
    game = moving()
    for meals in (1, 2, 3):
        eat(game)
        assert game.score == meals * NUMBERS["POINTS"]


@pytest.mark.parametrize("button", [SW2, SW3], ids=["no walls", "walls"])
def test_row_06_food_adds_one_cell(button):
    game = moving(button=button)
    length = len(game.snake_places)
    for meals in (1, 2, 3):
        eat(game)
        assert len(game.snake_places) == length + meals


def test_row_07_food_comes_back_at_a_random_free_place():
    places = set()
    for seed in range(40):
        game = moving(seed, button=SW3)
        for _ in range(8):
            game.eat()
            eaten = game.head
            for _ in range(50):  # the new food may come a little later
                if game.food_place in (None, eaten):
                    game.wander()
            assert game.food_place not in (None, eaten), "no new food came"
            assert game.food_place not in game.snake_places, "the food is on the snake"
            assert game.food_place not in game.wall_places, "the food is on a wall"
            places.add(game.food_place)
    assert len(places) > COLUMNS * ROWS // 4, "the food keeps to a few places"


def test_row_08_crossing_itself_costs_a_life():
    game = moving()
    lives = game.lives
    bite(game)
    assert game.lives == lives - 1


@each_direction
def test_row_09_reversing_costs_a_life_at_once(direction):
    """Before the snake takes another step."""
    game = moving()
    lives = game.lives
    turn_to(game, direction)
    reverse(game)
    assert game.lives == lives - 1


def test_row_10_after_a_lost_life_the_snake_is_short_and_waits():
    game = Rig()
    start = game.snake_places
    for lives in range(game.lives, 0, -1):
        game.wait_for_the_snake()
        assert (game.snake_places, game.wait(3000), game.lives) == (start, [], lives)
        game.wander()
        eat(game)
        reverse(game)
        if game.lives == lives:  # that is a fault of row 9, so try another way
            bite(game)
        if game.lives == lives:
            pytest.skip("no life can be lost, so rows 8 and 9 must be fixed first")
    game.wait(3000)
    game.press(UP)
    assert game.lives > 0 or not game.wait(1000), "the snake moves on, with no lives"


@each_direction
def test_row_11_each_edge_wraps(direction):
    game = moving()
    lives = game.lives
    turn_to(game, direction)
    for _ in range(max(COLUMNS, ROWS)):
        expected = beside(game.head, direction)
        game.go(direction)
        assert (game.head, game.lives) == (expected, lives)


def test_row_12_the_knob_sets_the_speed():
    """main.py turns the knob's position into a period, and the engine must follow it."""
    slow, fast = (len(moving().wait(1200, period)) for period in (400, 200))
    assert fast > slow


def test_row_13_sw3_shows_walls():
    for seed in range(30):
        walls = moving(seed, button=SW3).wall_lines
        assert len(walls) >= 3, "there are fewer than three"
        for wall in walls:
            (left, top), (right, bottom) = wall[0], wall[-1]
            is_across = top == bottom
            assert is_across or left == right, f"{wall} is not along an axis"
            assert len(wall) == right - left + bottom - top + 1, f"{wall} has a gap"
            ends = (left, COLUMNS - 1 - right) if is_across else (top, ROWS - 1 - bottom)
            assert 0 in ends, f"{wall} has no end on an edge"
            assert 10 <= 3 * len(wall) <= (42 if is_across else 24), f"{wall} has a wrong length"


def with_walls():
    game = moving(button=SW3)
    if not game.wall_places:
        pytest.skip("there are no walls, so row 13 must be fixed first")
    return game


def test_row_14_sw2_hides_the_walls():
    game = with_walls()
    lives = game.lives
    old_walls = game.wall_places
    game.press(SW2)
    game.wander(9)
    game.go(game.approach(old_walls - game.snake_places))
    assert (game.head in old_walls, game.lives) == (True, lives)


def test_row_15_with_walls_food_adds_more():
    game = with_walls()
    for meals in (1, 2, 3):
        eat(game)
        assert game.score == meals * NUMBERS["POINTS_WITH_WALLS"]


@pytest.mark.parametrize("number", range(3))
def test_row_16_hitting_a_wall_costs_a_life(number):
    game = with_walls()
    walls = game.wall_lines
    direction = game.approach(set(walls[number % len(walls)]) - game.snake_places)
    lives = game.lives
    game.go(direction)
    assert game.lives == lives - 1
