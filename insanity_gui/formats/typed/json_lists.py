"""Pieces as programs print them in JSON: lists, strings, pairs, or objects keyed by face."""

import re

from insanity_gui.formats.typed.faces import faces_named
from insanity_gui.formats.typed.listing import Listing
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.shapes import CUBE


def read_json_lists(document: object) -> Listing:
    if isinstance(document, dict):
        document = _pieces_in(document)
    if not isinstance(document, list) or not document:
        raise SetError("The JSON holds no pieces: the list is empty.")
    listing = Listing()
    for number, piece in enumerate(document, 1):
        colours, named = _colours(piece, number)
        if number == 1:
            listing.faces_named = named
        elif (len(colours), named) != (len(listing.entries[0].colours), listing.faces_named):
            raise SetError(f"Piece {number} has {len(colours)} colours, not written as piece 1's.")
        listing.add(1, colours)
    return listing


def _pieces_in(document: dict[str, object]) -> object:
    """Either {"cubes": [...]} or {"cube 1": ..., "cube 2": ...}."""
    others = [key for key in document if not re.search(r"\d$", key)]
    if not others:
        return list(document.values())
    if len(document) > 1:
        raise SetError(
            f"The JSON has the key {quoted(others[0])}, whose meaning is not certain. "
            "Give only the list of pieces."
        )
    return document[others[0]]


def _colours(piece: object, number: int) -> tuple[list[str], bool]:
    """A piece's colours, and whether their faces are known."""
    named = False
    if isinstance(piece, dict):
        by_face = dict(zip(faces_named(list(piece)), piece.values(), strict=True))
        if missing := [face for face in CUBE.faces if face not in by_face]:
            raise SetError(f"Piece {number} has no colour for {missing[0]}.")
        piece, named = [by_face[face] for face in CUBE.faces], True
    elif isinstance(piece, str):
        piece = piece.replace(",", " ").split() if {" ", ","} & set(piece) else list(piece)
    if isinstance(piece, list):
        if len(piece) == 3 and all(isinstance(pair, list) and len(pair) == 2 for pair in piece):
            piece, named = [colour for pair in piece for colour in pair], True
        if all(type(colour) in (str, int) for colour in piece):
            return [str(colour) for colour in piece], named
    raise SetError(f"Piece {number} is not a list of colours.")
