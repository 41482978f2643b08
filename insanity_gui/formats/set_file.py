"""The set file: versioned JSON with faces and colours by name."""

import base64
from typing import Any

from insanity_gui.formats.json_fields import json_text, typed_field
from insanity_gui.game.goals import STACK, Goal, all_goals, goal_named
from insanity_gui.language import tr, tr_later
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
VERSION = 4
_VERSION_WITHOUT_FILLS = 3  # This is written where it will do, since earlier releases read it.
SUFFIX = ".insanity"
_KIND = tr_later("the set file")


def write_set_file(puzzle: PuzzleSet, goal: Goal | None = None) -> str:
    """Write one colour or piece to a line, so that the file reads and compares well."""
    palette = [
        {"name": c.name, "colour": c.paint, "symbol": c.symbol}
        | ({"picture": base64.b64encode(c.picture).decode()} if c.picture else {})
        | ({"fills": True} if c.fills else {})
        for c in puzzle.palette
    ]
    pieces = [
        {face: name or None for face, name in zip(puzzle.shape.faces, names, strict=True)}
        for names in puzzle.colours
    ]
    version = VERSION if any(c.fills for c in puzzle.palette) else _VERSION_WITHOUT_FILLS
    head = {"format": FORMAT, "version": version, "title": puzzle.title, "credit": puzzle.credit}
    head |= {"goal": goal.name} if goal else {}
    head["shape"] = shape_entry(puzzle.shape)
    lines = [f'  "{key}": {json_text(value)}' for key, value in head.items()]
    for key, items in (("palette", palette), ("pieces", pieces)):
        lines.append(f'  "{key}": [\n' + ",\n".join(f"    {json_text(i)}" for i in items) + "\n  ]")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def shape_entry(shape: Shape) -> object:
    if shape.name != CUSTOM:
        return shape.name
    return {"faces": len(shape.faces), "configurations": shape.configurations}


def read_shape(entry: object) -> Shape:
    if not isinstance(entry, dict):
        return Shape.named(typed_field(_KIND, entry, str, "shape"))
    listed = typed_field(_KIND, entry.get("configurations"), list, "configurations")
    configurations = [typed_field(_KIND, shown, list, "configuration") for shown in listed]
    return Shape.from_configurations(
        configurations, typed_field(_KIND, entry.get("faces"), int, "faces")
    )


def is_set_file(document: object) -> bool:
    return isinstance(document, dict) and ("format" in document or "palette" in document)


def read_set_file(document: Any) -> PuzzleSet:
    if document.get("format") != FORMAT:
        # Translators: "format" is a key of a JSON file, so keep it.
        raise SetError(tr('This is not a set file: its "format" is not "{format}".', format=FORMAT))
    if (version := typed_field(_KIND, document.get("version"), int, "version")) not in range(
        1, VERSION + 1
    ):
        raise SetError(
            tr(
                "This set file is of version {version}, and this program reads up to {newest}. A "
                "newer Instant Insanity may open it.",
                version=version,
                newest=VERSION,
            )
        )
    shape = read_shape(document.get("shape"))
    entries = typed_field(_KIND, document.get("palette"), list, "palette")
    palette = checked_palette(_colour(entry, version) for entry in entries)
    numbers = {colour.name.casefold(): number for number, colour in enumerate(palette)}
    numbers[WILD_NAME] = WILD
    listed = typed_field(_KIND, document.get("pieces"), list, "pieces")
    check_piece_count(len(listed))
    pieces = tuple(_piece(entry, number, shape, numbers) for number, entry in enumerate(listed, 1))
    title, credit = (
        clean_title(typed_field(_KIND, document.get(k, ""), str, k)) for k in ("title", "credit")
    )
    return PuzzleSet(shape, palette, pieces, title, credit)


def read_goal_of(document: Any, puzzle: PuzzleSet) -> Goal:
    """Return the goal that a set file or a pack's challenge names for its set."""
    name = typed_field(_KIND, document.get("goal", STACK.name), str, "goal")
    if (goal := goal_named(name)) is None:
        names = ", ".join(each.name for each in all_goals())
        raise SetError(tr("The goal {name} is not one of {names}.", name=quoted(name), names=names))
    if not (goal.suits(puzzle) or puzzle.count_of(BLANK)):
        raise SetError(tr("The set does not suit the goal {name}.", name=quoted(name)))
    return goal


def _colour(entry: object, version: int) -> Colour:
    fields = typed_field(_KIND, entry, dict, tr("palette entry"))
    name, paint, symbol = (
        typed_field(_KIND, fields.get(key), str, key) for key in ("name", "colour", "symbol")
    )
    if version == 1:  # Version 1 had no pictures, and ignored keys that it did not know.
        return Colour(name, paint, symbol)
    return Colour(
        name,
        paint,
        symbol,
        read_picture(typed_field(_KIND, fields.get("picture", ""), str, "picture")),
        version > _VERSION_WITHOUT_FILLS
        and typed_field(_KIND, fields.get("fills", False), bool, "fills"),
    )


def read_picture(text: str) -> bytes:
    try:
        return base64.b64decode(text, validate=True)
    except ValueError:
        raise SetError(tr("A picture in the set is damaged: it is not base 64.")) from None


def _piece(entry: object, number: int, shape: Shape, numbers: dict[str, int]) -> tuple[int, ...]:
    faces = typed_field(_KIND, entry, dict, tr("piece {number}", number=number))
    if mismatched := sorted(faces.keys() ^ set(shape.faces)):
        if mismatched[0] in shape.faces:
            raise SetError(
                tr(
                    "Piece {number} lacks the face {face}.",
                    number=number,
                    face=quoted(mismatched[0]),
                )
            )
        raise SetError(
            tr(
                "Piece {number} has the unknown face {face}.",
                number=number,
                face=quoted(mismatched[0]),
            )
        )
    colours = []
    for face in shape.faces:
        name = faces[face]
        if name is None:
            colours.append(BLANK)
        elif isinstance(name, str) and name.casefold() in numbers:
            colours.append(numbers[name.casefold()])
        else:
            # Translators: The face is a key of a JSON file, in English.
            place = tr("{face} of piece {number}", face=face, number=number)
            raise SetError(
                tr(
                    "Piece {number} has {name}, which is not in the palette.",
                    number=number,
                    name=quoted(typed_field(_KIND, name, str, place)),
                )
            )
    return tuple(colours)
