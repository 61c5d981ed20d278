"""The marker's player. Like a tutor, it restarts the game and powers up the board at will."""

from collections.abc import Callable
from contextlib import ExitStack
from itertools import cycle

from ....autoplay.board import Board
from ....autoplay.player import PRESS_MS, PRESSES_TO_TRY, STILL_MS, TRIES, Player, Stuck
from ....autoplay.simulator import Simulator
from ..screen.words import missing_words, read_frames

NewBoard = Callable[[int, dict[str, bytes]], Board]  # given a seed, and files to add to its disk

HESITATION_MS = 250  # long enough for a snake that does not wait to show it
END_UNDISTURBED_S = 4
END_WATCHED_S = 8
RESTARTS = PRESSES_TO_TRY * 2  # a game may ignore them at first


class Tutor(Player):
    def __init__(self, new_board: NewBoard, seed: int) -> None:
        self._new_board = new_board
        self._seed = seed
        self._open_board = ExitStack()
        self.boards: list[Board] = []

    def close(self) -> None:
        self._open_board.close()

    def _switch_to(self, new_board: Callable[[], Board]) -> None:
        self._open_board.close()  # there may be only one real board
        super().__init__(self._open_board.enter_context(new_board()))
        self.boards.append(self.board)
        self.adjusts_the_speed = True

    def connect(self, files: dict[str, bytes] | None = None) -> None:
        """Switches to a new board, which powers up at its first run."""
        seed = self._seed + len(self.boards)
        self._switch_to(lambda: self._new_board(seed, files or {}))
        # A game may seed its food from the knob or the first press, so no two are the same.
        self.board.turn_knob(0.45 + seed / 4000)

    def plug_in(self, files: dict[str, bytes] | None = None) -> None:
        """Powers up a new board, and waits until the snake is waiting."""
        self.connect(files)
        self.power_up()
        self._hesitate()

    def go_back_to(self, board: Simulator, ms: float) -> None:
        """Switches to a new board, and replays another board's presses on it up to a time."""
        self._switch_to(board.twin)
        self.board.replay(board, ms)

    def _hesitate(self) -> None:
        self.board.run(HESITATION_MS + 2 * (self.board.seed % 97))
        if self.state.lives > 0:
            self.power_up()  # a screen of the student's own may have come up meanwhile

    def recover(self) -> None:
        """Waits after a crash until the snake is waiting, and starts a new game if need be."""
        super().recover()
        if self.state.lives < 1:
            self.watch_the_end()
            self.new_game()
        self._hesitate()

    def watch_the_end(self) -> None:
        """Waits for “Game over”, which may come late or follow a screen that waits for centre."""
        for second in range(END_WATCHED_S):
            if self.state.is_play:
                self.board.run(1000 * max(0, END_UNDISTURBED_S - second))
                return
            if second >= END_UNDISTURBED_S and self.state.phase != "game over":
                self.board.pulse("centre", PRESS_MS)
            self.board.run(1000)
            last_frame = range(len(self.board.frames))[-1:]
            if not missing_words("Game over", read_frames(self.board, last_frame)):
                return

    def new_game(self) -> None:
        """Tries each switch to start again, and then a power cycle, which always works."""
        for switch in RESTARTS:
            if self.state.lives < 1:
                self.board.pulse(switch, PRESS_MS)
                self.board.run(3 * PRESS_MS)
        if self.state.lives < 1:
            self.plug_in()
        self.direction = None
        self._has_shown_walls = False
        self.power_up()

    def find_the_snake(self) -> None:
        """Gets back to a snake that can be steered, whatever the last presses have led to."""
        presses = cycle(PRESSES_TO_TRY)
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
                self.board.pulse(next(presses), PRESS_MS)
        raise Stuck("it could not get the game going again")


Script = Callable[[Tutor], None]
