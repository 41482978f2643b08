"""Instant Insanity: read, write, solve, rate and generate sets.

The names below are the whole public API (see docs/api.md). Every module is internal.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from insanity_gui.api import explain, generate, rate, read_sets, same_puzzle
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
    "explain",
    "generate",
    "rate",
    "read_set",
    "read_sets",
    "same_puzzle",
    "solve",
    "write_set",
]
_MODULES = {
    "Answer": "solver.answer",
    "Progress": "solver.budget",
    "PuzzleSet": "puzzle.sets",
    "Reading": "formats.reader",
    "SetError": "puzzle.errors",
    "Shape": "puzzle.shapes",
    **dict.fromkeys(("explain", "generate", "rate", "read_sets", "same_puzzle"), "api"),
    "read_set": "formats.reader",
    "solve": "solver.answer",
    "write_set": "formats.writer",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        """Each is imported when it is first used, so that the window's start is spared them."""
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)

    def __dir__():
        return [*globals(), *__all__]
