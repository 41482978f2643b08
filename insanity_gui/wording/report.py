from collections.abc import Sequence

from insanity_gui.design.diagnosis import Diagnosis
from insanity_gui.language import capital, tr, tr_later
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.solver.obstacles import Obstacle
from insanity_gui.wording.answers import bounds_text
from insanity_gui.wording.design import reason
from insanity_gui.wording.words import (
    colour_name,
    labelled,
    pair_name,
    piece_name,
    piece_names,
    sentences,
)

SOLVABLE = tr_later("The set can be stacked. No side of this tower repeats a colour.")
SUBGRAPHS = tr_later(
    "Each subgraph has one edge from every cube, and at most two ends at each colour. They share "
    "no edge. An arrow runs from the front to the back, or from the left to the right, and its "
    "number is its cube."
)
BY_SEARCH = tr_later(
    "No short argument was found. A complete search of the ways to stand these pieces finds a "
    "repeated colour in each."
)
EACH_IS_NEEDED = tr_later(
    "Without any one of its pieces, the rest can be stacked, as these towers show."
)
NO_TOWERS = tr_later("Time ran out before a tower was found without each of its pieces.")


def piece_line(puzzle: PuzzleSet, piece: int) -> str:
    if puzzle.shape.has_pairs:
        parts = [pair_name(puzzle, piece, pair) for pair in range(3)]
    else:
        parts = [colour_name(puzzle, colour) for colour in puzzle.pieces[piece]]
    return labelled(capital(piece_name(puzzle, piece)), ", ".join(parts))


def obstacle_text(puzzle: PuzzleSet, obstacle: Obstacle) -> str:
    return sentences(
        tr(
            "The set cannot be stacked, because {pieces} cannot, even by themselves.",
            pieces=piece_names(puzzle, obstacle.pieces),
        ),
        bounds_text(puzzle, obstacle.lower_bound, len(obstacle.pieces)),
        "" if obstacle.minimum else tr("The search stopped before it could say which."),
    )


def whole_set_text(puzzle: PuzzleSet, diagnosis: Diagnosis) -> str:
    return sentences(tr("A count alone rules out the whole set."), reason(puzzle, diagnosis))


def chain_text(puzzle: PuzzleSet, tower: Tower, chain: Sequence[int], start: int, end: int) -> str:
    """Write a chain as in "red –[2]→ blue", where 2 is the cube."""
    edges = (f" –[{cube + 1}]→ {colour_name(puzzle, tower[cube][end])}" for cube in chain)
    return colour_name(puzzle, tower[chain[0]][start]) + "".join(edges)
