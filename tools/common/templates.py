"""Fills an HTML template. Every value is escaped unless the template says not."""

from pathlib import Path

import jinja2

from .errors import ToolError
from .project import PROGRAM, TOOLS

_ENVIRONMENT = jinja2.Environment(
    loader=jinja2.FileSystemLoader([TOOLS, TOOLS / "page"]),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
)


def render(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(template).render(values)


def write_html(output: Path, template: str, **values: object) -> None:
    html = render(template, **values)
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(html, encoding="utf-8")
    except OSError as error:
        raise ToolError(
            f"Cannot write {output}: {error.strerror}. Name another place: {PROGRAM} "
            f"{Path(template).stem} --output FILE"
        ) from error
