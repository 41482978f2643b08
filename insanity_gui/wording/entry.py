"""The steps and words that lead someone round a real piece without losing their place."""

from typing import NamedTuple

from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.puzzle.solid import Turn
from insanity_gui.wording.handling import handling_of
from insanity_gui.wording.words import colour_name, piece_name, sentences

_QUESTION = tr_later("What is on the face towards you?")


class EntryStep(NamedTuple):
    face: int
    orientation: int  # The piece is held this way while the face is read.


def entry_steps(shape: Shape) -> list[EntryStep]:
    """List the faces in the order of entry: front, top, round the sides, and bottom."""
    solid = shape.solid
    steps = []
    orientation = 0
    for side, slot in enumerate(solid.side_slots):
        if side > 0 and handling_of(shape).spins_to_read(side):
            orientation = solid.after(orientation, [Turn.SPIN_LEFT])
        steps.append(EntryStep(slot, orientation))
    if solid.hidden_slots:
        top, bottom = solid.hidden_slots
        steps.insert(1, EntryStep(top, 0))
        steps.append(EntryStep(bottom, solid.after(orientation, [Turn.TIP_BACK])))
    return steps


def instruction(puzzle: PuzzleSet, piece: int, index: int) -> str:
    shape = puzzle.shape
    handling = handling_of(shape)
    if index == 0:
        done = tr("Put that one down, in line with any others.") if piece > 0 else ""
        return sentences(done, handling.first_hold(piece=piece_name(puzzle, piece)), _QUESTION())
    steps = entry_steps(shape)
    previous, step = steps[index - 1], steps[index]
    if step.orientation == previous.orientation:
        return sentences(tr("Keep it just as it is."), handling.unturned_question())
    if step.face in shape.solid.hidden_slots:
        return sentences(
            tr("Tip it back, so that the face underneath comes towards you."), _QUESTION()
        )
    front = colour_name(puzzle, puzzle.row(piece, previous.orientation)[0])
    top = colour_name(puzzle, puzzle.pieces[piece][steps[1].face])  # Only a cube's words use it.
    return sentences(handling.spin(front, top), _QUESTION())


def instruction_from_any_hold(puzzle: PuzzleSet, piece: int, index: int) -> str:
    """Ask for a face without "spin it", since the piece may have been put down or turned."""
    shape = puzzle.shape
    handling = handling_of(shape)
    if index == 0:
        return sentences(handling.first_hold(piece=piece_name(puzzle, piece)), _QUESTION())
    steps = entry_steps(shape)
    faces = shape.solid.orientations[steps[index].orientation]
    entered = {
        shape.faces[faces.index(step.face)]: colour_name(puzzle, puzzle.pieces[piece][step.face])
        for step in steps[:index]
    }
    if faces[shape.solid.side_slots[0]] == steps[index].face:
        return sentences(handling.find_hold(entered), _QUESTION())
    return sentences(handling.find_hold(entered), handling.unturned_question())
