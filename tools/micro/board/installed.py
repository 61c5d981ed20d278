"""Reads and writes the installed game's settings and wiring, through the game's own code."""

import sys

from ..shared.type_hints import Any


def settings() -> "dict[str, object]":
    """Returns the settings, or {} if the game lacks settings.py or a file that it imports."""
    try:
        from firmware.storage import settings
    except ImportError:
        return {}
    try:
        settings.read()
        unreadable = ""
    except ValueError as error:
        unreadable = str(error)
    chosen = settings.Settings()
    return dict(
        chosen.__dict__,
        name=chosen.name if chosen.name != settings.NO_NAME else "",
        number=chosen.number if chosen.number != settings.NO_NUMBER else "",
        contrasts=(settings.MIN_CONTRAST, settings.MAX_CONTRAST),
        unreadable=unreadable,
    )


def has_read_the_settings() -> bool:
    """Whether the game that has just run imported settings.py."""
    return "firmware.storage.settings" in sys.modules


def _rewire(pins: "dict[str, str]", high: "list[str]") -> "list[str]":
    if not pins and not high:  # as in main.py, so that wiring.py may be deleted
        return []
    from drivers.wiring import rewire

    return rewire(pins, high)


def wiring(pins: "dict[str, str]", high: "list[str]") -> "dict[str, object]":
    from drivers import board, potentiometer

    usual = dict(board.PINS[sys.platform])
    problems = _rewire(pins, high)
    closes_to = {switch: board.active_high() >> i & 1 for i, switch in enumerate(board.SWITCHES)}
    return {
        "problems": problems,
        "usual": usual,
        "pins": {signal: board.pin_name(signal) for signal in usual},
        "buses": dict(board.BUSES[sys.platform]),
        "closes_to": closes_to,
        "noise": potentiometer.NOISE,
    }


def save(changes: "dict[str, Any]") -> str:
    """Saves the changes in settings.json. Returns the reason if it could not, or else ""."""
    from firmware.storage import settings

    try:
        refusal = "".join(_rewire(changes.get("pins", {}), changes.get("active_high", [])))
        if not refusal:
            settings.save(changes)
        return refusal
    except ValueError as error:
        return f"settings.json {error}"
