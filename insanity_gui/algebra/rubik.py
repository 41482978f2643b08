"""The 54 stickers of the Rubik's cube, and how a quarter turn of each face moves them."""

import itertools

from insanity_gui.algebra.permutations import Permutation

Point = tuple[int, ...]
# Each face has three directions: outwards, and right and down as it lies in the usual cross.
_AXES = {
    "F": ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "B": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
    "L": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "R": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "U": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "D": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
}
FACES = tuple(_AXES)  # The order is that of a puzzle cube's faces.
STICKERS = tuple(f"{face}{number}" for face in FACES for number in range(1, 10))
# The cube reaches from -3 to 3, so that the middle of each sticker has whole coordinates.
_CENTRES = [
    tuple(3 * o + 2 * across * r + 2 * below * d for o, r, d in zip(*axes, strict=True))
    for axes in _AXES.values()
    for below, across in itertools.product((-1, 0, 1), repeat=2)
]


def quarter_turn(face: str) -> Permutation:
    """Return the permutation that turns a face clockwise, as seen from outside it."""
    a, b, c = axis = _AXES[face][0]

    def source(point: Point) -> Point:
        """Return where the sticker that ends at this point came from."""
        x, y, z = point
        height = a * x + b * y + c * z
        if height <= 1:
            return point
        cross_product = b * z - c * y, c * x - a * z, a * y - b * x
        return tuple(height * n + m for n, m in zip(axis, cross_product, strict=True))

    return tuple(_CENTRES.index(source(point)) for point in _CENTRES)
