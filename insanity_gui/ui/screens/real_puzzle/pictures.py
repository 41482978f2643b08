"""Still pictures of one piece. They cannot be turned, so they always agree with the words."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from insanity_gui.language import tr
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.stickers import paint_flat
from insanity_gui.ui.views.nets.nets_view import net_boxes
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.piece_view import paint_portrait
from insanity_gui.wording.shapes import piece_text

_SMALLEST_FACE = 24  # The size is in pixels.


class _Picture(QWidget):
    def __init__(
        self, name: str, puzzle: PuzzleSet, piece: int, orientation: int, lit: Iterable[int]
    ) -> None:
        super().__init__()
        self.piece = piece
        position = replace(
            Position.as_listed(len(puzzle)), orientations=(orientation,) * len(puzzle)
        )
        self.scene = Scene(puzzle, position, lit=frozenset(PieceFace(piece, face) for face in lit))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(110, 100)
        name_view(self, name)
        describe(self, piece_text(puzzle, piece, orientation))


class HeldPicture(_Picture):
    def __init__(
        self, puzzle: PuzzleSet, piece: int, orientation: int, lit: Iterable[int] = ()
    ) -> None:
        super().__init__(tr("The piece as you hold it"), puzzle, piece, orientation, lit)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_portrait(painter, QRectF(self.rect()), self.scene, self.piece)


class NetPicture(_Picture):
    def __init__(self, puzzle: PuzzleSet, piece: int, lit: Iterable[int] = ()) -> None:
        super().__init__(tr("The piece unfolded"), puzzle, piece, 0, lit)
        # A prism unfolds to one long strip, whose faces would be too small to read.
        self.setMinimumWidth(max(self.minimumWidth(), _SMALLEST_FACE * len(puzzle.shape.sides)))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect()).adjusted(3, 3, -3, -3)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for face, box in net_boxes(self.scene.solid, area).items():
                lit = (self.piece, face) in self.scene.lit
                paint_flat(painter, self.scene.look(self.piece, face), box, lit=lit)
