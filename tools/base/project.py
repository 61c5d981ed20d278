"""Where things are, in a checkout and in an installed wheel alike."""

import os
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[1]
IN_CHECKOUT = not (TOOLS / "board").is_dir()
FIRMWARE = TOOLS.parent if IN_CHECKOUT else TOOLS / "board"
ADAPTER = "tools/adapter.py"
# How the user started us, for messages that say what to run next.
PROGRAM = os.environ.get("TEENSY_SNAKE_PROGRAM", "teensy-snake")


def _usual_cache() -> Path:
    if IN_CHECKOUT:
        return FIRMWARE / ".cache"
    from platformdirs import user_cache_path  # a checkout gets here before it has any package

    return user_cache_path("teensy-snake")


CACHE = Path(os.environ.get("TEENSY_SNAKE_CACHE") or _usual_cache()).resolve()


def project_folder() -> Path:
    """The current folder if it holds a game. The installed command has a copy for elsewhere."""
    has_a_game = Path("main.py").is_file() and Path("firmware/game.py").is_file()
    return Path.cwd() if has_a_game else FIRMWARE


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
