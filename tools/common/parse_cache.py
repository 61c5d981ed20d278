"""A cache that saves `watch` from parsing every file again when only one has changed."""

import functools
import hashlib
from collections.abc import Callable
from typing import TypeVar

Result = TypeVar("Result")
MOST_REMEMBERED = 200


def cached_by_content(function: Callable[[bytes], Result]) -> Callable[[bytes], Result]:
    """Caches a function like functools.cache, but by a hash, so that old sources are not kept."""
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
