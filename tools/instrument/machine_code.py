"""Turns @micropython.native and .viper functions into plain Python.

WebAssembly cannot run machine code, and machine code has no line numbers for a traceback.
"""

import ast

from .insertions import Insertion, inserted, name_of

_WIDE_POINTERS = {"ptr", "ptr16", "ptr32"}


def as_plain_python(source: bytes) -> bytes:
    lines = source.splitlines()
    insertions = []
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef):
            for decorator in function.decorator_list:
                if replacement := _replacement(ast.unparse(decorator), function):
                    column = lines[decorator.lineno - 1].index(b"@")
                    insertions.append(Insertion(decorator.lineno, column, replacement))
    return inserted(source, insertions)


def _replacement(decorator: str, function: ast.FunctionDef) -> str:
    """Returns text to put before a decorator. It ends in #, which comments the decorator out."""
    uses_wide_pointers = any(name_of(node) in _WIDE_POINTERS for node in ast.walk(function))
    if decorator.startswith("micropython.asm_"):
        return '@__lacking__("assembly language")  # '
    if decorator == "micropython.viper" and uses_wide_pointers:
        return '@__lacking__("viper pointers but ptr8")  # '
    if decorator in ("micropython.native", "micropython.viper"):
        return "# "
    return ""
