"""Draws the game afresh each time. It remembers nothing of the last frame."""

from framebuf import FrameBuffer

from firmware.field import COLUMNS, IN_PANEL, NEXT, PANEL_COLUMNS, PANEL_ROWS
from firmware.game import DYING, ENDED, PAUSED, WELCOME, WON, Game
from firmware.snake import Snake
from firmware.view import font, screens

SIZE = 3  # pixels a cell
HEAD = font.sprite(("###", "###", "###"))
BODY = font.sprite(("###", "#.#", "###"))
FOOD = font.sprite((".#.", "###", ".#."))


class Picture:
    def __init__(self, frame: FrameBuffer, pixels: bytearray, name: str, number: str) -> None:
        """`pixels` is the memory behind `frame`."""
        self._frame = frame
        self._pixels = pixels
        self._name = name
        self._number = number

    def draw(self, game: Game) -> None:
        frame = self._frame
        if game.phase == WELCOME:
            screens.welcome(frame, self._name, self._number)
        elif game.phase in ENDED:
            screens.ending(frame, "You win" if game.phase == WON else "Game over", game.best)
            _draw_panel(frame, game)
        else:
            head = game.snake.head
            _draw_field(frame, game)
            if game.phase == DYING and game.blink:
                _draw_ring(frame, head)
            _draw_panel(frame, game)
            if game.phase == PAUSED:
                _draw_pause_sign(frame, head)
            if IN_PANEL[head]:
                _invert(self._pixels, head)


def _invert(pixels: bytearray, cell: int) -> None:
    left = cell % COLUMNS * SIZE
    for x in range(left, left + SIZE):
        pixels[x] ^= 0b111 << cell // COLUMNS * SIZE


def _draw_field(frame: FrameBuffer, game: Game) -> None:
    frame.fill(0)
    for wall in game.walls.lines:
        _draw_wall(frame, wall)
    frame.blit(FOOD, game.food % COLUMNS * SIZE, game.food // COLUMNS * SIZE)
    _draw_snake(frame, game.snake)


def _draw_wall(frame: FrameBuffer, wall: range) -> None:
    """A thin line through the middle of its cells."""
    x = wall[0] % COLUMNS * SIZE
    y = wall[0] // COLUMNS * SIZE
    if wall[0] // COLUMNS == wall[-1] // COLUMNS:
        frame.hline(x, y + 1, len(wall) * SIZE, 1)
    else:
        frame.vline(x + 1, y, len(wall) * SIZE, 1)


def _draw_snake(frame: FrameBuffer, snake: Snake) -> None:
    """From the tail, along the arrows, to the head."""
    cell = snake.tail
    while cell != snake.head:
        arrow = snake.trail[cell]
        frame.blit(BODY, cell % COLUMNS * SIZE, cell // COLUMNS * SIZE)
        cell = NEXT[arrow][cell]
    frame.blit(HEAD, cell % COLUMNS * SIZE, cell // COLUMNS * SIZE)


def _draw_panel(frame: FrameBuffer, game: Game) -> None:
    """Like "05 (3)"."""
    frame.fill_rect(0, 0, PANEL_COLUMNS * SIZE, PANEL_ROWS * SIZE, 0)
    x = font.draw_number(frame, game.score // 10, 0, 0)  # the tens, even if there are none
    x = font.draw_number(frame, game.score % 10, x, 0)
    x = font.put(frame, "(", x + 3, 0)
    x = font.draw_number(frame, game.lives, x, 0)
    font.put(frame, ")", x, 0)


def _draw_pause_sign(frame: FrameBuffer, head: int) -> None:
    top = 35 if head // COLUMNS * SIZE < screens.HEIGHT // 2 else 8  # away from the head
    frame.fill_rect(27, top, 29, 9, 0)
    frame.rect(27, top, 29, 9, 1)
    font.draw(frame, "PAUSED", 30, top + 2)


def _draw_ring(frame: FrameBuffer, cell: int) -> None:
    frame.rect((cell % COLUMNS - 1) * SIZE, (cell // COLUMNS - 1) * SIZE, 3 * SIZE, 3 * SIZE, 1)
