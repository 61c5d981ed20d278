"""Draws the game. It reads the game and never changes it."""

from framebuf import MONO_VLSB, FrameBuffer

from firmware import font, screens
from firmware.controls import HORIZONTAL, VERTICAL
from firmware.field import COLUMNS, IN_PANEL, PANEL_COLUMNS, PANEL_ROWS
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
ZERO, OPEN, CLOSE = b"0()"  # character codes


class Picture:
    def __init__(self, frame: FrameBuffer, pixels: bytearray, name: str, number: str) -> None:
        """`pixels` is the memory behind `frame`."""
        self._frame = frame
        self._pixels = pixels
        self._name = name
        self._number = number
        # The field is kept between frames, so that a step repaints three cells, not all of them.
        self._field_pixels = bytearray(len(pixels))
        self._field = FrameBuffer(self._field_pixels, screens.WIDTH, screens.HEIGHT, MONO_VLSB)
        self._old_head = self._old_tail = self._old_score = 0
        self._old_walls: list[range] | None = None

    def draw(self, game: Game) -> None:
        """Call this after every change of the game."""
        phase = game.phase
        if phase == WELCOME:
            screens.welcome(self._frame, self._name, self._number)
        elif phase in ENDED:
            screens.ending(self._frame, "You win" if phase == WON else "Game over", game.best)
            _draw_panel(self._frame, game)
        else:
            self._update_field(game)
            self._pixels[:] = self._field_pixels
            head = game.snake.head
            if phase == PAUSED:
                _draw_pause_sign(self._frame, head)
            elif phase == DYING:
                if game.blink:
                    _draw_ring(self._frame, head)
                _draw_panel(self._frame, game)
            if IN_PANEL[head]:
                _invert_in_panel(self._pixels, head)

    def _update_field(self, game: Game) -> None:
        snake = game.snake
        if game.phase == WAITING:  # a new life: start from a clean field
            self._field.fill(0)
            self._old_walls = None
            self._old_score = -1
            self._paint(game, snake.tail)
        if game.walls.lines is not self._old_walls:
            self._update_walls(game)
        if game.score != self._old_score:  # so there is new food too
            _draw_panel(self._field, game)
            self._paint(game, game.food)
            self._old_score = game.score
        self._paint(game, self._old_tail)
        self._paint(game, self._old_head)
        self._paint(game, snake.head)
        self._old_head = snake.head
        self._old_tail = snake.tail

    def _update_walls(self, game: Game) -> None:
        """Draw the new walls, or rub out the old ones. A line is quicker than its cells."""
        trail = game.snake.trail
        ink = 1 if game.walls.lines else 0
        for wall in game.walls.lines or self._old_walls or ():
            x = wall[0] % COLUMNS * SIZE
            y = wall[0] // COLUMNS * SIZE
            if wall[1] == wall[0] + 1:
                self._field.hline(x, y + 1, len(wall) * SIZE, ink)
            else:
                self._field.vline(x + 1, y, len(wall) * SIZE, ink)
            for cell in wall:
                if trail[cell]:  # the body lies on top
                    self._field.blit(BODY, cell % COLUMNS * SIZE, cell // COLUMNS * SIZE)
        self._old_walls = game.walls.lines

    def _paint(self, game: Game, cell: int) -> None:
        if IN_PANEL[cell]:
            return
        snake = game.snake
        if snake.trail[cell]:
            sprite = HEAD if cell == snake.head else BODY
        elif cell == game.food:
            sprite = FOOD
        else:
            sprite = GROUND[game.walls.axis[cell]]
        self._field.blit(sprite, cell % COLUMNS * SIZE, cell // COLUMNS * SIZE)


def _draw_panel(frame: FrameBuffer, game: Game) -> None:
    """Like "05 (3)". Digit by digit, because building a string allocates."""
    frame.fill_rect(0, 0, PANEL_COLUMNS * SIZE, PANEL_ROWS * SIZE, 0)
    x = 0
    place = 1000 if game.score >= 1000 else 100 if game.score >= 100 else 10
    while place:
        x = font.put(frame, ZERO + game.score // place % 10, x, 0)
        place //= 10
    x = font.put(frame, OPEN, x + 3, 0)
    x = font.put(frame, ZERO + game.lives, x, 0)
    font.put(frame, CLOSE, x, 0)


def _invert_in_panel(pixels: bytearray, cell: int) -> None:
    """The panel lies in the first row of bytes, so a cell there is 3 bits of 3 bytes."""
    left = cell % COLUMNS * SIZE
    bits = 0b111 << cell // COLUMNS * SIZE
    for x in range(left, left + SIZE):
        pixels[x] ^= bits


def _draw_pause_sign(frame: FrameBuffer, head: int) -> None:
    top = 35 if head // COLUMNS * SIZE < screens.HEIGHT // 2 else 8  # away from the head
    frame.fill_rect(27, top, 29, 9, 0)
    frame.rect(27, top, 29, 9, 1)
    font.draw(frame, "PAUSED", 30, top + 2)


def _draw_ring(frame: FrameBuffer, cell: int) -> None:
    frame.rect((cell % COLUMNS - 1) * SIZE, (cell // COLUMNS - 1) * SIZE, 3 * SIZE, 3 * SIZE, 1)
