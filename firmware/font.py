"""A small ASCII font, 5 pixels high. For large text, framebuf has its own of 8 x 8."""

from framebuf import MONO_VLSB, FrameBuffer

HEIGHT = 5

# A line of characters, then their shapes in the same order.
_SHEET = """
0123456789()
### .#. ### ### #.# ### ### ### ### ### .# #.
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #. .#
#.# .#. ### .## ### ### ### ..# ### ### #. .#
#.# .#. #.. ..# ..# ..# #.# .#. #.# ..# #. .#
### ### ### ### ..# ### ### .#. ### ### .# #.
ABCDEFGHIJKLM
.#. ##. .## ##. ### ### .### #.# ### ..# #..# #.. #...#
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.#. #.. ##.##
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##.. #.. #.#.#
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.#. #.. #...#
#.# ##. .## ##. ### #.. .##. #.# ### .#. #..# ### #...#
NOPQRSTUVWXYZ
#..# .##. ##. .##. ##. .## ### #.# #.# #...# #.# #.# ###
##.# #..# #.# #..# #.# #.. .#. #.# #.# #...# #.# #.# ..#
#.## #..# ##. #..# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
#..# #..# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #..
#..# .##. #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ###
.,:;!?'"`-+=*/\\_
. .. . .. # ##. # #.# #. ... ... ... #.# ..# #.. ...
. .. # .# # ..# # #.# .# ... .#. ### .#. ..# #.. ...
. .. . .. # .#. . ... .. ### ### ... #.# .#. .#. ...
. .# # .# . ... . ... .. ... .#. ### ... #.. ..# ...
# #. . #. # .#. . ... .. ... ... ... ... #.. ..# ###
<>[]{}|^~#$%&@
..# #.. ## ## .## ##. # .#. .... .#.#. .## ##..# .#.. .###.
.#. .#. #. .# .#. .#. # #.# .#.# ##### ##. ##.#. #.#. #...#
#.. ..# #. .# ##. .## # ... #.#. .#.#. .#. ..#.. .#.. #.###
.#. .#. #. .# .#. .#. # ... .... ##### .## .#.## #.#. #.##.
..# #.. ## ## .## ##. # ... .... .#.#. ##. #..## .#.# .#...
"""


def sprite(rows: "list[str] | tuple[str, ...]") -> FrameBuffer:
    """A picture up to 8 pixels high, from rows of text in which # is a dark pixel."""
    width = len(rows[0])
    picture = FrameBuffer(bytearray(width), width, len(rows), MONO_VLSB)
    for y in range(len(rows)):
        for x in range(width):
            picture.pixel(x, y, rows[y][x] == "#")
    return picture


def _read_sheet() -> "dict[int, tuple[FrameBuffer, int]]":
    """From character code to picture and width. Codes are far quicker to loop over than strings."""
    glyphs = {ord(" "): (sprite([".."]), 2)}
    lines = _SHEET.strip().split("\n")
    for top in range(0, len(lines), HEIGHT + 1):
        rows = [line.split() for line in lines[top + 1 : top + 1 + HEIGHT]]
        for i, code in enumerate(lines[top].encode()):
            shape = [row[i] for row in rows]
            glyphs[code] = (sprite(shape), len(shape[0]))
    return glyphs


_GLYPHS = _read_sheet()
_UNKNOWN = _GLYPHS[ord("?")]


def put(frame: FrameBuffer, code: int, x: int, y: int) -> int:
    """Draw one capital, digit or sign. Returns the x of the next."""
    glyph = _GLYPHS.get(code, _UNKNOWN)
    frame.blit(glyph[0], x, y)
    return x + glyph[1] + 1


def draw(frame: FrameBuffer, text: str, x: int, y: int) -> int:
    for code in text.encode():
        x = put(frame, code, x, y)
    return x


def width(text: str) -> int:
    pixels = len(text) - 1  # the gaps
    for code in text.encode():
        pixels += _GLYPHS.get(code, _UNKNOWN)[1]
    return pixels


def fitting(text: str, room: int) -> int:
    """How many of the text's characters fit in `room` pixels."""
    for count, code in enumerate(text[:room].encode()):
        room -= _GLYPHS.get(code, _UNKNOWN)[1] + 1
        if room < -1:  # the last one needs no gap after it
            return count
    return len(text)
