"""Reads the score and the lives: as digits where they are legible, or else by what changes."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ....rig.pixels import RIGHT, WIDTH, bounds, box, union
from .field import Field, Scene, may_be_under_the_panel
from .lettering import LINE_GAP, NUMBER_GAP, Letter, letters_in, read_out, runs_of

FARTHEST_GAP = 28  # pixels from the left edge, or from the rest of the panel
TOP = box(0, 0, WIDTH, 18)  # where it must begin
READ = box(0, 0, WIDTH, 32)  # where it may reach
CORNER = box(0, 0, FARTHEST_GAP, 12)
ROWS_IN_THE_WAY = 3  # a snake there and the panel may hide each other
BRIEFEST_MS = 300  # a number may take a moment to count up
PICTURES_READ = 8  # for each value
SCENES_APART = 40  # of those in which the panel's extent is measured


@dataclass
class Showing:
    """The scenes in which a counter has one value, and the rest of the panel is the same."""

    value: int
    scenes: list[Scene]
    large_letters: bytes

    @cached_property
    def inks(self) -> list[int]:
        """A few, the last first, and without the snake, whose coils can look like digits."""
        inks = [ink & READ & ~scene.area for scene in self.scenes for ink in scene.inks]
        inks.reverse()
        return inks[:: max(1, len(inks) // PICTURES_READ)]

    def numbers_in(self, ink: int) -> list[tuple[int, int]]:
        """Each legible number, and its area."""
        runs = runs_of(letters_in(ink, self.large_letters, only_digits=True), NUMBER_GAP)
        return [(int("".join(digit.text for digit in run)), _area_of(run)) for run in runs]

    @cached_property
    def right_areas(self) -> list[int]:
        """Where its value can be read."""
        for ink in self.inks:
            areas = [area for number, area in self.numbers_in(ink) if number == self.value]
            if areas:
                return areas
        return []

    @cached_property
    def number_areas(self) -> set[int]:
        return {area for ink in self.inks for _, area in self.numbers_in(ink)}

    @cached_property
    def ever_on(self) -> int:
        return union(ink & ~scene.near_things for scene in self.scenes for ink in scene.inks)

    @cached_property
    def ever_off(self) -> int:
        return union(~ink & ~scene.near_things for scene in self.scenes for ink in scene.inks)

    @property
    def flicker(self) -> int:
        return self.ever_on & self.ever_off

    @property
    def letters(self) -> list[Letter]:
        return letters_in(self.inks[0], self.large_letters)

    @property
    def words(self) -> str:
        return read_out(self.letters)

    def is_in_the_corner(self, area: int) -> bool:
        """At the top, with no wide gap in the ink between the left edge and it."""
        x, y, _, height = bounds(area)
        ink = self.inks[0]
        row = "".join("#" if ink & box(column, y, 1, height) else " " for column in range(x))
        return bool(area & TOP) and " " * FARTHEST_GAP not in row


def showings(field: Field, counter: str) -> list[list[Showing]]:
    """For "score" or "lives". In each list, only that counter's value differs, and it rises."""
    other = "lives" if counter == "score" else "score"
    found: dict[object, dict[int, list[Scene]]] = defaultdict(lambda: defaultdict(list))
    games = 0
    lives_before = 0
    for scene in _clear_scenes(field):
        state = scene.state
        if state.lives > lives_before and state.score == 0:
            games += 1
        lives_before = state.lives
        rest = games, state.phase, getattr(state, other), bool(state.walls)
        found[rest][getattr(state, counter)].append(scene)
    return [
        [
            Showing(value, scenes, field.large_letters)
            for value, scenes in sorted(by_value.items())
            if sum(scene.end_ms - scene.start_ms for scene in scenes) >= BRIEFEST_MS
        ]
        for by_value in found.values()
    ]


def neighbours(lists: list[list[Showing]]) -> list[tuple[Showing, Showing]]:
    return [pair for one_list in lists for pair in pairwise(one_list)]


def change_between(first: Showing, second: Showing) -> int:
    """The pixels at the top that are steady in both, and differ."""
    differs = (first.ever_on & second.ever_off) | (first.ever_off & second.ever_on)
    return differs & TOP & ~first.flicker & ~second.flicker


def is_a_wrong_number(showing: Showing, neighbour: Showing) -> bool:
    """Its value cannot be read, though all that sets it apart from the other is legible."""
    if showing.right_areas:
        return False
    change = change_between(showing, neighbour)
    digits = union(showing.number_areas)
    changed_number = union(area for area in showing.number_areas if area & change)
    is_all_digits = not change & ~digits & ~union(neighbour.number_areas)
    has_illegible_ink = change & showing.ever_on & ~digits
    if not changed_number or not is_all_digits or has_illegible_ink:
        return False
    is_one_digit = len(str(showing.value)) == 1
    return is_one_digit or not _has_illegible_ink_beside(changed_number, showing)


def _has_illegible_ink_beside(number: int, showing: Showing) -> bool:
    """That may be one more digit, in lettering of the student's own."""
    beside = (number << 2 * RIGHT | number >> 2 * RIGHT) & ~_area_of(showing.letters)
    return bool(beside & showing.inks[0])


def panel_area(field: Field, below_score: int) -> int:
    """The legible lines of the top left corner that have a number in them."""
    scenes = [scene for scene in _clear_scenes(field) if scene.state.score < below_score]
    area = 0
    for scene in scenes[::SCENES_APART]:
        letters = letters_in(scene.inks[-1] & TOP & ~scene.area, field.large_letters)
        for run in runs_of(letters, LINE_GAP):
            if run[0].x < FARTHEST_GAP and any(letter.text.isdigit() for letter in run):
                area |= _area_of(run)
    return area


def _clear_scenes(field: Field) -> list[Scene]:
    def is_in_the_way(scene: Scene) -> bool:
        snake_is = any(y < ROWS_IN_THE_WAY for _, y in scene.state.snake)
        return snake_is or any(map(may_be_under_the_panel, scene.state.wall_cells & scene.things))

    return [scene for scene in field.scenes if scene.is_drawn and not is_in_the_way(scene)]


def _area_of(letters: list[Letter]) -> int:
    return union(letter.area for letter in letters)
