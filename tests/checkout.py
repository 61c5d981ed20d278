"""The game as it is in this checkout."""

from functools import cache

from tools.base.game_files import game_files
from tools.base.project import FIRMWARE

_files = cache(lambda: game_files(FIRMWARE))


def board_files():
    return dict(_files())
