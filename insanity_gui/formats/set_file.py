"""The set file: versioned JSON with faces and colours by name."""

import json
from typing import Any, TypeVar

from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.sets import (
    BLANK,
    WILD,
    WILD_NAME,
    PuzzleSet,
    check_piece_count,
    checked_palette,
    clean_title,
)
from insanity_gui.puzzle.shapes import CUSTOM, Shape

FORMAT = "instant-insanity-set"
VERSION = 1
SUFFIX = ".insanity"
Kind = TypeVar("Kind")


def write_set_file(puzzle: PuzzleSet) -> str:
    """One colour or piece to a line, so that the file reads and compares well."""
    palette = [{"name": c.name, "colour": c.paint, "symbol": c.symbol} for c in puzzle.palette]
    pieces = [
        {face: name or None for face, name in zip(puzzle.shape.faces, names, strict=True)}
        for names in puzzle.colours
    ]
    head = {"format": FORMAT, "version": VERSION, "title": puzzle.title, "credit": puzzle.credit}
    head["shape"] = shape_entry(puzzle.shape)
    lines = [f'  "{key}": {_json(value)}' for key, value in head.items()]
    for key, items in (("palette", palette), ("pieces", pieces)):
        lines.append(f'  "{key}": [\n' + ",\n".join(f"    {_json(i)}" for i in items) + "\n  ]")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def shape_entry(shape: Shape) -> object:
    if shape.name != CUSTOM:
        return shape.name
    return {"faces": len(shape.faces), "configurations": shape.configurations}


def read_shape(entry: object) -> Shape:
    if not isinstance(entry, dict):
        return Shape.named(_typed(entry, str, "shape"))
    listed = _typed(entry.get("configurations"), list, "configurations")
    configurations = [_typed(shown, list, "configuration") for shown in listed]
    return Shape.from_configurations(configurations, _typed(entry.get("faces"), int, "faces"))


def is_set_file(document: object) -> bool:
    return isinstance(document, dict) and ("format" in document or "palette" in document)


def read_set_file(document: Any) -> PuzzleSet:
    if document.get("format") != FORMAT:
        raise SetError(f'This is not a set file: its "format" is not "{FORMAT}".')
    if (version := _typed(document.get("version"), int, "version")) != VERSION:
        raise SetError(
            f"This set file is of version {version}, and this program reads version {VERSION}. "
            "A newer Instant Insanity may open it."
        )
    shape = read_shape(document.get("shape"))
    palette = checked_palette(map(_colour, _typed(document.get("palette"), list, "palette")))
    numbers = {colour.name.casefold(): number for number, colour in enumerate(palette)}
    numbers[WILD_NAME] = WILD
    listed = _typed(document.get("pieces"), list, "pieces")
    check_piece_count(len(listed))
    pieces = tuple(_piece(entry, number, shape, numbers) for number, entry in enumerate(listed, 1))
    title, credit = (clean_title(_typed(document.get(k, ""), str, k)) for k in ("title", "credit"))
    return PuzzleSet(shape, palette, pieces, title, credit)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _typed(value: object, kind: type[Kind], what: str) -> Kind:
    if type(value) is not kind:
        wanted = {"str": "text", "int": "a whole number", "list": "a list", "dict": "an object"}
        raise SetError(f'In the set file, "{what}" is missing or is not {wanted[kind.__name__]}.')
    return value


def _colour(entry: object) -> Colour:
    fields = _typed(entry, dict, "palette entry")
    return Colour(*(_typed(fields.get(key), str, key) for key in ("name", "colour", "symbol")))


def _piece(entry: object, number: int, shape: Shape, numbers: dict[str, int]) -> tuple[int, ...]:
    faces = _typed(entry, dict, f"piece {number}")
    if mismatched := sorted(faces.keys() ^ set(shape.faces)):
        fault = "lacks the face" if mismatched[0] in shape.faces else "has the unknown face"
        raise SetError(f"Piece {number} {fault} {quoted(mismatched[0])}.")
    colours = []
    for face in shape.faces:
        name = (
            None if faces[face] is None else _typed(faces[face], str, f"{face} of piece {number}")
        )
        if name is not None and name.casefold() not in numbers:
            raise SetError(f"Piece {number} has {quoted(name)}, which is not in the palette.")
        colours.append(BLANK if name is None else numbers[name.casefold()])
    return tuple(colours)
