"""What to do when counting stops: choose freely, or suppose. The grade counts the suppositions.

Every choice here is made by how short it is and how much it settles, and ties are all explored,
so nothing depends on how the set's colours are named or its pieces listed or turned.
"""

from collections.abc import Iterator
from typing import NamedTuple

from insanity_gui.reasoning import counting
from insanity_gui.reasoning.logic import Logic, State, narrowed
from insanity_gui.reasoning.steps import Step, Technique
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.completions import Completions

Option = tuple[int, int]  # a piece, and its options under that answer to a question
HOPELESS = 4  # suppositions; a nested one, or a search, counts as this many


class Leap(NamedTuple):
    technique: Technique
    piece: int
    kept: int  # the piece's options afterwards
    closed: State  # once counting has followed


class Reasoner:
    """For states that still have a solution."""

    def __init__(self, logic: Logic, completions: Completions, budget: Budget) -> None:
        self._logic, self._completions, self._budget = logic, completions, budget
        self._closed: dict[State, tuple[State | None, int]] = {}
        self._leaps: dict[State, list[Leap]] = {}
        self._suppositions: dict[State, int] = {}

    def suppositions(self, state: State) -> int:
        """How many it takes to finish from here, up to HOPELESS."""
        return self._within(self._close(state) or state, HOPELESS)

    def next_step(self, state: State) -> Step | None:
        """The simplest step, or None when every piece is down to one option."""
        if step := counting.simplest(self._logic, state):
            return step
        leaps = self._best_leaps(state)
        if not leaps:
            return None
        if leaps[0].technique == Technique.SEARCH:
            return self._nested(state) or self._step(state, leaps[0])
        if len({leap.closed for leap in leaps}) > 1:
            costs = [self._within(leap.closed, HOPELESS) for leap in leaps]
            leaps = [leap for leap, cost in zip(leaps, costs, strict=True) if cost == min(costs)]
        return min((self._step(state, leap) for leap in leaps), key=lambda step: len(step.chain))

    def refutation(self, state: State, *, nested: bool = False) -> tuple[Step, ...]:
        """A chain from this state to a contradiction, or nothing if none is in reach."""
        chain, end = counting.consequences(self._logic, state)
        while not (chain and counting.is_contradiction(chain[-1])):
            step = (next(self._swaps(end), None) or self._any_supposition(end)) if nested else None
            if step is None:
                return ()
            following, end = counting.consequences(self._logic, step.after)
            chain += [step, *following]
        return counting.trimmed(self._logic, state, chain)

    def _close(self, state: State) -> State | None:
        if state not in self._closed:
            self._budget.check()
            self._closed[state] = self._logic.close(state)
        return self._closed[state][0]

    def _swaps(self, state: State) -> Iterator[Step]:
        """While no direction is marked, any shown pair may as well be called front-back."""
        for piece, kept in self._logic.options.first_directions(state):
            yield Step(Technique.FREE_CHOICE, state, narrowed(state, piece, kept), (piece,))

    def _quickest_to_fail(self, state: State, answers: list[Option]) -> list[Option]:
        """The answers that counting refutes in the fewest rounds."""
        supposed = {answer: narrowed(state, *answer) for answer in answers}
        rounds = {a: self._closed[s][1] for a, s in supposed.items() if not self._close(s)}
        return [answer for answer in rounds if rounds[answer] == min(rounds.values())]

    def _within(self, state: State, allowed: int) -> int:
        """The fewest suppositions from a closed state, or `allowed` if it takes that many."""
        if allowed <= 0 or state in self._suppositions:
            return min(allowed, self._suppositions.get(state, 0))
        leaps, best = self._best_leaps(state), allowed
        for leap in leaps:
            cost = {Technique.FREE_CHOICE: 0, Technique.SUPPOSE: 1}.get(leap.technique, HOPELESS)
            if cost < best:
                best = cost + self._within(leap.closed, best - cost)
        best = best if leaps else 0
        if best < allowed or allowed == HOPELESS:
            self._suppositions[state] = best
        return best

    def _best_leaps(self, state: State) -> list[Leap]:
        """Of the simplest kind there is, those that settle most."""
        if state not in self._leaps:
            free, false = self._sort_answers(state)
            if free:
                found = [self._leap(Technique.FREE_CHOICE, state, *choice) for choice in free]
            else:
                refuted = self._quickest_to_fail(state, false)
                found = [self._leap(Technique.SUPPOSE, state, p, ~wrong) for p, wrong in refuted]
                found = found or [
                    self._leap(Technique.SEARCH, state, p, ~wrong) for p, wrong in false
                ]
            open_options = [sum(map(int.bit_count, leap.closed)) for leap in found]
            self._leaps[state] = [
                leap
                for leap, left in zip(found, open_options, strict=True)
                if left == min(open_options)
            ]
        return self._leaps[state]

    def _sort_answers(self, state: State) -> tuple[list[Option], list[Option]]:
        """The answers to questions that cannot go wrong, and the answers that are wrong."""
        free, false = [], []
        symmetric = self._logic.symmetric(state)
        for piece, answers in self._logic.questions(state):
            wrong = [a for a in answers if not self._completions.exist(narrowed(state, piece, a))]
            false += [(piece, answer) for answer in wrong]
            if not wrong:
                mirrored = symmetric and not self._logic.symmetric(
                    narrowed(state, piece, answers[0])
                )
                free += [(piece, answer) for answer in (answers[:1] if mirrored else answers)]
        return free, false

    def _leap(self, technique: Technique, state: State, piece: int, options: int) -> Leap:
        kept = state[piece] & options
        closed = self._close(narrowed(state, piece, kept))
        assert closed, "counting never loses a solution"
        return Leap(technique, piece, kept, closed)

    def _step(self, state: State, leap: Leap, *, nested: bool = False) -> Step:
        after = narrowed(state, leap.piece, leap.kept)
        if leap.technique == Technique.FREE_CHOICE:
            return Step(leap.technique, state, after, (leap.piece,))
        supposed = narrowed(state, leap.piece, state[leap.piece] & ~leap.kept)
        chain = self.refutation(supposed, nested=nested)
        technique = Technique.SUPPOSE if chain else Technique.SEARCH
        return Step(technique, state, after, (leap.piece,), supposed=supposed, chain=chain)

    def _any_supposition(self, state: State) -> Step | None:
        for piece, answers in self._logic.questions(state):
            for answer in answers:
                if not self._close(narrowed(state, piece, answer)):
                    return self._step(
                        state, Leap(Technique.SUPPOSE, piece, state[piece] & ~answer, state)
                    )
        return None

    def _nested(self, state: State) -> Step | None:
        """A supposition that needs others inside it. The narrowest ones are tried first."""
        wrong = self._sort_answers(state)[1]
        wrong.sort(
            key=lambda pair: sum(map(int.bit_count, self._close(narrowed(state, *pair)) or ()))
        )
        for piece, answer in wrong[:3]:
            leap = Leap(Technique.SUPPOSE, piece, state[piece] & ~answer, state)
            if (step := self._step(state, leap, nested=True)).chain:
                return step
        return None
