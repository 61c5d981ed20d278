"""The browser simulator's MicroPython code, which runs the game one pass at a time."""
