"""Keeps a picture of each piece that is at rest, since drawing pieces is most of a frame."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QQuaternion

from insanity_gui.puzzle.geometry import Vector
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.camera import Camera
from insanity_gui.ui.views.stack.piece_painter import DrawnPiece, paint_piece

_MARGIN = 16  # These pixels hold the halo and the clash badges.


@dataclass
class _Sprite:
    state: tuple[object, ...]
    drawn: DrawnPiece
    pixmap: QPixmap | None = None


class Sprites:
    def __init__(self) -> None:
        self._last_frame: dict[int, _Sprite] = {}
        self._this_frame: dict[int, _Sprite] = {}

    def begin_frame(self) -> None:
        self._last_frame, self._this_frame = self._this_frame, {}

    def paint(
        self,
        painter: QPainter,
        camera: Camera,
        scene: Scene,
        piece: int,
        *pose: *tuple[Vector, QQuaternion, float, QColor | None],
    ) -> DrawnPiece:
        """Do as `paint_piece`, but from a picture once the piece has kept still for a frame."""
        faces = [
            (scene.look(piece, face), (piece, face) in scene.clashes, (piece, face) in scene.lit)
            for face in range(len(scene.solid.facets))
        ]
        ratio = painter.device().devicePixelRatio()
        state = (camera, scene.solid, faces, pose, ratio)
        sprite = self._last_frame.get(piece)
        if sprite is None or sprite.state != state:
            self._this_frame[piece] = _Sprite(
                state, paint_piece(painter, camera, scene, piece, *pose)
            )
            return self._this_frame[piece].drawn
        box = sprite.drawn.hull.boundingRect().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        corner = (box.topLeft() * ratio).toPoint().toPointF() / ratio  # Snap to a whole pixel.
        if sprite.pixmap is None:
            sprite.pixmap = QPixmap((box.size() * ratio).toSize())
            sprite.pixmap.setDevicePixelRatio(ratio)
            sprite.pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(sprite.pixmap) as pixmap_painter:
                pixmap_painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                pixmap_painter.translate(-corner)
                paint_piece(pixmap_painter, camera, scene, piece, *pose)
        painter.drawPixmap(corner, sprite.pixmap)
        self._this_frame[piece] = sprite
        return sprite.drawn
