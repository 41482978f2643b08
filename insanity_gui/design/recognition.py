"""Whether a set is a known one in disguise, or would be but for one face or one swap."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from insanity_gui.design.canonical import PieceForm, canonical_form, piece_form
from insanity_gui.puzzle.colour_names import standard_name
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import Piece, PuzzleSet

_known_form = lru_cache(maxsize=32)(canonical_form)


class NearMatch(NamedTuple):
    """Giving this face this colour would make the set the known one of this title."""

    title: str
    piece: int
    face: int
    colour: int


class NearSwap(NamedTuple):
    """Swapping two faces of this cube would make the set the known one of this title.

    Several swaps give the same pairs, and which of them was made cannot be told.
    """

    title: str
    piece: int
    faces: tuple[int, ...]  # These four faces make the two pairs that would change.
    pairs: PieceForm  # Those pairs would have these colours.


class Recognition(NamedTuple):
    known_as: str | None = None
    other_colours: bool = False  # The colours would have to be renamed to match.
    near: tuple[NearMatch, ...] = ()  # A set that is known as it is has none.


def recognise(puzzle: PuzzleSet, known_sets: Sequence[PuzzleSet]) -> Recognition:
    """Look for a set among the known ones. If several match, the first gives the title."""
    totals, patterns = _rough_form(puzzle)
    candidates = [
        known
        for known in _same_shape_and_size(puzzle, known_sets)
        if _may_be_near(totals, patterns, known)
    ]
    if not candidates:
        return Recognition()
    if known := _first_match(puzzle, candidates):
        return Recognition(known.title, other_colours=not _same_colours(puzzle, known))
    return Recognition(near=tuple(_near_matches(puzzle, candidates)))


def near_swaps(puzzle: PuzzleSet, known_sets: Sequence[PuzzleSet]) -> Iterator[NearSwap]:
    """Yield the swaps of two faces on one cube that would give a known set."""
    candidates = _same_shape_and_size(puzzle, known_sets)
    if not (candidates and puzzle.shape.has_pairs):
        return
    for piece, colours in enumerate(puzzle.pieces):
        tried = {piece_form(puzzle.shape, colours)}
        for first, second in itertools.combinations(range(len(colours)), 2):
            swapped = puzzle.repainted(
                {PieceFace(piece, first): colours[second], PieceFace(piece, second): colours[first]}
            )
            form = piece_form(puzzle.shape, swapped.pieces[piece])
            if form not in tried and (known := _first_match(swapped, candidates)):
                changed = [pair for pair in puzzle.shape.pairs if first in pair or second in pair]
                faces = tuple(face for pair in changed for face in pair)
                pairs = [sorted(swapped.pieces[piece][face] for face in pair) for pair in changed]
                yield NearSwap(known.title, piece, faces, tuple(map(tuple, sorted(pairs))))
            tried.add(form)


def _same_shape_and_size(puzzle: PuzzleSet, known_sets: Sequence[PuzzleSet]) -> list[PuzzleSet]:
    return [k for k in known_sets if (k.shape, len(k)) == (puzzle.shape, len(puzzle))]


def _rough_form(puzzle: PuzzleSet) -> tuple[list[int], list[object]]:
    """Return the colours' totals, largest first, and each piece's pattern of repeated colours."""
    totals = sorted(puzzle.face_counts.values(), reverse=True)
    return totals, [_pattern(piece, puzzle.shape.pairs) for piece in puzzle.pieces]


@lru_cache(maxsize=4096)
def _pattern(piece: Piece, pairs: tuple[tuple[int, int], ...]) -> object:
    if not pairs:
        return sorted(map(piece.count, piece))
    return sorted(
        (piece[a] == piece[b], *sorted((piece.count(piece[a]), piece.count(piece[b]))))
        for a, b in pairs
    )


_known_rough_form = lru_cache(maxsize=32)(_rough_form)


def _may_be_near(totals: Sequence[int], patterns: Sequence[object], known: PuzzleSet) -> bool:
    """Rule out most sets quickly: one repaint changes two totals by one, and one piece."""
    known_totals, known_patterns = _known_rough_form(known)
    pairs = itertools.zip_longest(totals, known_totals, fillvalue=0)
    if sum(abs(ours - theirs) for ours, theirs in pairs) > 2:
        return False
    unmatched = list(known_patterns)
    for pattern in patterns:
        if pattern in unmatched:
            unmatched.remove(pattern)
    return len(unmatched) <= 1


def _near_matches(puzzle: PuzzleSet, candidates: Sequence[PuzzleSet]) -> Iterator[NearMatch]:
    known_totals = [sorted(known.face_counts.values()) for known in candidates]
    for piece, colours in enumerate(puzzle.pieces):
        for face, old in enumerate(colours):
            for new in sorted(puzzle.face_counts.keys() - {old}):
                # The colours' totals rule out most repaints, at little cost.
                totals = {**puzzle.face_counts, new: puzzle.face_counts[new] + 1}
                totals[old] = puzzle.face_counts[old] - 1
                if sorted(total for total in totals.values() if total > 0) not in known_totals:
                    continue
                repainted = puzzle.repainted({PieceFace(piece, face): new})
                if known := _first_match(repainted, candidates):
                    yield NearMatch(known.title, piece, face, new)


def _first_match(puzzle: PuzzleSet, candidates: Sequence[PuzzleSet]) -> PuzzleSet | None:
    key = _quick_key(puzzle)
    alike = [known for known in candidates if _known_quick_key(known) == key]
    if not alike:
        return None
    form = canonical_form(puzzle)
    return next((known for known in alike if _known_form(known) == form), None)


def _quick_key(puzzle: PuzzleSet) -> object:
    """Return a key that is equal for the same puzzle, and far quicker than the canonical form.

    It has each piece's pattern, and how often each pair of opposite colours recurs.
    """
    pairs = puzzle.shape.pairs
    patterns = sorted(repr(_pattern(piece, pairs)) for piece in puzzle.pieces)
    uses = Counter(frozenset((piece[a], piece[b])) for piece in puzzle.pieces for a, b in pairs)
    return patterns, sorted(uses.values())


_known_quick_key = lru_cache(maxsize=32)(_quick_key)


def _same_colours(first: PuzzleSet, second: PuzzleSet) -> bool:
    """Say whether the pieces match without renaming colours, except as from "R" to "Red"."""
    numbers: dict[str, int] = {}

    def number(name: str) -> int:
        return numbers.setdefault(standard_name(name) or name.casefold(), len(numbers))

    first_forms, second_forms = (
        sorted(piece_form(each.shape, [number(name) for name in piece]) for piece in each.colours)
        for each in (first, second)
    )
    return first_forms == second_forms
