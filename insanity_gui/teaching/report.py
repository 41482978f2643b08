"""What a student hands in: a tower, or the smallest obstacle with the evidence for it."""

from contextlib import suppress
from dataclasses import dataclass

from insanity_gui.design.diagnosis import diagnose_by_counting
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.reasoning.chains import refutation
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.reasoning.ladder import Ladder
from insanity_gui.solver.answer import Findings, investigate
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.teaching.excerpt import Excerpt
from insanity_gui.teaching.explanation import Explanation

_ARGUMENT_SECONDS = 5


@dataclass(frozen=True)
class Report:
    puzzle: PuzzleSet
    findings: Findings
    why: Explanation | None = None  # It says why the obstacle fails, if a reason is known.

    @property
    def obstacle_set(self) -> PuzzleSet:
        assert self.findings.obstacle
        return Excerpt.of(self.puzzle, self.findings.obstacle.pieces)


def make_report(puzzle: PuzzleSet, seconds: float, budget: Budget) -> Report:
    """Search for up to `seconds`. Raise `Stopped` if cancelled or if nothing is decided."""
    puzzle.require_painted()
    findings = investigate(puzzle, 1, budget.within(seconds), obstacle=True, with_towers=True)
    if findings.count.status == "undecided":
        raise Stopped
    why = None
    if findings.obstacle:
        with suppress(Stopped):
            why = _why(puzzle.only(findings.obstacle.pieces), budget.within(_ARGUMENT_SECONDS))
    budget.check()
    return Report(puzzle, findings, why)


def chains_of(tower: Tower, start: int, end: int) -> list[list[int]]:
    """List a subgraph's cycles and paths as cubes. Each edge runs from side `start` to `end`."""
    leaving = {row[start]: cube for cube, row in enumerate(tower) if row[start] >= 0}
    arriving = {row[end] for row in tower if row[end] >= 0}
    left, chains = set(range(len(tower))), []
    for first in sorted(left, key=lambda cube: tower[cube][start] in arriving):  # Paths come first.
        chain: list[int] = []
        cube: int | None = first
        while cube is not None and cube in left:
            left.remove(cube)
            chain.append(cube)
            cube = leaving.get(tower[cube][end])
        chains += [chain] if chain else []
    return chains


def _why(obstacle: PuzzleSet, budget: Budget) -> Explanation | None:
    if diagnosis := diagnose_by_counting(obstacle):
        return Explanation("impossible", diagnosis=diagnosis)
    if len(obstacle) <= MOST_REASONED:
        ladder = Ladder(obstacle, budget)
        if steps := refutation(ladder, ladder.options.start):
            return Explanation("impossible", steps=steps)
    return None
