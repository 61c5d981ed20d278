"""The marking scheme: all 16 rows, in order."""

from . import food, lives, moving, panel, sprites, walls, welcome

SCHEME = [
    welcome.WELCOME,
    panel.PANEL,
    sprites.SPRITES,
    moving.MOVING,
    food.SCORING,
    food.GROWING,
    food.NEW_FOOD,
    lives.BITING,
    lives.REVERSING,
    lives.NEW_LIFE,
    moving.WRAPPING,
    moving.SPEED,
    walls.WALLS,
    walls.HIDING,
    food.DOUBLE_SCORING,
    lives.HITTING,
]
