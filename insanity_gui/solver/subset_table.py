"""Proves that all subsets of one size can be stacked, for sets of a few dozen pieces.

There can be hundreds of millions, so they are ticked off in bulk:

1. The pieces are cut into two halves. A subset is a choice from each, so the subsets are the cells
   of a table, with a row for each choice from the first half and a column for each from the second.
2. A *cover* shares the room on the stack's sides between the halves, as some tower does. Every
   choice that fits in its half's share is found at once, in bit slices. Any such row can be
   stacked with any such column, so that ticks off a whole rectangle of the table.
3. The cells that no cover reaches are tried in bit slices as whole subsets, and the last few by
   the SAT solver.
"""

import itertools
import math
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy
from numpy.typing import NDArray

from insanity_gui.solver.bit_slices import WORD, Slices, from_booleans, to_booleans, to_slices
from insanity_gui.solver.subsets import Places, Stacking, Subsets

Masks = NDArray[numpy.uint64]  # A mask is a subset, with a bit for each piece.
_MOST_COVERS = 128
_SUBSETS_FOR_A_COVER = 40_000  # A cover takes as long as trying this many subsets whole.
_SAMPLE = 4096
_WORDS_AT_A_TIME = 4096
_BLOCK_WORDS = 1 << 16  # A block of the table of this size stays in the processor's cache.
_MOST_WAITING = 1 << 18  # Uncovered subsets are tried once this many are waiting.


class _Obstacle(Exception):
    """Ends the proof, with the pieces as its argument."""


def obstacle_by_table(subsets: Subsets, pieces: Sequence[int], size: int) -> set[int] | None:
    """Find an obstacle of at most `size` of these pieces, or return None if there is none."""
    try:
        _Proof(subsets, pieces, size).run()
    except _Obstacle as found:
        return set(found.args[0])
    return None


class _Proof:
    def __init__(self, subsets: Subsets, pieces: Sequence[int], size: int) -> None:
        self._subsets, self._size, self._check = subsets, size, subsets.budget.check
        self._rng, self._sampler = random.Random(0), numpy.random.default_rng(0)
        self._halves = _halves(subsets, pieces)
        self._pieces = [*self._halves[0], *self._halves[1]]  # A mask's bits are in this order.
        self._choices = [numpy.arange(1 << len(half), dtype=numpy.uint64) for half in self._halves]
        self._members = [
            _members(choices, half)
            for choices, half in zip(self._choices, self._halves, strict=True)
        ]
        self._covers: list[list[NDArray[numpy.bool_]]] = []  # Each says which choices fit, by half.

    def run(self) -> None:
        total = math.comb(len(self._pieces), self._size)
        for _ in range(min(_MOST_COVERS, total // _SUBSETS_FOR_A_COVER)):
            if (mask := self._uncovered_example()) is None:
                break
            self._add_cover(self._stack(mask))
        waiting: list[Masks] = []
        for masks in self._uncovered():
            waiting.append(masks)
            if sum(map(len, waiting)) > _MOST_WAITING:
                self._try_whole(numpy.concatenate(waiting))
                waiting = []
        if waiting:
            self._try_whole(numpy.concatenate(waiting))

    def _stack(self, mask: int) -> Stacking:
        trial = self._subsets.attempt([p for bit, p in enumerate(self._pieces) if mask >> bit & 1])
        if trial.stacking is None:
            raise _Obstacle(trial.blamed)
        self._subsets.fill(trial.stacking, self._rng.sample(self._pieces, len(self._pieces)))
        return trial.stacking

    def _uncovered_example(self) -> int | None:
        order = self._sampler.random((_SAMPLE, len(self._pieces))).argpartition(self._size - 1)
        masks = (1 << order[:, : self._size]).sum(axis=1)
        shift = len(self._halves[0])
        for rows, columns in self._covers:
            masks = masks[~(rows[masks & (1 << shift) - 1] & columns[masks >> shift])]
        return int(masks[0]) if len(masks) else None

    def _add_cover(self, stacking: Stacking) -> None:
        guide = self._subsets.places_in(stacking)
        fitting = []
        for half, members, choices, room in zip(
            self._halves, self._members, self._choices, self._shares(guide), strict=True
        ):
            fits = self._fit(members, guide, room, half)
            fits |= self._fit(members, guide, room, half[::-1])
            fitting.append(_with_subsets(to_booleans(fits)[: len(choices)], len(half)))
        self._covers.append(fitting)

    def _shares(self, guide: Mapping[int, Places]) -> list[Counter[int]]:
        """Give each half the room that it has in the tower, and the rest by lot and by need."""
        subsets = self._subsets
        shares = [
            Counter(itertools.chain(*(guide.get(p, ()) for p in half))) for half in self._halves
        ]
        needs = [
            Counter(place for piece in half for places in subsets.places[piece] for place in places)
            for half in self._halves
        ]
        for place in sorted(needs[0] + needs[1]):
            for _ in range(subsets.room - shares[0][place] - shares[1][place]):
                weights = [
                    need[place] / (1 + share[place])
                    for need, share in zip(needs, shares, strict=True)
                ]
                self._rng.choices(shares, weights)[0][place] += 1
        return shares

    def _uncovered(self) -> Iterator[Masks]:
        """Yield the subsets that no cover reaches, a block of rows at a time to save memory."""
        shift = numpy.uint64(len(self._halves[0]))
        sizes = list(map(numpy.bitwise_count, self._choices))
        for from_first in range(self._size + 1):
            all_rows = numpy.flatnonzero(sizes[0] == from_first)
            columns = numpy.flatnonzero(sizes[1] == self._size - from_first)
            if not len(columns):
                continue
            every_column = from_booleans(numpy.ones(len(columns), bool))
            left_by = [~from_booleans(fitting[columns]) for _, fitting in self._covers]
            step = max(1, _BLOCK_WORDS // len(every_column))
            for rows in (all_rows[n : n + step] for n in range(0, len(all_rows), step)):
                block = numpy.tile(every_column, (len(rows), 1))
                for (fitting, _), left in zip(self._covers, left_by, strict=True):
                    self._check()
                    block[fitting[rows]] &= left
                for row, column in _set_bits(block):
                    self._check()
                    yield (
                        rows[row].astype(numpy.uint64)
                        | columns[column].astype(numpy.uint64) << shift
                    )

    def _try_whole(self, masks: Masks) -> None:
        """Stack these subsets in rounds. The solver stacks one, and its tower guides the rest."""
        room = Counter(dict.fromkeys(self._subsets.all_places, self._subsets.room))
        while len(masks):
            index = self._rng.randrange(len(masks))
            guide = self._subsets.places_in(self._stack(int(masks[index])))
            order = sorted(self._pieces, key=lambda piece: (piece not in guide, self._rng.random()))
            fits = to_booleans(self._fit(_members(masks, self._pieces), guide, room, order))
            fits[index] = True
            masks = masks[~fits[: len(masks)]]

    def _fit(
        self,
        members: Mapping[int, Slices],
        guide: Mapping[int, Places],
        room: Counter[int],
        order: Sequence[int],
    ) -> Slices:
        """Find the subsets that fit when each piece in turn takes its first way with room."""
        fits = ~numpy.zeros_like(members[order[0]])
        # free[place][n] says whether the place has room for more than n faces.
        free = {place: [fits.copy() for _ in range(count)] for place, count in room.items()}
        for piece in order:
            self._check()
            waiting = members[piece].copy()
            for places in sorted(self._subsets.places[piece], key=lambda p: p != guide.get(piece)):
                if all(places.count(place) <= room[place] for place in places):
                    taking = waiting.copy()
                    for place in set(places):
                        taking &= free[place][places.count(place) - 1]
                    waiting ^= taking
                    for place in places:
                        _count_down(free[place], taking)
            fits &= ~waiting
        return fits


def _count_down(levels: list[Slices], where: Slices) -> None:
    elsewhere = ~where
    for level, higher in itertools.pairwise(levels):
        level &= elsewhere | higher
    levels[-1] &= elsewhere


def _members(masks: Masks, pieces: Sequence[int]) -> dict[int, Slices]:
    """Map each piece to a slice that says which of the subsets have it."""
    return dict(zip(pieces, to_slices(masks[:, None]), strict=False))


def _with_subsets(fits: NDArray[numpy.bool_], pieces: int) -> NDArray[numpy.bool_]:
    """Mark every subset of a choice that fits as fitting too."""
    for piece in range(pieces):
        pairs = fits.reshape(-1, 2, 1 << piece)
        pairs[:, 0] |= pairs[:, 1]
    return fits


def _set_bits(block: Slices) -> Iterator[tuple[NDArray[numpy.intp], NDArray[numpy.intp]]]:
    """Yield the rows and columns of the bits that are set, a few thousand words at a time."""
    all_rows, all_words = numpy.nonzero(block)
    for first in range(0, len(all_rows), _WORDS_AT_A_TIME):
        batch = slice(first, first + _WORDS_AT_A_TIME)
        rows, words = all_rows[batch], all_words[batch]
        index, bit = numpy.divmod(numpy.flatnonzero(to_booleans(block[rows, words])), WORD)
        yield rows[index], words[index] * WORD + bit


def _halves(subsets: Subsets, pieces: Sequence[int]) -> list[list[int]]:
    """Cut the pieces into halves, swapping two while that leaves fewer colours shared."""
    order, middle = list(pieces), len(pieces) // 2
    colours = subsets.puzzle.pieces

    def shared() -> int:
        subsets.budget.check()
        first, second = (
            Counter(c for piece in half for c in colours[piece])
            for half in (order[:middle], order[middle:])
        )
        return sum(count * second[colour] for colour, count in first.items())

    least, before = shared(), math.inf
    while least < before:
        before = least
        for one, other in itertools.product(range(middle), range(middle, len(order))):
            order[one], order[other] = order[other], order[one]
            if (now := shared()) < least:
                least = now
            else:
                order[one], order[other] = order[other], order[one]
    return [order[:middle], order[middle:]]
