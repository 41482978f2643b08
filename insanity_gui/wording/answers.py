"""The solver's answers as text."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.solver.budget import Progress
from insanity_gui.wording.words import capital, columns, counted, piece_names

if TYPE_CHECKING:
    from insanity_gui.solver.answer import Answer

NamedTower = Sequence[Sequence[str]]
_LONGER = "--time allows it longer."


def describe_set(puzzle: PuzzleSet) -> str:
    shape = puzzle.shape
    pieces = counted(len(puzzle), shape.noun)
    if not shape.has_pairs:
        pieces += f" ({shape.name})"
    wildcards = puzzle.count_of(WILD)
    colours = counted(len(puzzle.face_counts), "colour")
    if wildcards:
        colours += f" and {counted(wildcards, 'wildcard')}"
    symmetric = "is" if shape.rotationally_symmetric else "is not"
    short = len(puzzle.face_counts) + wildcards < len(puzzle)
    kind = (
        "too few colours, since each side needs one for every piece"
        if short
        else f"a {puzzle.rule} puzzle"
    )
    return f"{pieces} in {colours}: {kind}. The shape {symmetric} rotationally symmetric."


def report(
    puzzle: PuzzleSet, answer: "Answer", remark: str = "", towers: Sequence[NamedTower] = ()
) -> str:
    """Write out an answer, after any remark. `towers` are the solutions, or the obstacle's."""
    remarks = [remark] if remark else []
    return "\n".join([describe_set(puzzle), *remarks, *_findings(puzzle, answer, towers)])


def bounds_text(puzzle: PuzzleSet, lower: int, upper: int) -> str:
    size = counted(upper, puzzle.shape.noun)
    if lower == upper:
        return f"The smallest obstacle has {size}: any fewer can be stacked."
    return f"The smallest obstacle has between {lower} and {size}."


def progress_text(progress: Progress) -> str:
    bounds = f"The smallest obstacle has between {progress.lower_bound} and {progress.found} pieces"
    doing = {
        "counting": f"Counting: {counted(progress.found, 'solution')} so far",
        "shortening": f"Found a win in {counted(progress.found, 'turn')}; looking for a nearer one",
        "generating": f"Tried {counted(progress.found, 'set')}",
        "worksheets": f"Made {counted(progress.found, 'set')}",
        "printing": f"Drawing the pages: {progress.found}%",
        "shrinking": bounds,
        "minimising": bounds,
    }
    return f"{doing.get(progress.stage, 'Searching')} ({progress.seconds:.0f} s)"


def tower_lines(puzzle: PuzzleSet, tower: NamedTower, numbers: Iterable[int] = ()) -> list[str]:
    """Lay out a tower as a table. Its pieces are numbered by `numbers`, or else from 1."""
    headings = [capital(name) for name in (puzzle.shape.noun, *puzzle.shape.sides)]
    numbered = zip(numbers or range(1, len(tower) + 1), tower, strict=True)
    return columns([headings, *([str(number), *row] for number, row in numbered)])


def _findings(puzzle: PuzzleSet, answer: "Answer", towers: Sequence[NamedTower]) -> list[str]:
    if answer.status == "undecided":
        return [
            f"Undecided: no solution was found or ruled out before the search stopped. {_LONGER}"
        ]
    if answer.tower is None:
        return [
            "Impossible: every way to stack it repeats a colour.",
            *_obstacle(puzzle, answer, towers),
        ]
    verdict = f"Solvable: {'' if answer.exact else 'at least '}"
    verdict += counted(answer.solutions, "solution")
    if not answer.exact:
        verdict += " (counting stopped early)"
    elif answer.winning_positions is not None:
        verdict += f", {counted(answer.winning_positions, 'winning position')}"
    lines = [f"{verdict}."]
    for number, tower in enumerate(towers, 1):
        lines += ["", f"Solution {number}", *tower_lines(puzzle, tower)]
    return lines if towers else [*lines, "", *tower_lines(puzzle, answer.tower)]


def _obstacle(puzzle: PuzzleSet, answer: "Answer", towers: Sequence[NamedTower]) -> list[str]:
    if not answer.obstacle:
        return []
    if answer.obstacle_minimum:
        kind = "Smallest obstacle (proven)"
    elif answer.obstacle_irreducible:
        kind = "Irreducible obstacle (every piece is needed, but a smaller one may exist)"
    else:
        kind = "Obstacle (the search stopped before it was irreducible)"
    names = piece_names(puzzle, [number - 1 for number in answer.obstacle])
    lines = [f"{kind}, of {len(answer.obstacle)}: {names}."]
    if not answer.obstacle_minimum:
        bounds = bounds_text(puzzle, answer.obstacle_lower_bound or 1, len(answer.obstacle))
        lines.append(f"{bounds} The search stopped early. {_LONGER}")
    for missing, tower in zip(answer.obstacle, towers, strict=False):
        rest = [number for number in answer.obstacle if number != missing]
        lines += ["", f"Without {puzzle.shape.noun} {missing}", *tower_lines(puzzle, tower, rest)]
    return lines
