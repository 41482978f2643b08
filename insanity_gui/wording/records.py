import statistics
from collections.abc import Sequence

from insanity_gui.game.goals import STACK
from insanity_gui.game.progress import Standing
from insanity_gui.game.records import Kind, Result
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.play import clock, kinds_of_help
from insanity_gui.wording.words import columns, counted, plural, title_of

_WINS_COMPARED = 3
KIND_HEADINGS = ("Kind", "Wins", "Fastest", "Usual now", "Usual before", "Proved")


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


def level_text(standing: Standing) -> str:
    """Describe a level, as in "24. Doubles can show: 5 cubes, medium. Gold, 2:10, proved"."""
    level = standing.level
    facts = size_and_grade(level.puzzle, level.rating.grade if level.rating else "")
    status = (
        best_text(standing.best, started=False, seen=False, impossible=False)
        if standing.best
        else "Not yet won"
    )
    return f"{level.puzzle.title} ({facts}). {status}{', proved' if standing.is_proved else ''}."


def headline_figures(
    results: Sequence[Result], won: int, levels: int, streak: int
) -> list[tuple[str, str]]:
    """Return four figures, each with what it counts."""
    reviewed = [result.proved for result in results if result.proved is not None]
    proved = f"{sum(reviewed) / len(reviewed):.0%}" if reviewed else "–"
    medals = sum(result.medal is not None for result in results)
    return [
        (
            f"{medals:,}",
            f"{plural(medals, 'win')}, {sum(each.unaided for each in results):,} unaided",
        ),
        (proved, "of wins on the board proved"),
        (f"{won}/{levels}", "levels"),
        (str(streak), f"daily {plural(streak, 'puzzle')} in a row"),
    ]


def kind_row(kind: Kind, wins: Sequence[Result]) -> list[tuple[str, object]]:
    """Sum up one kind's wins, oldest first, as texts and what they sort by.

    Recent times are medians, since a long pause would sway a mean.
    """
    times = [win.seconds for win in wins]
    latest, before = times[-_WINS_COMPARED:], times[:-_WINS_COMPARED]
    seconds = (min(times), statistics.median(latest), statistics.median(before) if before else 0)
    proved = sum(bool(win.proved) for win in wins)
    clocks = [(clock(each) if each else "–", each) for each in seconds]
    return [(kind_text(kind), None), (str(len(wins)), len(wins)), *clocks, (str(proved), proved)]
