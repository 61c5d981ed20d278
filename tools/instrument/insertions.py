"""Inserts text into source code without adding lines, so that tracebacks stay right."""

import ast
from collections.abc import Iterator
from types import UnionType
from typing import NamedTuple


class Insertion(NamedTuple):
    line: int
    column: int  # in bytes
    text: str


def nodes_in(root: ast.AST, but_not_in: type | UnionType = ast.JoinedStr) -> Iterator[ast.AST]:
    """Yields the nodes of a tree, outer ones first. It skips f-strings, which cannot be edited."""
    waiting = [root]
    for node in waiting:
        yield node
        if node is root or not isinstance(node, but_not_in):
            waiting += ast.iter_child_nodes(node)


def name_of(node: ast.AST) -> str:
    """Returns the `b` of `b` or of `a.b`, and "" for any other node."""
    if isinstance(node, ast.Name):
        return node.id
    return node.attr if isinstance(node, ast.Attribute) else ""


def around(node: ast.expr, before: str, after: str) -> list[Insertion]:
    if not before.startswith("("):
        before = " " + before  # or `while(x)` would run into it
    return [
        Insertion(node.lineno, node.col_offset, before),
        Insertion(node.end_lineno or 0, node.end_col_offset or 0, after),
    ]


def inserted(source: bytes, insertions: list[Insertion]) -> bytes:
    lines = source.splitlines(keepends=True)
    in_order = sorted(insertions, key=lambda insertion: (insertion.line, insertion.column))
    for number, column, text in reversed(in_order):  # so that no column has moved yet
        line = lines[number - 1]
        lines[number - 1] = line[:column] + text.encode() + line[column:]
    return b"".join(lines)
