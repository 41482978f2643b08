"""One piece by itself in 3D."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QQuaternion
from PySide6.QtWidgets import QWidget

from insanity_gui.language import tr
from insanity_gui.puzzle.geometry import dot
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.theme import faded, theme_of
from insanity_gui.ui.kit.timing import Ticker
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.camera import Camera, matrix_of, transformed
from insanity_gui.ui.views.stack.piece_painter import DrawnPiece, paint_piece
from insanity_gui.ui.views.stack.poses import ease, rotations, share_of

_YAW, _PITCH = -26.0, 22.0
_ARROWS = {
    Qt.Key.Key_Left: (-30, 0),
    Qt.Key.Key_Right: (30, 0),
    Qt.Key.Key_Up: (0, -30),
    Qt.Key.Key_Down: (0, 30),
}


def paint_portrait(
    painter: QPainter,
    box: QRectF,
    scene: Scene,
    piece: int,
    yaw: float = _YAW,
    pitch: float = _PITCH,
) -> DrawnPiece:
    radius = max(dot(vertex, vertex) for vertex in scene.solid.vertices) ** 0.5
    camera = Camera(yaw, pitch, 0, min(box.width(), box.height()) / 2.06 / radius, 7, box.center())
    rotation: QQuaternion = rotations(scene.solid)[scene.position.orientations[piece]]
    return paint_piece(painter, camera, scene, piece, (0, 0, 0), rotation)


class PieceView(QWidget):
    """Shows the selected piece. A drag or the arrow keys orbit it, and so does `reveal`."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.drawn: DrawnPiece | None = None
        self.yaw, self.pitch = self._goal = _YAW, _PITCH
        self._last_pointer = QPointF()
        self._speed = 1.0
        self._ticker = Ticker(self, self._advance)
        self.setMinimumSize(120, 110)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        name_view(self, tr("The piece in 3D"))

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        describe(self, scene.in_words())
        self.update()

    def reveal(self, slot: int) -> None:
        """Turn until this slot can be seen, unless it already can."""
        normal = self.scene.solid.facets[slot].normal
        yaw, pitch = self._goal
        orbit = matrix_of(Camera(yaw, pitch, 0, 1, 7, QPointF()).orbit)
        if transformed(orbit, normal)[2] < 0.35 or (pitch < 0 <= normal[1]):
            if abs(normal[1]) > 0.5:
                pitch = 38 * normal[1]
            else:
                facing = _YAW - math.degrees(math.atan2(normal[0], normal[2]))
                yaw, pitch = yaw + (facing - yaw + 180) % 360 - 180, _PITCH
            self._orbit_to(yaw, pitch)

    def spin_once(self) -> None:
        """Turn slowly through a full circle, so that every side is seen."""
        self._orbit_to(self._goal[0] - 360, _PITCH)
        self._speed = 0.16

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            theme = theme_of(self)
            box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            painter.setPen(faded(theme.focus, 1.0 if self.hasFocus() else 0.0))
            painter.setBrush(faded(theme.chosen, 0.8))
            painter.drawRoundedRect(box, 10, 10)
            box = box.adjusted(6, 6, -6, -6)
            piece = self.scene.selected or 0
            self.drawn = paint_portrait(painter, box, self.scene, piece, self.yaw, self.pitch)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._last_pointer = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        step = (event.position() - self._last_pointer) * 0.8
        self._last_pointer = event.position()
        self._orbit_to(self.yaw + step.x(), self.pitch + step.y())
        self.yaw, self.pitch = self._goal

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _ARROWS.get(Qt.Key(event.key())):
            self._orbit_to(self._goal[0] + step[0], self._goal[1] + step[1])
        else:
            super().keyPressEvent(event)

    def _orbit_to(self, yaw: float, pitch: float) -> None:
        self._goal = yaw, max(-85.0, min(85.0, pitch))
        self._speed = 1.0
        self._ticker.wake()

    def _advance(self, seconds: float) -> bool:
        self.yaw = ease(self.yaw, self._goal[0], share_of(seconds * self._speed), near=0.2)
        self.pitch = ease(self.pitch, self._goal[1], share_of(seconds * self._speed), near=0.2)
        self.update()
        return (self.yaw, self.pitch) != self._goal
