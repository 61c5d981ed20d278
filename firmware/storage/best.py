"""Optional: best.txt, which holds the best score, in decimal."""

from firmware.storage import files

PATH = "best.txt"
MOST_DIGITS = 9


def load(problems: "list[str]") -> int:
    """0 if the file cannot be read. The reason then goes into `problems`."""
    try:
        return _read()
    except ValueError as error:
        problems.append(f"{PATH} {error}. Your best score is not being saved")
        return 0


def save(score: int) -> bool:
    """False if it could not."""
    try:
        _read()  # this raises if the file cannot be read, so that what it holds is not lost
        files.write(PATH, f"{score}\n")
    except ValueError as error:  # the game goes on, and remembers until the power goes off
        print(PATH, error)
        return False
    return True


def _read() -> int:
    text = files.read(PATH)
    if text is None or text.strip() == "":
        return 0
    digits = text.strip()
    if not digits.isdigit() or len(digits) > MOST_DIGITS:
        raise ValueError("must hold only a score, like 12. Fix it or delete it")
    return int(digits)
