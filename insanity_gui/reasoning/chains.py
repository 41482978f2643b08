"""Short chains of steps that end in a contradiction."""

from collections.abc import Sequence
from dataclasses import replace

from insanity_gui.puzzle.notes import Marked
from insanity_gui.reasoning.choices import by_symmetry
from insanity_gui.reasoning.grades import SUPPOSE
from insanity_gui.reasoning.ladder import (
    LAST_INSIDE_SUPPOSITION,
    LAST_WITHOUT_SUPPOSING,
    TOP,
    Ladder,
)
from insanity_gui.reasoning.options import State, narrowed, open_options
from insanity_gui.reasoning.rating import Rater
from insanity_gui.reasoning.steps import Step, Supposed, Symmetry, Trying

Plan = list[tuple[Step, list[int]]]  # Each step has the pieces whose conclusions are kept.
_QUICKEST_SUPPOSITIONS = 9
_SUPPOSITIONS_COMPARED = 3
_OPTIONS_PER_STEP = 3  # A chain may be a step longer if it settles this many more options.
_OPTIONS_PER_ROUND = 100  # A round more before failing weighs as much as this many open options.


def refutation(
    ladder: Ladder, state: State, highest: int = TOP, *, choosing: bool = False
) -> tuple[Step, ...]:
    """Find a chain from this state to a contradiction, or nothing if these rungs find none.

    With `choosing`, the free choice is made as soon as counting one colour stalls.
    """
    start, chain = state, list[Step]()
    while not (chain and chain[-1].broken):
        ladder.budget.check()
        steps = ladder.steps(1, state)
        if choosing and not steps:
            steps = _easiest_free_choice(ladder, state)
        steps = steps or ladder.simplest_steps(
            state, min(highest, LAST_WITHOUT_SUPPOSING), lowest=2
        )
        # A supposition's own chain has no free choice and no further supposition.
        if not steps and highest > LAST_INSIDE_SUPPOSITION:
            steps = list(by_symmetry(ladder.options, state))
            steps = steps or ladder.simplest_steps(state, highest, lowest=SUPPOSE)
        if not steps:
            return ()
        chain.append(min(steps, key=lambda step: _distance_to_failing(ladder, step)))
        state = chain[-1].after
    return tuple(_with_chain(ladder, step) for step in _trimmed(ladder, start, chain))


def step_towards_either_end(ladder: Ladder, state: State) -> Step:
    """Choose the next step from an unfinished state, whether a win or a broken count is ahead.

    The solver is not asked, so the choice of step cannot give away which it is.
    """
    steps = (
        ladder.steps(1, state)
        or _easiest_free_choice(ladder, state)
        or ladder.simplest_steps(state, TOP, lowest=2)
    )
    if not steps:
        mark = Marked(*next(ladder.options.open_candidates(state)), True)
        after = narrowed(state, mark.piece, ladder.options.allowed_by(mark))
        return Step(Trying(mark), state, after, rung=TOP)
    if isinstance(steps[0].reason, Supposed):
        return shortest_supposition(ladder, steps)
    return min(steps, key=lambda step: _distance_to_failing(ladder, step))


def shortest_supposition(ladder: Ladder, steps: Sequence[Step]) -> Step:
    """Pick, among the suppositions that fail soonest, one that settles much and is short."""
    soonest = steps[:_QUICKEST_SUPPOSITIONS]
    useful = sorted(soonest, key=ladder.left_after_counting)
    told = (_with_chain(ladder, step) for step in useful[:_SUPPOSITIONS_COMPARED])

    def cost(step: Step) -> float:
        assert isinstance(step.reason, Supposed)
        return len(step.reason.chain) + ladder.left_after_counting(step) / _OPTIONS_PER_STEP

    return min(told, key=cost)


def _easiest_free_choice(ladder: Ladder, state: State) -> list[Step]:
    """Return the free choice that is easiest to finish, in a list that may be empty."""
    rater = Rater(ladder, unique=True, highest=LAST_WITHOUT_SUPPOSING)
    steps = by_symmetry(ladder.options, state)
    return sorted(steps, key=lambda step: rater.rounds(step.after))[:1]


def _with_chain(ladder: Ladder, step: Step) -> Step:
    """Give a supposition the steps that show why it fails. Leave any other step as it is."""
    if not isinstance(step.reason, Supposed) or step.reason.chain:
        return step
    mark = step.reason.mark
    supposed = narrowed(step.before, mark.piece, ladder.options.allowed_by(mark))
    chain = refutation(ladder, supposed, 1) or refutation(ladder, supposed, LAST_INSIDE_SUPPOSITION)
    return replace(step, reason=Supposed(mark, chain))


def _distance_to_failing(ladder: Ladder, step: Step) -> tuple[int, int]:
    if step.broken:
        return -1, 0
    closed, rounds = ladder.close(step.after)
    if closed:
        return open_options(closed), 0
    return 0, rounds * _OPTIONS_PER_ROUND + open_options(step.after)


def _trimmed(ladder: Ladder, start: State, chain: Sequence[Step]) -> Sequence[Step]:
    plan: Plan = [(step, step.pieces) for step in chain]
    for _, pieces in reversed(plan[:-1]):
        for piece in list(pieces):
            pieces.remove(piece)
            if _replayed(ladder, start, plan) is None:
                pieces.append(piece)
    return _replayed(ladder, start, plan) or chain


def _replayed(ladder: Ladder, state: State, plan: Plan) -> list[Step] | None:
    """Take the steps again for just their pieces. Return None if they then prove nothing."""
    ladder.budget.check()
    steps: list[Step] = []
    for step, pieces in plan:
        if not (pieces or step.broken):
            continue
        if isinstance(step.reason, Symmetry):
            allowed = by_symmetry(ladder.options, state)
            again = next((each for each in allowed if each.reason == step.reason), None)
        else:
            again = ladder.again(step, state)
        if again and again.broken:
            return [*steps, again]
        if again:
            after = tuple(again.after[n] if n in pieces else old for n, old in enumerate(state))
            if after != state:
                steps.append(replace(again, after=after))
                state = after
    return None
