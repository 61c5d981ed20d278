"""Handles wiring that works but differs from the settings: saves it, or says what to move."""

from ...common.pins import LABELS
from .inspection import LEVELS, Inspection


def settle_wiring(check: Inspection) -> None:
    moves = _moves(check)
    if moves:
        pins = {signal: pin for signal, pin in check.pins.items() if pin != check.default[signal]}
        high = [switch for switch in LABELS if check.closes_to[switch]]
        # A part that was not found keeps its pin, and another may have been found on that.
        can_work = len(set(check.pins.values())) == len(check.pins)
        question = "This is not the wiring that the game expects, but it works. Save it?"
        if can_work and _saved(check, question, {"pins": pins, "active_high": high}):
            check.say("Wiring", "ok", "is saved in settings.json")
        else:
            for move in moves:
                check.say("Wiring", "FAIL", move)
    if check.contrast != check.game.contrast:
        if _saved(check, f"Save contrast {check.contrast}?", {"contrast": check.contrast}):
            check.say("Contrast", "ok", "is saved in settings.json")
        else:
            check.say("Contrast", "FAIL", f"is not saved. Flash with CONTRAST={check.contrast}.")


def _moves(check: Inspection) -> list[str]:
    moves = []
    for signal, label in (LABELS | {"knob": "the knob"}).items():
        pin = check.pins[signal]
        expected = check.expected[signal]
        if pin != expected:
            moves.append(f"Move the wire of {label} from {pin} to {expected}.")
        now = check.closes_to.get(signal, 0)
        wanted = check.expected_levels.get(signal, 0)
        if now != wanted:
            moves.append(f"Move the other side of {label} from {LEVELS[now]} to {LEVELS[wanted]}.")
    return moves


def _saved(check: Inspection, question: str, changes: dict[str, object]) -> bool:
    if check.ask(question, "yes", "no") == "no":
        return False
    if refusal := check.board.call("installed.save", changes):
        print(f"Not saved: {refusal}")
    return not refusal
