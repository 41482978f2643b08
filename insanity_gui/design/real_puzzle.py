"""A real puzzle as its owner enters it. Each answer gives a new value."""

from dataclasses import dataclass, replace

from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.puzzle.shapes import Shape


@dataclass(frozen=True)
class RealPuzzle:
    puzzle: PuzzleSet  # The palette has every marking on offer. Faces not yet entered are blank.
    confirmed: frozenset[int] = frozenset()  # The owner has agreed with these pieces' counts.
    slips_dismissed: bool = False  # The owner has checked the suspected faces, and they are right.

    @staticmethod
    def begin(shape: Shape, count: int, markings: tuple[Colour, ...], title: str) -> "RealPuzzle":
        return RealPuzzle(PuzzleSet(shape, markings, ((BLANK,) * len(shape.faces),) * count, title))

    @property
    def piece_in_hand(self) -> int | None:
        """The piece being entered or confirmed, or None when all are confirmed."""
        return next((n for n in range(len(self.puzzle)) if n not in self.confirmed), None)

    @property
    def finished_set(self) -> PuzzleSet:
        """The set with only the markings that it uses."""
        return self.puzzle.with_only(sorted(self.puzzle.face_counts))

    def with_face(self, face: PieceFace, colour: int) -> "RealPuzzle":
        return replace(self, puzzle=self.puzzle.repainted({face: colour}))

    def with_confirmed(self, piece: int) -> "RealPuzzle":
        return replace(self, confirmed=self.confirmed | {piece})

    def with_slips_dismissed(self) -> "RealPuzzle":
        return replace(self, slips_dismissed=True)

    def with_cleared(self, piece: int) -> "RealPuzzle":
        blanks = {PieceFace(piece, face): BLANK for face in range(len(self.puzzle.shape.faces))}
        return RealPuzzle(self.puzzle.repainted(blanks), self.confirmed - {piece})
