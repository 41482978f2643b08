"""Makes obstacles smaller, which lowers the upper bound."""

import random
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator

from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.solver.sat import QUICK_EFFORT
from insanity_gui.solver.subsets import Subsets

_EFFORT = 8 * QUICK_EFFORT  # With less, few subsets of cubes are shown to be obstacles.
_CHANCE_OF_LARGER = 0.15
_RESTART_AFTER = 6  # Start afresh after this many steps without a smaller obstacle.


def overusing_a_colour(puzzle: PuzzleSet) -> set[int]:
    """Find the fewest pieces that must show one colour more often than there are sides."""
    sides = len(puzzle.shape.sides)
    hidden = len(puzzle.shape.faces) - sides
    shown: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for number, piece in enumerate(puzzle.pieces):
        for colour, count in Counter(piece).items():
            if colour != WILD and count > hidden:
                shown[colour][number] = count - hidden
    groups = []
    for counts in shown.values():
        group = set()
        total = 0
        for number, count in counts.most_common():
            group.add(number)
            total += count
            if total > sides:
                groups.append(group)
                break
    return min(groups, key=len, default=set())


def without_easy_pieces(subsets: Subsets, pieces: Iterable[int]) -> set[int]:
    """Drop pieces that fit however the rest stand. No irreducible obstacle holds one."""
    left = set(pieces)
    to_check = set(left)
    while to_check:
        subsets.budget.check()
        piece = to_check.pop()
        neighbours = subsets.neighbours[piece] & left
        blockable = 0
        for neighbour in neighbours:
            blockable += subsets.most_blocked(piece, neighbour)
            if blockable >= len(subsets.masks[piece]):
                break
        else:
            left.remove(piece)
            to_check |= neighbours
    return left


def shrunk(
    subsets: Subsets, pieces: set[int], needed: set[int], effort: int, order: Iterable[int]
) -> Iterator[set[int]]:
    """Drop each piece in turn if the rest still cannot be stacked, and yield what is left.

    A piece without which they can be is added to `needed`. Within `effort`, neither may be shown.
    """
    for piece in order:
        if piece in pieces and piece not in needed:
            trial = subsets.test(sorted(pieces - {piece}), effort)
            if trial.blamed:
                pieces = trial.blamed
            elif trial.stacking is not None:
                needed.add(piece)
            yield pieces


def nearby_obstacles(subsets: Subsets, start: set[int], candidates: set[int]) -> Iterator[set[int]]:
    """Search without end by adding the pieces that share most colours, and shrinking again.

    When that stops paying, it starts afresh from a cluster grown round some piece.
    """
    rng, current = random.Random(0), start
    while True:
        idle = 0
        while idle < _RESTART_AFTER:
            outside = _by_ties(subsets, candidates - current, current, rng)
            found = current.union(outside[-rng.randint(2, max(2, len(current) // 2)) :])
            loosest_first = _by_ties(subsets, found, found, rng)
            found = min([found, *shrunk(subsets, found, set(), _EFFORT, loosest_first)], key=len)
            idle = 0 if len(found) < len(current) else idle + 1
            if len(found) <= len(current) + (rng.random() < _CHANCE_OF_LARGER):
                current = found
            yield found
        current = _cluster(subsets, candidates, rng) or start


def _cluster(subsets: Subsets, candidates: set[int], rng: random.Random) -> set[int]:
    """Add closely tied pieces one by one, and return an obstacle if one is quickly shown."""
    group = {rng.choice(sorted(candidates))}
    while group != candidates:
        group.add(_by_ties(subsets, candidates - group, group, rng)[-1])
        if blamed := subsets.test(sorted(group), _EFFORT).blamed:
            return blamed
    return set()


def _by_ties(
    subsets: Subsets, pieces: Collection[int], group: Collection[int], rng: random.Random
) -> list[int]:
    """Sort pieces by how many faces of the group have their colours, with some noise."""
    colours = subsets.puzzle.pieces
    faces = Counter(colour for piece in group for colour in colours[piece] if colour != WILD)
    ties = {piece: sum(faces[colour] for colour in colours[piece]) for piece in sorted(pieces)}
    return sorted(ties, key=lambda piece: ties[piece] * rng.uniform(0.7, 1.3) + rng.random())
