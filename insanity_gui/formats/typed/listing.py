"""The listing of pieces that every typed form is read into."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.puzzle.errors import Doubt
from insanity_gui.puzzle.sets import check_piece_count

PIECE_WORDS = "cube|piece|slice|block|die|dice|prism|brick|würfel|cubo|dado|kubus"
# "Cube 1:", "Piece B", "3." and the like, at the start of a line.
LABEL = lazy_pattern(
    rf"\s*(?:(?:{PIECE_WORDS})[ _]?#?(?:\d+|\b[a-z]\b)\s?[:.)=]?"
    r"|#?\d+\s?[:)]|\d+\.(?!\d)|[a-z]\d*:)",
    re.IGNORECASE,
)


class ListedPiece(NamedTuple):
    line: int
    colours: Sequence[str]


class LeftOut(NamedTuple):
    """Text that was not read as a piece."""

    line: int
    text: str


class NamedOrder(NamedTuple):
    """An order of faces that a sentence or a comment gives."""

    line: int
    faces: tuple[str, ...]


@dataclass
class Listing:
    entries: list[ListedPiece] = field(default_factory=list)
    faces_named: bool = True  # whether the colours are known to be in a cube's face order
    headed: bool = False  # whether headings or labels say which cells are the colours
    numbered: bool = False  # whether each piece has a number of its own
    has_sides: bool = False  # whether the headings are "Side 1" and so on, as a prism's are
    in_twos: bool = False  # whether the colours stand two by two, as opposite pairs would
    from_code: bool = False  # whether the text is part of a program
    sifted: bool = False  # whether comments or words beside the pieces were passed over
    program_words: frozenset[str] = frozenset()  # the program's keywords and variables
    title: str = ""
    order: NamedOrder | None = None
    left_out: list[LeftOut] = field(default_factory=list)
    faulty: list[Doubt] = field(default_factory=list)  # of pieces that could not be read
    doubts: list[Doubt] = field(default_factory=list)  # why this may not be what the text means
    warnings: list[str] = field(default_factory=list)
    other_widths: list[int] = field(default_factory=list)  # colours to a piece, in other readings

    def add(self, line: int, colours: Sequence[str]) -> None:
        self.entries.append(ListedPiece(line, colours))
        check_piece_count(len(self.entries))

    @property
    def width(self) -> int:
        return len(self.entries[0].colours)

    @property
    def rows(self) -> list[list[str]]:
        """The colours without their case."""
        return [[name.casefold() for name in entry.colours] for entry in self.entries]

    @property
    def names(self) -> set[str]:
        return {name for row in self.rows for name in row}


def is_sum(total: str, parts: Sequence[str]) -> bool:
    """Say whether the parts add up to the total, and all are short whole numbers."""
    are_numbers = all(cell.isdecimal() and len(cell) < 9 for cell in (total, *parts))
    return are_numbers and int(total) == sum(map(int, parts))


def counts_up(cells: Sequence[str]) -> bool:
    return any(list(cells) == [str(first + n) for n in range(len(cells))] for first in (0, 1))
