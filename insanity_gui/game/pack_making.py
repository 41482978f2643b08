"""What a pack's maker needs: new sets that rise in difficulty, and the facts of any set."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from insanity_gui.design.aims import Aim
from insanity_gui.design.identity import puzzle_identity
from insanity_gui.game.goals import STACK
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.packs import PackEntry
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.reasoning.grades import GRADES, Rating
from insanity_gui.solver.budget import Budget, Stopped

_MOST_TRIES = 200
_SECONDS_TO_RATE = 3


class Facts(NamedTuple):
    rating: Rating | None = None
    is_impossible: bool = False


def facts_of(entry: PackEntry, budget: Budget) -> Facts:
    """Rate a set, or leave it unrated if that takes more than a few seconds."""
    facts, quick = Facts(), budget.within(_SECONDS_TO_RATE)
    with suppress(Stopped):
        facts = Facts(None, not entry.goal.answers(entry.puzzle, quick))
        facts = facts._replace(rating=entry.goal.rate(entry.puzzle, quick))
    budget.check()
    return facts


@dataclass(frozen=True)
class RisingSets:
    """A wish such as "six sets of four cubes from easy to hard, two of them impossible"."""

    count: int
    cubes: int
    first_grade: str
    last_grade: str
    impossible: int = 0

    @property
    def grades(self) -> list[str]:
        """Share the sets out as evenly as can be, from the first grade to the last."""
        first, last = GRADES.index(self.first_grade), GRADES.index(self.last_grade)
        if self.count <= abs(last - first):  # There are too few sets to visit every grade.
            steps = max(1, self.count - 1)
            return [GRADES[first + round((last - first) * n / steps)] for n in range(self.count)]
        way, grades = 1 if last >= first else -1, abs(last - first) + 1
        return [GRADES[first + way * (n * grades // self.count)] for n in range(self.count)]

    def make(self, seed: int, taken: Sequence[PackEntry], budget: Budget) -> Iterator[PackEntry]:
        """Yield puzzles that differ from each other and the `taken`, as long as any are found."""
        rng, seen = random.Random(seed), {puzzle_identity(entry.puzzle) for entry in taken}
        impossible = rng.sample(range(self.count), min(self.impossible, self.count))
        goal = REFUTE if impossible else STACK
        for index, grade in enumerate(self.grades):
            for _ in range(_MOST_TRIES):
                puzzle = goal.generate(CUBE, self.cubes, Aim(grade), rng.getrandbits(32), budget)
                is_new = puzzle is not None and puzzle_identity(puzzle) not in seen
                if puzzle and is_new and goal.answers(puzzle, budget) == (index not in impossible):
                    seen.add(puzzle_identity(puzzle))
                    yield PackEntry(puzzle, goal)
                    break
            else:
                return
