"""Makes the firmware's loops report to sim/watchdog.py, where no Ctrl-C can reach them.

Only the heads of loops change, so every line keeps its number.
"""

import ast


def watched(path: str, source: bytes, in_turns: bool = False) -> bytes:
    """With `in_turns`, a `while` outside any function also awaits its turn: see sim/browser.py."""
    try:
        module = ast.parse(source)
    except (SyntaxError, ValueError):  # MicroPython will say what is wrong
        return source
    awaiting = outer_loops(module) if in_turns else []
    insertions = []
    for node in ast.walk(module):
        if isinstance(node, ast.While | ast.For):
            place = ascii(f"{path}, line {node.lineno}")
            if isinstance(node, ast.For):
                head, before, after = node.iter, f" __each__({place}, (", "))"
            else:
                wait = " await __turn__() and" if node in awaiting else ""
                head, before, after = node.test, f"{wait} __turning__({place}) and (", ")"
            insertions.append((head.lineno, head.col_offset, before))
            insertions.append((head.end_lineno or 0, head.end_col_offset or 0, after))
    lines = source.splitlines(keepends=True)
    for number, column, text in sorted(insertions, reverse=True):
        line = lines[number - 1]
        lines[number - 1] = line[:column] + text.encode() + line[column:]
    return b"".join(lines)


def all_watched(files: dict[str, bytes]) -> dict[str, bytes]:
    return files | {path: watched(path, files[path]) for path in files if path.endswith(".py")}


def outer_loops(node: ast.AST) -> list[ast.While]:
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return []
    inside = [loop for part in ast.iter_child_nodes(node) for loop in outer_loops(part)]
    return [node, *inside] if isinstance(node, ast.While) else inside
