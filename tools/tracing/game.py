"""The whole game, ready for the simulator."""

from dataclasses import dataclass

from ..base.game_files import is_code
from ..base.project import ADAPTER
from ..base.sources import naming
from .growth import held
from .loops import watched
from .machine_code import as_plain_python
from .statements import Statement, marked

_MOST_STATEMENTS = 1_000_000  # in a file

Prepared = tuple[bytes, dict[int, Statement]]
_last_prepared: dict[tuple[str, bytes, int], Prepared] = {}  # a save changes only one file


@dataclass(frozen=True)
class TracedGame:
    files: dict[str, bytes]
    statements: dict[int, Statement]  # by the number that each gives to __ran__


def traced(files: dict[str, bytes]) -> TracedGame:
    global _last_prepared
    code_paths = list(filter(is_code, files))
    keys = [(path, files[path], index * _MOST_STATEMENTS) for index, path in enumerate(code_paths)]
    prepared = {key: _last_prepared.get(key) or _prepare(*key) for key in keys}
    _last_prepared = prepared
    game = TracedGame(dict(files), {})
    for (path, _, _), (code, statements) in prepared.items():
        game.files[path] = code
        game.statements.update(statements)
    return game


def traced_adapter(source: bytes) -> str:
    """The adapter's lines are not the game's, but an endless loop in it must still be stopped."""
    return watched(ADAPTER, source).decode()


def _prepare(path: str, source: bytes, first_number: int) -> Prepared:
    with naming(path):
        code, statements = marked(path, as_plain_python(source), first_number)
        return watched(path, held(code, first_number)), statements
