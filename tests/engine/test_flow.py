import random

from firmware.controls import CENTRE, DOWN, LEFT, RIGHT, SW2, SW3, UP
from firmware.field import IN_PANEL
from firmware.game import DYING, GAME_OVER, MOVING, PAUSED, WAITING, WELCOME, WON, Game
from firmware.rules import POINTS, POINTS_WITH_WALLS, WELCOME_MS
from internals import START, xy
from rig import OUT_OF_THE_WAY, PERIOD, Rig, at
from snakes import tour

EVERY_SWITCH = (UP, DOWN, LEFT, RIGHT, CENTRE, SW3)


def lose_lives(game, count):
    for _ in range(count):
        game.press(UP, DOWN)
        game.wait_out_crash()


def test_the_welcome_ignores_presses():
    for pressed in EVERY_SWITCH:
        game = Game(random.Random(1).randrange)
        game.update(0, 0, PERIOD)
        game.update(pressed, 0, PERIOD)
        assert game.phase == (WELCOME if WELCOME_MS else WAITING)
        assert game.walls.lines == []


def test_the_welcome_counts_from_its_first_picture_to_the_millisecond():
    game = Game(random.Random(1).randrange)
    assert game.update(0, 700, PERIOD)
    game.update(0, WELCOME_MS - 1, PERIOD)
    assert game.phase == WELCOME
    assert game.update(0, 1, PERIOD)
    assert game.phase != WELCOME


def test_the_snake_waits_at_its_start_with_its_tail_to_the_left():
    game = Rig()
    assert (game.head, game.snake_places) == (START[-1], set(START))


def test_the_first_step_comes_at_once():
    for direction, first in ((UP, at(0, -1)), (DOWN, at(0, 1)), (RIGHT, at(1, 0))):
        game = Rig()
        game.press(direction)
        assert game.head == first


def test_a_meal_scores_and_grows_the_snake_in_the_same_step():
    game = Rig()
    game.put_food(at(1, 0))
    game.press(RIGHT)
    assert (game.score, game.snake_places) == (POINTS, {*START, at(1, 0)})


def test_starting_left_swaps_head_and_tail_and_costs_nothing():
    game = Rig()
    game.press(LEFT)
    assert (game.body, game.lives) == ([*START[-2::-1], at(-len(START), 0)], 5)


def test_centre_does_nothing_while_waiting():
    game = Rig()
    game.press(CENTRE)
    assert game.phase == WAITING


def test_pause_ignores_directions_and_resumes_a_full_step_later():
    game = Rig()
    game.press(RIGHT)
    game.wait(PERIOD - 1)
    game.press(CENTRE, LEFT, UP)
    assert (game.wait(5000), game.phase) == ([], PAUSED)
    game.press(CENTRE)
    assert game.wait(PERIOD) == [PERIOD]
    assert (game.head, game.lives) == (at(2, 0), 5)


def test_a_crash_stays_in_view_and_blinks_for_half_a_second():
    game = Rig()
    game.press(UP, DOWN)
    blinks = [game.update(0, 125, PERIOD) and game.blink for _ in range(3)]
    assert (blinks, game.wait(124)) == ([False, True, False], [])
    assert (game.phase, game.head) == (DYING, at(0, -1))
    game.wait(1)
    assert game.phase == WAITING


def test_dying_ignores_presses():
    game = Rig()
    game.press(UP, DOWN, *EVERY_SWITCH)
    game.wait_out_crash()
    assert (game.phase, game.lives, game.walls.lines) == (WAITING, 4, [])


def test_score_walls_and_food_carry_over_a_lost_life():
    game = Rig()
    game.put_food(at(1, 0))
    game.press(SW3, RIGHT, LEFT)
    before = (game.score, list(game.walls.lines), game.food)
    game.wait_out_crash()
    assert (game.score, game.walls.lines, game.food) == before


def test_food_where_the_new_snake_appears_moves():
    for place in START:
        game = Rig()
        game.put_snake((3, 5), (4, 5))
        game.put_food(place)
        game.press(LEFT)
        game.wait_out_crash()
        assert xy(game.food) not in game.body


def test_the_fifth_lost_life_is_game_over_and_only_centre_starts_again():
    game = Rig()
    game.put_food(at(0, -1))
    game.press(SW3)
    lose_lives(game, 4)
    assert game.phase == WAITING
    lose_lives(game, 1)
    game.press(UP, SW2, SW3)
    assert (game.phase, game.lives) == (GAME_OVER, 0)
    assert game.score >= POINTS_WITH_WALLS
    game.press(CENTRE | SW3)
    assert (game.phase, game.lives, game.score, game.walls.lines) == (WAITING, 5, 0, [])


def test_the_best_score_rises_at_the_meal_that_beats_it():
    for best, after in ((3, 7), (7, 7), (9, 9)):
        game = Rig(best=best)
        game.score = 7 - POINTS
        game.put_food(at(0, -1))
        game.press(UP)
        assert (game.best, game.new_best) == (after, after > best)
        game.put_food(OUT_OF_THE_WAY)
        lose_lives(game, 5)
        assert (game.phase, game.best, game.new_best) == (GAME_OVER, after, after > best)
        game.press(CENTRE)
        assert not game.new_best


def test_the_game_is_won_when_no_cell_is_left_for_food():
    game = Rig()
    cells = tour()
    assert not IN_PANEL[cells[-1]]
    game.put_snake(*map(xy, cells[:-1]))
    game.food = cells[-1]
    game.steps()
    assert (game.phase, game.best) == (WON, POINTS)
    game.press(CENTRE)
    assert (game.phase, game.body) == (WAITING, START)


def test_the_snake_may_enter_the_panel():
    game = Rig()
    game.put_snake((3, 3), (3, 2))
    game.steps(2)
    assert (game.phase, game.head) == (MOVING, (3, 0))
