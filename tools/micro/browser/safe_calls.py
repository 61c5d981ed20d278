"""The page's own calls into the firmware, which must be safe at any time, even after a crash."""

from ..shared.type_hints import Any, Callable
from ..simulator import watchdog


def attempt(call: "Callable[[], Any]", otherwise: object = None) -> "Any":
    """Returns a call's result, or `otherwise` if it raises. A student may have changed anything."""
    watchdog.feed()  # the page may have been idle for long, which is no loop's fault
    try:
        return call()
    except BaseException:
        return otherwise


def unspellable(text: str) -> str:
    """Returns the characters of a text that the LCD would show as ?."""
    from firmware.storage.letters import plain

    return "".join(letter for letter in text if letter != "?" and plain(letter) == "?")


def raise_best(app: "Any", score: int) -> None:
    """Raises our game's best score to one that another tab has reached."""
    if score > app.game.best:
        app.saved_best = score
        app.game.best = score
        app.game.new_best = False
        if app.game.phase in ("game over", "won"):
            app.picture.draw(app.game)
            app.display.show()
