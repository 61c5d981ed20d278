"""Measures speed, timing and memory on real MicroPython."""
