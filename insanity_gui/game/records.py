"""Finished games, and the rules for ranking them and for the daily streak."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_DAY = datetime.timedelta(days=1)
_GRACE = datetime.timedelta(hours=4)  # a daily puzzle can be finished until 4 a.m. the next day


@dataclass(frozen=True)
class Result:
    challenge: str  # its id
    title: str
    finished: datetime.datetime  # by the player's own clock, with its time zone
    seconds: float
    turns: int
    par: int | None  # the fewest turns from that start, where it is proven
    hints: int
    revealed: bool
    turns_told: int = 0  # how many of the hints told a turn without a reason
    daily: datetime.date | None = None  # the day whose puzzle it is

    @property
    def unaided(self) -> bool:
        return not (self.hints or self.revealed)


def best(results: Iterable[Result]) -> Result | None:
    """The one with the least help, and then the quickest. Turns cost nothing.

    Being told a turn gives away more than a reason does, so it is ranked before other hints.
    """
    return min(
        results,
        key=lambda result: (result.revealed, result.turns_told, result.hints, result.seconds),
        default=None,
    )


def open_days(now: datetime.datetime) -> set[datetime.date]:
    """The days whose puzzles still count if they are won now."""
    return {now.date(), (now - _GRACE).date()}


def streak(results: Sequence[Result], now: datetime.datetime) -> int:
    """Daily puzzles in a row whose first win came in time, without the solution being shown.

    The results come oldest first. A day that can still be won does not break the streak.
    """
    first_wins = {result.daily: result for result in reversed(results) if result.daily}
    won = {
        day
        for day, result in first_wins.items()
        if not result.revealed and min(open_days(result.finished)) <= day
    }
    day = now.date()
    while day in open_days(now) and day not in won:
        day -= _DAY
    days = 0
    while day - days * _DAY in won:
        days += 1
    return days
