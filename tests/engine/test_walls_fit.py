"""Three walls fit however badly things fall out. This tries every case, and no random one."""

from functools import cache

from firmware.field import CELLS, IN_PANEL, cell_at
from firmware.walls import ACROSS, BREATHING_ROOM, GAP, SHORTEST, UPRIGHT
from internals import START, xy
from rig import Rig

LANES = ACROSS + UPRIGHT
EVERY_LANE = frozenset(range(len(LANES)))  # a lane is known here by its place in LANES
LANES_ACROSS = frozenset(range(len(ACROSS)))
UPRIGHT_LANES = EVERY_LANE - LANES_ACROSS
PANEL = {cell for cell in range(CELLS) if IN_PANEL[cell]}


def spoiled_by(cells, margin):
    """The lanes that have no room for the shortest wall, if it must keep that far from these."""
    near = range(-margin, margin + 1)
    banned = PANEL | {cell_at(x + dx, y + dy) for x, y in cells for dx in near for dy in near}
    return frozenset(n for n in EVERY_LANE if banned.intersection(LANES[n][:SHORTEST]))


SPOILED_BY_A_LONG_WALL = [spoiled_by(list(map(xy, lane)), GAP) for lane in LANES]
SPOILED_BY_A_SHORT_WALL = [spoiled_by(list(map(xy, lane[:SHORTEST])), GAP) for lane in LANES]


def has_room(lanes):
    return len(lanes) > 1  # the food may spoil one


def two_more_fit(first, free):
    """Whatever the first wall's length, and wherever the second goes."""
    left = free - SPOILED_BY_A_LONG_WALL[first]
    seconds = UPRIGHT_LANES & free - SPOILED_BY_A_SHORT_WALL[first]
    the_third_fits = all(has_room(left - SPOILED_BY_A_LONG_WALL[second]) for second in seconds)
    return has_room(UPRIGHT_LANES & left) and the_third_fits


@cache
def three_fit(lanes_for_the_first, free):
    firsts = lanes_for_the_first & free
    return has_room(firsts) and all(two_more_fit(first, free) for first in firsts)


def heads_with_no_room(start):
    free_of_the_start = EVERY_LANE - spoiled_by(start, BREATHING_ROOM)
    for head, spoiled in spoiled_by_each_head():
        free = free_of_the_start - spoiled
        if not three_fit(LANES_ACROSS, free) and not three_fit(UPRIGHT_LANES, free):
            yield head


@cache
def spoiled_by_each_head():
    return [(xy(cell), spoiled_by([xy(cell)], BREATHING_ROOM)) for cell in range(CELLS)]


def test_three_walls_fit_wherever_the_head_is():
    for head in heads_with_no_room(START):
        Rig().put_snake(head)
        raise AssertionError(
            f"With the head at {head}, there may be no room for three walls. Make the panel "
            "smaller, or use the score bar of docs/changes.md."
        )
