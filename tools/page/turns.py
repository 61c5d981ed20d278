"""A page cannot block. So the loops in which main.py waits await each turn, as do calls to them."""

import ast

from ..tracing.insertions import Insertion, around, inserted, name_of
from ..tracing.statements import DEFINITIONS
from .waiting import calls_in, find_waiting, own_nodes


def taking_turns(main: bytes, others: dict[str, bytes]) -> tuple[bytes, dict[str, str]]:
    """Returns the new main.py, and why each function that was left as it was could not wait."""
    module = ast.parse(main)
    waiting = find_waiting(module, others)
    insertions: list[Insertion] = []
    for node in own_nodes(module, *waiting.functions):
        if isinstance(node, ast.While):
            insertions += around(node.test, f"await __turn__({node.lineno}) and (", ")")
        elif isinstance(node, ast.For):
            insertions += _turn_in_the_body(node)
        elif isinstance(node, ast.Call) and node in waiting.calls:
            insertions += around(node, "(await __result__(", "))")
    return inserted(main, insertions), waiting.refusals


def _turn_in_the_body(loop: ast.For) -> list[Insertion]:
    """A `for` has no test to put it in, so it goes with the first statement's mark."""
    statements = [node for node in loop.body if not isinstance(node, DEFINITIONS)]
    for call in calls_in(*statements):
        if name_of(call.func) == "__ran__":
            return around(call, f"(await __turn__({loop.lineno}) and ", ")")
    return []
