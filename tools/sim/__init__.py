"""The simulated board. Plain MicroPython, so that the unix port and the page both run it."""
