import ast

import pytest

from checkout import board_files
from tools.common.project import TOOLS

# The longest match of a file's path counts.
KEEPS_OUT = {
    "firmware/": ("drivers", "firmware.view", "firmware.storage", "framebuf"),
    "firmware/storage/": ("drivers", "firmware.view", "firmware.game"),
    "firmware/view/": ("drivers",),
    "drivers/": ("firmware",),
    "boot.py": ("drivers", "firmware"),
    "main.py": (),
}


OUR_CODE = [
    path for path in board_files() if path.startswith((*KEEPS_OUT,)) and path.endswith(".py")
]


@pytest.mark.parametrize("path", OUR_CODE)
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


# Each may also use itself and base/. One command may not use another.
MAY_USE = {
    "micro": (),
    "common": (),
    "environment": (),
    "usb": (),
    "instrument": (),
    "page": ("environment", "instrument"),
    "autoplay": ("environment", "usb"),
    "commands": ("micro.simulator.models", "environment", "usb", "page", "autoplay", "instrument"),
}


@pytest.mark.parametrize("folder", MAY_USE)
def test_the_tools_imports_go_one_way(folder):
    assert {path.parent.name for path in TOOLS.glob("*/__init__.py")} == MAY_USE.keys()
    for path in (TOOLS / folder).rglob("[!.]*.py"):
        parts = path.relative_to(TOOLS).with_suffix("").parts
        own = ".".join(parts[:2]) if folder == "commands" else folder
        allowed = (own,) if folder == "micro" else (own, *MAY_USE[folder], "common")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and node.level:
                package = ".".join([*parts[: -node.level], *filter(None, [node.module])])
                for alias in node.names:
                    assert f"{package}.{alias.name}".lstrip(".").startswith(allowed), path
