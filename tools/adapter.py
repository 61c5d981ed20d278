"""Tells the tools and the tests how your game stores its state. You may edit this file.

If you rename an attribute of Game, or store it in another way, change the matching function.
`game` is your Game object, and a place is (column, row). The file runs on MicroPython too, but
it is never installed on the board.
"""

from firmware import field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game import Game


def phase(game: "Game") -> str:
    """One of "welcome", "waiting", "moving", "dying", "game over" and "won", where it fits.

    A game need not have them all. Any other text is a phase of your own, such as "paused".
    If you have renamed one, translate it:  return {"ready": "waiting"}.get(game.phase, game.phase)
    """
    return game.phase


def score(game: "Game") -> int:
    return game.score


def lives(game: "Game") -> int:
    return game.lives


def head(game: "Game") -> "tuple[int, int]":
    return _place(game.snake.head)


def food(game: "Game") -> "tuple[int, int] | None":
    return None if game.food in (None, field.NOWHERE) else _place(game.food)


def snake(game: "Game") -> "list[tuple[int, int]]":
    """Every place of the snake, the head included, in any order."""
    return [_place(cell) for cell in range(field.CELLS) if game.snake.trail[cell]]


def walls(game: "Game") -> "list[list[tuple[int, int]]]":
    """A list of places for each wall that is showing."""
    return [[_place(cell) for cell in wall] for wall in game.walls.lines]


def put_food(game: "Game", place: "tuple[int, int]") -> None:
    """Moves the food, so that a test need not wait for it to land there by chance."""
    column, row = place
    game.food = row * field.COLUMNS + column


def _place(cell: int) -> "tuple[int, int]":
    """Our game stores a place as one number, which it calls a cell."""
    return cell % field.COLUMNS, cell // field.COLUMNS
