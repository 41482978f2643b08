"""Results in words."""

from collections.abc import Sequence

from insanity_gui.game.records import Result
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.play import clock, kinds_of_help
from insanity_gui.wording.words import columns, counted, title_of


def size_and_grade(puzzle: PuzzleSet, grade: str | None) -> str:
    noun = "brick" if puzzle.shape.name == "brick" else "cube" if puzzle.shape.pairs else "prism"
    return f"{counted(len(puzzle), noun)}, {grade}" if grade else counted(len(puzzle), noun)


def help_used(result: Result) -> str:
    if result.revealed:
        return "shown"
    return ", ".join(kinds_of_help(result.hints, result.turns_told)) or "unaided"


def against_par(turns: int, par: int | None) -> str:
    return counted(turns, "turn") if par is None else f"{counted(turns, 'turn')} (par {par})"


def best_text(result: Result | None, *, started: bool, seen: bool, impossible: bool) -> str:
    if result and not result.revealed:
        return f"✓ {clock(result.seconds)}, {help_used(result)}"
    if result:
        return "Solution shown"
    if impossible:
        return "Cannot be won"
    if seen:
        return "Solution seen"
    return "Started" if started else "Not yet played"


def result_line(result: Result) -> str:
    return f"{against_par(result.turns, result.par)}, {clock(result.seconds)}, {help_used(result)}"


def results_table(results: Sequence[Result]) -> str:
    if not results:
        return "No wins yet."
    rows = [("Finished", "Time", "Turns", "Help", "Set")]
    for result in results:
        finished, turns = f"{result.finished:%Y-%m-%d %H:%M}", against_par(result.turns, result.par)
        rows.append(
            (finished, clock(result.seconds), turns, help_used(result), title_of(result.title))
        )
    return "\n".join(columns(rows))


def daily_result_to_share(result: Result, streak: int) -> str:
    """It names no colour and no turn, so it spoils nothing."""
    what = f"Instant Insanity, daily puzzle of {result.daily}"
    return f"{what}: {result_line(result)}. Streak: {counted(streak, 'day')}."


def daily_status(done: bool, streak: int) -> str:
    run = f" Your streak is {counted(streak, 'day')}." if streak else ""
    return f"Every set keeps its own game. Today's puzzle is {'done' if done else 'waiting'}.{run}"


def summary(results: Sequence[Result], levels_won: int, levels: int, streak: int) -> str:
    unaided = sum(result.unaided for result in results)
    shown = sum(result.revealed for result in results)
    return (
        f"Wins: {unaided} unaided, {len(results) - unaided - shown} with hints, {shown} shown. "
        f"Levels: {levels_won} of {levels}. Daily streak: {counted(streak, 'day')}."
    )
