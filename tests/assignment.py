"""The numbers that firmware/rules.py must hold for the marking scheme."""

ASSIGNMENT = {
    "LIVES": 5,
    "START_LENGTH": 2,
    "POINTS": 1,
    "POINTS_WITH_WALLS": 2,
    "SLOWEST_MS": 400,
    "FASTEST_MS": 80,
    "WELCOME_MS": 2000,
}
# The assignment leaves these free. The tests on a board use them, whatever rules.py says.
USUAL_START = {"START_COLUMN": 14, "START_ROW": 8}
