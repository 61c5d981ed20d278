"""The one error that the command line shows as a message, without a traceback."""


class ToolError(Exception):
    """Says what went wrong and what to do next."""
