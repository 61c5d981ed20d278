"""The page's side of the board. A browser cannot block, so it asks for passes of the loop."""

import binascii

from . import power
from .board import Board
from .models import model_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A key is not a stick. The quickest tap must last, and two quick keys must be two pushes.
APART_MS = 30
NO_NAME = "Type your name in the form below"


class Console:
    def __init__(self, disk: str) -> None:
        self._board = Board(model_named("teensy40"))
        power.mount(self._board, power.folder_disk(disk))
        self._app: Any = None
        self._main: Any = None
        self.traceback = ""

    def power_on(self, held: str, knob: float) -> None:
        """`held` names the switches that are closed already, with spaces between."""
        self._board = Board(self._board.model)
        self._board.set_knob(knob)
        for switch in held.split():
            self._board.set_switch(switch, True)
        self._contacts: list[tuple[str, bool]] = []
        self._changed_at: dict[str, int] = {}
        self._closed_at = -APART_MS
        self._glass = b""
        self._app = self._main = None
        self._ms = 0
        self.traceback = ""
        power.install(self._board)
        try:
            power.run_file("boot.py", {})
            self._main = __import__("main")
            self._main.settings.NO_NAME = NO_NAME
            self._app = self._main.App()
        except BaseException as error:
            self._crash(error)

    def unspellable(self, text: str) -> str:
        """The characters that the LCD would show as ?."""
        from firmware.storage.letters import plain

        return "".join(letter for letter in text if letter != "?" and plain(letter) == "?")

    def raise_best(self, score: int) -> None:
        """Another tab has scored this."""
        app = self._app
        if app and score > app.game.best:
            app.game.best = app.saved_best = score
            app.game.new_best = False
            if app.game.phase in ("game over", "won"):
                app.picture.draw(app.game)
                app.display.show()

    def set_switch(self, switch: str, closed: bool) -> None:
        self._contacts.append((switch, closed))

    def set_knob(self, position: float) -> None:
        self._board.set_knob(position)

    def run(self, ms: int) -> "str | None":
        """The contrast and then the picture, in hex, if either has changed."""
        clock = self._board.clock
        self._ms += ms
        try:
            while self._app and clock.ms < self._ms:
                if self._contacts:
                    self._move_a_contact()
                self._app.run_once()
                clock.sleep_ms(1)
        except BaseException as error:
            self._crash(error)
        lcd = self._board.lcd
        if not lcd.dirty:
            return None
        lcd.dirty = False
        before, self._glass = self._glass, bytes((lcd.vop,)) + lcd.picture()
        return binascii.hexlify(self._glass).decode() if self._glass != before else None

    def _move_a_contact(self) -> None:
        switch, closed = self._contacts[0]
        now = self._board.clock.ms
        last = max(
            self._changed_at.get(switch, -APART_MS), self._closed_at if closed else -APART_MS
        )
        if now - last >= APART_MS:
            self._contacts.pop(0)
            self._changed_at[switch] = now
            if closed:
                self._closed_at = now
            self._board.set_switch(switch, closed)

    def _crash(self, error: BaseException) -> None:
        app, self._app = self._app, None
        self._glass = b""  # the page looks for a traceback when the picture changes
        self._board.lcd.dirty = True
        self.traceback = power.traceback_of(error)
        if app and isinstance(error, Exception):
            self._main.crash.draw(app.display.frame, error)
            app.display.show()
