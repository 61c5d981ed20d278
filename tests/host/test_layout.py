import ast

import pytest

from tools.project import board_files

# The longest match of a file's path counts.
KEEPS_OUT = {
    "firmware/": ("drivers", "firmware.view", "firmware.storage", "framebuf"),
    "firmware/storage/": ("drivers", "firmware.view", "firmware.game"),
    "firmware/view/": ("drivers",),
    "drivers/": ("firmware",),
    "boot.py": ("drivers", "firmware"),
    "main.py": (),
}


@pytest.mark.parametrize("path", board_files())
def test_board_code_imports_nothing_that_its_layer_keeps_out(path):
    layer = max((layer for layer in KEEPS_OUT if path.startswith(layer)), key=len)
    imported = set()
    for node in ast.walk(ast.parse(board_files()[path])):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported |= {f"{node.module}.{alias.name}" for alias in node.names}
    advice = f'Let main.py join the two, or shorten "{layer}" in tests/host/test_layout.py'
    assert not [name for name in imported if name.startswith(KEEPS_OUT[layer])], advice
