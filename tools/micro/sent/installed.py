"""Its settings and its wiring, as its own code reads and writes them."""

import sys

from ..shared.hints import Any


def settings() -> "dict[str, object]":
    from firmware.storage import settings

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
        contrasts=(settings.MIN_CONTRAST, settings.MAX_CONTRAST),  # type: ignore[attr-defined]
        unreadable=unreadable,
    )


def wiring(pins: "dict[str, str]", high: "list[str]") -> "dict[str, object]":
    from drivers import board, potentiometer

    problems = board.rewire(pins, high)
    usual = board.PINS[sys.platform]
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
    """Returns why it could not."""
    from drivers.board import rewire
    from firmware.storage import settings

    try:
        refusal = "".join(rewire(changes.get("pins", {}), changes.get("active_high", [])))
        if not refusal:
            settings.save(changes)
        return refusal
    except ValueError as error:
        return f"settings.json {error}"
