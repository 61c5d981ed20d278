import ast

import pytest

from tools.project import board_files

BUILT_IN = {"array", "framebuf", "io", "json", "os", "sys", "collections"}
MAY_IMPORT = {
    "firmware": BUILT_IN | {"firmware"},
    "drivers": BUILT_IN | {"drivers", "machine", "micropython", "time", "ssd1306"},
    "main.py": {"drivers", "firmware", "gc", "random", "time"},
    "boot.py": set(),
}


@pytest.mark.parametrize("path", board_files())
def test_board_code_imports_only_what_its_layer_may(path):
    imported = set()
    for node in ast.walk(ast.parse(board_files()[path])):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module)
    assert {name.split(".")[0] for name in imported} <= MAY_IMPORT[path.split("/")[0]]
