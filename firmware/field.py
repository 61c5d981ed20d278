"""The 28 x 16 field. A cell is one number, y * COLUMNS + x, so it can index a table."""

from array import array

from firmware.controls import DOWN, LEFT, RIGHT, UP

COLUMNS = 28
ROWS = 16
CELLS = COLUMNS * ROWS
PANEL_COLUMNS = 10
PANEL_ROWS = 2
NOWHERE = -1

# Tables with a byte for each cell.
EMPTY = bytes(CELLS)
IN_PANEL = bytes(y < PANEL_ROWS and x < PANEL_COLUMNS for y in range(ROWS) for x in range(COLUMNS))


def cell_at(x: int, y: int) -> int:
    """The cell at (x, y). The remainders are what makes all four edges wrap."""
    return (y % ROWS) * COLUMNS + (x % COLUMNS)


def _neighbours(dx: int, dy: int) -> "array[int]":
    cells = [cell_at(x + dx, y + dy) for y in range(ROWS) for x in range(COLUMNS)]
    return array("H", cells)  # two bytes a cell, where a list takes four


# NEXT[direction][cell] is the cell one step that way.
NEXT = {
    UP: _neighbours(0, -1),
    DOWN: _neighbours(0, 1),
    LEFT: _neighbours(-1, 0),
    RIGHT: _neighbours(1, 0),
}
