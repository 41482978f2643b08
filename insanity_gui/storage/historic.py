"""Loads the historic sets without importing the game, which `insanity solve` does not need."""

import json
from functools import cache

from insanity_gui.data_files import resource
from insanity_gui.formats.set_file import read_set_file
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.files import read_bytes

# The classic comes first, and so gives its title to Schossow's, which is the same puzzle.
_NAMES = ("classic", "schossow", "carteblanche", "mutando", "drive-ya-crazy", "knuth", "impossible")


@cache
def historic_puzzles() -> tuple[PuzzleSet, ...]:
    files = (resource(f"sets/{name}.insanity") for name in _NAMES)
    return tuple(read_set_file(json.loads(read_bytes(file))) for file in files)
