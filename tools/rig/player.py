"""Plays by the switches and the knob. It steers by the engine's state, and judges nothing."""

from collections.abc import Callable, Set
from itertools import cycle

from ..base.errors import ToolError
from .board import Board
from .route import best_move
from .state import Cell, State, Wall

APART_MS = 30  # two pushes any closer are one
PRESS_MS = 100
BUTTON_DELAY_MS = 10  # so that a button does not close in the same pass as a turn
STILL_MS = 3500  # with no change for so long, the game is waiting for something
LONGEST_WAIT_MS = 40_000
SLOWEST_STEP_MS = 1100
# For a screen that waits for a press.
NUDGES = ("centre", "up", "centre", "sw3", "centre", "sw2", "right", "down", "left")
LONGEST_WAY = 200  # steps
TOP_ROWS = 7  # the panel may be there
TRIES_AT_A_FOOD = 3

KNOB_POSITIONS = (1.0, 0.0, 0.5, 0.75, 0.25)  # either end may be the fast one
BEST_PACE_MS = 80
QUICKEST_PACE_MS = 55  # that it can steer at
SLOWEST_PACE_MS = 130  # that it has the time for


class Stuck(ToolError):
    """The game does not let the player go on."""


class Player:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.direction: str | None = None  # None while the snake waits
        self.minds_the_pace = False
        self._hidden_layout: tuple[Wall, ...] = ()
        self._paces: dict[float, float] = {}  # at each position of the knob that it has tried
        self._pushed_at = 0.0
        self._let_go_at: dict[str, float] = {}

    @property
    def state(self) -> State:
        return self.board.state

    @property
    def walls(self) -> set[Cell]:
        """Those that should show. A game may keep its walls while it hides them."""
        return set() if self.state.walls == self._hidden_layout else set(self.state.wall_cells)

    def wait_for(self, is_so: Callable[[State], object], what: str) -> None:
        give_up_at = self.board.ms + LONGEST_WAIT_MS
        nudges = cycle(NUDGES)
        stills = 0
        while not is_so(self.state):
            is_play = self.state.is_play
            if self.board.ms > give_up_at or (is_play and stills > 1):
                raise Stuck(f"it waited in vain for {what}, in the phase {self.state.phase!r}")
            before = self.state
            self.board.run(STILL_MS, until_a_new="state")
            if self.state == before:
                if is_play:
                    stills += 1
                else:
                    self.board.pulse(next(nudges), PRESS_MS)

    def watch_a_step(self) -> str | None:
        """With no press. Returns the way that it went, if it went by one cell."""
        before = self.state
        give_up_at = self.board.ms + SLOWEST_STEP_MS
        while self.state.head == before.head and self.board.ms < give_up_at:
            self.board.run(give_up_at - self.board.ms, until_a_new="state")
        return self.state.way_from(before)

    def power_up(self) -> None:
        self.wait_for(lambda now: now.is_play, "the game to begin")

    def step(self, direction: str) -> bool:
        """Hold the stick that way until the snake moves or crashes. False if it crashed."""
        before = self.state
        began = self.board.ms

        def crashed(now: State) -> bool:
            return now.lives < before.lives or now.phase == "dying"

        pushes = direction != self.direction or not before.is_moving
        if pushes:
            free_at = self._let_go_at.get(direction, 0) + APART_MS  # or it would never open
            self._pushed_at = max(began, free_at, self._pushed_at + APART_MS)
            self.board.close(direction, after=self._pushed_at - began)
        self.wait_for(lambda now: now.head != before.head or crashed(now), f"a step {direction}")
        if pushes:
            self._let_go_at[direction] = max(self.board.ms, self._pushed_at)
            self.board.open(direction, after=self._let_go_at[direction] - self.board.ms)
        if crashed(self.state):
            return False
        if self.minds_the_pace and not pushes and self.state.head != before.food:
            self._mind_the_pace(self.board.ms - began)
        self.direction = self.state.way_from(before) or direction
        return True

    def _mind_the_pace(self, pace_ms: float) -> None:
        position = self.board.turns[-1].position
        self._paces[position] = pace_ms
        if QUICKEST_PACE_MS <= pace_ms <= SLOWEST_PACE_MS:
            return

        def drawback(position: float) -> tuple[bool, float]:
            pace = self._paces.get(position, BEST_PACE_MS)
            return pace < QUICKEST_PACE_MS, abs(pace - BEST_PACE_MS)

        best = min(KNOB_POSITIONS, key=drawback)
        if best != position:
            self.board.turn_knob(best)

    def recover(self) -> None:
        """From a crash to the next life, or to the end of the last."""
        self.direction = None
        self.wait_for(lambda now: now.is_play or now.lives < 1, "a new life")

    def move(self, direction: str) -> bool:
        """A step, and after a crash the wait for the next life. False if it crashed."""
        if self.step(direction):
            return True
        self.recover()
        return False

    def wander(self, ms: float) -> None:
        """Below the panel, where all of the snake can be seen."""
        end = self.board.ms + ms
        while self.board.ms < end:
            self.move(self.safe_direction())

    def safe_direction(self) -> str:
        columns, _ = self.state.size
        top = {(x, y) for x in range(columns) for y in range(TOP_ROWS)}
        return best_move(self.state, self.direction, set(), self.walls, top)

    def approach(self, goals: Callable[[], Set[Cell]], what: str) -> str:
        """Stop beside a goal, and return the direction that goes into it."""
        for _ in range(LONGEST_WAY):
            direction = best_move(self.state, self.direction, goals(), self.walls, set())
            if self.state.ahead(direction) in goals():
                return direction
            self.move(direction)
        raise Stuck(f"it found no way to {what} in {LONGEST_WAY} steps")

    def eat(self) -> None:
        for _ in range(TRIES_AT_A_FOOD):
            if self.state.food in self.walls:  # fixed walls cannot make way for it
                self.switch_walls(on=False)
                self.eat()
                self.switch_walls(on=True)
                return
            way = self.approach(self._food, "the food")
            before = self.state
            if self.move(way) and self.state.head == before.food:
                return
        raise Stuck("the snake would not turn onto the food")

    def _food(self) -> set[Cell]:
        return {self.state.food} - self.state.snake if self.state.food else set()

    def switch_walls(self, on: bool) -> None:
        self.wander(1)
        self.board.pulse("sw3" if on else "sw2", PRESS_MS, after=BUTTON_DELAY_MS)
        self._hidden_layout = ()
        self.wander(PRESS_MS + APART_MS)
        if not on:
            self._hidden_layout = self.state.walls
