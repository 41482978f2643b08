"""The words on a worksheet and its answer key."""

from insanity_gui.game.classwork import Exercise, Order
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.words import pair_name, spelt

NAME_LINE = f"Name: {'_' * 46}    Date: {'_' * 20}"
GRAPHS = "2. Draw an edge for each pair, and number it with its cube."
SUBGRAPHS = (
    "3. Find two subgraphs with no edge in common. Each takes one edge from every cube, and has "
    "two ends at each colour. Put arrows round each of their cycles."
)
TOWER = "4. An arrow goes from front to back, or from left to right. Fill in the tower."


def task(order: Order) -> str:
    doubt = " Some of these puzzles cannot be done: if yours cannot, show why." * bool(
        order.impossible
    )
    return (
        f"Stack the cubes so that each side of the tower shows all {spelt(order.cubes)} colours."
        f"{doubt}\n1. Write down each cube's three pairs of opposite faces."
    )


def key_remark(order: Order, exercise: Exercise) -> str:
    verdict = f"one solution, {exercise.answer.grade}" if exercise.answer.tower else "impossible"
    return f"Answer key: {verdict}. Class made with seed {order.seed}."


def pairs_listed(puzzle: PuzzleSet) -> list[str]:
    return [
        f"Cube {cube + 1}: {', '.join(pair_name(puzzle, cube, pair) for pair in range(3))}"
        for cube in range(len(puzzle))
    ]
