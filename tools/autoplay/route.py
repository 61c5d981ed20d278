"""Chooses the snake's next move."""

import functools
from collections.abc import Set
from itertools import product
from typing import NamedTuple

from .state import MOVES, OPPOSITE, Cell, State


class Cost(NamedTuple):
    """The cost of a move. Costs are compared field by field, so the first matters most."""

    room_lacking: int  # for the whole snake, where the move leads
    wraps_needlessly: bool  # a broken edge should cost only the row that is about edges
    leaves_the_way: bool
    is_to_avoid: bool
    turns: bool


def best_move(
    state: State, going: str | None, goals: Set[Cell], walls: Set[Cell], avoid: Set[Cell]
) -> str:
    """Returns the direction of the shortest safe route to a goal, round `avoid` if possible."""
    blocked = (set(state.snake) | walls) - goals
    food = {state.food} if state.food else set()
    unwanted = (food | avoid) - goals
    on_the_way = _first_steps(state, goals, blocked | unwanted)
    if not on_the_way:
        on_the_way = _first_steps(state, goals, blocked)
    must_wrap = not on_the_way
    if must_wrap:  # walls may shut a corner off
        on_the_way = _first_steps(state, goals, blocked, over_edges=True)

    def cost(move: str) -> Cost:
        ahead = state.ahead(move)
        return Cost(
            room_lacking=state.length - _room(state, ahead, blocked),
            wraps_needlessly=state.wraps(move) and not (must_wrap and ahead in on_the_way),
            leaves_the_way=ahead not in on_the_way,
            is_to_avoid=ahead in unwanted,
            turns=move != going,
        )

    return min((move for move in MOVES if OPPOSITE[move] != going), key=cost)


def _first_steps(
    state: State, goals: Set[Cell], blocked: Set[Cell], over_edges: bool = False
) -> set[Cell]:
    """Returns the cells beside the head that are nearest to a goal."""
    neighbours = _neighbours(state.size, over_edges)
    beside_the_head = set(neighbours.get(state.head, []))
    front = {goal for goal in goals if goal in neighbours}
    seen = front | blocked
    while front and not front & beside_the_head:
        front = {near for cell in front for near in neighbours[cell]} - seen
        seen |= front
    return front & beside_the_head


def _room(state: State, start: Cell, blocked: Set[Cell]) -> int:
    """Counts the free cells that can be reached from `start`, up to the snake's length."""
    neighbours = _neighbours(state.size, over_edges=True)
    front = {start} - blocked
    reached = set(front)
    while front and len(reached) < state.length:
        front = {near for cell in front for near in neighbours[cell]} - blocked - reached
        reached |= front
    return min(len(reached), state.length)


@functools.cache
def _neighbours(size: Cell, over_edges: bool) -> dict[Cell, list[Cell]]:
    table = {}
    for x, y in product(range(size[0]), range(size[1])):
        there = State(head=(x, y), size=size)
        table[x, y] = [there.ahead(way) for way in MOVES if over_edges or not there.wraps(way)]
    return table
