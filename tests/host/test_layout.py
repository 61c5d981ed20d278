import ast

import pytest

from tools.project import board_files

ENGINE = {
    f"firmware.{name}"
    for name in (
        "rules",
        "game",
        "snake",
        "steering",
        "food",
        "walls",
        "field",
        "controls",
        "stick",
    )
}
TYPES = {"collections.abc"}
# The longest match of a file's path counts. A name that ends in a dot stands for a package.
MAY_IMPORT = {
    "firmware/": {*ENGINE, *TYPES, "array"},
    "firmware/storage/": {"firmware.storage.", "json", "os"},
    "firmware/view/": {*ENGINE, "firmware.view.", "firmware.storage.", "framebuf", "io", "sys"},
    "drivers/": {"drivers.", "framebuf", "machine", "micropython", "ssd1306", "sys", "time"},
    "main.py": {"drivers.", "firmware.", "random", "time"},
    "boot.py": set(),
}


@pytest.mark.parametrize("path", board_files())
def test_board_code_imports_only_what_its_layer_may(path):
    allowed = MAY_IMPORT[max((layer for layer in MAY_IMPORT if path.startswith(layer)), key=len)]
    packages = tuple(name for name in allowed if name.endswith("."))
    imported = set()
    for node in ast.walk(ast.parse(board_files()[path])):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported.add(node.module)
    assert {name for name in imported - allowed if not f"{name}.".startswith(packages)} == set()


def test_the_engine_is_alone_at_the_top_of_firmware():
    top = {path for path in board_files() if path.startswith("firmware/") and path.count("/") == 1}
    assert top == {name.replace(".", "/") + ".py" for name in {*ENGINE, "firmware.__init__"}}
