"""The words on the page of a win."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from insanity_gui.game.records import Result, best, open_days
from insanity_gui.reasoning.proof import Ground
from insanity_gui.wording.play import clock, kinds_of_help
from insanity_gui.wording.ratings import RUNG_NAMES
from insanity_gui.wording.records import help_used
from insanity_gui.wording.words import counted, plural

_SIGNS = {Ground.FOLLOWED: "✓", Ground.FREE_CHOICE: "✓", Ground.HINT: "H", Ground.GUESS: "?"}


class Figure(NamedTuple):
    value: str  # A medal or a seal is drawn in its place.
    heading: str
    remark: str
    is_good: bool = False

    @property
    def spoken(self) -> str:
        named = " ".join(filter(None, (self.value.strip("–…"), self.heading)))
        return f"{named}: {self.remark}." if self.remark else f"{named}."


def medal_figure(result: Result, *, by_hand: bool) -> Figure:
    if result.medal is None:
        return Figure("–", "No medal", "answer shown")
    slips = kinds_of_help(result.hints, result.turns_told)
    if result.mistakes:
        slips.append(counted(result.mistakes, "mistake"))
    why = ", ".join(slips) or ("no hints" if by_hand else "no hints or mistakes")
    return Figure("", result.medal.name.capitalize(), why)


def time_figure(result: Result, earlier: Sequence[Result], *, is_level: bool) -> Figure:
    """Compare a win with the `earlier` wins of its kind, by medal first and then by time."""
    time, record = clock(result.seconds), best(earlier)
    if not (result.medal and record and record.medal):
        return Figure(time, "Time", "")
    if best([record, result]) is result:
        among = "for this level" if is_level else "for this kind of puzzle"
        return Figure(time, "Your best", among, is_good=True)
    return Figure(time, "Time", f"best: {record.medal.name.lower()} in {clock(record.seconds)}")


def turns_figure(result: Result) -> Figure:
    par = "" if result.par is None else f"par {result.par}"
    is_par = result.turns == result.par and not result.revealed
    return Figure(str(result.turns), plural(result.turns, "Turn"), par, is_good=is_par)


def proof_figure(result: Result, grounds: Sequence[Ground] | None, *, is_proved: bool) -> Figure:
    if grounds is None:
        return Figure("…", "Reviewing", "")
    if is_proved:
        return Figure("", "Proved", "no guess, no hint", is_good=True)
    guesses = grounds.count(Ground.GUESS)
    own = f"{len(grounds) - guesses - grounds.count(Ground.HINT)}/{len(grounds)}"
    if guesses == 1 and not result.hints:
        return Figure(own, "Nearly proved", "one was a guess")
    if guesses:
        return Figure(own, "Not proved", "1 guess" if guesses == 1 else f"{guesses} guesses")
    if result.hints:
        return Figure(own, "Not proved", "a hint helped")
    # An earlier win from this start is the recorded one.
    return Figure(own, "No guess", "play again for a seal")


def techniques(rungs: Sequence[int]) -> str:
    names = [RUNG_NAMES.get(rung, "a search").lower() for rung in rungs]
    return f"{plural(len(names), 'Technique')} needed: {', '.join(names)}." if names else ""


def daily_caption(day: datetime.date) -> str:
    return f"Daily puzzle · {day:%A} {day.day} {day:%B}"


def daily_title(first_win: Result, streak: int, now: datetime.datetime) -> str:
    """Name the streak, if this day's win is the latest part of it."""
    is_in_time = first_win.daily in open_days(first_win.finished) & open_days(now)
    if first_win.revealed or not (is_in_time and streak):
        return ""
    return f"{streak} days in a row!" if streak > 1 else "A streak begins!"


def daily_to_share(result: Result, streak: int, grounds: Sequence[Ground]) -> str:
    """Describe a daily win in a few lines that spoil nothing, having no colour or turn."""
    medal = f"{'★' * result.medal} {result.medal.name.capitalize()} · " if result.medal else ""
    lines = (
        f"Instant Insanity, {result.daily}",
        f"{medal}{clock(result.seconds)} · {help_used(result)}",
        "".join(_SIGNS[ground] for ground in grounds),
        f"Streak: {counted(streak, 'day')}",
    )
    return "\n".join(filter(None, lines))
