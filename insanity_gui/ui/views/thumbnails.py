"""Draws small pictures of stacks between frames, so that a shelf opens at once."""

import time

from PySide6.QtCore import QObject, QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap, QQuaternion
from PySide6.QtWidgets import QWidget

from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.camera import Camera
from insanity_gui.ui.views.stack.piece_painter import paint_piece

SIZE = QSize(62, 104)
_MOST_PIECES = 8
_MOST_KEPT = 256
_SECONDS_AT_A_TIME = 0.02
# A picture depends on its set and position, its width, height and pixel ratio, and the looks.
_Key = tuple[PuzzleSet, Position, int, int, float, tuple[Colour, ...]]


class Thumbnails(QObject):
    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view
        self._pictures: dict[_Key, QPixmap] = {}  # The oldest picture comes first.
        self._wanted: dict[_Key, None] = {}
        self._timer = QTimer(self, interval=1, singleShot=True)
        self._timer.timeout.connect(self._draw_some)

    def get(
        self, puzzle: PuzzleSet, size: QSize = SIZE, position: Position | None = None
    ) -> QPixmap | None:
        """Return a set's picture, or return None and repaint the view once it is drawn."""
        ratio = self._view.devicePixelRatio()
        position = position or Position.as_listed(len(puzzle))
        key = puzzle, position, size.width(), size.height(), ratio, display.looks(puzzle.palette)
        if key not in self._pictures:
            self._wanted[key] = None
            self._timer.start()
        return self._pictures.get(key)

    def _draw_some(self) -> None:
        """Draw pictures for a short while. The repaint asks again for any still in view."""
        wanted, self._wanted = self._wanted, {}
        end = time.monotonic() + _SECONDS_AT_A_TIME
        for key in wanted:
            puzzle, position, width, height, ratio, _ = key
            self._pictures[key] = _draw(Scene(puzzle, position), QSize(width, height), ratio)
            if len(self._pictures) > _MOST_KEPT:
                del self._pictures[next(iter(self._pictures))]
            if time.monotonic() > end:
                break
        self._view.update()


def _draw(scene: Scene, size: QSize, ratio: float) -> QPixmap:
    pixmap, puzzle = QPixmap(size * ratio), scene.puzzle
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    count, step = min(len(puzzle), _MOST_PIECES), scene.solid.height + 0.04
    scale = min(size.width() / 1.9, size.height() / (count * step + 0.7))
    camera = Camera(-34, 18, 0, scale, 24, QPointF(size.width() / 2, size.height() / 2))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for piece in reversed(range(count)):
            centre = camera.view(0, ((count - 1) / 2 - piece) * step, 0)
            paint_piece(painter, camera, scene, piece, centre, QQuaternion())
    return pixmap
