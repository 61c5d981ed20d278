import pytest

from firmware.controls import CENTRE, HORIZONTAL, LEFT, RIGHT, SW2, SW3, UP, VERTICAL
from firmware.field import CELLS, COLUMNS, NEXT, ROWS, cell_at
from firmware.game import DYING, MOVING
from firmware.rules import POINTS
from firmware.walls import ACROSS, GAP, UPRIGHT
from internals import START, xy
from rig import Rig, at, our_structures
from snakes import tour
from wall_rules import check_layout, split_walls


def wall_cells(walls, axis):
    lines = [line for line in walls.lines if (line.step == 1) == (axis == HORIZONTAL)]
    return {xy(cell) for line in lines for cell in line}


def check_walls(walls, head, food):
    listed = sorted(cell for line in walls.lines for cell in line)
    deadly = [cell for cell, is_wall in enumerate(walls.axis) if is_wall]
    assert listed == deadly, "walls.lines and walls.axis do not hold the same cells"
    across, down = wall_cells(walls, HORIZONTAL), wall_cells(walls, VERTICAL)
    return check_layout(across, down, xy(head), xy(food), START)


def test_walls_keep_the_rules_wherever_the_snake_has_wandered():
    for seed in range(60):
        game = Rig(seed)
        for _ in range(10):
            game.wander(3)
            game.press(SW2, SW3)
            check_walls(game.walls, game.snake.head, game.food)


@pytest.mark.parametrize(
    "before", [(), (RIGHT,), (RIGHT, CENTRE)], ids=["waiting", "moving", "paused"]
)
def test_walls_show_and_hide_at_once(before):
    game = Rig()
    game.press(*before)
    assert game.update(SW3, 0, 100)
    assert game.walls.lines
    assert game.update(SW2, 0, 100)
    assert not game.walls.lines


def test_sw3_with_walls_showing_does_nothing():
    game = Rig()
    game.press(SW3)
    layout = list(game.walls.lines)
    game.press(SW3)
    assert game.walls.lines == layout


def test_there_are_exactly_three_walls_with_one_along_each_axis():
    for seed in range(100):
        game = Rig(seed)
        game.press(SW3)
        assert len(game.walls.lines) == 3
        assert wall_cells(game.walls, VERTICAL)
        assert wall_cells(game.walls, HORIZONTAL) or min(START)[0] < 7


def test_each_showing_is_a_new_layout():
    game = Rig()
    layouts = set()
    for _ in range(50):
        game.press(SW2, SW3)
        layouts.add(frozenset(game.walls.lines))
    assert len(layouts) == 50


def test_hidden_walls_have_no_effect():
    game = Rig()
    game.put_wall(at(2, 0))
    game.put_food(at(3, 0))
    game.press(SW2, RIGHT)
    game.steps(2)
    assert (game.head, game.lives, game.score) == (at(3, 0), 5, POINTS)


def test_walls_avoid_a_body_that_lies_along_an_edge():
    for seed in range(200):
        game = Rig(seed)
        game.put_snake(*[(x, ROWS - 2) for x in range(COLUMNS - 8)])
        game.press(SW3)
        assert not {xy(cell) for line in game.walls.lines[:2] for cell in line} & set(game.body)


def test_walls_lie_beneath_a_snake_that_is_too_long_and_only_the_head_can_hit_one():
    game = Rig()
    game.put_snake(*map(xy, tour()[:-8]))
    game.food = tour()[-1]
    game.press(SW3)
    check_walls(game.walls, game.snake.head, game.food)
    game.steps(3)
    assert game.phase == MOVING


def test_a_wall_beneath_the_tail_is_still_a_wall():
    game = Rig()
    game.put_snake((5, 5), (6, 5), (6, 6), (5, 6))
    game.put_wall((5, 5))
    game.press(UP)
    game.steps()
    assert game.phase == DYING


def test_no_wall_stands_close_to_a_corner():
    for lane in ACROSS:
        assert GAP <= xy(lane[0])[1] < ROWS - GAP
    for lane in UPRIGHT:
        assert GAP <= xy(lane[0])[0] < COLUMNS - GAP


def test_walls_leave_no_dead_end():
    for seed in range(100):
        game = Rig(seed)
        game.press(SW3)
        walls = wall_cells(game.walls, HORIZONTAL) | wall_cells(game.walls, VERTICAL)
        for x, y in {xy(cell) for cell in range(CELLS)} - walls:
            around = {xy(cell_at(x + dx, y + dy)) for dx, dy in ((0, 1), (0, -1), (1, 0), (-1, 0))}
            assert len(around & walls) <= 1


def test_three_walls_appear_wherever_the_head_is_on_a_full_field():
    game = Rig()
    for head in range(CELLS):
        with our_structures():
            game.snake.trail[:] = bytes([RIGHT]) * CELLS
        game.snake.head = head
        game.food = NEXT[RIGHT][head]
        game.press(SW2, SW3)
        check_walls(game.walls, game.snake.head, game.food)


def test_walls_take_every_allowed_length():
    game = Rig()
    across, down = set(), set()
    for _ in range(600):
        game.press(SW2, SW3)
        cells = wall_cells(game.walls, HORIZONTAL), wall_cells(game.walls, VERTICAL)
        for wall in split_walls(*cells):
            (across if wall[0] in cells[0] else down).add(len(wall))
    assert (across, down) == (set(range(4, COLUMNS // 2 + 1)), set(range(4, ROWS // 2 + 1)))


def test_walls_asked_for_just_as_a_step_is_due_come_with_that_step():
    game = Rig()
    game.press(RIGHT)
    assert game.update(SW3, 100, 100)
    assert (game.head, bool(game.walls.lines)) == (at(2, 0), True)


@pytest.mark.parametrize(("axis", "last"), [(HORIZONTAL, (-1, -2)), (VERTICAL, (-2, -1))])
def test_a_wall_added_by_hand_stops_at_the_edge(axis, last):
    game, cells = Rig(), {xy(cell_at(-2, -2)), xy(cell_at(*last))}
    game.walls.add(axis, cell_at(-2, -2), 9)
    assert wall_cells(game.walls, axis) == set(map(xy, game.walls.lines[0])) == cells


def test_walls_asked_for_in_the_moment_of_a_crash_do_not_appear():
    game = Rig()
    game.press(RIGHT, LEFT | SW3)
    game.wait_out_crash()
    assert (game.lives, game.walls.lines) == (4, [])
