"""Instant Insanity: read, write and solve sets.

The names below are the whole public API (see docs/api.md). Every module is internal.
"""

from insanity_gui.formats.reader import Reading, read_set
from insanity_gui.formats.writer import write_set
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.solver.answer import Answer, solve
from insanity_gui.solver.budget import Progress

__all__ = [
    "Answer",
    "Progress",
    "PuzzleSet",
    "Reading",
    "SetError",
    "Shape",
    "read_set",
    "solve",
    "write_set",
]
