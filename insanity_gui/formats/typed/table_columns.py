"""Tables with headings down the side, and a piece in each column."""

import re
from collections.abc import Sequence

from insanity_gui.formats.typed.cells import Line, colour_in
from insanity_gui.formats.typed.faces import faces_named
from insanity_gui.formats.typed.headings import empty_listing, face_places
from insanity_gui.formats.typed.listing import LABEL, Listing
from insanity_gui.formats.typed.table_extras import (
    EXTRA_LABEL,
    doubts_about_notes,
    has_punctuation_attached,
)
from insanity_gui.formats.typed.words import words_in
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import quoted

_NO_COLOUR = {"", "=", ":", "->"}


def read_piece_columns(lines: Sequence[Line]) -> Listing | None:
    """Read a piece from each column. Return None if each piece has its own "Side 1"."""
    if faces_named([line.cells[0] for line in lines]).count("side 1") > 1:
        return None
    listing = _read_cells(lines)
    rows = listing.rows
    is_one_list = len(rows) == 1 and all(re.search("[,;]", name) for name in rows[0])
    if is_one_list or (len(rows) > 1 and has_punctuation_attached(rows)):  # front = [R, G, B]
        return _read_cells([_as_words(line) for line in lines])
    return listing


def _as_words(line: Line) -> Line:
    words = [word.text for word in words_in(" ".join(line.cells[1:]))]
    return Line(line.number, [line.cells[0], *words])


def _read_cells(lines: Sequence[Line]) -> Listing:
    places = face_places([line.cells[0] for line in lines], [line.number for line in lines])
    first = min(places.values())
    rows = [lines[index] for index in places.values()]
    listing = empty_listing(places, lines[:first])
    width = max(len(row.cells) for row in rows)
    labels = _column_labels(lines[:first], width)
    listing.sifted = len(lines) > len(rows) + any(labels)
    listing.left_out += [
        line.as_left_out()
        for line in lines[first:]
        if line not in rows and not EXTRA_LABEL.fullmatch(line.cells[0])
    ]
    numbered = {column for column in range(1, width) if re.search(r"\d", labels[column])}
    known = {name for column in numbered for name in _names_in(rows, column)}
    piece_columns = []
    for column in range(1, width):
        label, names = labels[column], _names_in(rows, column)
        is_unlike = len(numbered) > 1 and column not in numbered and names.isdisjoint(known)
        if EXTRA_LABEL.fullmatch(label) or (label and is_unlike):
            listing.warnings.append(tr("The column {label} was left out.", label=quoted(label)))
        elif label or names - _NO_COLOUR:
            colours = [
                colour_in(row.cells, column, row.number, tr("piece {number}", number=column))
                for row in rows
            ]
            listing.add(lines[first].number, colours)
            piece_columns.append(column)
    if piece_columns:
        listing.doubts += doubts_about_notes(rows, piece_columns, width)
    listing.numbered = len(numbered) == len(listing.entries)
    return listing


def _column_labels(above: Sequence[Line], width: int) -> list[str]:
    """Return what stands over each column, which may be nothing."""
    labels = above[-1].cells if above and len(above[-1].cells) > 2 else []
    if labels and len(labels) == width - 1 and LABEL.fullmatch(labels[0].replace("_", " ")):
        labels = ["", *labels]  # the corner is empty
    return [*labels, *[""] * (width - len(labels))]


def _names_in(rows: Sequence[Line], column: int) -> set[str]:
    return {row.cells[column].casefold() for row in rows if column < len(row.cells)}
