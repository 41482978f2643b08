"""Gives a puzzle one short name, whatever its disguise."""

import hashlib
from functools import lru_cache

from insanity_gui.design.canonical import form_for_identity
from insanity_gui.puzzle.sets import PuzzleSet


@lru_cache(maxsize=256)
def puzzle_identity(puzzle: PuzzleSet) -> str:
    """Return a digest that one puzzle has in any disguise. Saves store it, so it cannot change."""
    return hashlib.sha256(f"{puzzle.shape.name}:{form_for_identity(puzzle)}".encode()).hexdigest()[
        :16
    ]
