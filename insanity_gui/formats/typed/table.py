"""Tables whose headings name the faces, along the top or down the side."""

import csv
import io
from collections.abc import Callable
from functools import partial

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.cells import ESCAPED_STARTS, count_faces, splittings
from insanity_gui.formats.typed.code_syntax import is_code
from insanity_gui.formats.typed.doubts import is_part_of_a_program
from insanity_gui.formats.typed.headings import find_headings
from insanity_gui.formats.typed.listing import Listing, counts_up
from insanity_gui.formats.typed.table_columns import read_piece_columns
from insanity_gui.formats.typed.table_rows import read_piece_rows
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet

_LINES_BEFORE_HEADINGS = 60
_FEWEST_LINES_OF_CODE = 3
_PARAMETERS = lazy_pattern(r"\w ?\([\w ]{1,40},|= ?[(\[{]|\w \{")  # as in Cube(top, front, ...)


def write_table(puzzle: PuzzleSet) -> str:
    """Write a set as CSV, one piece to a row."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow([heading.capitalize() for heading in (puzzle.shape.noun, *puzzle.shape.faces)])
    for number, names in enumerate(puzzle.colours, 1):
        writer.writerow([number, *map(as_text_cell, names)])
    return output.getvalue()


def as_text_cell(text: str) -> str:
    """Put an apostrophe before a text that a spreadsheet would otherwise run as a formula."""
    return f"'{text}" if text.startswith(ESCAPED_STARTS) else text


def read_table(text: str) -> Listing | None:
    """Read a table, or return None if no way of splitting the text shows headings."""
    tables: list[tuple[int, Callable[[], Listing | None]]] = []
    for lines in splittings(text):
        top = lines[:_LINES_BEFORE_HEADINGS]
        if (index := find_headings(top)) is not None:
            if _PARAMETERS.search(", ".join(lines[index].cells)):
                continue
            read = partial(read_piece_rows, lines[:index], lines[index], lines[index + 1 :])
            tables.append((count_faces(lines[index].cells), read))
        elif (count := count_faces([cells[0] for _, cells in top if len(cells) > 1])) >= 3:
            tables.append((count, partial(read_piece_columns, lines)))
    # Only the splittings that show the most headings are tried.
    errors = []
    for count, read_it in tables:
        if count == max(count for count, _ in tables):
            try:
                return _unless_a_program(read_it(), text)
            except SetError as error:
                errors.append(error)
    # A program names the faces in many places, and may hold its set in another form.
    if errors and sum(map(is_code, text.split("\n"))) < _FEWEST_LINES_OF_CODE:
        raise errors[0]
    return None


def _unless_a_program(listing: Listing | None, text: str) -> Listing | None:
    """Return a table, unless it is only a program's fields or its numbers for the faces."""
    if listing is None or not listing.entries or listing.numbered:
        return listing
    listing.from_code = is_code(text)
    numbers_the_faces = len(listing.entries) == 1 and counts_up(sorted(listing.rows[0]))
    if is_part_of_a_program(listing) or (numbers_the_faces and listing.left_out):
        return None
    return listing
