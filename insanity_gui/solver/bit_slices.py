"""Working on thousands of cases at once, with one bit for each.

A *slice* is a row of 64-bit words that holds one yes-or-no fact about every case: bit 5 is about
the fifth case. So `a & b` asks "a and b?" of all the cases in a few machine instructions, and an
`if` becomes a mask. A number is a list of slices, lowest bit first. Slices are stacked in arrays,
whose last axis always runs over the words.
"""

from collections.abc import Sequence

import numpy
from numpy.typing import NDArray

Slices = NDArray[numpy.uint64]
WORD = 64
# Each stage of `_transposed` has the width of the blocks that swap, and a mask of every other one.
_STAGES = [
    (numpy.uint64(width), numpy.uint64(sum(1 << n for n in range(WORD) if not n & width)))
    for width in (32, 16, 8, 4, 2, 1)
]


def to_slices(cases: Slices) -> Slices:
    """Turn a row of words for each case into a slice for each of their bits."""
    count, words = cases.shape
    padded = numpy.zeros((-(-count // WORD) * WORD, words), numpy.uint64)
    padded[:count] = cases
    squares = _transposed(padded.reshape(-1, WORD, words).transpose(1, 2, 0))
    return squares.transpose(1, 0, 2).reshape(words * WORD, -1)


def to_cases(slices: Slices) -> Slices:
    """Undo `to_slices`, but keep any padding."""
    words = len(slices) // WORD
    squares = _transposed(slices.reshape(words, WORD, -1).transpose(1, 0, 2))
    return squares.transpose(2, 0, 1).reshape(-1, words)


def _transposed(squares: Slices) -> Slices:
    """Mirror each square of 64 by 64 bits in its diagonal, by swapping ever smaller blocks.

    The first axis runs over a square's rows.
    """
    squares = squares.copy()
    for width, mask in _STAGES:
        halves = squares.reshape(-1, 2, int(width) * squares[0].size)
        upper, lower = halves[:, 0], halves[:, 1]
        difference = upper >> width
        difference ^= lower
        difference &= mask
        lower ^= difference
        difference <<= width
        upper ^= difference
    return squares


def to_booleans(slices: Slices) -> NDArray[numpy.bool_]:
    return numpy.unpackbits(slices.view(numpy.uint8), axis=-1, bitorder="little").view(bool)


def from_booleans(booleans: NDArray[numpy.bool_]) -> Slices:
    padding = [(0, 0)] * (booleans.ndim - 1) + [(0, -booleans.shape[-1] % WORD)]
    packed = numpy.packbits(numpy.pad(booleans, padding), axis=-1, bitorder="little")
    return numpy.ascontiguousarray(packed).view(numpy.uint64)


def any_of(slices: Slices) -> Slices:
    result: Slices = numpy.bitwise_or.reduce(slices, axis=0)
    return result


def at_least(slices: Slices, most: int) -> list[Slices]:
    """Say whether at least 1, 2, ... `most` slices are true. There must be `most` or more."""
    reached = [slices[0].copy()]
    for each in slices[1:]:
        known = len(reached)
        if known < most:
            reached.append(reached[-1] & each)
        for level in range(known - 1, 0, -1):
            reached[level] |= reached[level - 1] & each
        reached[0] |= each
    return reached


def added(first: Sequence[Slices], second: Sequence[Slices]) -> list[Slices]:
    """Add two numbers of equally many bits, as it is done on paper."""
    total, carry = [first[0] ^ second[0]], first[0] & second[0]
    for one, other in zip(first[1:], second[1:], strict=True):
        either = one ^ other
        total.append(either ^ carry)
        carry = (one & other) | (either & carry)
    return [*total, carry]


def best_row(candidates: Slices, scores: Sequence[Slices]) -> NDArray[numpy.intp]:
    """Find, for each case, the candidate row that has the highest score."""
    for bit in reversed(scores):
        candidates = candidates & (bit | ~any_of(candidates & bit))
    rows = numpy.zeros(candidates.shape[1] * WORD, numpy.intp)
    while (count := len(candidates)) > 1:  # Keep a half of the rows that has a candidate.
        lower, upper = candidates[: (count + 1) // 2], candidates[(count + 1) // 2 :]
        is_upper = ~any_of(lower)
        rows += to_booleans(is_upper) * len(lower)
        candidates = lower.copy()
        candidates[: len(upper)] |= upper & is_upper
    return rows
