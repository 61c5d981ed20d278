"""Formats a traceback for the student."""

import io
import sys


def traceback_of(error: BaseException) -> str:
    """Returns an error's traceback without the tools' calls, and with a recursion's folded."""
    text = io.StringIO()
    sys.print_exception(error, text)
    lines = [line for line in text.getvalue().split("\n") if not _is_our_call(line)]
    kept = []
    for index, line in enumerate(lines):
        if not _is_a_call(line) or lines.count(line) == 1:
            kept.append(line)
        elif line not in lines[index + 1 :]:
            kept.append(f"{line} ({lines.count(line)} times)")
    return "\n".join(kept)


def _is_a_call(line: str) -> bool:
    return line.startswith("  File")


def _is_our_call(line: str) -> bool:
    is_ours = "/micro/" in line or '"<stdin>' in line or '"<string>' in line
    return _is_a_call(line) and is_ours
