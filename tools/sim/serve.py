"""Runs boot.py and main.py on the unix port, under the orders of tools/rig/simulator.py."""

import random

from . import power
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
    disk = power.folder_disk(options["disk"])
    if options["full_disk"]:
        from .disks import full_copy_of

        disk = full_copy_of(options["disk"])
    power.install(board)
    power.mount(board, disk)
    remote = Remote(board)
    board.clock.after_sleep = remote.after_sleep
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
        remote.reply(type(error).__name__)
