"""What is still open for each piece, and the counts that bind it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

State = tuple[int, ...]  # for each piece, a bit for each option that is still open


@dataclass(frozen=True, eq=False)
class CountRule:
    """How many faces of a colour go in one place: a role for cubes, and a side otherwise."""

    colour: int
    place: int
    least: int
    most: int
    # Each piece that has the colour, with its options that put none, one and two faces there.
    members: tuple[tuple[int, int, int, int], ...]

    def bounds(self, state: Sequence[int]) -> tuple[int, int]:
        """How many faces are sure to go there, and how many still could."""
        sure = possible = 0
        for piece, none, one, two in self.members:
            options = state[piece]
            if not options & none:
                sure += 1 if options & one else 2
            possible += 2 if options & two else 1 if options & one else 0
        return sure, possible

    def shares(self, state: Sequence[int]) -> dict[int, tuple[int, int]]:
        """`bounds`, piece by piece."""
        amounts = (
            (piece, [faces for faces, given in enumerate(by_faces) if given & state[piece]])
            for piece, *by_faces in self.members
        )
        return {piece: (faces[0], faces[-1]) for piece, faces in amounts if faces}

    def keeps(self, state: Sequence[int], room: int, spare: int) -> Iterator[tuple[int, int]]:
        """The options that neither add over `room` faces nor give up over `spare`, by piece."""
        for piece, none, one, two in self.members:
            options = state[piece]
            low = 0 if options & none else 1 if options & one else 2
            high = 2 if options & two else 1 if options & one else 0
            if high - low > min(room, spare):
                yield piece, sum((none, one, two)[max(0, high - spare) : low + room + 1])
