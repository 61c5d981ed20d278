"""A page cannot block. So the loops in which main.py waits await each turn, as do calls to them."""

import ast

from ..tracing.insertions import Insertion, around, inserted, name_of
from ..tracing.statements import DEFINITIONS
from .waiting import calls_in, own_nodes, waiting_functions


def taking_turns(main: bytes, others: list[bytes]) -> bytes:
    """`others` is the rest of the game's code."""
    module = ast.parse(main)
    functions = waiting_functions(module, others)
    names = {function.name for function in functions}
    insertions: list[Insertion] = []
    for node in own_nodes(module, *functions):
        if isinstance(node, ast.While):
            insertions += around(node.test, f"await __turn__({node.lineno}) and (", ")")
        elif isinstance(node, ast.For):
            insertions += _turn_in_the_body(node)
        elif isinstance(node, ast.Call) and name_of(node.func) in names:
            insertions += around(node, "(await __result__(", "))")
    return inserted(main, insertions)


def _turn_in_the_body(loop: ast.For) -> list[Insertion]:
    """A `for` has no test to put it in, so it goes with the first statement's mark."""
    statements = [node for node in loop.body if not isinstance(node, DEFINITIONS)]
    for call in calls_in(*statements):
        if name_of(call.func) == "__ran__":
            return around(call, f"(await __turn__({loop.lineno}) and ", ")")
    return []
