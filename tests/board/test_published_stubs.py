"""Whatever the ports' published stubs name is simulated, or is said not to be."""

import ast

import pytest

from on_micropython import on_micropython
from tools.common.imports import BUILT_IN
from tools.environment.bootstrap import ENVIRONMENT, FOR_TESTS, install

pytestmark = pytest.mark.slow
LISTS = {"teensy40": "stubs.txt", "pico": "pico_stubs.txt"}
FOLDERS = {"teensy40": "micropython-stubs", "pico": "pico-stubs"}
ONLY_DECORATORS = {"asm_thumb", "asm_xtensa", "native", "viper"}  # which the compiler takes
ONLY_OLDER_NAMES = {
    "ubluetooth",
    "ucryptolib",
    "urequests",
    "usocket",
    "ussl",
    "uwebsocket",
    "uzlib",
}

CALLED_A_CRASH = """
result = []
for module, name in {names}:
    try:
        getattr(__import__(module), name)
    except NotImplementedError:
        pass
    except (AttributeError, ImportError):
        result.append(module + "." + name)
"""


@pytest.fixture(params=LISTS)
def port(request):
    folder = ENVIRONMENT / FOLDERS[request.param]
    install(FOR_TESTS / LISTS[request.param], "--upgrade", "--target", str(folder))
    return request.param, folder


def names_in(stub):
    """Those with a docstring or a value. The others are CPython's, or another port's."""
    for node in ast.parse(stub.read_bytes()).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            yield node.name
        elif isinstance(node, ast.AnnAssign) and "Final" in ast.unparse(node.annotation):
            yield node.target.id


def modules_in(folder):
    paths = [*folder.glob("[!_]*.pyi"), *folder.glob("[!_]*/__init__.pyi")]
    return {path.relative_to(folder).parts[0].removesuffix(".pyi") for path in paths}


def test_no_name_of_a_board_is_called_the_students_crash(port):
    model, folder = port
    stubs = {name: folder / f"{name}.pyi" for name in ("machine", "micropython", "time")}
    stubs |= {name: folder / "stdlib" / name / "__init__.pyi" for name in ("os", "sys")}
    names = [
        (module, name)
        for module, stub in stubs.items()
        for name in set(names_in(stub)) - ONLY_DECORATORS
        if not name.startswith("_")
    ]
    names += [(module, "__class__") for module in modules_in(folder) - ONLY_OLDER_NAMES]
    assert len(names) > 100
    assert on_micropython(CALLED_A_CRASH.format(names=names), model) == []


def test_each_module_that_counts_as_built_in_is_on_the_board(port):
    _, folder = port
    modules = modules_in(folder) | modules_in(folder / "stdlib")
    assert {name for name in BUILT_IN if not {name, name[1:]} & modules} == set()
