"""Walls and food from MicroPython's own generator, over snakes of every length and shape."""

import pytest

from on_micropython import on_micropython
from tools.common.project import FIRMWARE
from wall_rules import check_layout

SNAKES = {"snakes.py": (FIRMWARE / "tests" / "snakes.py").read_bytes()}
SET_UP = """
    import random
    from firmware.controls import HORIZONTAL, VERTICAL
    from firmware.food import place_food
    from firmware.snake import Snake
    from firmware.walls import Walls
    from snakes import lay, tangle, tour
    random.seed(SEED)
    snake, walls, path = Snake(), Walls(random.randrange), tour()
    tangle(path, 2000, random.randrange)
"""
LAYOUTS = """
    result = []
    while len(result) < COUNT:
        length = 2 + len(result) % 446
        tangle(path, 10, random.randrange)
        lay(snake, path[:length])
        walls.hide()
        food = place_food(snake.trail, walls.axis, random.randrange)
        if food >= 0:
            walls.show(snake, food)
            lines = [[line.step == 1, list(line)] for line in walls.lines]
            beneath = sum(any(snake.trail[cell] for cell in line) for line in walls.lines)
            result.append([length, snake.head, food, lines, beneath])
"""
FOODS = """
    lay(snake, path[:LENGTH])
    walls.show(snake, path[-1])
    counts = [0] * 448
    for _ in range(DRAWS):
        counts[place_food(snake.trail, walls.axis, random.randrange)] += 1
    result = [counts, [bool(snake.trail[cell] or walls.axis[cell]) for cell in range(448)]]
"""


def run(code, **values):
    constants = "".join(f"    {name} = {value}\n" for name, value in values.items())
    return on_micropython(constants + SET_UP + code, files=SNAKES)


def xy(cell):
    return cell % 28, cell // 28


def test_wall_layouts_keep_the_rules(long):
    for seed in range(200 if long else 1):
        for length, head, food, lines, beneath in run(LAYOUTS, SEED=seed, COUNT=500):
            across = {xy(cell) for is_across, line in lines if is_across for cell in line}
            down = {xy(cell) for is_across, line in lines if not is_across for cell in line}
            check_layout(across, down, xy(head), xy(food))
            assert not beneath or length >= 15


@pytest.mark.parametrize("length", [2, 200, 425])
@pytest.mark.sampled(every=3)
def test_food_is_uniform_over_the_free_cells(length, long):
    draws = 500_000 if long else 10_000
    counts, taken = run(FOODS, SEED=length, LENGTH=length, DRAWS=draws)
    free = [cell for cell in range(448) if not (taken[cell] or (cell < 56 and cell % 28 < 10))]
    assert [cell for cell in range(448) if counts[cell]] == free
    expected, freedom = draws / len(free), len(free) - 1
    chi_squared = sum((counts[cell] - expected) ** 2 / expected for cell in free)
    assert chi_squared < freedom + 5 * (2 * freedom) ** 0.5
