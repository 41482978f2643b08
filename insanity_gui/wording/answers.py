"""The solver's answers as text."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from insanity_gui.language import capital, format_percent, tr, tr_plural
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.solver.budget import Progress
from insanity_gui.wording import amounts
from insanity_gui.wording.words import (
    columns,
    listed,
    piece_name,
    piece_names,
    piece_noun,
    written_colour,
)

if TYPE_CHECKING:
    from insanity_gui.solver.answer import Answer

NamedTower = Sequence[Sequence[str]]


def describe_set(puzzle: PuzzleSet) -> str:
    shape, wildcards = puzzle.shape, puzzle.count_of(WILD)
    pieces, colours = amounts.pieces(shape, len(puzzle)), amounts.colours(len(puzzle.face_counts))
    if not shape.has_pairs:
        pieces += f" ({shape.name})"
    if wildcards:
        colours = listed([colours, tr_plural("{n} wildcard", "{n} wildcards", wildcards)])
    if len(puzzle.face_counts) + wildcards < len(puzzle):
        kind = tr("too few colours, since each side needs one for every piece")
    else:
        kind = tr("a partial puzzle") if puzzle.rule == "partial" else tr("a complete puzzle")
    symmetry = (
        tr("The shape is rotationally symmetric.")
        if shape.rotationally_symmetric
        else tr("The shape is not rotationally symmetric.")
    )
    facts = tr("{pieces} in {colours}: {kind}.", pieces=pieces, colours=colours, kind=kind)
    return f"{facts} {symmetry}"


def report(
    puzzle: PuzzleSet, answer: "Answer", remark: str = "", towers: Sequence[NamedTower] = ()
) -> str:
    """Write out an answer, after any remark. `towers` are the solutions, or the obstacle's."""
    remarks = [remark] if remark else []
    return "\n".join([describe_set(puzzle), *remarks, *_findings(puzzle, answer, towers)])


def bounds_text(puzzle: PuzzleSet, lower: int, upper: int) -> str:
    pieces = amounts.pieces(puzzle.shape, upper)
    if lower == upper:
        return tr("The smallest obstacle has {pieces}: any fewer can be stacked.", pieces=pieces)
    return tr("The smallest obstacle has between {lower} and {pieces}.", lower=lower, pieces=pieces)


def progress_text(progress: Progress) -> str:
    return tr("{doing} ({seconds} s)", doing=_doing(progress), seconds=round(progress.seconds))


def _doing(progress: Progress) -> str:
    found = progress.found
    match progress.stage:
        case "counting":
            return tr("Counting: {solutions} so far", solutions=amounts.solutions(found))
        case "shortening":
            return tr(
                "Found a win in {turns}; looking for a nearer one", turns=amounts.turns(found)
            )
        case "generating":
            return tr_plural("Tried {n} set", "Tried {n} sets", found)
        case "worksheets":
            return tr_plural("Made {n} set", "Made {n} sets", found)
        case "printing":
            return tr("Drawing the pages: {percent}", percent=format_percent(found))
        case "shrinking" | "minimising":
            return tr(
                "The smallest obstacle has between {lower} and {upper} pieces",
                lower=progress.lower_bound,
                upper=found,
            )
    return tr("Searching")


def tower_lines(puzzle: PuzzleSet, tower: NamedTower, numbers: Iterable[int] = ()) -> list[str]:
    """Lay out a tower as a table. Its pieces are numbered by `numbers`, or else from 1."""
    headings = [
        capital(name) for name in (piece_noun(puzzle.shape), *map(slot_name, puzzle.shape.sides))
    ]
    shown = {look.name: written_colour(puzzle, n) for n, look in enumerate(puzzle.palette)}
    rows = ([shown.get(name, name) for name in row] for row in tower)
    numbered = zip(numbers or range(1, len(tower) + 1), rows, strict=True)
    return columns([headings, *([str(number), *row] for number, row in numbered)])


def _findings(puzzle: PuzzleSet, answer: "Answer", towers: Sequence[NamedTower]) -> list[str]:
    if answer.status == "undecided":
        return [
            tr(
                "Undecided: no solution was found or ruled out before the search stopped. --time "
                "allows it longer."
            )
        ]
    if answer.tower is None:
        return [
            tr("Impossible: every way to stack it repeats a colour."),
            *_obstacle(puzzle, answer, towers),
        ]
    lines = [_verdict(answer)]
    for number, tower in enumerate(towers, 1):
        lines += ["", tr("Solution {number}", number=number), *tower_lines(puzzle, tower)]
    return lines if towers else [*lines, "", *tower_lines(puzzle, answer.tower)]


def _verdict(answer: "Answer") -> str:
    solutions = amounts.solutions(answer.solutions)
    if not answer.exact:
        return tr("Solvable: at least {solutions} (counting stopped early).", solutions=solutions)
    if answer.winning_positions is None:
        return tr("Solvable: {solutions}.", solutions=solutions)
    return tr_plural(
        "Solvable: {solutions}, {n} winning position.",
        "Solvable: {solutions}, {n} winning positions.",
        answer.winning_positions,
        solutions=solutions,
    )


def _obstacle(puzzle: PuzzleSet, answer: "Answer", towers: Sequence[NamedTower]) -> list[str]:
    if not answer.obstacle:
        return []
    size, names = (
        len(answer.obstacle),
        piece_names(puzzle, [number - 1 for number in answer.obstacle]),
    )
    if answer.obstacle_minimum:
        lines = [tr("Smallest obstacle (proven), of {size}: {pieces}.", size=size, pieces=names)]
    elif answer.obstacle_irreducible:
        lines = [
            tr(
                "Irreducible obstacle (every piece is needed, but a smaller one may exist), of "
                "{size}: {pieces}.",
                size=size,
                pieces=names,
            )
        ]
    else:
        lines = [
            tr(
                "Obstacle (the search stopped before it was irreducible), of {size}: {pieces}.",
                size=size,
                pieces=names,
            )
        ]
    if not answer.obstacle_minimum:
        stopped = tr("The search stopped early. --time allows it longer.")
        lines.append(f"{bounds_text(puzzle, answer.obstacle_lower_bound or 1, size)} {stopped}")
    for missing, tower in zip(answer.obstacle, towers, strict=False):
        rest = [number for number in answer.obstacle if number != missing]
        heading = tr("Without {piece}", piece=piece_name(puzzle, missing - 1))
        lines += ["", heading, *tower_lines(puzzle, tower, rest)]
    return lines
