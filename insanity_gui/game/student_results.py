"""What a student hands in for a pack: how far they got with each of its puzzles."""

import datetime
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from insanity_gui.game.attempt import SavedGame
from insanity_gui.game.effort import Help
from insanity_gui.game.goals import Goal
from insanity_gui.game.records import Result
from insanity_gui.game.state import Game


class Status(IntEnum):
    """How far a student got, from the least to the most."""

    NOT_OPENED = auto()
    NOT_WON = auto()  # A file of version 1 or 2 says no more than this.
    STARTED = auto()
    SHOWN = auto()
    WON = auto()


class Cost(NamedTuple):
    seconds: int
    hints: int
    mistakes: int


class Win(NamedTuple):
    """A first win. Later wins would only show how well the answer was remembered."""

    finished: datetime.datetime
    medal: str  # The medal is empty if the solution was shown.
    guesses: int | None = None  # Only a win that was reviewed has a number.


class LastPosition(NamedTuple):
    game: Game
    goal: Goal


@dataclass(frozen=True)
class Work:
    """A student's work on one puzzle."""

    title: str
    status: Status
    cost: Cost | None = None  # This is what the first win cost or, before a win, all play so far.
    win: Win | None = None
    position: LastPosition | None = None

    @property
    def is_proved(self) -> bool:
        is_unaided = self.status == Status.WON and self.cost is not None and not self.cost.hints
        return is_unaided and self.win is not None and self.win.guesses == 0

    @staticmethod
    def of(title: str, wins: Sequence[Result], saved: SavedGame | None, elsewhere: Help) -> "Work":
        position = LastPosition(saved.history.now, saved.challenge.goal) if saved else None
        if wins:
            first = wins[0]
            medal = first.medal.name.lower() if first.medal else ""
            win = Win(first.finished.replace(microsecond=0), medal, first.guesses)
            cost = Cost(int(first.seconds), first.hints, first.mistakes)
            return Work(title, Status.WON if medal else Status.SHOWN, cost, win, position)
        if saved is None:
            return Work(title, Status.SHOWN if elsewhere.shown else Status.NOT_OPENED)
        efforts = saved.efforts.values()
        cost = Cost(
            int(sum(each.seconds for each in efforts)),
            sum(each.hints for each in efforts) + elsewhere.hints,
            sum(len(each.mistakes) for each in efforts),
        )
        return Work(
            title, Status.SHOWN if elsewhere.shown else Status.STARTED, cost, None, position
        )


@dataclass(frozen=True)
class StudentResults:
    name: str
    pack_id: str
    pack_title: str
    works: tuple[Work, ...]

    @property
    def won(self) -> int:
        return sum(work.status == Status.WON for work in self.works)


def stopping_puzzle(students: Sequence[StudentResults]) -> int | None:
    """Return the one puzzle that beat the most of those who tried it, if one stands out."""
    puzzles = zip(*(student.works for student in students), strict=True)
    counts = (Counter(work.status for work in works) for works in puzzles)
    # Of two that beat as many, the one with fewer winners was the harder.
    ranks = [(len(students) - n[Status.NOT_OPENED] - n[Status.WON], -n[Status.WON]) for n in counts]
    worst = max(ranks)
    return ranks.index(worst) if worst[0] and ranks.count(worst) == 1 else None
