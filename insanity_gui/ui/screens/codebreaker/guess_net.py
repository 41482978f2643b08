"""One cube's net with its faces numbered, for painting a guess."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from insanity_gui.codebreaker.scoring import COLOURS, Cube
from insanity_gui.language import tr
from insanity_gui.puzzle.palette import Colour, default_palette
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.ui.kit.stickers import paint_flat
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.views.nets.net_editor import NetEditor
from insanity_gui.ui.views.nets.nets_view import net_boxes
from insanity_gui.ui.views.scene import Scene
from insanity_gui.wording.codebreaker import cube_text

SLOTS = tuple(cell.slot for cell in CUBE.solid.net)  # Faces 1 to 6 are in these slots.
PALETTE = default_palette([name.capitalize() for name in COLOURS])


def scene_of(cube: Cube, palette: Sequence[Colour] = PALETTE) -> Scene:
    faces = tuple(cube[SLOTS.index(slot)] for slot in range(len(SLOTS)))
    return Scene.as_listed(PuzzleSet(CUBE, tuple(palette), (faces,)))


class GuessNet(NetEditor):
    def in_words(self) -> str:
        cube = tuple(self.scene.puzzle.pieces[0][slot] for slot in SLOTS)
        place = tr("At face {number}.", number=SLOTS.index(self.current_face.face) + 1)
        return f"{cube_text(cube)}. {place}"

    def columns(self) -> int:
        return 1

    def row_height(self) -> float:
        return max(1, self.viewport().height())

    def face_boxes(self, cell: QRectF) -> dict[int, QRectF]:
        return net_boxes(CUBE.solid, cell.adjusted(4, 4, -4, -4))

    def paint_cell(self, painter: QPainter, piece: int, cell: QRectF) -> None:
        theme = theme_of(self)
        boxes = self.face_boxes(cell)
        painter.setFont(sized(self.font(), 0.8, bold=True))
        size = painter.fontMetrics().height() + 2
        for slot, box in boxes.items():
            paint_flat(painter, self.scene.look(piece, slot), box)
        if self.isEnabled():
            self.paint_cursor(painter, cell)
        for number, slot in enumerate(SLOTS, 1):
            tag = QRectF(0, 0, size, size).translated(boxes[slot].topLeft() - QPointF(1, 1))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.panel))
            painter.drawRoundedRect(tag, 4, 4)
            painter.setPen(QColor(theme.text))
            painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, str(number))
