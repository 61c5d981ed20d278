"""Reads our own picture back, exactly and from its pixels alone. It never sees the engine."""

import re
from functools import cache, cached_property

import pytest

from on_micropython import on_micropython

ARTWORK = """
    import framebuf, random
    from firmware.game import Game
    from firmware.view import font, picture
    def drawn(draw, width=8, height=8):
        pixels = bytearray(width * height // 8)
        draw(framebuf.FrameBuffer(pixels, width, height, framebuf.MONO_VLSB))
        return list(pixels)
    large, small, sprites, samples = result = [], [], [], []
    for letter in map(chr, range(32, 127)):
        large.append((letter, drawn(lambda frame: frame.text(letter, 0, 0, 1))))
        if letter == letter.upper():
            shape = drawn(lambda frame: font.draw(frame, letter, 0, 0))
            small.append((letter, shape[: font.width(letter)]))
    kinds = {"head": [picture.HEAD], "body": picture.BODY.values(), "food": [picture.FOOD]}
    for name in kinds:
        sprites += [(name, drawn(lambda frame: frame.blit(art, 0, 0))[:3]) for art in kinds[name]]
    game = Game(random.randrange)
    for game.phase in "welcome", "waiting", "game over":
        samples.append(drawn(lambda frame: picture.Picture(frame, "Ada", "1").draw(game), 84, 48))
"""
RESTYLED = (
    "this test reads the picture as it was released, and yours differs. make marks judges it."
)


@cache
def artwork():
    """The large letters, the small ones and the sprites, by their columns. None if restyled."""
    try:
        *tables, samples = on_micropython(ARTWORK)
    except AssertionError:
        return None
    large, small, sprites = ({tuple(shape): name for name, shape in table} for table in tables)
    art = large, small, sprites | {(2, 2, 2): "across", (0, 7, 0): "down"}
    welcome, field, end = (Screen(bytes(sample), art=art) for sample in samples)
    seen = welcome.lines, sorted(field.cells.values()), field.lives, end.lines[1:2]
    return art if seen == (["Ada", "1"], ["body", "food", "head"], 5, ["Game over"]) else None


class Screen:
    def __init__(self, data, width=84, art=None):
        self.data, self.width, self.height = data, width, len(data) // width * 8
        self._art = art

    def __eq__(self, other):
        return isinstance(other, Screen) and self.data == other.data

    def __hash__(self):
        return hash(self.data)

    def __repr__(self):
        return "\n" + self.art()

    @cached_property
    def columns(self):
        """Each column of pixels as one number, with the top pixel lowest."""
        return [int.from_bytes(self.data[x :: self.width], "little") for x in range(self.width)]

    def pixel(self, x, y):
        return bool(self.columns[x] >> y & 1)

    def art(self):
        rows = ([".#"[self.pixel(x, y)] for x in range(self.width)] for y in range(self.height))
        return "".join("".join(row) + "\n" for row in rows)

    @property
    def _shapes(self):
        return self._art or artwork() or pytest.skip(RESTYLED)

    @cached_property
    def _inked(self):
        found, sprites = {}, self._shapes[2]
        for x in range(28):
            (a, b, c), y = self.columns[3 * x : 3 * x + 3], 0
            while a | b | c:
                if (a | b | c) & 7:
                    found[x, y] = sprites.get((a & 7, b & 7, c & 7), "other")
                a, b, c, y = a >> 3, b >> 3, c >> 3, y + 1
        return found

    @cached_property
    def head(self):
        heads = [cell for cell, name in self._inked.items() if name == "head"]
        return heads[0] if len(heads) == 1 else None

    @cached_property
    def _panel(self):
        """The score, the lives, and the x where it ends. Every digit must be whole."""
        strip, text, x = [column & 63 for column in self.columns], "", 0
        while x < 80 and not text.endswith(")"):
            letter, width = self._small_letter(strip, x)
            if letter and letter in "0123456789()":
                text, x = text + letter, x + width
            elif strip[x]:
                break
            x += 1
        read = re.fullmatch(r"(\d+)\((\d+)\)", text)
        return (int(read[1]), int(read[2]), x) if read else (None, None, 0)

    score = property(lambda self: self._panel[0])
    lives = property(lambda self: self._panel[1])
    snake = property(lambda self: self.find("head", "body"))
    walls = property(lambda self: self.find("across", "down"))

    @cached_property
    def covered(self):
        """The panel's cells, where part of a digit may look like a sprite."""
        width = self._panel[2] or 30
        return {(x // 3, y) for x in range(width) for y in (0, 1)}

    def sprite_at(self, cell):
        return self._inked.get(cell)

    @cached_property
    def cells(self):
        """Every cell with ink in it, but for the panel's: a sprite's name, or "other"."""
        inked = self._inked.items()
        return {cell: name for cell, name in inked if cell not in self.covered}

    def find(self, *sprites):
        return {cell for cell, sprite in self.cells.items() if sprite in sprites}

    @property
    def food(self):
        cells = self.find("food")
        return cells.pop() if len(cells) == 1 else None

    @property
    def is_field(self):
        """The panel, a snake, and nothing but sprites."""
        return self.score is not None and bool(self.snake) and not self.find("other")

    @cached_property
    def lines(self):
        """Each line of text with clear pixels all round it, from the top."""
        lines, y = [], 0
        while y < self.height - 4:
            if not any(column << 1 >> y & 1 for column in self.columns):
                for read, height in ((self._large_line, 8), (self._small_line, 6)):
                    text = read([column >> y & (1 << height) - 1 for column in self.columns])
                    if any(map(str.isalnum, text)):
                        lines.append(text.strip())
                        y += height - 1
                        break
            y += 1
        return lines

    def says(self, words):
        """Whatever the letter case and the line breaks."""
        return "".join(words.upper().split()) in "".join("".join(self.lines).upper().split())

    def _large_line(self, strip):
        for left in range(8):
            padded = (0,) * left + (*strip,) + (0,) * 8
            letters = [self._shapes[0].get(padded[x : x + 8]) for x in range(0, len(padded) - 8, 8)]
            if None not in letters:
                return "".join(letters)
        return ""

    def _small_line(self, strip):
        text, x = "", 0
        while x < len(strip):
            if strip[x]:
                letter, width = self._small_letter(strip, x)
                if not letter:
                    return ""
                text, x = text + letter, x + width
            elif not strip[x - 1] and not strip[x - 2] and not text.endswith(" "):
                text += " "
            x += 1
        return text

    def _small_letter(self, strip, x):
        for width in range(5, 0, -1) if strip[x] else ():
            letter = self._shapes[1].get(tuple(strip[x : x + width]))
            if letter and not any(strip[x + width : x + width + 1]):
                return letter, width
        return "", 0
