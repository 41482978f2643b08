"""Lists and rates every puzzle of four cubes, and writes `resources/four_cubes.json`.

Run it from the project's folder, whenever the rating changes. It takes about ten minutes of
processor time:

    .venv/bin/python packaging/list_four_cubes.py

Sets count as one if they differ only by the colours' names, or by the cubes' order, turning and
mirroring. So a cube is just three of the ten pairs of colours, which makes 220 cubes.
"""

import itertools
import json
import multiprocessing
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from insanity_gui.data_files import resource
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.reasoning.grades import FIENDISH, HARD, METHOD, Rating
from insanity_gui.reasoning.luck import is_too_lucky, luck
from insanity_gui.reasoning.rating import rate
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to

Cube = tuple[tuple[int, ...], ...]
Sets = NDArray[np.uint8]

# Another program, written in C, found these.
EXPECTED = {"sets": 4_130_780, "stackable": 499_618, "one solution": 328_092}
RENAMINGS = list(itertools.permutations(range(4)))
PAIRS = list(itertools.combinations_with_replacement(range(4), 2))
BITS_PER_COLOUR = 4
TWO_OF_EACH = sum(2 << BITS_PER_COLOUR * colour for colour in range(4))


def renamed(cube: Cube, names: Sequence[int]) -> Cube:
    return tuple(sorted(tuple(sorted(names[colour] for colour in pair)) for pair in cube))


def likes_of(cube: Cube) -> list[Cube]:
    return sorted({renamed(cube, names) for names in RENAMINGS})


# Cubes that differ only by the colours' names stand together, and the largest such groups first.
CUBES: list[Cube] = sorted(
    itertools.combinations_with_replacement(PAIRS, 3),
    key=lambda cube: (-len(likes_of(cube)), likes_of(cube)[0], cube),
)


def all_sets() -> Iterator[Sets]:
    """Yield arrays of sets, with a row of four cube numbers for the least form of each."""
    number_of = {cube: number for number, cube in enumerate(CUBES)}
    tables = np.array(
        [[number_of[renamed(cube, names)] for cube in CUBES] for names in RENAMINGS], np.uint8
    )
    colours = np.array([sum({1 << colour for colour in sum(cube, ())}) for cube in CUBES])
    triples = np.array(
        list(itertools.combinations_with_replacement(range(len(CUBES)), 3)), np.uint8
    )
    for first, cube in enumerate(CUBES):
        if cube == likes_of(cube)[0]:  # Otherwise some renaming gives a lower first cube.
            sets = np.insert(triples[triples[:, 0] >= first], 0, first, axis=1)
            for table in tables:
                sets = sets[as_numbers(sets) <= as_numbers(np.sort(table[sets]))]
            yield sets[np.bitwise_or.reduce(colours[sets], axis=1) == 0b1111]


def as_numbers(sets: Sets) -> NDArray[np.uint32]:
    return np.ascontiguousarray(sets).view(">u4")[:, 0]


def stackable(sets: Sets) -> Sets:
    """Keep the sets with two directions that each have every colour twice, and share no pair."""
    tallies = np.array(
        [[sum(1 << BITS_PER_COLOUR * colour for colour in pair) for pair in cube] for cube in CUBES]
    )
    by_cube = [np.ascontiguousarray(tallies[sets[:, cube]].T) for cube in range(4)]
    fits = {
        choice: sum(by_cube[cube][pair] for cube, pair in enumerate(choice)) == TWO_OF_EACH
        for choice in itertools.product(range(3), repeat=4)
    }
    found = np.zeros(len(sets), bool)
    for one, other in itertools.combinations(fits, 2):
        if all(map(int.__ne__, one, other)):
            found |= fits[one] & fits[other]
    return sets[found]


def judged(numbers: list[int]) -> tuple[Rating, str] | None:
    """Rate a set that has one solution. Give its cubes too if it is hard and resists guessing."""
    pieces = tuple(sum(CUBES[number], ()) for number in numbers)
    puzzle = replace(PuzzleSet.blank(CUBE, 4), pieces=pieces)
    if count_up_to(puzzle, 2, Budget()) != 1:
        return None
    rating = rate(puzzle, Budget())
    assert rating
    if rating.grade not in (HARD, FIENDISH) or is_too_lucky(
        luck(puzzle, Budget()), rating.grade, 4
    ):
        return rating, ""
    return rating, " ".join("".join(map(str, piece)) for piece in pieces)


def main() -> None:
    batches = list(all_sets())
    winnable = np.concatenate([stackable(sets) for sets in batches]).tolist()
    with multiprocessing.Pool() as pool:
        unique = list(filter(None, pool.imap(judged, winnable, chunksize=2000)))
    found = dict(zip(EXPECTED, (sum(map(len, batches)), len(winnable), len(unique)), strict=True))
    if found != EXPECTED:
        sys.exit(f"Nothing was written: the counts are {found}, and should be {EXPECTED}.")
    ratings = Counter(rating[:2] for rating, _ in unique)
    dealt: dict[int, list[str]] = {}
    for rating, cubes in sorted(each for each in unique if each[1]):
        dealt.setdefault(rating.rung, []).append(cubes)
    table = {
        "method": METHOD,
        **found,
        "ratings": {f"{rung} {work}": count for (rung, work), count in sorted(ratings.items())},
        "resist guessing": dealt,
    }
    resource("four_cubes.json").write_text(json.dumps(table, indent=1) + "\n", encoding="utf-8")
    print(found, f"{len(ratings)} ratings", {rung: len(sets) for rung, sets in dealt.items()})


if __name__ == "__main__":
    main()
