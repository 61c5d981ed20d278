"""Locates the project, the tools and the cache, in a checkout or an installed wheel."""

import os
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[1]
IN_CHECKOUT = not (TOOLS / "board").is_dir()
FIRMWARE = TOOLS.parent if IN_CHECKOUT else TOOLS / "board"
ADAPTER = "tools/adapter.py"
# How the user started us, for messages that say what to run next.
PROGRAM = os.environ.get("TEENSY_SNAKE_PROGRAM", "teensy-snake")


def _user_cache() -> Path:
    """Returns the user's cache folder as platformdirs would. A first run has no packages yet."""
    if sys.platform == "win32":
        local = os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local"
        return Path(local, "teensy-snake", "teensy-snake", "Cache")
    usual = "Library/Caches" if sys.platform == "darwin" else ".cache"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual, "teensy-snake")


CACHE = Path(os.environ.get("TEENSY_SNAKE_CACHE") or _user_cache()).resolve()


def project_folder() -> Path:
    """Returns the current folder if it holds a game, or else the game that came with the tools."""
    has_a_game = Path("main.py").is_file() and Path("firmware/game.py").is_file()
    return Path.cwd() if has_a_game else FIRMWARE


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
