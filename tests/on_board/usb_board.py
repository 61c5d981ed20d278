"""Starts the unix port as a board with a REPL. tests/host/serial_board.py runs this."""


def power_up(options):  # noqa: C901 (one function, so that it leaves no name in the REPL)
    import asyncio
    import gc
    import json
    import os
    import select
    import sys
    import time

    import disks
    import ffi
    import mishaps
    import rp2350
    import vfs
    from micro.simulator import fakes, missing

    for name in list(globals()):
        if name != "__name__":
            del globals()[name]

    board = mishaps.Board(options["model"], **options["pretend"])
    board.is_being_probed = True
    model = board.model
    leave = ffi.open(None).func("v", "_exit", "i")
    for method, *arguments in options["always"]:
        getattr(board, method)(*arguments)
    hands, events = open(options["hands"]), []  # noqa: SIM115
    moved = select.poll()
    moved.register(hands, select.POLLIN)

    def apply_the_inputs():
        if moved.poll(0):
            events.extend(
                [board.clock.ms + ms] + rest for ms, *rest in json.loads(hands.readline())
            )
        while events and events[0][0] <= board.clock.ms:
            _, method, *arguments = events.pop(0)
            getattr(board, method)(*arguments)

    card = options["card"] and vfs.VfsPosix(options["card"])
    fuse = options["fuse"] and open(options["fuse"], "r+b")  # noqa: SIM115
    real_disk = vfs.VfsPosix(options["disk"])
    fakes.install(board)
    sys.modules["machine"].reset = lambda: leave(77)
    if "RP2350" in model.machine:
        rp2350.leak(board, sys.modules["machine"])
    fakes.mount(board, options["disk"])
    sys.modules["asyncio"] = asyncio  # as a board has it, and on the real clock
    sys.path.append(".frozen")
    board.clock.first_tick = time.ticks_ms()  # a board's C code and its `time` tell the same time
    if options["is_roomy"]:
        kept = "collect disable enable mem_alloc mem_free"
        missing.partial_module("gc", gc, kept, threshold=lambda *_: -1)
    if fuse:
        disks.blow_a_fuse(model.home, real_disk, fuse, lambda: leave(77))
    if options["free_kb"]:
        sys.modules["os"].statvfs = lambda _: (4096, 4096, 0, 0, options["free_kb"] // 4)
    if options["full"]:
        disks.fill(model.home)
    if options["version"]:
        sys.modules["sys"].implementation.version = tuple(options["version"])
    if card and "SKIPSD" not in os.listdir():
        vfs.mount(card, "/sdcard")
        os.chdir("/sdcard")
        sys.path.append("/sdcard")

    def run(name):
        if name in os.listdir():
            execfile(name, globals())

    def first_sleep():
        print("<running>")
        board.clock.after_sleep = lambda: time.sleep_ms(2)

    def sleep(seconds):
        board.clock.sleep_ms(0)
        time.sleep(seconds)

    sys.modules["time"].sleep, sys.modules["time"].time = sleep, time.time  # seconds are real ones
    try:
        print("<usb>")
        run("boot.py")
        if options["run_main"]:
            board.clock.after_sleep = first_sleep
            run("main.py")
    finally:
        board.clock.after_sleep = apply_the_inputs


power_up(globals().pop("options"))
