from itertools import groupby

import pytest

from firmware.controls import DIRECTIONS, DOWN, LEFT, OPPOSITE, PERIODS, RIGHT, UP
from firmware.game import MOVING, WAITING
from firmware.rules import FASTEST_MS, SLOWEST_MS
from rig import PERIOD, Rig, at


def path_after(*presses):
    """The next three cells of a snake that is going right, one step from the start."""
    game = Rig()
    game.press(RIGHT, *presses)
    assert game.head == at(1, 0), "a turn waits for its step"
    path = []
    for _ in range(3):
        game.steps()
        path.append(game.head)
    assert game.lives == 5
    return path


STRAIGHT_ON = [at(2, 0), at(3, 0), at(4, 0)]
UPWARDS = [at(1, -1), at(1, -2), at(1, -3)]
U_TURN = [at(1, -1), at(0, -1), at(-1, -1)]


@pytest.mark.parametrize("direction", OPPOSITE)
def test_a_reversal_does_not_wait_for_a_step(direction):
    game = Rig()
    game.press(direction, OPPOSITE[direction])
    assert game.lives == 4


@pytest.mark.parametrize("period", [SLOWEST_MS, FASTEST_MS])
def test_a_step_takes_exactly_the_period_at_each_end_of_the_knob(period):
    assert period in (PERIODS[0], PERIODS[100])
    game = Rig()
    game.press(RIGHT)
    assert game.wait(3 * period, period) == [period, 2 * period, 3 * period]


def test_a_quick_u_turn_takes_two_steps_and_is_safe():
    assert path_after(UP, LEFT) == U_TURN


def test_a_quick_sidestep_works():
    assert path_after(UP, RIGHT) == [at(1, -1), at(2, -1), at(3, -1)]


def test_a_third_turn_is_dropped():
    assert path_after(UP, LEFT, DOWN, RIGHT) == U_TURN


def test_the_opposite_of_a_waiting_turn_is_dropped():
    assert path_after(UP, DOWN) == UPWARDS


def test_a_repeated_press_does_not_use_up_the_queue():
    assert path_after(RIGHT, UP, UP, LEFT) == U_TURN


@pytest.mark.parametrize("other", [LEFT, RIGHT])
def test_of_a_diagonal_only_the_turn_is_taken(other):
    assert path_after(UP | other) == UPWARDS


@pytest.mark.parametrize("pressed", [UP | DOWN, LEFT | RIGHT, DIRECTIONS])
def test_opposite_contacts_at_once_do_nothing(pressed):
    assert path_after(pressed) == STRAIGHT_ON
    game = Rig()
    game.press(pressed)
    assert game.phase == WAITING


def test_a_diagonal_starts_the_snake_on_its_turn():
    game = Rig()
    game.press(DOWN | LEFT)
    assert game.body[-2:] == [at(0, 0), at(0, 1)]


def test_waiting_turns_do_not_outlive_the_snake():
    game = Rig()
    game.put_wall(at(1, -1))
    game.press(RIGHT, UP, LEFT)
    game.steps()
    game.wait_out_crash()
    game.press(DOWN)
    game.steps()
    assert game.head == at(0, 2)


def test_the_head_may_enter_the_cell_that_the_tail_leaves():
    game = Rig()
    game.put_snake((5, 5), (6, 5), (6, 6), (5, 6))
    game.press(UP)
    game.steps()
    assert (game.phase, game.body) == (MOVING, [(6, 5), (6, 6), (5, 6), (5, 5)])


def test_the_knob_scales_the_pace_in_equal_ratios():
    periods = sorted(PERIODS, reverse=True)
    ratios = [periods[knob] / periods[knob + 20] for knob in range(81)]
    assert ratios == pytest.approx([(SLOWEST_MS / FASTEST_MS) ** 0.2] * 81, rel=1 / FASTEST_MS)


def test_the_pace_does_not_drift_when_passes_are_uneven():
    game = Rig()
    game.press(RIGHT)
    heads = [game.head, *(game.update(0, 7, PERIOD) and game.head for _ in range(100_000 // 7 + 1))]
    assert len(list(groupby(filter(None, heads)))) == 1 + 1000


def test_a_late_step_is_not_followed_by_a_burst():
    game = Rig()
    game.press(RIGHT)
    game.update(0, 490, PERIOD)
    assert game.head == at(2, 0)
    assert game.wait(2 * PERIOD) == [PERIOD, 2 * PERIOD]
