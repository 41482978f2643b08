"""Tables whose headings name the faces, along the top or down the side."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from insanity_gui.formats.typed.faces import faces_named
from insanity_gui.formats.typed.listing import LABEL, PIECE_WORDS, Listing, counts_up
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE

_LINES_BEFORE_HEADINGS = 60
_RULE = re.compile(r"[-=:+|_\s─━]*")
_NUMBERED_WORD = re.compile(rf"\b({PIECE_WORDS}|side|face) (#?\d+)", re.IGNORECASE)
# A spreadsheet would run most cells that start like this. An apostrophe keeps them as text.
_ESCAPED = tuple("=+-@'?–")


class Line(NamedTuple):
    number: int
    cells: list[str]


def write_table(puzzle: PuzzleSet) -> str:
    """The set as CSV, one piece to a row."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow([heading.capitalize() for heading in (puzzle.shape.noun, *puzzle.shape.faces)])
    for number, names in enumerate(puzzle.colours, 1):
        writer.writerow([number, *map(as_text_cell, names)])
    return output.getvalue()


def as_text_cell(text: str) -> str:
    """With an apostrophe in front if a spreadsheet would otherwise run it as a formula."""
    return f"'{text}" if text.startswith(_ESCAPED) else text


def read_table(text: str) -> Listing | None:
    """None if no way of splitting the text shows headings."""
    tables: list[tuple[int, Callable[[], Listing]]] = []
    for lines in _splittings(text):
        for index, line in enumerate(lines[:_LINES_BEFORE_HEADINGS]):
            if (count := _count_faces(line.cells)) >= 3:
                tables.append((count, partial(_read_rows, lines[:index], line, lines[index + 1 :])))
                break
        else:
            down = [line.cells[0] for line in lines[:_LINES_BEFORE_HEADINGS]]
            if (count := _count_faces(down)) >= 3:
                tables.append((count, partial(_read_columns, lines)))
    errors = []
    for count, read in tables:
        if count == max(count for count, _ in tables):
            try:
                return read()
            except SetError as error:
                errors.append(error)
    if errors:
        raise errors[0]
    return None


def _splittings(text: str) -> Iterator[list[Line]]:
    separators = [separator for separator in "\t,;|" if separator in text]
    for separator in separators:
        yield _kept(_split_csv(text, separator))
    for gap in (r"\s{2,}", r"\s+") if " " in text else ():
        joined = _NUMBERED_WORD.sub(r"\1_\2", text).split("\n")
        yield _kept(Line(n, re.split(gap, line.strip())) for n, line in enumerate(joined, 1))


def _split_csv(text: str, separator: str) -> Iterator[Line]:
    # Line by line, so that a stray quote cannot swallow the pieces after it.
    for number, line in enumerate(text.split("\n"), 1):
        cells = line.split(separator)
        if '"' in line and len(line) < csv.field_size_limit():
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        yield Line(number, cells)


def _kept(lines: Iterator[Line]) -> list[Line]:
    """Without blank lines, rules, comments and the empty margins of a sheet."""
    kept = []
    for number, cells in lines:
        cells = [cell.strip() for cell in cells]
        comment = re.match(r"(#\s+[^\d\s]|//|sep=)", cells[0]) and _count_faces(cells) < 3
        if not comment and not _RULE.fullmatch("".join(cells)):
            while not cells[-1]:
                cells.pop()
            kept.append(Line(number, cells))
    margin = min((next(i for i, c in enumerate(cells) if c) for _, cells in kept), default=0)
    return [Line(number, cells[margin:]) for number, cells in kept]


def _count_faces(headings: Sequence[str]) -> int:
    return sum(face is not None for face in faces_named(headings[:100]))


def _places(headings: Sequence[str], lines: Sequence[int]) -> dict[str, int]:
    """Where each face is among the headings, in the shape's own order."""
    found: dict[str, int] = {}
    for index, face in enumerate(faces_named(headings)):
        if face in found:
            raise SetError(f"Line {lines[index]}: the heading {face.capitalize()} stands twice.")
        if face:
            found[face] = index
    if found.keys() & set(CUBE.faces):
        wanted = list(CUBE.faces)
    else:
        first = 0 if "side 0" in found else 1
        wanted = [f"side {first + offset}" for offset in range(len(found))]
    if missing := [face.capitalize() for face in wanted if face not in found]:
        seen = ", ".join(quoted(heading, 12) for heading in headings[:9] if heading)
        raise SetError(
            f"Line {lines[min(found.values())]}: there is no heading for "
            f"{' or '.join(missing)}. The headings are {seen}."
        )
    return {face: found[face] for face in wanted}


def _colour(cells: Sequence[str], index: int, line: int, what: str) -> str:
    cell = cells[index] if index < len(cells) else ""
    if cell in ("", "-", "?", "–"):
        raise SetError(f"Line {line}: there is no colour for {what}.")
    return cell[1:] if cell[0] == "'" and cell[1:].startswith(_ESCAPED) else cell


def _title(lines: Sequence[Line]) -> str:
    return next((cells[0] for _, cells in lines[:1] if len(cells) == 1), "")


def _read_rows(above: Sequence[Line], header: Line, body: Sequence[Line]) -> Listing:
    places = _places(header.cells, [header.number] * len(header.cells))
    body = [line for line in body if line.cells != header.cells]
    if not body:
        raise SetError(f"Line {header.number}: there are headings, but no pieces under them.")
    width = len(header.cells)
    usual = Counter(len(line.cells) for line in body).most_common(1)[0][0]
    labels = [line.cells[0] for line in body]
    numbers = all(map(str.isdigit, labels)) and len(set(labels)) == len(labels)
    labelled = all(LABEL.fullmatch(label) for label in labels) or (
        numbers and (usual > width or (usual > len(places) and counts_up(labels)))
    )
    if min(places.values()) == 0 and labelled:  # the column of labels has no heading
        places = {face: index + 1 for face, index in places.items()}
        width += 1
    listing = Listing(faces_named="front" in places, headed=True, title=_title(above))
    listing.skipped += [(n, " ".join(cells)) for n, cells in above if len(cells) >= len(places)]
    numbered = min(places.values()) > 0 and sum(map(str.isdigit, labels)) >= len(body) - 1 > 1
    last_full = max((n for n, cells in body if len(cells) > 2), default=0)
    for number, cells in body:
        is_piece = cells[0].isdigit() or LABEL.match(cells[0]) or len(cells) > 2
        if number > last_full > 0 and not is_piece and len(cells[0]) > 3:
            listing.skipped.append((number, " ".join(cells)))
            continue
        if _count_faces(cells) >= len(places):
            raise SetError(f"Line {number}: these headings differ from those above.")
        if numbered and cells[0] and not re.search(r"\d", cells[0]):
            raise SetError(
                f"Line {number}: it starts with {quoted(cells[0])}, not with its number."
            )
        if len(cells) > width:
            raise SetError(
                f"Line {number}: {quoted(cells[-1])} stands beyond the last heading. "
                f"A piece here has {len(places)} colours."
            )
        listing.add(number, [_colour(cells, i, number, f.capitalize()) for f, i in places.items()])
    return listing


def _read_columns(lines: Sequence[Line]) -> Listing:
    places = _places([line.cells[0] for line in lines], [line.number for line in lines])
    first = min(places.values())
    rows = [lines[index] for index in places.values()]
    listing = Listing(faces_named="front" in places, headed=True, title=_title(lines[:first]))
    for column in range(1, max(len(row.cells) for row in rows)):
        colours = [_colour(cells, column, number, f"piece {column}") for number, cells in rows]
        listing.add(lines[first].number, colours)
    return listing
