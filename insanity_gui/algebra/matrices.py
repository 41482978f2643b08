"""Matrices of whole numbers, as rows. A state is a row vector, so turns multiply on the right."""

from collections.abc import Sequence

from insanity_gui.algebra.permutations import Permutation

Matrix = Sequence[Sequence[int]]


def matrix_of(permutation: Permutation) -> Matrix:
    """Return the matrix with a 1 in row `i` and column `j` if the item at `i` goes to `j`."""
    return [[int(source == row) for source in permutation] for row in range(len(permutation))]


def product(left: Matrix, right: Matrix) -> Matrix:
    columns = list(zip(*right, strict=True))
    return [[sum(map(int.__mul__, row, column)) for column in columns] for row in left]


def rank(matrix: Matrix) -> int:
    """Compute the rank exactly, by elimination without division."""
    rows = [row for row in matrix if any(row)]
    pivots = 0
    while rows:
        pivot, *others = rows
        lead = next(column for column, value in enumerate(pivot) if value)
        reduced = (
            [a * pivot[lead] - b * row[lead] for a, b in zip(row, pivot, strict=True)]
            for row in others
        )
        rows = [row for row in reduced if any(row)]
        pivots += 1
    return pivots
