"""For each row, the shortest scenario that tests its requirements."""

from ....autoplay.player import WAIT_MS
from ....autoplay.state import MOVES
from .tutor import Script, Tutor

WATCH_MS = 700
FOODS_FOR_ROW_7 = 45  # by then, a careless food has nearly always gone wrong
LAYOUTS = 4


def watch_the_welcome(tutor: Tutor) -> None:
    tutor.plug_in()


def count_lives_and_score(tutor: Tutor) -> None:
    tutor.plug_in()
    for _ in range(min(4, tutor.state.lives - 1)):
        tutor.board.run(WATCH_MS)
        tutor.wander(WATCH_MS)
        tutor.lose_a_life()
    for _ in range(11):  # into two digits
        tutor.eat()
        tutor.wander(WATCH_MS)


def look_at_the_sprites(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.board.run(WAIT_MS)
    for _ in range(2):
        tutor.go_round_a_square()
        tutor.eat()


def start_each_way(tutor: Tutor) -> None:
    for way, turn in zip(MOVES, ("left", "right", "down", "up"), strict=True):
        tutor.plug_in()
        tutor.board.run(WATCH_MS)
        for direction in (way, way, way, turn, turn):
            tutor.move(direction)
    tutor.go_round_a_square()


def eat_three(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.hide_walls()
    for _ in range(3):
        tutor.eat()
        tutor.wander(2 * WATCH_MS)


def eat_many_among_walls(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.show_walls()
    tutor.eat_many(FOODS_FOR_ROW_7)


def bite_itself(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.bite_itself("up")


def turn_back_each_way(tutor: Tutor) -> None:
    tutor.plug_in()
    for direction in MOVES:
        tutor.turn_back(direction)


def lose_every_life(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.eat()
    for _ in range(min(tutor.state.lives, 9)):
        tutor.lose_a_life()
        tutor.board.run(WAIT_MS)


def cross_each_edge(tutor: Tutor) -> None:
    tutor.plug_in()
    for direction in ("up", "right", "down", "left"):
        tutor.cross_an_edge(direction)


def sweep_the_knob(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.sweep_the_knob(0, 0.5, 1)


def show_many_layouts(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.tap("sw3")
    tutor.board.run(WAIT_MS)
    for _ in range(LAYOUTS):
        tutor.hide_walls()
        tutor.wander(WATCH_MS)
        tutor.show_walls()
        tutor.wander(2 * WAIT_MS)


def hide_the_walls(tutor: Tutor) -> None:
    tutor.plug_in()
    for switch in ("sw3", "sw2"):  # while the snake waits
        tutor.tap(switch)
        tutor.board.run(WAIT_MS)
    tutor.wander(WATCH_MS)
    tutor.show_and_hide_walls()
    tutor.wander(WATCH_MS)


def eat_three_among_walls(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.wander(WATCH_MS)
    tutor.show_walls()
    tutor.eat_many(3)
    tutor.wander(WATCH_MS)


def hit_two_walls(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.wander(WATCH_MS)
    for direction in ("down", "right"):
        tutor.hit_a_wall(direction)


SCRIPTS: dict[int, Script] = {
    1: watch_the_welcome,
    2: count_lives_and_score,
    3: look_at_the_sprites,
    4: start_each_way,
    5: eat_three,
    6: eat_three,
    7: eat_many_among_walls,
    8: bite_itself,
    9: turn_back_each_way,
    10: lose_every_life,
    11: cross_each_edge,
    12: sweep_the_knob,
    13: show_many_layouts,
    14: hide_the_walls,
    15: eat_three_among_walls,
    16: hit_two_walls,
}
