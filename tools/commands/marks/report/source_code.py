"""Turns the numbers of instrumented statements back into the student's files and lines."""

from collections import Counter, defaultdict
from collections.abc import Set
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from ....instrument.statements import Statement

# These files' unused lines are not listed: most need a bad file, a missing part or a long name.
UNLISTED = (
    "boot.py",
    "main.py",
    "drivers/",
    "lib/",
    "firmware/storage/",
    "firmware/view/crash.py",
    "firmware/view/font.py",
    "firmware/view/screens.py",
)
MOST_PLACES = 20
RANGE_CHECKS = "firmware/rules.py"  # its `raise` lines run only for a number out of range


class Line(NamedTuple):
    number: int
    text: str
    is_marked: bool


class Function(NamedTuple):
    path: str
    name: str  # empty for what is outside any


@dataclass(frozen=True)
class Excerpt:
    title: str
    lines: list[Line]


class Code:
    def __init__(self, files: dict[str, bytes], statements: dict[int, Statement]) -> None:
        self.files = files
        self._statements = statements
        self._numbers_in: dict[Function, list[int]] = defaultdict(list)
        for number, statement in statements.items():
            self._numbers_in[Function(statement.path, statement.name)].append(number)
        self._file_names = Counter(PurePosixPath(path).name for path in files)

    def never_run(self, ran: Set[int]) -> set[int]:
        return {
            number
            for number, statement in self._statements.items()
            if number not in ran
            and not statement.path.startswith(UNLISTED)
            and not (statement.is_a_raise and statement.path == RANGE_CHECKS)
        }

    def listing(self, numbers: Set[int]) -> str:
        """Lists the statements' lines, such as "game.py:12, game.py:155-156, and 4 more places"."""
        lines: dict[str, set[int]] = defaultdict(set)
        for statement in (self._statements[number] for number in numbers):
            lines[statement.path].update(range(statement.first, statement.last + 1))
        names = {path: self._short(path) for path in sorted(lines, key=_remoteness)}
        places = [f"{names[path]}:{span}" for path in names for span in _spans(lines[path])]
        if len(places) > MOST_PLACES:
            places[MOST_PLACES:] = [f"and {len(places) - MOST_PLACES:,} more places"]
        return ", ".join(places)

    def place_of(self, number: int) -> str:
        statement = self._statements[number]
        return f"{statement.path}, line {statement.first}"

    def functions_of(self, numbers: Set[int]) -> list[Function]:
        """Returns the functions that hold the statements, with the engine's files first."""
        statements = (self._statements[number] for number in sorted(numbers))
        counts = Counter(Function(statement.path, statement.name) for statement in statements)
        return sorted(
            counts, key=lambda function: (_remoteness(function.path)[0], -counts[function])
        )

    def functions_at(self, places: list[str]) -> list[Function]:
        numbers = {number for number in self._statements if self.place_of(number) in places}
        return [function for function in self.functions_of(numbers) if function.name]

    def statements_in(self, function: Function) -> list[int]:
        return self._numbers_in[function]

    def text_of(self, function: Function) -> str:
        return "\n".join(line.text for line in self.excerpt(function, set()).lines)

    def excerpt(self, function: Function, to_mark: Set[int]) -> Excerpt:
        numbers = self._numbers_in[function]
        statements = [self._statements[number] for number in numbers]
        marked = {
            line
            for statement in (self._statements[number] for number in to_mark & set(numbers))
            for line in range(statement.first, statement.last + 1)
        }
        end = max(statement.last for statement in statements)
        shown = range(statements[0].top, end + 1) if function.name else sorted(marked)
        source = self._lines_of(function.path)
        lines = [Line(number, source[number - 1], number in marked) for number in shown]
        top = f"{self._short(function.path)}:{shown[0]}" if shown else function.path
        return Excerpt(f"{function.name} ({top})" if function.name else top, lines)

    def text_at(self, place: str) -> str:
        """Returns the source line at a place such as "main.py, line 3"."""
        path, _, number = place.partition(", line ")
        lines = self._lines_of(path)
        is_there = number.isdecimal() and int(number) <= len(lines)
        return lines[int(number) - 1].strip() if is_there else ""

    def _lines_of(self, path: str) -> list[str]:
        return [line.decode(errors="replace") for line in self.files.get(path, b"").splitlines()]

    def _short(self, path: str) -> str:
        name = PurePosixPath(path).name
        return name if self._file_names[name] == 1 else path


def _remoteness(path: str) -> tuple[int, str]:
    """Sorts files by their distance from the rules: game.py, the engine, the rest, the drivers."""
    if path == "firmware/game.py":
        return 0, path
    if path.startswith(("drivers/", "lib/")):
        return 3, path
    is_the_engine = PurePosixPath(path).parent.name == "firmware"
    return 1 if is_the_engine else 2, path


def _spans(lines: set[int]) -> list[str]:
    firsts = sorted(line for line in lines if line - 1 not in lines)
    lasts = sorted(line for line in lines if line + 1 not in lines)
    return [
        str(first) if first == last else f"{first}-{last}"
        for first, last in zip(firsts, lasts, strict=True)
    ]
