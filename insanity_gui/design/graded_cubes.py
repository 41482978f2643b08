"""Finds a set of cubes with one solution and a given difficulty.

It plants a solution, and then walks: it repaints a hidden face, or
has two cubes exchange their pairs of one role, and keeps any change that is no worse. A quick
count, without the solver, screens out most sets before they are rated.
"""

import itertools
import random
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from insanity_gui.algebra.permutations import permute
from insanity_gui.design import four_cubes
from insanity_gui.design.aims import Aim
from insanity_gui.puzzle.position import Position, check
from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.options import Pair
from insanity_gui.solver.budget import Budget

Cubes = list[tuple[Pair, ...]]  # Each cube's pairs are in the order of their planted roles.
Score = tuple[int, int, int]  # A score counts faults, missing ways to hide, and distance.

FEWEST_CUBES = 4  # Fewer cubes often have twin pairs, which the quick count takes for choices.
_BITS_PER_COLOUR = 5
_WAYS_TO_HIDE_IF_HARD = 3  # With fewer, counting the hidden faces gives too much away.
_PATIENCE = 400  # Start afresh after this many changes without a gain.
_MOST_STARTS = 2000
_CHANCE_OF_REPAINT = 0.6
_LOOPS = (0, 0, 1, 1, 2)  # A direction has one of these numbers of doubles.
_PERFECT = (0, 0, 0)


def graded_cubes(
    blank: PuzzleSet, aim: Aim, rng: random.Random, budget: Budget
) -> PuzzleSet | None:
    if len(blank) == four_cubes.CUBES and min(aim.rungs(len(blank))) > 2:
        return _dealt(blank, aim, rng)
    tried, distances = itertools.count(1), dict[object, int]()
    ways_wanted = _WAYS_TO_HIDE_IF_HARD if min(aim.rungs(len(blank))) > 2 else 0

    def score(cubes: Cubes) -> Score:
        budget.report("generating", next(tried))
        solutions, ways_to_hide = _quick_count(cubes)
        faults = aim.faults(blank.shape, [sum(cube, ()) for cube in cubes])
        screened = faults + solutions - 1, max(0, ways_wanted - ways_to_hide)
        if screened != (0, 0):
            return *screened, 0
        key = tuple(
            sorted(tuple(sorted((min(pair), max(pair)) for pair in cube)) for cube in cubes)
        )
        if key not in distances:  # A walk often comes back to a set.
            distances[key] = aim.distance(_as_set(blank, cubes), budget, unique=True)
        return 0, 0, distances[key]

    for _ in range(_MOST_STARTS):
        cubes = _planted(len(blank), rng)
        best, tries_without_gain = score(cubes), 0
        while best != _PERFECT and tries_without_gain < _PATIENCE:
            changed = _changed(cubes, rng)
            result = score(changed)
            tries_without_gain = 0 if result < best else tries_without_gain + 1
            if result <= best:
                cubes, best = changed, result
        if best == _PERFECT:
            return _scrambled(_as_set(blank, cubes), rng)
    return None


def planted_direction(count: int, rng: random.Random) -> list[Pair]:
    """Return the pairs of one direction: a few doubles, and one cycle of the other numbers.

    A second cycle could be turned round by itself, which would be a second solution. Without the
    doubles, a player would learn that every double is hidden.
    """
    numbers = rng.sample(range(count), count)
    loops = min(rng.choice(_LOOPS), max(0, count - 2))
    doubles, cycle = numbers[:loops], numbers[loops:]
    pairs = [*zip(doubles, doubles, strict=True), *itertools.pairwise([*cycle, cycle[0]])]
    return rng.sample(pairs, count)


def _dealt(blank: PuzzleSet, aim: Aim, rng: random.Random) -> PuzzleSet | None:
    """Pick from the list of hard four-cube sets, some of which are too rare for a walk to find."""
    listed = four_cubes.hard_sets(aim.rungs(len(blank)))
    if not (fitting := [cubes for cubes in listed if not aim.faults(blank.shape, cubes)]):
        return None
    colours, cubes = rng.sample(range(len(blank)), len(blank)), rng.choice(fitting)
    pieces = tuple(tuple(colours[face] for face in cube) for cube in rng.sample(cubes, len(cubes)))
    return _scrambled(replace(blank, pieces=pieces), rng)


def _planted(count: int, rng: random.Random) -> Cubes:
    hidden = [(rng.randrange(count), rng.randrange(count)) for _ in range(count)]
    directions = planted_direction(count, rng), planted_direction(count, rng)
    return list(zip(*directions, hidden, strict=True))


def _changed(cubes: Cubes, rng: random.Random) -> Cubes:
    pairs = [list(cube) for cube in cubes]
    if rng.random() < _CHANCE_OF_REPAINT:
        cube = rng.choice(pairs)
        cube[HIDDEN] = rng.choice(cube[HIDDEN]), rng.randrange(len(cubes))
    else:
        (first, second), role = rng.sample(pairs, 2), rng.randrange(3)
        first[role], second[role] = second[role], first[role]
    return list(map(tuple, pairs))


def _quick_count(cubes: Cubes) -> tuple[int, int]:
    """Count the solutions, and the choices of hidden pairs that have the right colours."""
    half = len(cubes) // 2
    first, second = _choices(tuple(cubes[:half]), 0), _choices(tuple(cubes[half:]), half)

    def matching(target: int) -> list[int]:
        return [
            one | other
            for tally, ones in first.items()
            for other in second.get(target - tally, ())
            for one in ones
        ]

    directions = matching(sum(_tally(cube[FRONT_BACK]) for cube in cubes))
    solutions = sum(not one & other for one, other in itertools.combinations(directions, 2))
    return solutions, len(matching(sum(_tally(cube[HIDDEN]) for cube in cubes)))


def _tally(pair: Pair) -> int:
    """Count a pair's faces as one number, with a few bits for each colour."""
    return (1 << _BITS_PER_COLOUR * pair[0]) + (1 << _BITS_PER_COLOUR * pair[1])


@lru_cache(maxsize=64)  # Most changes leave one half of the cubes as it was.
def _choices(cubes: tuple[tuple[Pair, ...], ...], first_number: int) -> dict[int, list[int]]:
    """Group the ways to take a pair from each cube by their tally. A way has a bit a pair."""
    ways = [(0, 0)]
    for number, cube in enumerate(cubes, first_number):
        pairs = [(_tally(pair), 1 << 3 * number + index) for index, pair in enumerate(cube)]
        ways = [(total + tally, taken | bit) for total, taken in ways for tally, bit in pairs]
    by_tally = defaultdict(list)
    for total, taken in ways:
        by_tally[total].append(taken)
    return by_tally


def _as_set(blank: PuzzleSet, cubes: Cubes) -> PuzzleSet:
    return replace(blank, pieces=tuple(tuple(itertools.chain(*cube)) for cube in cubes))


def _scrambled(puzzle: PuzzleSet, rng: random.Random) -> PuzzleSet:
    ways = puzzle.shape.solid.orientations
    while True:
        turned = replace(puzzle, pieces=tuple(permute(p, rng.choice(ways)) for p in puzzle.pieces))
        if not check(turned, Position.as_listed(len(puzzle))).won:
            return turned
