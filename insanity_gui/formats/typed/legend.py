"""A legend, such as `R = red, K = black`, which says how colours are to be painted."""

import re

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.words import kind_of
from insanity_gui.puzzle.colour_names import follows_its_colour

_ENTRY = lazy_pattern(
    r"(?<![\w-])(\w{1,2}) ?(?:[=:→]|->| - | is | for ) ?"  # a short name and a sign
    r"([^\W\d][\w -]{2,30}?)(?=[,;.\t)]|$| +\w{1,2} ?[=:])"  # what it means, up to the next
)


def is_legend(line: str) -> bool:
    """Say whether a line holds a legend, and no other short words that could be colours."""
    rest = _ENTRY.sub(" ", line)
    return bool(legend_in(line)) and all(kind_of(w) == "word" for w in re.findall(r"\w+", rest))


def legend_in(text: str) -> dict[str, str]:
    """Return the colour that each short name stands for."""
    entries = (entry for line in text.split("\n") for entry in _ENTRY.findall(line[:1000]))
    return {short.casefold(): word for short, word in entries if _is_one_colour(word)}


def _is_one_colour(name: str) -> bool:
    words = [word for word in name.split() if not follows_its_colour(word)]
    return kind_of(name) == "colour" and all(kind_of(word) == "word" for word in words[:-1])
