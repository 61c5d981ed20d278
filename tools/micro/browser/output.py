"""Captures what the firmware prints, so that the page can show it at the right time."""

import builtins
import io
import sys

from ..shared.type_hints import Any, Callable

_print = print


def capture(take: "Callable[[str], None]") -> None:
    class Port(io.IOBase):
        def write(self, data: "Any") -> int:
            take(data if isinstance(data, str) else str(data, "utf-8"))
            return len(data)

        def flush(self) -> None:
            pass

    port = Port()
    system = sys.modules["sys"]
    setattr(builtins, "print", lambda *things, file=port, **how: _print(*things, file=file, **how))
    setattr(system, "print_exception", lambda error, to=port: sys.print_exception(error, to))
    setattr(system, "stdout", port)
    setattr(system, "stderr", port)
