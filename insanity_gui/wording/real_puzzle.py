"""What the owner of a real puzzle is told, apart from the steps round a piece (see `entry`)."""

from collections import Counter
from collections.abc import Sequence

from insanity_gui.design.recognition import NearSwap
from insanity_gui.design.slips import CheckedSet, Suspect
from insanity_gui.design.telling_apart import distinction
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.design import STACKING, colour_counts, colour_counts_text
from insanity_gui.wording.recognition import known_text, set_name
from insanity_gui.wording.shapes import turning
from insanity_gui.wording.words import (
    capital,
    colour_name,
    counted,
    listed,
    piece_name,
    piece_names,
)

SET_TITLE = "My real puzzle"
SETUP_HEADING = "What is your puzzle like?"
SETUP = "You will enter its pieces one face at a time, and then be shown how to hold each one."
REPLACES_EARLIER = "Begin replaces the puzzle that you entered before."
OWN_MARKINGS_EXAMPLE = "Such as: lion, tiger, bear, seal"
SOLVING = "Solving your puzzle…"
SLIP_HEADING = "Check for a slip first"
KEPT = "It is kept in My sets, on Home."
UNDECIDED_HEADING = "No answer yet"
UNDECIDED = "The search stopped before it found a solution or ruled one out."
IMPOSSIBLE_HEADING = "These pieces cannot be stacked"
IMPOSSIBLE = (
    "However they stand, some side repeats a colour. Compare each with its picture, "
    "or edit the set in Design to see the reason."
)
_LINING_UP = (
    "Hold each cube as its card says, and set them side by side from left to right, in any "
    "order. The front, top, back and underside of the row will show no repeat."
)


def too_few_markings(markings: int, pieces: int) -> str:
    return (
        f"A side shows {counted(pieces, 'piece')}, all different, so the puzzle needs at least "
        f"{counted(pieces, 'marking')}. You have given {markings}."
    )


def face_heading(puzzle: PuzzleSet, piece: int, index: int) -> str:
    name, faces = capital(piece_name(puzzle, piece)), len(puzzle.shape.faces)
    return f"{name} of {len(puzzle)}, face {index + 1} of {faces}"


def confirm_heading(puzzle: PuzzleSet, piece: int) -> str:
    return f"{capital(piece_name(puzzle, piece))} of {len(puzzle)}: is this right?"


def confirm_question(puzzle: PuzzleSet) -> str:
    return f"Turn your {puzzle.shape.noun} over and count its faces. It should have:"


def confirm_counts(puzzle: PuzzleSet, piece: int) -> str:
    return f"{capital(colour_counts(puzzle, piece))}."


def enter_again(puzzle: PuzzleSet, piece: int) -> str:
    return f"Enter {piece_name(puzzle, piece)} again"


def mismatch(puzzle: PuzzleSet) -> str:
    return f"My {puzzle.shape.noun} doesn't match"


def mismatch_of(puzzle: PuzzleSet, piece: int) -> str:
    """Name the piece in its button for a screen reader, which meets it without its card."""
    return f"My {piece_name(puzzle, piece)} doesn't match"


def as_entered(puzzle: PuzzleSet, piece: int) -> str:
    return f"As entered, it has {colour_counts(puzzle, piece)}."


def no_slip(puzzle: PuzzleSet) -> str:
    return f"My {puzzle.shape.noun}s are as entered"


def slip_text(checked: CheckedSet) -> str:
    if checked.near_titles:
        names = listed(map(set_name, checked.near_titles), "or")
        if checked.swaps:
            return f"This is very nearly {names}, so a piece was probably entered wrongly."
        return f"This is one face away from {names}, so a face was probably entered wrongly."
    if checked.suspects:
        return (
            "As entered it has no solution, so a face was probably entered wrongly. "
            "The likeliest come first."
        )
    return (
        "As entered it has no solution, and no single face was found that would give it one. "
        "Compare every piece with its picture."
    )


def suspect_text(puzzle: PuzzleSet, suspect: Suspect) -> str:
    face = _face_name(puzzle, suspect.piece, suspect.face)
    return f"Check the {face}: should it be {colour_name(puzzle, suspect.colour)}?"


def swap_text(puzzle: PuzzleSet, swap: NearSwap) -> str:
    return f"Check the opposite faces: should it have {_opposites(puzzle, swap.pairs)}?"


def _face_name(puzzle: PuzzleSet, piece: int, face: int) -> str:
    """Name a face by those round it, since a piece that was put down has no top or front."""
    shape = puzzle.shape
    names = [colour_name(puzzle, colour) for colour in puzzle.pieces[piece]]
    if shape.has_pairs:
        first, second = next(pair for pair in shape.pairs if face in pair)
        return f"{names[face]} opposite {names[second if face == first else first]}"
    return f"{names[face]} between {names[face - 1]} and {names[(face + 1) % len(names)]}"


def solved_heading(checked: CheckedSet) -> str:
    if len(checked.count.found) > 1:
        return "Here is one of its solutions"
    return "Here is its only solution" if checked.count.exact else "Here is a solution"


def solved_text(puzzle: PuzzleSet, checked: CheckedSet, *, in_row: bool) -> str:
    how = _LINING_UP if in_row else STACKING
    return f"{known_text(checked.recognition)} {how} {turning(puzzle.shape)}".strip()


def telling_apart(puzzle: PuzzleSet, piece: int) -> str:
    found = distinction(puzzle, piece)
    if not (found.twins or found.lookalikes):
        return f"It is the only one with {colour_counts(puzzle, piece)}."
    sentences = [colour_counts_text(puzzle, piece)]
    if found.lookalikes:
        others = piece_names(puzzle, found.lookalikes)
        if found.pairs:
            sentences.append(f"Unlike {others}, it has {_opposites(puzzle, found.pairs)}.")
        else:
            sentences.append(f"Tell it from {others} by the order of its faces.")
    if found.twins:
        twins = piece_names(puzzle, found.twins)
        sentences.append(f"It can stand in for {twins}: go by the faces that will show.")
    return " ".join(sentences)


def _opposites(puzzle: PuzzleSet, pairs: Sequence[Sequence[int]]) -> str:
    times = {1: "", 2: " twice", 3: " three times"}
    return listed(
        f"{colour_name(puzzle, first)} opposite {colour_name(puzzle, second)}{times[count]}"
        for (first, second), count in Counter(map(tuple, pairs)).items()
    )
