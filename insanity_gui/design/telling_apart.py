"""What tells one real piece from the others of its set, where counting colours is not enough."""

import itertools
from collections import Counter
from dataclasses import dataclass

from insanity_gui.design.canonical import PieceForm, piece_form
from insanity_gui.puzzle.sets import PuzzleSet


@dataclass(frozen=True)
class Distinction:
    twins: tuple[int, ...]  # These other pieces can show just the same rows.
    lookalikes: tuple[int, ...]  # These have the same counts of colours, but are not twins.
    pairs: PieceForm  # These are the fewest of a cube's pairs that no lookalike has all of.


def distinction(puzzle: PuzzleSet, piece: int) -> Distinction:
    forms = [piece_form(puzzle.shape, colours) for colours in puzzle.pieces]
    same_counts = [
        other
        for other, colours in enumerate(puzzle.pieces)
        if other != piece and sorted(colours) == sorted(puzzle.pieces[piece])
    ]
    twins = tuple(other for other in same_counts if forms[other] == forms[piece])
    lookalikes = tuple(other for other in same_counts if other not in twins)
    if not (lookalikes and puzzle.shape.has_pairs):
        return Distinction(twins, lookalikes, ())
    choices = (pairs for n in (1, 2, 3) for pairs in itertools.combinations(forms[piece], n))
    telling = next(
        pairs
        for pairs in choices
        if not any(Counter(pairs) <= Counter(forms[other]) for other in lookalikes)
    )
    return Distinction(twins, lookalikes, telling)
