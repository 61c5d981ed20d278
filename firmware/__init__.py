"""The rules of the game. Nothing at this level touches a pin, a clock, a file or a pixel."""
