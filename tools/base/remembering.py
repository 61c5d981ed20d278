"""Saves `watch` from parsing every file again when only one has changed."""

import functools
import hashlib
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")
MOST_REMEMBERED = 200


def by_content(function: Callable[[bytes], Result]) -> Callable[[bytes], Result]:
    """Like functools.cache, but it keeps a hash of each file, and not every old version."""
    results: dict[bytes, Result] = {}

    @functools.wraps(function)
    def remembering(source: bytes) -> Result:
        key = hashlib.sha256(source).digest()
        if key not in results:
            if len(results) == MOST_REMEMBERED:
                results.clear()
            results[key] = function(source)
        return results[key]

    return remembering
