"""The requirements for drawing the snake and the food: row 3."""

from ..recording.life import Life
from ..recording.timeline import Recording
from ..screen.sprites import (
    a_sprites_width,
    an_emptied_cell,
    any_food,
    every_sprite,
    is_surely_the_head,
    seen,
    the_food,
)
from ..verdicts import Checks, Verdict, expect, fail, look, on_the_lcd
from .scheme import requirement

START_LENGTH = 2


@requirement(row=3)
def the_snake_is_2_long(life: Life) -> Checks:
    """The snake is 2 sprites long."""
    if life.starts_a_game and life.steps:
        length = life.steps[0].before.length
        yield expect(length == START_LENGTH, f"a snake of {length}", life.start)


@requirement(row=3)
def it_is_drawn_that_long(life: Life) -> Checks:
    """It is drawn that long: no sprite is missing, and none is left behind."""
    field = life.field
    for stretch in life.drawn_stretches:
        short = [scene for _, scene, _ in stretch if scene.state.length <= START_LENGTH]
        yield from seen(every_sprite(field, scene) for scene in short)
        left = (
            (scene, cell) for step, scene, _ in stretch for cell in step.before.snake - scene.things
        )
        yield from seen(an_emptied_cell(field, scene, cell) for scene, cell in left)


@requirement(row=3)
def it_is_3_pixels_wide(life: Life) -> Checks:
    """It is drawn 3 pixels wide, in sprites of 3×3."""
    field = life.field
    for stretch in life.drawn_stretches:
        yield from seen(
            a_sprites_width(field, scene, step.after.head, way) for step, scene, way in stretch
        )
        yield from seen(
            a_sprites_width(field, scene, step.before.head, way)
            for step, scene, way in stretch
            if way == step.heading and step.after.length > START_LENGTH  # a tail may taper
        )


@requirement(row=3)
def the_food_is_3_by_3(recording: Recording) -> Checks:
    """The food is drawn 3×3."""
    if recording.foods and recording.foods[0][0].state.food is None:
        yield fail("no food in the game", recording.foods[0][0].moment)
    for scenes in recording.foods[:1]:
        yield from seen(the_food(recording.field, scene) for scene in scenes)
    for scenes in recording.foods[1:]:  # whether these are drawn at all is row 7's
        observations = filter(None, (any_food(recording.field, scene) for scene in scenes))
        drawn = (observation.scene for observation in observations if observation.is_right)
        yield from seen(the_food(recording.field, scene) for scene in drawn)


@requirement(row=3)
def it_is_on_view_while_it_waits(life: Life) -> Checks:
    """The snake is on view while it waits."""
    scenes = life.waiting_scenes
    for check in seen(every_sprite(life.field, scene) for scene in scenes):
        is_sure = any(is_surely_the_head(life.field, scene) for scene in scenes)
        if check.verdict is Verdict.OK and not is_sure:
            saw = "ink where the snake waits, which may be something else"
            yield on_the_lcd(look(saw, check.moment))
        else:
            yield check
