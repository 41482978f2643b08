"""The notes of a saved game, with faces by name.

They are one list, oldest first, in which "suppose" starts each layer of trial notes.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from insanity_gui.formats.saves import fields
from insanity_gui.puzzle.notes import (
    Basis,
    Colours,
    Locked,
    Marked,
    Note,
    Notes,
    candidate_of,
    role_and_pair,
    ways_to_stand,
)
from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN, LEFT_RIGHT
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape

Entry = Note | None  # None starts a supposition.
_SUPPOSE = "suppose"
_KINDS_OF_PAIR = {
    "front-back": (FRONT_BACK, True),
    "left-right": (LEFT_RIGHT, True),
    "hidden": (HIDDEN, True),
    "not-front-back": (FRONT_BACK, False),
    "not-left-right": (LEFT_RIGHT, False),
    "shown": (HIDDEN, False),
}
_NAMES_OF_PAIR = {meaning: name for name, meaning in _KINDS_OF_PAIR.items()}


def write_notes_change(puzzle: PuzzleSet, before: Notes, after: Notes) -> object:
    stay, go, new = fields.difference(_entries(before), _entries(after))
    return [stay, go, [_write(puzzle, entry) for entry in new]]


def read_notes_change(puzzle: PuzzleSet, before: Notes, change: object) -> Notes:
    entries = _entries(before)
    start, end, new = fields.read_difference(change, len(entries))
    entries[start:end] = [_read(puzzle, entry) for entry in new]
    return _notes(entries)


def read_all_notes(puzzle: PuzzleSet, entries: object) -> Notes:
    """Read the whole list of notes, which version 1 stored at each change."""
    return _notes([_read(puzzle, entry) for entry in fields.as_list(entries)])


def faces_shown(shape: Shape, orientation: int) -> list[str]:
    """Name the faces on the first two sides, which tell an orientation from every other."""
    return [shape.faces[face] for face in shape.configurations[orientation][:2]]


@cache
def orientations_by_faces(shape: Shape) -> dict[str, int]:
    """Map the text of each orientation's `faces_shown` to its number."""
    return {str(faces_shown(shape, n)): n for n in range(len(shape.configurations))}


def _entries(notes: Notes) -> list[Entry]:
    return [entry for layer in notes.layers for entry in (None, *layer)][1:]


def _notes(entries: Sequence[Entry]) -> Notes:
    layers: list[list[Note]] = [[]]
    for entry in entries:
        if entry is None:
            layers.append([])
        else:
            layers[-1].append(entry)
    return Notes(tuple(map(tuple, layers)))


def _write(puzzle: PuzzleSet, note: Entry) -> object:
    if note is None:
        return _SUPPOSE
    if isinstance(note, Locked):
        return [note.piece + 1, "locked"]
    about: dict[str, object] = {} if note.basis == Basis.OWN else {"by": note.basis.value}
    if note.teams:  # Colours are numbered as they first occur, which no palette changes.
        colours = list(puzzle.face_counts)
        about["lens"] = [
            [[colours.index(c) + 1 for c in side] for side in team] for team in note.teams
        ]
    return [*_write_mark(puzzle, note), *filter(None, [about])]


def _write_mark(puzzle: PuzzleSet, note: Marked) -> list[object]:
    shape = puzzle.shape
    if shape.has_pairs:
        role, pair = role_and_pair(note.candidate)
        kind = _NAMES_OF_PAIR[role, bool(note.placed)]
        return [note.piece + 1, kind, shape.faces[shape.pairs[pair][0]]]
    row = ways_to_stand(puzzle, note.piece)[note.candidate]
    orientation = shape.rows(puzzle.pieces[note.piece]).index(row)
    return [note.piece + 1, "as" if note.placed else "not", *faces_shown(shape, orientation)]


def _read(puzzle: PuzzleSet, entry: object) -> Entry:
    if entry == _SUPPOSE:
        return None
    fields.require(len(parts := fields.as_list(entry)) >= 2)
    number, kind, *faces = parts
    piece = fields.index_of(number, len(puzzle))
    if kind == "locked":
        return Locked(piece)
    about = faces.pop() if faces and isinstance(faces[-1], dict) else {}
    basis = fields.one_of(about.get("by", Basis.OWN.value), {each.value: each for each in Basis})
    teams = tuple(_read_team(puzzle, team) for team in fields.as_list(about.get("lens", [])))
    return replace(_read_mark(puzzle, piece, kind, faces), basis=basis, teams=teams)


def _read_team(puzzle: PuzzleSet, entry: object) -> Colours:
    colours = list(puzzle.face_counts)
    fields.require(len(sides := fields.as_list(entry)) == 2)
    plus, minus = (
        tuple(colours[fields.index_of(number, len(colours))] for number in fields.as_list(side))
        for side in sides
    )
    return plus, minus


def _read_mark(puzzle: PuzzleSet, piece: int, kind: object, faces: list[object]) -> Marked:
    shape = puzzle.shape
    if not shape.has_pairs:
        row = puzzle.row(piece, fields.one_of(str(faces), orientations_by_faces(shape)))
        placed = fields.one_of(kind, {"as": True, "not": False})
        return Marked(piece, ways_to_stand(puzzle, piece).index(row), placed)
    fields.require(len(faces) == 1)
    pairs = {shape.faces[first]: pair for pair, (first, _) in enumerate(shape.pairs)}
    role, placed = fields.one_of(kind, _KINDS_OF_PAIR)
    return Marked(piece, candidate_of(fields.one_of(faces[0], pairs), role), placed)
