"""Sets on disk."""

from insanity_gui.formats.reader import read_set
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.files import read_bytes, resource


def classic_set() -> PuzzleSet:
    return read_set(read_bytes(resource("sets/classic.insanity"))).puzzle
