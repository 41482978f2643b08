"""Finished games, and the rules for ranking them and for the daily streak."""

import datetime
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from insanity_gui.game.goal import Goal

_DAY = datetime.timedelta(days=1)
_GRACE = datetime.timedelta(hours=4)  # a daily puzzle can be finished until 4 a.m. the next day


_MOST_SLIPS_FOR_SILVER = 3  # hints and mistakes together


class Medal(IntEnum):
    """Its value is its number of stars."""

    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Kind(NamedTuple):
    """Wins of one kind can be compared."""

    goal: Goal
    shape: str
    pieces: int
    grade: str  # empty if it has none


@dataclass(frozen=True)
class Result:
    challenge: str  # its id
    title: str
    finished: datetime.datetime  # by the player's own clock, with its time zone
    seconds: float
    turns: int
    par: int | None  # the fewest turns from that start, if proven and turned by hand
    hints: int
    revealed: bool
    turns_told: int = 0  # how many of the hints told a turn without a reason
    daily: datetime.date | None = None  # the day whose puzzle it is
    mistakes: int = 0
    kind: Kind | None = None  # once it has been worked out

    @property
    def medal(self) -> Medal | None:
        slips = self.hints + self.mistakes
        if self.revealed:
            return None
        if self.turns_told or slips > _MOST_SLIPS_FOR_SILVER:
            return Medal.BRONZE
        return Medal.SILVER if slips else Medal.GOLD

    @property
    def unaided(self) -> bool:
        return not (self.hints or self.revealed)


def best(results: Iterable[Result]) -> Result | None:
    """The one with the best medal, then the least help, and then the quickest. Turns cost nothing.

    Being told a turn gives away more than a reason does, so it is ranked before other hints.
    """
    return min(
        results,
        key=lambda result: (-(result.medal or 0), result.turns_told, result.hints, result.seconds),
        default=None,
    )


def comparable(result: Result, results: Iterable[Result]) -> list[Result]:
    """Return the earlier wins of the same kind that have a medal. `results` come oldest first."""
    earlier = itertools.takewhile(lambda other: other != result, results)
    return [other for other in earlier if other.kind == result.kind and other.medal]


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
