"""Adds `await` to the loops in which main.py waits, and to calls of them. A page cannot block."""

import ast

from ..instrument.insertions import Insertion, around, inserted, name_of
from ..instrument.statements import DEFINITIONS
from .waiting import calls_in, find_waiting, own_nodes


def rewrite_to_await(main: bytes, others: dict[str, bytes]) -> tuple[bytes, dict[str, str]]:
    """Returns the new main.py, and why each function that was left as it was could not wait."""
    module = ast.parse(main)
    waiting = find_waiting(module, others)
    insertions: list[Insertion] = []
    for node in own_nodes(module, *waiting.functions):
        if isinstance(node, ast.While):
            insertions += around(node.test, f"await __turn__({node.lineno}) and (", ")")
        elif isinstance(node, ast.For):
            insertions += _await_in_the_body(node)
        elif isinstance(node, ast.Call) and node in waiting.calls:
            insertions += around(node, "(await __result__(", "))")
    return inserted(main, insertions), waiting.refusals


def _await_in_the_body(loop: ast.For) -> list[Insertion]:
    """Adds the `await` to the first statement of a `for` loop, which has no test to hold it."""
    statements = [node for node in loop.body if not isinstance(node, DEFINITIONS)]
    for call in calls_in(*statements):
        if name_of(call.func) == "__ran__":
            return around(call, f"(await __turn__({loop.lineno}) and ", ")")
    return []
