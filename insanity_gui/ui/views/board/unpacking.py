"""Draws a cube beside its row, and shows it coming apart into its three pairs."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from insanity_gui.puzzle.notes import candidate_of
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.ui.kit.stickers import look_of, paint_sticker
from insanity_gui.ui.views.board.brush import Brush
from insanity_gui.ui.views.board.domino_layout import DominoLayout
from insanity_gui.ui.views.board.scene import BoardScene

SECONDS = 4.5  # The three pairs take this long, one after another.
_SLANT = math.cos(math.pi / 6)
# By pair, these give the directions across a face and down it, and the way out to its first face.
_FACES = (
    (complex(_SLANT, 0.5), 1j, complex(-_SLANT, 0.5)),
    (complex(_SLANT, -0.5), 1j, complex(-_SLANT, -0.5)),
    (complex(_SLANT, 0.5), complex(-_SLANT, 0.5), -1j),
)
_IN_SIGHT = (0, 3, 4)  # These are the front, the right and the top.


def share_unpacked(seconds: float, pair: int) -> float:
    """Return how far a pair has got, from 0 on its cube to 1 as a domino."""
    return max(0.0, min(1.0, seconds / SECONDS * 3.3 - 0.3 - pair))


def paint_cube(
    brush: Brush, scene: BoardScene, layout: DominoLayout, cube: int, seconds: float
) -> None:
    """Paint the cube as it is listed, and any pair that is on its way to its domino."""
    row, left = layout.row(cube), layout.line * 2.1
    centre = complex((left + layout.margin) / 2 - 4, row.center().y())
    size = min(row.height() * 0.4, (layout.margin - left) * 0.36)
    flying = [pair for pair in range(3) if 0 < share_unpacked(seconds, pair) < 1]
    behind = [face for face in range(6) if face // 2 in flying and face not in _IN_SIGHT]
    in_front = [face for face in _IN_SIGHT if face // 2 in flying]
    for faces, moves in ((behind, True), (_IN_SIGHT, False), (in_front, True)):
        for face in faces:
            across, down, out = _FACES[face // 2]
            share = share_unpacked(seconds, face // 2) if moves else 0
            # A pair first moves straight out from the cube, and then flies to its place.
            apart, flown = min(1.0, share * 2.5), max(0.0, share * 2 - 1)
            start = centre + out * size * (-1 if face % 2 else 1) * (0.5 + apart * 0.9)
            goal = _tile_of(layout, cube, face)
            at = start + (complex(goal.center().x(), goal.center().y()) - start) * flown
            x = (across * size * (1 - flown) + goal.width() * flown) / 100
            y = (down * size * (1 - flown) + 1j * goal.height() * flown) / 100
            brush.painter.save()
            brush.painter.translate(QPointF(at.real, at.imag))
            brush.painter.setTransform(
                QTransform(x.real, x.imag, y.real, y.imag, 0, 0), combine=True
            )
            look = look_of(scene.board.puzzle, scene.board.puzzle.pieces[cube][face])
            paint_sticker(brush.painter, look, lit=(cube, face) in scene.lit)
            brush.painter.restore()


def _tile_of(layout: DominoLayout, cube: int, face: int) -> QRectF:
    domino = layout.domino(cube, candidate_of(face // 2, HIDDEN), placed=False)
    return QRectF(
        domino.left() + face % 2 * domino.height(), domino.top(), domino.height(), domino.height()
    )
