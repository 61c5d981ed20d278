"""Writes notes about undefined names, each of which crashes the game when its line runs."""

import ast
import symtable

from pyflakes.checker import Checker
from pyflakes.messages import UndefinedLocal, UndefinedName

from .game_files import is_code
from .parse_cache import cached_by_content

# Names that MicroPython's compiler and viper supply.
MICROPYTHONS_OWN = {"const", "execfile", "micropython", "ptr", "ptr8", "ptr16", "ptr32", "uint"}


def undefined_names(files: dict[str, bytes]) -> list[str]:
    code = {path: source for path, source in files.items() if is_code(path)}
    everywhere = MICROPYTHONS_OWN.union(*map(_added_to_builtins, code.values()))
    notes = []
    for path, source in code.items():
        known = everywhere | _left_by(code["boot.py"]) if path == "main.py" else everywhere
        for line, name in _undefined_in(source):
            if name not in known:
                notes.append(f"{path}, line {line}: undefined name '{name}'. Is it misspelt?")
    return notes


@cached_by_content
def _undefined_in(source: bytes) -> list[tuple[int, str]]:
    try:
        messages = Checker(_WithoutWhatNeverRuns().visit(ast.parse(source))).messages
    except RecursionError:  # pyflakes has a lower limit on depth than a board
        return []
    found = [message for message in messages if type(message) in (UndefinedName, UndefinedLocal)]
    return sorted({(message.lineno, message.message_args[0]) for message in found})


class _WithoutWhatNeverRuns(ast.NodeTransformer):
    """Removes annotations, which MicroPython ignores, and assembly, which has its own names."""

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.annotation = ast.copy_location(ast.Constant(None), node)
        return self.generic_visit(node)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        if any("asm_" in ast.unparse(decorator) for decorator in node.decorator_list):
            node.body = []
        return self.generic_visit(node)


@cached_by_content
def _left_by(boot: bytes) -> set[str]:
    """Returns the global names of boot.py, which main.py starts with."""
    names = symtable.symtable(boot.decode(), "boot.py", "exec").get_symbols()
    return {name.get_name() for name in names if name.is_local() or name.is_declared_global()}


@cached_by_content
def _added_to_builtins(source: bytes) -> set[str]:
    return {
        node.attr
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "builtins"
    }
