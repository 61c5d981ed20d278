"""Runs last. A hard reset, because a soft one from the raw REPL does not start main.py."""

import sys

sys.path[:] = [".frozen"]
__import__("time").sleep_ms(100)
__import__("machine").reset()
