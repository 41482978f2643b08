"""The words on a worksheet and its answer key."""

from collections.abc import Sequence

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.teaching.worksheets import Exercise, WorksheetOptions
from insanity_gui.wording.ratings import short_rating
from insanity_gui.wording.words import counted, listed, pair_name, spelt

NAME_LINE = f"Name: {'_' * 46}    Date: {'_' * 20}"
GRAPHS = "2. Draw an edge for each pair, and number it with its cube."
SUBGRAPHS = (
    "3. Find two subgraphs with no edge in common. Each takes one edge from every cube, and has "
    "two ends at each colour. Put arrows round each of their cycles."
)
TOWER = "4. An arrow goes from front to back, or from left to right. Fill in the tower."


def task(options: WorksheetOptions) -> str:
    doubt = ""
    if options.impossible:
        doubt = " Some of these puzzles cannot be done: if yours cannot, show why."
    return (
        f"Stack the cubes so that each side of the tower shows all {spelt(options.cubes)} colours."
        f"{doubt}\n1. Write down each cube's three pairs of opposite faces."
    )


def class_remark(options: WorksheetOptions) -> str:
    sets = f"{counted(options.sheets, 'set')} of {spelt(options.cubes)} cubes"
    return f"{sets}, {options.grade or 'of any grade'}, made with seed {options.seed}."


def marking(exercises: Sequence[Exercise]) -> list[str]:
    numbers = [n for n, exercise in enumerate(exercises, 1) if not exercise.answer.tower]
    verdicts = (
        f"Impossible: {listed(numbers)}. Each of the others has" if numbers else "Each set has"
    )
    return [
        f"{verdicts} exactly one solution.",
        "An answer is as right with the two subgraphs swapped, or with all the arrows of one "
        "reversed. Where a cube has two pairs alike, either will do. To mark a tower, check that "
        "no side repeats a colour, and that each cube's front and back, and its left and right, "
        "are two of its pairs.",
        "Each page also has an argument by counting, for a student who wants to find the "
        "subgraphs without trial and error. A hidden pair is an edge that is in neither subgraph. "
        "For an impossible set, it shows the ways to fill one subgraph, up to twelve.",
    ]


def key_remark(exercise: Exercise) -> str:
    rating = exercise.answer.rating
    verdict = f"one solution, {short_rating(rating)}" if rating else "impossible"
    return f"Answer key: {verdict}."


def pairs_listed(puzzle: PuzzleSet) -> list[str]:
    return [
        f"Cube {cube + 1}: {', '.join(pair_name(puzzle, cube, pair) for pair in range(3))}"
        for cube in range(len(puzzle))
    ]
