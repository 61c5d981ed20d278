"""settings.json: the player's name and number, the display's set-up, and any other wiring."""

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
NO_NUMBER = "and your number"


class Settings:
    """What the file says. Anything bad keeps its default and adds a line to `problems`."""

    def __init__(self) -> None:
        self.name = NO_NAME
        self.number = NO_NUMBER
        self.contrast = 60
        self.display = DISPLAYS[0]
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
                if len(self.problems) < 5:  # no screen holds more
                    self.problems.append(f"{PATH}: {error}")

    def _take(self, key: str, value: object) -> None:
        text = plain(str(value).strip()[:200]) if type(value) in (str, int) else None
        if key in LONGEST:
            # Either spelling may fit: ß becomes two letters, and spare spaces go.
            if text is None or min(len(text), len(str(value))) > LONGEST[key]:
                raise ValueError(f"{key} must be text in quotes, up to {LONGEST[key]} characters")
            if text:
                setattr(self, key, text)
        elif key == "contrast":
            if not (text and text.isdigit() and MIN_CONTRAST <= int(text) <= MAX_CONTRAST):
                raise ValueError(f"{key} must be a whole number, {MIN_CONTRAST} to {MAX_CONTRAST}")
            self.contrast = int(text)
        elif key == "display":
            if not (text and text.lower() in DISPLAYS):
                raise ValueError("display must be " + " or ".join(DISPLAYS))
            self.display = text.lower()
        elif key == "pins":
            if not isinstance(value, dict) or has_a_key_twice(value):
                raise ValueError('pins must look like {"up": "D5"}, with each signal once')
            self.pins = {tidy(signal): tidy(value[signal]).upper() for signal in value}
        elif key == "active_high":
            if not isinstance(value, list):
                raise ValueError('active_high must look like ["sw2", "sw3"]')
            self.active_high = [tidy(switch) for switch in value]
        else:
            raise ValueError(f'unknown key "{key[:20]}"')


def read() -> "dict[str, object]":
    """The keys and values as they are stored. ValueError says why they cannot be read."""
    try:
        text = files.read(PATH)
        return {} if text is None else parse(text)
    except (MemoryError, RuntimeError):  # the second is a full stack
        raise ValueError("has far too much in it")


def save(changes: "dict[str, object]") -> None:
    """Change some keys and keep the rest. On a ValueError the file is as it was."""
    stored = {key: value for key, value in read().items() if tidy(key) not in changes}
    stored.update(changes)
    lines = [f"  {json.dumps(key)}: {json.dumps(stored[key])}" for key in sorted(stored)]
    files.write(PATH, "{\n" + ",\n".join(lines) + "\n}\n")
