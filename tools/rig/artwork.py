"""How the firmware under test looks: its letters, its sprites and its panel's wording."""

import json
import re
from dataclasses import dataclass, field

from ..errors import ToolError
from .sprites import Shape

SCORE, LIVES = 7391, 86  # numbers that no wording holds

# Runs on the board, real or simulated. If the game cannot be drawn, playing it will show why.
SHOW_THE_ARTWORK = f"""
import framebuf, json
from firmware.view import font, picture
def drawn(draw):
    pixels = bytearray(8)
    draw(framebuf.FrameBuffer(pixels, 8, 8, framebuf.MONO_VLSB))
    return list(pixels)
large, small, sprites, labels = [], [], [], []
for letter in map(chr, range(32, 127)):
    large.append((letter, drawn(lambda frame: frame.text(letter, 0, 0, 1))))
    if letter == letter.upper():
        shape = drawn(lambda frame: font.draw(frame, letter, 0, 0))
        small.append((letter, shape[: font.width(letter)]))
for name in ("HEAD", "BODY", "FOOD"):
    kind = getattr(picture, name)
    for sprite in kind.values() if isinstance(kind, dict) else [kind]:
        sprites.append((name.lower(), drawn(lambda frame: frame.blit(sprite, 0, 0))))
try:
    import main
    app = main.App()
    font.draw = lambda frame, text, x, y: labels.append((text.upper(), x, y))
    app.game.score, app.game.lives, app.game.phase = {SCORE}, {LIVES}, "waiting"
    app.picture.draw(app.game)
except Exception:
    pass
print("artwork", json.dumps([large, small, sprites, labels]))
"""
_WALLS: dict[Shape, str] = {
    (2, 2, 2): "across",
    (0, 7, 0): "down",
}  # the brief's lines of one pixel
_NAMES = {"across": "a wall", "down": "a wall", "clear": "an empty cell"}


@dataclass(frozen=True)
class Label:
    """Words that lie on the field."""

    parts: tuple[str, ...]  # each a character, "score", "lives", "number", or "tally X"
    x: int
    y: int

    @classmethod
    def of(cls, text: str, x: int, y: int) -> "Label":
        parts = []
        for found in re.finditer(rf"\d+|(.)\1{{{LIVES - 1}}}|.", text.rstrip()):
            if found[0].isdigit():
                parts.append({SCORE: "score", LIVES: "lives"}.get(int(found[0]), "number"))
            else:
                parts.append(f"tally {found[1]}" if found[1] else found[0])
        return cls(tuple(parts), x, y)


@dataclass(eq=False)
class Artwork:
    large: dict[Shape, str]
    small: dict[Shape, str]
    labels: list[Label]
    sprites: dict[Shape, str] = field(default_factory=dict)
    twins: str = ""  # two things that look the same

    @classmethod
    def shown_in(cls, printed: str) -> "Artwork":
        """From the output of SHOW_THE_ARTWORK."""
        line = printed.rpartition("artwork [")[2].splitlines()[0]
        large, small, sprites, labels = json.loads("[" + line)
        artwork = cls(
            {tuple(shape): letter for letter, shape in large},
            {tuple(shape): letter for letter, shape in small},
            [Label.of(*label) for label in labels],
            {(0, 0, 0): "clear", **_WALLS},
        )
        for name, columns in sprites:
            other = artwork.sprites.setdefault(tuple(column & 7 for column in columns[:3]), name)
            if other != name:
                artwork.twins = (
                    f"{name.upper()} looks the same as {_NAMES.get(other, other.upper())}"
                )
        return artwork

    def must_be_readable(self) -> None:
        if self.twins:
            raise ToolError(
                f"{self.twins}, and the marks are judged from pixels. Change one pixel of it in "
                "firmware/view/picture.py, then run the marks again."
            )
