"""Plays the engine with no board and no waiting. A place is (column, row).

It reads the game through tools/adapter.py, so it works for any engine that the adapter fits.
"""

import random
from contextlib import contextmanager
from functools import cache

import pytest

from firmware.controls import CENTRE, DOWN, LEFT, RIGHT, UP
from firmware.field import COLUMNS, ROWS
from firmware.game import Game
from tools import adapter

PERIOD = 100
LONGEST_STEP_MS = 3000
OUT_OF_THE_WAY = (COLUMNS - 3, ROWS - 2)
MOVES = {UP: (0, -1), DOWN: (0, 1), RIGHT: (1, 0), LEFT: (-1, 0)}
OPPOSITE = {UP: DOWN, DOWN: UP, LEFT: RIGHT, RIGHT: LEFT}
ASIDE = {UP: RIGHT, DOWN: LEFT, RIGHT: DOWN, LEFT: UP}
KEY = "H head, o body, * food, # wall"


def beside(place, direction):
    (column, row), (right, down) = place, MOVES[direction]
    return (column + right) % COLUMNS, (row + down) % ROWS


@cache
def _start():
    return Rig().head


def at(right, down):
    """The place that far from where the head starts."""
    column, row = _start()
    return (column + right) % COLUMNS, (row + down) % ROWS


@contextmanager
def our_structures():
    """Skips a test that reaches past the adapter, if the game no longer has what it needs."""
    try:
        yield __import__("internals")
    except (ImportError, AttributeError):
        pytest.skip("these test our own snake and walls, and you have replaced them")


class Rig:
    """A game that has got past the welcome, with its food out of the way.

    Any attribute that the rig does not have is the game's own, to read or to set.
    """

    latest = None  # for a failure to draw

    def __init__(self, seed=1, past_the_welcome=True, **options):
        vars(self).update(game=Game(random.Random(seed).randrange, **options), heading=None)
        Rig.latest = self
        if past_the_welcome:
            self.wait_for_the_snake()
            self.put_food(OUT_OF_THE_WAY)

    def __getattr__(self, name):
        if name in vars(Rig):  # a property raised AttributeError, so let that error be seen
            return vars(Rig)[name].fget(self)
        return getattr(self.game, name)

    def __setattr__(self, name, value):
        if name in vars(self):
            vars(self)[name] = value
        else:
            setattr(self.game, name, value)

    phase = property(lambda self: adapter.phase(self.game))
    score = property(lambda self: adapter.score(self.game))
    lives = property(lambda self: adapter.lives(self.game))
    head = property(lambda self: tuple(adapter.head(self.game)))
    snake_places = property(lambda self: set(map(tuple, adapter.snake(self.game))))
    wall_lines = property(lambda self: [sorted(map(tuple, w)) for w in adapter.walls(self.game)])
    wall_places = property(lambda self: {place for wall in self.wall_lines for place in wall})

    @property
    def food_place(self):
        place = adapter.food(self.game)
        return None if place is None else tuple(place)

    def put_food(self, place):
        adapter.put_food(self.game, place)

    def press(self, *presses):
        for pressed in presses:
            self.game.update(pressed, 0, PERIOD)

    def wait(self, ms, period=PERIOD):
        """Returns the times at which the head moved."""
        times = []
        for time in range(1, ms + 1):
            before = self.head
            self.game.update(0, 1, period)
            if self.head != before:
                times.append(time)
        return times

    def steps(self, count=1):
        self.wait(count * PERIOD)

    def wait_while(self, is_so):
        """Centre is pressed now and then, for a screen that waits for it."""
        for passes in range(1, 2000):
            self.game.update(0, 0, PERIOD)
            if not is_so():
                return
            self.game.update(0 if passes % 100 else CENTRE, 100, PERIOD)
        raise AssertionError(
            f"the game stays in the phase {self.phase!r}. If you have renamed a phase, change "
            "phase() in tools/adapter.py"
        )

    def wait_out_crash(self):
        self.wait_while(lambda: self.phase == "dying")

    def wait_for_the_snake(self):
        self.wait_while(lambda: self.phase not in ("waiting", "moving"))
        self.heading = None

    def go(self, direction):
        """Steers that way, and waits for one step or for a lost life."""
        before = self.head, self.lives
        if direction != self.heading:
            self.press(direction)
            self.heading = direction
        for _ in range(LONGEST_STEP_MS // 10):
            if (self.head, self.lives) != before:
                break
            self.game.update(0, 10, PERIOD)
        if self.lives == before[1]:
            self.wait_out_crash()  # a game may take the life only at the end of a crash

    def free_directions(self):
        """Those that lead to a free place. Straight on comes first."""
        taken = self.snake_places | self.wall_places
        free = [way for way in MOVES if beside(self.head, way) not in taken]
        return sorted((way for way in free if OPPOSITE[way] != self.heading), key=self._is_a_turn)

    def _is_a_turn(self, direction):
        return direction != self.heading

    def wander(self, steps=1):
        for _ in range(steps):
            self.go(self.free_directions()[0])

    def eat(self):
        """One step, onto a food that is put there."""
        direction = self.free_directions()[0]
        self.put_food(beside(self.head, direction))
        self.go(direction)

    def approach(self, goals):
        """Goes to a place beside one of the goals, and returns the direction that enters it."""
        while True:
            self.put_food(max({OUT_OF_THE_WAY, (COLUMNS // 2, 3)}, key=self._distance_to))
            direction = self._first_move_to(goals)
            expected = beside(self.head, direction)
            if expected in goals:
                return direction
            self.go(direction)
            assert self.head == expected, "the snake did not go where it was steered"

    def _distance_to(self, place):
        return abs(place[0] - self.head[0]) + abs(place[1] - self.head[1])

    def _first_move_to(self, goals):
        """By breadth-first search. It crosses no edge, since that is another row's business."""
        seen = self.snake_places | (self.wall_places - goals)
        queue = [(self.head, None)]
        for (column, row), first_move in queue:
            for direction, (right, down) in MOVES.items():
                place = column + right, row + down
                if place == beside((column, row), direction) and place not in seen:
                    if place in goals:
                        return first_move or direction
                    seen.add(place)
                    queue.append((place, first_move or direction))
        raise AssertionError("the snake has no way there")

    def drawing(self):
        marks = dict.fromkeys(self.snake_places, "o") | dict.fromkeys(self.wall_places, "#")
        marks |= {self.food_place: "*", self.head: "H"}
        rows = ["".join(marks.get((x, y), ".") for x in range(COLUMNS)) for y in range(ROWS)]
        return "\n".join([f"The field, in the phase {self.phase!r} ({KEY}):", *rows])

    # The adapter cannot do these three, so the marking scheme's tests do not use them.

    def put_snake(self, *places):
        """A moving snake on those places, tail first."""
        with our_structures() as internals:
            internals.put_snake(self.game, places)

    def put_wall(self, place):
        with our_structures() as internals:
            internals.put_wall(self.game, place)

    @property
    def body(self):
        """The snake's places, tail first."""
        with our_structures() as internals:
            return internals.body(self.game)
