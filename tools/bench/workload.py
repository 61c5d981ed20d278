"""Runs on MicroPython: puts the game in each costly position, and meters one pass of the loop.

Prints a line for each metered pass: its kind and, unless callgrind is counting, its garbage.
"""

import gc
import os
import random

import micropython

from firmware.controls import DOWN, LEFT, OPPOSITE, RIGHT, UP
from firmware.field import CELLS, IN_PANEL
from firmware.food import place_food
from firmware.game import DYING, DYING_MS, MOVING, WAITING

from .bare_board import BareBoard
from .snakes import direction_between, lay, tangle, tour

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SWITCH = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}
PERIOD = 80
EATING_LENGTHS = (30, 380, 410, 425, 435, 440, 445, 447)


def count_instructions(kind: str, action: "Callable[[], None]") -> None:
    """Callgrind is told to start counting at C's getenv(), and to report at its unsetenv()."""
    os.getenv("MARK")
    action()
    os.unsetenv("MARK")
    print(kind)


def weigh_heap(kind: str, action: "Callable[[], None]") -> None:
    """Also counts memory that is taken and given back, as by a function with many locals."""
    held, taken = gc.mem_alloc(), micropython.mem_total()  # type: ignore[attr-defined]
    action()
    allocated = max(gc.mem_alloc() - held, micropython.mem_total() - taken)  # type: ignore[attr-defined]
    print(kind, allocated)


class Workload:
    def __init__(
        self, wiring: "dict[str, str]", meter: "Callable[[str, Callable[[], None]], None]"
    ) -> None:
        self.meter = meter
        self.board = BareBoard(wiring)
        self.board.set("knob", 65535)
        import main

        self.app = main.App()
        self.game = self.app.game
        self.tick()
        self.tick(2000)

    def tick(self, ms: int = 1, kind: str = "", press: str = "") -> None:
        self.board.wait(ms)
        if press:
            self.board.set(press, 0)
        if kind:
            self.meter(kind, self.app.run_once)
        else:
            self.app.run_once()
        if press:
            self.board.set(press, 1)
            self.tick(1, "input" if kind == "turn" else "")
            self.tick(12, "input" if kind == "turn" else "")

    def place(self, path: "list[int]", length: int, walls: bool = False) -> None:
        """A moving snake on the start of `path`, with the score that it would have."""
        game = self.game
        lay(game.snake, path[:length])
        game.walls.hide()
        game.food = place_food(game.snake.trail, game.walls.axis, random.randrange)
        if walls:
            game.walls.show(game.snake, game.food)
        game.score = length - 2
        game.lives = 5
        game._steering.clear()
        game._enter(MOVING)
        self.app.picture.draw(game)

    def aim_at(self, cell: int) -> None:
        direction = direction_between(self.game.snake.head, cell)
        if direction != self.game.snake.direction():
            self.tick(1, "turn", SWITCH[direction])

    def step_to(self, cell: int, kind: str) -> None:
        self.aim_at(cell)
        self.tick(1, "idle")
        self.tick(PERIOD, kind)
        assert self.game.snake.head == cell

    def waiting(self) -> None:
        self.tick(1, "idle")
        self.board.set("sw2", 0)
        for reading in range(0, 65535, 2000):  # with a switch held
            self.board.set("knob", reading)
            self.tick(1, "input")
            self.tick(1, "idle")
        self.board.set("sw2", 1)
        self.tick(800, "refresh")
        self.board.set("knob", 65535)
        self.tick(1, "start", "left")

    def steps(self) -> None:
        """The same 100 cells, the panel among them, at both lengths; then with walls."""
        cycle = tour() * 3
        for length in (2, 400):
            self.place(cycle[CELLS + 420 - length :], length)
            for i in range(CELLS + 420, CELLS + 520):
                self.game.food = cycle[i + 1]
                self.step_to(cycle[i], f"step{length}")
        self.place(cycle[8 * 28 + 11 :], 2, walls=True)
        self.game.score = 4000
        self.app.picture.draw(self.game)
        for i in range(8 * 28 + 13, 8 * 28 + 17):
            self.game.food = cycle[i + 1]
            self.step_to(cycle[i], "step")

    def eating(self, path: "list[int]", length: int) -> None:
        while IN_PANEL[path[length]]:
            length -= 1
        self.place(path, length)
        self.game.food = path[length]
        self.game.best = self.app.saved_best = 0
        self.aim_at(path[length])
        fills_the_field = all(IN_PANEL[cell] for cell in path[length + 1 :])
        self.tick(PERIOD, "win" if fills_the_field else "eat")
        self.tick(1, "win" if fills_the_field else "idle")  # a win saves the best score
        assert self.game.score == length - 1

    def walls_and_death(self, path: "list[int]", length: int, last_life: bool) -> None:
        game = self.game
        self.place(path, length)
        self.aim_at(path[length])
        self.board.set("sw3", 0)
        self.tick(PERIOD, "walls")  # just as a step is due
        self.tick(1, "walls")
        self.board.set("sw3", 1)
        self.tick()
        self.tick(12)
        self.tick(1, "walls", "sw2")
        self.tick(1, "walls", "sw3")
        assert game.walls.lines
        game.lives = 1 if last_life else 5
        game.best = self.app.saved_best = 0
        self.tick(1, "die", SWITCH[OPPOSITE[game.snake.direction()]])
        assert game.phase == DYING
        self.tick(DYING_MS // 2, "die")
        self.tick(DYING_MS // 2, "game_over" if last_life else "respawn")
        if last_life:
            self.tick(1, "game_over")  # saves the best score
            self.tick(1, "respawn", "centre")
        assert game.phase == WAITING


def run(wiring: "dict[str, str]", seeds: int, under_callgrind: bool) -> None:
    random.seed(1)
    meter = count_instructions if under_callgrind else weigh_heap
    workload = Workload(wiring, meter)
    gc.disable()
    for _ in range(2):  # the first time, the meter's own C functions are still being linked
        meter("nothing", lambda: None)
    workload.waiting()
    workload.steps()
    path = tour()
    for seed in range(seeds):
        random.seed(seed)
        gc.collect()  # by hand, so that it never lands in a metered pass
        tangle(path, 30, random.randrange)
        workload.eating(path, EATING_LENGTHS[seed % len(EATING_LENGTHS)])
        workload.walls_and_death(path, random.randrange(2, 425), last_life=seed % 4 == 0)
    workload.eating(tour(), CELLS - 1)
