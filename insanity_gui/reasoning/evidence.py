"""Which faces to look at while reading a step."""

from insanity_gui.puzzle.notes import Mark, Marked
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.reasoning.logic import Logic, marks_of
from insanity_gui.reasoning.steps import Step


def faces_of(logic: Logic, step: Step) -> frozenset[PieceFace]:
    """The faces that are counted or chained, or else those that the step is about."""
    puzzle = logic.puzzle
    if step.reasons:
        return frozenset().union(*(puzzle.faces_in(reason.about.colour) for reason in step.reasons))
    if step.clash:
        both = (step.clash.piece, *step.pieces)
        return frozenset(face for face in puzzle.faces_in(step.clash.colour) if face.piece in both)
    chained = frozenset(
        PieceFace(link.piece, face)
        for role, path in enumerate(step.paths)
        for link in path
        for face in puzzle.shape.pairs[marks_of(step.before[link.piece]).index(Mark.of(role))]
    )
    piece = step.pieces[0]
    if isinstance(step.wrong, Marked):
        pairs = [step.wrong.pair]
    else:
        after = step.supposed or step.after
        pairs = logic.options.changed_pairs(step.before[piece], after[piece])
    faces = [face for pair in pairs for face in puzzle.shape.pairs[pair]]
    return chained or frozenset(
        PieceFace(piece, face) for face in faces or range(len(puzzle.shape.faces))
    )
