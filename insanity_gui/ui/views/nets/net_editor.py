"""Nets that can be painted, by click, by drag or from the keyboard."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter

from insanity_gui.ui.kit.access import name_view
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.theme import faded, theme_of
from insanity_gui.ui.views.nets.nets_view import NetsView
from insanity_gui.ui.views.scene import Scene, Spot
from insanity_gui.wording.words import capital, colour_name, piece_name


class NetEditor(NetsView):
    pointed = Signal(object)  # the cursor was put on this (piece, face)
    stroking = Signal(object)  # the faces of a drag so far
    stroked = Signal(object)  # the faces of a finished click or drag
    sampled = Signal(object)  # a face whose colour is wanted on the brush

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, cell_width=215)
        self.spot: Spot = (0, 0)
        self._stroke: list[Spot] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        name_view(self, "Net editor")

    def in_words(self) -> str:
        puzzle, (piece, face) = self.scene.puzzle, self.spot
        colour = colour_name(puzzle, puzzle.pieces[piece][face])
        return f"{capital(piece_name(puzzle, piece))}, {puzzle.shape.faces[face]}: {colour}."

    def paint_cell(self, painter: QPainter, piece: int, cell: QRectF) -> None:
        super().paint_cell(painter, piece, cell)
        if piece == self.spot[0]:
            self.paint_cursor(painter, cell)

    def paint_cursor(self, painter: QPainter, cell: QRectF) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        theme, box = theme_of(self), self.face_boxes(cell)[self.spot[1]].adjusted(-1, -1, 1, 1)
        ring = faded(theme.focus, 1.0 if self.hasFocus() else 0.4)
        for colour, width in ((QColor(theme.panel), 5), (ring, 3)):
            painter.setPen(round_pen(colour, width))
            painter.drawRoundedRect(box, 6, 6)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self.spot_at(event.position())
        if spot is None:
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._extend(spot)
        else:
            self.sampled.emit(spot)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self._stroke and (spot := self.spot_at(event.position())) and spot not in self._stroke:
            self._extend(spot)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        stroke, self._stroke = self._stroke, []
        if stroke:
            self.stroked.emit(stroke)
            self.pointed.emit(stroke[-1])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, faces = event.key(), [cell.slot for cell in self.scene.solid.net]
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        steps |= {Qt.Key.Key_Up: -len(faces), Qt.Key.Key_Down: len(faces)}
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
        piece, index = divmod(
            self.spot[0] * len(faces) + faces.index(self.spot[1]) + steps, len(faces)
        )
        if 0 <= piece < len(self.scene.puzzle):
            self.pointed.emit((piece, faces[index]))

    def _extend(self, spot: Spot) -> None:
        self._stroke.append(spot)
        self.stroking.emit(list(self._stroke))
