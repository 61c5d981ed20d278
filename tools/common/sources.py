"""Finds the errors in the game's files that need no board, and names their file and line."""

import ast
import codecs
import contextlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .errors import ToolError
from .excluded_files import notes_on
from .game_files import game_files, imported_names, is_code
from .imports import BUILT_IN, Import, imports_in
from .parse_cache import cached_by_content
from .project import ADAPTER, TOOLS, project_folder
from .undefined import undefined_names

MOST_NOTES = 10


class SourceError(ToolError):
    def __init__(self, path: str, source: bytes, line: int, what: str) -> None:
        text = b"".join(source.splitlines()[line - 1 : line]).decode(errors="replace").strip()
        shown = f"\n    {text}" if text and text.isprintable() else ""
        super().__init__(f"{path}, line {line}: {what}{shown}")


@dataclass(frozen=True)
class Game:
    files: dict[str, bytes]
    notes: list[str]  # on what was left out, or is not defined
    adapter: bytes


@contextlib.contextmanager
def naming(path: str) -> Iterator[None]:
    try:
        yield
    except (RecursionError, MemoryError) as error:  # the second is the parser's own stack
        raise ToolError(
            f"{path}: an expression or a chain of elif is too long for these tools. Split it up."
        ) from error


def checked_adapter(root: Path) -> bytes:
    """Returns the source of the project's adapter, or else of the one that came with the tools."""
    path = root / ADAPTER if (root / ADAPTER).is_file() else TOOLS / "adapter.py"
    source = path.read_bytes().removeprefix(codecs.BOM_UTF8)
    _check_the_syntax(ADAPTER, source)
    return source


def checked_game(root: Path | None = None) -> Game:
    """Reads and checks the game's files without running them, and prints any notes."""
    root = root or project_folder()
    files = game_files(root)
    code = {path: data for path, data in files.items() if is_code(path)}
    for path, source in code.items():
        _check_the_syntax(path, source)
    if not ast.parse(code["main.py"]).body:
        raise ToolError("main.py is empty, so there is no game to run. Did your editor save it?")
    _refuse_hidden_modules(root, files)
    notes = notes_on(root, files) + undefined_names(files)
    for path, source in code.items():
        for found in imports_in(source):
            problem = "" if found.is_optional else _why_not_found(found, files, root)
            if problem and not found.is_in_a_function:
                raise SourceError(path, source, found.line, problem)
            if problem:
                notes.append(f"{path}, line {found.line}: {problem} It would crash if it ran.")
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"There are {len(notes) - MOST_NOTES:,} more notes like these."]
    game = Game(files, notes, checked_adapter(root))
    for note in game.notes:
        print(note, file=sys.stderr, flush=True)
    return game


def _check_the_syntax(path: str, source: bytes) -> None:
    try:
        with naming(path):
            _compile(source)
    except SyntaxError as error:
        raise SourceError(path, source, error.lineno or 1, f"SyntaxError: {error.msg}") from error
    except ValueError as error:  # bad bytes, or null ones
        line = source[: getattr(error, "start", 0)].count(b"\n") + 1
        raise SourceError(
            path, source, line, "this is not UTF-8. Save the file as UTF-8."
        ) from error


@cached_by_content
def _compile(source: bytes) -> None:
    compile(source.decode(), "the game", "exec", dont_inherit=True)
    ast.parse(source)  # which has a lower limit on depth


def _refuse_hidden_modules(root: Path, files: dict[str, bytes]) -> None:
    beside_main = {path.name for path in root.glob("*.py")}
    for name in sorted(imported_names(files) & BUILT_IN):
        for path in (f"{name}.py", f"lib/{name}.py", f"lib/{name}/__init__.py"):
            if path in files or path in beside_main:
                raise ToolError(
                    f"Your {path} hides MicroPython's own {name}, which the game imports. "
                    f"Rename it, for example to {path.replace(name, f'my_{name}', 1)}."
                )


def _why_not_found(found: Import, files: dict[str, bytes], root: Path) -> str:
    """Says why an import must fail. Returns "" if it works, or if only the board can know."""
    path = found.module.replace(".", "/")
    if _has_module(path, files) or _has_module(f"lib/{path}", files):
        return _why_a_name_is_not_found(found, files)
    if found.top in ("firmware", "drivers"):
        return f"it imports {found.module}, but there is no {path}.py."
    if found.top not in BUILT_IN and any((root / found.top).glob("*.py")):
        return (
            f"it imports {found.module}, but the folder {found.top}/ does not go on the board. "
            f"Move it to lib/{found.top}/, and leave this line as it is."
        )
    return ""


def _has_module(path: str, files: dict[str, bytes]) -> bool:
    is_a_package = any(known.startswith(f"{path}/") for known in files)
    return is_a_package or f"{path}.py" in files or f"{path}.mpy" in files


def _why_a_name_is_not_found(found: Import, files: dict[str, bytes]) -> str:
    """Checks an import such as `from firmware import bonus`, in which the name may be a file."""
    path = found.module.replace(".", "/")
    is_our_package = found.top in ("firmware", "drivers") and f"{path}/__init__.py" in files
    if not is_our_package:
        return ""
    defined = {*compile(files[f"{path}/__init__.py"], path, "exec").co_names, "*"}
    for name in found.names:
        if name not in defined and not _has_module(f"{path}/{name}", files):
            return f"it imports {found.module}.{name}, but there is no {path}/{name}.py."
    return ""
