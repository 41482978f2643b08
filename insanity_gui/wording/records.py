"""Results in words."""

from collections.abc import Sequence

from insanity_gui.game.records import Result
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.play import clock
from insanity_gui.wording.words import counted


def size_and_grade(puzzle: PuzzleSet, grade: str | None) -> str:
    noun = "brick" if puzzle.shape.name == "brick" else "cube" if puzzle.shape.pairs else "prism"
    return counted(len(puzzle), noun) + f", {grade}" * bool(grade)


def help_used(result: Result) -> str:
    return (
        "shown" if result.revealed else counted(result.hints, "hint") if result.hints else "unaided"
    )


def against_par(turns: int, par: int | None) -> str:
    return counted(turns, "turn") + f" (par {par})" * (par is not None)


def best_text(result: Result | None, *, started: bool, impossible: bool) -> str:
    if result is None:
        return "Cannot be won" if impossible else "Started" if started else "Not yet played"
    return (
        "Solution shown" if result.revealed else f"✓ {clock(result.seconds)}, {help_used(result)}"
    )


def result_line(result: Result) -> str:
    return f"{against_par(result.turns, result.par)}, {clock(result.seconds)}, {help_used(result)}"


def daily_boast(result: Result, streak: int) -> str:
    """It names no colour and no turn, so it spoils nothing."""
    what = f"Instant Insanity, daily puzzle of {result.daily}"
    return f"{what}: {result_line(result)}. Streak: {counted(streak, 'day')}."


def daily_status(done: bool, streak: int) -> str:
    run = f" Your streak is {counted(streak, 'day')}." * (streak > 0)
    return f"Every set keeps its own game. Today's puzzle is {'done' if done else 'waiting'}.{run}"


def summary(results: Sequence[Result], levels_won: int, levels: int, streak: int) -> str:
    unaided, shown = sum(r.unaided for r in results), sum(r.revealed for r in results)
    return (
        f"Wins: {unaided} unaided, {len(results) - unaided - shown} with hints, {shown} shown. "
        f"Levels: {levels_won} of {levels}. Daily streak: {counted(streak, 'day')}."
    )
