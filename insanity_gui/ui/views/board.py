"""The value that the views draw."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Solid, Turn
from insanity_gui.ui.kit.stickers import look_of

Spot = tuple[int, int]  # a piece, and one of its slots or faces


@dataclass(frozen=True)
class Board:
    puzzle: PuzzleSet
    position: Position
    selected: int | None = None
    clashes: frozenset[Spot] = frozenset()  # by face
    lit: frozenset[Spot] = frozenset()  # by face
    arrow: tuple[int, Turn] | None = None  # a suggested turn of a piece
    demonstrating: bool = False  # a finger traces the arrow
    preview: tuple[int, int] | None = None  # an orientation that a click would give a piece
    locked: frozenset[int] = frozenset()
    marks: Mapping[Spot, Mark] = field(default_factory=dict)  # by pair
    flagged: frozenset[Spot] = frozenset()  # pairs whose marks break a count
    implied: Mapping[Spot, Mark] = field(default_factory=dict)  # with those that follow from them
    supposed: frozenset[Spot] = frozenset()  # pairs whose marks are a hint's, not the player's
    remarks: Mapping[int, str] = field(default_factory=dict)  # by piece
    won: bool = False

    @staticmethod
    def as_listed(puzzle: PuzzleSet) -> "Board":
        return Board(puzzle, Position.as_listed(len(puzzle)))

    @property
    def solid(self) -> Solid:
        return self.puzzle.shape.solid

    def face_in(self, piece: int, slot: int) -> int:
        return self.solid.orientations[self.position.orientations[piece]][slot]

    def look(self, piece: int, face: int) -> Colour:
        return look_of(self.puzzle, self.puzzle.pieces[piece][face])
