"""Writes a set as text, in any of its forms."""

from typing import Literal

from insanity_gui.formats.reader import read_set
from insanity_gui.formats.set_file import write_set_file
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.formats.typed.table import write_table
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet


def write_set(puzzle: PuzzleSet, form: Literal["file", "table", "code"] = "file") -> str:
    """Write a set file, a CSV table or a share code. A table holds only the colours' names."""
    if form not in ("file", "table", "code"):
        raise ValueError('form must be "file", "table" or "code"')
    if form == "file":
        return write_set_file(puzzle)
    if form == "code":
        return write_share_code(puzzle)
    puzzle.require_painted()
    table = write_table(puzzle)
    if read_set(table, shape=puzzle.shape).puzzle.colours != puzzle.colours:
        raise SetError(
            tr(
                "A table of this set would be read back as another, as when one colour is called "
                "R and another Red. Rename one of them, or save it as a set file."
            )
        )
    return table
