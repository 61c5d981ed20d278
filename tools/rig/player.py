"""Plays the game by looking at the LCD and working the switches, and by nothing else."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from ..errors import Unexpected
from .board import TAP_MS, Board
from .screen import Screen
from .simulator import Simulator
from .sprites import FIELD, MOVES, Cell, beside

OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
REACTION_MS = 20
_NEIGHBOURS = {cell: [beside(cell, direction) for direction in MOVES] for cell in FIELD}


def expect(what: str, wanted: object, seen: object) -> None:
    if seen != wanted:
        raise Unexpected(f"{what}: {wanted}", "nothing readable" if seen is None else str(seen))


def _distances(starts: set[Cell], blocked: set[Cell], most: int = len(FIELD)) -> dict[Cell, int]:
    """How many steps each of the nearest `most` cells is from a start, round the edges too."""
    distances = dict.fromkeys(starts, 0)
    queue = deque(starts)
    while queue and len(distances) < most:
        cell = queue.popleft()
        for ahead in _NEIGHBOURS[cell]:
            if ahead not in distances and ahead not in blocked and len(distances) < most:
                distances[ahead] = distances[cell] + 1
                queue.append(ahead)
    return distances


def _has_begun(screen: Screen) -> bool:
    """The panel or the snake will do: the other may be at fault."""
    return screen.score is not None or bool(screen.snake and not screen.find("other"))


class Player:
    direction: str | None  # None while the snake waits

    def __init__(self, board: Board) -> None:
        self.board = board
        self.direction = None
        self._trail: deque[Cell | None] = deque(maxlen=len(FIELD))  # where the head has been

    @property
    def screen(self) -> Screen:
        return self.board.screen

    @property
    def head(self) -> Cell:
        if self.screen.head is None:
            raise Unexpected("one head", " / ".join(self.screen.lines) or "no such head")
        return self.screen.head

    def power_up(self) -> None:
        deadline = self.board.ms + 10_000
        while not _has_begun(self.screen):
            if self.board.ms >= deadline:
                raise Unexpected("the game, after the welcome", "none within 10 s")
            self.board.next_frame(deadline - self.board.ms)

    def new_game(self) -> None:
        self.board.tap("centre")
        self.direction = None

    def step(self, direction: str | None = None) -> Screen:
        """Steer if need be, and return the picture after the next step, or crash."""
        direction = direction or self.direction
        assert direction, "a waiting snake needs a direction"
        self._trail.appendleft(self.screen.head)
        if direction != self.direction:
            self.board.pulse(direction, after=REACTION_MS)
        if self.board.next_frame() is None:
            raise Unexpected(f"a step {direction}", "no movement for 1 s")
        self.direction = direction
        return self.screen

    def walk_to(self, goals: set[Cell], avoid: set[Cell] | None = None) -> None:
        for _ in range(200):
            if self.head in goals:
                return
            lives = self.screen.lives
            self.step(self._best_move(goals, avoid or set()))
            if self.has_crashed(lives):
                expect("lives after a safe step", lives, self.screen.lives)
        raise Unexpected("a way across the field", "none in 200 steps")

    def has_crashed(self, lives_before: int | None) -> bool:
        return (self.screen.lives or 0) < (lives_before or 0)

    def _best_move(self, goals: set[Cell], avoid: set[Cell]) -> str:
        """Not into a trap; then the shortest way; then straight on."""
        length, covered = len(self.screen.snake), self.screen.covered
        if covered & {self.head, *goals}:  # the panel hides the body, so go by memory
            covered = covered & set(islice(self._trail, length + len(covered)))
        blocked = self.screen.snake | self.screen.walls | covered | avoid
        to_goal = _distances(goals - blocked, blocked)

        def cost(move: str) -> tuple[int, int, bool]:
            ahead = beside(self.head, move)
            room = len(_distances({ahead} - blocked, blocked, most=2 * length))
            return -room, to_goal.get(ahead, len(FIELD)), move != self.direction

        return min(MOVES, key=cost)

    def eat(self) -> Screen:
        if self.screen.food is None:
            raise Unexpected("one 3×3 food", f"{len(self.screen.find('food'))} of them")
        self.walk_to({self.screen.food})
        return self.screen

    def grow_to(self, length: int) -> None:
        for _ in range(length - len(self.screen.snake)):
            self.eat()

    def reverse(self) -> None:
        assert self.direction, "only a moving snake can reverse"
        self.board.run(TAP_MS + REACTION_MS)  # or it would be part of the last push
        self.board.tap(OPPOSITE[self.direction])

    def circle(self) -> None:
        """Turn the same way three times, which runs a snake of five or more into itself."""
        assert self.direction, "only a moving snake can circle"
        lives = self.screen.lives
        first = "up" if self.direction in ("left", "right") else "left"
        for direction in (first, OPPOSITE[self.direction], OPPOSITE[first]):
            if self.screen.lives == lives:
                self.step(direction)

    def head_for_a_wall(self) -> str:
        """Stop beside a wall, and return the direction that hits it."""
        walls = self.screen.walls
        if not walls:
            raise Unexpected("walls", "none")
        near = {beside(cell, direction) for cell in walls for direction in MOVES} - walls
        self.walk_to(near, self.screen.find("food"))
        return next(direction for direction in MOVES if beside(self.head, direction) in walls)

    def wait_out_crash(self) -> None:
        self.board.run(700)
        self.direction = None

    def lose_life(self) -> None:
        if not self.direction:
            self.step("up")
        self.reverse()
        self.wait_out_crash()

    def lose_game(self) -> None:
        while self.screen.lives:
            self.lose_life()


@contextmanager
def playing(model: str = "teensy40", **options: Any) -> Iterator[Player]:
    """A player at a new Simulator, just past the welcome."""
    with Simulator(model, **options) as board:
        player = Player(board)
        player.power_up()
        yield player
