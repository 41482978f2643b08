"""What is known from rating every puzzle of four cubes, which `list_four_cubes.py` does."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any

from insanity_gui.data_files import resource
from insanity_gui.puzzle.sets import Piece, PuzzleSet
from insanity_gui.reasoning.grades import Rating
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to

CUBES = 4


def harder_than(puzzle: PuzzleSet, rating: Rating | None, budget: Budget) -> float | None:
    """Return the share of four-cube puzzles that rate lower, if this is one with one solution."""
    is_listed = puzzle.shape.has_pairs and len(puzzle) == CUBES and puzzle.rule == "complete"
    if not (is_listed and rating and count_up_to(puzzle, 2, budget) == 1):
        return None
    counts: dict[str, int] = _table()["ratings"]
    lower = (count for key, count in counts.items() if tuple(map(int, key.split())) < rating[:2])
    return sum(lower) / sum(counts.values())


def hard_sets(rungs: Iterable[int]) -> list[tuple[Piece, ...]]:
    """List the hard and fiendish sets that need one of these rungs, and resist guessing."""
    texts = (text for rung in rungs for text in _table()["resist guessing"].get(str(rung), ()))
    return [tuple(tuple(map(int, cube)) for cube in text.split()) for text in texts]


@cache
def _table() -> Any:
    return json.loads(resource("four_cubes.json").read_bytes())
