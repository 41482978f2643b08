"""A set: pieces of one shape, with their palette."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from insanity_gui.algebra.permutations import permute
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.palette import Colour, default_palette
from insanity_gui.puzzle.shapes import Shape

WILD = -1  # in place of a palette index
WILD_NAME = "*"
MAX_PIECES = 500
LONGEST_NAME = 60
LONGEST_TITLE = 200

Piece = tuple[int, ...]  # the colour of each face
Row = tuple[int, ...]  # the colour that one piece shows on each side
Tower = tuple[Row, ...]


@dataclass(frozen=True)
class PuzzleSet:
    """An immutable set. Public: `from_colours`, `shape`, `colours`, `rule` and `len()`."""

    shape: Shape
    palette: tuple[Colour, ...] = field(repr=False)
    pieces: tuple[Piece, ...] = field(repr=False)
    title: str = ""
    credit: str = ""

    @staticmethod
    def from_colours(
        pieces: Iterable[Sequence[str | int]], shape: Shape | str = "cube"
    ) -> "PuzzleSet":
        """A set from each piece's colour names, in the order of `shape.faces`.

        Case and outer spaces are ignored, and "*" is a wildcard.
        """
        shape = shape if isinstance(shape, Shape) else Shape.named(shape)
        numbers = {WILD_NAME: WILD}
        spellings: list[Counter[str]] = []
        numbered = []
        for number, piece in enumerate(pieces, 1):
            check_piece_count(number)
            if len(piece) != len(shape.faces):
                raise SetError(
                    f"Piece {number} has {len(piece)} colours, but needs {len(shape.faces)}."
                )
            names = [clean_name(str(colour), f"Piece {number}") for colour in piece]
            for name in names:
                if name.casefold() not in numbers:
                    numbers[name.casefold()] = len(spellings)
                    spellings.append(Counter())
                if name != WILD_NAME:
                    spellings[numbers[name.casefold()]][name] += 1
            numbered.append(tuple(numbers[name.casefold()] for name in names))
        check_piece_count(len(numbered))
        palette = default_palette([spelt.most_common(1)[0][0] for spelt in spellings])
        return PuzzleSet(shape, palette, tuple(numbered))

    def __len__(self) -> int:
        return len(self.pieces)

    @property
    def colours(self) -> tuple[tuple[str, ...], ...]:
        """Each piece's colour names, in the order of `shape.faces`."""
        return tuple(self.names(piece) for piece in self.pieces)

    @property
    def rule(self) -> Literal["complete", "partial"]:
        """Partial when there are more colours than pieces. Each wildcard counts as a colour."""
        wildcards = sum(piece.count(WILD) for piece in self.pieces)
        return "partial" if len(self.face_counts) + wildcards > len(self) else "complete"

    @cached_property
    def face_counts(self) -> Counter[int]:
        """How many faces each colour in use has. Wildcards are left out."""
        return Counter(colour for piece in self.pieces for colour in piece if colour >= 0)

    def in_order(self, colours: Iterable[int]) -> list[int]:
        """By number where the names are numbers, and otherwise as in the palette."""

        def rank(colour: int) -> tuple[int, int]:
            name = self.palette[colour].name
            return int(name) if name.isdecimal() else -1, colour

        return sorted(colours, key=rank)

    def names(self, colours: Iterable[int]) -> tuple[str, ...]:
        return tuple(WILD_NAME if c == WILD else self.palette[c].name for c in colours)

    def row(self, piece: int, orientation: int) -> Row:
        return permute(self.pieces[piece], self.shape.configurations[orientation])


def check_piece_count(count: int) -> None:
    if count == 0:
        raise SetError("The set has no pieces.")
    if count > MAX_PIECES:
        raise SetError(f"The set has too many pieces: the limit is {MAX_PIECES} pieces.")


def clean_name(text: str, where: str) -> str:
    """A colour's name with its spaces tidied. `where` starts the error message."""
    name = " ".join(text.split())
    if not name:
        raise SetError(f"{where} has a colour with no name.")
    if len(name) > LONGEST_NAME:
        raise SetError(f"{where}: the colour {quoted(name)} is over {LONGEST_NAME} characters.")
    if not name.isprintable():
        raise SetError(f"{where}: the colour {quoted(name)} holds an unprintable character.")
    return name
