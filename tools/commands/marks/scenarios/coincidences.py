"""Scenarios that move the food, to set up overlaps that ordinary play seldom reaches."""

from ....autoplay.player import WAIT_MS
from .tutor import Tutor

MOST_FOODS = 150  # three of the shortest walls are then missed about once in 70 runs
LONGEST_SNAKE = 30
PLACES_TRIED = 2


def walls_onto_the_food(tutor: Tutor) -> None:
    """Feeds the snake until the game itself puts a food where the walls were, then shows them.

    The food is not simply put there, because a correct game may never use those places.
    """
    tutor.plug_in()
    tutor.show_walls()
    old_walls = tutor.walls
    tutor.hide_walls()
    for _ in range(MOST_FOODS):
        if tutor.state.length > LONGEST_SNAKE:
            tutor.lose_a_life()
            tutor.wander(1)
        direction = tutor.safe_direction()
        place = tutor.state.ahead(direction)
        tutor.board.put_food(place)
        tutor.move(direction)
        if tutor.state.food in old_walls - {place}:
            tutor.show_walls()
            tutor.wander(WAIT_MS)
            return


def a_new_snake_onto_the_food(tutor: Tutor) -> None:
    tutor.plug_in()
    for place in sorted(tutor.state.snake)[:PLACES_TRIED]:
        tutor.wander(WAIT_MS)
        tutor.board.put_food(place)
        tutor.lose_a_life()
