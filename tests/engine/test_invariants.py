"""Rules that hold whatever is pressed. The play is random but seeded, so every run is the same."""

import random

from firmware.controls import CENTRE, DOWN, LEFT, RIGHT, SW2, SW3, UP
from firmware.field import CELLS, IN_PANEL, NOWHERE, cell_at
from firmware.food import place_food
from firmware.game import MOVING, WAITING
from firmware.rules import POINTS, POINTS_WITH_WALLS, START_LENGTH
from rig import Rig, beside
from wall_rules import distance

GAMES = 60
PASSES = 120


def random_press(rng):
    several_at_once = rng.randrange(128)
    return rng.choice([0, 0, UP, DOWN, LEFT, RIGHT, CENTRE, SW2, SW3, several_at_once])


def put_food_ahead(game):
    ahead = beside(game.head, game.snake.direction())
    if ahead not in game.snake_places | game.wall_places and not IN_PANEL[cell_at(*ahead)]:
        game.put_food(ahead)


def check_the_position(game):
    snake = game.snake_places
    for place in snake:
        assert snake & {beside(place, way) for way in (UP, DOWN, LEFT, RIGHT)}, "it is in pieces"
    assert game.food_place not in snake, "the food is on the snake"
    assert not IN_PANEL[game.food], "the food is in the panel"
    assert game.food_place not in game.wall_places, "the food is on a wall"
    assert 0 <= game.lives <= 5, "there are too many lives, or fewer than none"


def check_a_pass(game, rng):
    score, lives, body, food = game.score, game.lives, game.snake_places, game.food
    phase, walls_before, head = game.phase, list(game.walls.lines), game.head
    changed = game.update(random_press(rng), rng.randint(0, 500), rng.randint(80, 400))

    assert lives - game.lives <= 1, "one pass cost several lives"
    now = game.score, game.lives, game.snake_places, game.food
    is_the_same = now == (score, lives, body, food)
    assert changed or is_the_same, "something changed, but update() did not return True"
    if game.phase == WAITING:
        assert len(game.snake_places) == START_LENGTH, "a waiting snake has the wrong length"
    elif game.phase == MOVING:
        had_walls = walls_before if phase == WAITING else game.walls.lines
        meals = 1 if game.snake.head == food else 0
        points = POINTS_WITH_WALLS if had_walls else POINTS
        farthest = START_LENGTH if phase == WAITING else 1
        assert game.score - score == meals * points, "the score does not follow the meals"
        assert len(game.snake_places) - len(body) == meals, "the length does not follow the meals"
        assert distance(game.head, head) <= farthest, "the head jumped"


def test_any_presses_keep_the_rules():
    for seed in range(GAMES):
        game, rng = Rig(seed), random.Random(seed)
        for _ in range(PASSES):
            if rng.randrange(2):
                put_food_ahead(game)
            check_a_pass(game, rng)
            check_the_position(game)


def draws_for_a_food(snake, walls, rng):
    draws = []

    def randrange(count):
        draws.append(count)
        return rng.randrange(count)

    return place_food(snake, walls, randrange), len(draws)


def test_food_finds_the_last_free_cells_in_bounded_time():
    rng = random.Random(1)
    for _ in range(100):
        gaps = rng.sample(range(CELLS), rng.randint(0, 4))
        snake = bytearray(cell % 2 and cell not in gaps for cell in range(CELLS))
        walls = bytearray(not cell % 2 and cell not in gaps for cell in range(CELLS))
        food, draws = draws_for_a_food(snake, walls, rng)
        free = {cell for cell in gaps if not IN_PANEL[cell]}
        assert food in (free or {NOWHERE}), "the food is on a cell that is taken"
        assert draws <= CELLS, "a cell was drawn twice"
