"""The search in bit slices, forced on for sets that are small enough for brute force."""

import itertools
import subprocess
import sys
from collections import Counter

import numpy
import pytest

from insanity_gui import PuzzleSet, Shape, solve
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.solver import search, single_roles, sliced_directions
from insanity_gui.solver.bit_slices import to_booleans, to_cases, to_slices
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.pair_counts import edges_of
from insanity_gui.solver.sat import Sat
from tests import oracle
from tests.samples import awkward, balanced


def test_slices_are_the_cases_transposed():
    cases = numpy.random.default_rng(0).integers(2**64, size=(128, 3), dtype=numpy.uint64)
    assert (to_booleans(to_slices(cases)) == to_booleans(cases).T).all()
    assert (to_cases(to_slices(cases)) == cases).all()


@pytest.mark.parametrize("shortage", [0, 1, 2])
def test_the_fillings_are_those_of_brute_force(shortage, monkeypatch):
    monkeypatch.setattr(sliced_directions, "_BATCH_BITS", 300)  # so that both threads work
    total = 0
    for seed in range(15):
        puzzle = awkward(6, seed)
        edges, main = edges_of(puzzle), [c for c, _ in puzzle.face_counts.most_common(6)]
        expected = []
        for pairs in itertools.product(range(3), repeat=6):
            ends = Counter(c for cube, pair in zip(edges, pairs, strict=True) for c in cube[pair])
            if max(ends[c] for c in main) <= 2 and sum(2 - ends[c] for c in main) <= shortage:
                expected.append(pairs)
        found = sliced_directions.sliced_fillings(edges, main, [range(3)] * 6, shortage, Budget())
        assert sorted(found) == expected
        total += len(expected)
    assert total > 30


@pytest.fixture
def slicing(monkeypatch):
    """Every search is split, and the SAT solver gives up its part at once. Counts the uses."""
    uses, directions = [], single_roles._lesser_directions

    class GivingUp(Sat):
        def solve(self, assumptions=(), effort=None):
            return None if effort else super().solve(assumptions)

    monkeypatch.setattr(single_roles, "_SLICED_CUBES", range(100))
    monkeypatch.setattr(search, "Sat", GivingUp)
    monkeypatch.setattr(single_roles, "Sat", GivingUp)
    monkeypatch.setattr(
        single_roles, "_lesser_directions", lambda *a: uses.append(1) or directions(*a)
    )
    return uses


def test_counts_agree_with_brute_force(slicing):
    for seed in range(30):
        puzzle = awkward(4, seed, colours=3 if seed > 24 else 4)
        answer = solve(puzzle, limit=10**6)
        assert (answer.solutions, answer.winning_positions) == oracle.count(puzzle)
    assert len(slicing) > 20


def test_larger_counts_agree_with_the_model_of_rows(slicing):
    as_rows, statuses = Shape.from_configurations(CUBE.configurations), set()
    for puzzle in [*(awkward(7, seed) for seed in range(25)), *(balanced(8, n) for n in range(8))]:
        answer = solve(puzzle, limit=10**6)
        rows = solve(PuzzleSet.from_colours(puzzle.colours, as_rows), limit=10**6)
        assert (answer.solutions, answer.exact) == (rows.solutions, True)
        statuses.add(answer.status)
    assert len(statuses) == 2 and len(slicing) > 25


def test_small_sets_do_not_import_numpy():
    program = (
        "import sys; from insanity_gui import solve; from tests.samples import awkward\n"
        "for seed in range(20): solve(awkward(12, seed), obstacle=True, limit=2)\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
