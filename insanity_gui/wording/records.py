import statistics
from collections.abc import Sequence

from insanity_gui.game.goals import STACK
from insanity_gui.game.progress import Standing
from insanity_gui.game.records import Kind, Medal, Result
from insanity_gui.language import (
    capital,
    format_number,
    format_percent,
    tr,
    tr_context,
    tr_later,
    tr_plural,
)
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording import amounts
from insanity_gui.wording.play import clock, kinds_of_help
from insanity_gui.wording.ratings import grade_name
from insanity_gui.wording.words import columns, title_of

_WINS_COMPARED = 3
KIND_HEADINGS = (
    tr_later("Kind"),
    tr_later("Wins"),
    tr_later("Fastest"),
    tr_later("Usual now"),
    tr_later("Usual before"),
    tr_later("Proved"),
)


_MEDALS = {
    Medal.BRONZE: tr_later("bronze", context="medal"),
    Medal.SILVER: tr_later("silver", context="medal"),
    Medal.GOLD: tr_later("gold", context="medal"),
}


def medal_name(medal: Medal) -> str:
    return _MEDALS[medal]()


def kind_text(kind: Kind) -> str:
    """Describe a kind of puzzle, as in "5 cubes, hard, find the impostor"."""
    if kind.shape == "cube":
        size = amounts.cubes(kind.pieces)
    elif kind.shape == "brick":
        size = tr_plural("{n} brick", "{n} bricks", kind.pieces)
    else:
        size = tr_plural("{n} prism", "{n} prisms", kind.pieces)
    return ", ".join(filter(None, (size, grade_name(kind.grade), kind.goal.caption)))


def size_and_grade(puzzle: PuzzleSet, grade: str) -> str:
    return kind_text(Kind(STACK, puzzle.shape.name, len(puzzle), grade))


def help_used(result: Result) -> str:
    if result.revealed:
        return tr_context("result", "shown")
    if result.proved:
        return tr("proved")
    return ", ".join(kinds_of_help(result.hints, result.turns_told)) or tr("unaided")


def against_par(turns: int, par: int | None) -> str:
    if par is None:
        return amounts.turns(turns)
    # Translators: Par is the fewest turns that could have won.
    return tr("{turns} (par {par})", turns=amounts.turns(turns), par=par)


def best_text(result: Result | None, *, started: bool, seen: bool, impossible: bool) -> str:
    if result and result.medal:
        return f"{capital(medal_name(result.medal))}, {clock(result.seconds)}"
    if result:
        return tr("Solution shown")
    if impossible:
        return tr("Cannot be won")
    if seen:
        return tr("Solution seen")
    return tr("Started") if started else tr("Not yet played")


def result_line(result: Result) -> str:
    medal = [tr("{metal} medal", metal=medal_name(result.medal))] if result.medal else []
    turns = [] if result.par is None else [against_par(result.turns, result.par)]
    return ", ".join([*medal, clock(result.seconds), *turns, help_used(result)])


def results_table(results: Sequence[Result]) -> str:
    if not results:
        return tr("No wins yet.")
    rows = [(tr("Finished"), tr("Time"), tr("Turns"), tr("Help"), tr("Set"))]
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
        else tr("Not yet won")
    )
    if standing.is_proved:
        status = tr("{outcome}, proved", outcome=status)
    return f"{title_of(level.puzzle.title)} ({facts}). {status}."


def headline_figures(
    results: Sequence[Result], won: int, levels: int, streak: int
) -> list[tuple[str, str]]:
    """Return four figures, each with what it counts."""
    reviewed = [result.proved for result in results if result.proved is not None]
    proved = format_percent(100 * sum(reviewed) / len(reviewed)) if reviewed else "–"
    medals = sum(result.medal is not None for result in results)
    unaided = format_number(sum(each.unaided for each in results))
    # Translators: Each of these stands under a large number.
    return [
        (
            format_number(medals),
            tr_plural("win, {unaided} unaided", "wins, {unaided} unaided", medals, unaided=unaided),
        ),
        (proved, tr("of wins on the board proved")),
        (f"{won}/{levels}", tr("levels")),
        (str(streak), tr_plural("daily puzzle in a row", "daily puzzles in a row", streak)),
    ]


def kind_row(kind: Kind, wins: Sequence[Result]) -> list[tuple[str, object]]:
    """Sum up one kind's wins, oldest first, as texts and what they sort by.

    Only unaided wins are timed, since following hints is quick. Recent times are medians, since a
    long pause would sway a mean.
    """
    times = [win.seconds for win in wins if win.unaided]
    latest, before = times[-_WINS_COMPARED:], times[:-_WINS_COMPARED]
    medians = (statistics.median(each) if each else 0 for each in (latest, before))
    seconds = (min(times, default=0), *medians)
    proved = sum(bool(win.proved) for win in wins)
    clocks = [(clock(each) if each else "–", each) for each in seconds]
    return [(kind_text(kind), None), (str(len(wins)), len(wins)), *clocks, (str(proved), proved)]
