"""Reads settings.json's text. MicroPython's own parser takes too much without a word."""

import json

from firmware.storage.files import NOT_UTF8
from firmware.storage.letters import plain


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
    if _lost_a_part(text, json.dumps(stored)) or has_a_key_twice(stored):
        raise ValueError("has a key twice, a key with no value, or a value with no key")
    for key, value in stored.items():
        if tidy(key) == "number" and type(value) is int:
            after_key = text.split(f'"{key}"')[-1].lstrip(": \t\r\n")
            if value and after_key.startswith("0"):  # as an integer, 007 has lost its zeros
                stored[key] = after_key[: after_key.find(str(value))] + str(value)
    return stored


def _lost_a_part(typed: str, kept: str) -> bool:
    """MicroPython skips commas and colons, and drops what it cannot pair. A list drops nothing."""
    as_lists = json.dumps(json.loads(typed.replace("{", "[").replace("}", "]")))
    return len(kept) < len(as_lists) or kept.count(":") < typed.count(":")


def has_a_key_twice(stored: "dict[str, object]") -> bool:
    return len({tidy(key) for key in stored}) < len(stored)


def tidy(word: object) -> str:
    """So that letter case and spare spaces make no difference."""
    return plain(str(word).strip()[:40]).lower()
