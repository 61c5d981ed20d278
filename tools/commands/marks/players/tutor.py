"""A player with a board to power up as often as it needs, and the moves that tutors make."""

from collections.abc import Callable
from contextlib import ExitStack

from ....rig.board import Board
from ....rig.player import PRESS_MS, STILL_MS, Player, Stuck
from ....rig.state import ASIDE, MOVES, OPPOSITE, Cell
from ..reading.field import looks_like_walls
from ..reading.words import missing_words, read_pages

NewBoard = Callable[[int, dict[str, bytes]], Board]  # given a seed, and files to add to its disk

HESITATION_MS = 250  # long enough for a snake that does not wait to show it
OUTLAST_GRACE_MS = 3200
LOOK_AT_WALLS_MS = 1100
END_UNDISTURBED_S = 4
END_WATCHED_S = 8
LENGTH_TO_BITE = 5
TRIES = 20
STEPS_FOR_A_PACE = 4
RESTARTS = ("centre", "up", "sw3", "sw2") * 3  # a game may ignore them at first
MOST_POWER_UPS = 8


class Tutor(Player):
    def __init__(self, new_board: NewBoard, seed: int) -> None:
        self._new_board = new_board
        self._seed = seed
        self.socket = ExitStack()
        self.boards: list[Board] = []
        self._set_off_at: float | None = None  # in this life
        self._knows_of_grace = False

    def connect(self, files: dict[str, bytes] | None = None) -> None:
        """A new board, whose power comes on with its first run."""
        if len(self.boards) == MOST_POWER_UPS:
            raise Stuck("the game ended too often")
        self.socket.close()  # there may be only one real board
        seed = self._seed + len(self.boards)
        super().__init__(self.socket.enter_context(self._new_board(seed, files or {})))
        self.boards.append(self.board)
        self.minds_the_pace = True
        # A game may seed its food from the knob or the first press, so no two are the same.
        self.board.turn_knob(0.45 + seed / 4000)
        self._hesitation_ms = HESITATION_MS + 2 * (seed % 97)

    def plug_in(self, files: dict[str, bytes] | None = None) -> None:
        """From power-up to a waiting snake."""
        self.connect(files)
        self.power_up()
        self._hesitate()

    def _hesitate(self) -> None:
        self._set_off_at = None
        self.board.run(self._hesitation_ms)

    def step(self, direction: str) -> bool:
        has_moved = super().step(direction)
        if self._set_off_at is None:
            self._set_off_at = self.board.ms
        return has_moved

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
            if self.board.phases.is_play(self.state):
                self.board.run(1000 * max(0, END_UNDISTURBED_S - second))
                return
            if second >= END_UNDISTURBED_S and self.state.phase != "game_over":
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
        self.power_up()

    def tap(self, *switches: str, ms: float = 60) -> None:
        """Together, and then as long a rest."""
        for switch in switches:
            self.board.pulse(switch, ms)
        self.board.run(2 * ms)

    def find_the_snake(self) -> None:
        """After presses that each game may answer in its own way: get back to steering it."""
        for _ in range(TRIES):
            self.board.run(HESITATION_MS)
            self.direction = None
            if self.state.lives < 1 or self.state.phase == "dying":
                self.recover()
            if self.state.phase in self.board.phases.waiting - self.board.phases.moving:
                return
            self.direction = self.watch_a_step()
            if self.direction:
                return
            before = self.state
            self.board.run(STILL_MS, until_a_new="state")  # it may be counting down
            if self.state.phase in self.board.phases.waiting:
                return
            is_still = self.state.phase == before.phase and self.state.head == before.head
            if is_still and self.state.phase != "dying":
                self.tap("centre", ms=PRESS_MS)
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
        if not self.walls or not looks_like_walls(self.board.picture, self.state):
            self.switch_walls(on=True)

    def hide_walls(self) -> None:
        if self.walls:
            self.switch_walls(on=False)

    def pass_through_old_walls(self) -> None:
        self.wander(1)
        self.go_to(self.old_walls)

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

        def attempt() -> list[str]:
            return [OPPOSITE[going]] if self.go(going) else []

        return self._dare(attempt)

    def bite_itself(self, going: str) -> bool:
        for _ in range(LENGTH_TO_BITE):
            if self.state.length < LENGTH_TO_BITE:
                self.eat()
        self._outlast_any_grace()  # a snake that has passed through itself is past judging
        circle = [ASIDE[going], OPPOSITE[going], OPPOSITE[ASIDE[going]], going]

        def attempt() -> list[str]:
            for _ in range(TRIES):
                if self._has_room_for(circle[:-1]):
                    return circle
                self.go_to(self._middle())
            return []

        return self._dare(attempt)

    def hit_a_wall(self, going: str) -> bool:
        def attempt() -> list[str]:
            self.show_walls()
            before_a_wall = {self.state.beside(cell, OPPOSITE[going]) for cell in self.walls}
            has_arrived = self.go_to(before_a_wall)
            return [going] if has_arrived and self.direction != OPPOSITE[going] else []

        return self._dare(attempt)

    def lose_a_life(self) -> None:
        """In whichever way works, so that only its own row depends on each."""
        way = self.direction or "up"
        if not (self.turn_back(way) or self.hit_a_wall(way) or self.bite_itself(way)):
            raise Stuck("it found no way to lose a life")

    def lose_the_game(self) -> None:
        for _ in range(min(self.state.lives, TRIES)):
            self.lose_a_life()

    def _dare(self, attempt: Callable[[], list[str]]) -> bool:
        """`attempt` gets into position, and returns the steps that should end in a crash."""
        for _ in range(2):
            if self._knows_of_grace:
                self._outlast_any_grace()
            directions = attempt()
            if directions and not all(map(self.move, directions)):
                return True
            if directions and not self.move(self.direction or "up"):  # it may notice a step later
                return True
            self._knows_of_grace = self._knows_of_grace or bool(directions)
        return False

    def _outlast_any_grace(self) -> None:
        self.wander(1)
        set_off_at = self._set_off_at or self.board.ms
        self.wander(set_off_at + OUTLAST_GRACE_MS - self.board.ms)

    def _has_room_for(self, directions: list[str]) -> bool:
        odd = self._odd()
        cell = self.state.head
        for direction in directions:
            x, y = cell
            dx, dy = MOVES[direction]
            cell = self.state.beside(cell, direction)
            if cell != (x + dx, y + dy) or cell in odd or not self._is_free(cell):
                return False
        return True

    def _middle(self) -> set[Cell]:
        columns, rows = self.state.size
        return {(x, y) for x in range(5, columns - 5) for y in range(5, rows - 4)}
