"""Finds files on the board that would shadow a module of the game or of MicroPython."""

from pathlib import PurePosixPath

from ...common.game_files import imported_names, is_code
from ...common.imports import BUILT_IN
from ...usb.disk import FOLDER, Disk

NEVER_SHADOWED = {"builtins", "framebuf", "gc", "math", "micropython", "sys"}  # by any file


def shadows_on(disk: Disk, files: dict[str, bytes]) -> list[str]:
    """Returns the paths that an import would find before the module that the game means.

    A file anywhere on the path wins over a built-in module, one beside main.py wins over one in
    lib/, and a folder wins over a file.
    """
    built_in = (imported_names(files) & BUILT_IN) - NEVER_SHADOWED
    in_lib = {
        PurePosixPath(path).with_suffix("").parts[1] for path in files if path.startswith("lib/")
    }
    beside_main = {PurePosixPath(path).with_suffix("").parts[0] for path in files}
    libraries = (in_lib & imported_names(files)) - beside_main
    stems = sorted(built_in | libraries | {f"lib/{name}" for name in built_in})
    as_files = [stem + ending for stem in stems for ending in (".py", ".mpy")]
    as_files += [path.removesuffix(".mpy") + ".py" for path in files if path.endswith(".mpy")]
    as_folders = stems + [path.removesuffix(".py") for path in files if is_code(path)]
    as_files = [path for path in as_files if path not in files]
    as_folders = [folder for folder in as_folders if not _holds_a_file(folder, files)]
    found = disk.survey(*as_files, *as_folders)
    shadowing_files = [path for path in as_files if found[path]]
    return shadowing_files + [path for path in as_folders if found[path] == FOLDER]


def _holds_a_file(folder: str, files: dict[str, bytes]) -> bool:
    return any(path.startswith(f"{folder}/") for path in files)
