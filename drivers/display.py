"""Optional: sends a still picture again now and then, and copies it to an OLED if asked to."""

from micropython import const

from drivers import board
from drivers.pcd8544 import PCD8544

REFRESH_MS = const(800)


class Display:
    def __init__(self, kind: str, contrast: int) -> None:
        rst = board.output("rst", 0)
        ce = board.output("ce", 1)
        dc = board.output("dc", 0)
        self.lcd = PCD8544(board.spi(), ce, dc, rst, contrast)
        self.frame = self.lcd.frame
        self.problems: list[str] = []
        self._still_ms = 0
        self._mirror = None
        if kind == "ssd1306":
            try:
                from drivers.oled import Mirror  # only now, because compiling it takes time

                self._mirror = Mirror(self.lcd.pixels)
                self.problems = self._mirror.problems
            except ImportError:
                self.problems = ["This game has no drivers/oled.py. Using the LCD."]

    def show(self) -> None:
        self._still_ms = 0
        self.lcd.show()
        if self._mirror:
            self._mirror.show()

    def refresh(self, elapsed: int) -> None:
        """Sends a still picture again now and then, to recover from a loose wire."""
        self._still_ms += elapsed
        if self._still_ms >= REFRESH_MS:
            if self._mirror:
                self._mirror.reconnect()
            self.show()
        elif self._mirror:
            self._mirror.refresh(elapsed)
