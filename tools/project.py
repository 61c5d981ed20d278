"""Where things are, in a checkout and in an installed wheel alike."""

import codecs
import os
from pathlib import Path

TOOLS = Path(__file__).resolve().parent
IN_CHECKOUT = not (TOOLS / "board").is_dir()
FIRMWARE = TOOLS.parent if IN_CHECKOUT else TOOLS / "board"
# How the user started us, for messages that say what to run next.
PROGRAM = os.environ.get("TEENSY_SNAKE_PROGRAM", "teensy-snake")


def _usual_cache() -> Path:
    if IN_CHECKOUT:
        return FIRMWARE / ".cache"
    from platformdirs import user_cache_path  # a checkout gets here before it has any package

    return user_cache_path("teensy-snake")


CACHE = Path(os.environ.get("TEENSY_SNAKE_CACHE") or _usual_cache()).resolve()


def python_files(folder: Path) -> list[Path]:
    """Without hidden ones, such as the ._game.py that macOS leaves beside game.py."""
    paths = sorted(folder.rglob("*.py"))
    return [p for p in paths if not any(part[0] == "." for part in p.relative_to(folder).parts)]


def board_files(root: Path = FIRMWARE) -> dict[str, bytes]:
    """What goes on the board, by path. MicroPython cannot read Notepad's byte-order mark."""
    paths = [*python_files(root / "drivers"), *python_files(root / "firmware")]
    return {
        path.relative_to(root).as_posix(): path.read_bytes().removeprefix(codecs.BOM_UTF8)
        for path in [*paths, root / "boot.py", root / "main.py"]
    }


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
