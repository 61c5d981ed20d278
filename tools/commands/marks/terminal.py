"""Shows the marks on the terminal."""

import sys
import textwrap

from .sheet import Account, Sheet

WIDTH = 100
WIDTH_OF_PROGRESS = 70
LABEL_WIDTH = len("Last presses: ")
INDENT = " " * 4


def show_progress(name: str) -> None:
    """On one line that changes. A log gets none."""
    if sys.stderr.isatty():
        print(f"Played {name}".ljust(WIDTH_OF_PROGRESS), end="\r", file=sys.stderr, flush=True)


def show(sheet: Sheet) -> None:
    if sys.stderr.isatty():
        print(" " * WIDTH_OF_PROGRESS, end="\r", file=sys.stderr, flush=True)
    for account in sheet.headlines:
        print(account.title)
        _show_facts(account)
        print()
    for result in sheet.results:
        row = result.row
        print(f"{row.number:2}  {result.verdict.value:4}  {result.earned}/{row.marks}  {row.words}")
        account_of_the_row = sheet.account_of(result)
        if account_of_the_row and (result.problem or not sheet.crashes):
            _show_facts(account_of_the_row)
    if sheet.never_run:
        print("These lines never ran, so a crash in them would be missed:")
        print(_wrapped(sheet.code.listing(sheet.never_run), INDENT, INDENT))
    print(f"Total: {sheet.total}")


def _show_facts(account: Account) -> None:
    for label, text in account.facts.items():
        printable = "".join(letter if letter.isprintable() else " " for letter in text)
        first_indent = f"{INDENT}{label + ':':{LABEL_WIDTH}}"
        print(_wrapped(printable, first_indent, " " * len(first_indent)))


def _wrapped(text: str, first_indent: str, indent: str) -> str:
    return textwrap.fill(
        text, WIDTH, initial_indent=first_indent, subsequent_indent=indent, break_on_hyphens=False
    )
