"""Shows the results on the terminal."""

import sys
import textwrap

from .results import Diagnosis, Results

WIDTH = 100
WIDTH_OF_PROGRESS = 70
LABEL_WIDTH = len("Last presses: ")
INDENT = " " * 4


def show_progress(name: str) -> None:
    """Overwrites one line of the terminal. It prints nothing into a file or a pipe."""
    if sys.stderr.isatty():
        print(f"Played {name}".ljust(WIDTH_OF_PROGRESS), end="\r", file=sys.stderr, flush=True)


def show(results: Results) -> None:
    if sys.stderr.isatty():
        print(" " * WIDTH_OF_PROGRESS, end="\r", file=sys.stderr, flush=True)
    for headline in results.headlines:
        print(headline.title)
        _show_facts(headline)
        print()
    for result in results.rows:
        row = result.row
        print(f"{row.number:2}  {result.verdict.value:4}  {result.earned}/{row.marks}  {row.words}")
        diagnosis = results.diagnosis_of(result)
        if diagnosis and (result.problem or not results.crashes):
            _show_facts(diagnosis)
    if results.never_run:
        print("These lines never ran, so a crash in them would be missed:")
        print(_wrapped(results.code.listing(results.never_run), INDENT, INDENT))
    print(f"Total: {results.total}")


def _show_facts(diagnosis: Diagnosis) -> None:
    for label, text in diagnosis.facts.items():
        printable = "".join(letter if letter.isprintable() else " " for letter in text)
        first_indent = f"{INDENT}{label + ':':{LABEL_WIDTH}}"
        print(_wrapped(printable, first_indent, " " * len(first_indent)))


def _wrapped(text: str, first_indent: str, indent: str) -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent=first_indent, subsequent_indent=indent, break_on_hyphens=False
    )
