"""Draws each board's wiring diagram from the firmware's pin table."""

from ast import literal_eval
from dataclasses import dataclass

from ...autoplay.simulator import Simulator
from ...common.game_files import game_files
from ...common.pins import LABELS, LCD_LINES, PICO
from ...common.project import FIRMWARE

PITCH = 28
MIDDLE = 450
HALF_WIDTH = 80
PART = 190  # from the middle to where a part begins

# Colours.
LCD = "#1565c0"
SWITCH = "#2e7d32"
KNOB = "#b45309"
OLED = "#7b1fa2"
POWER = "#c62828"
GROUND = "#222"

PICO_LEFT = PICO[: len(PICO) // 2]
PICO_RIGHT = PICO[len(PICO) // 2 :][::-1]  # its numbers run back up towards the USB socket
SWITCH_NAMES = LABELS | {"sw2": "SW2 (left button)", "sw3": "SW3 (right button)"}


@dataclass(frozen=True)
class Header:
    title: str
    platform: str
    left: str  # pin names from the USB end
    right: str


HEADERS = {
    "teensy": Header(
        "Teensy 4.0 / 4.1",
        "mimxrt",
        "GND D0 D1 D2 D3 D4 D5 D6 D7 D8 D9 D10 D11 D12",
        "VIN GND 3V3 D23 D22 D21 D20 D19 D18 D17 D16 D15 A0 D13",
    ),
    "pico": Header("Raspberry Pi Pico", "rp2", " ".join(PICO_LEFT), " ".join(PICO_RIGHT)),
}


def pins_of(header: Header) -> dict[str, str]:
    """Returns the pin of each signal, as the firmware's own table has it."""
    ask = b"from drivers import board; import time; print((board.PINS, board.BUSES)); time.sleep(1)"
    with Simulator(game_files(FIRMWARE) | {"boot.py": ask}) as board:
        board.run(1)
    pins, buses = literal_eval(board.serial)
    return {**pins[header.platform], **dict(buses[header.platform])}


class Diagram:
    """An SVG diagram. Each part is placed by side (-1 or 1), distance from the middle, and row."""

    def __init__(self, header: Header) -> None:
        self._header = header
        self._columns = {-1: header.left.split(), 1: header.right.split()}
        self._rows = len(self._columns[1])
        self._shapes: list[str] = []
        self._pins = pins_of(header)

    def svg(self) -> str:
        self._board()
        for signal, name in SWITCH_NAMES.items():
            self._switch(*self._place(self._pins[signal]), name)
        self._knob(*self._place(self._pins["knob"]))
        self._module("OLED (optional)", OLED, {"sda": "SDA", "scl": "SCL"}, "VCC: 3V3, GND: GND")
        notes = ("VCC: 3V3, GND: GND", "BL: through 330 Ω", "RST: also 10 kΩ to GND")
        self._module("PCD8544 LCD", LCD, LCD_LINES, *notes)
        for pin, colour, note in (("3V3", POWER, "to every 3V3"), ("GND", GROUND, "to every GND")):
            side, row = self._place(pin)
            self._line(colour, side, (HALF_WIDTH, row), (PART - 60, row))
            self._text(side, PART - 52, row, note, colour)
        height = self._y(self._rows + 1.5)
        opening = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {2 * MIDDLE} {height:g}"',
            '     font-family="sans-serif" font-size="13" stroke-width="2">',
            f"<title>{self._header.title} wiring</title>",
            '<rect width="100%" height="100%" fill="#fff"/>',
        ]
        return "\n".join([*opening, *self._shapes, "</svg>\n"])

    def _board(self) -> None:
        self._box(1, -HALF_WIDTH, HALF_WIDTH, -0.8, self._rows - 0.4, "#14593d", "#14593d")
        self._box(1, -22, 22, -1.2, -0.4, "#b0b6bb", "#777")
        self._text(0, 0, -0.8, "USB", GROUND)
        self._text(0, 0, -1.8, f"{self._header.title}, from above", GROUND)
        for side, names in self._columns.items():
            for row, name in enumerate(names):
                self._dot(side, HALF_WIDTH - 6, row, "#f2c94c")
                self._text(-side, 16 - HALF_WIDTH, row, name, "#fff")
                if self._header.platform == "rp2":  # its top side shows numbers, and no names
                    number = row + 1 if side == -1 else len(PICO) - row
                    self._text(side, HALF_WIDTH + 4, row - 0.3, str(number), GROUND)

    def _switch(self, side: int, row: int, name: str) -> None:
        self._line(SWITCH, side, (HALF_WIDTH, row), (PART - 30, row), (PART - 4, row - 0.4))
        self._line(GROUND, side, (PART, row), (PART + 22, row))
        self._dot(side, PART - 30, row, SWITCH)
        self._dot(side, PART, row, GROUND)
        self._text(side, PART + 27, row, "GND", GROUND)
        self._text(side, PART + 75, row, name, SWITCH)

    def _knob(self, side: int, row: int) -> None:
        self._line(KNOB, side, (HALF_WIDTH, row), (PART, row), (PART - 8, row - 0.2))
        self._line(KNOB, side, (PART, row), (PART - 8, row + 0.2))
        for end, colour, name in ((-1, POWER, "3V3"), (1, GROUND, "GND")):
            self._line(colour, side, (PART + 7, row), (PART + 7, row + end), (PART + 22, row + end))
            self._text(side, PART + 27, row + end, name, colour)
        self._box(side, PART, PART + 14, row - 0.6, row + 0.6, "#fff", KNOB)
        self._text(side, PART + 27, row, "10 kΩ potentiometer", KNOB)

    def _module(self, title: str, colour: str, labels: dict[str, str], *notes: str) -> None:
        side = self._place(self._pins[next(iter(labels))])[0]
        ends = {}
        for signal, label in labels.items():
            its_side, row = self._place(self._pins[signal])
            if its_side == side:
                self._line(colour, side, (HALF_WIDTH, row), (PART, row))
                ends[label] = row
            else:  # round the end of the board
                bend = -HALF_WIDTH - 20
                way = (-HALF_WIDTH, row), (bend, row), (bend, self._rows), (PART, self._rows)
                self._line(colour, side, *way)
                ends[label] = self._rows
        top = min(ends.values())
        self._box(side, PART, MIDDLE - 20, top - 0.4, max(ends.values()) + 0.4, "#fff", colour)
        for label, row in ends.items():
            self._text(side, PART + 8, row, label, colour)
        for row, words in enumerate((title, *notes), top):
            self._text(side, PART + 65, row, words, colour if row == top else GROUND)

    def _place(self, pin: str) -> tuple[int, int]:
        side = -1 if pin in self._columns[-1] else 1
        return side, self._columns[side].index(pin)

    def _y(self, row: float) -> float:
        return round(70 + row * PITCH, 1)

    def _line(self, colour: str, side: int, *points: tuple[float, float]) -> None:
        path = " ".join(f"{MIDDLE + side * x:g},{self._y(row):g}" for x, row in points)
        self._shapes.append(f'<polyline points="{path}" fill="none" stroke="{colour}"/>')

    def _dot(self, side: int, x: float, row: float, colour: str) -> None:
        centre = f'cx="{MIDDLE + side * x:g}" cy="{self._y(row):g}"'
        self._shapes.append(f'<circle {centre} r="4" fill="{colour}"/>')

    def _box(
        self, side: int, near: float, far: float, top: float, bottom: float, fill: str, edge: str
    ) -> None:
        corner = f'x="{MIDDLE + min(side * near, side * far):g}" y="{self._y(top):g}"'
        size = f'width="{far - near:g}" height="{(bottom - top) * PITCH:.1f}"'
        self._shapes.append(f'<rect {corner} {size} rx="4" fill="{fill}" stroke="{edge}"/>')

    def _text(self, side: int, x: float, row: float, words: str, colour: str) -> None:
        anchor = {-1: "end", 0: "middle", 1: "start"}[side]
        place = f'x="{MIDDLE + side * x:g}" y="{self._y(row) + 4.5:g}" text-anchor="{anchor}"'
        self._shapes.append(f'<text {place} fill="{colour}">{words}</text>')
