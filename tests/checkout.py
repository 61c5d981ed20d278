"""The game as it is in this checkout."""

from functools import cache

from tools.common.game_files import game_files
from tools.common.project import FIRMWARE

_files = cache(lambda: game_files(FIRMWARE))


def board_files():
    return dict(_files())
