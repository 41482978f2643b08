"""A step of reasoning as pages: where to look, why, and what to do."""

import itertools
from collections.abc import Sequence

from insanity_gui.puzzle.notes import HIDDEN, Locked, Marked, Note
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.logic import Logic, marks_of
from insanity_gui.reasoning.pages import Point, StepPage
from insanity_gui.reasoning.steps import Link, Step, Technique
from insanity_gui.wording.counts import counting_text
from insanity_gui.wording.marks import (
    MARK_NAMES,
    ROLE_NAMES,
    change_phrase,
    note_phrase,
    pair_phrase,
    row_phrase,
)
from insanity_gui.wording.words import (
    capital,
    colour_name,
    colour_noun,
    listed,
    piece_name,
    piece_names,
)

TITLES = {
    Technique.MISTAKE: "A wrong note",
    Technique.LAST_ROLE: "The last role",
    Technique.HIDDEN_COUNT: "Count the hidden faces",
    Technique.DIRECTION_COUNT: "Count a direction",
    Technique.SIDE_COUNT: "Check a side",
    Technique.FREE_CHOICE: "A free choice",
    Technique.SUPPOSE: "Suppose",
    Technique.CHAIN: "Follow the chain",
    Technique.STAND: "One way left",
}
PAIRS = (
    "Each cube has three pairs of opposite faces. One pair is hidden, at the top and bottom, "
    "one goes front-back and one left-right."
)
_LOOK = {
    Technique.MISTAKE: "Something that you have noted about {} cannot be right.",
    Technique.LAST_ROLE: "Look at your marks on {}. What is left for its other pairs?",
    Technique.FREE_CHOICE: "Nothing more is forced, but {} has a choice that cannot go wrong.",
    Technique.SUPPOSE: "Counting alone is stuck. Try an idea on {}, and see if it breaks a count.",
    Technique.CHAIN: "Every pair has its role. Which way round do {}'s pairs go?",
    Technique.STAND: "Look at {}. How many ways to stand has it left?",
}
_CUBE_SIDES = ("at the front", "on the right", "at the back", "on the left")


def introduction(puzzle: PuzzleSet) -> str:
    if not puzzle.shape.has_pairs:
        return 'A piece "reads" the colours that it shows on side 1, side 2 and so on.'
    return f"{PAIRS} First find each pair's role, then which way round it goes."


def _where_to_look(logic: Logic, step: Step) -> str:
    puzzle, name = logic.puzzle, piece_name(logic.puzzle, step.pieces[0])
    if not step.reasons:
        return _LOOK[step.technique].format(name)
    count = step.reasons[0].about
    colour = colour_noun(puzzle, count.colour)
    if not logic.puzzle.shape.has_pairs:
        return f"Look at {puzzle.shape.sides[count.place]}. Which piece shows {colour} there?"
    if len(step.reasons) > 1:
        return f"Look at {name}. Where is there still room for each of its pairs?"
    if count.place == HIDDEN:
        return f"Count the faces of {colour}. How many of them are hidden, and on which cubes?"
    return f"Look at {colour}. Which cubes can put it {ROLE_NAMES[count.place]}?"


def page_text(logic: Logic, page: StepPage) -> str:
    step = page.step
    match page.point:
        case Point.WHERE_TO_LOOK:
            return _where_to_look(logic, step)
        case Point.REASON:
            return _plain_text(logic, step)
        case Point.SUPPOSITION:
            return f"Suppose {_supposed(logic, step)}."
        case Point.SUPPOSITION_FAILS:
            return f"So the supposition fails: {_conclusion(logic, step)}."
        case Point.ONLY_BY_SEARCH:
            if step.wrong:
                return _unexplained(logic, step, step.wrong)
            return (
                f"Suppose {_supposed(logic, step)}. No short argument rules that out, "
                f"but a search of every case does, so {_conclusion(logic, step)}."
            )
        case Point.WHAT_TO_DO:
            return _what_to_do(logic, step, page.notes)


def _supposed(logic: Logic, step: Step) -> str:
    if step.wrong is None:
        assert step.supposed
        return change_phrase(logic, step.pieces[0], step.before, step.supposed, must=False)
    others = "" if step.before == logic.start else ", and your earlier notes too"
    return f"{note_phrase(logic.puzzle, step.wrong)} is right{others}"


def _conclusion(logic: Logic, step: Step) -> str:
    if step.wrong:
        return "it is wrong"
    return change_phrase(logic, step.pieces[0], step.before, step.after, must=True)


def _what_to_do(logic: Logic, step: Step, notes: Sequence[Note]) -> str:
    puzzle = logic.puzzle
    if step.wrong:
        return f"Take away {note_phrase(puzzle, step.wrong)}."
    if step.orientation is not None:
        return f"{_standing(puzzle, step.pieces[0], step.orientation)} Then lock it."
    sentences = []
    for piece in step.pieces:
        if logic.puzzle.shape.has_pairs:
            marks = listed(
                f"the {pair_phrase(puzzle, piece, note.pair)} {MARK_NAMES[note.mark]}"
                for note in notes
                if isinstance(note, Marked) and note.mark and note.piece == piece
            )
            sentences.append(f"On {piece_name(puzzle, piece)}, mark {marks}.")
        else:
            known = change_phrase(logic, piece, step.before, step.after, must=True)
            sentences.append(f"Note that {known}.")
    return " ".join(sentences)


def _plain_text(logic: Logic, step: Step) -> str:
    if step.reasons:
        return counting_text(logic, step)
    puzzle, piece = logic.puzzle, step.pieces[0]
    name = piece_name(puzzle, piece)
    if step.technique == Technique.LAST_ROLE:
        known = listed(
            f"its {pair_phrase(puzzle, piece, pair)} is {MARK_NAMES[mark]}"
            for pair, mark in enumerate(marks_of(step.after[piece]))
            if mark
        )
        return f"A cube has one pair in each role. So on {name}, {known}."
    if step.orientation is not None:
        row = puzzle.row(piece, step.orientation)
        if not step.paths:
            return f"{capital(name)} can only read {row_phrase(puzzle, row)}, so stand it that way."
        reasons = [
            _path_text(puzzle, piece, role, path)
            for role, path in enumerate(step.paths)
            if row[role] != row[role + 2]  # a loop has no way round
        ]
        if not any(step.paths):
            reasons = [f"Nothing fixes which way round {name}'s pairs go: that is a free choice."]
        return " ".join([*reasons, _standing(puzzle, piece, step.orientation)])
    if not logic.symmetric(step.before) or logic.symmetric(step.after):
        freedom = "Whichever way this is decided, the stack can still be finished"
    elif logic.puzzle.shape.has_pairs:
        freedom = (
            "No pair has a direction yet, and a quarter turn of the whole stack swaps "
            "front-back with left-right"
        )
    else:
        freedom = "No piece is placed yet, and the whole stack can be turned"
    choice = change_phrase(logic, piece, step.before, step.after, must=False)
    return f"{freedom}. So this is a free choice: say that {choice}."


def _unexplained(logic: Logic, step: Step, wrong: Note) -> str:
    note = capital(note_phrase(logic.puzzle, wrong))
    if step.clash:
        other, side, colour = step.clash
        both = capital(piece_names(logic.puzzle, sorted((other, wrong.piece))))
        where = _CUBE_SIDES[side] if logic.puzzle.shape.has_pairs else f"on side {side + 1}"
        return (
            f"{both} are both locked with {colour_noun(logic.puzzle, colour)} {where}. "
            "That is a clash, so one of the locks must go."
        )
    if step.supposed and not all(step.supposed):
        return f"{note} contradicts your other notes on it: they leave it no way to stand."
    others = step.before != logic.start or isinstance(wrong, Locked)
    return (
        f"{note} is wrong: a search finds no solution with it{' and the others' if others else ''}."
    )


def _path_text(puzzle: PuzzleSet, piece: int, role: int, path: Sequence[Link]) -> str:
    if not path:
        pair = f"{piece_name(puzzle, piece)}'s {ROLE_NAMES[role]} pair"
        return f"No cube that stands so far bears on {pair}, so either way round will do."

    def shows(colour: int, side: int) -> str:
        return f"{colour_name(puzzle, colour)} {_CUBE_SIDES[side % 4]}"

    first, *_, last = path
    start = f"{capital(piece_name(puzzle, first.piece))} has {shows(first.colour, first.side)}"
    clauses = [
        f"{piece_name(puzzle, link.piece)} has {shows(before.colour, link.side + 2)} "
        f"and {shows(link.colour, link.side)}"
        for before, link in itertools.pairwise(path[:-1])
    ]
    clauses.append(f"{piece_name(puzzle, piece)} has {shows(last.colour, last.side)}")
    return f"{start}, and it cannot be there twice. So {', and then '.join(clauses)}."


def _standing(puzzle: PuzzleSet, piece: int, orientation: int) -> str:
    row, name = puzzle.row(piece, orientation), piece_name(puzzle, piece)
    if not puzzle.shape.has_pairs:
        return f"Turn {name} to read {row_phrase(puzzle, row)}."
    places = (f"{colour_name(puzzle, row[side])} {_CUBE_SIDES[side]}" for side in (0, 2, 3, 1))
    return f"Stand {name} with {listed(places)}."
