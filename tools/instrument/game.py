"""Applies each kind of instrumentation to every source file of the game."""

from dataclasses import dataclass

from ..common.game_files import is_code
from ..common.project import ADAPTER
from ..common.sources import naming
from .growth import track_containers
from .loops import guard_loops
from .machine_code import as_plain_python
from .statements import Statement, mark_statements

_MOST_STATEMENTS = 1_000_000  # in a file

Prepared = tuple[bytes, dict[int, Statement]]
_last_prepared: dict[tuple[str, bytes, int], Prepared] = {}  # a save changes only one file


@dataclass(frozen=True)
class InstrumentedGame:
    files: dict[str, bytes]
    statements: dict[int, Statement]  # by the number that each gives to __ran__


def instrument(files: dict[str, bytes]) -> InstrumentedGame:
    global _last_prepared
    code_paths = list(filter(is_code, files))
    keys = [(path, files[path], index * _MOST_STATEMENTS) for index, path in enumerate(code_paths)]
    prepared = {key: _last_prepared.get(key) or _prepare(*key) for key in keys}
    _last_prepared = prepared
    game = InstrumentedGame(dict(files), {})
    for (path, _, _), (code, statements) in prepared.items():
        game.files[path] = code
        game.statements.update(statements)
    return game


def instrument_the_adapter(source: bytes) -> str:
    """Guards the adapter's loops. Its statements are not numbered, as they are not the game's."""
    return guard_loops(ADAPTER, source).decode()


def _prepare(path: str, source: bytes, first_number: int) -> Prepared:
    with naming(path):
        code, statements = mark_statements(path, as_plain_python(source), first_number)
        return guard_loops(path, track_containers(code, first_number)), statements
