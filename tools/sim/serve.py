"""Runs boot.py and main.py under the orders of tools/rig/simulator.py."""

import random

from . import power, watchdog
from .board import Board
from .models import model_named
from .remote import Remote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def serve(options: "dict[str, Any]") -> None:
    model = model_named(options["model"])
    for name, value in options["pretend"].items():
        setattr(model, name, value)
    board = Board(model, options["first_tick"])
    if options["seed"] is not None:
        random.seed(options["seed"])
    power.install(board)
    power.mount(board, power.folder_disk(options["disk"]))
    remote = Remote(board, options["long_passes"])

    def after_sleep() -> None:
        watchdog.feed()
        remote.after_sleep()

    board.clock.after_sleep = after_sleep
    remote.take_order()
    remote.apply_events()
    scope: dict[str, object] = {}
    try:
        power.run_file("boot.py", scope)
        power.run_file("main.py", scope)
        remote.reply("the end of main.py")
    except SystemExit:
        raise
    except BaseException as error:
        print(power.traceback_of(error), end="")
        remote.reply(str(error) if isinstance(error, watchdog.LockUp) else type(error).__name__)
