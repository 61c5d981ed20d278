"""The screens made of words. Each is a list of lines, and a line is its text and its height."""

from framebuf import FrameBuffer

from firmware.view import font

WIDTH = 84
HEIGHT = 48
LETTER = 8  # framebuf's own letters are 8 x 8
LARGE = LETTER + 1  # the height of a line
SMALL = font.HEIGHT + 1
LARGE_LETTERS_A_LINE = WIDTH // LETTER
WELCOME_LINES = 5
MESSAGE_LINES = HEIGHT // SMALL


def welcome(frame: FrameBuffer, name: str, number: str) -> None:
    """Large letters where they fit. The number is never larger than the name."""
    number_lines = _small(number, 2)
    name_lines = _large(name, WELCOME_LINES - len(number_lines))
    if name_lines:
        number_lines = _large(number, 1) or number_lines
    else:
        name_lines = _small(name, WELCOME_LINES)
    gap = [("", 3)]
    _show(frame, name_lines + gap + number_lines)


def ending(frame: FrameBuffer, title: str, best: int, is_new: bool, is_saved: bool) -> None:
    record = f"NEW BEST {best}!" if is_new else f"BEST {best}"
    warning = "" if is_saved else "BEST IS NOT SAVED"
    lines = [
        ("", 13),  # room for the panel
        (title, LARGE),
        ("", 4),
        (record, SMALL),
        (warning, SMALL),
        ("", 2),
        ("CENTRE: NEW GAME", SMALL),
    ]
    _show(frame, lines)


def message(frame: FrameBuffer, paragraphs: "list[str]") -> None:
    """As much of the paragraphs as fits."""
    lines: list[tuple[str, int]] = []
    for paragraph in paragraphs:
        if len(lines) < MESSAGE_LINES:
            lines += _small(paragraph, MESSAGE_LINES)
    _show(frame, lines[:MESSAGE_LINES])


def _show(frame: FrameBuffer, lines: "list[tuple[str, int]]") -> None:
    """Centred both ways."""
    frame.fill(0)
    total_height = sum(height for _, height in lines) - 1  # the last line needs no gap below
    y = (HEIGHT - total_height) // 2
    for text, height in lines:
        if height == LARGE:
            frame.text(text, (WIDTH - len(text) * LETTER) // 2, y, 1)
        else:
            font.draw(frame, text, (WIDTH - font.width(text)) // 2, y)
        y += height


def _large(text: str, most_lines: int) -> "list[tuple[str, int]]":
    """Lines of whole words, or no lines if the text does not fit that way."""
    lines: list[str] = []
    for word in text.split():
        if len(word) > LARGE_LETTERS_A_LINE:
            return []
        if lines and len(lines[-1] + " " + word) <= LARGE_LETTERS_A_LINE:
            lines[-1] += " " + word
        else:
            lines.append(word)
    if len(lines) > most_lines:
        return []
    return [(line, LARGE) for line in lines]


def _small(text: str, most_lines: int) -> "list[tuple[str, int]]":
    """Words stay whole, unless that takes too many lines."""
    lines = _break_into_lines(text, whole_words=True)
    if len(lines) > most_lines:
        lines = _break_into_lines(text, whole_words=False)
    return [(line, SMALL) for line in lines]


def _break_into_lines(text: str, whole_words: bool) -> "list[str]":
    lines = []
    while text:
        end = font.fitting(text, WIDTH)
        is_mid_word = end < len(text) and text[end] != " "
        if is_mid_word and whole_words:
            end = _start_of_the_word(text, end)
        lines.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return lines


def _start_of_the_word(text: str, position: int) -> int:
    """Just after the last space or hyphen. A word that fills the line is cut where it is."""
    last_space = text.rfind(" ", 0, position)
    last_hyphen = text.rfind("-", 0, position)
    last_break = max(last_space, last_hyphen)
    if last_break == -1:
        return position
    return last_break + 1
