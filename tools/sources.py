"""Finds the faults in the game's files that need no board, and names their file and line."""

import ast
from collections.abc import Iterator
from pathlib import Path

from .errors import ToolError
from .project import FIRMWARE, board_files

RULES = "firmware/rules.py"


def checked_files(root: Path = FIRMWARE) -> dict[str, bytes]:
    files = board_files(root)
    for path, data in files.items():
        try:
            compile(data.decode(), path, "exec", dont_inherit=True)
        except UnicodeDecodeError as error:
            line = data[: error.start].count(b"\n") + 1
            raise ToolError(
                f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8."
            ) from error
        except SyntaxError as error:
            raise ToolError(
                f"{path}, line {error.lineno or 1}: SyntaxError: {error.msg}"
            ) from error
        except ValueError as error:  # null bytes
            raise ToolError(f"{path}: this is not UTF-8. Save the file as UTF-8.") from error
        for line, module, names in _imports(data):
            if problem := _why_not_found(module, names, files, root):
                raise ToolError(f"{path}, line {line}: {problem}")
    try:
        exec(files.get(RULES, b""), {})  # it checks its own numbers
    except Exception as error:
        raise ToolError(f"{RULES}: {error}") from error
    return files


def imported_modules(files: dict[str, bytes]) -> set[str]:
    return {module.split(".")[0] for data in files.values() for _, module, _ in _imports(data)}


def _imports(source: bytes) -> Iterator[tuple[int, str, list[str]]]:
    """The line, the module, and the names taken from it, for each import that the board runs."""
    waiting: list[ast.AST] = [ast.parse(source.decode())]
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
