"""The 28 x 16 field. A cell is one number, y * COLUMNS + x, so a position allocates nothing."""

from firmware.controls import DOWN, LEFT, RIGHT, UP

COLUMNS = 28
ROWS = 16
CELLS = COLUMNS * ROWS
PANEL_COLUMNS = 10
PANEL_ROWS = 2
NOWHERE = -1
EMPTY = bytes(CELLS)


def cell_at(x: int, y: int) -> int:
    """The cell at (x, y). The remainders are what makes all four edges wrap."""
    return y % ROWS * COLUMNS + x % COLUMNS


def neighbour(cell: int, direction: int) -> int:
    x = cell % COLUMNS
    y = cell // COLUMNS
    if direction == UP:
        y -= 1
    elif direction == DOWN:
        y += 1
    elif direction == LEFT:
        x -= 1
    elif direction == RIGHT:
        x += 1
    return cell_at(x, y)


def in_panel(cell: int) -> bool:
    return cell // COLUMNS < PANEL_ROWS and cell % COLUMNS < PANEL_COLUMNS
