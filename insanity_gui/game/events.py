"""Defines the events that an attempt reports after a command."""

from dataclasses import dataclass

from insanity_gui.game.records import Result
from insanity_gui.game.state import Game


@dataclass(frozen=True)
class Moved:
    """The game's state has changed, by a move, an undo, a shuffle or the like."""

    before: Game
    after: Game


@dataclass(frozen=True)
class Won:
    """The player's own move has won."""


@dataclass(frozen=True)
class Blocked:
    """The player tried to turn a locked piece."""

    piece: int


@dataclass(frozen=True)
class HintTaken:
    """A hint was shown for the first time, and counts as help."""

    hint: str  # The hint is given by its id.


@dataclass(frozen=True)
class Recorded:
    """A win goes into the records."""

    result: Result
    played_back: bool  # Show solution made the last move, so the next win counts as shown too.


@dataclass(frozen=True)
class SolutionSeen:
    """The next win of this challenge counts as shown, even in another window or run."""


Event = Moved | Won | Blocked | HintTaken | Recorded | SolutionSeen
