"""The facts of one step of an argument. Wording turns them into sentences."""

from dataclasses import dataclass
from enum import Enum, auto

from insanity_gui.puzzle.notes import Marked, Note
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.reasoning.options import State
from insanity_gui.reasoning.teams import Count, Team


@dataclass(frozen=True)
class AtLimit:
    """A count has little room for more, or little to spare."""

    count: Count
    crowded: bool  # The danger is too many faces, rather than too few.


@dataclass(frozen=True)
class Clashes:
    """A piece whose row is known rules out every row that clashes with it."""

    piece: int


@dataclass(frozen=True)
class OddOneOut:
    """Only one cube is left to make a role's number of mixed pairs odd or even."""

    count: Count


@dataclass(frozen=True)
class OneEachWay:
    """Only two pairs are left to make both directions' numbers of mixed pairs even."""

    team: Team
    pairs: tuple[CubePair, ...]
    odd: tuple[int, ...]  # These directions would be odd with both pairs hidden.


@dataclass(frozen=True)
class Symmetry:
    """The whole stack can be turned, so the first direction or the first row is free."""

    mark: Marked


@dataclass(frozen=True)
class Twins:
    """A cube's pairs of the same colours can stand in for each other."""

    cube: int


@dataclass(frozen=True)
class EitherWay:
    """A search finds a win with this mark, and another without it."""

    mark: Marked


@dataclass(frozen=True)
class Supposed:
    """The mark leads to a broken count. Without a chain, only a search shows that it fails."""

    mark: Marked
    chain: tuple["Step", ...] = ()


@dataclass(frozen=True)
class Trying:
    """No argument is in sight, so the mark is supposed, to see where it leads."""

    mark: Marked


@dataclass(frozen=True)
class Genuine:
    """The other cubes cannot be stacked without this one. With no chain, a search shows it."""

    cube: int
    chain: tuple["Step", ...] = ()


@dataclass(frozen=True)
class Impostor:
    """Every other cube is genuine."""

    cube: int
    ticked: bool = False  # The player has noted it as genuine.


class Evidence(Enum):
    """What shows that a note is wrong."""

    CHAIN = auto()  # Steps lead from it to a broken count.
    SAME_PIECE = auto()  # With the other notes on its piece, it leaves that piece no option.
    OTHER_LOCKS = auto()  # A locked cube's roles can win, but a pair is the wrong way round.
    SEARCH = auto()


@dataclass(frozen=True)
class Mistake:
    """A player's note leaves no win."""

    note: Note
    evidence: Evidence
    chain: tuple["Step", ...] = ()
    alone: bool = True  # The note is wrong whatever the other notes are.


@dataclass(frozen=True)
class WayRound:
    """All roles are known, and the pairs of one direction are turned the right way round."""

    direction: int
    chains: tuple[tuple[tuple[int, int], ...], ...]  # Each cube has its front or left colour.


@dataclass(frozen=True)
class Stand:
    """Every piece has one way left, and is to be turned to it."""


Reason = (
    AtLimit
    | Clashes
    | OddOneOut
    | OneEachWay
    | Symmetry
    | Twins
    | EitherWay
    | Supposed
    | Trying
    | Genuine
    | Impostor
    | Mistake
    | WayRound
    | Stand
)


@dataclass(frozen=True)
class Step:
    reason: Reason
    before: State
    after: State
    rung: int = 0  # It is 0 for a step that is not on the ladder.
    broken: bool = False  # The step shows that no win is left.
    mirrored: bool = False  # What it shows of one direction holds for the other too.
    orientations: tuple[int, ...] = ()  # A step that turns pieces says how all are to stand.

    @property
    def team(self) -> Team:
        """The colours that a counting step counts."""
        assert isinstance(self.reason, AtLimit | OddOneOut | OneEachWay)
        return self.reason.team if isinstance(self.reason, OneEachWay) else self.reason.count.team

    @property
    def pieces(self) -> list[int]:
        """The pieces whose options this step narrows."""
        return [n for n, options in enumerate(self.after) if options != self.before[n]]
