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
    """Smaller and smaller obstacles of an impossible set. The last is a proven minimum."""
    everything = range(len(puzzle))
    yield Obstacle(tuple(everything))
    subsets = Subsets(puzzle, budget)
    candidates = _without_easy_pieces(subsets, everything)
    best = yield from _shrink(subsets, _overusing_a_colour(puzzle) or candidates)
    yield Obstacle(best, irreducible=True)

    ruled_out_size = 1  # no obstacle has this many pieces or fewer
    for size, found in _small_obstacles(subsets, candidates, len(best)):
        if found:
            best = found
            break
        ruled_out_size = size
    if len(best) > ruled_out_size + 1:
        best = _by_hitting_sets(subsets, candidates, ruled_out_size, len(best)) or best
    yield Obstacle(best, irreducible=True, minimum=True)


def _overusing_a_colour(puzzle: PuzzleSet) -> set[int]:
    """The fewest pieces that must show one colour more often than there are sides, if any."""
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


def _without_easy_pieces(subsets: Subsets, pieces: Iterable[int]) -> set[int]:
    """Drop pieces that fit however the rest stand. No irreducible obstacle holds one."""
    left = set(pieces)
    to_check = set(left)
    while to_check:
        subsets.budget.check()
        piece = to_check.pop()
        neighbours = subsets.neighbours[piece] & left
        blockable = 0
        for neighbour in neighbours:
            blockable += _most_blocked(subsets, piece, neighbour)
            if blockable >= len(subsets.masks[piece]):
                break
        else:
            left.remove(piece)
            to_check |= neighbours
    return left


def _most_blocked(subsets: Subsets, piece: int, neighbour: int) -> int:
    """How many of a piece's rows another piece can rule out at once."""
    own = subsets.masks[piece]
    return max(sum(1 for mask in own if mask & other) for other in subsets.masks[neighbour])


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
    subsets: Subsets, candidates: set[int], below: int
) -> Iterator[tuple[int, tuple[int, ...] | None]]:
    """Try all connected subsets, size by size while they are few. Hitting sets stall on these."""
    links = {piece: subsets.neighbours[piece] & candidates for piece in candidates}
    degree = sum(map(len, links.values())) / len(links)
    count = len(links)
    # Try fewer subsets where pieces have many rows, as cubes do, since each takes longer.
    most = _MOST_SMALL_SUBSETS * 3 / max(3, *map(len, subsets.masks))
    for size in range(2, min(below, _LARGEST_SMALL_SUBSET + 1)):
        if count * min(degree * 1.5, len(links) / size) > most:
            return
        for count, group in enumerate(_connected_subsets(links, size), 1):
            if count % 32 == 0:
                subsets.budget.report("minimising", below)
            if not subsets.fit_by_backtracking(group):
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
    subsets: Subsets, candidates: set[int], ruled_out_size: int, size: int
) -> tuple[int, ...] | None:
    """The smallest obstacle of over `ruled_out_size` pieces and under `size`, if there is one.

    An obstacle needs a piece from outside every stackable subset. So propose a small selection
    that has one from outside each known subset, and learn from trying it.
    """
    chooser = Sat(subsets.budget)
    chosen = dict(zip(sorted(candidates), chooser.variables(len(candidates)), strict=True))
    _require_blockers(subsets, chooser, chosen)
    padding = chooser.variables(size)  # each one assumed leaves room for one piece fewer
    chooser.clause(list(chosen.values()))
    chooser.at_most([*chosen.values(), *padding], len(padding))
    order = sorted(candidates)
    rng = random.Random(0)
    # Each piece in turn is made the selection's first, which keeps each search local.
    roots = list(chosen.values())
    root = 0
    while ruled_out_size + 1 < size:
        subsets.budget.report("minimising", size)
        if not chooser.solve(
            [*padding[ruled_out_size + 1 :], *(-v for v in roots[:root]), roots[root]]
        ):
            root = (root + 1) % len(roots)
            if root == 0:
                ruled_out_size += 1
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


def _require_blockers(subsets: Subsets, chooser: Sat, chosen: dict[int, int]) -> None:
    """In an irreducible obstacle, each piece has enough neighbours to block all of its rows."""
    for piece, variable in chosen.items():
        neighbours = sorted(subsets.neighbours[piece] & chosen.keys())
        if len(neighbours) > 24:  # with so many, the constraint would rule nothing out
            continue
        weights = {}
        for neighbour in neighbours:
            subsets.budget.check()
            weights[neighbour] = _most_blocked(subsets, piece, neighbour)
        rows = len(subsets.masks[piece])
        support = [
            chooser.alias(chosen[r]) for r in neighbours for _ in range(min(weights[r], rows))
        ]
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
