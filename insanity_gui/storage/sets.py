"""Sets on disk."""

from dataclasses import replace

from insanity_gui.formats.reader import read_set
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.files import read_bytes, resource


def classic_set() -> PuzzleSet:
    puzzle = read_set(read_bytes(resource("sets/classic.csv"))).puzzle
    return replace(puzzle, title="Instant Insanity")
