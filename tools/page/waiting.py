"""Finds the functions of main.py that wait, and that can safely be turned into generators.

That is safe only if every use of the function is a call that the page can `await`. A function
is known here by its key: its name, with a dot in front if it is a method.
"""

import ast
import builtins
import io
from collections import defaultdict, deque
from typing import NamedTuple

from ..common.imports import imports_in
from ..common.parse_cache import cached_by_content
from ..instrument.insertions import name_of, nodes_in
from ..instrument.statements import DEFINITIONS

_COMPREHENSIONS = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_SCOPES = DEFINITIONS | ast.Lambda | _COMPREHENSIONS
_WAITS = {"sleep", "sleep_ms", "sleep_us", "idle", "ticks_ms", "ticks_us", "value", "read_u16"}
_LOOK_UPS = {"globals", "locals", "eval", "exec", "__dict__"}  # these can reach any name
# MicroPython calls some of these itself, and has methods of these names that may give a generator.
_BUILT_IN = {*dir(builtins), *dir(list), *dir(dict), *dir(deque), *dir(io.RawIOBase), "ioctl"}
_ANY_FUNCTION = "*"
_ANY_METHOD = ".*"
_UNSAFE_USE = "{} may use {} in a way that the page cannot pause."
_UNSAFE_KIND = (
    "main.py, line {}: the page cannot pause {}, because it has a decorator, a yield, or a name "
    "that Python itself uses."
)


class Waiting(NamedTuple):
    functions: list[ast.FunctionDef]
    calls: list[ast.Call]  # to those functions
    refusals: dict[str, str]  # why each other function that waits, by name, cannot be changed


def own_nodes(*scopes: ast.AST) -> list[ast.AST]:
    """The nodes of those scopes, without the nodes of the scopes inside them."""
    return [node for scope in scopes for node in nodes_in(scope, _SCOPES | ast.JoinedStr)]


def calls_in(*scopes: ast.AST) -> list[ast.Call]:
    return [node for node in own_nodes(*scopes) if isinstance(node, ast.Call)]


def find_waiting(main: ast.Module, others: dict[str, bytes]) -> Waiting:
    """Finds the functions and calls to rewrite. `others` is the game's other code, by path."""
    keys = _keys_in(main)
    slow = _slow_names([_calls_by_function(main), *map(_calls_in_a_file, others.values())])
    functions = [node for node in ast.walk(main) if isinstance(node, ast.FunctionDef)]
    refusals = {
        function.name: _UNSAFE_KIND.format(function.lineno, function.name)
        for function in functions
        if not _is_ordinary(function)
    }
    functions = list(filter(_is_ordinary, functions))
    uses_elsewhere = {
        key: f"{path}, line {line}"
        for path, source in others.items()
        for key, line in _uses_in_a_file(source).items()
    }
    while True:  # refusing a function makes the calls in it unsafe, so go round again
        waiting = _with_callers([one for one in functions if _waits(one, slow)], functions, keys)
        safe = {*waiting, *(call.func for call in calls_in(main, *waiting))}
        unsafe = uses_elsewhere | {
            key: f"main.py, line {line}" for key, line in _first_lines(keys, but=safe).items()
        }
        for function in waiting:
            key = keys[function][0]
            wildcard = _ANY_METHOD if key.startswith(".") else _ANY_FUNCTION
            if place := unsafe.get(key) or unsafe.get(wildcard):
                refusals[function.name] = _UNSAFE_USE.format(place, function.name)
                functions.remove(function)
        if set(waiting) <= set(functions):
            return Waiting(waiting, _calls_to(waiting, calls_in(main, *waiting), keys), refusals)


Keys = dict[ast.AST, list[str]]


def _keys_in(module: ast.Module) -> Keys:
    """For each node, the keys of the functions that it may define or refer to."""
    classes = [node for node in ast.walk(module) if isinstance(node, ast.ClassDef)]
    in_a_class = set(own_nodes(*classes))
    keys: Keys = defaultdict(list)
    for node in ast.walk(module):
        if name_of(node) in _LOOK_UPS or _is_a_computed_getattr(node):
            keys[node] = [_ANY_FUNCTION, _ANY_METHOD]
        elif isinstance(node, DEFINITIONS):
            keys[node] = [f".{node.name}" if node in in_a_class else node.name]
        elif isinstance(node, ast.Name):
            keys[node] = [node.id, f".{node.id}"] if node in in_a_class else [node.id]
        elif isinstance(node, ast.Attribute):
            keys[node] = [f".{node.attr}"]
        elif isinstance(node, ast.Constant):  # it may be given to getattr()
            keys[node] = [f".{node.value!s}"] if isinstance(node.value, str) else []
        elif isinstance(node, ast.alias):
            keys[node] = [node.name, node.asname or ""]
        elif isinstance(node, ast.arg):
            keys[node] = [node.arg]
    return keys


def _is_a_computed_getattr(node: ast.AST) -> bool:
    if not isinstance(node, ast.Call) or name_of(node.func) != "getattr":
        return False
    return not all(isinstance(name, ast.Constant) for name in node.args[1:2])


def _first_lines(keys: Keys, but: set[ast.AST]) -> dict[str, int]:
    uses = [(getattr(node, "lineno", 1), key) for node in keys.keys() - but for key in keys[node]]
    return {key: line for line, key in sorted(uses, reverse=True)}


@cached_by_content
def _uses_in_a_file(source: bytes) -> dict[str, int]:
    """Lists the keys that another file uses. It reaches a plain function only by importing main."""
    uses = _first_lines(_keys_in(ast.parse(source)), but=set())
    methods = {key: line for key, line in uses.items() if key.startswith(".")}
    if any(found.top in ("main", "__main__") for found in imports_in(source)):
        return methods | {key.lstrip("."): line for key, line in uses.items()}
    return methods


def _calls_to(
    functions: list[ast.FunctionDef], calls: list[ast.Call], keys: Keys
) -> list[ast.Call]:
    wanted = {keys[function][0] for function in functions}
    return [call for call in calls if wanted.intersection(keys[call.func])]


def _with_callers(
    waiting: list[ast.FunctionDef], functions: list[ast.FunctionDef], keys: Keys
) -> list[ast.FunctionDef]:
    more = [one for one in functions if one in waiting or _calls_to(waiting, calls_in(one), keys)]
    return more if more == waiting else _with_callers(more, functions, keys)


def _waits(function: ast.FunctionDef, slow: set[str]) -> bool:
    """Whether it has a loop that sleeps, reads an input, or spins until an interrupt ends it."""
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


def _slow_names(files: list[dict[str, set[str]]]) -> set[str]:
    """The names of the functions that sleep or read an input, directly or through others."""
    slow = set(_WAITS)
    functions = [function for calls in files for function in calls.items()]
    while more := {name for name, called in functions if called & slow} - slow:
        slow |= more
    return slow


@cached_by_content
def _calls_in_a_file(source: bytes) -> dict[str, set[str]]:
    return _calls_by_function(ast.parse(source))


def _calls_by_function(module: ast.Module) -> dict[str, set[str]]:
    calls: dict[str, set[str]] = defaultdict(set)
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef):
            calls[node.name] |= {name_of(call.func) for call in calls_in(node)}
    return calls
