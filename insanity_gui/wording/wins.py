"""The words on the page of a win."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from insanity_gui.game.records import Result, best, open_days
from insanity_gui.language import capital, tr, tr_plural
from insanity_gui.reasoning.proof import Ground
from insanity_gui.wording import amounts
from insanity_gui.wording.play import clock, kinds_of_help
from insanity_gui.wording.ratings import technique_name
from insanity_gui.wording.records import help_used, medal_name
from insanity_gui.wording.words import labelled

_SIGNS = {Ground.FOLLOWED: "✓", Ground.FREE_CHOICE: "✓", Ground.HINT: "H", Ground.GUESS: "?"}


class Figure(NamedTuple):
    value: str  # A medal or a seal is drawn in its place.
    heading: str
    remark: str
    is_good: bool = False

    @property
    def spoken(self) -> str:
        named = " ".join(filter(None, (self.value.strip("–…"), self.heading)))
        return f"{labelled(named, self.remark)}." if self.remark else f"{named}."


def medal_figure(result: Result, *, by_hand: bool) -> Figure:
    if result.medal is None:
        return Figure("–", tr("No medal"), tr("answer shown"))
    slips = kinds_of_help(result.hints, result.turns_told)
    if result.mistakes:
        slips.append(amounts.mistakes(result.mistakes))
    why = ", ".join(slips) or (tr("no hints") if by_hand else tr("no hints or mistakes"))
    return Figure("", capital(medal_name(result.medal)), why)


def time_figure(result: Result, earlier: Sequence[Result], *, is_level: bool) -> Figure:
    """Compare a win with the `earlier` wins of its kind, by medal first and then by time."""
    time, record = clock(result.seconds), best(earlier)
    if not (result.medal and record and record.medal):
        return Figure(time, tr("Time"), "")
    if best([record, result]) is result:
        among = tr("for this level") if is_level else tr("for this kind of puzzle")
        return Figure(time, tr("Your best"), among, is_good=True)
    medal, least = medal_name(record.medal), clock(record.seconds)
    if is_level:
        return Figure(time, tr("Time"), tr("best: {medal} in {time}", medal=medal, time=least))
    # Translators: It is the best win of any puzzle of this size and grade. Room is tight.
    remark = tr("best of its kind: {medal}, {time}", medal=medal, time=least)
    return Figure(time, tr("Time"), remark)


def turns_figure(result: Result) -> Figure:
    par = "" if result.par is None else tr("par {par}", par=result.par)
    is_par = result.turns == result.par and not result.revealed
    return Figure(str(result.turns), tr_plural("Turn", "Turns", result.turns), par, is_good=is_par)


def proof_figure(result: Result, grounds: Sequence[Ground] | None, *, is_proved: bool) -> Figure:
    if grounds is None:
        return Figure("…", tr("Reviewing"), "")
    if is_proved:
        return Figure("", tr("Proved"), tr("no guess, no hint"), is_good=True)
    guesses = grounds.count(Ground.GUESS)
    own = f"{len(grounds) - guesses - grounds.count(Ground.HINT)}/{len(grounds)}"
    if guesses == 1 and not result.hints:
        return Figure(own, tr("Nearly proved"), tr("one was a guess"))
    if guesses:
        return Figure(own, tr("Not proved"), amounts.guesses(guesses))
    if result.hints:
        return Figure(own, tr("Not proved"), tr("a hint helped"))
    # An earlier win from this start is the recorded one.
    return Figure(own, tr("No guess"), tr("play again for a seal"))


def techniques(rungs: Sequence[int]) -> str:
    if not rungs:
        return ""
    return tr_plural(
        "Technique needed: {names}.",
        "Techniques needed: {names}.",
        len(rungs),
        names=", ".join(map(technique_name, rungs)),
    )


def daily_caption(date: str) -> str:
    return tr("Daily puzzle · {date}", date=date)


def daily_title(first_win: Result, streak: int, now: datetime.datetime) -> str:
    """Name the streak, if this day's win is the latest part of it."""
    is_in_time = first_win.daily in open_days(first_win.finished) & open_days(now)
    if first_win.revealed or not (is_in_time and streak):
        return ""
    return tr("{days} days in a row!", days=streak) if streak > 1 else tr("A streak begins!")


def daily_to_share(result: Result, streak: int, grounds: Sequence[Ground]) -> str:
    """Describe a daily win in a few lines that spoil nothing, having no colour or turn."""
    medal = f"{'★' * result.medal} {capital(medal_name(result.medal))} · " if result.medal else ""
    lines = (
        tr("Instant Insanity, {date}", date=result.daily),
        f"{medal}{clock(result.seconds)} · {help_used(result)}",
        "".join(_SIGNS[ground] for ground in grounds),
        tr_plural("Streak: {n} day", "Streak: {n} days", streak),
    )
    return "\n".join(filter(None, lines))
