"""The errors that end in a message, and not in a traceback."""

import errno
import sys
from collections.abc import Callable

_ADVICE: "dict[object, str]" = {
    errno.ENOSPC: "Free some space and try again.",
    errno.ENOENT: "Put it back, or get a fresh copy of the project.",
    errno.EACCES: "Work in a copy of the project that you can read and write.",
    errno.EROFS: "Work in a copy of the project that you can write to.",
}


class ToolError(Exception):
    """An error whose message says what went wrong and what to do next."""


def with_error_messages(command: "Callable[[], int]") -> int:
    """Runs a command and returns its exit code. An expected error is printed as a message."""
    try:
        return command()
    except KeyboardInterrupt:
        print("\nStopped. It is safe to run the same command again.", file=sys.stderr)
        return 130
    except ToolError as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:  # whoever was reading has had enough
        pass
    except OSError as error:
        advice = _ADVICE.get(error.errno, "Fix that, and run the same command again.")
        cause = f"{error.filename or 'The system says'}: {error.strerror or error}"
        print(f"{cause}. {advice}", file=sys.stderr)
    return 1
