"""Finds an impossible set's obstacles: pieces that cannot be stacked even by themselves."""

import random
from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass

from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.sat import QUICK, Sat
from insanity_gui.solver.subsets import Stacking, Subsets

_MOST_SMALL_SUBSETS = 400_000
_LARGEST_SMALL_SUBSET = 5
_GROWTH_EFFORT = 4000


@dataclass(frozen=True)
class Obstacle:
    pieces: tuple[int, ...]
    irreducible: bool = False  # without any one of them, the rest can be stacked
    minimum: bool = False  # the set has no smaller obstacle


def obstacles(puzzle: PuzzleSet, budget: Budget) -> Iterator[Obstacle]:
    """Ever better obstacles of a set known to be impossible. The last is a proven minimum."""
    everything = range(len(puzzle))
    yield Obstacle(tuple(everything))
    subsets = Subsets(puzzle, budget)
    suspects = _without_easy_pieces(subsets, everything)
    best = yield from _shrink(subsets, _crowd(puzzle) or suspects)
    yield Obstacle(best, irreducible=True)

    cleared = 1  # no obstacle is this small
    for size, found in _small_obstacles(subsets, suspects, len(best)):
        if found:
            best = found
            break
        cleared = size
    if len(best) > cleared + 1:
        best = _by_hitting_sets(subsets, suspects, cleared, len(best)) or best
    yield Obstacle(best, irreducible=True, minimum=True)


def _crowd(puzzle: PuzzleSet) -> set[int]:
    """The fewest pieces that must show one colour more often than there are sides, if any."""
    sides = len(puzzle.shape.sides)
    hidden = len(puzzle.shape.faces) - sides
    shown: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for number, piece in enumerate(puzzle.pieces):
        for colour, count in Counter(piece).items():
            if colour != WILD and count > hidden:
                shown[colour][number] = count - hidden
    crowds = []
    for counts in shown.values():
        crowd, total = set(), 0
        for number, count in counts.most_common():
            crowd.add(number)
            total += count
            if total > sides:
                crowds.append(crowd)
                break
    return min(crowds, key=len, default=set())


def _without_easy_pieces(subsets: Subsets, pieces: Iterable[int]) -> set[int]:
    """Drop pieces that fit however the rest stand. No irreducible obstacle holds one."""
    left = set(pieces)
    doubtful = set(left)
    while doubtful:
        subsets.budget.check()
        piece = doubtful.pop()
        rivals = subsets.neighbours[piece] & left
        blockable = 0
        for rival in rivals:
            blockable += _most_blocked(subsets, piece, rival)
            if blockable >= len(subsets.masks[piece]):
                break
        else:
            left.remove(piece)
            doubtful |= rivals
    return left


def _most_blocked(subsets: Subsets, piece: int, rival: int) -> int:
    """How many of a piece's rows another piece can rule out at once."""
    own = subsets.masks[piece]
    return max(sum(1 for mask in own if mask & other) for other in subsets.masks[rival])


def _shrink(subsets: Subsets, pieces: set[int]) -> Generator[Obstacle, None, tuple[int, ...]]:
    """Drop pieces one by one, leaving the hard questions for last. Returns an irreducible one."""
    needed: set[int] = set()
    effort = QUICK
    while pieces - needed:
        for piece in sorted(pieces - needed, key=lambda p: len(subsets.neighbours[p])):
            if piece in pieces:
                subsets.budget.report("shrinking", len(pieces))
                trial = subsets.attempt(sorted(pieces - {piece}), effort)
                if trial.blamed:
                    pieces = trial.blamed
                    yield Obstacle(tuple(sorted(pieces)))
                elif trial.stacking is not None:
                    needed.add(piece)
        effort *= 6
    return tuple(sorted(pieces))


def _small_obstacles(
    subsets: Subsets, suspects: set[int], below: int
) -> Iterator[tuple[int, tuple[int, ...] | None]]:
    """Try all connected subsets, size by size while they are few. Hitting sets stall on these."""
    links = {piece: subsets.neighbours[piece] & suspects for piece in suspects}
    degree = sum(map(len, links.values())) / len(links)
    count = len(links)
    # Cubes have so many rows that backtracking through them is no bargain.
    most = _MOST_SMALL_SUBSETS * 3 / max(3, *map(len, subsets.masks))
    for size in range(2, min(below, _LARGEST_SMALL_SUBSET + 1)):
        if count * min(degree * 1.5, len(links) / size) > most:
            return
        for count, group in enumerate(_connected_subsets(links, size), 1):
            if count % 32 == 0:
                subsets.budget.report("minimising", below)
            if not subsets.few_fit(group):
                yield size, tuple(sorted(group))
                return
        yield size, None


def _connected_subsets(links: dict[int, set[int]], size: int) -> Iterator[tuple[int, ...]]:
    def extend(
        group: tuple[int, ...], fringe: list[int], seen: set[int]
    ) -> Iterator[tuple[int, ...]]:
        for index, piece in enumerate(fringe):
            if len(group) + 1 == size:
                yield (*group, piece)
            else:
                new = links[piece] - seen
                yield from extend((*group, piece), [*fringe[index + 1 :], *new], seen | new)

    done: set[int] = set()
    for first in sorted(links):
        done.add(first)
        yield from extend((), [first], done)


def _by_hitting_sets(
    subsets: Subsets, suspects: set[int], cleared: int, size: int
) -> tuple[int, ...] | None:
    """The smallest obstacle of over `cleared` pieces and under `size`, if there is one.

    An obstacle needs a piece from outside every stackable subset. So propose a small selection
    that has one from outside each known subset, and learn from trying it.
    """
    chooser = Sat(subsets.budget)
    chosen = dict(zip(sorted(suspects), chooser.variables(len(suspects)), strict=True))
    _demand_rivals(subsets, chooser, chosen)
    ballast = chooser.variables(size)  # each one assumed leaves room for one piece fewer
    chooser.clause(list(chosen.values()))
    chooser.at_most([*chosen.values(), *ballast], len(ballast))
    order, rng = sorted(suspects), random.Random(0)
    roots, root = list(chosen.values()), 0  # fixing the first piece keeps each search local
    while cleared + 1 < size:
        subsets.budget.report("minimising", size)
        if not chooser.solve([*ballast[cleared + 1 :], *(-v for v in roots[:root]), roots[root]]):
            root = (root + 1) % len(roots)
            cleared += root == 0
            continue
        true = chooser.model()
        selection = tuple(piece for piece in chosen if chosen[piece] in true)
        stacking = subsets.attempt(selection).stacking
        if stacking is None:
            return selection
        rng.shuffle(order)
        stacked = _grow(subsets, stacking, order)
        chooser.clause([chosen[piece] for piece in chosen if piece not in stacked])
    return None


def _demand_rivals(subsets: Subsets, chooser: Sat, chosen: dict[int, int]) -> None:
    """In an irreducible obstacle, each piece has rivals enough to block all of its rows."""
    for piece, variable in chosen.items():
        rivals = sorted(subsets.neighbours[piece] & chosen.keys())
        if len(rivals) > 24:  # so many that the demand would say nothing
            continue
        weights = {}
        for rival in rivals:
            subsets.budget.check()
            weights[rival] = _most_blocked(subsets, piece, rival)
        rows = len(subsets.masks[piece])
        support = [chooser.alias(chosen[r]) for r in rivals for _ in range(min(weights[r], rows))]
        chooser.at_least([*support, *(chooser.alias(-variable) for _ in range(rows))], rows)


def _grow(subsets: Subsets, stacking: Stacking, order: list[int]) -> Stacking:
    """Add whatever pieces can be added cheaply: the larger the subset, the more it rules out."""
    subsets.fill(stacking, order)
    for piece in order:
        if piece not in stacking:
            larger = subsets.attempt([*stacking, piece], _GROWTH_EFFORT).stacking
            if larger is not None:
                stacking = larger
                subsets.fill(stacking, order)
    return stacking
