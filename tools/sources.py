"""Finds the faults in the game's files that need no board, and names their file and line."""

import ast
import builtins
import functools
import itertools
import re
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

from .errors import ToolError
from .loops import watched
from .project import FIRMWARE, board_files, misnamed_files

RULES = "firmware/rules.py"
FONT = "firmware/view/font.py"
_MOST_TURNS = 100_000
_parsed = functools.lru_cache(ast.parse)  # `watch` checks every file at each save


class Fault(ToolError):
    def __init__(self, path: str, source: bytes, line: int, what: str) -> None:
        text = b"".join(source.splitlines()[line - 1 : line]).decode(errors="replace").strip()
        shown = f"\n    {text}" if text and text.isprintable() else ""
        super().__init__(f"{path}, line {line}: {what}{shown}")


def checked_files(root: Path = FIRMWARE) -> dict[str, bytes]:
    files = board_files(root)
    for path in misnamed_files(root):
        _note_once(f"Left out {path}: no import could name it.")
    for path, data in files.items():
        try:
            compile(data.decode(), path, "exec", dont_inherit=True)
        except SyntaxError as error:
            raise Fault(path, data, error.lineno or 1, f"SyntaxError: {error.msg}") from error
        except ValueError as error:  # bad bytes, or null ones
            line = data[: getattr(error, "start", 0)].count(b"\n") + 1
            raise Fault(path, data, line, "this is not UTF-8. Save the file as UTF-8.") from error
        for line, module, names in _imports(data):
            if problem := _why_not_found(module, names, files, root):
                raise Fault(path, data, line, problem)
    names_in(RULES, files)  # it checks its own numbers
    _check_sprites(files)
    return files


@functools.cache
def _note_once(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def names_in(path: str, files: dict[str, bytes] | None = None) -> dict[str, Any]:
    """What one of the board's files defines, when it is run here with its imports stood in for."""
    source = (files or board_files()).get(path, b"")
    turns = itertools.count()

    def turning(_: object) -> bool:
        if next(turns) > _MOST_TURNS:
            raise RuntimeError("this loop does not end")
        return True

    def stand_in(name: str, *more: Any) -> object:
        real = name in ("math", "random")
        return __import__(name, *more) if real else MagicMock(const=int)

    ours: dict[str, object] = {"__import__": stand_in, "__turning__": turning, "const": int}
    ours["__each__"] = lambda _, items: filter(turning, items)
    names: dict[str, Any] = {"__builtins__": vars(builtins) | ours}
    try:
        exec(compile(watched(path, source), path, "exec"), names)
    except Exception as error:
        frames = [it for it in traceback.extract_tb(error.__traceback__) if it.filename == path]
        # A message that starts with a name, as those of the rules do, is about that name's line.
        named = re.search(rb"(?m)^%s *=" % re.escape(str(error).split(" ")[0].encode()), source)
        line = source[: named.start()].count(b"\n") + 1 if named else frames and frames[0].lineno
        raise Fault(path, source, line or getattr(error, "lineno", 1), str(error)) from error
    return names


def _check_sprites(files: dict[str, bytes]) -> None:
    """On the board, the last line of a bad sprite's traceback is the font's."""
    sprite = names_in(FONT, files).get("sprite")
    for path, data in files.items():
        for node in ast.walk(_parsed(data)) if b"font.sprite" in data else ():
            if sprite and isinstance(node, ast.Call) and ast.unparse(node.func) == "font.sprite":
                try:
                    rows = [ast.literal_eval(argument) for argument in node.args]
                except ValueError:  # worked out as the game runs
                    continue
                try:
                    sprite(*rows)
                except (TypeError, ValueError) as error:
                    raise Fault(path, data, node.lineno, str(error)) from error


def imported_modules(files: dict[str, bytes]) -> set[str]:
    return {module.split(".")[0] for data in files.values() for _, module, _ in _imports(data)}


def _imports(source: bytes) -> Iterator[tuple[int, str, list[str]]]:
    """The line, the module, and the names taken from it, for each import that the board runs."""
    waiting: list[ast.AST] = [_parsed(source)]
    for node in waiting:
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.lineno, node.module, [alias.name for alias in node.names]
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            waiting += (
                part for part in ast.iter_child_nodes(node) if not isinstance(part, ast.expr)
            )


def _why_not_found(module: str, names: list[str], files: dict[str, bytes], root: Path) -> str:
    path = module.replace(".", "/")
    top = module.split(".")[0]
    if f"{path}.py" in files:
        return ""
    if any(file.startswith(f"{path}/") for file in files):
        package = files.get(f"{path}/__init__.py", b"").decode()
        defined = {*compile(package, path, "exec").co_names, "*"}
        problems = (
            _why_not_found(f"{module}.{n}", [], files, root) for n in names if n not in defined
        )
        return next(filter(None, problems), "")
    if top in ("firmware", "drivers"):
        return f"it imports {module}, but there is no {path}.py."
    if (root / f"{top}.py").exists() or any((root / top).glob("*.py")):
        return f"it imports {module}, which does not go on the board. Move it into firmware/."
    return ""
