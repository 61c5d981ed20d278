"""Reads the score and the lives: as digits where they are legible, or else by what changes."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ....autoplay.pixels import RIGHT, WIDTH, bits_of, bounds, box, union
from ..recording.moment import Moment
from ..verdicts import Checks, expect, fail, look
from .field import Field, Scene, duration_of
from .lettering import NUMBER_GAP, Letter, letters_in, read_out, runs_of

# The panel begins in the corner, and may run on to the right with no gap as wide as that.
CORNER_WIDTH = 28
CORNER_HEIGHT = 18
CORNER = box(0, 0, CORNER_WIDTH, CORNER_HEIGHT)
TOP = box(0, 0, WIDTH, CORNER_HEIGHT)
BRIEFEST_MS = 300  # a number may take a moment to count up
PICTURES_READ = 4  # for each value
SHARE_OF_CHANGES = 1 / 6  # in which a pixel of the score or the lives takes part


@dataclass
class CounterValue:
    """The scenes in which a counter has one value, and the rest of the panel is the same."""

    value: int
    scenes: list[Scene]
    large_letters: bytes

    @property
    def moment(self) -> Moment:
        return self.scenes[0].moment

    @cached_property
    def inks(self) -> list[int]:
        """A few pictures of the top of the LCD, the last first, with the sprites masked out."""
        inks = [ink & TOP & ~scene.area for scene in self.scenes for ink in scene.inks]
        inks.reverse()
        return inks[:: max(1, len(inks) // PICTURES_READ)]

    def _numbers_in(self, ink: int) -> list[tuple[int, int]]:
        """Returns each number that can be read in a picture, with its pixels."""
        runs = runs_of(letters_in(ink, self.large_letters, only_digits=True), NUMBER_GAP)
        return [(int("".join(digit.text for digit in run)), _area_of(run)) for run in runs]

    @cached_property
    def right_areas(self) -> list[int]:
        """The areas in which the counter's true value can be read."""
        for ink in self.inks:
            areas = [area for number, area in self._numbers_in(ink) if number == self.value]
            if areas:
                return areas
        return []

    @cached_property
    def number_areas(self) -> set[int]:
        return {area for ink in self.inks for _, area in self._numbers_in(ink)}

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

    def reaches(self, area: int) -> bool:
        """Whether the ink runs from the top left corner to an area with no wide gap."""
        x, y, _, height = bounds(area)
        ink = self.inks[0]
        row = "".join("#" if ink & box(column, y, 1, height) else " " for column in range(x))
        return " " * CORNER_WIDTH not in row


Pair = tuple[CounterValue, CounterValue]


def counter_values(field: Field, counter: str) -> list[list[CounterValue]]:
    """Groups the scenes so that in each list only the "score" or the "lives" differs, rising."""
    other = "lives" if counter == "score" else "score"
    found: dict[object, dict[int, list[Scene]]] = defaultdict(lambda: defaultdict(list))
    games = 0
    lives_before = 0
    for scene in field.scenes if field.can_be_read else []:
        state = scene.state
        if state.lives > lives_before and state.score == 0:
            games += 1
        lives_before = state.lives
        is_in_the_way = scene.area & CORNER or field.area(state.snake) & TOP
        if scene.is_drawn and not is_in_the_way:
            rest = games, state.phase, getattr(state, other), bool(state.walls)
            found[rest][getattr(state, counter)].append(scene)
    return [
        [
            CounterValue(value, scenes, field.large_letters)
            for value, scenes in sorted(by_value.items())
            if duration_of(scenes) >= BRIEFEST_MS
        ]
        for by_value in found.values()
    ]


def neighbours(lists: list[list[CounterValue]]) -> list[Pair]:
    return [pair for one_list in lists for pair in pairwise(one_list)]


def both_show(counter: str, lower: CounterValue, higher: CounterValue) -> Checks:
    """Checks two values of a counter: digits must be right, and anything else must differ."""
    if lower.right_areas and higher.right_areas:
        x, y, _, _ = bounds(higher.right_areas[0])
        is_in_the_corner = any(map(higher.reaches, higher.right_areas))
        yield expect(is_in_the_corner, f"the {counter} at pixel ({x}, {y})", higher.moment)
        return
    for shown, other in ((higher, lower), (lower, higher)):
        if _is_a_wrong_number(shown, other):
            saw = f"{read_out(shown.letters)}, with the {counter} at {shown.value}"
            yield fail(saw, shown.moment)
    change = _change_between(lower, higher)
    saw = f"no change there as the {counter} went between {lower.value} and {higher.value}"
    if not change and (lower.flicker | higher.flicker) & CORNER:
        yield look(f"{saw}, unless it is in the part that flickers", higher.moment)
    else:
        yield expect(change and lower.reaches(change), saw, higher.moment)


def area_of_a_counter(pairs: list[Pair]) -> int:
    """Returns a box from the LCD's corner round the pixels that often change with a counter."""
    times = Counter(bit for pair in pairs for bit in bits_of(_change_between(*pair)))
    pixels = sum(1 << bit for bit in times if times[bit] >= SHARE_OF_CHANGES * len(pairs))
    left = bounds(pixels).x
    x, y, width, height = bounds(pixels & box(left, 0, CORNER_WIDTH, CORNER_HEIGHT))
    return box(0, 0, x + width, y + height)


def _change_between(first: CounterValue, second: CounterValue) -> int:
    """Returns the pixels at the top that differ between two values, and flicker in neither."""
    differs = (first.ever_on & second.ever_off) | (first.ever_off & second.ever_on)
    return differs & TOP & ~first.flicker & ~second.flicker


def _is_a_wrong_number(shown: CounterValue, neighbour: CounterValue) -> bool:
    """Whether the pixels that differ are all legible digits, but do not show the true value."""
    if shown.right_areas:
        return False
    change = _change_between(shown, neighbour)
    digits = union(shown.number_areas)
    changed_number = union(area for area in shown.number_areas if area & change)
    is_all_digits = not change & ~digits & ~union(neighbour.number_areas)
    has_illegible_ink = change & shown.ever_on & ~digits
    if not changed_number or not is_all_digits or has_illegible_ink:
        return False
    is_one_digit = len(str(shown.value)) == 1
    return is_one_digit or not _has_illegible_ink_beside(changed_number, shown)


def _has_illegible_ink_beside(number: int, shown: CounterValue) -> bool:
    """Whether unknown ink is beside a number. It may be a digit in the student's own font."""
    beside = (number << 2 * RIGHT | number >> 2 * RIGHT) & ~_area_of(shown.letters)
    return bool(beside & shown.inks[0])


def _area_of(letters: list[Letter]) -> int:
    return union(letter.area for letter in letters)
