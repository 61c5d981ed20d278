"""The adapter, as the small game's author would edit it."""

from firmware.game import FENCES


def phase(game):
    if game.intro_ms > 0:
        return "welcome"
    if game.hearts == 0:
        return "game over"
    return "moving" if game.wanted else "waiting"


def score(game):
    return game.points


def lives(game):
    return game.hearts


def head(game):
    return game.body[0]


def food(game):
    return game.apple


def snake(game):
    return game.body


def walls(game):
    return FENCES if game.fenced else []


def put_food(game, place):
    game.apple = place
