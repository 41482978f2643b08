"""Cubes in which each colour follows its face: `front=Red`, `Front: Red` or `1,Front,Red`."""

import re

from insanity_gui.formats.typed.faces import face_named
from insanity_gui.formats.typed.listing import Listing
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.shapes import CUBE

_FACE = r"\b(?:front|back|rear|left|right|top|up|bottom|down)\b"
_LABELLED = re.compile(
    rf"""({_FACE})["']? ?[=:,;\t] ?["']?([\w*][\w* ]{{0,60}}?) ?(?=["')}}]|[,;\t]|$|{_FACE})""",
    re.IGNORECASE,
)


def read_labelled(text: str) -> Listing | None:
    """None unless faces are named again and again, each with just one colour after it."""
    lines = list(enumerate(text.split("\n"), 1))
    found = [(n, face, colour) for n, line in lines for face, colour in _LABELLED.findall(line)]
    if len(found) < 9 or any(face_named(colour) for _, _, colour in found):
        return None
    listing = Listing()
    for first in range(0, len(found), 6):
        colours = {face_named(face): colour for _, face, colour in found[first : first + 6]}
        if missing := [face for face in CUBE.faces if face not in colours]:
            raise SetError(
                f"Line {found[first][0]}: the cube that starts here has no {missing[0]}."
            )
        listing.add(found[first][0], [colours[face] for face in CUBE.faces])
    return listing
