"""Shows the marks on the terminal."""

import sys
import textwrap

from .sheet import Account, Sheet

WIDTH = 100
LABEL_WIDTH = len("Lines that ran: ")
INDENT = " " * 4


def show_progress(done: int, total: int, name: str) -> None:
    """A terminal gets one line that changes, and a log gets a line each."""
    line = f"[{done}/{total}] Played {name}"
    if sys.stderr.isatty():
        print(f"{line if done < total else '':60}", end="\r", file=sys.stderr, flush=True)
    else:
        print(line, file=sys.stderr, flush=True)


def show(sheet: Sheet) -> None:
    for crash in sheet.crashes:
        account = sheet.account_of_a_crash(crash)
        print(f"{account.title}. That would end the marking, so mend it first.")
        _show_facts(account)
        print()
    for result in sheet.results:
        row = result.row
        print(f"{row.number:2}  {result.verdict.value:4}  {result.earned}/{row.marks}  {row.words}")
        if account_of_the_row := sheet.account_of(result):
            _show_facts(account_of_the_row)
    if sheet.never_run and not sheet.crashes:
        print("These lines never ran, so a crash in them would be missed:")
        print(_wrapped(", ".join(sheet.never_run_places), INDENT, INDENT))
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
