"""The rules for a wall layout, worked out from coordinates alone."""

from itertools import combinations

from firmware.field import COLUMNS, IN_PANEL, ROWS


def distance(a, b):
    """In cells, diagonals and the wrap included."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(min(dx, COLUMNS - dx), min(dy, ROWS - dy))


def split_walls(across, down):
    """Each wall as its cells, from the edge inwards."""
    roots = [((x, y), (-1 if x else 1, 0), across) for x, y in across if x in (0, COLUMNS - 1)]
    roots += [((x, y), (0, -1 if y else 1), down) for x, y in down if y in (0, ROWS - 1)]
    walls = []
    for start, (dx, dy), cells in sorted(roots, key=lambda root: root[0]):
        x, y = start
        walls.append([])
        while (x, y) in cells:
            walls[-1].append((x, y))
            x, y = x + dx, y + dy
    return walls


def check_wall_shapes(across, down):
    """What the assignment asks."""
    walls = split_walls(across, down)
    assert {cell for wall in walls for cell in wall} == across | down, "a wall is on no edge"
    assert len(walls) >= 3, "there was no room for three walls. Is the panel too large?"
    for wall in walls:
        assert 10 <= 3 * len(wall) <= (42 if wall[0] in across else 24), "a wall has a wrong length"
    return walls


def check_layout(across, down, head, food, start=((13, 8), (14, 8))):
    """The assignment, and the room that docs/rules.md promises."""
    cells = across | down
    walls = check_wall_shapes(across, down)
    assert not any(y in (0, ROWS - 1) for _, y in across), "a wall lies along an edge"
    assert not any(x in (0, COLUMNS - 1) for x, _ in down), "a wall lies along an edge"
    for first, second in combinations(walls, 2):
        assert min(distance(a, b) for a in first for b in second) > 2, "two walls are too close"
    assert food not in cells, "a wall is on the food"
    assert not any(IN_PANEL[y * COLUMNS + x] for x, y in cells), "a wall is in the panel"
    for place in (head, *start):
        assert min(distance(place, cell) for cell in cells) > 3, f"a wall is too close to {place}"
    return walls
