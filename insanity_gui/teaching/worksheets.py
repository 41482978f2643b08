"""Makes a class's sets, each with its worked answer. The same options give the same sets."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from insanity_gui.design.aims import Aim
from insanity_gui.design.generator import generate
from insanity_gui.design.identity import puzzle_identity
from insanity_gui.game.goals import Goal
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.errors import PrintError, quoted
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to
from insanity_gui.teaching.excerpt import Excerpt
from insanity_gui.teaching.explanation import Explanation, explain
from insanity_gui.teaching.graph_method import GraphFacts, graph_facts

MOST_SHEETS, FEWEST_CUBES, MOST_CUBES = 200, 3, 8
MOST_PRINTED = 600  # One file holds at most this many worksheets.
_REPEATS_BEFORE_RECOLOURING, _MOST_REPEATS = 60, 200
_MOST_SWAPS_TRIED = 100


class Method(StrEnum):
    """The way of solving that a worksheet and its key follow."""

    GRAPH = "graph"
    DOMINOES = "dominoes"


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
    goal: Goal
    note: str
    answer: Explanation
    stacked: PuzzleSet  # The answer is about these pieces.
    finding: str = ""  # The goal asks for this besides the tower.
    graph: GraphFacts | None = None  # Only a worksheet on the graph method has these.

    @property
    def tower_of_key(self) -> Tower:
        """Return the solution that the key's working leads to, which is empty if there is none."""
        if self.graph and self.graph.count.found:
            return self.graph.count.found[0].tower
        return self.answer.tower or ()

    @property
    def in_tower(self) -> Excerpt:
        """Return the pieces that are stacked, under the numbers that they have in the set."""
        pieces = [n for n in range(len(self.stacked)) if not self.stacked.is_left_out(n)]
        return Excerpt.of(self.stacked, pieces)


@dataclass(frozen=True)
class Handout:
    exercises: tuple[Exercise, ...]
    copies: int = 1  # Each exercise is printed this many times.
    options: WorksheetOptions | None = None  # Only generated sets have options.
    with_codes: bool = True
    method: Method = Method.GRAPH
    repeated: int = 0  # This many sets are an earlier one in other colours.

    @property
    def is_doubtful(self) -> bool:
        """Return whether students must be told that a set may be impossible."""
        return any(each.goal.may_be_impossible or not each.answer.tower for each in self.exercises)


def has_worksheets(pack: SharedPack) -> bool:
    return all(_fits_a_worksheet(entry.puzzle) for entry in pack.entries)


def _fits_a_worksheet(puzzle: PuzzleSet) -> bool:
    return puzzle.shape == CUBE and len(puzzle) <= MOST_CUBES


def hand_out(
    entries: Sequence[PackEntry], copies: int, budget: Budget, method: Method = Method.GRAPH
) -> Handout:
    """Work out the answers. Raise `PrintError` for unfit sets, or `Stopped` if time runs out."""
    if not 1 <= copies * len(entries) <= MOST_PRINTED:
        raise PrintError(tr("One file holds up to {most} worksheets.", most=MOST_PRINTED))
    for number, (puzzle, *_) in enumerate(entries, 1):
        puzzle.require_painted()
        if not _fits_a_worksheet(puzzle):
            if len(entries) == 1:
                raise PrintError(
                    tr(
                        "A worksheet holds up to {most} cubes, and this set is not that.",
                        most=MOST_CUBES,
                    )
                )
            raise PrintError(
                tr(
                    "A worksheet holds up to {most} cubes, and set {number} is not that.",
                    most=MOST_CUBES,
                    number=number,
                )
            )
    exercises = []
    for number, entry in enumerate(entries):
        budget.report("worksheets", number)
        exercise = exercise_of(entry, budget.part())
        if method == Method.GRAPH:
            exercise = replace(exercise, graph=graph_facts(exercise.in_tower, budget.part()))
        exercises.append(exercise)
    budget.check()  # `explain` does not raise when time ends, so an answer may be incomplete.
    if not all(exercise.answer.tower for exercise in exercises):
        # Opened from its code with the plain goal, each set would say whether it can be stacked.
        exercises = [replace(e, goal=e.goal.among_impossible_sets(e.puzzle)) for e in exercises]
    with_codes = all(each.shareable for each in entries)
    return Handout(tuple(exercises), copies, with_codes=with_codes, method=method)


def make_class(options: WorksheetOptions, budget: Budget, method: Method = Method.GRAPH) -> Handout:
    """Make a new set for each student. Raise `PrintError` or `Stopped` if that fails."""
    if not 1 <= options.sheets <= MOST_SHEETS:
        raise PrintError(tr("A class has 1 to {most} worksheets.", most=MOST_SHEETS))
    if not FEWEST_CUBES <= options.cubes <= MOST_CUBES:
        raise PrintError(
            tr("A worksheet has {fewest} to {most} cubes.", fewest=FEWEST_CUBES, most=MOST_CUBES)
        )
    if not 0 <= options.impossible <= options.sheets:
        raise PrintError(
            tr_plural(
                "There cannot be {n} impossible set among {sheets}.",
                "There cannot be {n} impossible sets among {sheets}.",
                options.impossible,
                sheets=options.sheets,
            )
        )
    if Aim(options.grade).cannot_exist(CUBE, options.cubes):
        raise PrintError(tr("No set of three cubes has that grade. Try four or more."))
    sets = _new_sets(options, budget)
    entries = [PackEntry(replace(each, title=f"Puzzle {n}")) for n, each in enumerate(sets, 1)]
    repeated = len(sets) - len(set(map(puzzle_identity, sets)))
    return replace(hand_out(entries, 1, budget.part(), method), options=options, repeated=repeated)


def exercise_of(entry: PackEntry, budget: Budget) -> Exercise:
    puzzle, goal, note, _ = entry
    if found := goal.answer(puzzle, budget):
        if found.stacked is None:
            raise PrintError(
                tr(
                    "{title} has no answer. {reason}",
                    title=quoted(puzzle.title),
                    reason=found.reason,
                )
            )
        answer = explain(found.stacked, budget)
        return Exercise(puzzle, goal, note, answer, found.stacked, found.summary)
    return Exercise(puzzle, goal, note, explain(puzzle, budget), puzzle)


def _new_sets(options: WorksheetOptions, budget: Budget) -> list[PuzzleSet]:
    """Make different puzzles while they can be found, and then the same in other colours."""
    rng = random.Random(options.seed)
    sets: list[PuzzleSet] = []
    seen: set[object] = set()
    repeats = 0
    identity: Callable[[PuzzleSet], object] = puzzle_identity
    impossible_sheets = rng.sample(range(options.sheets), options.impossible)
    part, blank = budget.part(), PuzzleSet.blank(CUBE, options.cubes)
    while len(sets) < options.sheets:
        budget.report("worksheets", len(sets))
        puzzle = generate(blank, rng.getrandbits(32), part, Aim(options.grade))
        if puzzle is None or repeats > _MOST_REPEATS:
            raise PrintError(
                tr("There are not that many such sets. Try more cubes, or an easier grade.")
            )
        if len(sets) in impossible_sheets:
            puzzle = _made_impossible(puzzle, rng, part)
        if puzzle is None or identity(puzzle) in seen:
            repeats += 1
            if repeats == _REPEATS_BEFORE_RECOLOURING:
                identity = _graph_of
        else:
            seen |= {puzzle_identity(puzzle), _graph_of(puzzle)}
            sets.append(puzzle)
            repeats = 0
    return sets


def _made_impossible(puzzle: PuzzleSet, rng: random.Random, budget: Budget) -> PuzzleSet | None:
    """Swap two faces to make a set impossible, which leaves the colour counts unchanged."""
    faces = [PieceFace(p, face) for p in range(len(puzzle)) for face in range(len(CUBE.faces))]
    colours = {at: puzzle.pieces[at.piece][at.face] for at in faces}
    for _ in range(_MOST_SWAPS_TRIED):
        first, second = rng.sample(faces, 2)
        changed = puzzle.repainted({first: colours[second], second: colours[first]})
        if not count_up_to(changed, 1, budget):
            return changed
    return None


def _graph_of(puzzle: PuzzleSet) -> str:
    """Return a key shared by sets that differ only in how their cubes are listed or turned."""
    pairs = ((sorted((cube[a], cube[b])) for a, b in CUBE.pairs) for cube in puzzle.pieces)
    return str(sorted(map(sorted, pairs)))
