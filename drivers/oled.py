"""Optional: a 128 x 64 SSD1306 on I2C, showing the LCD's picture in the middle of a frame."""

from machine import I2C
from micropython import const

from drivers import board, pcd8544

_WIDTH = const(128)
_HEIGHT = const(64)
_LEFT = const(22)  # of the picture, which is in the middle
_TOP = const(8)  # exactly one page
_PAGE = const(8)  # pixels: a page is a row of bytes
_BORDER = const(2)
_TILE = const(28)  # bytes: a third of one of the picture's pages
_STRIP = const(16)  # bytes: few, so that no press waits long for them
_ADDRESS = const(0x3C)
_OTHER_ADDRESS = const(0x3D)
_SET_COLUMNS = const(0x21)
_SET_PAGES = const(0x22)
_STRIP_MS = const(14)  # between strips, so that the whole OLED is sent about once a second

NO_DRIVER = "No OLED driver. Run make flash while online."
BAD_DRIVER = "The ssd1306 file on the board is not a driver that works. Run make flash."
NO_ANSWER = "The OLED does not answer. Check its wires. Using the LCD."


class Mirror:
    """Keeps an OLED showing the LCD's pixels, and lets the game go on if the OLED fails."""

    def __init__(self, pixels: bytearray) -> None:
        self._pixels = pixels
        self._oled: Oled | None = None
        self._strip_ms = 0
        self._connect()

    def show(self) -> None:
        if self._oled:
            try:
                self._oled.show()
            except OSError:
                self._disconnect()

    def refresh(self, elapsed: int) -> None:
        self._strip_ms += elapsed
        if self._oled and self._strip_ms >= _STRIP_MS:
            self._strip_ms = 0
            try:
                self._oled.resend_a_strip()
            except OSError:
                self._disconnect()

    def reconnect(self) -> None:
        if NO_ANSWER in self.problems:
            self._connect()

    def _connect(self) -> None:
        try:
            self._oled = Oled(board.i2c(), self._pixels)
            self.problems: list[str] = []
        except OSError:
            self.problems = [NO_ANSWER]
        except Exception as error:  # missing, cut short, too old, or for another MicroPython
            is_missing = "no module named 'ssd1306'" in str(error)
            self.problems = [NO_DRIVER if is_missing else BAD_DRIVER]

    def _disconnect(self) -> None:
        self._oled = None
        self.problems = [NO_ANSWER]
        print(NO_ANSWER)


class Oled:
    def __init__(self, i2c: I2C, pixels: bytearray) -> None:
        """Raises ImportError with no driver, and OSError if no display answers."""
        from ssd1306 import SSD1306_I2C  # micropython-lib's

        try:
            self._display = SSD1306_I2C(_WIDTH, _HEIGHT, i2c, _ADDRESS)
        except OSError:
            self._display = SSD1306_I2C(_WIDTH, _HEIGHT, i2c, _OTHER_ADDRESS)
        frame_width = pcd8544.WIDTH + 2 * _BORDER
        frame_height = pcd8544.HEIGHT + 2 * _BORDER
        self._display.rect(_LEFT - _BORDER, _TOP - _BORDER, frame_width, frame_height, 1)
        self._display.show()

        # Both displays lay out their bytes alike, so a tile of one can be copied to the other.
        # A slice of a memoryview is a window onto the bytes, and not a copy of them.
        lcd = memoryview(pixels)
        oled = memoryview(self._display.buffer)
        self._tiles = []
        for lcd_start in range(0, len(lcd), _TILE):
            page = _TOP // _PAGE + lcd_start // pcd8544.WIDTH
            column = _LEFT + lcd_start % pcd8544.WIDTH
            start = page * _WIDTH + column
            picture = lcd[lcd_start : lcd_start + _TILE]
            shown = oled[start : start + _TILE]
            self._tiles.append((start, picture, shown))
        self._strips = [oled[start : start + _STRIP] for start in range(0, len(oled), _STRIP)]
        self._next_strip = 0
        self.resend_a_strip()  # so that a driver that cannot do this fails now, and not mid-game

    def show(self) -> None:
        """Only the tiles that have changed: the whole display would take 26 ms."""
        for start, picture, shown in self._tiles:
            if shown != picture:
                shown[:] = picture
                self._send(start, shown)

    def resend_a_strip(self) -> None:
        """Sends the next strip of the display again, changed or not, so that no glitch lasts."""
        self._send(self._next_strip * _STRIP, self._strips[self._next_strip])
        self._next_strip = (self._next_strip + 1) % len(self._strips)

    def _send(self, start: int, data: memoryview) -> None:
        self._set_range(_SET_COLUMNS, start % _WIDTH, _WIDTH - 1)
        page = start // _WIDTH
        self._set_range(_SET_PAGES, page, page)
        self._display.write_data(data)

    def _set_range(self, command: int, first: int, last: int) -> None:
        self._display.write_cmd(command)
        self._display.write_cmd(first)
        self._display.write_cmd(last)
