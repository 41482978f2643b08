"""Tables whose headings name the faces, along the top or down the side."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from insanity_gui.formats.typed.cells import Line, count_faces, splittings
from insanity_gui.formats.typed.faces import faces_named
from insanity_gui.formats.typed.legend import is_legend
from insanity_gui.formats.typed.listing import LABEL, Listing, counts_up
from insanity_gui.formats.typed.words import is_sentence, kind_of
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE

_LINES_BEFORE_HEADINGS = 60
_MOST_EXTRAS = 100
_TOTAL = r"(?:grand )?(?:total[es]?|totaal|summe|sum|soma|suma|count|check(?:sum)?|average|mean)s?"
_NOT_A_PIECE = re.compile(
    rf"\W*(?:{_TOTAL}|notes?|comments?|remarks?|description|distinct|unique)\b.{{0,20}}", re.I
)
# A spreadsheet would run most cells that start like this. An apostrophe keeps them as text.
_ESCAPED = tuple("=+-@'?–")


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
    tables: list[tuple[int, Callable[[], Listing | None]]] = []
    for lines in splittings(text):
        top = lines[:_LINES_BEFORE_HEADINGS]
        if (index := _find_headings(top)) is not None:
            read = partial(_read_rows, lines[:index], lines[index], lines[index + 1 :])
            tables.append((count_faces(lines[index].cells), read))
        elif (count := count_faces([cells[0] for _, cells in top if len(cells) > 1])) >= 3:
            tables.append((count, partial(_read_columns, lines)))
    errors = []
    for count, read_it in tables:
        if count == max(count for count, _ in tables):
            try:
                return read_it()
            except SetError as error:
                errors.append(error)
    if errors:
        raise errors[0]
    return None


def _find_headings(lines: Sequence[Line]) -> int | None:
    """The first line that names faces, unless it only leads up to a line that names as many."""
    counts = [
        0 if _names_faces_in_passing(line.cells) else count_faces(line.cells) for line in lines
    ]
    first = next((index for index, count in enumerate(counts) if count >= 3), None)
    if first is not None and counts[first + 1 : first + 2] >= [counts[first]]:
        return first + 1
    return first


def _names_faces_in_passing(cells: Sequence[str]) -> bool:
    """Whether this is a sentence, such as "I list them as top, front, ..."."""
    cells = cells[:100]
    named = faces_named(cells)
    places = [index for index, face in enumerate(named) if face]
    if not places:
        return False
    if sum(cell.endswith(",") for cell in cells) > 2 or "and" in cells[places[0] : places[-1]]:
        return True
    if len(places) < 6:  # a face may share its cell with the rest of the sentence
        return count_faces(re.findall(r"[^\W\d_]+", " ".join(cells))) >= 6
    return is_sentence(" ".join(cells[: places[0]]))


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


def _new_listing(places: dict[str, int], above: Sequence[Line]) -> Listing:
    title = above[0].cells[0] if above and len(above[0].cells) == 1 else ""
    cubes = "front" in places
    return Listing(faces_named=cubes, has_sides=not cubes, headed=True, title=title)


def _read_rows(above: Sequence[Line], header: Line, body: Sequence[Line]) -> Listing | None:
    """None if the lines under the headings are from a program or a list, and not a table."""
    places = _places(header.cells, [header.number] * len(header.cells))
    body = [line for line in body if line.cells != header.cells]
    if not body:
        raise SetError(f"Line {header.number}: there are headings, but no pieces under them.")
    if _is_code(header, body, places):
        return None
    width = len(header.cells)
    body, extras = _without_extras(body, places, width)
    usual = Counter(len(line.cells) for line in body).most_common(1)[0][0]
    labels = [line.cells[0] for line in body]
    numbers = all(map(str.isdigit, labels)) and len(set(labels)) == len(labels)
    labelled = all(LABEL.fullmatch(label) for label in labels) or (
        numbers and (usual > width or (usual > len(places) and counts_up(labels)))
    )
    if min(places.values()) == 0 and labelled:  # the column of labels has no heading
        places = {face: index + 1 for face, index in places.items()}
        width += 1
    listing = _new_listing(places, above)
    listing.left_out += [line.as_left_out() for line in above if len(line.cells) >= len(places)]
    for line in extras:
        if _is_total(line, body, places):
            listing.warnings.append(f"Line {line.number} is not a piece, and was left out.")
        else:
            listing.left_out.append(line.as_left_out())
    has_labels = min(places.values()) > 0
    numbered = has_labels and sum(map(str.isdigit, labels)) >= len(body) - 1 > 1
    listing.numbered = has_labels and all(re.search(r"\d", label) for label in labels)
    for number, cells in body:
        if count_faces(cells) >= len(places):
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
    if (
        has_labels
        and all(labels[:-1])
        and not labels[-1]
        and kind_of(listing.rows[-1][0]) == "number"
    ):
        listing.doubts.append(f"Line {body[-1].number} has no label, so it may be a row of totals.")
    listing.doubts += _slid_into_notes(body, list(places.values()), width)
    return listing


def _slid_into_notes(rows: Sequence[Line], columns: Sequence[int], width: int) -> Iterator[str]:
    """A colour too few or too many moves the rest of its row along, past the last colour."""
    last = max(columns)
    uses = Counter(row.cells[column].casefold() for row in rows for column in columns)
    notes = [row.cells[last + 1].casefold() if len(row.cells) > last + 1 else "" for row in rows]
    has_notes = width > last + 1
    kinds = {kind_of(name) for name, count in uses.items() if count > 1}
    for (number, cells), note in zip(rows, notes, strict=True):
        name = cells[last].casefold()
        is_odd = name in notes or (kind_of(name) == "word" and ("word" not in kinds or " " in name))
        if has_notes and not note and is_odd and uses[name] == 1:
            yield f"Line {number}: {quoted(cells[last])} looks like a note, so a colour is missing."
        if note in uses and sum(other in uses for other in notes) == 1:
            yield f"Line {number}: {quoted(cells[last + 1])} stands after the last colour."


def _is_code(header: Line, body: Sequence[Line], places: dict[str, int]) -> bool:
    """Whether the colours at the start of the rows have brackets or a bullet stuck to them."""
    if min(places.values()) > 0 and not header.cells[0].startswith(("#", "/", "%", "--")):
        return False
    stuck = [re.search(r"[(\[{]|^[-*•] |\w ?[=:] ?\S|^[-*•=]$", " ".join(c[:2])) for _, c in body]
    labelled = [LABEL.fullmatch(line.cells[0]) for line in body]
    return 2 * sum(bool(s and not label) for s, label in zip(stuck, labelled, strict=True)) > len(
        body
    )


def _without_extras(
    body: Sequence[Line], places: dict[str, int], width: int
) -> tuple[list[Line], list[Line]]:
    """The pieces, and the totals, legends and remarks under them."""
    # The first row shows how a piece is written. The pieces end where no later row is like it.
    first = body[0]
    is_labelled = bool(first.cells[0].isdigit() or LABEL.fullmatch(first.cells[0]))
    known = {cell.casefold() for line in body[: len(body) // 2 + 1] for cell in line.cells[1:]}

    def is_extra(line: Line, before: Sequence[Line]) -> bool:
        label = line.cells[0]
        if is_legend(line.as_left_out().text) or _is_total(line, before, places):
            return True
        if label.isdigit() or LABEL.fullmatch(label) or count_faces(line.cells) >= len(places):
            return False
        if len(line.cells) <= 2 < len(first.cells):
            return True
        cells = [cell.casefold() for cell in line.cells[1:] if cell]
        strange = 2 * sum(cell not in known for cell in cells) > len(cells)
        fits = max(places.values()) < len(line.cells) <= max(width, len(first.cells))
        return strange and (
            not fits or (is_labelled and label != "") or is_sentence(" ".join(cells))
        )

    end = len(body)
    while end > 1 and len(body) - end < _MOST_EXTRAS and is_extra(body[end - 1], body[: end - 1]):
        end -= 1
    return list(body[:end]), list(body[end:])


def _is_total(line: Line, pieces: Sequence[Line], places: dict[str, int]) -> bool:
    """A row that says it is one, or that holds only numbers where the colours are names."""
    label = line.cells[0]
    if _NOT_A_PIECE.fullmatch(label) and all(label != cell for p in pieces for cell in p.cells):
        return True
    numbers = [cell for cell in line.cells[1:] if cell]
    colours = [cell for i, cell in enumerate(pieces[0].cells) if i in places.values() and i]
    numbered = min(places.values()) > 0 and (label.isdigit() or LABEL.fullmatch(label))
    if numbered or not numbers or any(kind_of(cell) != "number" for cell in numbers):
        return False
    return len(pieces) > 1 and all(kind_of(cell) != "number" for cell in colours)


def _read_columns(lines: Sequence[Line]) -> Listing | None:
    """None if each piece has its own "Side 1" and so on, which makes it a list and not a table."""
    named = [face for face in faces_named([line.cells[0] for line in lines]) if face]
    if named.count("side 1") > 1:
        return None
    places = _places([line.cells[0] for line in lines], [line.number for line in lines])
    first = min(places.values())
    rows = [lines[index] for index in places.values()]
    listing = _new_listing(places, lines[:first])
    width = max(len(row.cells) for row in rows)
    headings = lines[first - 1].cells if first and len(lines[first - 1].cells) > 2 else []
    if headings and len(headings) == width - 1 and LABEL.fullmatch(headings[0].replace("_", " ")):
        headings = ["", *headings]  # the corner is empty
    headings = [*headings, *[""] * (width - len(headings))]
    numbered = {column for column in range(1, width) if re.search(r"\d", headings[column])}
    columns = []
    for column in range(1, width):
        cells = {row.cells[column].casefold() for row in rows if column < len(row.cells)}
        known = {row.cells[c].casefold() for row in rows for c in numbered if c < len(row.cells)}
        unlike = len(numbered) > 1 and column not in numbered and cells.isdisjoint(known)
        if _NOT_A_PIECE.fullmatch(headings[column]) or (unlike and headings[column]):
            listing.warnings.append(f"The column {quoted(headings[column])} was left out.")
        elif cells - {"", "=", ":", "->"} or headings[column]:
            colours = [_colour(row.cells, column, row.number, f"piece {column}") for row in rows]
            listing.add(lines[first].number, colours)
            columns.append(column)
    listing.doubts += _slid_into_notes(rows, columns, width) if columns else []
    listing.numbered = len(numbered) == len(listing.entries)
    return listing
