"""Restarts the board with a hard reset. A soft reset from the raw REPL does not run main.py."""

import sys

sys.path[:] = [".frozen"]
for name in ("time", "machine"):
    if hasattr(sys.modules.get(name), "_real"):  # it is one of our fakes
        sys.modules[name] = sys.modules[name]._real
__import__("time").sleep_ms(100)
__import__("machine").reset()
