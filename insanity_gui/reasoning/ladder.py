"""The techniques, from the simplest up. To add one, write it and put it in `RUNGS`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from insanity_gui.puzzle.notes import Marked
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.counting import Counting, SideCounting
from insanity_gui.reasoning.grades import SUPPOSE
from insanity_gui.reasoning.options import (
    CubeOptions,
    State,
    intersection,
    narrowed,
    open_options,
    options_of,
)
from insanity_gui.reasoning.parity import OddOneOutRule, OneEachWayRule
from insanity_gui.reasoning.steps import Reason, Step, Supposed
from insanity_gui.reasoning.teams import balances_of, has_exact_counts, teams_of
from insanity_gui.reasoning.technique import Technique
from insanity_gui.solver.budget import Budget

_FEWEST_FOR_BIG_TEAMS = 6


class Rung(NamedTuple):
    name: str  # `generate --technique` takes this name.
    weight: int  # One round adds this much to a rating.
    techniques: Callable[["Ladder"], list[Technique]]  # The function gives those that hold.


def _counting(ladder: "Ladder", *sizes: int) -> list[Technique]:
    if isinstance(ladder.options, CubeOptions):
        return [Counting(ladder.options, teams_of(ladder.puzzle, sizes))]
    return [SideCounting(ladder.options, teams_of(ladder.puzzle, sizes))] if sizes == (1,) else []


def _parity(
    ladder: "Ladder", rule: type[OddOneOutRule | OneEachWayRule], *sizes: int
) -> list[Technique]:
    if isinstance(ladder.options, CubeOptions) and has_exact_counts(ladder.puzzle):
        return [rule(ladder.options, teams_of(ladder.puzzle, sizes))]
    return []


def _balance(ladder: "Ladder") -> list[Technique]:
    if isinstance(ladder.options, CubeOptions) and has_exact_counts(ladder.puzzle):
        return [Counting(ladder.options, balances_of(ladder.puzzle))]
    return []


def _big_teams(ladder: "Ladder") -> list[Technique]:
    if len(ladder.puzzle) < _FEWEST_FOR_BIG_TEAMS:
        return []
    parities = (_parity(ladder, rule, 3, 4) for rule in (OddOneOutRule, OneEachWayRule))
    return [*_counting(ladder, 3, 4), *(each for found in parities for each in found)]


def _suppose_further(ladder: "Ladder") -> list[Technique]:
    return [Supposing(ladder, LAST_INSIDE_SUPPOSITION)] if ladder.puzzle.shape.has_pairs else []


RUNGS = {
    1: Rung("one-colour", 1, lambda ladder: _counting(ladder, 1)),
    2: Rung("two-colours", 4, lambda ladder: _counting(ladder, 2)),
    3: Rung("odd-one-out", 5, lambda ladder: _parity(ladder, OddOneOutRule, 1, 2)),
    4: Rung("one-each-way", 6, lambda ladder: _parity(ladder, OneEachWayRule, 1, 2)),
    5: Rung("balance", 8, _balance),
    6: Rung("big-teams", 10, _big_teams),
    7: Rung("suppose", 15, lambda ladder: [Supposing(ladder, 1)]),
    8: Rung("suppose-further", 30, _suppose_further),
}
LAST_INSIDE_SUPPOSITION = 5
LAST_WITHOUT_SUPPOSING = SUPPOSE - 1
# `explain --json` has three names for rung 1, which are taken too.
RUNGS_BY_NAME = {rung.name: number for number, rung in RUNGS.items()} | dict.fromkeys(
    ("hidden-count", "direction-count", "side-count"), 1
)
TOP = max(RUNGS)


class Ladder:
    """The rungs as they apply to one set. Each is prepared when it is first needed."""

    def __init__(self, puzzle: PuzzleSet, budget: Budget) -> None:
        self.puzzle, self.budget = puzzle, budget
        self.options = options_of(puzzle)
        self._techniques: dict[int, list[Technique]] = {}

    def techniques(self, rung: int) -> list[Technique]:
        if rung not in self._techniques:
            self.budget.check()
            self._techniques[rung] = RUNGS[rung].techniques(self)
        return self._techniques[rung]

    def steps(self, rung: int, state: State) -> list[Step]:
        found = (step for each in self.techniques(rung) for step in each.steps(state))
        return [self._for_both_directions(replace(step, rung=rung)) for step in found]

    def simplest_steps(self, state: State, highest: int, lowest: int = 1) -> list[Step]:
        rungs = range(lowest, highest + 1)
        return next(filter(None, (self.steps(rung, state) for rung in rungs)), [])

    def again(self, step: Step, state: State) -> Step | None:
        found = (each.again(step.reason, state) for each in self.techniques(step.rung))
        again = next((replace(each, rung=step.rung) for each in found if each), None)
        return again and self._for_both_directions(again)

    def _for_both_directions(self, step: Step) -> Step:
        """Mirror a step into the other direction, while nothing tells the directions apart."""
        options = self.options
        if isinstance(options, CubeOptions) and options.is_symmetric(step.before):
            after = options.both_ways(step.after)
            if all(after) and after != step.after:
                return replace(step, after=after, mirrored=True)
        return step

    def round(self, rung: int, state: State) -> State | None:
        """Take all of a rung's steps at once. Return None for a contradiction."""
        left = state
        for technique in self.techniques(rung):
            if (after := technique.round(state)) is None:
                return None
            left = after if left is state else intersection(left, after)
        return left if all(left) else None

    def close(self, state: State, highest: int = 1) -> tuple[State | None, int]:
        """Take rounds of the rungs up to `highest` until none finds anything.

        Return the state that is reached, or None for a contradiction, and the number of rounds.
        """
        self.budget.check()
        rounds, rung = 0, 1
        while rung <= highest:
            after = self.round(rung, state)
            if after is None:
                return None, rounds + 1
            if after == state:
                rung += 1
            else:
                state, rounds, rung = after, rounds + 1, 1
        return state, rounds

    def left_after_counting(self, step: Step) -> int:
        return open_options(self.close(step.after)[0] or ())


def completed(ladder: Ladder, state: State) -> State | None:
    """Find a finished state within this one by trial and error, which suits only a few pieces."""
    closed, _ = ladder.close(state)
    if closed is None or ladder.options.is_finished(closed):
        return closed
    piece, candidate = next(ladder.options.open_candidates(closed))
    having = ladder.options.candidates(piece)[candidate]
    cases = (completed(ladder, narrowed(closed, piece, kept)) for kept in (having, ~having))
    return next(filter(None, cases), None)


class Supposing(Technique):
    """Place a candidate, and follow the lower rungs. If a count breaks, cross it out.

    Its steps have no chain yet. `chains` works that out for the few that are shown.
    """

    def __init__(self, ladder: Ladder, highest: int) -> None:
        self._ladder, self._highest = ladder, highest

    def steps(self, state: State) -> Iterator[Step]:
        """Yield the suppositions that fail, the quickest first."""
        return (step for _, step in sorted(self.failures(state), key=lambda failure: failure[0]))

    def again(self, reason: Reason, state: State) -> Step | None:
        failure = self._failure(state, reason.mark) if isinstance(reason, Supposed) else None
        return failure[1] if failure else None

    def failures(self, state: State) -> Sequence[tuple[int, Step]]:
        """List the suppositions that fail, each after the number of rounds that it takes."""
        candidates = self._ladder.options.open_candidates(state)
        found = (self._failure(state, Marked(piece, each, True)) for piece, each in candidates)
        return [failure for failure in found if failure]

    def _failure(self, state: State, mark: Marked) -> tuple[int, Step] | None:
        options = self._ladder.options
        supposed = narrowed(state, mark.piece, options.allowed_by(mark))
        after = narrowed(state, mark.piece, ~options.alike(mark.piece, supposed[mark.piece]))
        if not (supposed[mark.piece] and after[mark.piece]):
            return None
        closed, rounds = self._ladder.close(supposed, self._highest)
        return None if closed else (rounds, Step(Supposed(mark), state, after))
