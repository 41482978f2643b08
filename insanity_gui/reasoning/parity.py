"""Odd and even: rungs 3 and 4, and part of rung 6. They hold only where the counts are exact.

A pair is *mixed* if just one of its faces is in the team. A direction holds an even number of the
team's faces, and so an even number of mixed pairs.

A set of teams is an integer with a bit for each, so that all teams are checked at once.
"""

import itertools
from collections.abc import Iterable, Iterator
from functools import lru_cache, reduce
from operator import and_, or_

from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.roles import DIRECTIONS, HIDDEN, ROLES
from insanity_gui.reasoning.options import (
    CubeOptions,
    Pair,
    State,
    narrowed,
    options_with,
    pairs_in,
    roles_of,
    set_bits,
)
from insanity_gui.reasoning.steps import OddOneOut, OneEachWay, Step
from insanity_gui.reasoning.teams import Team, count_of, has_exact_counts
from insanity_gui.reasoning.technique import Technique


class _Parity(Technique):
    def __init__(self, options: CubeOptions, teams: tuple[Team, ...]) -> None:
        self._puzzle, self._teams = options.puzzle, teams
        # Each pair of each cube has the set of teams for which it is mixed.
        self._mixed = [[_mixed_for(teams, pair) for pair in pairs] for pairs in options.pairs]


class OddOneOutRule(_Parity):
    """If only one cube may or may not put a mixed pair in a role, the parity decides which."""

    def steps(self, state: State) -> Iterator[Step]:
        for role in ROLES:
            # What is hidden is odd just if the team has an odd number of faces in all.
            wrong = _odd(itertools.chain(*self._mixed)) if role == HIDDEN else 0
            undecided = []
            for mixed, options in zip(self._mixed, state, strict=True):
                possible = [mixed[pair] for pair in pairs_in(options, role)]
                wrong ^= (always := reduce(and_, possible))
                undecided.append(reduce(or_, possible) ^ always)
            for team in set_bits(wrong & ~reduce(or_, undecided)):
                yield Step(self._reason(team, role), state, state, broken=True)
            for team in set_bits(_in_exactly(1, undecided)):
                cube = next(cube for cube, teams in enumerate(undecided) if teams >> team & 1)
                kept = sum(
                    options_with(pair, role)
                    for pair, mixed_for in enumerate(self._mixed[cube])
                    if (mixed_for ^ wrong) >> team & 1 == 0
                )
                yield Step(self._reason(team, role), state, narrowed(state, cube, kept))

    def _reason(self, team: int, role: int) -> OddOneOut:
        return OddOneOut(count_of(self._puzzle, self._teams[team], role))


class OneEachWayRule(_Parity):
    """A cube with one or two mixed pairs has one pair unlike its others, which changes the parity
    of the direction that it goes in. If only two such pairs have no role, they must even up both.
    """

    def steps(self, state: State) -> Iterator[Step]:
        odd = dict.fromkeys(DIRECTIONS, 0)  # These teams are odd if all open pairs are hidden.
        unlike: dict[CubePair, int] = {}  # Each open pair has the teams that it is unlike for.
        for cube, (a, b, c) in enumerate(self._mixed):
            usual = a & b | a & c | b & c
            for direction in DIRECTIONS:
                odd[direction] ^= usual
            for pair, mixed in enumerate((a, b, c)):
                role, *others = roles_of(state[cube], pair)
                if others:
                    unlike[CubePair(cube, pair)] = mixed ^ usual
                elif role != HIDDEN:
                    odd[role] ^= mixed ^ usual
        for team in set_bits(_in_exactly(2, unlike.values())):
            pairs = tuple(pair for pair, teams in unlike.items() if teams >> team & 1)
            to_even = tuple(direction for direction in DIRECTIONS if odd[direction] >> team & 1)
            if step := _even_up(OneEachWay(self._teams[team], pairs, to_even), state):
                yield step


def odd_count(options: CubeOptions, state: State, team: Team) -> Step | None:
    """Find a step which shows that a team's count can no longer come out even."""
    if team.against or not has_exact_counts(options.puzzle):
        return None
    rules = OddOneOutRule(options, (team,)), OneEachWayRule(options, (team,))
    return next((step for rule in rules for step in rule.steps(state) if step.broken), None)


def _even_up(reason: OneEachWay, state: State) -> Step | None:
    """Keep the roles for the two pairs that change the parity of just the odd directions."""
    choices = itertools.product(*(roles_of(state[cube], pair) for cube, pair in reason.pairs))
    fitting = [
        roles
        for roles in choices
        if all((roles.count(each) == 1) == (each in reason.odd) for each in DIRECTIONS)
    ]
    if not fitting:
        return Step(reason, state, state, broken=True)
    after = state
    for (cube, pair), roles in zip(reason.pairs, zip(*fitting, strict=True), strict=True):
        after = narrowed(after, cube, sum(options_with(pair, role) for role in set(roles)))
    return Step(reason, state, after) if after != state else None


@lru_cache(maxsize=512)
def _mixed_for(teams: tuple[Team, ...], pair: Pair) -> int:
    return sum(1 << number for number, team in enumerate(teams) if team.value(pair) == 1)


def _odd(sets: Iterable[int]) -> int:
    """Return the teams that are in an odd number of these sets."""
    return reduce(int.__xor__, sets, 0)


def _in_exactly(times: int, sets: Iterable[int]) -> int:
    """Return the teams that are in exactly one, or exactly two, of these sets."""
    once = twice = more = 0  # These teams were seen at least that often.
    for teams in sets:
        more |= twice & teams
        twice |= once & teams
        once |= teams
    return once & ~twice if times == 1 else twice & ~more
