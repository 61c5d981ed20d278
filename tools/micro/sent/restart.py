"""Runs last. A hard reset, because a soft one from the raw REPL does not start main.py."""

import sys

sys.path[:] = [".frozen"]
for name in ("time", "machine"):
    if hasattr(sys.modules.get(name), "_real"):  # it is one of our stand-ins
        sys.modules[name] = sys.modules[name]._real
__import__("time").sleep_ms(100)
__import__("machine").reset()
