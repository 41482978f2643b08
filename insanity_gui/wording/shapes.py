"""Shapes and face orders, as they are offered to a person."""

from insanity_gui.language import capital, tr
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.wording.handling import handling_of
from insanity_gui.wording.words import colour_name, labelled, piece_name

COMMON_ORDERS = (
    "front, back, left, right, top, bottom",
    "front, back, right, left, top, bottom",
    "front, back, top, bottom, left, right",
    "front, right, back, left, top, bottom",
    "front, left, back, right, top, bottom",
    "top, bottom, front, back, left, right",
    "top, bottom, left, right, front, back",
    "top, front, right, back, left, bottom",
    "top, left, front, right, back, bottom",
    "top, right, front, bottom, left, back",
    "left, right, front, back, top, bottom",
    "left, front, right, back, top, bottom",
)


def shape_title(name: str) -> str:
    if not name.startswith("prism"):
        return tr("Cubes") if name == "cube" else tr("Bricks")
    sides = name.removeprefix("prism").removesuffix("-flip")
    if name.endswith("-flip"):
        return tr("{sides}-sided prisms that spin and turn over", sides=sides)
    return tr("{sides}-sided prisms that only spin", sides=sides)


def piece_text(puzzle: PuzzleSet, piece: int, orientation: int) -> str:
    """Describe every face of a piece as it stands, for those who cannot see it."""
    faces = zip(puzzle.shape.faces, puzzle.shape.solid.orientations[orientation], strict=True)
    colours = (
        f"{slot_name(slot)} {colour_name(puzzle, puzzle.pieces[piece][face])}"
        for slot, face in faces
    )
    return labelled(capital(piece_name(puzzle, piece)), ", ".join(colours)) + "."


def turning(shape: Shape) -> str:
    return handling_of(shape).restriction(shape)
