"""Reads settings.json's text, and catches the slips that MicroPython's parser lets through.

That parser skips all commas and colons. It takes the words in pairs, as a key and its value, and
drops one that is left over. So {"name": "Ada" "King"} would lose King without a message.
"""

import json

from firmware.storage.files import NOT_UTF8
from firmware.storage.letters import plain

LONGEST_WORD = 40


def parse(text: str) -> "dict[str, object]":
    """Every key and value that was typed, or else a ValueError."""
    try:
        stored = json.loads(text)
    except ValueError:
        if "\0" in text:  # every other byte of UTF-16
            raise ValueError(NOT_UTF8)
        raise ValueError("is not valid JSON. Use straight quotes and no comments")
    if not isinstance(stored, dict) or any(type(key) is not str for key in stored):
        raise ValueError('must look like {"name": "...", "number": "..."}')
    if _lost_a_word(text, stored) or _lost_a_colon(text, stored) or has_a_key_twice(stored):
        raise ValueError("has a key twice, a key with no value, or a value with no key")
    for key in stored:
        if tidy(key) == "number" and type(stored[key]) is int:
            typed = _digits_after(key, text)
            if typed.startswith("0"):  # as an integer, 007 has lost its zeros
                stored[key] = typed
    return stored


def _lost_a_word(text: str, stored: "dict[str, object]") -> bool:
    """A list drops nothing. So read the text again as a list, and see if that holds more."""
    as_a_list = json.loads(text.replace("{", "[").replace("}", "]"))
    return len(json.dumps(as_a_list)) > len(json.dumps(stored))


def _lost_a_colon(text: str, stored: "dict[str, object]") -> bool:
    """In {"name": , "number": }, two keys with no values would be taken for one pair."""
    return text.count(":") > json.dumps(stored).count(":")


def _digits_after(key: str, text: str) -> str:
    after_the_key = text.split(f'"{key}"')[-1]
    from_the_value = after_the_key.lstrip(": \t\r\n")
    after_the_digits = from_the_value.lstrip("0123456789")
    digits = len(from_the_value) - len(after_the_digits)
    return from_the_value[:digits]


def has_a_key_twice(stored: "dict[str, object]") -> bool:
    different_keys = {tidy(key) for key in stored}
    return len(different_keys) < len(stored)


def tidy(word: object) -> str:
    """So that letter case and spare spaces make no difference."""
    text = str(word).strip()
    return plain(text[:LONGEST_WORD]).lower()
