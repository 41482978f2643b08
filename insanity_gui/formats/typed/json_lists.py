"""Pieces as programs print them in JSON: lists, strings, pairs, or objects keyed by face."""

import re
from collections.abc import Sequence

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.faces import face_named, faces_named
from insanity_gui.formats.typed.listing import LABEL, Listing, counts_up, is_sum
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.errors import Doubt, SetError, quoted
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.slot_names import slot_name

_EDGE = ["int", "str", "str"]
_PAIR = lazy_pattern(r"\w[-/]\w")


def read_json_lists(document: object) -> Listing | None:
    """Read the pieces in JSON. Return None for a list that is better read as plain text."""
    if isinstance(document, dict):
        document = _pieces_in(document)
    if not isinstance(document, list) or not document:
        raise SetError(tr("The JSON holds no pieces: the list is empty."))
    if not any(isinstance(piece, list | dict) for piece in document):
        return None
    if all(isinstance(piece, list) and len(piece) == 2 for piece in document[:6]):
        return None  # one opposite pair after another
    if isinstance(document[0], list) and all(_PAIR.fullmatch(str(each)) for each in document[0]):
        return None
    if _has_headings_or_labels(document) or _are_edges(document):
        return None
    listing = Listing(headed=True, numbered=True)
    for number, piece in enumerate(document, 1):
        colours, named = _colours(piece, number)
        if number == 1:
            listing.faces_named = named
        elif (len(colours), named) != (len(listing.entries[0].colours), listing.faces_named):
            raise SetError(
                tr_plural(
                    "Piece {number} has {n} colour, not written as piece 1's.",
                    "Piece {number} has {n} colours, not written as piece 1's.",
                    len(colours),
                    number=number,
                )
            )
        listing.add(1, colours)
    if _ends_with_sums(listing.rows):
        listing.doubts.append(
            Doubt(
                tr(
                    "Piece {number} is the sum of the others, so it may be a row of totals.",
                    number=len(document),
                )
            )
        )
    return listing


def _ends_with_sums(rows: Sequence[Sequence[str]]) -> bool:
    """Say whether the last row adds up each column, and has colours that no other piece has."""
    *others, last = rows
    if len(others) < 2 or set(last) <= {colour for row in others for colour in row}:
        return False
    return all(is_sum(total, parts) for total, *parts in zip(last, *others, strict=True))


def _has_headings_or_labels(rows: list[object]) -> bool:
    """Say whether the rows start with the faces' names, or each has a label and six colours."""
    table = [[str(cell) for cell in row] for row in rows if isinstance(row, list) and row]
    if len(table) < max(2, len(rows)):
        return False
    labels = [row[0] for row in table]
    are_labels = counts_up(labels) or all(map(LABEL.fullmatch, labels))
    return all(faces_named(table[0])) or (are_labels and len(table[0]) == len(CUBE.faces) + 1)


def _are_edges(rows: list[object]) -> bool:
    """Say whether each row holds two names and a number, as a pair and its cube would."""
    return all(
        isinstance(row, list) and sorted(type(cell).__name__ for cell in row) == _EDGE
        for row in rows
    )


def _pieces_in(document: dict[str, object]) -> object:
    """Find the pieces in {"name": ..., "cubes": [...]} or {"cube 1": ..., "cube 2": ...}."""
    if document.keys() & {"cubes", "pieces"}:
        document = {k: v for k, v in document.items() if not re.fullmatch("colou?rs|palette", k)}
    others = [key for key in document if not re.search(r"\d$|^.$|[ _].$", key)]
    lists = [value for value in document.values() if isinstance(value, list | dict)]
    if not others or (len(lists) == len(document) > 1 and len({*map(len, lists)}) == 1):
        return list(document.values())
    if len(lists) != 1:
        raise SetError(
            tr(
                "The JSON has the key {key}, whose meaning is not certain. Give only the list of "
                "pieces.",
                key=quoted(others[0]),
            )
        )
    return _pieces_in(lists[0]) if isinstance(lists[0], dict) else lists[0]


def _colours(piece: object, number: int) -> tuple[list[str], bool]:
    """Return a piece's colours, and whether their faces are known."""
    named = False
    if isinstance(piece, dict):
        inner = [value for value in piece.values() if isinstance(value, list | dict)]
        if len(inner) == 1:  # {"id": 1, "faces": [...]}
            return _colours(inner[0], number)
        by_face = dict(zip(faces_named(list(piece)), piece.values(), strict=True))
        if missing := [face for face in CUBE.faces if face not in by_face]:
            raise SetError(
                tr(
                    "Piece {number} has no colour for {face}.",
                    number=number,
                    face=slot_name(missing[0]),
                )
            )
        piece, named = [by_face[face] for face in CUBE.faces], True
    elif isinstance(piece, str):
        piece = piece.replace(",", " ").split() if {" ", ","} & set(piece) else list(piece)
    if isinstance(piece, list):
        if len(piece) == 3 and all(isinstance(pair, list) and len(pair) == 2 for pair in piece):
            piece, named = [colour for pair in piece for colour in pair], True
        elif piece and all(isinstance(face, dict) for face in piece):
            return _colours(dict(_face_and_colour(face, number) for face in piece), number)
        if all(type(colour) in (str, int) for colour in piece):
            return [str(colour) for colour in piece], named
    raise SetError(tr("Piece {number} is not a list of colours.", number=number))


def _face_and_colour(entry: dict[str, object], number: int) -> tuple[str, str]:
    """Read a face and its colour from an object such as {"side": "top", "colour": "R"}."""
    values = sorted(map(str, entry.values()), key=lambda value: not face_named(value))
    if len(values) != 2 or not face_named(values[0]):
        raise SetError(tr("Piece {number} is not a list of colours.", number=number))
    return values[0], values[1]
