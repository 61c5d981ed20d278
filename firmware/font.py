"""A small font, 5 pixels high. For large text, framebuf has its own of 8 x 8."""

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
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            picture.pixel(x, y, mark == "#")
    return picture


def _read_sheet() -> "dict[str, tuple[FrameBuffer, int]]":
    glyphs = {" ": (sprite([".."]), 2)}
    lines = _SHEET.strip().split("\n")
    for top in range(0, len(lines), HEIGHT + 1):
        rows = [line.split() for line in lines[top + 1 : top + 1 + HEIGHT]]
        for i, character in enumerate(lines[top]):
            shape = [row[i] for row in rows]
            glyphs[character] = (sprite(shape), len(shape[0]))
    return glyphs


_GLYPHS = _read_sheet()
_UNKNOWN = _GLYPHS["?"]


def draw(frame: FrameBuffer, text: str, x: int, y: int) -> int:
    """Draw capitals, digits and signs. Returns the x at which more text would go."""
    for character in text:
        glyph, glyph_width = _GLYPHS.get(character, _UNKNOWN)
        frame.blit(glyph, x, y)
        x += glyph_width + 1
    return x


def width(text: str) -> int:
    return sum(_GLYPHS.get(character, _UNKNOWN)[1] + 1 for character in text) - 1


def fitting(text: str, room: int) -> int:
    """How many of the text's characters fit in `room` pixels."""
    for count, character in enumerate(text):
        room -= _GLYPHS.get(character, _UNKNOWN)[1] + 1
        if room < -1:  # the last one needs no gap after it
            return count
    return len(text)
