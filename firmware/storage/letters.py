"""Turns any text into the ASCII that the fonts can draw."""

# The plain letter for each character from U+00C0 on, and from U+1E00 on.
_LATIN = (
    "AAAAAA?CEEEEIIIIDNOOOOO?OUUUUY??aaaaaa?ceeeeiiiidnooooo?ouuuuy?yAaAaAaCcCcCcCcDd"
    "DdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKk?LlLlLlLlLlNnNnNn?NnOoOoOo??RrRrRrSsSsSs"
    "SsTtTtTtUuUuUuUuUuUuWwYyYZzZzZz?????????????????????????????????Oo?????????????U"
    "u????????????????????????????AaIiOoUuUuUuUuUu?AaAa????GgKkOoOo??j???Gg??NnAa??Oo"
    "AaAaEeEeIiIiOoOoRrRrUuUuSsTt??Hh??????AaEeOoOoOoOoYy"
)
_MORE_LATIN = (
    "AaBbBbBbCcDdDdDdDdDdEeEeEeEeEeFfGgHhHhHhHhHhIiIiKkKkKkLlLlLlLlMmMmMmNnNnNnNnOoOo"
    "OoOoPpPpRrRrRrRrSsSsSsSsSsTtTtTtTtUuUuUuUuUuVvVvWwWwWwWwWwXxXxYyZzZzZzhtwy??????"
    "AaAaAaAaAaAaAaAaAaAaAaAaEeEeEeEeEeEeEeEeIiIiOoOoOoOoOoOoOoOoOoOoOoOoUuUuUuUuUuUu"
    "UuYyYyYyYy"
)
_SPELLED = {
    "ß": "ss", "Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "Þ": "Th", "þ": "th", "…": "...",
    "‘’‚‛ʻʼ´′": "'", "“”„«»″": '"', "‐‑‒–—―−": "-", "\t\r\n\xa0\u202f\u205f\u3000": " ",
}  # fmt: skip
_FIRST_SPACE = 0x2000  # spaces of other widths
_LAST_SPACE = 0x200A
# Runs of codes that show nothing: a soft hyphen, accents stored by themselves, joiners and marks
# of direction, the second half of a JSON \u pair, and the byte-order mark.
_INVISIBLE = (
    (0xAD, 0xAD), (0x300, 0x36F), (0x200B, 0x200F), (0x202A, 0x202E), (0x2060, 0x206F),
    (0xDC00, 0xDFFF), (0xFE00, 0xFE0F), (0xFEFF, 0xFEFF),
)  # fmt: skip


def plain(text: str) -> str:
    """Accents go, other characters become ?, and any run of spaces becomes one."""
    spelled = "".join(_plain_letter(letter) for letter in text)
    words = spelled.split()
    return " ".join(words)


def _plain_letter(letter: str) -> str:
    if " " <= letter <= "~":  # it is ASCII already
        return letter
    for letters, spelling in _SPELLED.items():
        if letter in letters:
            return spelling
    code = ord(letter)
    if _FIRST_SPACE <= code <= _LAST_SPACE:
        return " "
    for first, table in ((0xC0, _LATIN), (0x1E00, _MORE_LATIN)):
        if first <= code < first + len(table):
            return table[code - first]
    for first, last in _INVISIBLE:
        if first <= code <= last:
            return ""
    return "?"
