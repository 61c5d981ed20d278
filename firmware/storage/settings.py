"""settings.json: the player's name and number, the display's set-up, and any other wiring."""

import json

from firmware.storage import files
from firmware.storage.letters import plain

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
                self._take(_tidy(key), stored[key])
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
            if not isinstance(value, dict) or _has_a_key_twice(value):
                raise ValueError('pins must look like {"up": "D5"}, with each signal once')
            self.pins = {_tidy(str(signal)): _tidy(str(value[signal])).upper() for signal in value}
        elif key == "active_high":
            if not isinstance(value, list):
                raise ValueError('active_high must look like ["sw2", "sw3"]')
            self.active_high = [_tidy(str(switch)) for switch in value]
        else:
            raise ValueError(f'unknown key "{key[:20]}"')


def read() -> "dict[str, object]":
    """The keys and values as they are stored. ValueError says why they cannot be read."""
    try:
        text = files.read(PATH)
        return {} if text is None else _parse(text)
    except (MemoryError, RuntimeError):  # the second is a full stack
        raise ValueError("has far too much in it")


def save(changes: "dict[str, object]") -> None:
    """Change some keys and keep the rest. On a ValueError the file is as it was."""
    stored = {key: value for key, value in read().items() if _tidy(key) not in changes}
    stored.update(changes)
    lines = [f"  {json.dumps(key)}: {json.dumps(stored[key])}" for key in sorted(stored)]
    files.write(PATH, "{\n" + ",\n".join(lines) + "\n}\n")


def _parse(text: str) -> "dict[str, object]":
    try:
        stored = json.loads(text)
    except ValueError:
        if "\0" in text:  # every other byte of UTF-16
            raise ValueError(files.NOT_UTF8)
        raise ValueError("is not valid JSON. Use straight quotes and no comments")
    if not isinstance(stored, dict) or any(type(key) is not str for key in stored):
        raise ValueError('must look like {"name": "...", "number": "..."}')
    if _lost_a_part(text, json.dumps(stored)) or _has_a_key_twice(stored):
        raise ValueError("has a key twice, a key with no value, or a value with no key")
    for key, value in stored.items():
        if _tidy(key) == "number" and type(value) is int:
            after_key = text.split(f'"{key}"')[-1].lstrip(": \t\r\n")
            if value and after_key.startswith("0"):  # as an integer, 007 has lost its zeros
                stored[key] = after_key[: after_key.find(str(value))] + str(value)
    return stored


def _lost_a_part(typed: str, kept: str) -> bool:
    """MicroPython skips commas and colons, and drops what it cannot pair. A list drops nothing."""
    as_lists = json.dumps(json.loads(typed.replace("{", "[").replace("}", "]")))
    return len(kept) < len(as_lists) or kept.count(":") < typed.count(":")


def _has_a_key_twice(stored: "dict[str, object]") -> bool:
    return len({_tidy(str(key)) for key in stored}) < len(stored)


def _tidy(key: str) -> str:
    return plain(key.strip()[:40]).lower()
