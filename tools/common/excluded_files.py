"""Writes notes about files that the student may think are part of the game, but are not."""

import ast
import os
from pathlib import Path, PurePosixPath

from .game_files import FOLDERS, is_code, is_ignored, is_misnamed, paths_in_the_folders
from .parse_cache import cached_by_content

SAVED_ON_THE_BOARD = ("settings.json", "best.txt")
OUR_FOLDERS = (*FOLDERS, "tools", "tests", "docs", "dist")


def notes_on(root: Path, files: dict[str, bytes]) -> list[str]:
    misnamed = filter(is_misnamed, paths_in_the_folders(root))
    notes = [f"Left out {path}: no import could name it." for path in misnamed]
    for path in filter(is_code, files):
        for line, text, is_opened in _texts_in(files[path]):
            if note := _note_on(text, is_opened, root, files):
                notes.append(f"{path}, line {line}: {note}")
    return notes


@cached_by_content
def _texts_in(source: bytes) -> list[tuple[int, str, bool]]:
    """Lists each string that could be a path: its line, its text, and whether open() gets it."""
    nodes = list(ast.walk(ast.parse(source)))
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.args]
    opened = {call.args[0] for call in calls if getattr(call.func, "id", "") == "open"}
    return [
        (node.lineno, str(node.value), node in opened)
        for node in nodes
        if isinstance(node, ast.Constant) and _could_be_a_path(node.value)
    ]


def _could_be_a_path(value: object) -> bool:
    return isinstance(value, str) and value.isprintable() and value.strip("./\\ ") != ""


def _note_on(text: str, is_opened: bool, root: Path, files: dict[str, bytes]) -> str:
    path = PurePosixPath(text.replace("\\", "/").removeprefix("/flash/").lstrip("/"))
    if not path.parts or str(path) in SAVED_ON_THE_BOARD:
        return ""
    if str(path) in files:
        return f'a board\'s paths have / in them. Write "{path}".' if "\\" in text else ""
    top = path.parts[0]
    is_a_file = os.path.isfile(root / path)
    if is_a_file and top in FOLDERS and any(map(is_ignored, path.parts)):
        return (
            f"{path} was left out, because its name is that of a hidden or spare file. Rename it."
        )
    if os.path.isfile(root / text) and (Path(text).is_absolute() or top == ".."):
        return _advice(text, f"firmware/{path.name}")
    is_in_a_folder_of_theirs = top not in (*OUR_FOLDERS, "..") and os.path.isdir(root / top)
    if is_a_file and top not in FOLDERS:
        return _advice(str(path), f"firmware/{path}")
    if is_in_a_folder_of_theirs and not is_ignored(top):
        return _advice(f"{top}/", f"firmware/{top}/")
    namesakes = [known for known in files if known.lower().endswith(f"/{path}".lower())]
    namesakes += [known for known in files if known.lower() == str(path).lower()]
    if is_opened and namesakes:
        return f'a path starts from the folder of main.py, and case counts. Write "{namesakes[0]}".'
    return ""


def _advice(left_out: str, new_place: str) -> str:
    return (
        f"{left_out} was left out, because data goes to the board only from firmware/, drivers/ "
        f'and lib/. Move it to {new_place}, and write "{new_place}" in its place.'
    )
