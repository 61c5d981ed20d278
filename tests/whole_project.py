"""A student's game with a binary picture, a data file, a library and a helper beside main.py."""

from games import game_files

TITLE = bytes(range(256)) + b"\r\n\xef\xbb\xbf\x1a"  # what a copy as text would spoil
USES_THEM = b"""
import json
import helpers
from sound import tunes
with open(__file__.rsplit("/", 1)[0] + "/title.bin", "rb") as file:
    assert file.read() == bytes(range(256)) + b"\\r\\n\\xef\\xbb\\xbf\\x1a"
with open("firmware/levels.json") as file:
    print("level", helpers.double(json.load(file)["first"]), tunes.MEAL)
"""
PRIVATE = {
    "secrets.py": b"PASSWORD = 'private'",
    "notes.txt": b"private",
    "assets/maze.txt": b"private",
    "firmware/.env": b"private",
    "firmware/game.py~": b"private",
    "firmware/levels.json.bak": b"private",
    "firmware/__pycache__/game.cpython-311.pyc": b"private",
    "lib/Thumbs.db": b"private",
}


def whole_project():
    files = game_files()
    return files | {
        "firmware/view/picture.py": files["firmware/view/picture.py"] + USES_THEM,
        "firmware/view/title.bin": TITLE,
        "firmware/levels.json": b'{"first": 21}',
        "lib/sound/__init__.py": b"",
        "lib/sound/tunes.py": b"from . import notes\nMEAL = notes.A",
        "lib/sound/notes.py": b"A = 440",
        "lib/unused.py": b"import secrets",
        "helpers.py": b"from more_helpers import double",
        "more_helpers.py": b"def double(n): return 2 * n",
    }
