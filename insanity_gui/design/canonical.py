"""Computes a canonical form, which two sets share exactly when they are the same puzzle.

Sets are the same puzzle if they differ only by the colours' names and the pieces' order, turning
and mirroring. A cube, a brick or a prism that turns over can be mirrored by itself, since it
still shows the same rows. Other pieces can only be mirrored all together: to mirror one prism
that only spins would change the solutions.

The method is that of graph isomorphism programs (individualisation and refinement): rank the
colours by how they are used, try each way to break a tie, and keep the least description.
"""

import bisect
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from insanity_gui.puzzle.sets import BLANK, Piece, PuzzleSet
from insanity_gui.puzzle.shapes import Shape

MOST_PIECES = 12

PieceForm = tuple[tuple[int, ...], ...]  # A piece has the same form however it is turned.
Description = tuple[PieceForm, ...]  # A description is every piece's form, sorted.
Describer = Callable[[Sequence[int]], PieceForm]
Ranks = dict[int, int]  # A colour's rank counts those before it, so tied colours share one.

# These stand for colours in a description, as WILD and BLANK do.
_USED_ONCE = BLANK - 1
_BEING_RANKED = BLANK - 2
_FIRST_SETTLED = BLANK - 3  # Colours whose ranks are final count down from here.


class CanonicalForm(NamedTuple):
    shape: Shape
    groups: tuple[Description, ...]


def canonical_form(puzzle: PuzzleSet) -> CanonicalForm:
    if len(puzzle) > MOST_PIECES:
        raise ValueError(f"a canonical form is for sets of up to {MOST_PIECES} pieces")
    return _form(puzzle, _describers(puzzle.shape))


def are_the_same(first: PuzzleSet, second: PuzzleSet, check_time: Callable[[], object]) -> bool:
    """Compare sets of any size. `check_time` is called often, and may raise to end the search."""

    def checking(describe: Describer, colours: Sequence[int]) -> PieceForm:
        check_time()
        return describe(colours)

    def summary(puzzle: PuzzleSet) -> object:
        return puzzle.shape, len(puzzle), sorted(puzzle.face_counts.values())

    if summary(first) != summary(second):
        return False
    describers: list[Describer] = [partial(checking, each) for each in _describers(first.shape)]
    return _form(first, describers) == _form(second, describers)


def _form(puzzle: PuzzleSet, describers: Sequence[Describer]) -> CanonicalForm:
    shape, counts = puzzle.shape, puzzle.face_counts
    # Colours with one face are interchangeable, so they need no ranks.
    pieces = [tuple(_USED_ONCE if counts[c] == 1 else c for c in piece) for piece in puzzle.pieces]
    return CanonicalForm(shape, min(_group_descriptions(pieces, each) for each in describers))


def form_for_identity(puzzle: PuzzleSet) -> object:
    """Return the canonical form's groups or, for a set too large for those, a weaker description.

    In a large set no ties between colours are broken, which could take too long. If any remain,
    the set is known only as it is listed, since other puzzles may have the same description.
    Saves store a digest of the result, so it must never change.
    """
    if len(puzzle) <= MOST_PIECES:
        return canonical_form(puzzle).groups
    forms = [_Search(puzzle.pieces, each).without_ties() for each in _describers(puzzle.shape)]
    return min(filter(None, forms), default=puzzle.pieces)


def piece_form(shape: Shape, colours: Sequence[int], *, mirrored: bool = False) -> PieceForm:
    """Return a form that two pieces share if they can show the same rows."""
    if shape.has_pairs:
        pairs = [(colours[first], colours[second]) for first, second in shape.pairs]
        return tuple(sorted([pair if pair[0] <= pair[1] else pair[::-1] for pair in pairs]))
    rows = shape.rows(colours)
    if mirrored:
        rows = [_mirrored(row) for row in rows]
    # One row of a prism or a brick gives all the others, which a list of configurations need not.
    return (min(rows),) if shape.playable else tuple(sorted(rows))


def _describers(shape: Shape) -> list[Describer]:
    """Describe pieces as they are and, unless one can be mirrored by itself, all mirrored."""
    can_mirror_one = _mirrored(range(len(shape.sides))) in shape.symmetries
    mirrorings = (False,) if can_mirror_one else (False, True)
    return [partial(piece_form, shape, mirrored=mirrored) for mirrored in mirrorings]


def _mirrored(row: Sequence[int]) -> tuple[int, ...]:
    """Swap left and right in a row, leaving the front where it was."""
    return (row[0], *reversed(row[1:]))


def _group_descriptions(pieces: Sequence[Piece], describe: Describer) -> tuple[Description, ...]:
    """Describe each group of pieces linked by tied colours alone, so choices do not multiply."""
    ranks = _Search(pieces, describe).first_ranks()
    sharing = Counter(ranks.values())
    settled = {c: _FIRST_SETTLED - rank for c, rank in ranks.items() if sharing[rank] == 1}
    pieces = [tuple(settled.get(c, c) for c in piece) for piece in pieces]
    return tuple(sorted(_Search(group, describe).least() for group in _linked_groups(pieces)))


def _linked_groups(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Split the pieces into as many groups as possible with no colour in two of them."""
    groups: list[list[Piece]] = []
    for piece in pieces:
        colours = {colour for colour in piece if colour >= 0}
        linked = [group for group in groups if any(colours.intersection(p) for p in group)]
        groups = [group for group in groups if group not in linked]
        groups.append([piece, *(other for group in linked for other in group)])
    return groups


class _Search:
    """Finds the least description of some pieces, over the ways to number their colours."""

    def __init__(self, pieces: Sequence[Piece], describe: Describer) -> None:
        self._pieces, self._describe = pieces, describe
        self._pieces_with: dict[int, list[Piece]] = {}
        for piece in pieces:
            for colour in set(piece):
                if colour >= 0:
                    self._pieces_with.setdefault(colour, []).append(piece)
        self._found: dict[Description, tuple[Ranks, tuple[int, ...]]] = {}
        self._symmetries: list[dict[int, int]] = []  # These renamings leave the set as it is.

    def first_ranks(self) -> Ranks:
        """Rank the colours by their use alone, before any tie is broken."""
        face_counts = Counter(colour for piece in self._pieces for colour in piece)
        return self._refined(_ranked({c: (face_counts[c], ()) for c in self._pieces_with}))

    def without_ties(self) -> Description | None:
        """Return the description if ranking alone tells all the colours apart."""
        ranks = self.first_ranks()
        has_ties = len(set(ranks.values())) < len(ranks)
        return None if has_ties else self._description(self._pieces, ranks)

    def least(self) -> Description:
        self._break_ties(self.first_ranks(), ())
        return min(self._found)

    def _break_ties(self, ranks: Ranks, choices: tuple[int, ...]) -> int:
        """Try each of some tied colours as the first of them. `choices` are those put first so far.

        Return how many of the choices to keep, since a symmetry can show that all that is left
        to try after a later one repeats what has been tried.
        """
        tied = _smallest_tie(ranks)
        if not tied:
            return self._record(ranks, choices)
        tried: list[int] = []
        for colour in tied:
            if colour in self._equivalents(tried, choices):
                continue
            tried.append(colour)
            others = {other: ranks[other] + 1 for other in tied if other != colour}
            kept = self._break_ties(self._refined(ranks | others), (*choices, colour))
            if kept < len(choices):
                return kept
        return len(choices)

    def _refined(self, ranks: Ranks) -> Ranks:
        """Separate tied colours by the pieces that they are on, until no more can be separated."""
        while True:
            sharing = Counter(ranks.values())
            keys = {
                colour: (rank, self._uses(colour, ranks) if sharing[rank] > 1 else ())
                for colour, rank in ranks.items()
            }
            refined = _ranked(keys)
            if refined == ranks:
                return ranks
            ranks = refined

    def _uses(self, colour: int, ranks: Ranks) -> Description:
        return self._description(self._pieces_with[colour], ranks | {colour: _BEING_RANKED})

    def _description(self, pieces: Iterable[Piece], ranks: Ranks) -> Description:
        return tuple(sorted([self._describe([ranks.get(c, c) for c in piece]) for piece in pieces]))

    def _record(self, ranks: Ranks, choices: tuple[int, ...]) -> int:
        """Note a numbering without ties, and return how many of the choices to keep."""
        description = self._description(self._pieces, ranks)
        if description not in self._found:
            self._found[description] = ranks, choices
            return len(choices)
        earlier_ranks, earlier_choices = self._found[description]
        colour_ranked = {rank: colour for colour, rank in ranks.items()}
        self._symmetries.append({c: colour_ranked[rank] for c, rank in earlier_ranks.items()})
        return next(n for n, choice in enumerate(choices) if choice != earlier_choices[n])

    def _equivalents(self, colours: Sequence[int], fixed: Sequence[int]) -> list[int]:
        """Return where known symmetries that keep the `fixed` colours can take these colours."""
        symmetries = [each for each in self._symmetries if all(each[c] == c for c in fixed)]
        reached = list(colours)
        for colour in reached:
            reached += {each[colour] for each in symmetries}.difference(reached)
        return reached


def _ranked(keys: dict[int, tuple[int, Description]]) -> Ranks:
    in_order = sorted(keys.values())
    return {colour: bisect.bisect_left(in_order, key) for colour, key in keys.items()}


def _smallest_tie(ranks: Ranks) -> list[int]:
    """Return the smallest group of colours that share a rank, or [] if there is no tie."""
    ties = [(size, rank) for rank, size in Counter(ranks.values()).items() if size > 1]
    if not ties:
        return []
    _, tied_rank = min(ties)
    return [colour for colour, rank in ranks.items() if rank == tied_rank]
