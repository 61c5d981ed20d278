"""The kinds of squeezed code that ruff has no rule for."""

import ast

import pytest

from tools.common.project import TOOLS


def squeezes_in(source):
    for node in ast.walk(ast.parse(source)):
        if getattr(node, "id", None) == "it" or getattr(node, "arg", None) == "it":
            yield node.lineno, "`it` says nothing: name the thing"
        if isinstance(node, ast.Assign) and _sets_several_things(node):
            yield node.lineno, "give each assignment its own line"
        if isinstance(node, ast.BinOp) and _multiplies_by_a_test(node):
            yield node.lineno, "write `a if test else b`, and do not multiply by a test"
        if isinstance(node, ast.UnaryOp) and ast.unparse(node).startswith("-(-"):
            yield node.lineno, "use math.ceil"


def _multiplies_by_a_test(operation):
    has_a_test = any(isinstance(side, ast.Compare) for side in (operation.left, operation.right))
    return isinstance(operation.op, ast.Mult) and has_a_test


def _sets_several_things(assignment):
    sides = [*assignment.targets, assignment.value]
    return len(assignment.targets) > 1 or all(isinstance(side, ast.Tuple) for side in sides)


@pytest.mark.parametrize(
    "source", ["[it for it in x]", "a, b = 1, 2", "a = b = 0", "'s' * (n > 1)", "-(-a // b)"]
)
def test_each_kind_is_found(source):
    assert list(squeezes_in(source))


def test_the_tools_have_none():
    found = [
        f"{path.relative_to(TOOLS)}:{line}: {advice}"
        for path in TOOLS.rglob("[!.]*.py")
        for line, advice in squeezes_in(path.read_bytes())
    ]
    assert found == []
