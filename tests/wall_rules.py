"""The rules for a wall layout, worked out from coordinates alone."""

from itertools import combinations


def distance(a, b):
    """In cells, diagonals and the wrap included."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(min(dx, 28 - dx), min(dy, 16 - dy))


def split_walls(across, down):
    """Each wall as a list of cells from its edge inwards."""
    roots = [((x, y), (1 if x == 0 else -1, 0), across) for x, y in across if x in (0, 27)]
    roots += [((x, y), (0, 1 if y == 0 else -1), down) for x, y in down if y in (0, 15)]
    walls = []
    for (x, y), (dx, dy), cells in roots:
        walls.append([])
        while (x, y) in cells:
            walls[-1].append((x, y))
            x, y = x + dx, y + dy
    return walls


def check_layout(across, down, head, food):
    cells = across | down
    walls = split_walls(across, down)
    assert sorted(cell for wall in walls for cell in wall) == sorted(cells), "each has one edge"
    assert len(walls) >= 3
    assert across and down
    for wall in walls:
        assert 12 <= 3 * len(wall) <= (42 if wall[0] in across else 24)
    assert not any(y in (0, 15) for _, y in across), "along an edge"
    assert not any(x in (0, 27) for x, _ in down), "along an edge"
    for first, second in combinations(walls, 2):
        assert min(distance(a, b) for a in first for b in second) > 2
    assert food not in cells
    assert not any(x < 10 and y < 2 for x, y in cells), "in the panel"
    for place in (head, (14, 8), (13, 8)):
        assert min(distance(place, cell) for cell in cells) > 3
