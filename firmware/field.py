"""The 28 x 16 field. A cell is one number, y * COLUMNS + x, so it can index a table."""

from array import array

from firmware.controls import DOWN, LEFT, RIGHT, UP

COLUMNS = 28
ROWS = 16
CELLS = COLUMNS * ROWS
PANEL_COLUMNS = 10
PANEL_ROWS = 2
NOWHERE = -1
EMPTY = bytes(CELLS)  # a table with a 0 for each cell


def cell_at(x: int, y: int) -> int:
    """The cell at (x, y). The remainders are what makes all four edges wrap."""
    return (y % ROWS) * COLUMNS + (x % COLUMNS)


def _panel() -> bytes:
    """A table with a 1 for each cell of the score's corner."""
    table = bytearray(CELLS)
    for y in range(PANEL_ROWS):
        for x in range(PANEL_COLUMNS):
            table[cell_at(x, y)] = 1
    return bytes(table)


def _neighbours(dx: int, dy: int) -> "array[int]":
    cells = [cell_at(x + dx, y + dy) for y in range(ROWS) for x in range(COLUMNS)]
    return array("H", cells)  # two bytes a cell, where a list takes four


IN_PANEL = _panel()

# NEXT[direction][cell] is the cell one step that way.
NEXT = {
    UP: _neighbours(0, -1),
    DOWN: _neighbours(0, 1),
    LEFT: _neighbours(-1, 0),
    RIGHT: _neighbours(1, 0),
}
