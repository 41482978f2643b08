"""Where the pieces are and how they stand, and the rule that judges it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.puzzle.solid import Solid, Turn


@dataclass(frozen=True)
class Position:
    orientations: tuple[int, ...]  # There is one for each piece.
    stack: tuple[int, ...]  # The pieces are listed from the top down.
    aside: tuple[int, ...] = ()

    @staticmethod
    def as_listed(count: int) -> "Position":
        return Position((0,) * count, tuple(range(count)))

    @staticmethod
    def showing(puzzle: PuzzleSet, tower: Tower) -> "Position":
        rows = map(puzzle.shape.rows, puzzle.pieces)
        return Position(tuple(map(list.index, rows, tower)), tuple(range(len(puzzle))))

    @property
    def order(self) -> tuple[int, ...]:
        return self.stack + self.aside

    def turned(self, solid: Solid, piece: int, turns: Iterable[Turn]) -> "Position":
        orientations = list(self.orientations)
        orientations[piece] = solid.after(orientations[piece], turns)
        return replace(self, orientations=tuple(orientations))

    def placed(self, piece: int, place: int | None) -> "Position":
        """Move a piece to a place in the stack (0 is the top), or aside for None."""
        if place is None and piece in self.aside:
            return self
        stack = [other for other in self.stack if other != piece]
        aside = [other for other in self.aside if other != piece]
        if place is None:
            aside.append(piece)
        else:
            stack.insert(max(place, 0), piece)
        return Position(self.orientations, tuple(stack), tuple(aside))


@dataclass(frozen=True)
class SideCheck:
    clashing: frozenset[int]  # These are pieces, and the next two fields are colours.
    repeated: tuple[int, ...]
    lacking: tuple[int, ...]  # Only a complete puzzle can lack a colour.
    complete: bool


UNCHECKED = SideCheck(frozenset(), (), (), complete=False)  # It stands for a side not yet judged.


@dataclass(frozen=True)
class Check:
    sides: tuple[SideCheck, ...]
    to_add: int  # The stack lacks this many pieces.

    @property
    def won(self) -> bool:
        return all(side.complete for side in self.sides)


def clashing_faces(puzzle: PuzzleSet, position: Position, found: Check) -> frozenset[PieceFace]:
    configurations = puzzle.shape.configurations
    return frozenset(
        PieceFace(piece, configurations[position.orientations[piece]][index])
        for index, side in enumerate(found.sides)
        for piece in side.clashing
    )


def check(puzzle: PuzzleSet, position: Position, spare: int = 0) -> Check:
    """Judge a position: a full stack in which no side repeats a colour wins.

    `spare` is how many pieces a full stack leaves out.
    """
    to_add = len(position.aside) - spare
    rows = {piece: puzzle.row(piece, position.orientations[piece]) for piece in position.stack}
    needed = puzzle.in_order(puzzle.face_counts) if puzzle.rule == "complete" else []
    sides = []
    for side in range(len(puzzle.shape.sides)):
        counts = Counter(row[side] for row in rows.values())
        repeated = {colour for colour, count in counts.items() if colour >= 0 and count > 1}
        sides.append(
            SideCheck(
                clashing=frozenset(piece for piece, row in rows.items() if row[side] in repeated),
                repeated=tuple(puzzle.in_order(repeated)),
                lacking=tuple(colour for colour in needed if colour not in counts),
                complete=not repeated and not to_add,
            )
        )
    return Check(tuple(sides), to_add)
