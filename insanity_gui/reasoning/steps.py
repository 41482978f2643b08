"""The facts of one step of an argument. Wording turns them into sentences."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from insanity_gui.puzzle.notes import Note
from insanity_gui.reasoning.state import CountRule, State


class Technique(Enum):
    """The values are published in `insanity explain --json`."""

    MISTAKE = "mistake"
    LAST_ROLE = "last-role"
    HIDDEN_COUNT = "hidden-count"
    DIRECTION_COUNT = "direction-count"
    SIDE_COUNT = "side-count"
    FREE_CHOICE = "free-choice"
    SUPPOSE = "suppose"
    SEARCH = "search"
    CHAIN = "chain"
    STAND = "stand"


class Reason(NamedTuple):
    """A count that is at its limit, or past it."""

    about: CountRule
    crowded: bool  # too many faces are the danger, rather than too few


class Link(NamedTuple):
    """In a chain: the cube that shows this colour on this side."""

    piece: int
    side: int
    colour: int


@dataclass(frozen=True)
class Step:
    technique: Technique
    before: State
    after: State
    pieces: tuple[int, ...] = ()  # those that it concludes about; none for a contradiction
    reasons: tuple[Reason, ...] = ()
    supposed: State | None = None
    chain: tuple["Step", ...] = ()  # from `supposed` to a contradiction
    orientation: int | None = None  # how the piece is to stand
    paths: tuple[tuple[Link, ...], ...] = ()  # for each direction, from a cube that already stands
    wrong: Note | None = None
    clash: Link | None = None  # another locked piece, which a wrong lock clashes with
