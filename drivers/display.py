"""Where the picture goes: always to the LCD, and to the OLED too if that is asked for."""

from drivers import board
from drivers.oled import Oled
from drivers.pcd8544 import PCD8544

REFRESH_MS = 800
NO_DRIVER = "No OLED driver. Run: mpremote mip install ssd1306"
NO_PANEL = "The OLED does not answer. Check its wires. Using the LCD."


class Display:
    def __init__(self, kind: str, contrast: int) -> None:
        rst = board.output("rst", 0)
        self.lcd = PCD8544(board.spi(), board.output("ce", 1), board.output("dc", 0), rst, contrast)
        self.frame = self.lcd.frame
        self.problems: list[str] = []
        self._still_ms = 0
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
                self._oled = None
                self.problems = [NO_PANEL]
                print(NO_PANEL)

    def refresh(self, elapsed: int) -> None:
        """Send a still picture again now and then, so that a loose wire heals."""
        self._still_ms += elapsed
        if self._still_ms >= REFRESH_MS:
            if NO_PANEL in self.problems:
                self._connect_oled()
            self.show()

    def _connect_oled(self) -> None:
        try:
            self._oled = Oled(board.i2c(), self.lcd.pixels)
            self.problems = []
        except OSError:
            self.problems = [NO_PANEL]
        except Exception:  # missing, cut short, or built for another MicroPython
            self.problems = [NO_DRIVER]
