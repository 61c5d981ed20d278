"""The errors that end in a message, and not in a traceback."""


class ToolError(Exception):
    """Says what went wrong and what to do next."""


class Unexpected(AssertionError):
    """The screen did not show what the rules promise."""

    def __init__(self, expected: str, seen: str) -> None:
        super().__init__(f"expected {expected}; saw {seen}")
        self.expected = expected
        self.seen = seen
