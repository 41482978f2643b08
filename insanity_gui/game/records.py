"""Finished games, and the rules for ranking them and for the daily streak."""

import datetime
import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from insanity_gui.game.goal import Goal

_DAY = datetime.timedelta(days=1)
_GRACE = datetime.timedelta(hours=4)  # A daily puzzle can be finished until 4 a.m. the next day.


_MOST_SLIPS_FOR_SILVER = 3  # Hints and mistakes both count as slips.


class Medal(IntEnum):
    """A medal, whose value is its number of stars."""

    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Kind(NamedTuple):
    """The traits that two wins must share to be compared."""

    goal: Goal
    shape: str
    pieces: int
    grade: str  # The grade is empty if the set has none.


@dataclass(frozen=True)
class Result:
    challenge: str  # The challenge is given by its id.
    title: str
    finished: datetime.datetime  # The time is by the player's own clock, with its time zone.
    seconds: float
    turns: int
    par: int | None  # The fewest turns from that start, if proven and played by hand.
    hints: int
    revealed: bool
    turns_told: int = 0  # This many of the hints told a turn without a reason.
    daily: datetime.date | None = None  # The set is this day's puzzle.
    mistakes: int = 0
    kind: Kind | None = None  # The kind is None until the challenge has been rated.
    guesses: int | None = None  # A win without a review has None.

    @property
    def medal(self) -> Medal | None:
        slips = self.hints + self.mistakes
        if self.revealed:
            return None
        if self.turns_told or slips > _MOST_SLIPS_FOR_SILVER:
            return Medal.BRONZE
        return Medal.SILVER if slips else Medal.GOLD

    @property
    def proved(self) -> bool | None:
        """Say whether it had no guess and no hint, or return None if it was not reviewed."""
        return None if self.guesses is None else self.unaided and not self.guesses

    @property
    def unaided(self) -> bool:
        return not (self.hints or self.revealed)


def best(results: Iterable[Result]) -> Result | None:
    """Return the result with the best medal, then the least help, then the shortest time.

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
    """Return the days whose puzzles still count if they are won now."""
    return {now.date(), (now - _GRACE).date()}


def streak(results: Sequence[Result], now: datetime.datetime) -> int:
    """Count the daily puzzles in a row that were first won in time, with no solution shown.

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
