"""What the parts of a check share: the board, the person at it, and what has been found."""

import sys

from ..usb.connection import Connection
from ..usb.identity import Identity
from ..usb.installed import Game

LABELS = {name: f"SW1 {name}" for name in ("up", "down", "left", "right", "centre")}
LABELS |= {"sw2": "SW2", "sw3": "SW3"}
LEVELS = ("ground", "3.3 V")
OUTPUTS = ("ce", "dc", "rst")


def _someone_answers() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    try:
        input("> Let go of every switch. [Enter] ")
    except EOFError:  # Windows calls NUL a terminal
        print()
        return False
    return True


class Workbench:
    def __init__(self, board: Connection, identity: Identity, game: Game) -> None:
        self.board = board
        self.game = game
        self.identity = identity
        self.attended = _someone_answers()
        self.faults = 0
        self.left_out: list[str] = []
        # What the game should use, which starts as what it does use.
        self.expected = {signal: self._main_name(pin) for signal, pin in game.pins.items()}
        self.pins = dict(self.expected)
        self.closes_to = dict(game.closes_to)
        self.contrast = game.contrast
        self.unsafe = False  # a switch is on a pin that the displays would drive
        if identity.platform == "rp2":
            self.header = [f"GP{n}" for n in (*range(23), 26, 27, 28)]
            self.analogue = ["GP26", "GP27", "GP28"]
        else:  # D13 has the LED on it, which a weak pull cannot read past
            count = 42 if "4.1" in identity.name else 34
            self.header = [f"D{n}" for n in range(count) if n != 13]
            self.analogue = [f"D{n}" for n in (*range(14, 28), *range(38, count))]

    @staticmethod
    def _main_name(pin: str) -> str:
        """A Teensy's A0 is its D14."""
        return f"D{int(pin[1:]) + 14}" if pin[0] == "A" and pin[1:].isdigit() else pin

    def is_default(self, signal: str) -> bool:
        return self.pins[signal] == self._main_name(self.game.default_pins[signal])

    def say(self, part: str, verdict: str, detail: str) -> None:
        self.faults += verdict == "FAIL"
        print(f"{verdict:5} {part:11} {detail}", flush=True)

    def ask(self, question: str, *choices: str) -> str:
        """One of the choices, given whole or by its first letter. With none, Enter will do."""
        hint = "/".join(choices) or "Enter"
        while True:
            try:
                answer = input(f"> {question} [{hint}] ").strip().lower()
            except EOFError:
                raise KeyboardInterrupt from None
            for choice in choices or [""]:
                if not choice or (answer and choice.startswith(answer)):
                    return choice
