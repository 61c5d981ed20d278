"""Every small change of a few kinds to the engine, and a crash in every branch, made by rule."""

import ast
import copy
from collections import Counter
from typing import NamedTuple

from games import game_files

ENGINE = [f"firmware/{name}.py" for name in ("game", "snake", "steering", "food", "walls", "field")]
SWAPS = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE,
    ast.LtE: ast.Gt, ast.Add: ast.Sub, ast.Sub: ast.Add, ast.And: ast.Or, ast.Or: ast.And,
}  # fmt: skip
STATEMENTS = ast.Assign | ast.AugAssign | ast.Expr


class Mutant(NamedTuple):
    path: str
    function: str
    line: int
    change: str
    source: bytes

    @property
    def name(self):
        return f"{self.path.split('/')[-1]} {self.function}: {self.change}"

    @property
    def files(self):
        return game_files() | {self.path: self.source}


def _nodes_in_functions(source):
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef):
            for statement in function.body:
                yield from ((function.name, node) for node in ast.walk(statement))


def _replaced(source, node, text):
    """Every line keeps its number."""
    lines = source.splitlines(keepends=True)
    before = b"".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
    after = lines[node.end_lineno - 1][node.end_col_offset :] + b"".join(lines[node.end_lineno :])
    return before + f"({text}{chr(10) * (node.end_lineno - node.lineno)})".encode() + after


def _changes(node):
    """Each is the part to replace, and its new text."""
    is_a_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if isinstance(node, ast.If | ast.IfExp):
        yield node.test, "True"
        yield node.test, "False"
    if isinstance(node, STATEMENTS) and not is_a_docstring:
        yield node, "None"
    if isinstance(node, ast.BinOp | ast.BoolOp) and type(node.op) in SWAPS:
        changed = copy.copy(node)
        changed.op = SWAPS[type(node.op)]()
        yield node, ast.unparse(changed)
    if isinstance(node, ast.Compare) and type(node.ops[0]) in SWAPS:
        changed = copy.copy(node)
        changed.ops = [SWAPS[type(node.ops[0])]()]
        yield node, ast.unparse(changed)


def mutants():
    """Each test forced true and false, each statement dropped, and each operator turned round."""
    for path in ENGINE:
        source = game_files()[path]
        times = Counter()
        for function, node in _nodes_in_functions(source):
            for part, text in _changes(node):
                change = f"{ast.unparse(part)} -> {text}"
                times[function, change] += 1
                if times[function, change] > 1:
                    change += f" ({times[function, change]})"
                yield Mutant(path, function, part.lineno, change, _replaced(source, part, text))


def planted_crashes():
    """At the start of each function, each branch, each loop, and each side of a choice."""
    for path in ("firmware/game.py", "firmware/view/picture.py"):
        source = game_files()[path]
        for function in ast.walk(ast.parse(source)):
            if isinstance(function, ast.FunctionDef):
                for node in ast.walk(function):
                    yield from _crashes_in(node, path, function.name, source)


def _crashes_in(node, path, function, source):
    if isinstance(node, ast.IfExp):
        parts = [node.body, node.orelse]
    else:
        blocks = [getattr(node, "body", []), getattr(node, "orelse", [])]
        firsts = [next(filter(_is_no_docstring, block), None) for block in blocks]
        parts = [_head_of(first) for first in firsts if first]
    for part in parts:
        change = f"a crash for {ast.unparse(part)}"
        yield Mutant(path, function, part.lineno, change, _replaced(source, part, "1 // 0"))


def _is_no_docstring(statement):
    return not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant))


def _head_of(statement):
    return getattr(statement, "test", None) or getattr(statement, "iter", None) or statement
