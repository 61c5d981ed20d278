"""From pins to pixels, through the real boot.py and main.py."""

from itertools import pairwise

import pytest

from games import with_settings
from playing import START, Player, Simulator, playing
from wall_rules import check_layout


@pytest.mark.parametrize("model", ["teensy40", "teensy41", "pico"])
def test_a_game_from_the_welcome_to_game_over_and_on_to_the_next(model):
    with Simulator(model, files=with_settings(name="Zoë Ng", number=9876543)) as board:
        player = Player(board)
        player.power_up()
        welcome, field = board.frames
        assert welcome.screen.lines == ["Zoe Ng", "9876543"]
        assert field.ms - welcome.ms == pytest.approx(2000, abs=2)

        player.eat_many(3)
        assert (player.screen.score, player.screen.lives) == (3, 5)
        player.bite_itself("up")
        assert (player.screen.lives, player.screen.snake) == (4, START)

        board.tap("sw3")
        screen = board.screen
        check_layout(screen.find("across"), screen.find("down"), screen.head, screen.food)
        assert player.eat().score == 5
        player.step(player.head_for_a_wall())
        player.recover()
        assert (player.screen.lives, player.screen.walls) == (3, screen.walls)

        for _ in range(3):
            player.lose_a_life()
        assert (board.screen.score, board.screen.lives) == (5, 0)
        assert board.screen.lines[-3:] == ["Game over", "NEW BEST 5!", "CENTRE: NEW GAME"]
        player.board.tap("centre")
        screen = board.screen
        assert (screen.score, screen.lives, screen.snake, screen.walls) == (0, 5, START, set())
        assert board.serial == ""


def test_nothing_blinks_while_the_snake_waits(player):
    assert player.board.run(5000) == []


def test_a_switch_held_from_before_does_not_start_the_snake(model):
    with Simulator(model) as board:
        board.close("up", after=1500)
        board.run(4000)
        assert board.screen.snake == START
        board.open("up")
        board.run(50)
        board.tap("up")
        assert board.screen.head == (14, 7)


def test_quick_u_turns_work_at_every_moment_of_a_step(player):
    board = player.board
    board.turn_knob(1)
    player.step("right")
    for delay in range(14, 46, 2):
        x, y = player.head
        back = "left" if player.direction == "right" else "right"
        board.pulse("down", 5, after=delay)
        board.pulse(back, 5, after=delay + 30)
        board.next_frame()
        board.next_frame()
        player.direction = back
        assert player.head == (x + (1 if back == "right" else -1), (y + 1) % 16)
    assert board.screen.lives == 5


@pytest.mark.parametrize(("ms", "lives"), [(3, 5), (10, 5), (25, 4)])
def test_the_opposite_contact_costs_a_life_only_if_it_lasts(player, ms, lives):
    board = player.board
    board.turn_knob(1)
    for delay in range(0, 80, 1 if lives == 5 else 20):  # at each moment of a step
        player.step("up" if player.direction != "up" else None)
        before = board.screen.lives
        board.pulse("down", ms, after=80 + delay)
        board.run(80 + delay + 35)
        assert before - board.screen.lives == 5 - lives
        if lives < 5:
            player.recover()


def test_centre_with_a_direction_held_does_not_pause(player):
    player.board.close("up")
    player.board.run(50)
    player.board.tap("centre")
    assert len(player.board.run(400)) == 2


def test_pause_leaves_no_trace(player):
    before = player.step("up")
    player.board.run(50)
    player.board.tap("centre")
    assert not player.screen.is_field
    assert player.board.run(3000) == []
    player.board.tap("centre")
    assert player.screen == before


@pytest.mark.parametrize(("knob", "period"), [(0, 400), (0.5, 179), (1, 80)])
def test_the_pace_holds_across_the_tick_wrap_with_a_noisy_knob(model, knob, period):
    with playing(model, first_tick=2**30 - 3000) as player:
        player.board.turn_knob(knob)
        player.step("right")
        player.board.turn_knob(knob, noise=0.01)
        times = [frame.ms for frame in player.board.run(10.5 * period)]
    assert [b - a for a, b in pairwise(times)] == pytest.approx([period] * 9, abs=2)


def test_food_differs_between_power_ups():
    places = set()
    for seed in range(5):  # as the chip's noise gives them
        with playing(seed=seed) as player:
            places.add(player.screen.food)
    assert len(places) > 1
