"""Colours that are counted together, and how many of their faces each place must hold."""

import itertools
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.options import CubeOptions, Options, RowOptions, pairs_in

_MOST_TEAMS = 3000  # Only a partial set with very many colours has more of one size.


class Team(NamedTuple):
    colours: tuple[int, ...]
    against: tuple[int, ...] = ()  # In a balance, each face of these colours counts as -1.

    def value(self, faces: Iterable[int]) -> int:
        return sum((face in self.colours) - (face in self.against) for face in faces)


class Count(NamedTuple):
    """A team's value in one place, which is a role for cubes and a side for other shapes."""

    team: Team
    place: int
    least: int
    most: int


def has_exact_counts(puzzle: PuzzleSet) -> bool:
    """Say whether a side must show every colour. If not, only the upper limits hold."""
    return puzzle.rule == "complete"


def count_of(puzzle: PuzzleSet, team: Team, place: int) -> Count:
    exact, size = has_exact_counts(puzzle), len(team.colours) - len(team.against)
    faces = sum(puzzle.face_counts[c] for c in team.colours) - sum(
        puzzle.face_counts[c] for c in team.against
    )
    shape = puzzle.shape
    if not shape.has_pairs:
        fills_every_side = len(shape.sides) == len(shape.faces) <= faces
        return Count(team, place, int(exact or fills_every_side), 1)
    if place == HIDDEN:
        return Count(team, place, faces - 4 * size, faces - 4 * size if exact else faces)
    return Count(team, place, 2 * size if exact else 0, 2 * size)


def share_of(options: Options, count: Count, piece: int, left: int) -> tuple[int, int]:
    """Return the least and the most that a piece can give to a count with these options."""
    if isinstance(options, CubeOptions):
        pairs = options.pairs[piece]
        values = [count.team.value(pairs[pair]) for pair in pairs_in(left, count.place)]
    else:
        assert isinstance(options, RowOptions)
        values = [count.team.value([row[count.place]]) for row in options.rows_in(piece, left)]
    return min(values, default=0), max(values, default=0)


def teams_of(puzzle: PuzzleSet, sizes: Sequence[int]) -> tuple[Team, ...]:
    """Return every team of these sizes that can say something which a smaller one cannot."""
    colours = tuple(puzzle.in_order(puzzle.face_counts))
    if has_exact_counts(puzzle):
        # A team says the same as the rest of the colours, so none need be larger than half.
        return _teams(colours, tuple(n for n in sizes if n == 1 or 2 * n <= len(colours)))
    if tuple(sizes) != (1,):  # A colour with two faces can never be over its limit.
        colours = tuple(colour for colour in colours if puzzle.face_counts[colour] > 2)
    return _teams(colours, tuple(sizes))


def balances_of(puzzle: PuzzleSet) -> tuple[Team, ...]:
    return _balances(tuple(puzzle.in_order(puzzle.face_counts)))


@lru_cache(maxsize=32)
def _teams(colours: tuple[int, ...], sizes: tuple[int, ...]) -> tuple[Team, ...]:
    few = (size for size in sizes if math.comb(len(colours), size) <= _MOST_TEAMS)
    return tuple(Team(team) for size in few for team in itertools.combinations(colours, size))


@lru_cache(maxsize=8)
def _balances(colours: tuple[int, ...]) -> tuple[Team, ...]:
    return tuple(Team((a,), (b,)) for a, b in itertools.combinations(colours, 2))
