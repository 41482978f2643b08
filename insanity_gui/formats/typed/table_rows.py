"""Tables with headings along the top, and a piece in each row."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.cells import Line, colour_in, count_faces
from insanity_gui.formats.typed.headings import empty_listing, face_places
from insanity_gui.formats.typed.listing import LABEL, Listing, counts_up
from insanity_gui.formats.typed.table_extras import (
    doubts_about_notes,
    has_punctuation_attached,
    is_total,
    split_off_extras,
)
from insanity_gui.formats.typed.words import kind_of
from insanity_gui.language import capital, tr
from insanity_gui.puzzle.errors import Doubt, SetError, quoted
from insanity_gui.puzzle.slot_names import slot_name

_CODE_OR_BULLET = lazy_pattern(r"[(\[{]|^[-*•] |\w ?[=:] ?\S|^[-*•=]$")


def read_piece_rows(above: Sequence[Line], header: Line, body: Sequence[Line]) -> Listing | None:
    """Read a piece from each row. Return None if the rows are from a program or a list."""
    places = face_places(header.cells, [header.number] * len(header.cells))
    body = [line for line in body if line.cells != header.cells]
    if not body:
        raise SetError.on_line(header.number, tr("there are headings, but no pieces under them."))
    if _is_code(header, body, places):
        return None
    width = len(header.cells)
    pieces, extras = split_off_extras(body, places, width)
    if min(places.values()) == 0 and _start_with_labels(pieces, len(places), width):
        places = {face: index + 1 for face, index in places.items()}  # the labels have no heading
        width += 1
    listing = empty_listing(places, above)
    listing.left_out += [line.as_left_out() for line in above if len(line.cells) >= len(places)]
    listing.sifted = bool(above)
    for line in extras:
        if is_total(line, pieces, places):
            listing.warnings.append(
                tr("Line {number} is not a piece, and was left out.", number=line.number)
            )
        else:
            listing.left_out.append(line.as_left_out())
    _add_pieces(listing, pieces, places, width)
    columns = [[line.cells[i].casefold() for line in pieces] for i in sorted(places.values())]
    if len(pieces) > 1 and has_punctuation_attached(columns):
        return None
    listing.doubts += _doubts_about_labels(pieces, min(places.values()))
    listing.doubts += doubts_about_notes(pieces, list(places.values()), width)
    return listing


def _add_pieces(
    listing: Listing, pieces: Sequence[Line], places: dict[str, int], width: int
) -> None:
    labels = [line.cells[0] for line in pieces] if min(places.values()) > 0 else []
    needs_numbers = sum(map(str.isdigit, labels)) >= len(pieces) - 1 > 1
    for number, cells in pieces:
        if count_faces(cells) >= len(places):
            raise SetError.on_line(number, tr("these headings differ from those above."))
        if needs_numbers and cells[0] and not re.search(r"\d", cells[0]):
            raise SetError.on_line(
                number, tr("it starts with {text}, not with its number.", text=quoted(cells[0]))
            )
        if len(cells) > width:
            raise SetError.on_line(
                number,
                tr(
                    "{text} stands beyond the last heading. A piece here has {count} colours.",
                    text=quoted(cells[-1]),
                    count=len(places),
                ),
            )
        colours = [
            colour_in(cells, i, number, capital(slot_name(face))) for face, i in places.items()
        ]
        listing.add(number, colours)
    if not labels:
        return
    listing.numbered = all(re.search(r"\d", label) for label in labels)
    only_last_lacks_label = all(labels[:-1]) and not labels[-1]
    if only_last_lacks_label and kind_of(listing.rows[-1][0]) == "number":
        listing.doubts.append(
            Doubt(
                tr(
                    "Line {number} has no label, so it may be a row of totals.",
                    number=pieces[-1].number,
                ),
                pieces[-1].number,
            )
        )


def _doubts_about_labels(pieces: Sequence[Line], label_columns: int) -> Iterator[Doubt]:
    for column in range(label_columns):
        labels = [line.cells[column] for line in pieces]
        if labels[:2] not in (["0", "1"], ["1", "2"], ["A", "B"], ["a", "b"]) and not all(
            map(LABEL.fullmatch, labels[:2])
        ):
            continue
        for index in range(2, len(labels) - 1):
            if labels[index : index + 2] == labels[:2] and labels[0] != labels[1]:
                yield Doubt.on_line(
                    pieces[index].number,
                    tr(
                        "the pieces' labels start again, so this may be more than one set. "
                        "Put a blank line between sets."
                    ),
                )


def _start_with_labels(pieces: Sequence[Line], faces: int, width: int) -> bool:
    """Say whether each row starts with "Cube 1", or with a number that it has to spare."""
    labels = [line.cells[0] for line in pieces]
    if all(LABEL.fullmatch(label) for label in labels):
        return True
    usual_length = Counter(len(line.cells) for line in pieces).most_common(1)[0][0]
    are_distinct_numbers = all(map(str.isdigit, labels)) and len(set(labels)) == len(labels)
    has_spare_cell = usual_length > width or (usual_length > faces and counts_up(labels))
    return are_distinct_numbers and has_spare_cell


def _is_code(header: Line, body: Sequence[Line], places: dict[str, int]) -> bool:
    """Say whether the first colours of the rows have brackets or a bullet stuck to them."""
    is_comment = header.cells[0].startswith(("#", "/", "%", "--"))
    if min(places.values()) > 0 and not is_comment:
        return False
    starts = [" ".join(cells[:2]) for _, cells in body if not LABEL.fullmatch(cells[0])]
    return 2 * sum(bool(_CODE_OR_BULLET.search(start)) for start in starts) > len(body)
