"""Plays the game with the switches and the knob. It steers by the game's state."""

from collections.abc import Callable, Set
from itertools import cycle

from ..common.errors import ToolError
from .board import Board
from .route import best_move
from .state import ASIDE, MOVES, OPPOSITE, Cell, State, Wall

APART_MS = 30  # two pushes any closer are one
PRESS_MS = 100
BUTTON_DELAY_MS = 10  # so that a button does not close in the same pass as a turn
STILL_MS = 3500  # with no change for so long, the game is waiting for something
LONGEST_WAIT_MS = 40_000
SLOWEST_STEP_MS = 1100
# For a screen that waits for a press.
PRESSES_TO_TRY = ("centre", "up", "centre", "sw3", "centre", "sw2", "right", "down", "left")
LONGEST_WAY = 200  # steps
TOP_ROWS = 7  # the panel may be there
TRIES_AT_A_FOOD = 3
TRIES = 20
WAIT_MS = 1200  # longer than a blink, and than a game may take to answer a button
LENGTH_TO_BITE = 5
STEPS_FOR_A_PACE = 4
SIDE_OF_A_SQUARE = 6  # steps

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
        self.adjusts_the_speed = False
        self._hidden_layout: tuple[Wall, ...] = ()
        self._paces: dict[float, float] = {}  # at each position of the knob that it has tried
        self._pushed_at = 0.0
        self._has_shown_walls = False
        self._let_go_at: dict[str, float] = {}

    @property
    def state(self) -> State:
        return self.board.state

    @property
    def walls(self) -> set[Cell]:
        """The cells of the walls that should show. A game may keep hidden walls in its state."""
        return set() if self.state.walls == self._hidden_layout else set(self.state.wall_cells)

    def wait_for(self, is_so: Callable[[State], object], what: str) -> None:
        give_up_at = self.board.ms + LONGEST_WAIT_MS
        presses = cycle(PRESSES_TO_TRY)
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
                    self.board.pulse(next(presses), PRESS_MS)

    def watch_a_step(self) -> str | None:
        """Waits for a step with no press. Returns its direction, if it was by one cell."""
        before = self.state
        give_up_at = self.board.ms + SLOWEST_STEP_MS
        while self.state.head == before.head and self.board.ms < give_up_at:
            self.board.run(give_up_at - self.board.ms, until_a_new="state")
        return self.state.way_from(before)

    def power_up(self) -> None:
        self.wait_for(lambda now: now.is_play, "the game to begin")

    def try_step(self, direction: str) -> bool:
        """Holds a direction until the snake moves or crashes. Returns False if it crashed."""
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
        if self.adjusts_the_speed and not pushes and self.state.head != before.food:
            self._adjust_the_speed(self.board.ms - began)
        self.direction = self.state.way_from(before) or direction
        return True

    def _adjust_the_speed(self, pace_ms: float) -> None:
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
        """Waits after a crash until the next life begins, or the game is over."""
        self.direction = None
        self.wait_for(lambda now: now.is_play or now.lives < 1, "a new life")

    def move(self, direction: str) -> bool:
        """Makes a step. If the snake crashes, this waits for the next life and returns False."""
        if self.try_step(direction):
            return True
        self.recover()
        return False

    def wander(self, ms: float) -> None:
        """Moves safely for `ms`, below the panel, where the whole snake can be seen."""
        end = self.board.ms + ms
        while self.board.ms < end:
            self.move(self.safe_direction())

    def safe_direction(self) -> str:
        columns, _ = self.state.size
        top = {(x, y) for x in range(columns) for y in range(TOP_ROWS)}
        return best_move(self.state, self.direction, set(), self.walls, top)

    def approach(self, goals: Callable[[], Set[Cell]], what: str) -> str:
        """Moves to a cell beside a goal, and returns the direction that enters the goal."""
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

    def tap(self, *switches: str, ms: float = PRESS_MS) -> None:
        """Presses the switches together for `ms`, and then waits for as long again."""
        for switch in switches:
            self.board.pulse(switch, ms)
        self.board.run(2 * ms)

    def go(self, direction: str) -> bool:
        """Steps in a direction as soon as there is room. Returns False if it could not."""
        for _ in range(TRIES):
            if self.direction != OPPOSITE[direction] and self._is_free(self.state.ahead(direction)):
                return self.move(direction)
            asides = [ASIDE[direction], OPPOSITE[ASIDE[direction]]]
            asides = [way for way in asides if self._is_free(self.state.ahead(way))]
            if asides:
                self.move(asides[0])
            else:
                self.wander(1)
        return False

    def _is_free(self, cell: Cell) -> bool:
        return cell not in self.state.snake and cell not in self.walls

    def go_to(self, cells: set[Cell]) -> bool:
        """Moves onto any of the cells. Returns False if it crashed, or none is free."""

        def goals() -> set[Cell]:
            return cells - self.walls - self.state.snake

        return bool(goals()) and self.move(self.approach(goals, "the place that it wanted"))

    def eat_many(self, foods: int) -> None:
        for _ in range(foods):
            self.eat()

    def show_walls(self) -> None:
        for _ in range(2):  # the first press may hide them
            if not self.walls or not self._has_shown_walls:
                self.switch_walls(on=True)
                self._has_shown_walls = True

    def hide_walls(self) -> None:
        if self.walls:
            self.switch_walls(on=False)

    def show_and_hide_walls(self) -> None:
        self.show_walls()
        self.wander(WAIT_MS)
        old_walls = self.walls
        self.hide_walls()
        self.wander(WAIT_MS)
        self.pass_through(old_walls)

    def pass_through(self, old_walls: set[Cell]) -> None:
        self.wander(1)
        self.go_to(old_walls)

    def go_round_a_square(self) -> None:
        """Moves round a square slowly, so that the snake is seen going in each direction."""
        self.adjusts_the_speed = False
        self.board.turn_knob(0.5)
        for direction in ("down", "left", "up", "right"):
            for _ in range(SIDE_OF_A_SQUARE):
                self.go(direction)
        self.adjusts_the_speed = True

    def cross_an_edge(self, direction: str) -> None:
        """Crosses an edge away from the panel, where no wall stands on either side."""
        columns, rows = self.state.size
        edges = {
            "up": {(x, 0) for x in range(columns - 8, columns - 1)},
            "down": {(x, rows - 1) for x in range(columns - 8, columns - 1)},
            "left": {(0, y) for y in range(6, rows - 1)},
            "right": {(columns - 1, y) for y in range(6, rows - 1)},
        }
        clear = {
            cell for cell in edges[direction] if self._is_free(self.state.beside(cell, direction))
        }
        if self.go_to(clear):
            self.wander_on(direction)

    def wander_on(self, direction: str) -> None:
        """Makes two steps in a direction, so that the tail follows."""
        if self.go(direction):
            self.go(direction)

    def sweep_the_knob(self, *positions: float) -> None:
        self.adjusts_the_speed = False
        for position in positions:
            self.board.turn_knob(position)
            steps_on_end = 0
            for _ in range(TRIES):
                presses = len(self.board.presses)
                self.wander(1)
                steps_on_end = steps_on_end + 1 if len(self.board.presses) == presses else 0
                if steps_on_end == STEPS_FOR_A_PACE:
                    break
        self.adjusts_the_speed = True

    def turn_back(self, going: str) -> bool:
        """Steers opposite to `going`. Returns True if that cost a life."""
        return self.go(going) and self._step_into_danger(OPPOSITE[going])

    def bite_itself(self, going: str, and_then: str = "") -> bool:
        """Returns True if a bite cost a life. `and_then` is pressed just before the bite."""
        for _ in range(LENGTH_TO_BITE):
            if self.state.length < LENGTH_TO_BITE:
                self.eat()
        circle = [ASIDE[going], OPPOSITE[going], OPPOSITE[ASIDE[going]]]
        for _ in range(TRIES):
            if self._has_room_for(circle) and all(map(self.move, circle)):
                if and_then:
                    self.board.pulse(and_then, APART_MS, after=APART_MS + 5)
                return self._step_into_danger(going)
            self.go_to(self._middle())
        return False

    def hit_a_wall(self, going: str) -> bool:
        for _ in range(2):
            self.show_walls()
            before_a_wall = {self.state.beside(cell, OPPOSITE[going]) for cell in self.walls}
            if self.go_to(before_a_wall) and self.direction != OPPOSITE[going]:
                return self._step_into_danger(going)
        return False

    def lose_a_life(self) -> None:
        """Tries each way to die in turn, so that one broken rule does not block other rows."""
        way = self.direction or "up"
        if not (self.turn_back(way) or self.hit_a_wall(way) or self.bite_itself(way)):
            raise Stuck("it found no way to lose a life")

    def lose_the_game(self) -> None:
        for _ in range(min(self.state.lives, TRIES)):
            self.lose_a_life()

    def _step_into_danger(self, direction: str) -> bool:
        """Makes a step that should be fatal, and one more in case the game notices late."""
        return not self.move(direction) or not self.move(self.direction or direction)

    def _has_room_for(self, directions: list[str]) -> bool:
        cell = self.state.head
        for direction in directions:
            x, y = cell
            dx, dy = MOVES[direction]
            cell = self.state.beside(cell, direction)
            if cell != (x + dx, y + dy) or not self._is_free(cell):
                return False
        return True

    def _middle(self) -> set[Cell]:
        columns, rows = self.state.size
        return {(x, y) for x in range(5, columns - 5) for y in range(5, rows - 4)}
