"""A player's marks, locks and suppositions.

A *candidate* is a number. For a cube it stands for a pair in a role, and for any other piece it is
an index into `ways_to_stand`.
"""

from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN, LEFT_RIGHT
from insanity_gui.puzzle.sets import PuzzleSet, Row


def candidate_of(pair: int, role: int) -> int:
    return role * 3 + pair


def role_and_pair(candidate: int) -> tuple[int, int]:
    return divmod(candidate, 3)


def ways_to_stand(puzzle: PuzzleSet, piece: int) -> list[Row]:
    """List the different rows that a piece can show, in the solver's order."""
    return sorted(set(puzzle.shape.rows(puzzle.pieces[piece])))


class Mark(Enum):
    """What is known of a pair, as a graph draws it: the roles that it may still take."""

    HIDDEN = frozenset([HIDDEN])
    SHOWN = frozenset([FRONT_BACK, LEFT_RIGHT])
    FRONT_BACK = frozenset([FRONT_BACK])
    LEFT_RIGHT = frozenset([LEFT_RIGHT])

    @staticmethod
    def of(role: int) -> "Mark":
        return Mark(frozenset([role]))


class Basis(Enum):
    """How a mark came to be made. The values are stored."""

    OWN = "own"
    HINT = "hint"
    AUTOMATIC = "automatic"  # A full colour rules it out. Only a hint's own notes have these.
    FAILED_SUPPOSITION = "supposition"
    UNANNOUNCED_GUESS = "guess"  # In a proof, it did not follow and so opened a supposition.


Colours = tuple[tuple[int, ...], tuple[int, ...]]  # These count for a team, and against it.


@dataclass(frozen=True)
class Marked:
    """A candidate is placed (True), crossed out (False), or has its mark rubbed out (None)."""

    piece: int
    candidate: int
    placed: bool | None
    basis: Basis = field(default=Basis.OWN, compare=False, repr=False)
    # These teams had lately been in the lens when the mark was made.
    teams: tuple[Colours, ...] = field(default=(), compare=False, repr=False)


@dataclass(frozen=True)
class Locked:
    """A note that a piece is right as it stands."""

    piece: int
    on: bool = True


Note = Marked | Locked


class Supposition(Enum):
    """What can be done to the layers of trial notes."""

    BEGIN = "begin"
    KEEP = "keep"
    TAKE_BACK = "take back"


@dataclass(frozen=True)
class Notes:
    # The first layer holds the firm notes, and each open supposition adds one. Oldest come first.
    layers: tuple[tuple[Note, ...], ...] = ((),)

    @staticmethod
    def of(*notes: Note) -> "Notes":
        return Notes((notes,))

    @cached_property
    def written(self) -> tuple[Note, ...]:
        return tuple(note for layer in self.layers for note in layer)

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    @property
    def supposed(self) -> Marked | None:
        """The first mark of the innermost supposition, which is what it assumes."""
        marks = (note for note in self.layers[-1] if isinstance(note, Marked))
        return next(marks, None) if self.depth else None

    @cached_property
    def locked(self) -> frozenset[int]:
        return frozenset(note.piece for note in self.written if isinstance(note, Locked))

    def after(self, change: Note | Supposition) -> "Notes":
        """Apply a change. A note replaces any about the same thing, and an erasure only removes."""
        if isinstance(change, Supposition):
            return self._with_layers_changed(change)
        if change in self.written:
            return self
        *outer, inner = (
            tuple(old for old in layer if erasure(old) != erasure(change)) for layer in self.layers
        )
        return Notes((*outer, inner if change == erasure(change) else (*inner, change)))

    def _with_layers_changed(self, change: Supposition) -> "Notes":
        if change == Supposition.BEGIN:
            return Notes((*self.layers, ()))
        if not self.depth:
            return self
        *outer, parent, trial = self.layers
        return Notes((*outer, parent + trial if change == Supposition.KEEP else parent))


def erasure(note: Note) -> Note:
    """Return the note that removes this one."""
    return replace(note, placed=None) if isinstance(note, Marked) else replace(note, on=False)


def opposite(mark: Marked) -> Marked:
    return Marked(mark.piece, mark.candidate, not mark.placed)
