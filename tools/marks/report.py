"""Shows the marks: a line a row on the terminal, and a page with the evidence."""

import ast
import base64
import textwrap
from dataclasses import dataclass
from pathlib import Path

from ..rig.animation import animate
from ..web.templates import write_html
from .marking import Result
from .tutor import Entry


@dataclass(frozen=True)
class Excerpt:
    path: str
    function: str
    line: int | None
    code: str


def total(results: list[Result]) -> str:
    return f"{sum(r.earned for r in results)}/{sum(r.row.marks for r in results)}"


def print_row(result: Result) -> Result:
    row = result.row
    verdict = "ok  " if result.earned else "FAIL"
    print(f"{row.number:2}  {verdict}  {result.earned}/{row.marks}  {row.check}", flush=True)
    if not result.earned:
        print(textwrap.indent(f"Expected {result.expected}\nSaw {result.seen}", " " * 15))
    return result


def excerpt(place: str, files: dict[str, bytes]) -> Excerpt:
    path, function = place.split(":")
    source = files.get(path, b"").decode(errors="replace")
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:
        nodes = []
    for node in nodes:
        if isinstance(node, ast.FunctionDef) and node.name == function:
            code = ast.get_source_segment(source, node, padded=True) or ""
            return Excerpt(path, function, node.lineno, textwrap.dedent(code))
    return Excerpt(
        path, function, None, "This function has been renamed, or its file has an error."
    )


def write_report(output: Path, entry: Entry, results: list[Result]) -> None:
    rows = [
        {
            "result": result,
            "gif": base64.b64encode(animate(result.goes, scale=3)).decode(),
            "excerpts": [excerpt(place, entry.files) for place in result.row.places],
        }
        for result in results
    ]
    failed = [result.row.number for result in results if not result.earned]
    write_html(output, "marks.html", marked=entry, rows=rows, total=total(results), failed=failed)
