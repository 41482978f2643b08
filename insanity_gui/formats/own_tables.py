"""Finds the sets in a text that is nothing but tables as `insanity generate --count` prints them.

The general reader gives the same listings, but takes twenty times as long as solving each set.
"""

from functools import lru_cache

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.listing import ListedPiece, Listing
from insanity_gui.puzzle.colour_names import standard_name
from insanity_gui.puzzle.sets import MAX_PIECES

_CUBE_HEADINGS = "Cube,Front,Back,Left,Right,Top,Bottom"
_SIDE_HEADINGS = [",".join(["Piece", *(f"Side {n + 1}" for n in range(k))]) for k in range(3, 9)]
_NUMBERED_COLOUR = lazy_pattern("[0-9]{1,3}")


def own_tables(text: str) -> list[Listing]:
    """Return a listing for each table, or none at all if the text holds anything else."""
    listings, line = [], 1
    for table in text.rstrip("\n").split("\n\n"):
        headings, *rows = table.split("\n")
        is_of_cubes = headings == _CUBE_HEADINGS
        if not ((is_of_cubes or headings in _SIDE_HEADINGS) and 0 < len(rows) <= MAX_PIECES):
            return []
        listing = Listing([], is_of_cubes, headed=True, numbered=True, has_sides=not is_of_cubes)
        for number, row in enumerate(rows, 1):
            label, *colours = row.split(",")
            is_whole = label == str(number) and len(colours) == headings.count(",")
            if not (is_whole and all(map(_is_plain_colour, colours))):
                return []
            listing.entries.append(ListedPiece(line + number, colours))
        listings.append(listing)
        line += len(rows) + 2
    return listings


@lru_cache(maxsize=1024)
def _is_plain_colour(name: str) -> bool:
    is_word = name.isascii() and name.isalpha() and standard_name(name) is not None
    return is_word or bool(_NUMBERED_COLOUR.fullmatch(name))
