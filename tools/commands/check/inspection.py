"""Holds what the parts of `check` share: the board, the prompts and the findings."""

import sys
from types import SimpleNamespace

from ...common.pins import LCD_LINES, readable_pins, with_pin_numbers
from ...usb.connection import Connection
from ...usb.identity import Identity

LEVELS = ("ground", "3.3 V")


def _someone_answers() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    try:
        input("> Let go of every switch. [Enter] ")
    except EOFError:  # Windows calls NUL a terminal
        print()
        return False
    return True


class Inspection:
    def __init__(self, board: Connection, identity: Identity) -> None:
        self.board = board
        self.header, self.analogue = readable_pins(identity.platform, identity.name)
        self.game = SimpleNamespace(**board.call("installed.settings"))
        wiring = board.call("installed.wiring", self.game.pins, self.game.active_high)
        self.buses: dict[str, str] = wiring["buses"]
        self.noise: int = wiring["noise"]  # of the knob, that the game puts up with
        self.default: dict[str, str] = board.call("probes.main_names", wiring["usual"], self.header)
        self.expected: dict[str, str] = board.call("probes.main_names", wiring["pins"], self.header)
        self.expected_levels: dict[str, int] = wiring["closes_to"]  # each switch's, while closed
        # What the game should use, which starts as what it does use.
        self.pins = dict(self.expected)
        self.closes_to = dict(self.expected_levels)
        self.contrast: int = self.game.contrast
        self.lcd_pins = {line: (self.expected | self.buses)[line] for line in LCD_LINES}
        self.unsafe = False  # a switch is, or may be, on a pin that the displays would drive
        self.lcd_doubts: list[str] = []  # each is a module's own resistor, if its picture shows
        self.attended = _someone_answers()
        self.faults = 0
        self.left_out: list[str] = []
        for problem in self.game.problems + wiring["problems"]:
            self.say("Settings", "FAIL", problem)

    def say(self, part: str, verdict: str, detail: str) -> None:
        if verdict == "FAIL":
            self.faults += 1
        detail = detail if verdict == "ok" else with_pin_numbers(detail)
        print(f"{verdict:5} {part:11} {detail}", flush=True)

    def ask(self, question: str, *choices: str) -> str:
        """Asks until the user types a choice or its start. With no choices, Enter will do."""
        hint = "/".join(choices) or "Enter"
        while True:
            try:
                answer = input(f"> {with_pin_numbers(question)} [{hint}] ").strip().lower()
            except EOFError:
                raise KeyboardInterrupt from None
            if not choices:
                return ""
            for choice in choices:
                if answer and choice.startswith(answer):
                    return choice
