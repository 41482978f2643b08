"""The markings that a real puzzle may have, as palettes."""

import re

from insanity_gui.language import tr
from insanity_gui.puzzle.palette import Colour, default_palette, extended_palette
from insanity_gui.puzzle.sets import checked_palette, clean_name

_COMMON_COLOURS = 12  # They run from red to grey.


def common_colours(pieces: int) -> tuple[Colour, ...]:
    return extended_palette((), max(_COMMON_COLOURS, pieces))


def card_suits() -> tuple[Colour, ...]:
    return default_palette(["Heart", "Spade", "Diamond", "Club"])


def numbers(pieces: int) -> tuple[Colour, ...]:
    """Offer every digit, and enough numbers for a puzzle that counts from 0 or from 1."""
    return default_palette([str(number) for number in range(max(9, pieces) + 1)])


def own_markings(text: str) -> tuple[Colour, ...]:
    """Read names between commas, or between spaces if there are none. May raise `SetError`."""
    parts = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
    names = [clean_name(part, tr("Your list")) for part in parts if part.strip()]
    return checked_palette(default_palette(names))
