"""Judges the steps of a player's proof about cubes, without the solver.

Every step that it accepts keeps a win among the options that are left, if there was one before.
So a broken count at the end shows that there never was one.
"""

import itertools
from collections.abc import Sequence
from functools import lru_cache

from insanity_gui.puzzle.notes import ROLES, Marked
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.ladder import LAST_WITHOUT_SUPPOSING, Ladder
from insanity_gui.reasoning.options import CubeOptions, State, narrowed
from insanity_gui.reasoning.parity import odd_count
from insanity_gui.reasoning.steps import AtLimit, Step
from insanity_gui.reasoning.teams import Team, count_of, share_of
from insanity_gui.solver.budget import Budget


def follows(options: CubeOptions, states: Sequence[State], mark: Marked) -> bool:
    """Whether one count justifies each option that a mark removes, or the choice is free.

    `states` are those that the earlier marks led through. A count of any of them will do, since
    a count that has been broken since then shows nothing more.
    """
    state, cube = states[-1], mark.piece
    kept = options.alike(cube, state[cube] & options.allowed_by(mark))
    # While nothing tells the directions apart, a win can be swapped round to keep the mark.
    mirrored = options.mirrored(narrowed(options.start, cube, kept))[cube]
    deduced = (_deductions(options.puzzle, each) for each in states)
    for left in itertools.accumulate(deduced, _both, initial=state):
        if not left[cube] & ~kept & ~(mirrored if options.is_symmetric(left) else 0):
            return True
    return False


def broken_step(options: CubeOptions, state: State, team: Team) -> Step | None:
    """The count of this team that cannot be met, if there is one."""
    for role in ROLES:
        count = count_of(options.puzzle, team, role)
        shares = [share_of(options, count, cube, left) for cube, left in enumerate(state)]
        least, most = map(sum, zip(*shares, strict=True))
        if least > count.most or most < count.least:
            return Step(AtLimit(count, least > count.most), state, state, broken=True)
    return odd_count(options, state, team)


def after_failure(options: CubeOptions, state: State, supposed: Marked) -> State:
    """Without what was supposed, nor the same thing said of a twin or of the other direction."""
    cube = supposed.piece
    failed = options.alike(cube, state[cube] & options.allowed_by(supposed))
    after = narrowed(state, cube, ~failed)
    both_ways = _both(after, options.mirrored(after))
    return both_ways if options.is_symmetric(state) and all(both_ways) else after


def _both(first: State, second: State) -> State:
    return tuple(map(int.__and__, first, second))


@lru_cache(maxsize=512)
def _deductions(puzzle: PuzzleSet, state: State) -> State:
    left = state
    for rung in range(1, LAST_WITHOUT_SUPPOSING + 1):
        for technique in _ladder(puzzle).techniques(rung):
            left = _both(left, technique.deductions(state))
    return left


@lru_cache(maxsize=2)
def _ladder(puzzle: PuzzleSet) -> Ladder:
    return Ladder(puzzle, Budget())
