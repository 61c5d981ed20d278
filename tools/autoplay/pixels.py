"""Stores a set of the LCD's pixels as one integer, so that & | ^ work on a whole picture.

Pixel (x, y) is bit (x + 1) * RIGHT + y. The spare column on the left, and the spare bits under each
column, keep a shift from spilling into the next column.
"""

import functools
import operator
from collections.abc import Iterable, Iterator
from typing import NamedTuple

WIDTH = 84
HEIGHT = 48
CELL = 3  # pixels, each way
BLANK = bytes(WIDTH * HEIGHT // 8)
DOWN = 1  # shift by this to move one pixel down
RIGHT = 64  # and by this to move one pixel right
MOSTLY_DARK = 0.6

_SPARE_BYTES = bytes((RIGHT - HEIGHT) // 8)
_ONE_COLUMN = (1 << RIGHT) - 1


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@functools.cache
def box(x: int, y: int, width: int, height: int) -> int:
    """Returns the pixels of a rectangle, clipped to the LCD."""
    rows = range(max(y, 0), min(y + height, HEIGHT))
    columns = range(max(x, 0), min(x + width, WIDTH))
    one_column = sum(1 << row for row in rows)
    return sum(one_column << (column + 1) * RIGHT for column in columns)


EVERYWHERE = box(0, 0, WIDTH, HEIGHT)


@functools.lru_cache(maxsize=8192)
def ink_of(picture: bytes) -> int:
    """Returns a picture's ink: its dark pixels, or its light ones if it is mostly dark."""
    columns = (picture[x::WIDTH] for x in range(WIDTH))
    dark = int.from_bytes(_SPARE_BYTES.join(columns), "little") << RIGHT
    return dark if dark.bit_count() < MOSTLY_DARK * WIDTH * HEIGHT else dark ^ EVERYWHERE


def union(areas: Iterable[int]) -> int:
    return functools.reduce(operator.or_, areas, 0)


def widened(pixels: int) -> int:
    """Returns the pixels with a margin of two added all round."""
    for shift in (DOWN, DOWN, RIGHT, RIGHT):
        pixels |= pixels << shift | pixels >> shift
    return pixels & EVERYWHERE


def bits_of(pixels: int) -> Iterator[int]:
    while pixels:
        highest = pixels.bit_length() - 1
        yield highest
        pixels ^= 1 << highest


def bounds(pixels: int) -> Box:
    if not pixels:
        return Box(0, 0, 0, 0)
    left = _lowest_bit(pixels) // RIGHT
    right = (pixels.bit_length() - 1) // RIGHT
    rows = union(pixels >> column * RIGHT & _ONE_COLUMN for column in range(left, right + 1))
    top = _lowest_bit(rows)
    return Box(left - 1, top, right - left + 1, rows.bit_length() - top)


def _lowest_bit(number: int) -> int:
    return (number & -number).bit_length() - 1
