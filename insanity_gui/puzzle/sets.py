"""A set: pieces of one shape, with their palette."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from numbers import Integral
from typing import Literal

from insanity_gui.algebra.permutations import permute
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.net_svg import nets_as_svg
from insanity_gui.puzzle.palette import (
    LONGEST_LABEL,
    MOST_PICTURE_BYTES,
    SYMBOLS,
    Colour,
    default_palette,
    extended_palette,
)
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.puzzle.slot_names import slot_name

WILD, BLANK = -1, -2  # These stand in for a palette index. Only a draft has blank faces.
WILD_NAME = "*"
MAX_PIECES = 500
LONGEST_NAME = 60
LONGEST_TITLE = 200
# The list is fixed, since str.isprintable differs between versions of Python.
_NOT_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")

_PICTURE_STARTS = (b"\x89PNG\r\n", b"\xff\xd8\xff")

Piece = tuple[int, ...]  # A piece is the colour of each of its faces.
Row = tuple[int, ...]  # A row is the colour that one piece shows on each side.
Tower = tuple[Row, ...]


@dataclass(frozen=True)
class PuzzleSet:
    """A set of pieces of one shape, with their palette.

    Public: `from_colours`, `shape`, `colours`, `rule`, `title`, `credit`, `len()`.
    """

    shape: Shape
    palette: tuple[Colour, ...] = field(repr=False)
    pieces: tuple[Piece, ...] = field(repr=False)
    title: str = ""
    credit: str = ""

    @staticmethod
    def from_colours(
        pieces: Iterable[Sequence[str | int]], shape: Shape | str = "cube"
    ) -> "PuzzleSet":
        """Make a set from each piece's colour names, in the order of `shape.faces`.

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
                    tr_plural(
                        "Piece {number} has {n} colour, but needs {needed}.",
                        "Piece {number} has {n} colours, but needs {needed}.",
                        len(piece),
                        number=number,
                        needed=len(shape.faces),
                    )
                )
            if not all(isinstance(colour, str | Integral) for colour in piece):
                raise SetError(
                    tr(
                        "Piece {number} has a colour that is not a name or a whole number.",
                        number=number,
                    )
                )
            where = tr("Piece {number}", number=number)
            names = [clean_name(str(colour), where) for colour in piece]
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

    @staticmethod
    def blank(shape: Shape, count: int) -> "PuzzleSet":
        check_piece_count(count)
        return PuzzleSet(shape, extended_palette((), count), ((BLANK,) * len(shape.faces),) * count)

    def __len__(self) -> int:
        return len(self.pieces)

    def pair_colours(self, piece: int, pair: int) -> tuple[int, int]:
        """Return the colours of one of a cube's pairs of opposite faces."""
        first, second = self.shape.pairs[pair]
        return self.pieces[piece][first], self.pieces[piece][second]

    def _repr_svg_(self) -> str | None:
        """Draw the pieces unfolded, which is how a notebook shows a set."""
        if not self.shape.playable:
            return None
        special = {WILD: Colour(WILD_NAME, "#ffffff", ""), BLANK: Colour("", "#cccccc", "")}
        looks = [[special.get(c) or self.palette[c] for c in piece] for piece in self.pieces]
        return nets_as_svg(self.shape.solid, looks)

    @property
    def colours(self) -> tuple[tuple[str, ...], ...]:
        """Each piece's colour names, in the order of `shape.faces`."""
        return tuple(self.names(piece) for piece in self.pieces)

    @cached_property
    def rule(self) -> Literal["complete", "partial"]:
        """The rule is "partial" if colours outnumber pieces. Each wildcard counts as a colour."""
        return "partial" if len(self.face_counts) + self.count_of(WILD) > len(self) else "complete"

    @property
    def needs_every_colour(self) -> bool:
        """Whether each colour must show on every side."""
        return self.rule == "complete" and not self.count_of(WILD)

    @cached_property
    def face_counts(self) -> Counter[int]:
        """How many faces each colour in use has. Wildcards are left out."""
        return Counter(colour for piece in self.pieces for colour in piece if colour >= 0)

    @property
    def has_pictures(self) -> bool:
        return any(colour.picture for colour in self.palette)

    def in_order(self, colours: Iterable[int]) -> list[int]:
        """Sort colours by number where their names are numbers, and otherwise as in the palette."""

        def rank(colour: int) -> tuple[int, int]:
            name = self.palette[colour].name
            return int(name) if name.isdecimal() else -1, colour

        return sorted(colours, key=rank)

    def names(self, colours: Iterable[int]) -> tuple[str, ...]:
        """Return the colours' names, with an empty one for a blank face."""
        special = {WILD: WILD_NAME, BLANK: ""}
        return tuple(self.palette[c].name if c >= 0 else special[c] for c in colours)

    def count_of(self, colour: int) -> int:
        return sum(piece.count(colour) for piece in self.pieces)

    def faces_in(self, colour: int) -> frozenset[PieceFace]:
        return frozenset(
            PieceFace(number, face)
            for number, piece in enumerate(self.pieces)
            for face, face_colour in enumerate(piece)
            if face_colour == colour
        )

    def repainted(
        self, changes: Mapping[PieceFace, int] | Mapping[tuple[int, int], int]
    ) -> "PuzzleSet":
        pieces = [list(piece) for piece in self.pieces]
        for (piece, face), colour in changes.items():
            pieces[piece][face] = colour
        return replace(self, pieces=tuple(map(tuple, pieces)))

    def with_only(self, colours: Sequence[int]) -> "PuzzleSet":
        """Cut the palette down to these colours. Faces in any other become blank."""
        numbers = {colour: number for number, colour in enumerate(colours)} | {WILD: WILD}
        pieces = tuple(tuple(numbers.get(c, BLANK) for c in piece) for piece in self.pieces)
        return replace(self, palette=permute(self.palette, colours), pieces=pieces)

    def only(self, pieces: Iterable[int]) -> "PuzzleSet":
        return replace(self, pieces=tuple(self.pieces[piece] for piece in pieces))

    def number_of(self, piece: int) -> int:
        """Return the number by which users know the piece."""
        return piece + 1

    def without(self, piece: int) -> "PuzzleSet":
        return replace(self, pieces=self.pieces[:piece] + self.pieces[piece + 1 :])

    def leaving_out(self, piece: int) -> "PuzzleSet":
        """Make a piece blank, so that it counts for nothing and the others keep their numbers."""
        return self.repainted({(piece, face): BLANK for face in range(len(self.shape.faces))})

    def is_left_out(self, piece: int) -> bool:
        return set(self.pieces[piece]) == {BLANK}

    def require_painted(self) -> None:
        if blanks := self.faces_in(BLANK):
            piece, face = min(blanks)
            raise SetError(
                tr(
                    "The set is unfinished: the {face} face of piece {number} is blank. Paint it "
                    "on the Design screen.",
                    face=slot_name(self.shape.faces[face]),
                    number=piece + 1,
                )
            )

    def row(self, piece: int, orientation: int) -> Row:
        return permute(self.pieces[piece], self.shape.configurations[orientation])


def check_piece_count(count: int) -> None:
    if count == 0:
        raise SetError(tr("The set has no pieces."))
    if count > MAX_PIECES:
        raise SetError(
            tr("The set has too many pieces: the limit is {most} pieces.", most=MAX_PIECES)
        )


def clean_name(text: str, where: str, line: int | None = None) -> str:
    """Tidy the spaces in a colour's name, and check it. `where` starts the error message."""
    name = " ".join(text.split())
    if not name:
        # Translators: Where is "Line 3", "Piece 3", "The palette" or "Your list".
        raise SetError(tr("{where} has a colour with no name.", where=where), line)
    if len(name) > LONGEST_NAME:
        raise SetError(
            tr(
                "{where}: the colour {name} is over {most} characters.",
                where=where,
                name=quoted(name),
                most=LONGEST_NAME,
            ),
            line,
        )
    if _NOT_TEXT.search(name):
        raise SetError(
            tr(
                "{where}: the colour {name} holds an unprintable character.",
                where=where,
                name=quoted(name),
            ),
            line,
        )
    return name


def clean_text(text: str) -> str:
    return " ".join(_NOT_TEXT.sub("", " ".join(text.split())).split())


def clean_title(text: str) -> str:
    return _NOT_TEXT.sub("", " ".join(text.split()))[:LONGEST_TITLE].strip()


def checked_palette(colours: Iterable[Colour]) -> tuple[Colour, ...]:
    """Check and tidy a palette. Each colour needs its own name and symbol, to be told apart."""
    names: dict[str, Colour] = {}
    symbols: dict[str, str] = {}
    for colour in colours:
        name, symbol = clean_name(colour.name, tr("The palette")), colour.symbol
        if name == WILD_NAME:
            raise SetError(tr("The name {name} already means a wildcard.", name=quoted(name)))
        if name.casefold() in names:
            raise SetError(tr("The name {name} already means another colour.", name=quoted(name)))
        label = 0 < len(symbol) <= LONGEST_LABEL and symbol.strip() and not _NOT_TEXT.search(symbol)
        if symbol not in SYMBOLS and not label:
            raise SetError(
                tr(
                    "The symbol of {name} must be a shape from the list, or up to {most} "
                    "characters.",
                    name=quoted(name),
                    most=LONGEST_LABEL,
                )
            )
        if symbol in symbols:
            raise SetError(
                tr(
                    "{name} and {other} have the same symbol.",
                    name=quoted(name),
                    other=quoted(symbols[symbol]),
                )
            )
        if not re.fullmatch("#[0-9a-fA-F]{6}", colour.paint):
            raise SetError(
                tr("The colour of {name} must be written like #f0483e.", name=quoted(name))
            )
        if colour.picture and not colour.picture.startswith(_PICTURE_STARTS):
            raise SetError(tr("The picture of {name} is not a PNG or a JPEG.", name=quoted(name)))
        names[name.casefold()] = replace(
            colour,
            name=name,
            paint=colour.paint.lower(),
            fills=colour.fills and bool(colour.picture),
        )
        symbols[symbol] = name
    if sum(len(colour.picture) for colour in names.values()) > MOST_PICTURE_BYTES:
        raise SetError(
            tr("A set's pictures can take {most} KB in all.", most=MOST_PICTURE_BYTES // 1000)
        )
    return tuple(names.values())
