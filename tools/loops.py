"""Makes the firmware's loops report to sim/watchdog.py, where no Ctrl-C can reach them."""

import ast

Insertion = tuple[int, int, str]  # a line, a byte in it, and what goes there


def around(node: ast.expr, before: str, after: str) -> list[Insertion]:
    end = node.end_lineno or 0, node.end_col_offset or 0
    return [(node.lineno, node.col_offset, " " + before), (*end, after)]


def inserted(source: bytes, insertions: list[Insertion]) -> bytes:
    """Every line keeps its number, so a traceback is right for the student's file."""
    lines = source.splitlines(keepends=True)
    for number, column, text in sorted(insertions, reverse=True):
        line = lines[number - 1]
        lines[number - 1] = line[:column] + text.encode() + line[column:]
    return b"".join(lines)


def watched(path: str, source: bytes) -> bytes:
    insertions = []
    for node in ast.walk(ast.parse(source)):
        place = ascii(f"{path}, line {getattr(node, 'lineno', 0)}")
        if isinstance(node, ast.While):
            insertions += around(node.test, f"__turning__({place}) and (", ")")
        elif isinstance(node, ast.For):
            insertions += around(node.iter, f"__each__({place}, (", "))")
    return inserted(source, insertions)


def all_watched(files: dict[str, bytes]) -> dict[str, bytes]:
    return files | {path: watched(path, files[path]) for path in files if path.endswith(".py")}
