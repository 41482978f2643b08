"""A player's pencil marks and locks."""

from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.sets import Row

FRONT_BACK, LEFT_RIGHT, HIDDEN = ROLES = range(3)  # what a pair can be


class Mark(Enum):
    """The roles that a marked pair may still take."""

    HIDDEN = frozenset([HIDDEN])
    SHOWN = frozenset([FRONT_BACK, LEFT_RIGHT])
    FRONT_BACK = frozenset([FRONT_BACK])
    LEFT_RIGHT = frozenset([LEFT_RIGHT])

    @staticmethod
    def of(role: int) -> "Mark":
        return Mark(frozenset([role]))


@dataclass(frozen=True)
class Marked:
    piece: int
    pair: int
    mark: Mark | None


@dataclass(frozen=True)
class RuledOut:
    """The mark for shapes without pairs: the piece does not show this row."""

    piece: int
    row: Row
    on: bool = True


@dataclass(frozen=True)
class Locked:
    """The piece is right as it stands."""

    piece: int
    on: bool = True


Note = Marked | RuledOut | Locked


@dataclass(frozen=True)
class Notes:
    written: tuple[Note, ...] = ()  # oldest first

    @cached_property
    def marks(self) -> dict[CubePair, Mark]:
        return {
            CubePair(n.piece, n.pair): n.mark
            for n in self.written
            if isinstance(n, Marked) and n.mark
        }

    @cached_property
    def locked(self) -> frozenset[int]:
        return frozenset(note.piece for note in self.written if isinstance(note, Locked))

    @cached_property
    def ruled_out(self) -> frozenset[tuple[int, Row]]:
        return frozenset((n.piece, n.row) for n in self.written if isinstance(n, RuledOut))

    def after(self, note: Note) -> "Notes":
        """With this note in place of any about the same thing. An erasure only removes."""
        if note in self.written:
            return self
        kept = tuple(old for old in self.written if erasure(old) != erasure(note))
        return Notes(kept if note == erasure(note) else (*kept, note))


def erasure(note: Note) -> Note:
    """The note that removes this one."""
    return replace(note, mark=None) if isinstance(note, Marked) else replace(note, on=False)
