"""Different sets for a class, each with its worked answer. The same options give the same sets."""

import random
from dataclasses import dataclass, replace

from insanity_gui.design.aims import Aim
from insanity_gui.design.generator import generate
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.parts import PieceFace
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


def make_class(options: WorksheetOptions, budget: Budget) -> list[Exercise]:
    """Raises `PrintError` for options that cannot be met, and `Stopped` if the budget ends."""
    if not 1 <= options.sheets <= MOST_SHEETS:
        raise PrintError(f"A class has 1 to {MOST_SHEETS} worksheets.")
    if not FEWEST_CUBES <= options.cubes <= MOST_CUBES:
        raise PrintError(f"A worksheet has {FEWEST_CUBES} to {MOST_CUBES} cubes.")
    if not 0 <= options.impossible <= options.sheets:
        raise PrintError(
            f"There cannot be {options.impossible} impossible sets among {options.sheets}."
        )
    if Aim(options.grade).cannot_exist(CUBE, options.cubes):
        raise PrintError(f"No set of three cubes is {options.grade}. Try four or more.")
    rng = random.Random(options.seed)
    exercises: list[Exercise] = []
    seen = set()
    repeats = 0
    impossible_sheets = rng.sample(range(options.sheets), options.impossible)
    part, blank = budget.part(), PuzzleSet.blank(CUBE, options.cubes)
    while len(exercises) < options.sheets:
        budget.report("worksheets", len(exercises))
        puzzle = generate(blank, rng.getrandbits(32), part, Aim(options.grade))
        if puzzle is None or repeats > _MOST_REPEATS:
            raise PrintError(
                "There are not that many such sets. Try more cubes, or an easier grade."
            )
        if len(exercises) in impossible_sheets:
            puzzle = _made_impossible(puzzle, rng, part)
        if puzzle is None or (graph := _graph_of(puzzle)) in seen:
            repeats += 1
            continue
        seen.add(graph)
        puzzle = replace(puzzle, title=f"Puzzle {len(exercises) + 1}")
        answer = explain(puzzle, part)
        singles = () if answer.tower else single_subgraphs(puzzle, part)
        exercises.append(Exercise(puzzle, answer, singles))
    budget.check()  # `explain` does not raise when time ends, so its last answer may be incomplete
    return exercises


def _made_impossible(puzzle: PuzzleSet, rng: random.Random, budget: Budget) -> PuzzleSet | None:
    """With two faces swapped. Each colour keeps its count, so counting does not give it away."""
    faces = [PieceFace(p, face) for p in range(len(puzzle)) for face in range(len(CUBE.faces))]
    colours = {at: puzzle.pieces[at.piece][at.face] for at in faces}
    for _ in range(100):
        first, second = rng.sample(faces, 2)
        changed = puzzle.repainted({first: colours[second], second: colours[first]})
        if not count_up_to(changed, 1, budget):
            return changed
    return None


def _graph_of(puzzle: PuzzleSet) -> str:
    """The same for sets that differ only in how their cubes are listed or turned."""
    pairs = ((sorted((cube[a], cube[b])) for a, b in CUBE.pairs) for cube in puzzle.pieces)
    return str(sorted(map(sorted, pairs)))
