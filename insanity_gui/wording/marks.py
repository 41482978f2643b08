"""Marks and rows in words."""

from insanity_gui.puzzle.notes import Locked, Mark, Marked, Note
from insanity_gui.puzzle.sets import PuzzleSet, Row
from insanity_gui.reasoning.logic import Logic, State, marks_of
from insanity_gui.wording.words import (
    capital,
    colour_name,
    columns,
    listed,
    pair_name,
    piece_name,
    spelt,
)

MARK_NAMES = {
    Mark.HIDDEN: "hidden",
    Mark.SHOWN: "shown",
    Mark.FRONT_BACK: "front-back",
    Mark.LEFT_RIGHT: "left-right",
}
ROLE_NAMES = ("front-back", "left-right", "hidden")
DIRECTIONS = {role: capital(name) for role, name in enumerate(ROLE_NAMES[:2])}


def pair_phrase(puzzle: PuzzleSet, cube: int, pair: int) -> str:
    """ "red-blue pair", or "second red-blue pair" on a cube that has two."""
    colours = [sorted(puzzle.pieces[cube][face] for face in faces) for faces in puzzle.shape.pairs]
    twins = [other for other in range(3) if colours[other] == colours[pair]]
    which = ("first ", "second ", "third ")[twins.index(pair)] if len(twins) > 1 else ""
    return f"{which}{pair_name(puzzle, cube, twins[0])} pair"


def row_phrase(puzzle: PuzzleSet, row: Row) -> str:
    return "-".join(colour_name(puzzle, colour) for colour in row)


def change_phrase(logic: Logic, piece: int, before: State, after: State, *, must: bool) -> str:
    """What becomes known about a piece, as a clause."""
    if not after[piece]:
        return f"{piece_name(logic.puzzle, piece)} has no way left to stand"
    describe = _marks_change if logic.puzzle.shape.has_pairs else _rows_change
    return describe(logic, piece, before[piece], after[piece], must)


def _verb(plain: str, must: bool) -> str:
    return f"must {plain}" if must else f"{plain}s"


def _rows_change(logic: Logic, piece: int, before: int, after: int, must: bool) -> str:
    puzzle = logic.puzzle
    name = piece_name(puzzle, piece)
    left = logic.rows_in(piece, after)
    gone = logic.rows_in(piece, before & ~after)
    if len(left) == 1:
        return f"{name} {_verb('read', must)} {row_phrase(puzzle, left[0])}"
    if len(gone) > 2:
        ways = spelt(len(gone) + len(left))
        return f"{name} loses {spelt(len(gone))} of its {ways} ways to stand"
    return f"{name} cannot read {listed((row_phrase(puzzle, row) for row in gone), 'or')}"


def _marks_change(logic: Logic, piece: int, before: int, after: int, must: bool) -> str:
    puzzle = logic.puzzle
    name = piece_name(puzzle, piece)
    old, new = marks_of(before), marks_of(after)
    changed = {mark: pair for pair, mark in enumerate(new) if mark != old[pair]}
    parts = [
        f"its {pair_phrase(puzzle, piece, changed[mark])} {MARK_NAMES[mark]}"
        for mark in (Mark.FRONT_BACK, Mark.LEFT_RIGHT)
        if mark in changed
    ]
    if Mark.HIDDEN in changed:
        hidden = pair_phrase(puzzle, piece, changed[Mark.HIDDEN])
        hides = f"{name} {_verb('hide', must)} its {hidden}"
        return f"{hides}, with {listed(parts)}" if parts else hides
    if parts:
        return f"{name} {_verb('put', must)} {listed(parts)}"
    return f"{name}'s {pair_phrase(puzzle, piece, changed[Mark.SHOWN])} {_verb('show', must)}"


def note_phrase(puzzle: PuzzleSet, note: Note) -> str:
    """A note that the player wrote, as a noun."""
    name = piece_name(puzzle, note.piece)
    if isinstance(note, Locked):
        return f"the lock on {name}"
    if isinstance(note, Marked):
        mark = MARK_NAMES[note.mark] if note.mark else ""
        return f"the {mark} mark on {name}'s {pair_phrase(puzzle, note.piece, note.pair)}"
    return f"the mark that {name} does not read {row_phrase(puzzle, note.row)}"


def pieces_table(puzzle: PuzzleSet) -> list[str]:
    """The set as an argument refers to it."""
    rows = []
    for number, piece in enumerate(puzzle.pieces):
        if puzzle.shape.has_pairs:
            cells = [pair_phrase(puzzle, number, pair).removesuffix(" pair") for pair in range(3)]
        else:
            cells = [row_phrase(puzzle, piece)]
        rows.append([f"  {capital(piece_name(puzzle, number))}:", *cells])
    return columns(rows)
