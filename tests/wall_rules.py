"""The rules for a wall layout, worked out from coordinates alone."""

from itertools import combinations

from tools.marks.walls import check_wall_shapes


def distance(a, b):
    """In cells, diagonals and the wrap included."""
    dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(min(dx, 28 - dx), min(dy, 16 - dy))


def check_layout(across, down, head, food, start=((13, 8), (14, 8))):
    cells = across | down
    walls = check_wall_shapes(across, down)
    assert down and len(walls) == 3
    assert across or min(start)[0] < 7, "only a start near the edge may leave no room across"
    assert not any(y in (0, 15) for _, y in across), "along an edge"
    assert not any(x in (0, 27) for x, _ in down), "along an edge"
    for first, second in combinations(walls, 2):
        assert min(distance(a, b) for a in first for b in second) > 2
    assert food not in cells
    assert not any(x < 10 and y < 2 for x, y in cells), "in the panel"
    for place in (head, *start):
        assert min(distance(place, cell) for cell in cells) > 3
