"""Sets to reason about, and their solutions by brute force."""

from functools import lru_cache

from hypothesis import strategies as st

from insanity_gui import PuzzleSet, Shape
from insanity_gui.design.aims import Aim
from insanity_gui.design.generator import generate
from insanity_gui.solver.budget import Budget
from tests import oracle
from tests.samples import CARTEBLANCHE, CLASSIC, KNUTH
from tests.strategies import small_sets

SHAPES = ["cube", "cube", "cube", "prism3", "prism4-flip", "prism5", "brick"]


def cubes(text):
    return PuzzleSet.from_colours(cube.replace(" ", "") for cube in text.split(","))


SUPPOSE_4 = cubes("03 21 11, 21 10 33, 32 03 02, 10 32 03")
SUPPOSE_5 = cubes("30 31 44, 43 12 03, 24 03 11, 01 24 31, 12 40 42")
SUPPOSE_FURTHER = cubes("50 14 22, 41 45 30, 23 53 40, 35 02 15, 12 30 43, 04 21 10")
WITH_TWINS = cubes("BRRRBY, GBRYRY, GBYGGG, BYYGRY")


@lru_cache
def unique(shape, count, seed, grade=None):
    return generate(PuzzleSet.blank(Shape.named(shape), count), seed, Budget(), Aim(grade))


sets = st.one_of(
    small_sets(SHAPES, most=3),
    st.sampled_from([CLASSIC, KNUTH, CARTEBLANCHE, SUPPOSE_4, WITH_TWINS]),
    st.builds(unique, st.sampled_from(SHAPES), st.integers(4, 5), st.integers(0, 999)),
)


@lru_cache(maxsize=32)
def every_win(puzzle):
    """For each winning tower, each piece's orientations that show its row."""
    ways = range(len(puzzle.shape.configurations))
    return [
        [[o for o in ways if puzzle.names(puzzle.row(p, o)) == row] for p, row in enumerate(tower)]
        for tower, _ in oracle.towers(puzzle.colours, puzzle.shape)
    ]


def wins_within(options, wins, state):
    """The numbers of the wins that a state allows."""
    return [
        number
        for number, win in enumerate(wins)
        if all(any(options.option_of(p, o) & state[p] for o in ways) for p, ways in enumerate(win))
    ]
