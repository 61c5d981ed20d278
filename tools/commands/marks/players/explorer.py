"""Plays as a curious tutor would, with no row in mind. The same game gets the same presses."""

import random
from itertools import cycle, islice

from ....rig.player import PRESS_MS
from ....rig.simulator import Simulator
from ....rig.state import ASIDE, MOVES, OPPOSITE
from .rows import WATCH_MS, Script
from .tutor import LOOK_AT_WALLS_MS, Tutor

SWITCHES = ("sw2", "sw3", "up", "down", "left", "right", "centre")
BRIEF_MS = 30  # so that every switch fits into a crash's half second
LINGER_MS = 6000  # on the last screen, which may have a timer of its own
LIVES = 5
RANDOM_TAPS = 120
CHANCE_OF_THE_KNOB = 0.1
QUICK_LAYOUTS = 40
SEED = 202


def every_switch_in_every_phase(tutor: Tutor) -> None:
    tutor.connect()
    tutor.board.run(300)
    for switch in SWITCHES:  # in the welcome
        tutor.tap(switch)
    tutor.power_up()
    tutor.find_the_snake()
    # SW2 comes in each phase before any SW3, when there are no walls to hide.
    for buttons in (["sw2"], ["sw3", "sw3", "sw2", "sw2", "sw3"]):
        _press_while_waiting(tutor, buttons)
        _press_while_moving(tutor, buttons)
        _press_while_paused(tutor, buttons)
        _press_while_dying(tutor, buttons)
    _press_after_the_last_life(tutor)


def _press_while_waiting(tutor: Tutor, buttons: list[str]) -> None:
    for switch in [*buttons, "centre", "centre"]:
        tutor.tap(switch)
    tutor.find_the_snake()


def _press_while_moving(tutor: Tutor, buttons: list[str]) -> None:
    tutor.eat()
    for switch in buttons:
        tutor.board.pulse(switch, PRESS_MS)
        tutor.wander(3 * PRESS_MS)
    going = tutor.direction or "up"
    tutor.tap(going)
    tutor.tap(ASIDE[going], OPPOSITE[ASIDE[going]])
    tutor.tap(*sorted(set(buttons)))  # together
    tutor.find_the_snake()


def _press_while_paused(tutor: Tutor, buttons: list[str]) -> None:
    tutor.wander(WATCH_MS)
    tutor.board.run(BRIEF_MS)
    tutor.tap("centre")
    tutor.board.run(1000)
    going = tutor.direction or "up"
    for switch in [*buttons, going, ASIDE[going], OPPOSITE[ASIDE[going]], OPPOSITE[going]]:
        tutor.tap(switch)
    tutor.board.turn_knob(1)
    tutor.tap("centre")
    tutor.find_the_snake()


def _press_while_dying(tutor: Tutor, buttons: list[str]) -> None:
    tutor.wander(WATCH_MS)
    tutor.step(OPPOSITE[tutor.direction or "up"])
    for switch in [*buttons[:1], "sw2", "centre", *MOVES]:
        tutor.tap(switch, ms=BRIEF_MS)
    tutor.find_the_snake()


def _press_after_the_last_life(tutor: Tutor) -> None:
    for _ in range(min(LIVES, tutor.state.lives) - 1):
        tutor.lose_a_life()
    tutor.wander(WATCH_MS)
    tutor.step(OPPOSITE[tutor.direction or "up"])
    tutor.watch_the_end()
    tutor.board.run(LINGER_MS)
    for switch in SWITCHES:
        tutor.tap(switch)
    tutor.find_the_snake()
    tutor.eat()


def switches_at_random(tutor: Tutor) -> None:
    chance = random.Random(SEED)
    tutor.plug_in()
    for _ in range(RANDOM_TAPS):
        together = chance.sample(SWITCHES, chance.choice([1, 1, 1, 2, 3]))
        tutor.tap(*together, ms=chance.choice([4, 20, 40, 100]))
        if chance.random() < CHANCE_OF_THE_KNOB:
            tutor.board.turn_knob(chance.choice([0, 0.3, 0.7, 1]))
    tutor.find_the_snake()
    tutor.eat()


def every_death_without_walls(tutor: Tutor) -> None:
    _die_in_every_way(tutor, among_walls=False)


def every_death_among_walls(tutor: Tutor) -> None:
    _die_in_every_way(tutor, among_walls=True)


def _die_in_every_way(tutor: Tutor, among_walls: bool) -> None:
    """For one game a way, so that each way also ends a game."""
    tutor.plug_in()
    ways = [tutor.turn_back, tutor.bite_itself]
    if among_walls:
        ways.append(tutor.hit_a_wall)
    deaths = [(way, direction) for direction in MOVES for way in ways]
    starts = cycle(MOVES)
    for way, direction in islice(cycle(deaths), LIVES * len(ways)):
        tutor.move(next(starts))
        if among_walls and not tutor.walls:  # they may have gone with the last life or game
            tutor.pass_through_old_walls()
        if among_walls:
            tutor.show_walls()
        tutor.eat()  # so that a snake that keeps its length shows it
        way(direction)


def a_long_snake(tutor: Tutor) -> None:
    tutor.plug_in()
    for _ in range(3):
        tutor.eat_many(10)
        tutor.sweep_the_knob(0, 1)
    _press_while_paused(tutor, ["sw2"])
    for direction in MOVES:
        tutor.cross_an_edge(direction)
    for _ in range(3):
        tutor.show_walls()
        tutor.wander(LOOK_AT_WALLS_MS)
        tutor.hide_walls()
        tutor.wander(LOOK_AT_WALLS_MS)
        tutor.pass_through_old_walls()
    tutor.bite_itself("left")
    tutor.eat()


def the_edges_and_the_knob_among_walls(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.wander(WATCH_MS)
    tutor.show_walls()
    tutor.sweep_the_knob(1, 0.5, 0)
    tutor.board.run(200)
    tutor.board.turn_knob(1)  # in the middle of a slow step
    tutor.find_the_snake()
    for direction in MOVES:
        tutor.cross_an_edge(direction)
    tutor.hide_walls()
    for _ in range(QUICK_LAYOUTS):
        tutor.switch_walls(on=True)
        tutor.wander(2 * PRESS_MS)
        tutor.switch_walls(on=False)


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
        tutor.board.run(BRIEF_MS)
        tutor.tap("centre")
        tutor.tap("centre")
        tutor.find_the_snake()
        tutor.go_to({place})
        tutor.lose_a_life()


def best_scores_and_a_second_power_up(tutor: Tutor) -> None:
    tutor.plug_in()
    for foods in (2, 0):  # a game that sets the best score, and one that does not
        tutor.eat_many(foods)
        tutor.lose_the_game()
    tutor.eat_many(3)
    _press_while_paused(tutor, [])  # with a new best score, as yet unsaved
    assert isinstance(tutor.board, Simulator)
    tutor.plug_in(tutor.board.data_files())
    tutor.eat()
    tutor.lose_the_game()


def everything_again_later(tutor: Tutor) -> None:
    """What works in the first life may not in the second life of the second game."""
    tutor.plug_in()
    tutor.lose_the_game()
    tutor.lose_a_life()
    tutor.sweep_the_knob(0, 0.5, 1)
    for direction in MOVES:
        tutor.cross_an_edge(direction)
    tutor.show_walls()
    tutor.wander(LOOK_AT_WALLS_MS)
    tutor.hide_walls()
    tutor.wander(LOOK_AT_WALLS_MS)
    tutor.pass_through_old_walls()


def a_switch_held_at_power_up(tutor: Tutor) -> None:
    """SW2 opens our set-up screen."""
    tutor.connect()
    tutor.board.pulse("sw2", 3 * PRESS_MS)
    tutor.board.run(4 * PRESS_MS)
    for position in (0, 0.3, 1, 0.5):
        tutor.board.turn_knob(position)
        tutor.board.run(PRESS_MS)
    for switch in SWITCHES:
        tutor.tap(switch)
    tutor.power_up()
    tutor.find_the_snake()
    tutor.eat()


ON_A_BOARD: list[Script] = [every_switch_in_every_phase]
ON_THE_SIMULATOR: list[Script] = [
    every_death_among_walls,
    a_long_snake,
    every_death_without_walls,
    best_scores_and_a_second_power_up,
    the_edges_and_the_knob_among_walls,
    everything_again_later,
    the_corners_and_the_panel,
    every_switch_in_every_phase,
    switches_at_random,
    a_switch_held_at_power_up,
]
