"""Turns the numbers of statements into lines that the student can look up."""

from collections import Counter, defaultdict
from collections.abc import Set
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import NamedTuple

from ...tracing.statements import Statement

# Much of these runs only with a broken file, a missing part or a very long name.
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
RANGE_CHECKS = "firmware/rules.py"  # its `raise` lines run only for a number out of range


class Line(NamedTuple):
    number: int
    text: str
    is_marked: bool


@dataclass(frozen=True)
class Excerpt:
    title: str
    lines: list[Line]


class Code:
    def __init__(self, files: dict[str, bytes], statements: dict[int, Statement]) -> None:
        self._files = files
        self._statements = statements
        self._file_names = Counter(PurePosixPath(path).name for path in files)

    def never_run(self, ran: Set[int]) -> set[int]:
        return {
            number
            for number, statement in self._statements.items()
            if number not in ran
            and not statement.path.startswith(UNLISTED)
            and not (statement.is_a_raise and statement.path == RANGE_CHECKS)
        }

    def places(self, numbers: Set[int]) -> dict[str, list[str]]:
        """For each file, its lines, like ["12", "155-156"]."""
        lines: dict[str, set[int]] = defaultdict(set)
        for statement in (self._statements[number] for number in numbers):
            lines[statement.path].update(range(statement.first, statement.last + 1))
        return {self._short(path): _spans(lines[path]) for path in sorted(lines, key=_remoteness)}

    def excerpts(self, numbers: Set[int]) -> list[Excerpt]:
        """Each function that has some of them, with their lines marked."""
        functions: dict[tuple[str, str], list[int]] = defaultdict(list)
        for number, statement in self._statements.items():
            functions[statement.path, statement.name].append(number)
        wanted = [function for function in functions if numbers & set(functions[function])]
        wanted.sort(key=lambda function: _remoteness(function[0]))
        return [self._excerpt(functions[function], numbers) for function in wanted]

    def text_at(self, place: str) -> str:
        """Of a place like "main.py, line 3"."""
        path, _, number = place.partition(", line ")
        lines = self._lines_of(path)
        is_there = number.isdecimal() and int(number) <= len(lines)
        return lines[int(number) - 1].strip() if is_there else ""

    def _excerpt(self, its_numbers: list[int], to_mark: Set[int]) -> Excerpt:
        statements = [self._statements[number] for number in its_numbers]
        marked = {
            line
            for number, statement in zip(its_numbers, statements, strict=True)
            if number in to_mark
            for line in range(statement.first, statement.last + 1)
        }
        path = statements[0].path
        name = statements[0].name
        end = max(statement.last for statement in statements)
        shown = range(statements[0].top, end + 1) if name else sorted(marked)
        source = self._lines_of(path)
        lines = [Line(number, source[number - 1], number in marked) for number in shown]
        return Excerpt(f"{path}: {name}" if name else path, lines)

    def _lines_of(self, path: str) -> list[str]:
        return [line.decode(errors="replace") for line in self._files.get(path, b"").splitlines()]

    def _short(self, path: str) -> str:
        name = PurePosixPath(path).name
        return name if self._file_names[name] == 1 else path


def _remoteness(path: str) -> tuple[int, str]:
    """From the rules of the game, so that the likeliest file comes first."""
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
