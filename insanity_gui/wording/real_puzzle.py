"""What the owner of a real puzzle is told, apart from the steps round a piece (see `entry`)."""

from collections import Counter
from collections.abc import Sequence

from insanity_gui.design.recognition import NearSwap
from insanity_gui.design.slips import CheckedSet, Suspect
from insanity_gui.design.telling_apart import distinction
from insanity_gui.language import capital, tr, tr_later
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.design import STACKING, colour_counts, colour_counts_text
from insanity_gui.wording.recognition import known_text, set_name
from insanity_gui.wording.shapes import turning
from insanity_gui.wording.words import (
    alternatives,
    colour_name,
    listed,
    piece_name,
    piece_names,
    piece_noun,
    plural_piece_noun,
    sentences,
)

SET_TITLE = tr_later("My real puzzle")
SETUP_HEADING = tr_later("What is your puzzle like?")
SETUP = tr_later(
    "You will enter its pieces one face at a time, and then be shown how to hold each one."
)
REPLACES_EARLIER = tr_later("Begin replaces the puzzle that you entered before.")
OWN_MARKINGS_EXAMPLE = tr_later("Such as: lion, tiger, bear, seal")
SOLVING = tr_later("Solving your puzzle…")
SLIP_HEADING = tr_later("Check for a slip first")
KEPT = tr_later("It is kept in My sets, on Home.")
UNDECIDED_HEADING = tr_later("No answer yet")
UNDECIDED = tr_later("The search stopped before it found a solution or ruled one out.")
IMPOSSIBLE_HEADING = tr_later("These pieces cannot be stacked")
IMPOSSIBLE = tr_later(
    "However they stand, some side repeats a colour. Compare each with its picture, "
    "or edit the set in Design to see the reason."
)
_LINING_UP = tr_later(
    "Hold each cube as its card says, and set them side by side from left to right, in any "
    "order. The front, top, back and underside of the row will show no repeat."
)


def too_few_markings(markings: int, pieces: int) -> str:
    return tr(
        "A side shows {pieces} pieces, all different, so the puzzle needs at least {pieces} "
        "markings. You have given {markings}.",
        pieces=pieces,
        markings=markings,
    )


def face_heading(puzzle: PuzzleSet, piece: int, index: int) -> str:
    return tr(
        "{Piece} of {pieces}, face {face} of {faces}",
        piece=piece_name(puzzle, piece),
        pieces=len(puzzle),
        face=index + 1,
        faces=len(puzzle.shape.faces),
    )


def confirm_heading(puzzle: PuzzleSet, piece: int) -> str:
    return tr(
        "{Piece} of {pieces}: is this right?", piece=piece_name(puzzle, piece), pieces=len(puzzle)
    )


def confirm_question(puzzle: PuzzleSet) -> str:
    return tr(
        "Turn your {piece} over and count its faces. It should have:",
        piece=piece_noun(puzzle.shape),
    )


def confirm_counts(puzzle: PuzzleSet, piece: int) -> str:
    return f"{capital(colour_counts(puzzle, piece))}."


def enter_again(puzzle: PuzzleSet, piece: int) -> str:
    return tr("Enter {piece} again", piece=piece_name(puzzle, piece))


def mismatch(puzzle: PuzzleSet) -> str:
    return tr("My {piece} doesn't match", piece=piece_noun(puzzle.shape))


def mismatch_of(puzzle: PuzzleSet, piece: int) -> str:
    """Name the piece in its button for a screen reader, which meets it without its card."""
    return tr("My {piece} doesn't match", piece=piece_name(puzzle, piece))


def as_entered(puzzle: PuzzleSet, piece: int) -> str:
    return tr("As entered, it has {colours}.", colours=colour_counts(puzzle, piece))


def no_slip(puzzle: PuzzleSet) -> str:
    return tr("My {pieces} are as entered", pieces=plural_piece_noun(puzzle.shape))


def slip_text(checked: CheckedSet) -> str:
    if checked.near_titles:
        names = alternatives(map(set_name, checked.near_titles))
        if checked.swaps:
            return tr(
                "This is very nearly {sets}, so a piece was probably entered wrongly.", sets=names
            )
        return tr(
            "This is one face away from {sets}, so a face was probably entered wrongly.", sets=names
        )
    if checked.suspects:
        return tr(
            "As entered it has no solution, so a face was probably entered wrongly. "
            "The likeliest come first."
        )
    return tr(
        "As entered it has no solution, and no single face was found that would give it one. "
        "Compare every piece with its picture."
    )


def suspect_text(puzzle: PuzzleSet, suspect: Suspect) -> str:
    """Name a face by those round it, since a piece that was put down has no top or front."""
    shape, face, wanted = puzzle.shape, suspect.face, colour_name(puzzle, suspect.colour)
    names = [colour_name(puzzle, colour) for colour in puzzle.pieces[suspect.piece]]
    if shape.has_pairs:
        first, second = next(pair for pair in shape.pairs if face in pair)
        return tr(
            "Check the {colour} opposite {other}: should it be {wanted}?",
            colour=names[face],
            other=names[second if face == first else first],
            wanted=wanted,
        )
    return tr(
        "Check the {colour} between {before} and {after}: should it be {wanted}?",
        colour=names[face],
        before=names[face - 1],
        after=names[(face + 1) % len(names)],
        wanted=wanted,
    )


def swap_text(puzzle: PuzzleSet, swap: NearSwap) -> str:
    return tr(
        "Check the opposite faces: should it have {pairs}?", pairs=_opposites(puzzle, swap.pairs)
    )


def solved_heading(checked: CheckedSet) -> str:
    if len(checked.count.found) > 1:
        return tr("Here is one of its solutions")
    return tr("Here is its only solution") if checked.count.exact else tr("Here is a solution")


def solved_text(puzzle: PuzzleSet, checked: CheckedSet, *, in_row: bool) -> str:
    how = _LINING_UP() if in_row else STACKING()
    return sentences(known_text(checked.recognition), how, turning(puzzle.shape))


def telling_apart(puzzle: PuzzleSet, piece: int) -> str:
    found = distinction(puzzle, piece)
    if not (found.twins or found.lookalikes):
        return tr("It is the only one with {colours}.", colours=colour_counts(puzzle, piece))
    facts = [colour_counts_text(puzzle, piece)]
    if found.lookalikes:
        others = piece_names(puzzle, found.lookalikes)
        if found.pairs:
            facts.append(
                tr(
                    "Unlike {others}, it has {pairs}.",
                    others=others,
                    pairs=_opposites(puzzle, found.pairs),
                )
            )
        else:
            facts.append(tr("Tell it from {others} by the order of its faces.", others=others))
    if found.twins:
        facts.append(
            tr(
                "It can stand in for {others}: go by the faces that will show.",
                others=piece_names(puzzle, found.twins),
            )
        )
    return sentences(*facts)


def _opposites(puzzle: PuzzleSet, pairs: Sequence[Sequence[int]]) -> str:
    by_count = {
        1: tr_later("{first} opposite {second}"),
        2: tr_later("{first} opposite {second} twice"),
        3: tr_later("{first} opposite {second} three times"),
    }
    return listed(
        by_count[count](first=colour_name(puzzle, first), second=colour_name(puzzle, second))
        for (first, second), count in Counter(map(tuple, pairs)).items()
    )
