"""What every typed form is read into, and the questions that a reader may have to ask."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import check_piece_count

PIECE_WORDS = "cube|piece|slice|block|die|prism|brick|würfel|cubo"
# "Cube 1:", "Piece B", "3." and the like, at the start of a line.
LABEL = re.compile(
    rf"\s*(?:(?:{PIECE_WORDS})[ _]?#?(?:\d+|\b[a-z]\b)\s?[:.)=]?"
    r"|#?\d+\s?[:)]|\d+\.(?!\d)|[a-z]\d*:)",
    re.IGNORECASE,
)


class ListedPiece(NamedTuple):
    line: int
    colours: Sequence[str]


@dataclass
class Listing:
    entries: list[ListedPiece] = field(default_factory=list)
    faces_named: bool = True  # whether the colours are known to be in a cube's face order
    headed: bool = False
    title: str = ""
    skipped: list[tuple[int, str]] = field(default_factory=list)  # lines that were not pieces

    def add(self, line: int, colours: Sequence[str]) -> None:
        self.entries.append(ListedPiece(line, colours))
        check_piece_count(len(self.entries))


def counts_up(cells: Sequence[str]) -> bool:
    return any(list(cells) == [str(first + n) for n in range(len(cells))] for first in (0, 1))


class OrderNeeded(SetError):
    """Six colours to a row, and nothing that says which face each is."""


class ShapeNeeded(SetError):
    """The pieces are not cubes. `shapes` names those that would fit."""

    def __init__(self, message: str, shapes: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.shapes = shapes
