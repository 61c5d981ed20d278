"""The field as the LCD shows it: cells of 3 x 3 pixels."""

Cell = tuple[int, int]
Shape = tuple[int, ...]  # columns of pixels, each one number with the top pixel lowest

COLUMNS = 28
ROWS = 16
FIELD = frozenset((x, y) for x in range(COLUMNS) for y in range(ROWS))
MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def beside(cell: Cell, direction: str) -> Cell:
    dx, dy = MOVES[direction]
    return (cell[0] + dx) % COLUMNS, (cell[1] + dy) % ROWS


def shapes_in(columns: list[int]) -> dict[Cell, Shape]:
    """Every cell with ink in it."""
    found: dict[Cell, Shape] = {}
    for x in range(len(columns) // 3):
        a, b, c = columns[3 * x : 3 * x + 3]
        y = 0
        while a | b | c:
            if (a | b | c) & 7:
                found[x, y] = a & 7, b & 7, c & 7
            a, b, c, y = a >> 3, b >> 3, c >> 3, y + 1
    return found


def size_of(shape: Shape) -> tuple[int, int]:
    """The width and the height of its ink."""
    ink = [(x, y) for x, column in enumerate(shape) for y in range(3) if column >> y & 1]
    width, height = (max(along) - min(along) + 1 for along in zip(*ink, strict=True))
    return width, height
