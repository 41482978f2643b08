"""Splits a hard cube set by filling one role first. That settles nearly all the rest."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence

from insanity_gui.puzzle.roles import DIRECTIONS, HIDDEN, ROLES
from insanity_gui.puzzle.sets import WILD
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.numpy_loading import load_numpy
from insanity_gui.solver.pair_counts import (
    MOST_SLACK,
    Edges,
    Filling,
    one_role,
    slack_of,
    take_filling,
)
from insanity_gui.solver.sat import Sat

Split = tuple[int, Filling]  # A split gives one role its pairs.
_UNSPLIT: Split = (HIDDEN, ())
_MOST_HIDDEN, _MOST_DIRECTIONS = 300, 5000  # More fillings are not worth trying one by one.
_SAT_EFFORT = 600_000  # This much takes about as long as importing numpy.
_MOST_EXTRA_FACES = 5
_SLICED_CUBES = range(24, 101)  # Fewer are quick anyway, and more take too much memory.


def single_roles(edges: Edges, budget: Budget) -> Iterator[Split]:
    """Yield splits that cover every solution. If there are too many, the last fixes nothing.

    The SAT solver lists the hidden pairs. If that proves hard, bit slices list a direction.
    """
    faces = Counter(colour for cube in edges for edge in cube for colour in edge)
    if slack_of(faces, 4) > MOST_SLACK:
        yield _UNSPLIT
        return
    main = [colour for colour, _ in faces.most_common() if colour != WILD][: len(edges)]
    extra_faces = faces.total() - sum(faces[colour] for colour in main)
    is_balanced = set(faces.values()) == {6} and not extra_faces
    can_slice = extra_faces <= _MOST_EXTRA_FACES and len(edges) in _SLICED_CUBES
    # The further the colours are from six faces each, the more the hidden counts decide.
    unevenness = sum(abs(faces[colour] - 6) for colour in main)
    effort = _SAT_EFFORT << min(unevenness // 3, 10)
    allowed = [{0, 1, 2} for _ in edges]
    sat = Sat(budget)
    variables = one_role(sat, edges, HIDDEN)
    if is_balanced:  # All three roles obey the same counts, and one of them has this pair.
        cube, pair = _tightest_pair(edges)
        allowed[cube] = {pair}
        sat.clause([variables[3 * cube + pair]])
    for _ in range(_MOST_HIDDEN):
        effort_left = max(1, effort - sat.effort_spent) if can_slice else None
        if not (found := sat.solve(effort=effort_left)):
            break
        filling = take_filling(sat, variables)
        yield from ((role, filling) for role in (ROLES if is_balanced else [HIDDEN]))
    is_complete = found is False  # It is None if the effort ran out, and True if there are more.
    if can_slice and not is_complete:
        fillings = _lesser_directions(edges, main, allowed, budget)
        for filling in itertools.islice(fillings, _MOST_DIRECTIONS):
            yield from ((role, filling) for role in (ROLES if is_balanced else DIRECTIONS))
        is_complete = next(fillings, None) is None
    if not is_complete:
        yield _UNSPLIT


def _tightest_pair(edges: Edges) -> tuple[int, int]:
    """Pick a loop if there is one, since it fills its colour and leaves the least to search."""
    pairs = ((cube, pair) for cube in range(len(edges)) for pair in range(3))
    return min(pairs, key=lambda at: len(set(edges[at[0]][at[1]])))


def _lesser_directions(
    edges: Edges, main: Sequence[int], allowed: Sequence[set[int]], budget: Budget
) -> Iterator[Filling]:
    """Yield the fillings with at most half of the *extra* faces, which are in no main colour.

    One direction of any solution is among them. Each extra face that it shows leaves a main
    colour an end short.
    """
    load_numpy(budget)
    from insanity_gui.solver.sliced_directions import sliced_fillings

    extras = {
        (cube, pair): count
        for cube, pairs in enumerate(edges)
        for pair, edge in enumerate(pairs)
        if (count := sum(colour not in main for colour in edge))
    }
    total = sum(extras.values())
    for size in range(total // 2 + 1):
        for shown in itertools.combinations(extras, size):
            ends = sum(extras[pair] for pair in shown)
            shortage = ends - 2 * (len(edges) - len(main))
            # If each direction has just half, either may be listed: take that with the first.
            is_repeat = shown and 2 * ends == total and min(extras) not in shown
            if shortage >= 0 and 2 * ends <= total and not is_repeat:
                pairs = [set(each) for each in allowed]
                for cube, pair in extras:
                    pairs[cube] &= {pair} if (cube, pair) in shown else {0, 1, 2} - {pair}
                yield from sliced_fillings(edges, main, pairs, shortage, budget)
