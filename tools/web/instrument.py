"""Prepares the page's copy of the firmware: each statement says when it runs, and the loop waits.

MicroPython's own sys.settrace will not do. It reports a block's last line whenever the block is
left, so `self._crash()` would be marked in a step with no crash.
"""

import ast
import functools
from collections.abc import Callable, Iterator
from typing import Any

from ..loops import Insertion, around, inserted, watched

_DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_MOST_STATEMENTS = 100_000  # in a file


def game_for_the_page(files: dict[str, bytes]) -> dict[str, Any]:
    game: dict[str, Any] = {"files": {}, "sources": {}, "statements": {}}
    for index, (path, source) in enumerate(files.items()):
        game["files"][path], statements = _prepared(path, source, index * _MOST_STATEMENTS)
        game["sources"][path] = [line.decode() for line in source.splitlines()]
        game["statements"].update(enumerate(statements, index * _MOST_STATEMENTS))
    return game


@functools.lru_cache  # a save changes one file
def _prepared(path: str, source: bytes, first_number: int) -> tuple[str, list[dict[str, Any]]]:
    statements: list[dict[str, Any]] = []

    def note(statement: dict[str, Any]) -> str:
        statements.append(statement)
        return f"__ran__({first_number + len(statements) - 1})"

    marks = list(_marks(ast.parse(source), note, {"path": path, "name": "", "top": 1}))
    code = watched(path, inserted(source, marks))
    return (_taking_turns(code) if path == "main.py" else code).decode(), statements


def _marks(
    parent: ast.AST, note: Callable[[dict[str, Any]], str], owner: dict[str, Any]
) -> Iterator[Insertion]:
    """A call of sim/insight.py's __ran__ for each statement."""
    for node in ast.iter_child_nodes(parent):
        if isinstance(node, _DEFINITIONS):
            name = f"{owner['name']}.{node.name}".lstrip(".")
            yield from _marks(node, note, owner | {"name": name, "top": node.lineno})
            continue
        if isinstance(node, ast.If | ast.While | ast.For | ast.With):
            head = _head_of(node)
            ran = note(owner | {"first": node.lineno, "last": head.end_lineno})
            yield from around(head, f"{ran} or (", ")")
        elif isinstance(node, ast.stmt) and _is_simple(node):
            ran = note(owner | {"first": node.lineno, "last": node.end_lineno})
            yield node.lineno, node.col_offset, f"{ran}; "
        if not isinstance(node, ast.expr):
            yield from _marks(node, note, owner)


def _head_of(node: ast.If | ast.While | ast.For | ast.With) -> ast.expr:
    if isinstance(node, ast.With):
        return node.items[0].context_expr
    return node.iter if isinstance(node, ast.For) else node.test


def _is_simple(node: ast.stmt) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return not (is_docstring or hasattr(node, "body") or isinstance(node, ast.Match))


def _taking_turns(main: bytes) -> bytes:
    """A page cannot block. So main.py's loop awaits each pass, and so does a call that holds it."""
    module = ast.parse(main)
    holders = [
        function
        for function in ast.walk(module)
        if isinstance(function, ast.FunctionDef)
        and any("run_once" in ast.unparse(it) for it in _own(function) if isinstance(it, ast.While))
    ]
    names = {function.name for function in holders}
    insertions = []
    for node in (node for scope in [module, *holders] for node in _own(scope)):
        if isinstance(node, ast.While):
            insertions += around(node.test, "await __turn__() and (", ")")
        elif isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in names:
            insertions += around(node, "(await ", ")")
    for node in ast.walk(module):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "App":
            insertions += around(node, "__meet__(", ")")
    return inserted(main, insertions)


def _own(scope: ast.AST) -> Iterator[ast.AST]:
    """Its nodes, without those of the functions and classes in it."""
    for node in ast.iter_child_nodes(scope):
        if not isinstance(node, _DEFINITIONS):
            yield node
            yield from _own(node)
