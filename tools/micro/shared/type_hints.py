"""Defines names for type annotations, since MicroPython has no `typing` module."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any
else:
    Any = None
    Callable = None
    Iterable = None
    Iterator = None
__all__ = ["Any", "Callable", "Iterable", "Iterator"]
