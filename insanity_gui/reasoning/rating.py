"""How much reasoning a set needs.

A *round* takes every step of the lowest rung that has any. Where there is a choice, every way is
tried or one is picked by what it settles. So nothing depends on how the colours are named, or on
how the pieces are listed or turned.
"""

from collections.abc import Iterable
from functools import cached_property

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning import choices
from insanity_gui.reasoning.grades import (
    MOST_REASONED,
    SUPPOSE,
    Rating,
    grade_of_cubes,
    grade_of_prisms,
)
from insanity_gui.reasoning.ladder import RUNGS, TOP, Ladder, Supposing
from insanity_gui.reasoning.options import State, open_options
from insanity_gui.reasoning.steps import Step
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.completions import Completions

SEARCH = TOP + 1  # This is the rung of a set that the ladder cannot finish.
_WEIGHTS = {number: rung.weight for number, rung in RUNGS.items()} | {SEARCH: 60}
_MOST_SUPPOSITIONS = 4  # Prisms that need more have the same grade.

Rounds = tuple[int, ...]  # The count of the highest rung comes first, so that less is easier.
_NO_ROUNDS: Rounds = (0,) * SEARCH


def rate(
    puzzle: PuzzleSet, budget: Budget, *, unique: bool = False, highest: int = TOP
) -> Rating | None:
    """Rate a set, or return None if it is impossible or too large to reason about.

    For cubes known to have one `unique` choice of roles at most, the solver is not needed, and an
    impossible set is rated by the way to a broken count. One that needs a rung above `highest` is
    quickly rated as needing a search.
    """
    if len(puzzle) > MOST_REASONED:
        return None
    rater = Rater(Ladder(puzzle, budget), unique=unique, highest=highest)
    start = rater.ladder.options.start
    if not unique and not rater.completions.exist(start):
        return None
    if not puzzle.shape.has_pairs:
        needed = rater.suppositions(start, _MOST_SUPPOSITIONS)
        work = len(puzzle) - 1 + needed * _WEIGHTS[SUPPOSE]
        return Rating(SUPPOSE if needed else 1, work, grade_of_prisms(needed))
    used = {SEARCH - index: count for index, count in enumerate(rater.rounds(start)) if count}
    rung = max(used, default=1)
    work = sum(_WEIGHTS[each] * count for each, count in used.items())
    return Rating(rung, work, grade_of_cubes(rung, len(puzzle.face_counts)))


def rungs_needed(puzzle: PuzzleSet, budget: Budget) -> tuple[int, ...]:
    """Return the rungs of the easiest run to a solution or, if there is none, to a broken count."""
    rater = Rater(Ladder(puzzle, budget))
    start = rater.ladder.options.start
    if not puzzle.shape.has_pairs:
        return (1, SUPPOSE) if rater.suppositions(start, 1) else (1,)
    if not rater.completions.exist(start):
        rater = Rater(rater.ladder, unique=True)
    harder = enumerate(reversed(rater.rounds(start)[:-1]), 2)
    return 1, *(rung for rung, count in harder if count)


class Rater:
    """Finds the easiest way to a solution or, for cubes that have none, to a broken count."""

    def __init__(self, ladder: Ladder, *, unique: bool = False, highest: int = TOP) -> None:
        """Prepare to rate. What needs a rung above `highest` counts as one round of search."""
        self.ladder, self._unique, self._highest = ladder, unique, highest
        self._rounds: dict[tuple[State, bool], Rounds] = {}
        self._suppositions: dict[State, int] = {}

    @cached_property
    def completions(self) -> Completions:
        return Completions(self.ladder.puzzle, self.ladder.budget)

    def rounds(self, state: State, *, chosen: bool = False) -> Rounds:
        """Return the fewest rounds from this state to a solution or a broken count.

        Once a solution has been `chosen` among several, rounds of rung 1 are not counted. So the
        first way that needs nothing harder ends the comparison, and sets with many stay quick.
        """
        closed, count = self.ladder.close(state)
        if closed is None:
            return _with_rounds(_NO_ROUNDS, 1, count)
        if (closed, chosen) not in self._rounds:
            self._rounds[closed, chosen] = self._rounds_from_stall(closed, chosen)
        return _with_rounds(self._rounds[closed, chosen], 1, 0 if chosen else count)

    def _rounds_from_stall(self, state: State, chosen: bool) -> Rounds:
        options = self.ladder.options
        if options.is_finished(state):
            return _NO_ROUNDS
        if steps := list(choices.by_symmetry(options, state)):
            return _fewest(self.rounds(step.after, chosen=chosen) for step in steps)
        if not self._unique and (states := self._most_settled(self._either_way(state))):
            return _fewest(self.rounds(each, chosen=True) for each in states)
        for rung in range(2, self._highest + 1):
            after = self.ladder.round(rung, state)
            if after is None:
                return _with_rounds(_NO_ROUNDS, rung, 1)
            if after != state:
                return _with_rounds(self.rounds(after, chosen=chosen), rung, 1)
        return _with_rounds(_NO_ROUNDS, SEARCH, 1)

    def suppositions(self, state: State, allowed: int) -> int:
        """Count the fewest suppositions that a shape without pairs needs, up to `allowed`.

        Each is one that fails in the fewest rounds, and of those one that settles most.
        """
        state = self.ladder.close(state)[0] or state
        if allowed <= 0 or self.ladder.options.is_finished(state):
            return 0
        if state in self._suppositions:
            return min(allowed, self._suppositions[state])
        steps = list(choices.by_symmetry(self.ladder.options, state)) or self._either_way(state)
        cost = 0 if steps else 1
        if not steps:
            failures = Supposing(self.ladder, 1).failures(state)
            soonest = min((rounds for rounds, _ in failures), default=0)
            steps = [step for rounds, step in failures if rounds == soonest]
        best = allowed
        for after in self._most_settled(steps):
            if cost < best:
                best = cost + self.suppositions(after, best - cost)
        if best < allowed or allowed == _MOST_SUPPOSITIONS:
            self._suppositions[state] = best
        return best

    def _either_way(self, state: State) -> list[Step]:
        return list(choices.either_way(self.ladder.options, state, self.completions))

    def _most_settled(self, steps: Iterable[Step]) -> list[State]:
        """Follow up each step by counting, and return the states with the fewest options."""
        states = dict.fromkeys(self.ladder.close(step.after)[0] or () for step in steps)
        fewest = min(map(open_options, states), default=0)
        return [state for state in states if open_options(state) == fewest]


def _with_rounds(rounds: Rounds, rung: int, count: int) -> Rounds:
    index = SEARCH - rung
    return (*rounds[:index], rounds[index] + count, *rounds[index + 1 :])


def _fewest(runs: Iterable[Rounds]) -> Rounds:
    best = None
    for rounds in runs:
        best = min(best or rounds, rounds)
        if best == _NO_ROUNDS:
            break
    assert best
    return best
