from collections.abc import Sequence

from insanity_gui.game.goals import STACK
from insanity_gui.game.records import Kind, Result, best
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.play import clock, kinds_of_help
from insanity_gui.wording.words import columns, counted, spelt, title_of

_WINS_COMPARED = 3


def kind_text(kind: Kind) -> str:
    """Describe a kind of puzzle, as in "5 cubes, hard, find the impostor"."""
    noun = kind.shape if kind.shape in ("cube", "brick") else "prism"
    goal = kind.goal.caption.lower()
    return ", ".join(filter(None, (counted(kind.pieces, noun), kind.grade, goal)))


def size_and_grade(puzzle: PuzzleSet, grade: str) -> str:
    return kind_text(Kind(STACK, puzzle.shape.name, len(puzzle), grade))


def help_used(result: Result) -> str:
    if result.revealed:
        return "shown"
    if result.proved:
        return "proved"
    return ", ".join(kinds_of_help(result.hints, result.turns_told)) or "unaided"


def against_par(turns: int, par: int | None) -> str:
    return counted(turns, "turn") if par is None else f"{counted(turns, 'turn')} (par {par})"


def best_text(result: Result | None, *, started: bool, seen: bool, impossible: bool) -> str:
    if result and result.medal:
        return f"{result.medal.name.capitalize()}, {clock(result.seconds)}"
    if result:
        return "Solution shown"
    if impossible:
        return "Cannot be won"
    if seen:
        return "Solution seen"
    return "Started" if started else "Not yet played"


def result_line(result: Result) -> str:
    medal = [f"{result.medal.name.lower()} medal"] if result.medal else []
    turns = [] if result.par is None else [against_par(result.turns, result.par)]
    return ", ".join([*medal, clock(result.seconds), *turns, help_used(result)])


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
    """Describe a daily win without any colour or turn, so that it spoils nothing."""
    what = f"Instant Insanity, daily puzzle of {result.daily}"
    return f"{what}: {result_line(result)}. Streak: {counted(streak, 'day')}."


def daily_status(done: bool, streak: int) -> str:
    run = f" Your streak is {counted(streak, 'day')}." if streak else ""
    return f"Every set keeps its own game. Today's puzzle is {'done' if done else 'waiting'}.{run}"


def trend(results: Sequence[Result]) -> str:
    """Sum up wins of one kind, oldest first, by medians, since a long pause sways a mean."""
    times, record = [result.seconds for result in results if result.medal], best(results)
    if not (record and record.medal):
        return ""
    text = f"Your best: {record.medal.name.lower()} in {clock(record.seconds)}."
    if len(times) < 2 * _WINS_COMPARED:
        return text
    latest, before = times[-_WINS_COMPARED:], times[:-_WINS_COMPARED]
    return (
        f"{text} Your last {spelt(_WINS_COMPARED)} typically took {clock(_median(latest))}, "
        f"and those before {clock(_median(before))}."
    )


def _median(times: Sequence[float]) -> float:
    return sorted(times)[len(times) // 2]


def summary(results: Sequence[Result], levels_won: int, levels: int, streak: int) -> str:
    unaided = sum(result.unaided for result in results)
    shown = sum(result.revealed for result in results)
    return (
        f"Wins: {unaided} unaided, {len(results) - unaided - shown} with hints, {shown} shown. "
        f"Levels: {levels_won} of {levels}. Daily streak: {counted(streak, 'day')}."
    )
