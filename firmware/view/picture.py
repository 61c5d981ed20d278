"""Draws the game afresh each time. It remembers nothing of the last frame."""

from framebuf import MONO_VLSB, FrameBuffer

from firmware.controls import DOWN, LEFT, RIGHT, UP
from firmware.field import COLUMNS, NEXT
from firmware.game import DYING, ENDED, PAUSED, WELCOME, WON, Game
from firmware.snake import Snake
from firmware.view import font, screens

SIZE = 3  # pixels a cell
PAUSED_X = 59  # the top right corner
HEAD = font.sprite(("###", "###", "###"))
BODY = {  # the hole opens towards the next segment
    UP: font.sprite(("#.#", "#.#", "###")),
    DOWN: font.sprite(("###", "#.#", "#.#")),
    LEFT: font.sprite(("###", "..#", "###")),
    RIGHT: font.sprite(("###", "#..", "###")),
}
FOOD = font.sprite((".#.", "###", ".#."))


class Picture:
    def __init__(self, frame: FrameBuffer, pixels: bytearray, name: str, number: str) -> None:
        """`pixels` is the memory behind `frame`."""
        self._frame = frame
        self._pixels = pixels
        self._name = name
        self._number = number
        # What goes over the field is drawn on this clear sheet first.
        self._sheet_pixels = bytearray(len(pixels))
        self._sheet = FrameBuffer(self._sheet_pixels, screens.WIDTH, screens.HEIGHT, MONO_VLSB)

    def draw(self, game: Game) -> None:
        if game.phase == WELCOME:
            screens.welcome(self._frame, self._name, self._number)
            return
        if game.phase in ENDED:
            title = "You win" if game.phase == WON else "Game over"
            screens.ending(self._frame, title, game.best, game.new_best)
        else:
            _draw_field(self._frame, game)
        self._lay_sheet(_draw_panel(self._sheet, game))
        if game.phase == PAUSED:
            self._lay_sheet(font.draw(self._sheet, "PAUSED", PAUSED_X, 0))
        elif game.phase == DYING and game.blink:
            _draw_ring(self._sheet, game.snake.head)
            self._lay_sheet(len(self._pixels))

    def _lay_sheet(self, count: int) -> None:
        """Lay the sheet's first `count` bytes over the frame in inverse (XOR), so both show."""
        pixels, sheet = self._pixels, self._sheet_pixels
        for i in range(count):
            pixels[i] ^= sheet[i]
            sheet[i] = 0  # clear for next time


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
        frame.blit(BODY[arrow], cell % COLUMNS * SIZE, cell // COLUMNS * SIZE)
        cell = NEXT[arrow][cell]
    frame.blit(HEAD, cell % COLUMNS * SIZE, cell // COLUMNS * SIZE)


def _draw_panel(frame: FrameBuffer, game: Game) -> int:
    """Like "05 (3)". Returns its width: it lies in the top row of bytes, one byte a column."""
    x = font.draw_number(frame, game.score // 10, 0, 0)  # the tens, even if there are none
    x = font.draw_number(frame, game.score % 10, x, 0)
    x = font.put(frame, "(", x + 3, 0)
    x = font.draw_number(frame, game.lives, x, 0)
    return font.put(frame, ")", x, 0)


def _draw_ring(frame: FrameBuffer, cell: int) -> None:
    frame.rect((cell % COLUMNS - 1) * SIZE, (cell // COLUMNS - 1) * SIZE, 3 * SIZE, 3 * SIZE, 1)
