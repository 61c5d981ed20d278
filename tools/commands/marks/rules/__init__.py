"""The assignment's requirements. Each is one function, whose docstring is the requirement."""

from . import food, lives, moving, panel, speed, sprites, walls, welcome  # noqa: F401 (to register)
