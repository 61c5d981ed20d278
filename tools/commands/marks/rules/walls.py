"""The requirements for showing and hiding walls: rows 13 and 14."""

from ....autoplay.pixels import CELL, HEIGHT, WIDTH
from ..recording.timeline import Recording
from ..screen.sprites import ROUNDING, a_thin_line, is_upright, name_of, seen
from ..verdicts import Checks, expect, on_the_lcd
from .scheme import requirement

FEWEST_WALLS = 3
SHORTEST = 10  # pixels
LENGTHS_ACROSS = range(SHORTEST, WIDTH // 2 + 1)
LENGTHS_DOWN = range(SHORTEST, HEIGHT // 2 + 1)


@requirement(row=13)
def sw3_draws_walls(recording: Recording) -> Checks:
    """SW3 draws walls."""
    for press, before, after in recording.answers_to("sw3"):
        if not recording.field.shows_a_wall(before, before.state.wall_cells):
            drawn = (
                recording.field.shows_a_wall(scene, scene.state.wall_cells)
                or recording.field.gains_a_wall(before, scene)
                for scene in after
            )
            if after[0].state.walls:
                yield on_the_lcd(expect(any(drawn), "none drawn, though the game has them", press))
            else:
                yield expect(any(drawn), "none", press)


@requirement(row=13)
def there_are_at_least_three(recording: Recording) -> Checks:
    """There are at least three."""
    for walls, scenes in recording.layouts:
        yield expect(len(walls) >= FEWEST_WALLS, f"{len(walls)} walls", scenes[0].moment)


@requirement(row=13)
def each_is_straight_from_an_edge(recording: Recording) -> Checks:
    """Each is straight, has one end on an edge of the screen, and runs along an axis."""
    for walls, scenes in recording.layouts:
        columns, rows = scenes[0].state.size
        for wall in walls:
            left, top = min(wall)
            right, bottom = max(wall)
            is_straight = left == right or top == bottom
            is_whole = len(set(wall)) == right - left + bottom - top + 1
            ends = (
                (top == 0, bottom == rows - 1)
                if is_upright(wall)
                else (left == 0, right == columns - 1)
            )
            yield expect(is_straight and is_whole and any(ends), name_of(wall), scenes[0].moment)


@requirement(row=13)
def each_has_the_right_length(recording: Recording) -> Checks:
    """Each is from 10 pixels to half the screen long: 42 across, 24 down."""
    for walls, scenes in recording.layouts:
        for wall in walls:
            lengths = LENGTHS_DOWN if is_upright(wall) else LENGTHS_ACROSS
            length = CELL * len(wall)
            fits = min(lengths) - ROUNDING <= length <= max(lengths) + ROUNDING
            yield expect(fits, f"{name_of(wall)}, of {length} pixels", scenes[0].moment)


@requirement(row=13)
def each_is_drawn_1_pixel_wide(recording: Recording) -> Checks:
    """Each is drawn that long, and 1 pixel wide."""
    field = recording.field
    for walls, scenes in recording.layouts:
        for wall in walls:
            lengths = LENGTHS_DOWN if is_upright(wall) else LENGTHS_ACROSS
            shown = (scene for scene in scenes if field.shows_a_wall(scene, scene.state.wall_cells))
            yield from seen(a_thin_line(field, scene, wall, lengths) for scene in shown)


@requirement(row=14)
def sw2_hides_the_walls(recording: Recording) -> Checks:
    """SW2 hides the walls."""
    for press, before, after in recording.answers_to("sw2"):
        for wall in before.state.walls:
            if recording.field.shows_a_wall(before, set(wall)):
                stays = recording.field.shows_a_wall(after[-1], set(wall), empty_at=before)
                check = expect(not stays, f"{name_of(wall)} stayed", press)
                yield on_the_lcd(check) if stays and not after[-1].state.walls else check
