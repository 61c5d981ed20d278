"""Finds the functions of main.py that must wait for the page, and can be made to with no harm."""

import ast
import builtins
import io
from collections import Counter, defaultdict, deque
from typing import NamedTuple

from ..base.remembering import by_content
from ..tracing.insertions import name_of, nodes_in
from ..tracing.statements import DEFINITIONS

_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_SCOPES = DEFINITIONS | ast.Lambda | _COMPREHENSIONS
_WAITS = {"sleep", "sleep_ms", "sleep_us", "idle", "ticks_ms", "ticks_us", "value", "read_u16"}
_LOOK_UPS = {"globals", "locals", "eval", "exec", "__dict__"}  # of a name that is made up
# MicroPython calls some of these itself, and has methods of these names that may give a generator.
_BUILT_IN = {*dir(builtins), *dir(list), *dir(dict), *dir(deque), *dir(io.RawIOBase), "ioctl"}


class Outline(NamedTuple):
    mentions: Counter[str]  # definitions too
    calls: dict[str, set[str]]  # the names in each function
    hides_uses: bool


def own_nodes(*scopes: ast.AST) -> list[ast.AST]:
    """Their nodes, without those of the scopes in them."""
    return [node for scope in scopes for node in nodes_in(scope, _SCOPES | ast.JoinedStr)]


def calls_in(*scopes: ast.AST) -> list[ast.Call]:
    return [node for node in own_nodes(*scopes) if isinstance(node, ast.Call)]


def waiting_functions(main: ast.Module, others: list[bytes]) -> list[ast.FunctionDef]:
    """Each waits, and every use of its name is a plain call from the top level or from another."""
    outlines = [_outline(main), *map(_outline_of_a_file, others)]
    if any(outline.hides_uses for outline in outlines):
        return []
    mentions = sum((outline.mentions for outline in outlines), Counter[str]())
    slow = _names_that_take_time(outlines)
    functions = [node for node in ast.walk(main) if isinstance(node, ast.FunctionDef)]
    functions = list(filter(_is_ordinary, functions))
    while True:
        waiting = _with_their_callers(
            [one for one in functions if _has_a_wait(one, slow)], functions
        )
        uses = Counter(name_of(call.func) for call in calls_in(main, *waiting))
        uses.update(function.name for function in waiting)
        kept = [function for function in waiting if uses[function.name] == mentions[function.name]]
        if kept == functions:
            return kept
        functions = kept


def _with_their_callers(
    waiting: list[ast.FunctionDef], functions: list[ast.FunctionDef]
) -> list[ast.FunctionDef]:
    names = {function.name for function in waiting}
    more = [
        function
        for function in functions
        if function in waiting or any(name_of(call.func) in names for call in calls_in(function))
    ]
    return more if more == waiting else _with_their_callers(more, functions)


def _has_a_wait(function: ast.FunctionDef, slow: set[str]) -> bool:
    """A loop that sleeps or reads an input, or that only spins until an interrupt ends it."""
    for loop in own_nodes(function):
        if isinstance(loop, ast.While | ast.For):
            only_spins = isinstance(loop, ast.While) and isinstance(loop.body[-1], ast.Pass)
            if only_spins or any(name_of(call.func) in slow for call in calls_in(loop)):
                return True
    return False


def _is_ordinary(function: ast.FunctionDef) -> bool:
    yields = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own_nodes(function))
    is_special = function.name.startswith("__") or function.name in _BUILT_IN
    return not (function.decorator_list or is_special or yields)


def _names_that_take_time(outlines: list[Outline]) -> set[str]:
    slow = set(_WAITS)
    functions = [function for outline in outlines for function in outline.calls.items()]
    while more := {name for name, called in functions if called & slow} - slow:
        slow |= more
    return slow


@by_content
def _outline_of_a_file(source: bytes) -> Outline:
    return _outline(ast.parse(source))


def _outline(module: ast.Module) -> Outline:
    mentions: Counter[str] = Counter()
    calls: dict[str, set[str]] = defaultdict(set)
    hides_uses = False
    for node in ast.walk(module):
        mentions.update(_mentioned_by(node))
        if isinstance(node, ast.FunctionDef):
            calls[node.name] |= {name_of(call.func) for call in calls_in(node)}
        if isinstance(node, ast.Call) and name_of(node.func) == "getattr":
            hides_uses |= not all(isinstance(name, ast.Constant) for name in node.args[1:2])
    return Outline(mentions, calls, hides_uses or bool(_LOOK_UPS & mentions.keys()))


def _mentioned_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Constant):
        return [node.value] if isinstance(node.value, str) else []
    if isinstance(node, ast.alias):
        return [node.name, node.asname or ""]
    if isinstance(node, ast.arg):
        return [node.arg]
    return [node.name if isinstance(node, DEFINITIONS) else name_of(node)]
