"""The 54 stickers of the Rubik's cube, and how a quarter turn of each face moves them."""

import itertools

from insanity_gui.algebra.permutations import Permutation

Point = tuple[int, ...]
# Each face's outward direction, and right and down as it lies in the usual cross.
_AXES = {
    "F": ((0, 0, 1), (1, 0, 0), (0, -1, 0)),
    "B": ((0, 0, -1), (-1, 0, 0), (0, -1, 0)),
    "L": ((-1, 0, 0), (0, 0, 1), (0, -1, 0)),
    "R": ((1, 0, 0), (0, 0, -1), (0, -1, 0)),
    "U": ((0, 1, 0), (1, 0, 0), (0, 0, 1)),
    "D": ((0, -1, 0), (1, 0, 0), (0, 0, -1)),
}
FACES = tuple(_AXES)  # in the order of a puzzle cube's faces
STICKERS = tuple(f"{face}{number}" for face in FACES for number in range(1, 10))
# The middle of each sticker, on a cube that reaches from -3 to 3.
_CENTRES = [
    tuple(3 * o + 2 * across * r + 2 * below * d for o, r, d in zip(*axes, strict=True))
    for axes in _AXES.values()
    for below, across in itertools.product((-1, 0, 1), repeat=2)
]


def quarter_turn(face: str) -> Permutation:
    """Clockwise, as seen from outside that face."""
    a, b, c = axis = _AXES[face][0]

    def source(point: Point) -> Point:
        """Where the sticker that ends at this point came from."""
        x, y, z = point
        height = a * x + b * y + c * z
        if height <= 1:  # not in the layer that turns
            return point
        cross_product = b * z - c * y, c * x - a * z, a * y - b * x
        return tuple(height * n + m for n, m in zip(axis, cross_product, strict=True))

    return tuple(_CENTRES.index(source(point)) for point in _CENTRES)
