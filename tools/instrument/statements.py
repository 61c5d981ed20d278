"""Makes each statement call __ran__ with its number as it runs.

MicroPython's own sys.settrace will not do. It reports a block's last line whenever the block is
left, so `self._crash()` would be marked in a step with no crash.
"""

import ast
from dataclasses import dataclass

from ..common.imports import is_for_the_type_checker
from .insertions import Insertion, around, inserted

DEFINITIONS = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


@dataclass(frozen=True)
class Statement:
    """A simple statement, or the header of an `if`, a loop or a `with`."""

    path: str
    name: str  # of the function or class that it is in
    top: int  # the line where that begins
    first: int
    last: int
    is_a_raise: bool = False


def mark_statements(
    path: str, source: bytes, first_number: int
) -> tuple[bytes, dict[int, Statement]]:
    marker = _Marker(path, first_number)
    marker.mark_within(ast.parse(source), name="", top=1)
    return inserted(source, marker.insertions), marker.statements


class _Marker:
    def __init__(self, path: str, first_number: int) -> None:
        self._path = path
        self._first_number = first_number
        self.insertions: list[Insertion] = []
        self.statements: dict[int, Statement] = {}

    def mark_within(self, parent: ast.AST, name: str, top: int) -> None:
        for node in ast.iter_child_nodes(parent):
            if isinstance(node, DEFINITIONS):
                self.mark_within(node, f"{name}.{node.name}".lstrip("."), node.lineno)
            elif not isinstance(node, ast.expr):
                self._mark(node, name, top)
                if not is_for_the_type_checker(node):
                    self.mark_within(node, name, top)

    def _mark(self, node: ast.AST, name: str, top: int) -> None:
        if isinstance(node, ast.If | ast.While | ast.For | ast.With):
            head = _head_of(node)
            call = self._number(Statement(self._path, name, top, node.lineno, _last_line(head)))
            self.insertions += around(head, f"{call} or (", ")")
        elif isinstance(node, ast.stmt) and _is_simple(node):
            lines = node.lineno, _last_line(node)
            is_a_raise = isinstance(node, ast.Raise)
            call = self._number(Statement(self._path, name, top, *lines, is_a_raise))
            self.insertions.append(Insertion(node.lineno, node.col_offset, f"{call}; "))

    def _number(self, statement: Statement) -> str:
        """Numbers a statement, and returns the call that reports that it ran."""
        number = self._first_number + len(self.statements)
        self.statements[number] = statement
        return f"__ran__({number})"


def _last_line(node: ast.stmt | ast.expr) -> int:
    return node.end_lineno or node.lineno


def _head_of(node: ast.If | ast.While | ast.For | ast.With) -> ast.expr:
    if isinstance(node, ast.With):
        return node.items[0].context_expr
    return node.iter if isinstance(node, ast.For) else node.test


def _is_simple(node: ast.stmt) -> bool:
    is_a_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    has_a_block = hasattr(node, "body") or isinstance(node, ast.Match)
    return not is_a_docstring and not has_a_block
