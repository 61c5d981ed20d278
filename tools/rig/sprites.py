"""The field as the LCD shows it: cells, and the sprites in them."""

Cell = tuple[int, int]

COLUMNS = 28
ROWS = 16
PANEL = frozenset((x, y) for x in range(10) for y in range(2))
FIELD = frozenset((x, y) for x in range(COLUMNS) for y in range(ROWS))
MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ARROWS = {f"body {direction}": direction for direction in MOVES}

# A cell's three pixel columns, three bits each, with the top pixel lowest.
SPRITES = {
    (7, 7, 7): "head",
    (7, 4, 7): "body up",
    (7, 1, 7): "body down",
    (5, 5, 7): "body left",
    (7, 5, 5): "body right",
    (2, 7, 2): "food",
    (2, 2, 2): "across",
    (0, 7, 0): "down",
}


def beside(cell: Cell, direction: str) -> Cell:
    dx, dy = MOVES[direction]
    return (cell[0] + dx) % COLUMNS, (cell[1] + dy) % ROWS


def cells_of(columns: list[int]) -> dict[Cell, str]:
    """Every cell with ink in it: a sprite's name, or "other"."""
    found = {}
    for x in range(len(columns) // 3):
        a, b, c = columns[3 * x : 3 * x + 3]
        y = 0
        while a | b | c:
            if (a | b | c) & 7:
                found[x, y] = SPRITES.get((a & 7, b & 7, c & 7), "other")
            a, b, c, y = a >> 3, b >> 3, c >> 3, y + 1
    return found


def invert_ring(columns: list[int], head: Cell) -> list[int]:
    """The picture with the crash ring put on, or taken off."""
    columns = list(columns)
    left = 3 * head[0] - 3
    for x in range(max(0, left), min(len(columns), left + 9)):
        edge = 0b111111111 if x in (left, left + 8) else 0b100000001
        columns[x] ^= edge << 3 * head[1] >> 3
    return columns
