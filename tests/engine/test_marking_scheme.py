"""One test for each row of the marking scheme. How the rows look is tested in tests/board/."""

import random

import pytest

from assignment import ASSIGNMENT
from firmware import rules
from firmware.controls import (
    DOWN,
    HORIZONTAL,
    LEFT,
    OPPOSITE,
    PERIODS,
    RIGHT,
    SW2,
    SW3,
    UP,
    VERTICAL,
)
from firmware.field import COLUMNS, IN_PANEL, ROWS
from firmware.game import MOVING, WAITING, WELCOME, Game
from rig import START, Rig, at, wall_cells, xy
from wall_rules import check_wall_shapes

MINE = {}  # the numbers that you have changed on purpose


@pytest.mark.parametrize("name", ASSIGNMENT)
def test_the_number_is_the_assignments(name):
    """The one test that is meant to fail when you change a line of rules.py."""
    now = getattr(rules, name)
    assert now == (ASSIGNMENT | MINE)[name], (
        f'To keep it, put "{name}": {now} into MINE in this test file.'
    )


def test_row_01_the_welcome_lasts_its_time_from_when_it_appears():
    game = Game(random.Random(1).randrange)
    assert game.update(0, 700, 100)
    game.update(0, rules.WELCOME_MS - 1, 100)
    assert game.phase == WELCOME
    assert game.update(0, 1, 100)
    assert game.phase != WELCOME


def test_row_02_a_game_starts_with_no_score_and_every_life():
    game = Game(random.Random(1).randrange)
    assert (game.score, game.lives) == (0, rules.LIVES)


def test_row_03_the_snake_starts_at_its_start_length():
    assert (len(Rig().body), Rig().head) == (rules.START_LENGTH, at(0, 0))


@pytest.mark.parametrize(
    ("direction", "first", "third"),
    [
        (UP, at(0, -1), at(0, -3)),
        (DOWN, at(0, 1), at(0, 3)),
        (LEFT, at(-len(START), 0), at(-2 - len(START), 0)),
        (RIGHT, at(1, 0), at(3, 0)),
    ],
)
def test_row_04_a_direction_starts_the_snake_and_it_keeps_moving(direction, first, third):
    game = Rig()
    assert game.wait(5000) == []
    game.press(direction)
    assert game.head == first
    game.steps(2)
    assert (game.head, game.lives) == (third, 5)


def test_row_05_food_adds_its_points():
    game = Rig()
    game.put_food(at(1, 0))
    game.press(RIGHT)
    assert game.score == rules.POINTS


def test_row_06_food_adds_one_cell():
    game = Rig()
    game.put_food(at(1, 0))
    game.press(RIGHT)
    assert game.body == [*START, at(1, 0)]


def test_row_07_food_comes_back_at_a_random_free_place():
    places = set()
    for seed in range(100):
        game = Rig(seed)
        game.put_food(at(1, 0))
        game.press(RIGHT)
        assert xy(game.food) not in game.body
        assert not IN_PANEL[game.food]
        places.add(game.food)
    assert len(places) > 75


def test_row_08_crossing_itself_costs_a_life():
    game = Rig()
    game.put_snake((4, 5), (5, 5), (6, 5), (6, 6), (5, 6))
    game.press(UP)
    game.steps()
    assert game.lives == 4


@pytest.mark.parametrize("direction", OPPOSITE)
def test_row_09_reversing_costs_a_life_at_once(direction):
    game = Rig()
    game.press(direction, OPPOSITE[direction])
    assert game.lives == 4


def test_row_10_after_a_lost_life_the_snake_is_short_and_waits():
    game = Rig()
    game.put_snake((3, 5), (4, 5), (5, 5), (6, 5))
    game.press(LEFT)
    game.wait_while(lambda: game.phase != WAITING)
    assert (len(game.body), game.wait(3000)) == (rules.START_LENGTH, [])


@pytest.mark.parametrize(
    ("tail", "head", "after"),
    [
        ((COLUMNS - 2, 5), (COLUMNS - 1, 5), (0, 5)),
        ((1, 5), (0, 5), (COLUMNS - 1, 5)),
        ((5, ROWS - 2), (5, ROWS - 1), (5, 0)),
        ((5, 1), (5, 0), (5, ROWS - 1)),
    ],
)
def test_row_11_each_edge_wraps(tail, head, after):
    game = Rig()
    game.put_snake(tail, head)
    game.steps()
    assert (game.phase, game.body) == (MOVING, [head, after])


@pytest.mark.parametrize("period", [rules.SLOWEST_MS, rules.FASTEST_MS])
def test_row_12_the_knob_sets_the_speed(period):
    assert period in (PERIODS[0], PERIODS[100])
    game = Rig()
    game.press(RIGHT)
    assert game.wait(3 * period, period) == [period, 2 * period, 3 * period]


def test_row_13_sw3_shows_walls():
    game = Rig()
    game.press(SW3)
    check_wall_shapes(wall_cells(game.walls, HORIZONTAL), wall_cells(game.walls, VERTICAL))


def test_row_14_sw2_hides_the_walls():
    game = Rig()
    game.press(SW3, SW2)
    assert not game.walls.lines
    assert not any(game.walls.axis)


def test_row_15_with_walls_food_adds_more():
    game = Rig()
    game.put_food(at(1, 0))
    game.press(SW3, RIGHT)
    assert (game.score, len(game.body)) == (rules.POINTS_WITH_WALLS, len(START) + 1)


def test_row_16_hitting_a_wall_costs_a_life():
    game = Rig()
    game.put_wall(at(2, 0))
    game.press(RIGHT)
    assert game.lives == 5
    game.steps()
    assert game.lives == 4
