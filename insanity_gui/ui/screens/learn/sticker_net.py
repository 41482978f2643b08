"""A cube's net with any number of stickers to a face, each named for where it started."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.lettering import paint_line
from insanity_gui.ui.kit.stickers import paint_flat
from insanity_gui.ui.kit.theme import ink_on, mix, sized, theme_of
from insanity_gui.ui.views.nets.nets_view import net_boxes


@dataclass(frozen=True)
class Sticker:
    name: str
    colour: Colour
    unmoved: bool = False  # It is drawn faint, so that those that moved stand out.
    ringed: bool = False


class StickerNet(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._title = title
        self.stickers: Sequence[Sticker] = ()
        name_view(self, title)
        self.setMinimumSize(120, 90)

    def show_stickers(self, stickers: Sequence[Sticker]) -> None:
        self.stickers = stickers
        describe(self, " ".join(sticker.name for sticker in stickers))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        across = math.isqrt(len(self.stickers) // 6)
        faces = net_boxes(CUBE.solid, QRectF(self.rect()))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            top = faces[CUBE.solid.hidden_slots[0]]
            heading = top.adjusted(top.width(), 0, top.width() * 2, 0)
            paint_line(
                painter, heading, self._title, sized(self.font(), 0.95, bold=True), theme.text
            )
            for place, sticker in enumerate(self.stickers):
                face, cell = divmod(place, across**2)
                size = faces[face].width() / across
                box = QRectF(cell % across * size, cell // across * size, size, size)
                self._paint(
                    painter, sticker, box.translated(faces[face].topLeft()), whole=across == 1
                )

    def _paint(self, painter: QPainter, sticker: Sticker, box: QRectF, *, whole: bool) -> None:
        """Paint a sticker's name, and its symbol too if it covers a `whole` face."""
        theme = theme_of(self)
        size = box.width()
        paint = mix(sticker.colour.paint, theme.panel, 0.62 if sticker.unmoved else 0.0)
        painter.setPen(round_pen(theme.text, 2.5) if sticker.ringed else round_pen(theme.line, 1))
        painter.setBrush(QColor(theme.card) if whole else paint)
        gap = 1 + size * 0.06 if sticker.unmoved else 1
        painter.drawRoundedRect(box.adjusted(gap, gap, -gap, -gap), size * 0.12, size * 0.12)
        if whole:
            inset = size * (0.26 if sticker.unmoved else 0.19)
            picture = box.adjusted(inset, inset, -inset, -inset).translated(0, -size * 0.11)
            paint_flat(painter, sticker.colour, picture)
            box = box.adjusted(0, size * 0.68, 0, -gap)
        font = sized(self.font(), 1, bold=not sticker.unmoved)
        font.setPixelSize(max(6, round(size * (0.19 if whole else 0.46))))
        painter.setFont(font)
        if (width := painter.fontMetrics().horizontalAdvance(sticker.name)) > box.width():
            font.setPixelSize(max(6, int(font.pixelSize() * box.width() / width)))
            painter.setFont(font)
        painter.setPen(QColor(theme.text) if whole else ink_on(paint))
        painter.drawText(box, CENTRED, sticker.name)
