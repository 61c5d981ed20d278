"""Wraps WebAssembly's file system, to give its errors the numbers that a board's have."""

from ..shared.type_hints import Any

_BOARDS_NUMBERS = {
    20: 17,  # EEXIST
    31: 21,  # EISDIR
    44: 2,  # ENOENT
    54: 20,  # ENOTDIR
    55: 39,  # ENOTEMPTY
}


class BrowserDisk:
    def __init__(self, disk: object) -> None:
        self._disk = disk

    def __getattr__(self, name: str) -> object:
        def call(*arguments: object) -> "Any":
            try:
                return getattr(self._disk, name)(*arguments)
            except OSError as error:
                raise OSError(_BOARDS_NUMBERS.get(error.args[0], error.args[0]))

        return call
