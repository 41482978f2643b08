"""The steps and words that lead someone round a real piece without losing their place."""

from typing import NamedTuple

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.puzzle.solid import Turn
from insanity_gui.wording.words import colour_name, piece_name


class EntryStep(NamedTuple):
    face: int
    orientation: int  # how the piece is held meanwhile


def entry_steps(shape: Shape) -> list[EntryStep]:
    """The front, the top, then round the sides, and the bottom last."""
    solid = shape.solid
    steps, standing = [], 0
    for index, slot in enumerate(solid.side_slots):
        # A brick cannot make a quarter turn, so its narrow faces are read from the side.
        if index and (shape.name != "brick" or index == 2):
            standing = solid.after(standing, [Turn.SPIN_LEFT])
        steps.append(EntryStep(slot, standing))
    if solid.hidden_slots:
        top, bottom = solid.hidden_slots
        steps.insert(1, EntryStep(top, 0))
        steps.append(EntryStep(bottom, solid.after(standing, [Turn.TIP_BACK])))
    return steps


def instruction(puzzle: PuzzleSet, piece: int, index: int) -> str:
    shape, steps = puzzle.shape, entry_steps(puzzle.shape)
    step, question = steps[index], "Which colour faces you?"
    if index == 0:
        face = "a wide face" if shape.name == "brick" else "any face"
        done = "Put that one down, in line with any others. " * (piece > 0)
        return f"{done}Hold {piece_name(puzzle, piece)} with {face} towards you. {question}"
    if step.orientation == steps[index - 1].orientation:
        where = "on top" if shape.pairs else "on its right"
        return f"Keep it just as it is. Which colour is {where}?"
    if step.face in shape.solid.hidden_slots:
        return f"Tip it back, so that the face underneath comes towards you. {question}"
    if shape.name == "brick":
        return f"Spin it half way round, keeping the same end on top. {question}"
    top = (
        colour_name(puzzle, puzzle.pieces[piece][steps[1].face]) if shape.pairs else "the same end"
    )
    front = colour_name(
        puzzle, puzzle.pieces[piece][shape.configurations[steps[index - 1].orientation][0]]
    )
    return f"Keep {top} on top, and spin {front} from the front round to the left. {question}"
