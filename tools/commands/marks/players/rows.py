"""For each row, the shortest play that puts its rules to the test."""

from collections.abc import Callable

from ....rig.state import MOVES
from ..rules import food, lives, moving, panel, sprites, walls, welcome
from ..rules.row import Row
from .tutor import LOOK_AT_WALLS_MS, Tutor

Script = Callable[[Tutor], None]

WATCH_MS = 700
WAIT_MS = 1200
FOODS_FOR_ROW_7 = 60  # by then, a careless food has nearly always gone wrong
LAYOUTS = 8


def watch_the_welcome(tutor: Tutor) -> None:
    tutor.plug_in()


def count_lives_and_score(tutor: Tutor) -> None:
    tutor.plug_in()
    for _ in range(min(4, tutor.state.lives - 1)):
        tutor.wander(WATCH_MS)
        tutor.lose_a_life()
    tutor.eat_many(11)  # into two digits
    tutor.wander(WATCH_MS)


def look_at_the_sprites(tutor: Tutor) -> None:
    tutor.plug_in()
    for _ in range(5):
        tutor.wander(2 * WATCH_MS)
        tutor.eat()


def start_each_way(tutor: Tutor) -> None:
    for way, turn in zip(MOVES, ("left", "right", "down", "up"), strict=True):
        tutor.plug_in()
        tutor.board.run(WATCH_MS)
        for direction in (way, way, way, turn, turn):
            tutor.move(direction)


def eat_three(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.hide_walls()
    for _ in range(3):
        tutor.eat()
        tutor.wander(WATCH_MS)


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
    for _ in range(LAYOUTS):
        tutor.wander(WATCH_MS)
        tutor.show_walls()
        tutor.wander(LOOK_AT_WALLS_MS)
        tutor.hide_walls()


def hide_the_walls(tutor: Tutor) -> None:
    tutor.plug_in()
    tutor.wander(WATCH_MS)
    tutor.show_walls()
    tutor.wander(LOOK_AT_WALLS_MS)
    tutor.hide_walls()
    tutor.wander(LOOK_AT_WALLS_MS)
    tutor.pass_through_old_walls()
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


SCRIPTS: dict[Row, Script] = {
    welcome.WELCOME: watch_the_welcome,
    panel.PANEL: count_lives_and_score,
    sprites.SPRITES: look_at_the_sprites,
    moving.MOVING: start_each_way,
    food.SCORING: eat_three,
    food.GROWING: eat_three,
    food.NEW_FOOD: eat_many_among_walls,
    lives.BITING: bite_itself,
    lives.REVERSING: turn_back_each_way,
    lives.NEW_LIFE: lose_every_life,
    moving.WRAPPING: cross_each_edge,
    moving.SPEED: sweep_the_knob,
    walls.WALLS: show_many_layouts,
    walls.HIDING: hide_the_walls,
    food.DOUBLE_SCORING: eat_three_among_walls,
    lives.HITTING: hit_two_walls,
}
