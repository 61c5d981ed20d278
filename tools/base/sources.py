"""Finds the faults in the game's files that need no board, and names their file and line."""

import ast
import contextlib
import functools
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .errors import ToolError
from .project import FIRMWARE, board_files, misnamed_files


class Fault(ToolError):
    def __init__(self, path: str, source: bytes, line: int, what: str) -> None:
        text = b"".join(source.splitlines()[line - 1 : line]).decode(errors="replace").strip()
        shown = f"\n    {text}" if text and text.isprintable() else ""
        super().__init__(f"{path}, line {line}: {what}{shown}")


@contextlib.contextmanager
def naming(path: str) -> Iterator[None]:
    try:
        yield
    except (RecursionError, MemoryError) as error:  # the second is the parser's own stack
        raise ToolError(
            f"{path}: an expression or a chain of elif is too long for these tools. Split it up."
        ) from error


def checked_files(root: Path = FIRMWARE) -> dict[str, bytes]:
    """Nothing is run: what the code does is for MicroPython to judge."""
    files = board_files(root)
    for path in misnamed_files(root):
        _note_once(f"Left out {path}: no import could name it.")
    for path, data in files.items():
        try:
            with naming(path):
                compile(data.decode(), path, "exec", dont_inherit=True)
                imports = list(_imports(data))
        except SyntaxError as error:
            raise Fault(path, data, error.lineno or 1, f"SyntaxError: {error.msg}") from error
        except ValueError as error:  # bad bytes, or null ones
            line = data[: getattr(error, "start", 0)].count(b"\n") + 1
            raise Fault(path, data, line, "this is not UTF-8. Save the file as UTF-8.") from error
        for line, module, names in imports:
            if problem := _why_not_found(module, names, files, root):
                raise Fault(path, data, line, problem)
    return files


@functools.cache
def _note_once(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def imported_modules(files: dict[str, bytes]) -> set[str]:
    return {module.split(".")[0] for data in files.values() for _, module, _ in _imports(data)}


def mains_modules(files: dict[str, bytes]) -> list[str]:
    """Those of the game that main.py imports."""
    imports = list(_imports(files["main.py"]))
    names = [f"{module}.{name}".strip(".") for _, module, names in imports for name in ["", *names]]
    return [name for name in names if f"{name.replace('.', '/')}.py" in files]


def _imports(source: bytes) -> Iterator[tuple[int, str, list[str]]]:
    """The line, the module, and the names taken from it, for each import that must work."""
    waiting: list[ast.AST] = [ast.parse(source)]
    for node in waiting:
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.lineno, node.module, [alias.name for alias in node.names]
        elif isinstance(node, ast.Try) and "ImportError" in "".join(map(ast.dump, node.handlers)):
            continue
        elif getattr(getattr(node, "test", None), "id", "") != "TYPE_CHECKING":
            waiting += (it for it in ast.iter_child_nodes(node) if not isinstance(it, ast.expr))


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


@dataclass(frozen=True)
class Game:
    files: dict[str, bytes]
    notes: list[str]


def checked_game(root: Path = FIRMWARE) -> Game:
    return Game(checked_files(root), [])
