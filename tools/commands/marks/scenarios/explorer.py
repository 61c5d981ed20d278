"""Scenarios that explore as a tutor would, for no one row. A game always gets the same presses."""

import random
from collections.abc import Callable
from itertools import cycle, islice

from ....autoplay.player import PRESS_MS, WAIT_MS
from ....autoplay.simulator import Simulator
from ....autoplay.state import MOVES, SWITCHES
from .coincidences import a_new_snake_onto_the_food, walls_onto_the_food
from .tutor import Script, Tutor

BRIEF_MS = 30
LIVES = 5
RANDOM_TAPS = 250  # more than the calls that a board can nest
CHANCE_OF_THE_KNOB = 0.1
LAYOUTS = 16
TAP_DELAYS_MS = range(10, 300, 37)  # after a step, so that some fall between two polls
SEED = 202


def ordinary_presses(tutor: Tutor) -> None:
    """Taps each turn briefly. The other scenarios hold a turn until the snake takes it."""
    tutor.plug_in()
    tutor.adjusts_the_speed = False
    for position in (0, 1):
        tutor.board.turn_knob(position)
        for turn in ("down", "left", "up", "right"):
            tutor.go(turn)
            tutor.go(turn)
        for delay_ms in TAP_DELAYS_MS:
            turn = {"down": "left", "left": "up", "up": "right"}.get(tutor.direction or "", "down")
            tutor.board.pulse(turn, PRESS_MS, after=delay_ms)
            tutor.board.run(delay_ms)
            for _ in range(3):
                tutor.direction = tutor.watch_a_step()
    tutor.find_the_snake()


def a_turn_left_over(tutor: Tutor) -> None:
    """Ends a life while a turn is still queued, to see whether the next life takes it."""
    tutor.plug_in()
    tutor.bite_itself("up", and_then="left")
    for _ in range(4):
        tutor.move("down")


def switches_at_random(tutor: Tutor) -> None:
    chance = random.Random(SEED)
    tutor.plug_in()
    for _ in range(RANDOM_TAPS):
        together = chance.sample(SWITCHES, chance.choice([1, 1, 1, 2, 3]))
        tutor.tap(*together, ms=chance.choice([4, 20, 40, 60]))
        if chance.random() < CHANCE_OF_THE_KNOB:
            tutor.board.turn_knob(chance.choice([0, 0.3, 0.7, 1]))
    tutor.find_the_snake()
    tutor.eat()


def every_death_without_walls(tutor: Tutor) -> None:
    _die_in_every_way(tutor, among_walls=False)


def every_death_among_walls(tutor: Tutor) -> None:
    _die_in_every_way(tutor, among_walls=True)


def _die_in_every_way(tutor: Tutor, among_walls: bool) -> None:
    """Dies in each way in turn, for enough games that each way also ends one."""
    tutor.plug_in()
    ways: list[Callable[[str], bool]] = [tutor.turn_back, tutor.bite_itself]
    if among_walls:
        ways.append(tutor.hit_a_wall)
    deaths = [(way, direction) for direction in MOVES for way in ways]
    starts = cycle(MOVES)
    old_walls = tutor.walls
    for way, direction in islice(cycle(deaths), LIVES * len(ways)):
        tutor.move(next(starts))
        if among_walls and not tutor.walls:  # they may have gone with the last life or game
            tutor.pass_through(old_walls)
        if among_walls:
            tutor.show_walls()
            old_walls = tutor.walls
        tutor.eat()  # so that a snake that keeps its length shows it
        way(direction)


def a_long_snake(tutor: Tutor) -> None:
    tutor.plug_in()
    for _ in range(3):
        tutor.eat_many(10)
        tutor.sweep_the_knob(0, 1)
    _pause(tutor)
    for direction in MOVES:
        tutor.cross_an_edge(direction)
    tutor.show_and_hide_walls()
    tutor.bite_itself("left")
    tutor.eat()


def _pause(tutor: Tutor) -> None:
    tutor.board.run(BRIEF_MS)
    tutor.tap("centre")
    tutor.tap("centre")
    tutor.find_the_snake()


def the_edges_and_the_knob_among_walls(tutor: Tutor) -> None:
    tutor.plug_in()
    for _ in range(LAYOUTS):
        tutor.tap("sw2")
        tutor.tap("sw3")
        tutor.board.run(WAIT_MS - 2 * PRESS_MS)
    tutor.find_the_snake()
    tutor.show_walls()
    tutor.sweep_the_knob(1, 0.5, 0)
    tutor.board.run(200)
    tutor.board.turn_knob(1)  # in the middle of a slow step
    tutor.find_the_snake()
    for direction in MOVES:
        tutor.cross_an_edge(direction)


def the_corners_and_the_panel(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.eat()
    columns, rows = tutor.state.size
    for corner in ((columns - 1, rows - 1), (0, rows - 1), (columns - 1, 0), (0, 0)):
        for direction in ("right" if corner[0] else "left", "down" if corner[1] else "up"):
            if tutor.go_to({corner}):
                tutor.wander_on(direction)
    for place in ((2, 1), (columns - 1, 0), (columns - 1, rows - 1)):
        tutor.go_to({place})
        _pause(tutor)
        tutor.go_to({place})
        tutor.lose_a_life()


def best_scores_and_a_second_power_up(tutor: Tutor) -> None:
    tutor.plug_in()
    for foods in (2, 0):  # a game that sets the best score, and one that does not
        tutor.eat_many(foods)
        tutor.lose_the_game()
    tutor.eat_many(3)
    assert isinstance(tutor.board, Simulator)
    tutor.plug_in(tutor.board.changed_data())
    tutor.eat()
    tutor.lose_the_game()


def everything_again_later(tutor: Tutor) -> None:
    """Repeats the basics in the second life of the second game, where they may have broken."""
    tutor.plug_in()
    tutor.lose_the_game()
    tutor.board.run(WAIT_MS)
    tutor.lose_a_life()
    tutor.sweep_the_knob(0, 0.5, 1)
    tutor.go_round_a_square()
    for direction in MOVES:
        tutor.cross_an_edge(direction)
    tutor.show_and_hide_walls()


def a_switch_held_at_power_up(tutor: Tutor) -> None:
    """Holds SW2 at power-up, which opens our set-up screen, and tries the controls there."""
    tutor.connect()
    tutor.board.pulse("sw2", 3 * PRESS_MS)
    tutor.board.run(4 * PRESS_MS)
    for position in (0, 0.3, 1, 0.5):
        tutor.board.turn_knob(position)
        tutor.board.run(PRESS_MS)
    for switch in SWITCHES:
        tutor.tap(switch)
    tutor.find_the_snake()
    tutor.eat()


ON_A_BOARD: list[Script] = [
    ordinary_presses,
    a_turn_left_over,
    switches_at_random,
    walls_onto_the_food,
    a_new_snake_onto_the_food,
]
ON_THE_SIMULATOR: list[Script] = [
    every_death_among_walls,
    a_long_snake,
    every_death_without_walls,
    best_scores_and_a_second_power_up,
    the_edges_and_the_knob_among_walls,
    everything_again_later,
    the_corners_and_the_panel,
    a_switch_held_at_power_up,
    *ON_A_BOARD,
]
