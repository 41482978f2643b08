"""Different sets for a class, each with its worked answer. The same order gives the same sets."""

import random
from dataclasses import dataclass, replace

from insanity_gui.design.new_puzzles import new_puzzle
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to
from insanity_gui.teaching.explanation import Explanation, explain
from insanity_gui.teaching.graph_method import Marks, single_subgraphs

MOST_SHEETS, FEWEST_CUBES, MOST_CUBES = 200, 3, 8
_MOST_REPEATS = 200


@dataclass(frozen=True)
class WorksheetOptions:
    sheets: int
    cubes: int
    grade: str | None
    seed: int
    impossible: int = 0


@dataclass(frozen=True)
class Exercise:
    puzzle: PuzzleSet
    answer: Explanation
    singles: tuple[Marks, ...] = ()  # for an impossible set, some subgraphs that are valid alone


def make_class(order: WorksheetOptions, budget: Budget) -> list[Exercise]:
    """Raises `PrintError` for an order that cannot be met, and `Stopped` if the budget ends."""
    if not 1 <= order.sheets <= MOST_SHEETS:
        raise PrintError(f"A class has 1 to {MOST_SHEETS} worksheets.")
    if not FEWEST_CUBES <= order.cubes <= MOST_CUBES:
        raise PrintError(f"A worksheet has {FEWEST_CUBES} to {MOST_CUBES} cubes.")
    if not 0 <= order.impossible <= order.sheets:
        raise PrintError(
            f"There cannot be {order.impossible} impossible sets among {order.sheets}."
        )
    if order.grade == "fiendish" and order.cubes < 4:
        raise PrintError("No fiendish set of three cubes has ever turned up. Try four or more.")
    rng, exercises, seen, repeats = random.Random(order.seed), list[Exercise](), set(), 0
    spoilt = rng.sample(range(order.sheets), order.impossible)
    part = budget.part()
    while len(exercises) < order.sheets:
        budget.report("worksheets", len(exercises))
        puzzle = new_puzzle(CUBE, order.cubes, order.grade, rng.getrandbits(32), part)
        if puzzle is None or repeats > _MOST_REPEATS:
            raise PrintError(
                "There are not that many such sets. Try more cubes, or an easier grade."
            )
        puzzle = _spoil(puzzle, rng, part) if len(exercises) in spoilt else puzzle
        if puzzle is None or (graph := _graph_of(puzzle)) in seen:
            repeats += 1
            continue
        seen.add(graph)
        puzzle = replace(puzzle, title=f"Puzzle {len(exercises) + 1}")
        answer = explain(puzzle, part)
        exercises.append(
            Exercise(puzzle, answer, () if answer.tower else single_subgraphs(puzzle, part))
        )
    budget.check()  # or the last answer may have been cut short
    return exercises


def _spoil(puzzle: PuzzleSet, rng: random.Random, budget: Budget) -> PuzzleSet | None:
    """By swapping two faces, which keeps every colour's count, so that nothing gives it away."""
    faces = [(piece, face) for piece in range(len(puzzle)) for face in range(len(CUBE.faces))]
    for _ in range(100):
        (a, b), (c, d) = rng.sample(faces, 2)
        changed = puzzle.repainted({(a, b): puzzle.pieces[c][d], (c, d): puzzle.pieces[a][b]})
        if not count_up_to(changed, 1, budget):
            return changed
    return None


def _graph_of(puzzle: PuzzleSet) -> str:
    """The same for sets that differ only in how their cubes are listed or turned."""
    pairs = ((sorted((cube[a], cube[b])) for a, b in CUBE.pairs) for cube in puzzle.pieces)
    return str(sorted(map(sorted, pairs)))
