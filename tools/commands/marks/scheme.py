"""The marking scheme: each row, with its clauses and what would be uncalled for in it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from . import uncalled_for
from .life import Life
from .rules import food, lives, moving, panel, speed, sprites, walls, welcome
from .step import Step
from .story import Play
from .verdicts import Check, Checks


@dataclass(frozen=True, eq=False)
class Clause:
    function: Callable[[Any], Checks]
    # If one of these also happens with no cause, the marks cannot tell which broke the clause.
    unless: Sequence[Callable[[Any], Checks]] = ()
    allows_moved_food: bool = False  # where the marker has moved it, the LCD may be out of date

    @property
    def words(self) -> str:
        return self.function.__doc__ or ""

    @property
    def compares_plays(self) -> bool:
        return self._subject == list[Play]

    @property
    def _subject(self) -> object:
        """The type of its function's argument."""
        return next(iter(self.function.__annotations__.values()))

    def checks(self, plays: list[Play]) -> list[Check]:
        plays = [
            play for play in plays if self.allows_moved_food or not play.board.has_moved_the_food
        ]
        subjects: dict[object, Iterable[object]] = {
            Step: (step for play in plays for step in play.steps),
            Life: (life for play in plays for life in play.lives),
            Play: plays,
            list[Play]: [plays],
        }
        return list(chain.from_iterable(map(self.function, subjects[self._subject])))


@dataclass(frozen=True, eq=False)
class Row:
    number: int
    marks: int
    words: str
    clauses: list[Clause]
    watches: list[Clause]  # for what is uncalled for


def _each(*functions: Callable[[Any], Checks]) -> list[Clause]:
    return [Clause(function) for function in functions]


PLAYABLE_SPEEDS = Clause(speed.the_speeds_are_playable)
CAUGHT_PRESSES = Clause(speed.an_ordinary_press_is_caught)  # it belongs to no row
_BY_ITSELF = [uncalled_for.a_change_of_score]

SCHEME = [
    Row(
        1,
        1,
        "Name and number show for 2 seconds",
        _each(
            welcome.the_name_and_number_show,
            welcome.they_show_for_2_seconds,
            welcome.the_snake_appears_next,
        ),
        [],
    ),
    Row(
        2,
        3,
        "Score and lives are in the top left corner",
        _each(
            panel.the_score_is_in_the_corner,
            panel.the_lives_are_in_the_corner,
            panel.they_are_there_throughout,
            panel.a_game_starts_with_5_lives,
        ),
        _each(uncalled_for.a_life_gained),
    ),
    Row(
        3,
        3,
        "The snake is 3 pixels wide and 2 sprites long; the food is 3×3",
        _each(
            sprites.the_snake_is_2_long,
            sprites.it_is_drawn_that_long,
            sprites.it_is_3_pixels_wide,
            sprites.the_food_is_3_by_3,
            sprites.it_is_on_view_while_it_waits,
        ),
        [],
    ),
    Row(
        4,
        3,
        "SW1 starts the snake that way, and it keeps moving",
        _each(
            moving.sw1_starts_it_that_way,
            moving.it_waits_until_then,
            moving.it_keeps_moving,
            moving.it_moves_on_the_lcd,
            moving.sw1_steers_it,
        ),
        _each(
            uncalled_for.a_life_lost,
            uncalled_for.a_jump,
            uncalled_for.a_stop,
            uncalled_for.a_stop_for_good,
        ),
    ),
    Row(
        5,
        2,
        "Food adds 1 to the score",
        [Clause(food.food_adds_1, unless=_BY_ITSELF)],
        _each(uncalled_for.a_change_of_score, uncalled_for.a_score_not_carried_on),
    ),
    Row(
        6,
        3,
        "Food adds one sprite to the snake",
        [
            Clause(food.the_snake_grows_by_1, unless=[uncalled_for.a_change_of_length]),
            Clause(food.the_new_sprites_are_drawn),
        ],
        _each(uncalled_for.a_change_of_length),
    ),
    Row(
        7,
        3,
        "Eaten food comes back at a random, free place",
        _each(
            food.eaten_food_comes_back,
            food.it_is_drawn_there,
            food.the_place_is_random,
            food.any_part_may_get_it,
            food.the_place_is_unoccupied,
            food.food_is_never_over_a_wall,
            food.food_is_never_over_the_score,
        ),
        [
            Clause(uncalled_for.food_that_moves),
            Clause(uncalled_for.a_wall_on_the_food, allows_moved_food=True),
            Clause(uncalled_for.a_new_snake_on_the_food, allows_moved_food=True),
        ],
    ),
    Row(
        8,
        2,
        "Crossing itself costs a life",
        _each(lives.a_bite_costs_a_life),
        [],
    ),
    Row(
        9,
        3,
        "Steering opposite to the motion costs a life",
        _each(lives.a_reversal_costs_a_life),
        [],
    ),
    Row(
        10,
        3,
        "After a lost life the snake is 2 long and waits",
        _each(
            lives.the_snake_comes_back,
            lives.it_is_2_long_again,
            lives.it_appears_as_it_did,
            lives.it_waits_again,
            lives.the_game_ends,
            lives.the_lcd_says_game_over,
        ),
        [],
    ),
    Row(
        11,
        2,
        "Leaving by one edge enters by the opposite one",
        [Clause(moving.the_edges_wrap, unless=[uncalled_for.a_life_lost, uncalled_for.a_jump])],
        [],
    ),
    Row(
        12,
        2,
        "The potentiometer sets the speed, playable at both ends",
        [Clause(speed.the_knob_sets_the_speed), PLAYABLE_SPEEDS],
        [],
    ),
    Row(
        13,
        3,
        "SW3 draws three or more straight walls from the edges",
        _each(
            walls.sw3_draws_walls,
            walls.there_are_at_least_three,
            walls.each_is_straight_from_an_edge,
            walls.each_has_the_right_length,
            walls.each_is_drawn_1_pixel_wide,
        ),
        _each(uncalled_for.walls_that_come),
    ),
    Row(
        14,
        2,
        "SW2 hides the walls",
        _each(walls.sw2_hides_the_walls),
        _each(uncalled_for.a_life_lost_to_a_hidden_wall, uncalled_for.walls_that_go),
    ),
    Row(
        15,
        2,
        "With walls showing, food adds 2",
        [Clause(food.food_adds_2_among_walls, unless=_BY_ITSELF)],
        [],
    ),
    Row(
        16,
        3,
        "Hitting a wall costs a life",
        _each(lives.a_wall_costs_a_life),
        [],
    ),
]
MANDATORY = SCHEME[0]
