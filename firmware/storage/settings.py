"""Optional: settings.json, with the player's name, the display's set-up and any other wiring."""

import json

from firmware.storage import files
from firmware.storage.letters import plain
from firmware.storage.strict_json import has_a_key_twice, parse, tidy

PATH = "settings.json"
LONGEST = {"name": 60, "number": 20}
MIN_CONTRAST = 30
MAX_CONTRAST = 90
DISPLAYS = ("pcd8544", "ssd1306")
NO_NAME = "Set your name in settings.json"
NO_NUMBER = "(no number is set)"
MOST_PROBLEMS = 5  # no screen holds more
MOST_CHARACTERS = 200  # of a value that are looked at, so that a huge one takes little memory


class Settings:
    """What the file says. Anything bad keeps its default and adds a line to `problems`."""

    def __init__(self) -> None:
        self.name = NO_NAME
        self.number = NO_NUMBER
        self.contrast = 60
        self.display = "pcd8544"
        self.pins: dict[str, str] = {}
        self.active_high: list[str] = []
        self.problems: list[str] = []
        try:
            stored = read()
        except ValueError as error:
            self.problems.append(f"{PATH} {error}")
            return
        for key in sorted(stored):
            try:
                self._take(tidy(key), stored[key])
            except ValueError as error:
                if len(self.problems) < MOST_PROBLEMS:
                    self.problems.append(f"{PATH}: {error}")

    def _take(self, key: str, value: object) -> None:
        if key == "name":
            self.name = _text(key, value) or NO_NAME
        elif key == "number":
            self.number = _text(key, value) or NO_NUMBER
        elif key == "contrast":
            self.contrast = _contrast(value)
        elif key == "display":
            self.display = _display(value)
        elif key == "pins":
            self.pins = _pins(value)
        elif key == "active_high":
            self.active_high = _switches(value)
        else:
            raise ValueError(f'unknown key "{key}"')


def _text(key: str, value: object) -> str:
    complaint = f"{key} must be text in quotes, up to {LONGEST[key]} characters"
    if type(value) not in (str, int):
        raise ValueError(complaint)
    typed = str(value)
    spelled = plain(typed.strip()[:MOST_CHARACTERS])
    # It will do if either fits: ß is spelled with two letters, and spare spaces go.
    if len(typed) > LONGEST[key] and len(spelled) > LONGEST[key]:
        raise ValueError(complaint)
    return spelled


def _contrast(value: object) -> int:
    digits = tidy(value)
    if digits.isdigit() and MIN_CONTRAST <= int(digits) <= MAX_CONTRAST:
        return int(digits)
    raise ValueError(f"contrast must be a whole number, {MIN_CONTRAST} to {MAX_CONTRAST}")


def _display(value: object) -> str:
    if tidy(value) not in DISPLAYS:
        raise ValueError("display must be " + " or ".join(DISPLAYS))
    return tidy(value)


def _pins(value: object) -> "dict[str, str]":
    if not isinstance(value, dict) or has_a_key_twice(value):
        raise ValueError('pins must look like {"up": "D5"}, with each signal once')
    return {tidy(signal): tidy(pin).upper() for signal, pin in value.items()}


def _switches(value: object) -> "list[str]":
    if not isinstance(value, list):
        raise ValueError('active_high must look like ["sw2", "sw3"]')
    return [tidy(switch) for switch in value]


def read() -> "dict[str, object]":
    """The keys and values as they are stored. ValueError says why they cannot be read."""
    try:
        text = files.read(PATH)
        return parse(text) if text else {}
    except (MemoryError, RuntimeError):  # the second is a full stack
        raise ValueError("has far too much in it")


def save(changes: "dict[str, object]") -> None:
    """Change some keys and keep the rest. On a ValueError the file is as it was."""
    stored = dict(changes)
    for key, value in read().items():
        if tidy(key) not in changes:
            stored[key] = value
    lines = [f"  {json.dumps(key)}: {json.dumps(stored[key])}" for key in sorted(stored)]
    files.write(PATH, "{\n" + ",\n".join(lines) + "\n}\n")
