"""One face, large, on which a picture can be slid about by mouse or keys."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QWheelEvent

from insanity_gui.language import tr
from insanity_gui.puzzle.palette import Colour
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.canvas import Canvas
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.picture_files import Crop
from insanity_gui.ui.kit.stickers import image_box, paint_flat
from insanity_gui.ui.kit.theme import theme_of
from insanity_gui.ui.screens.design.symbol_names import symbol_name

_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: -1j, Qt.Key.Key_Down: 1j}
_KEY_STEP = 0.04  # A key slides the picture by this share of the face.


class FaceSample(Canvas):
    slid = Signal(object)  # Slots get the move as x + yj, in shares of the face.
    zoomed = Signal(int)

    def __init__(self, colour: Colour) -> None:
        super().__init__()
        self._colour = colour
        self._crop: Crop | None = None
        self._held = QPointF()
        self.setFixedSize(self.fontMetrics().height() * 12, self.fontMetrics().height() * 12)
        name_view(self, tr("The face"))

    def show_face(self, colour: Colour, crop: Crop | None) -> None:
        self._colour, self._crop = colour, crop
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if crop else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor if crop else Qt.CursorShape.ArrowCursor)
        describe(
            self, tr("The arrow keys slide the picture.") if crop else symbol_name(colour.symbol)
        )
        self.update()

    def draw(self, painter: QPainter) -> None:
        box = QRectF(self.rect()).adjusted(5, 5, -5, -5)
        if self._crop is None:
            paint_flat(painter, replace(self._colour, picture=b""), box)
            return
        if self.hasFocus():
            painter.setPen(round_pen(theme_of(self).focus, 2))
            painter.drawRoundedRect(box.adjusted(-3, -3, 3, 3), 32, 32)
        painter.translate(box.center())
        painter.scale(box.width() / 100, box.width() / 100)
        face = QPainterPath()
        face.addRoundedRect(QRectF(-50, -50, 100, 100), 15, 15)
        painter.fillPath(face, QColor(self._colour.paint))
        painter.setClipPath(face)
        part = self._crop.source.copy(self._crop.area)
        painter.drawImage(image_box(part, fills=self._crop.fills), part)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            step, self._held = (event.position() - self._held) / self.width(), event.position()
            self.slid.emit(complex(step.x(), step.y()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoomed.emit(round(event.angleDelta().y() / 12))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _KEYS.get(Qt.Key(event.key())):
            self.slid.emit(complex(step) * _KEY_STEP)
        else:
            super().keyPressEvent(event)
