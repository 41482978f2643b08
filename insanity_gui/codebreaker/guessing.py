"""Which cubes still fit the scores, and the guess that leaves the fewest at worst."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from insanity_gui.codebreaker.scoring import COLOURS, CUBES, FACES, Cube, Score, score
from insanity_gui.solver.budget import Budget

PAR = 5  # Following the suggestions takes 4.39 guesses on average, and 6 at most.

Clue = tuple[Cube, Score]


class Suggestion(NamedTuple):
    guess: Cube
    worst: int  # At most this many cubes could still fit afterwards.


def fitting(clues: Sequence[Clue], budget: Budget) -> list[Cube]:
    cubes = []
    for cube in CUBES:
        budget.check()
        if contradicted(clues, cube) is None:
            cubes.append(cube)
    return cubes


def contradicted(clues: Sequence[Clue], cube: Cube) -> int | None:
    """Return the index of the first clue which shows that this cube is not the secret."""
    return next((n for n, (guess, given) in enumerate(clues) if score(guess, cube) != given), None)


def minimax(fits: Sequence[Cube], budget: Budget) -> Suggestion:
    """Find the guess that leaves the fewest cubes at worst, by Knuth's rule.

    Ties go to a cube that could be the secret, and then to the first. Sets of cubes are the bits of
    a number, so a guess is scored against all of them at once.
    """
    everything = (1 << len(fits)) - 1
    colours = range(len(COLOURS))
    # showing[face][colour] is the cubes with that colour on that face.
    showing = [
        [_bits([cube[face] == colour for cube in fits]) for colour in colours]
        for face in range(FACES)
    ]
    # having_more_than[colour][n] is the cubes with more than n faces of that colour.
    having_more_than = [
        [_bits([cube.count(colour) > least for cube in fits]) for least in range(FACES)]
        for colour in colours
    ]

    @cache
    def by_blacks(start: Cube) -> list[int]:
        """Group the cubes by how many black pegs these first faces of a guess score on them."""
        if not start:
            return [everything]
        return list(_with_peg_added(by_blacks(start[:-1]), showing[len(start) - 1][start[-1]]))

    @cache
    def by_pegs(ordered: Cube) -> list[int]:
        """Group the cubes by how many pegs of either kind these sorted colours score on them."""
        if not ordered:
            return [everything]
        last = ordered[-1]
        hits = having_more_than[last][ordered.count(last) - 1]
        return list(_with_peg_added(by_pegs(ordered[:-1]), hits))

    def parts(guess: Cube, at_least: int = 1) -> Iterator[int]:
        """Count the cubes that give each score of the guess. Smaller counts may be left out."""
        totals = by_pegs(tuple(sorted(guess)))
        for black in _with_peg_added(by_blacks(guess[:-1]), showing[-1][guess[-1]]):
            if black.bit_count() >= at_least:  # A smaller group has no larger part.
                yield from ((black & total).bit_count() for total in totals if total)

    best = Suggestion(fits[0], len(fits))
    guesses = [*fits, *CUBES] if len(fits) < len(CUBES) else fits
    for guess in guesses:
        if best.worst == 1:
            break
        budget.check()
        if all(part < best.worst for part in parts(guess, best.worst)):
            best = Suggestion(guess, max(parts(guess)))
    return best


def _bits(flags: Sequence[bool]) -> int:
    return int("".join("1" if flag else "0" for flag in flags), 2)


def _with_peg_added(by_count: Sequence[int], hits: int) -> Iterator[int]:
    """Regroup cubes by their number of pegs, after giving those in `hits` one more."""
    fewer = 0
    for same in by_count:
        yield same & ~hits | fewer & hits
        fewer = same
    yield fewer & hits
