"""The small drawings that all three boards use."""

from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from insanity_gui.game.board import Tally
from insanity_gui.puzzle.notes import Marked
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED, square
from insanity_gui.ui.kit.theme import Theme, sized
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.marks import paint_flag
from insanity_gui.wording.board import pips_wanted

Ink = QColor | str
DARK = QColor("#0b0d1a")


@dataclass(frozen=True)
class Brush:
    painter: QPainter
    theme: Theme
    font: QFont

    def on(self, painter: QPainter) -> "Brush":
        return replace(self, painter=painter)

    def text(
        self, box: QRectF, text: str, ink: Ink, size: float = 1, *, bold: bool = False
    ) -> None:
        """Centre a line of text, and shrink it if it would be wider than its box."""
        self.painter.setFont(sized(self.font, size, bold=bold))
        if (width := self.painter.fontMetrics().horizontalAdvance(text)) > box.width() > 0:
            self.painter.setFont(sized(self.font, size * box.width() / width, bold=bold))
        self.painter.setPen(QColor(ink))
        self.painter.drawText(box, CENTRED | Qt.TextFlag.TextDontClip, text)

    def figure(self, centre: QPointF, text: str, ink: Ink, pixels: float) -> None:
        font = sized(self.font, 1, bold=True)
        font.setPixelSize(max(8, round(pixels)))
        self.painter.setFont(font)
        self.painter.setPen(QColor(ink))
        self.painter.drawText(square(centre, 80), CENTRED, text)

    def fill(self, box: QRectF, ink: Ink, radius: float, rim: Ink | None = None) -> None:
        self.painter.setPen(round_pen(rim, 1.5) if rim else Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(ink))
        self.painter.drawRoundedRect(box, radius, radius)

    def line(self, start: QPointF, end: QPointF, ink: Ink, width: float) -> None:
        self.painter.setPen(round_pen(ink, width))
        self.painter.drawLine(start, end)

    def diamond(self, centre: QPointF, radius: float, ink: Ink, rim: Ink) -> None:
        self.painter.setPen(round_pen(rim, 1.4))
        self.painter.setBrush(QColor(ink))
        corners = ((1, 0), (0, 1), (-1, 0), (0, -1))
        self.painter.drawPolygon([centre + QPointF(x, y) * radius for x, y in corners])

    def ring(
        self, box: QRectF, ink: Ink, *, dashed: bool = False, out: float = 4, roundness: float = 0.2
    ) -> None:
        pen = round_pen(ink, min(3.5, max(2.0, box.height() / 18)))
        if dashed:
            pen.setDashPattern([2.5, 2])
        self.painter.setPen(pen)
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        radius = (box.height() + 2 * out) * roundness
        self.painter.drawRoundedRect(box.adjusted(-out, -out, out, out), radius, radius)

    def slash(self, box: QRectF, ink: Ink, *, edged: bool = False) -> None:
        width = max(2.0, box.height() / 14)
        if edged:
            self.line(box.bottomLeft(), box.topRight(), DARK, width + 3)
        self.line(box.bottomLeft(), box.topRight(), ink, width)

    def hint(
        self, scene: BoardScene, piece: int, candidate: int, box: QRectF, roundness: float = 0.2
    ) -> None:
        """Put two rings on what is to be placed, a slash on what is to go, a ring on evidence."""
        theme, focus = self.theme, scene.focus
        if Marked(piece, candidate, True) in focus.outcome:
            for out in (3, 7):
                self.ring(box, theme.good, out=out, roundness=roundness)
        elif Marked(piece, candidate, False) in focus.outcome:
            self.ring(box, theme.bad, dashed=True, out=3, roundness=roundness)
            self.slash(box, "#ffb4a8", edged=True)
        elif (piece, candidate) in focus.evidence:
            self.ring(box, theme.bad if focus.broken else theme.hint, out=3, roundness=roundness)

    def value(self, centre: QPointF, radius: float, value: int, *, signed: bool) -> None:
        """Show a pair's value in the lens: on a diamond if it is mixed, else on a disc."""
        theme, is_mixed = self.theme, value == 1 and not signed
        if is_mixed:
            self.diamond(centre, radius * 1.3, theme.text, theme.panel)
        else:
            wider = radius * 0.3 if signed else 0
            self.fill(
                square(centre, 2 * radius).adjusted(-wider, 0, wider, 0),
                theme.panel,
                radius,
                theme.muted,
            )
        text = f"{value:+}".replace("-", "−") if signed else str(value)
        self.figure(centre, text, theme.panel if is_mixed else theme.text, radius * 1.4)

    def pips(self, scene: BoardScene, tally: Tally, box: QRectF) -> None:
        """Show a pip for each face that a place needs, filled if placed, or figures if too many."""
        theme, wanted = self.theme, pips_wanted(scene.board.puzzle, tally)
        is_broken = scene.shows_faults and tally.broken
        ink, count = theme.bad if is_broken else theme.text, max(wanted, tally.placed)
        across = box.width() >= box.height()
        length, breadth = sorted((box.width(), box.height()), reverse=True)
        size = min(breadth, length / max(count, 2))
        if not count:
            self.figure(box.center(), "0", ink, size * 1.1)
            return
        if size < 6:
            self._fraction(box, tally.placed, wanted, ink)
            return
        for index in range(count):
            offset = (index - (count - 1) / 2) * size
            pip = square(
                box.center() + (QPointF(offset, 0) if across else QPointF(0, offset)), size - 3
            )
            self.fill(pip, ink if index < tally.placed else theme.panel, size, ink)
            if index >= wanted and is_broken:
                self.slash(pip.adjusted(-2, -2, 2, 2), ink)

    def _fraction(self, box: QRectF, part: int, whole: int, ink: Ink) -> None:
        """Write "2/5" or, in an upright box, one figure over the other."""
        centre = box.center()
        if box.width() >= box.height():
            self.figure(centre, f"{part}/{whole}", ink, box.height() * 1.1)
            return
        size = max(9.0, min(box.width(), box.height() / 2 - 1))
        down, across = QPointF(0, size * 0.58), QPointF(size * 0.4, 0)
        self.figure(centre - down, str(part), ink, size)
        self.line(centre - across, centre + across, ink, 1)
        self.figure(centre + down, str(whole), ink, size)

    def colour_state(self, scene: BoardScene, colour: int, box: QRectF, *, is_broken: bool) -> None:
        """Ring a colour that is in the lens, with its sign in a balance, and flag a broken one."""
        lens, theme = scene.lens, self.theme
        if lens and colour in (*lens.colours, *lens.against):
            self.ring(box, theme.focus, out=2)
            if lens.against:
                corner = box.topLeft() + QPointF(2, 2)
                self.fill(square(corner, 13), theme.text, 7)
                self.figure(corner, "−" if colour in lens.against else "+", theme.panel, 12)
        if is_broken and scene.shows_faults:
            self.ring(box, theme.bad, out=2)
            paint_flag(self.painter, box.topRight(), theme)

    def number(self, scene: BoardScene, piece: int, box: QRectF, *, focused: bool) -> None:
        """Paint a piece's number, with its lock or its tick."""
        theme, chosen, corner = self.theme, piece == scene.selected, box.bottomRight()
        if chosen:
            self.fill(box, theme.focus if focused else theme.chosen, 8, theme.focus)
        self.text(
            box, str(piece + 1), theme.panel if chosen and focused else theme.muted, 1.2, bold=True
        )
        if piece in scene.board.notes.locked:
            self.ring(
                QRectF(corner.x() - 3, corner.y() - 10, 6, 10), theme.text, out=0, roundness=0.3
            )
            self.fill(QRectF(corner.x() - 5, corner.y() - 5, 10, 7), theme.text, 1)
        elif piece in scene.ticked:
            self.painter.setPen(round_pen(theme.good, 3))
            tick = (QPointF(-7, -1), QPointF(-3, 4), QPointF(5, -7))
            self.painter.drawPolyline([corner + point for point in tick])
