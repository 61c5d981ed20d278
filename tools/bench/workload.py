"""Runs on MicroPython: puts the game in each position of ordinary play, and weighs a pass.

Prints a line for each weighed pass: its kind, and the bytes of heap that it took.
"""

import gc
import random

from firmware.controls import DOWN, LEFT, RIGHT, UP
from firmware.field import CELLS, IN_PANEL
from firmware.food import place_food
from firmware.game import MOVING
from firmware.rules import FASTEST_MS, WELCOME_MS

from .bare_board import BareBoard
from .snakes import direction_between, lay, tangle, tour

SWITCH = {UP: "up", DOWN: "down", LEFT: "left", RIGHT: "right"}
EATING_LENGTHS = (2, 30, 380, 400)


class Workload:
    def __init__(self, wiring: "dict[str, str]") -> None:
        self.board = BareBoard(wiring)
        self.board.set("knob", 65535)
        import main

        self.app = main.App()
        self.game = self.app.game
        self.tick()
        self.tick(WELCOME_MS)

    def tick(self, ms: int = 1, kind: str = "", press: str = "") -> None:
        self.board.wait(ms)
        if press:
            self.board.set(press, 0)
        if kind:
            before = gc.mem_alloc()
            self.app.run_once()
            print(kind, gc.mem_alloc() - before)
        else:
            self.app.run_once()
        if press:
            self.board.set(press, 1)
            self.tick(1, "input")
            self.tick(12, "input")

    def place(self, path: "list[int]", length: int, walls: bool = False) -> None:
        """A moving snake on the start of `path`, with the score that it would have."""
        game = self.game
        lay(game.snake, path[:length])
        game.walls.hide()
        game.food = place_food(game.snake.trail, game.walls.axis, random.randrange)
        if walls:
            game.walls.show(game.snake, game.food)
        game.score = length - 2
        game.phase = MOVING

    def aim_at(self, cell: int) -> None:
        direction = direction_between(self.game.snake.head, cell)
        if direction != self.game.snake.direction():
            self.tick(1, "turn", SWITCH[direction])

    def step_to(self, cell: int, kind: str) -> None:
        self.aim_at(cell)
        self.tick(1, "idle")
        self.tick(FASTEST_MS, kind)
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
                self.step_to(cycle[i], "step")
        self.place(cycle[8 * 28 + 11 :], 2, walls=True)
        self.game.score = 4000
        for i in range(8 * 28 + 13, 8 * 28 + 17):
            self.game.food = cycle[i + 1]
            self.step_to(cycle[i], "step")

    def eating(self, path: "list[int]", length: int) -> None:
        while IN_PANEL[path[length]]:
            length += 1
        self.place(path, length)
        self.game.food = path[length]
        self.step_to(path[length], "eat")
        assert self.game.snake.trail[path[0]], "it has grown"


def run(wiring: "dict[str, str]", seeds: int) -> None:
    random.seed(1)
    workload = Workload(wiring)
    gc.disable()
    workload.waiting()
    workload.steps()
    path = tour()
    for seed in range(seeds):
        gc.collect()  # by hand, so that it never lands in a weighed pass
        tangle(path, 30, random.randrange)
        workload.eating(path, EATING_LENGTHS[seed % len(EATING_LENGTHS)])
