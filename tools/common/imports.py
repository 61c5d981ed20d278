"""Finds what a file of the game imports. Nothing is run."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from .parse_cache import cached_by_content

# What MicroPython has on a Teensy or a Pico. Most also answer to the name with a u before it.
_BUILT_IN = """
    array asyncio binascii builtins cmath collections deflate errno framebuf gc hashlib heapq io
    json machine math micropython os platform random re select struct sys time uctypes vfs
"""
BUILT_IN = frozenset(prefix + name for name in _BUILT_IN.split() for prefix in ("", "u"))


class Import(NamedTuple):
    line: int
    module: str
    names: list[str]  # that are taken from it
    is_optional: bool  # an ImportError is caught
    is_in_a_function: bool  # so it may never run

    @property
    def top(self) -> str:
        return self.module.split(".")[0]


@cached_by_content
def imports_in(source: bytes) -> list[Import]:
    """Lists a file's imports. A file with a syntax error has none, and is reported elsewhere."""
    try:
        return list(_imports_under(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _imports_under(tree: ast.AST) -> Iterator[Import]:
    waiting: list[tuple[ast.AST, bool, bool]] = [(tree, False, False)]
    for node, is_optional, is_in_a_function in waiting:
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield Import(node.lineno, alias.name, [], is_optional, is_in_a_function)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names = [alias.name for alias in node.names]
            yield Import(node.lineno, node.module, names, is_optional, is_in_a_function)
        elif isinstance(node, ast.Call) and (module := _imported_by_a_call(node)):
            yield Import(node.lineno, module, [], is_optional, is_in_a_function)
        elif not is_for_the_type_checker(node):
            is_caught = is_optional or _catches_import_errors(node)
            is_inside = is_in_a_function or isinstance(node, ast.FunctionDef)
            waiting += [(child, is_caught, is_inside) for child in ast.iter_child_nodes(node)]


def is_for_the_type_checker(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"


def _imported_by_a_call(call: ast.Call) -> str:
    is_an_import = getattr(call.func, "id", "") == "__import__"
    if is_an_import and call.args and isinstance(call.args[0], ast.Constant):
        return str(call.args[0].value)
    return ""


def _catches_import_errors(node: ast.AST) -> bool:
    if not isinstance(node, ast.Try):
        return False
    return any(
        handler.type and "ImportError" in ast.dump(handler.type) for handler in node.handlers
    )
