"""Draws the game. It reads the game and never changes it."""

from framebuf import MONO_VLSB, FrameBuffer

from firmware import font, screens
from firmware.controls import HORIZONTAL, VERTICAL
from firmware.field import COLUMNS, PANEL_COLUMNS, PANEL_ROWS, in_panel
from firmware.game import DYING, ENDED, PAUSED, WAITING, WELCOME, WON, Game

SIZE = 3  # pixels a cell
HEAD = font.sprite(("###", "###", "###"))
BODY = font.sprite(("###", "#.#", "###"))
FOOD = font.sprite((".#.", "###", ".#."))
GROUND = {
    0: font.sprite(("...", "...", "...")),
    HORIZONTAL: font.sprite(("...", "###", "...")),
    VERTICAL: font.sprite((".#.", ".#.", ".#.")),
}
DIGITS = tuple("0123456789")


class Picture:
    def __init__(self, frame: FrameBuffer, pixels: bytearray, name: str, number: str) -> None:
        """`pixels` is the memory behind `frame`."""
        self._frame = frame
        self._pixels = pixels
        self._name = name
        self._number = number
        # The field is kept between frames, so that a step repaints four cells, not all of them.
        self._field_pixels = bytearray(len(pixels))
        self._field = FrameBuffer(self._field_pixels, screens.WIDTH, screens.HEIGHT, MONO_VLSB)
        self._old_head = self._old_tail = 0
        self._old_walls: list[int] | None = None

    def draw(self, game: Game) -> None:
        """Call this after every change of the game."""
        if game.phase == WELCOME:
            screens.welcome(self._frame, self._name, self._number)
        elif game.phase in ENDED:
            screens.ending(self._frame, "You win" if game.phase == WON else "Game over", game.best)
            self._draw_panel(game)
        else:
            self._update_field(game)
            self._pixels[:] = self._field_pixels
            if game.phase == PAUSED:
                self._draw_pause_sign(game.snake.head)
            elif game.phase == DYING and game.blink:
                self._ring(game.snake.head)
            self._draw_panel(game)
            if in_panel(game.snake.head):
                self._invert(game.snake.head)

    def _update_field(self, game: Game) -> None:
        if game.phase == WAITING:  # a new life: start from a clean field
            self._field.fill(0)
            self._old_walls = None
            self._paint(game, game.snake.tail)
        if game.walls.cells is not self._old_walls:
            for cell in game.walls.cells or self._old_walls or ():
                self._paint(game, cell)
            self._old_walls = game.walls.cells
        self._paint(game, self._old_tail)
        self._paint(game, self._old_head)
        self._paint(game, game.snake.head)
        self._paint(game, game.food)
        self._old_head = game.snake.head
        self._old_tail = game.snake.tail

    def _paint(self, game: Game, cell: int) -> None:
        if game.snake.trail[cell]:
            sprite = HEAD if cell == game.snake.head else BODY
        elif cell == game.food:
            sprite = FOOD
        else:
            sprite = GROUND[game.walls.axis[cell]]
        self._field.blit(sprite, cell % COLUMNS * SIZE, cell // COLUMNS * SIZE)

    def _draw_panel(self, game: Game) -> None:
        """Like "05 (3)". Digit by digit, because building a string allocates."""
        frame = self._frame
        frame.fill_rect(0, 0, PANEL_COLUMNS * SIZE, PANEL_ROWS * SIZE, 0)
        x = 0
        for place in (1000, 100, 10, 1):
            if game.score >= place or place <= 10:
                x = font.draw(frame, DIGITS[game.score // place % 10], x, 0)
        x = font.draw(frame, " (", x, 0)
        x = font.draw(frame, DIGITS[game.lives], x, 0)
        font.draw(frame, ")", x, 0)

    def _invert(self, cell: int) -> None:
        frame = self._frame
        left = cell % COLUMNS * SIZE
        top = cell // COLUMNS * SIZE
        for y in range(top, top + SIZE):
            for x in range(left, left + SIZE):
                frame.pixel(x, y, not frame.pixel(x, y))

    def _draw_pause_sign(self, head: int) -> None:
        top = 35 if head // COLUMNS * SIZE < screens.HEIGHT // 2 else 8  # away from the head
        self._frame.fill_rect(27, top, 29, 9, 0)
        self._frame.rect(27, top, 29, 9, 1)
        font.draw(self._frame, "PAUSED", 30, top + 2)

    def _ring(self, cell: int) -> None:
        left = (cell % COLUMNS - 1) * SIZE
        top = (cell // COLUMNS - 1) * SIZE
        self._frame.rect(left, top, 3 * SIZE, 3 * SIZE, 1)
