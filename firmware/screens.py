"""The screens made of words."""

from framebuf import FrameBuffer

from firmware import font

WIDTH = 84
HEIGHT = 48
LARGE = 8  # framebuf's letters are 8 x 8
SMALL_LINE = font.HEIGHT + 1
LARGE_LINE = LARGE + 1
GAP = 4  # between the name and the number


def welcome(frame: FrameBuffer, name: str, number: str) -> None:
    """Name and number, centred. Each is large if that fits without splitting a word."""
    name_lines = _wrap_large(name)
    number_lines = _wrap_large(number)
    name_line = number_line = LARGE_LINE
    if not 0 < len(name_lines) <= 4:
        name_lines, name_line = _wrap_small(name, 5), SMALL_LINE
    if len(number_lines) != 1 or name_line == SMALL_LINE:
        number_lines, number_line = _wrap_small(number, 2), SMALL_LINE
    if len(name_lines) * name_line + len(number_lines) * number_line > HEIGHT - GAP + 1:
        name_lines, name_line = _wrap_small(name, 5), SMALL_LINE

    name_height = len(name_lines) * name_line + GAP - 1
    top = (HEIGHT - name_height - len(number_lines) * number_line + 1) // 2
    frame.fill(0)
    _centred(frame, name_lines, top, name_line)
    _centred(frame, number_lines, top + name_height, number_line)


def ending(frame: FrameBuffer, title: str, best: int) -> None:
    frame.fill(0)
    _centred(frame, [title], 14, LARGE_LINE)
    _centred(frame, [f"BEST {best}"], 27, SMALL_LINE)
    _centred(frame, ["CENTRE: NEW GAME"], 41, SMALL_LINE)


def message(frame: FrameBuffer, paragraphs: "list[str]") -> None:
    """As much of the paragraphs as fits."""
    most = HEIGHT // SMALL_LINE
    lines: list[str] = []
    for paragraph in paragraphs[:most]:
        lines += _wrap_small(paragraph[:200], most)
    lines = lines[:most]
    frame.fill(0)
    _centred(frame, lines, (HEIGHT - len(lines) * SMALL_LINE) // 2, SMALL_LINE)


def _centred(frame: FrameBuffer, lines: "list[str]", y: int, line_height: int) -> None:
    for line in lines:
        if line_height == LARGE_LINE:
            frame.text(line, (WIDTH - len(line) * LARGE) // 2, y, 1)
        else:
            font.draw(frame, line, (WIDTH - font.width(line)) // 2, y)
        y += line_height


def _wrap_large(text: str) -> "list[str]":
    """Lines of whole words, or none if a word is too long."""
    lines: list[str] = []
    for word in text.split():
        if len(word) * LARGE > WIDTH:
            return []
        if lines and len(lines[-1] + " " + word) * LARGE <= WIDTH:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def _wrap_small(text: str, most_lines: int) -> "list[str]":
    """Break at spaces and hyphens, or anywhere if that takes too many lines."""
    lines = _break_lines(text.upper(), " -")
    return lines if len(lines) <= most_lines else _break_lines(text.upper(), "")


def _break_lines(text: str, breaks: str) -> "list[str]":
    lines = []
    while text:
        end = last_break = 0
        used = -1
        for character in text:
            used += font.width(character) + 1
            if used > WIDTH:
                end = end if character == " " else last_break or end
                break
            end += 1
            if character in breaks:
                last_break = end
        lines.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return lines
