"""The numbers that firmware/rules.py must hold for the marking scheme."""

import re

ASSIGNMENT = {
    "LIVES": 5,
    "START_LENGTH": 2,
    "POINTS": 1,
    "POINTS_WITH_WALLS": 2,
    "WELCOME_MS": 2000,
}
# The assignment leaves these free. The tests on a board use them, whatever rules.py says.
OUR_NUMBERS = {"START_COLUMN": 14, "START_ROW": 8, "SLOWEST_MS": 400, "FASTEST_MS": 80}


def with_the_assignments_numbers(files, **rules):
    text = files["firmware/rules.py"].decode()
    for name, value in (ASSIGNMENT | OUR_NUMBERS | rules).items():
        text = re.sub(rf"(?m)^{name} = .*", f"{name} = {value!r}", text)
    return files | {"firmware/rules.py": text.encode()}
