"""Makes each loop report to micro/simulator/watchdog.py, which can stop an endless one."""

import ast

from .insertions import Insertion, around, inserted, name_of, nodes_in


def guard_loops(path: str, source: bytes) -> bytes:
    def place(node: ast.expr) -> str:
        return ascii(f"{path}, line {node.lineno}")

    insertions: list[Insertion] = []
    defined: set[str] = set()
    may_recurse: set[ast.AST] = set()
    for node in nodes_in(ast.parse(source)):
        if isinstance(node, ast.While):
            insertions += around(node.test, f"__turning__({place(node.test)}) and (", ")")
        elif isinstance(node, ast.For | ast.comprehension):
            insertions += around(node.iter, f"__each__({place(node.iter)}, (", "))")
        elif isinstance(node, ast.FunctionDef):
            defined.add(node.name)  # any cycle of calls includes one to an earlier name
            may_recurse |= {inner for inner in nodes_in(node) if name_of(inner) in defined}
        elif isinstance(node, ast.Call) and node.func in may_recurse:
            insertions += around(node, f"(__turning__({place(node)}) and ", ")")
    return inserted(source, insertions)
