"""Something to play, and packs of them."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from insanity_gui.game.ghost import GhostStep
from insanity_gui.game.goals import STACK, Goal, goal_named
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Turn
from insanity_gui.reasoning.grades import Rating


class Origin(Enum):
    LEVEL = auto()
    HISTORIC = auto()
    PACK = auto()  # Somebody handed the pack out.
    OWN = auto()  # The set was opened, designed or generated, as the daily puzzle is.


class Tools(Enum):
    """The most that is laid out beside the stack when a challenge opens."""

    NONE = "none"
    NETS = "nets"
    MARKS = "marks"


class ModeId(Enum):
    """A way to play. The values are stored."""

    HANDS = "hands"
    BOARD = "board"  # This is dominoes for cubes, and strips for any other shape.
    GRAPH = "graph"


class BoardParts(IntEnum):
    """How much of the board is laid out. Any other part appears once it is used."""

    HIDDEN = auto()
    DIRECTIONS = auto()
    LENS = auto()
    PARITY = auto()
    SUPPOSING = auto()


class Occasion(Enum):
    """The kind of milestone that a win is, which decides how it is celebrated."""

    WIN = "win"
    CHAPTER = "chapter"
    CLASSIC = "classic"
    FINALE = "finale"


class Ending(NamedTuple):
    """The message shown after a win that is a milestone."""

    occasion: Occasion
    title: str
    text: str


@dataclass(frozen=True)
class Aids:
    """The help and tools that a challenge offers. The first levels bring them in one by one."""

    tools: Tools | None = None  # None keeps the tools as the player had them.
    button_groups: int | None = None  # This many groups of turn buttons show, or all if None.
    demonstration: tuple[int, Turn] | None = None  # This piece's turn is traced at the start.
    board: BoardParts = BoardParts.SUPPOSING
    ghost: tuple[GhostStep, ...] = ()  # The ghost hand shows these steps on the board.
    unpacks: bool = False  # The cubes are shown coming apart into their pairs.
    crosses_out: bool = True  # It is off where crossing out would leave the player nothing to do.
    hints: bool = True
    mode: ModeId | None = None  # Without one, it opens in the mode that the player was in.
    verdict: bool = True  # If so, the player is told when the set cannot be stacked.

    @property
    def reasoned_hints(self) -> bool:
        """Return whether hints give reasons. Until marks are introduced, they tell a turn."""
        return self.tools not in (Tools.NONE, Tools.NETS)

    @property
    def hidden_first(self) -> bool:
        return self.board == BoardParts.HIDDEN

    @property
    def automatic(self) -> bool:
        """Return whether what a full colour rules out is crossed out, as it is once taught."""
        return self.crosses_out and not self.hidden_first

    @property
    def can_shuffle(self) -> bool:
        """Return whether every turn button shows, since a shuffle may call for any turn."""
        return self.button_groups is None


@dataclass(frozen=True)
class Challenge:
    id: str  # The game and its results are stored under this id.
    puzzle: PuzzleSet
    goal: Goal = STACK
    origin: Origin = Origin.OWN
    aids: Aids = Aids()
    chapter: str = ""
    text: str = ""  # The text says what the challenge teaches.
    rating: Rating | None = None  # A stated rating need not be computed.
    endings: tuple[Ending, ...] = ()  # A chapter's or pack's last challenge has its ending too.
    replaces: tuple[str, ...] = ()  # A win of one of these earlier levels counts for this one.
    # The next challenge is made on demand, so that opening one does not make all the later ones.
    make_next: Callable[[], "Challenge"] | None = field(default=None, compare=False, repr=False)

    @property
    def next_in_pack(self) -> "Challenge | None":
        return self.make_next() if self.make_next else None

    @property
    def secret(self) -> bool:
        """Return whether there is something besides the tower that the player must find out."""
        return self.goal.secret or not self.aids.verdict

    @property
    def is_guarded(self) -> bool:
        """Return whether the player must confirm even the help that they ask for by name."""
        return self.origin == Origin.PACK or bool(self.secret)

    @staticmethod
    def of(puzzle: PuzzleSet, goal: Goal = STACK) -> "Challenge":
        return Challenge(goal.challenge_id(key_of(puzzle)), puzzle, goal)


@dataclass(frozen=True)
class Pack:
    challenges: tuple[Challenge, ...]

    @property
    def chapters(self) -> dict[str, list[Challenge]]:
        chapters: dict[str, list[Challenge]] = {}
        for challenge in self.challenges:
            chapters.setdefault(challenge.chapter, []).append(challenge)
        return chapters

    def endings_after(self, won: Challenge, medals: Callable[[Challenge], int]) -> list[Ending]:
        """Return the milestones that a win with a medal has reached, in any order of play.

        `medals` gives how many wins with a medal a challenge has, this one included.
        """
        chapter = self.chapters[won.chapter]
        endings = [ending for ending in won.endings if ending.occasion == Occasion.CLASSIC]
        for members, occasion in ((self.challenges, Occasion.FINALE), (chapter, Occasion.CHAPTER)):
            if medals(won) == 1 and all(medals(member) for member in members):
                reached = [each for each in members[-1].endings if each.occasion == occasion]
                is_last = won == self.challenges[-1]  # Its chapter's ending says the same.
                return reached if is_last else endings + reached
        return endings


def goal_of(challenge_id: str) -> Goal:
    return (goal_named(challenge_id.partition("-")[0]) if "-" in challenge_id else None) or STACK


def key_of(puzzle: PuzzleSet) -> str:
    """Return a digest of a set's pieces, which is also the id of the challenge to stack them.

    The title and the palette make no difference, so the same pieces always resume the same game.
    """
    numbers: dict[int, int] = {}  # Colours are numbered in order of first appearance.
    faces = [
        colour if colour < 0 else numbers.setdefault(colour, len(numbers))
        for piece in puzzle.pieces
        for colour in piece
    ]
    text = f"{puzzle.shape.name}:{','.join(map(str, faces))}"
    return hashlib.sha256(text.encode()).hexdigest()[:16]
