"""Where things are, in a checkout and in an installed wheel alike."""

from pathlib import Path

from platformdirs import user_cache_path

TOOLS = Path(__file__).resolve().parent
IN_CHECKOUT = not (TOOLS / "board").is_dir()
FIRMWARE = TOOLS.parent if IN_CHECKOUT else TOOLS / "board"
CACHE = TOOLS.parent / ".cache" if IN_CHECKOUT else user_cache_path("teensy-snake")


def board_files(root: Path = FIRMWARE) -> dict[str, bytes]:
    """What goes on the board, by path. main.py is last: it needs all the others."""
    paths = [*sorted(root.glob("drivers/**/*.py")), *sorted(root.glob("firmware/**/*.py"))]
    paths += [root / "boot.py", root / "main.py"]
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
