"""A cube set's pairs as edges, and the counts of their ends that a role must obey."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.solver.sat import Sat

Edge = tuple[int, int]
Edges = Sequence[Sequence[Edge]]  # Each cube has three.
Filling = tuple[int, ...]  # A filling chooses a pair of each cube.

MOST_SLACK = 12


def edges_of(puzzle: PuzzleSet) -> list[list[Edge]]:
    """List each cube's three pairs of colours, the lower colour first."""
    pairs = puzzle.shape.pairs
    return [
        [(p[a], p[b]) if p[a] <= p[b] else (p[b], p[a]) for a, b in pairs] for p in puzzle.pieces
    ]


def one_role(sat: Sat, edges: Edges, role: int) -> range:
    """Pose the choice of one role by itself, and return a variable for each pair."""
    variables = sat.variables(3 * len(edges))
    for first in variables[::3]:
        sat.one_of_three(first, first + 1, first + 2)
    count_ends(sat, edges, role, variables)
    return variables


def slack_of(faces: Mapping[int, int], sides: int) -> int:
    """Count how many more faces the colours could show on these sides than the cubes need."""
    room = sum(count if colour == WILD else min(count, sides) for colour, count in faces.items())
    return room - sides * sum(faces.values()) // 6


def count_ends(
    sat: Sat,
    edges: Edges,
    role: int,
    variables: Iterable[int],
    *,
    all_present: bool = True,
) -> None:
    """Bound each colour's ends among the pairs with this role, given a variable per pair.

    A colour shows at most twice in a direction, and at most four times outside the hidden pairs.
    With little slack it must come close to that too, and saying so is what makes search fast.
    """
    showing: defaultdict[int, list[int]] = defaultdict(list)
    sign = -1 if role == HIDDEN else 1  # A pair shows when it is not hidden.
    sides = 4 if role == HIDDEN else 2
    for (a, b), variable in zip(itertools.chain(*edges), variables, strict=True):
        showing[a].append(sign * variable)
        showing[b].append(sign * (sat.alias(variable) if a == b else variable))
    slack = slack_of({colour: len(ends) for colour, ends in showing.items()}, sides)
    near_tight = all_present and slack <= MOST_SLACK
    wasted = [-literal for literal in showing.pop(WILD, ())]
    for ends in showing.values():
        sat.budget.check()
        room = min(len(ends), sides)
        if near_tight and slack > 0:
            unused = sat.variables(min(room, slack))
            for first, second in itertools.pairwise(unused):
                sat.clause([first, -second])
            ends += unused
            wasted += unused
        sat.at_most(ends, room)
        if near_tight:
            sat.at_least(ends, room)
    if near_tight:
        sat.at_most(wasted, slack)


def take_filling(sat: Sat, variables: range) -> Filling:
    """Return the filling that the solver has just found for `one_role`, and rule it out."""
    chosen = sorted(sat.model().intersection(variables))
    sat.clause([-variable for variable in chosen])
    return tuple(variables.index(variable) % 3 for variable in chosen)
