"""Draws the game afresh each time, from the back to the front."""

from framebuf import FrameBuffer

from firmware.controls import DOWN, LEFT, RIGHT, UP
from firmware.field import COLUMNS, NEXT, ROWS
from firmware.game import DYING, ENDED, PAUSED, WELCOME, WON, Game
from firmware.snake import Snake
from firmware.view import font, screens

SIZE = 3  # pixels a cell
TOP = screens.HEIGHT - ROWS * SIZE  # a field with fewer rows leaves a bar above it
HEAD = font.sprite(("###", "###", "###"))
BODY = {  # the hole opens towards the next segment
    UP: font.sprite(("#.#", "#.#", "###")),
    DOWN: font.sprite(("###", "#.#", "#.#")),
    LEFT: font.sprite(("###", "..#", "###")),
    RIGHT: font.sprite(("###", "#..", "###")),
}
FOOD = font.sprite((".#.", "###", ".#."))


class Picture:
    def __init__(self, frame: FrameBuffer, name: str, number: str) -> None:
        self._frame = frame
        self._name = name
        self._number = number
        self.best_is_saved = True

    def draw(self, game: Game) -> None:
        if game.phase == WELCOME:
            screens.welcome(self._frame, self._name, self._number)
        elif game.phase in ENDED:
            title = "Game over"
            if game.phase == WON:
                title = "You win"
            screens.ending(self._frame, title, game.best, game.new_best, self.best_is_saved)
            _draw_panel(self._frame, game)
        else:
            _draw_field(self._frame, game)


def _draw_field(frame: FrameBuffer, game: Game) -> None:
    food_x, food_y = _corner(game.food)
    head_x, head_y = _corner(game.snake.head)

    # The words come first, so that they hide nothing and the margins clear nothing else.
    frame.fill(0)
    _draw_panel(frame, game)
    if game.phase == PAUSED:
        food_is_high = food_y < screens.HEIGHT // 2
        away_from_the_food = screens.HEIGHT - font.HEIGHT if food_is_high else 0
        _draw_words(frame, "PAUSED", 59, away_from_the_food)
    _clear_a_margin(frame, game.snake)
    if game.phase == DYING and game.blink:
        _draw_ring(frame, head_x - SIZE, head_y - SIZE, 3 * SIZE)

    for wall in game.walls.lines:
        _draw_wall(frame, wall)
    _draw_body(frame, game.snake)
    frame.blit(FOOD, food_x, food_y)
    frame.blit(HEAD, head_x, head_y)


def _draw_panel(frame: FrameBuffer, game: Game) -> None:
    text = f"{game.score:02} ({game.lives})"
    _draw_words(frame, text, 0, 0)


def _draw_words(frame: FrameBuffer, text: str, x: int, y: int) -> None:
    """On a cleared box, so that they can be read over anything."""
    frame.fill_rect(x - 1, y - 1, font.width(text) + 2, font.HEIGHT + 2, 0)
    font.draw(frame, text, x, y)


def _clear_a_margin(frame: FrameBuffer, snake: Snake) -> None:
    """One pixel all round the snake, so that a segment is never taken for part of a digit."""
    cell = snake.tail
    while True:
        x = cell % COLUMNS * SIZE  # as in _corner(), but a call for each segment is slow
        y = cell // COLUMNS * SIZE + TOP
        frame.fill_rect(x - 1, y - 1, SIZE + 2, SIZE + 2, 0)
        if cell == snake.head:
            return
        cell = NEXT[snake.trail[cell]][cell]


def _draw_ring(frame: FrameBuffer, x: int, y: int, size: int) -> None:
    frame.fill_rect(x - 1, y - 1, size + 2, size + 2, 0)  # its margin
    frame.rect(x, y, size, size, 1)


def _draw_wall(frame: FrameBuffer, wall: range) -> None:
    """A thin line through the middle of its cells."""
    x, y = _corner(wall[0])
    is_across = wall.step == 1  # each of its cells is the one after the last
    if is_across:
        frame.hline(x, y + 1, len(wall) * SIZE, 1)
    else:
        frame.vline(x + 1, y, len(wall) * SIZE, 1)


def _draw_body(frame: FrameBuffer, snake: Snake) -> None:
    """From the tail, along the arrows, to just behind the head."""
    cell = snake.tail
    while cell != snake.head:
        arrow = snake.trail[cell]
        x = cell % COLUMNS * SIZE
        y = cell // COLUMNS * SIZE + TOP
        frame.blit(BODY[arrow], x, y)
        cell = NEXT[arrow][cell]


def _corner(cell: int) -> "tuple[int, int]":
    """The cell's top left pixel."""
    return cell % COLUMNS * SIZE, cell // COLUMNS * SIZE + TOP
