"""Nets that can be painted, by click, by drag or from the keyboard."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from insanity_gui.language import capital, tr
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.ui.kit.access import name_view
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.theme import faded, mix, sized, theme_of
from insanity_gui.ui.kit.widgets import as_tooltip
from insanity_gui.ui.views.nets.nets_view import NetsView
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.design import repaints_of_face
from insanity_gui.wording.words import colour_name, labelled, piece_name


class NetEditor(NetsView):
    """Paintable nets of the pieces as listed, so each face is in the slot of its own number."""

    pointed = Signal(object)  # The cursor was put on this PieceFace.
    stroking = Signal(object)  # A drag has crossed this list of faces so far.
    stroked = Signal(object)  # A click or a drag ended with this list of faces.
    sampled = Signal(object)  # This face's colour is wanted on the brush.

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, cell_width=190)
        self.current_face = PieceFace(0, 0)
        self._stroke: list[PieceFace] = []
        self.repaints: Mapping[PieceFace, Sequence[int]] = {}  # They are drawn as a heat map.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        name_view(self, tr("Net editor"))

    def in_words(self) -> str:
        puzzle = self.scene.puzzle
        piece, face = self.current_face
        colour = colour_name(puzzle, puzzle.pieces[piece][face])
        where = f"{capital(piece_name(puzzle, piece))}, {slot_name(puzzle.shape.faces[face])}"
        return f"{labelled(where, colour)}. {self._repaints_of(self.current_face)}".strip()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            text = self._repaints_of(self._face_at(QPointF(event.pos())))
            QToolTip.showText(event.globalPos(), as_tooltip(text), self)
            return True
        return super().event(event)

    def paint_cell(self, painter: QPainter, piece: int, cell: QRectF) -> None:
        super().paint_cell(painter, piece, cell)
        for face, box in self.face_boxes(cell).items():
            if (colours := self.repaints.get(PieceFace(piece, face))) is not None:
                self._paint_heat(painter, box, len(colours))
        if piece == self.current_face.piece:
            self.paint_cursor(painter, cell)

    def paint_cursor(self, painter: QPainter, cell: QRectF) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        theme = theme_of(self)
        box = self.face_boxes(cell)[self.current_face.face].adjusted(-1, -1, 1, 1)
        ring = faded(theme.focus, 1.0 if self.hasFocus() else 0.4)
        for colour, width in ((QColor(theme.panel), 5), (ring, 3)):
            painter.setPen(round_pen(colour, width))
            painter.drawRoundedRect(box, 6, 6)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        face = self._face_at(event.position())
        if face is None:
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._extend_stroke(face)
        else:
            self.sampled.emit(face)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self._stroke and (face := self._face_at(event.position())) and face not in self._stroke:
            self._extend_stroke(face)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        stroke, self._stroke = self._stroke, []
        if stroke:
            self.stroked.emit(stroke)
            self.pointed.emit(stroke[-1])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        face_count = len(self.scene.solid.net)
        steps = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -face_count,
            Qt.Key.Key_Down: face_count,
        }
        if key == Qt.Key.Key_Escape and self._stroke:
            self._stroke = []
            self.stroking.emit([])
        elif step := steps.get(Qt.Key(key)):
            self.step(step)
        else:
            super().keyPressEvent(event)

    def step(self, steps: int) -> None:
        """Move the cursor along the faces in the net's order, and on into the next piece."""
        faces = [cell.slot for cell in self.scene.solid.net]
        current = self.current_face.piece * len(faces) + faces.index(self.current_face.face)
        piece, index = divmod(current + steps, len(faces))
        if 0 <= piece < len(self.scene.puzzle):
            self.pointed.emit(PieceFace(piece, faces[index]))

    def _repaints_of(self, face: PieceFace | None) -> str:
        if face is None or face not in self.repaints:
            return ""
        return repaints_of_face(self.scene.puzzle, self.repaints[face])

    def _paint_heat(self, painter: QPainter, box: QRectF, colours: int) -> None:
        """Dim a face less, and make its badge hotter, the more colours it could take."""
        theme = theme_of(self)
        share = min(1.0, colours / max(1, len(self.scene.puzzle.face_counts) - 1))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(theme.panel, 0.25 * (1 - share) if colours else 0.72))
        painter.drawRoundedRect(box, 4, 4)
        if colours:
            size = min(box.height() * 0.6, self.fontMetrics().height() * 1.15)
            badge = QRectF(box.right() - size, box.top(), size, size)
            painter.setPen(round_pen("black", 1))
            painter.setBrush(mix("#ffffff", "#ff8a1e", share))
            painter.drawEllipse(badge)
            painter.setFont(sized(self.font(), 0.85, bold=True))
            painter.drawText(badge.adjusted(-9, -9, 9, 9), CENTRED, str(colours))

    def _face_at(self, pixel: QPointF) -> PieceFace | None:
        found = self.slot_at(pixel)
        return PieceFace(found.piece, found.slot) if found else None

    def _extend_stroke(self, face: PieceFace) -> None:
        self._stroke.append(face)
        self.stroking.emit(list(self._stroke))
