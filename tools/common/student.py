"""Checks a name and number from the command line, and spells them for the board's fonts."""

import unicodedata

from anyascii import anyascii

from .errors import ToolError

Changes = dict[str, str | int]  # keys of settings.json

# As in the firmware, to refuse a bad option before a board is touched.
LONGEST = {"name": 60, "number": 20}
CONTRASTS = (30, 90)


def student_settings(name: str | None, number: str | None) -> Changes:
    """Returns the settings for the name and the number, leaving out any that was not given."""
    given = {"name": name, "number": number}
    return {key: _spell(key, text) for key, text in given.items() if text and text.strip()}


def _spell(key: str, text: str) -> str:
    spelled = anyascii(unicodedata.normalize("NFC", text))
    printable = "".join(letter if letter.isprintable() else " " for letter in spelled)
    spelled = " ".join(printable.split())
    if not spelled:
        raise ToolError(f"The {key} {text!r} has no letters that the LCD can show.")
    if len(spelled) > LONGEST[key]:
        raise ToolError(
            f"The {key} {spelled!r} has {len(spelled)} characters. "
            f"Shorten it to {LONGEST[key]} or fewer."
        )
    return spelled
