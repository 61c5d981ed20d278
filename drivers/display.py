"""Where the picture goes: always to the LCD, and to the OLED too if that is asked for."""

from micropython import const

from drivers import board
from drivers.oled import Oled
from drivers.pcd8544 import PCD8544

REFRESH_MS = const(800)
HEAL_MS = const(14)  # between strips, so that the whole OLED is sent about once a second
NO_DRIVER = "No OLED driver. Run make flash while online."
BAD_DRIVER = "The ssd1306 file on the board is not a driver that works. Run make flash."
NO_PANEL = "The OLED does not answer. Check its wires. Using the LCD."


class Display:
    def __init__(self, kind: str, contrast: int) -> None:
        rst = board.output("rst", 0)
        ce = board.output("ce", 1)
        dc = board.output("dc", 0)
        self.lcd = PCD8544(board.spi(), ce, dc, rst, contrast)
        self.frame = self.lcd.frame
        self.problems: list[str] = []
        self._still_ms = 0
        self._healed_ms = 0
        self._oled: Oled | None = None
        if kind == "ssd1306":
            self._connect_oled()

    def show(self) -> None:
        self._still_ms = 0
        self.lcd.show()
        if self._oled:
            try:
                self._oled.show()
            except OSError:
                self._lose_oled()

    def refresh(self, elapsed: int) -> None:
        """Send a still picture again now and then, so that a loose wire heals."""
        self._still_ms += elapsed
        if self._still_ms >= REFRESH_MS:
            if NO_PANEL in self.problems:
                self._connect_oled()
            self.show()
        elif self._oled:
            self._heal(self._oled, elapsed)

    def _heal(self, oled: Oled, elapsed: int) -> None:
        self._healed_ms += elapsed
        if self._healed_ms >= HEAL_MS:
            self._healed_ms = 0
            try:
                oled.heal()
            except OSError:
                self._lose_oled()

    def _lose_oled(self) -> None:
        self._oled = None
        self.problems = [NO_PANEL]
        print(NO_PANEL)

    def _connect_oled(self) -> None:
        try:
            self._oled = Oled(board.i2c(), self.lcd.pixels)
            self.problems = []
        except OSError:
            self.problems = [NO_PANEL]
        except Exception as error:  # missing, cut short, too old, or for another MicroPython
            is_missing = "no module named 'ssd1306'" in str(error)
            self.problems = [NO_DRIVER if is_missing else BAD_DRIVER]
