"""The tools' code that runs on MicroPython, and not on the laptop's Python."""
