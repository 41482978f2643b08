"""How faces look and whether things move. Like the font, this holds for the whole program."""

from dataclasses import dataclass, replace
from functools import lru_cache

from insanity_gui.language import capital, current_language
from insanity_gui.puzzle.colour_names import STANDARD
from insanity_gui.puzzle.palette import Colour, labels_for
from insanity_gui.wording.words import standard_colour

# These follow Okabe and Ito's palette, and are still true to the colours' names.
_COLOUR_BLIND = {
    "#f0483e": "#c84a00",
    "#3b78ee": "#005fa8",
    "#1fb981": "#2bc79c",
    "#fbc93d": "#f5ec52",
    "#fb8b2c": "#e69f00",
    "#9558e0": "#a0508c",
    "#3ccfe6": "#8fd0f5",
}


@dataclass
class Display:
    colour_blind: bool = False
    letters: bool = False
    reduced_motion: bool = False
    lesson_text: int = 100  # This is a percentage.

    def looks(self, palette: tuple[Colour, ...]) -> tuple[Colour, ...]:
        if not (self.colour_blind or self.letters):
            return palette
        return _restyled(palette, self.colour_blind, self.letters, current_language().code)


@lru_cache(maxsize=64)
def _restyled(
    palette: tuple[Colour, ...], colour_blind: bool, letters: bool, language: str
) -> tuple[Colour, ...]:
    """Restyle a palette. The letters follow the language, so that is part of the cache's key."""
    names = [_shown_name(colour) for colour in palette]
    initials = [name[0].upper() for name in names]
    labels = initials if len(set(initials)) == len(names) else labels_for(names)
    return tuple(
        replace(
            colour,
            paint=_COLOUR_BLIND.get(colour.paint, colour.paint) if colour_blind else colour.paint,
            symbol=label if letters else colour.symbol,
            picture=b"" if letters else colour.picture,
            fills=colour.fills and not letters,
        )
        for colour, label in zip(palette, labels, strict=True)
    )


def _shown_name(colour: Colour) -> str:
    name = colour.name.lower()
    is_standard = name in STANDARD and STANDARD[name][0] == colour.paint
    return capital(standard_colour(name)) if is_standard else colour.name


display = Display()
