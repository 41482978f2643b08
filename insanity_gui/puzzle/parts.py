"""Names for one part of one piece of a set."""

from typing import NamedTuple


class PieceFace(NamedTuple):
    """A face, wherever turning the piece takes it."""

    piece: int
    face: int


class PieceSlot(NamedTuple):
    """A place on a piece, such as its front, whichever face is there now."""

    piece: int
    slot: int


class CubePair(NamedTuple):
    """Two opposite faces of a cube. In the colour graph, an edge."""

    piece: int
    pair: int
