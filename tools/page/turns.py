"""A page cannot block. So main.py's loops await each turn, and so do the calls round them."""

import ast
from collections import Counter

from ..tracing.insertions import Insertion, around, inserted, name_of, nodes_in
from ..tracing.statements import DEFINITIONS

_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_SCOPES = DEFINITIONS | ast.Lambda | _COMPREHENSIONS


def taking_turns(main: bytes) -> bytes:
    module = ast.parse(main)
    functions = _able_to_wait(module)
    names = {function.name for function in functions}
    insertions: list[Insertion] = []
    for node in _own_nodes(module, *functions):
        if isinstance(node, ast.While):
            insertions += around(node.test, f"await __turn__({node.lineno}) and (", ")")
        elif isinstance(node, ast.For):
            insertions += _turn_in_the_body(node)
        elif isinstance(node, ast.Call) and name_of(node.func) in names:
            insertions += around(node, "(await __result__(", "))")
    for node in nodes_in(module):
        if isinstance(node, ast.Call) and name_of(node.func) == "App":
            insertions += around(node, "__meet__(", ")")
    return inserted(main, insertions)


def _turn_in_the_body(loop: ast.For) -> list[Insertion]:
    """A `for` has no test to put it in, so it goes with the first statement's mark."""
    for call in _calls(loop.body[0]):
        if name_of(call.func) == "__ran__":
            return around(call, "(await __turn__(0) and ", ")")
    return []


def _able_to_wait(module: ast.Module) -> list[ast.FunctionDef]:
    """Those that are only ever called by name, from the top level or from one another."""
    mentions = Counter(name_of(node) for node in ast.walk(module))
    functions = [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)]
    functions = [function for function in functions if _is_ordinary(function)]
    while True:
        calls = Counter(name_of(call.func) for call in _calls(module, *functions))
        only_called = {name for name, count in calls.items() if count == mentions[name]}
        kept = [function for function in functions if function.name in only_called]
        if kept == functions:
            return kept
        functions = kept


def _is_ordinary(function: ast.FunctionDef) -> bool:
    is_a_generator = any(
        isinstance(node, ast.Yield | ast.YieldFrom) for node in _own_nodes(function)
    )
    return not (function.decorator_list or function.name.startswith("__") or is_a_generator)


def _own_nodes(*scopes: ast.AST) -> list[ast.AST]:
    """Their nodes, without those of the scopes in them."""
    return [node for scope in scopes for node in nodes_in(scope, _SCOPES | ast.JoinedStr)]


def _calls(*scopes: ast.AST) -> list[ast.Call]:
    return [node for node in _own_nodes(*scopes) if isinstance(node, ast.Call)]
