"""Reaches into our own engine's data structures, for the tests of our own choices."""

from firmware.controls import VERTICAL
from firmware.field import COLUMNS, NEXT, cell_at
from firmware.rules import START_COLUMN, START_LENGTH, START_ROW
from snakes import lay

START = [(START_COLUMN + right, START_ROW) for right in range(1 - START_LENGTH, 1)]


def xy(cell):
    return cell % COLUMNS, cell // COLUMNS


def put_snake(game, places):
    from firmware.game import MOVING

    lay(game.snake, [cell_at(*place) for place in places])
    game.phase = MOVING


def put_wall(game, place):
    game.walls.add(VERTICAL, cell_at(*place), 1)


def body(game):
    snake = game.snake
    cells = [snake.tail]
    while cells[-1] != snake.head:
        cells.append(NEXT[snake.trail[cells[-1]]][cells[-1]])
        assert len(cells) <= len(snake.trail)
    return [xy(cell) for cell in cells]
