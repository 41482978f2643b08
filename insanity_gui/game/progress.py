"""How far the player has got with the levels, and with this week's daily puzzles."""

import datetime
from collections.abc import Callable, Sequence
from typing import NamedTuple

from insanity_gui.game.challenge import Challenge, Pack
from insanity_gui.game.records import Medal, Result, best


class Standing(NamedTuple):
    level: Challenge
    number: int
    best: Result | None
    is_proved: bool

    @property
    def medal(self) -> Medal | None:
        return self.best.medal if self.best else None


def standings(levels: Pack, results_for: Callable[[Challenge], Sequence[Result]]) -> list[Standing]:
    found = []
    for number, level in enumerate(levels.challenges, 1):
        results = results_for(level)
        found.append(Standing(level, number, best(results), any(each.proved for each in results)))
    return found


def to_continue(playing: Challenge, is_done: bool, levels: Sequence[Standing]) -> Challenge:
    """Return the game in play or, once that is done with, the next level that has no medal."""
    if not is_done:
        return playing
    number = next((each.number for each in levels if each.level.id == playing.id), 0)
    is_level = number > 0
    if not is_level and playing.next_in_pack:
        return playing.next_in_pack
    if is_level and not levels[number - 1].medal:  # A peek at a far level is no progress.
        number = max((each.number for each in levels[:number] if each.medal), default=0)
    others = (each for each in (*levels[number:], *levels[:number]) if each.level.id != playing.id)
    return next((each.level for each in others if not each.medal), playing)


def week_of(day: datetime.date, results: Sequence[Result]) -> dict[datetime.date, Medal | None]:
    """Return the best medal of each daily puzzle in a day's week, from Monday on."""
    days = [day + datetime.timedelta(n - day.weekday()) for n in range(7)]
    wins = {each: best(result for result in results if result.daily == each) for each in days}
    return {each: win.medal if win else None for each, win in wins.items()}
