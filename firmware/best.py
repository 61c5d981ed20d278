"""best.txt: the best score, in decimal."""

from firmware import files

PATH = "best.txt"


def load() -> int:
    try:
        text = (files.read(PATH) or "").strip()
    except (ValueError, MemoryError):
        return 0
    return int(text) if text.isdigit() and len(text) <= 9 else 0


def save(score: int) -> None:
    try:
        files.write(PATH, f"{score}\n")
    except ValueError as error:  # the game goes on, and remembers until the power goes off
        print(PATH, error)
