"""The rules' numbers. To change a rule, change its line: nothing else needs to know."""

LIVES = 5
START_LENGTH = 2  # cells
START_COLUMN = 14  # of the head. The tail lies to its left.
START_ROW = 8
POINTS = 1  # for a food
POINTS_WITH_WALLS = 2
SLOWEST_MS = 400  # a step, with the knob at one end
FASTEST_MS = 80  # and at the other
WELCOME_MS = 2000


def _check(name: str, value: int, lowest: int, highest: int) -> None:
    if type(value) is not int or not lowest <= value <= highest:
        raise ValueError(f"{name} must be a whole number from {lowest} to {highest}")


_check("LIVES", LIVES, 1, 99)
_check("START_LENGTH", START_LENGTH, 2, 8)  # within these three ranges, the walls always fit
_check("START_COLUMN", START_COLUMN, 8, 20)
_check("START_ROW", START_ROW, 4, 11)
_check("POINTS", POINTS, 0, 9)
_check("POINTS_WITH_WALLS", POINTS_WITH_WALLS, 0, 9)
_check("SLOWEST_MS", SLOWEST_MS, 20, 5000)
_check("FASTEST_MS", FASTEST_MS, 20, 5000)
_check("WELCOME_MS", WELCOME_MS, 0, 60_000)
if FASTEST_MS > SLOWEST_MS:
    raise ValueError("FASTEST_MS must not be more than SLOWEST_MS")
