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
_SPELLED = {"ß": "ss", "Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "Þ": "Th", "þ": "th"}


def plain(text: str) -> str:
    """Accents go, other characters become ?, and any run of spaces becomes one."""
    return " ".join("".join(_plain_letter(letter) for letter in text).split())


def _plain_letter(letter: str) -> str:
    code = ord(letter)
    if 0x20 <= code < 0x7F:
        return letter
    if letter in "\t\r\n\xa0":
        return " "
    if letter in _SPELLED:
        return _SPELLED[letter]
    if 0 <= code - 0xC0 < len(_LATIN):
        return _LATIN[code - 0xC0]
    if 0 <= code - 0x1E00 < len(_MORE_LATIN):
        return _MORE_LATIN[code - 0x1E00]
    if 0x300 <= code < 0x370 or 0xDC00 <= code < 0xE000:
        return ""  # an accent stored by itself, or the second half of a JSON \u pair
    return "?"
