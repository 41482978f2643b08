"""Finished games, and what follows from them."""

import datetime
import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from insanity_gui.puzzle.sets import PuzzleSet

_SMALL_HOURS = datetime.timedelta(hours=4)


@dataclass(frozen=True)
class Result:
    puzzle: str  # its key
    title: str
    finished: datetime.datetime
    seconds: float
    turns: int
    par: int | None  # the fewest turns from that start, where it is proven
    hints: int
    revealed: bool
    daily: datetime.date | None = None
    code: str = ""  # the set's share code

    @property
    def unaided(self) -> bool:
        return not (self.hints or self.revealed)


def key_of(puzzle: PuzzleSet) -> str:
    """What a set's saves and results are filed under. Its title and palette make no difference."""
    numbers: dict[int, int] = {}
    faces = (c if c < 0 else numbers.setdefault(c, len(numbers)) for p in puzzle.pieces for c in p)
    text = f"{puzzle.shape.name}:{','.join(map(str, faces))}"
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def best(results: Iterable[Result], key: str) -> Result | None:
    """An unaided win beats any other, and then the quicker. Turns are free, so explore."""
    own = (result for result in results if result.puzzle == key)
    return min(
        own, key=lambda result: (result.revealed, result.hints, result.seconds), default=None
    )


def streak(results: Sequence[Result], today: datetime.date) -> int:
    """Daily puzzles in a row whose first win came on their day, unshown. Today's may be to come.

    The results come oldest first. A day's puzzle can still be finished in the small hours.
    """
    firsts = {result.daily: result for result in reversed(results) if result.daily}
    won = {
        day
        for day, result in firsts.items()
        if not result.revealed and (result.finished - _SMALL_HOURS).date() <= day
    }
    day, days = today - datetime.timedelta(days=today not in won), 0
    while day - datetime.timedelta(days=days) in won:
        days += 1
    return days
