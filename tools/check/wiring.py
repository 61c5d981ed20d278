"""Where the wiring works but is not what the game expects: save it, or say what to move."""

from .workbench import LABELS, LEVELS, Workbench

_SAVE = """
try:
    refusal = "".join(rewire(changes.get("pins", {}), changes.get("active_high", [])))
    refusal or settings.save(changes)
except ValueError as error:
    refusal = f"settings.json {error}"
"""


def settle_wiring(bench: Workbench) -> None:
    moves = _moves(bench)
    if moves:
        pins = {signal: pin for signal, pin in bench.pins.items() if pin != bench.default[signal]}
        high = [switch for switch in LABELS if bench.closes_to[switch]]
        # A part that was not found keeps its pin, and another may have been found on that.
        can_work = len(set(bench.pins.values())) == len(bench.pins)
        question = "This is not the wiring that the game expects, but it works. Save it?"
        if can_work and _saved(bench, question, {"pins": pins, "active_high": high}):
            bench.say("Wiring", "ok", "is saved in settings.json")
        else:
            for move in moves:
                bench.say("Wiring", "FAIL", move)
    if bench.contrast != bench.game.contrast:
        if _saved(bench, f"Save contrast {bench.contrast}?", {"contrast": bench.contrast}):
            bench.say("Contrast", "ok", "is saved in settings.json")
        else:
            bench.say("Contrast", "FAIL", f"is not saved. Flash with CONTRAST={bench.contrast}.")


def _moves(bench: Workbench) -> list[str]:
    moves = []
    for signal, label in (LABELS | {"knob": "the knob"}).items():
        if bench.pins[signal] != bench.expected[signal]:
            moves.append(
                f"Move the wire of {label} from {bench.pins[signal]} to {bench.expected[signal]}."
            )
        now, wanted = bench.closes_to.get(signal, 0), bench.game.closes_to.get(signal, 0)
        if now != wanted:
            moves.append(f"Move the other side of {label} from {LEVELS[now]} to {LEVELS[wanted]}.")
    return moves


def _saved(bench: Workbench, question: str, changes: dict[str, object]) -> bool:
    if bench.ask(question, "yes", "no") == "no":
        return False
    bench.board.run(f"changes = {changes!r}{_SAVE}")
    if refusal := bench.board.ask("refusal"):
        print(f"Not saved: {refusal}")
    return not refusal
