"""A player with a board to power up as often as it needs, and the moves that tutors make."""

from collections.abc import Callable
from contextlib import ExitStack
from itertools import cycle

from ....rig.board import Board
from ....rig.player import APART_MS, NUDGES, PRESS_MS, STILL_MS, Player, Stuck
from ....rig.simulator import Simulator
from ....rig.state import ASIDE, MOVES, OPPOSITE, Cell
from ..reading.words import missing_words, read_pages

NewBoard = Callable[[int, dict[str, bytes]], Board]  # given a seed, and files to add to its disk

HESITATION_MS = 250  # long enough for a snake that does not wait to show it
WAIT_MS = 1200  # longer than a blink, and than a game may take over a button
END_UNDISTURBED_S = 4
END_WATCHED_S = 8
LENGTH_TO_BITE = 5
TRIES = 20
STEPS_FOR_A_PACE = 4
RESTARTS = NUDGES * 2  # a game may ignore them at first
SIDE_OF_A_SQUARE = 6  # steps


class Tutor(Player):
    def __init__(self, new_board: NewBoard, seed: int) -> None:
        self._new_board = new_board
        self._seed = seed
        self.socket = ExitStack()
        self.boards: list[Board] = []

    def _take_up(self, new_board: Callable[[], Board]) -> None:
        self.socket.close()  # there may be only one real board
        super().__init__(self.socket.enter_context(new_board()))
        self.boards.append(self.board)
        self.minds_the_pace = True
        self._has_shown_walls = False

    def connect(self, files: dict[str, bytes] | None = None) -> None:
        """A new board, whose power comes on with its first run."""
        seed = self._seed + len(self.boards)
        self._take_up(lambda: self._new_board(seed, files or {}))
        # A game may seed its food from the knob or the first press, so no two are the same.
        self.board.turn_knob(0.45 + seed / 4000)

    def plug_in(self, files: dict[str, bytes] | None = None) -> None:
        """From power-up to a waiting snake."""
        self.connect(files)
        self.power_up()
        self._hesitate()

    def go_back_to(self, board: Simulator, ms: float) -> None:
        """A new board, played as that one was until then."""
        self._take_up(board.twin)
        self.board.replay(board, ms)

    def _hesitate(self) -> None:
        self.board.run(HESITATION_MS + 2 * (self.board.seed % 97))
        if self.state.lives > 0:
            self.power_up()  # a screen of the student's own may have come up meanwhile

    def recover(self) -> None:
        """From a crash to a waiting snake, in a new game if need be."""
        super().recover()
        if self.state.lives < 1:
            self.watch_the_end()
            self.new_game()
        self._hesitate()

    def watch_the_end(self) -> None:
        """“Game over” may come late, or follow a screen that waits for centre."""
        for second in range(END_WATCHED_S):
            if self.state.is_play:
                self.board.run(1000 * max(0, END_UNDISTURBED_S - second))
                return
            if second >= END_UNDISTURBED_S and self.state.phase != "game over":
                self.board.pulse("centre", PRESS_MS)
            self.board.run(1000)
            last_frame = range(len(self.board.frames))[-1:]
            if not missing_words("Game over", read_pages(self.board, last_frame)):
                return

    def new_game(self) -> None:
        """The brief asks for no way to start again, so the last resort is the plug."""
        for switch in RESTARTS:
            if self.state.lives < 1:
                self.board.pulse(switch, PRESS_MS)
                self.board.run(3 * PRESS_MS)
        if self.state.lives < 1:
            self.plug_in()
        self.direction = None
        self._has_shown_walls = False
        self.power_up()

    def tap(self, *switches: str, ms: float = PRESS_MS) -> None:
        """Together, and then as long a rest."""
        for switch in switches:
            self.board.pulse(switch, ms)
        self.board.run(2 * ms)

    def find_the_snake(self) -> None:
        """After presses that each game may answer in its own way: get back to steering it."""
        nudges = cycle(NUDGES)
        self._has_shown_walls = False
        for _ in range(TRIES):
            self.board.run(HESITATION_MS)
            self.direction = None
            if not self.state.phase:
                self.power_up()
                self._hesitate()
            if self.state.lives < 1 or self.state.phase == "dying":
                self.recover()
            if self.state.is_waiting:
                return
            self.direction = self.watch_a_step()
            if self.direction:
                return
            before = self.state
            self.board.run(STILL_MS, until_a_new="state")  # it may be counting down
            if self.state.phase == "waiting":
                self._hesitate()
                return
            is_still = self.state.phase == before.phase and self.state.head == before.head
            if is_still and self.state.phase != "dying":
                self.board.pulse(next(nudges), PRESS_MS)
        raise Stuck("it could not get the game going again")

    def go(self, direction: str) -> bool:
        """One step that way, as soon as there is room. False if it crashed, or found none."""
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
        """Onto any of them. False if it crashed, or none is free."""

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
        """Slowly, so that the snake is seen for a while going each way."""
        self.minds_the_pace = False
        self.board.turn_knob(0.5)
        for direction in ("down", "left", "up", "right"):
            for _ in range(SIDE_OF_A_SQUARE):
                self.go(direction)
        self.minds_the_pace = True

    def cross_an_edge(self, direction: str) -> None:
        """Well away from the panel, and where no wall stands on either side."""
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
        """Two steps that way, so that the tail follows."""
        if self.go(direction):
            self.go(direction)

    def sweep_the_knob(self, *positions: float) -> None:
        self.minds_the_pace = False
        for position in positions:
            self.board.turn_knob(position)
            steps_on_end = 0
            for _ in range(TRIES):
                presses = len(self.board.presses)
                self.wander(1)
                steps_on_end = steps_on_end + 1 if len(self.board.presses) == presses else 0
                if steps_on_end == STEPS_FOR_A_PACE:
                    break
        self.minds_the_pace = True

    def turn_back(self, going: str) -> bool:
        """This and the next two are the ways to die. Each is True if it cost the life."""
        return self.go(going) and self._dare(OPPOSITE[going])

    def bite_itself(self, going: str, and_then: str = "") -> bool:
        """`and_then` is a second turn, pressed just before the bite."""
        for _ in range(LENGTH_TO_BITE):
            if self.state.length < LENGTH_TO_BITE:
                self.eat()
        circle = [ASIDE[going], OPPOSITE[going], OPPOSITE[ASIDE[going]]]
        for _ in range(TRIES):
            if self._has_room_for(circle) and all(map(self.move, circle)):
                if and_then:
                    self.board.pulse(and_then, APART_MS, after=APART_MS + 5)
                return self._dare(going)
            self.go_to(self._middle())
        return False

    def hit_a_wall(self, going: str) -> bool:
        for _ in range(2):
            self.show_walls()
            before_a_wall = {self.state.beside(cell, OPPOSITE[going]) for cell in self.walls}
            if self.go_to(before_a_wall) and self.direction != OPPOSITE[going]:
                return self._dare(going)
        return False

    def lose_a_life(self) -> None:
        """In whichever way works, so that only its own row depends on each."""
        way = self.direction or "up"
        if not (self.turn_back(way) or self.hit_a_wall(way) or self.bite_itself(way)):
            raise Stuck("it found no way to lose a life")

    def lose_the_game(self) -> None:
        for _ in range(min(self.state.lives, TRIES)):
            self.lose_a_life()

    def _dare(self, direction: str) -> bool:
        """A step that should end in a crash, and one more, in case the game notices late."""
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


Script = Callable[[Tutor], None]
