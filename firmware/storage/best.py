"""best.txt: the best score, in decimal."""

from firmware.storage import files

PATH = "best.txt"


def load(problems: "list[str]") -> int:
    """0 if the file holds no score. If it cannot be read, that goes into `problems`."""
    try:
        text = (files.read(PATH) or "").strip()
    except ValueError as error:
        problems.append(f"{PATH} {error}")
        return 0
    return int(text) if text.isdigit() and len(text) <= 9 else 0


def save(score: int) -> None:
    try:
        files.write(PATH, f"{score}\n")
    except ValueError as error:  # the game goes on, and remembers until the power goes off
        print(PATH, error)
