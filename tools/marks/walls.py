"""Measures the walls that the LCD shows."""

from ..errors import Unexpected
from ..rig.sprites import COLUMNS, ROWS, Cell


def split_walls(across: set[Cell], down: set[Cell]) -> list[list[Cell]]:
    """Each wall as its cells, from the edge inwards."""
    roots = [((x, y), (-1 if x else 1, 0), across) for x, y in across if x in (0, COLUMNS - 1)]
    roots += [((x, y), (0, -1 if y else 1), down) for x, y in down if y in (0, ROWS - 1)]
    walls: list[list[Cell]] = []
    for (x, y), (dx, dy), cells in sorted(roots, key=lambda root: root[0]):
        walls.append([])
        while (x, y) in cells:
            walls[-1].append((x, y))
            x, y = x + dx, y + dy
    return walls


def check_wall_shapes(across: set[Cell], down: set[Cell]) -> list[list[Cell]]:
    walls = split_walls(across, down)
    if sorted(cell for wall in walls for cell in wall) != sorted(across | down):
        raise Unexpected("each wall to have one end on an edge", "a wall with none, or with two")
    if len(walls) < 3:
        raise Unexpected("three or more walls", f"{len(walls)}")
    for wall in walls:
        half = 42 if wall[0] in across else 24
        if not 10 <= 3 * len(wall) <= half:
            raise Unexpected(f"a wall of 10 to {half} pixels", f"one of {3 * len(wall)}")
    return walls
