"""How pencil marks look, on the nets and in the graph alike."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QMouseEvent, QPainter, QPen

from insanity_gui.puzzle.notes import Mark
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.lettering import LEFT, paint_line
from insanity_gui.ui.kit.theme import Theme, faded
from insanity_gui.wording.roles import mark_name

_SHORTEST_SAMPLE = 12  # A line in the legend keeps this many pixels, and the names shrink.


def mark_pen(mark: Mark | None, theme: Theme, weight: float) -> QPen:
    """Give each mark its own line style, so that colour is never all that tells them apart."""
    colour, width, dashes = {
        None: (QColor(theme.muted), 1.3, []),
        Mark.HIDDEN: (faded(theme.muted, 0.6), 1.3, [0.6, 3.5]),
        Mark.SHOWN: (QColor(theme.text), 1.9, [5, 2.2, 0.2, 2.2]),
        Mark.FRONT_BACK: (QColor(theme.focus), 3.4, []),
        Mark.LEFT_RIGHT: (QColor(theme.good), 3.0, [2.2, 2.2]),
    }[mark]
    pen = round_pen(colour, width * weight)
    if dashes:
        pen.setDashPattern(dashes)
    return pen


def paint_mark_legend(
    painter: QPainter, strip: QRectF, marks: Sequence[Mark], theme: Theme
) -> None:
    font = QFont(painter.font())
    needed = [painter.fontMetrics().horizontalAdvance(mark_name(mark)) + 12 for mark in marks]
    share = min(1.0, (strip.width() - _SHORTEST_SAMPLE * len(marks)) / sum(needed))
    widths = [width * share for width in needed]
    line = min(34.0, (strip.width() - sum(widths)) / len(marks))
    x = strip.center().x() - (sum(widths) + line * len(marks)) / 2 + 3
    y = strip.center().y()
    for mark, width in zip(marks, widths, strict=True):
        painter.setPen(mark_pen(mark, theme, 0.9))
        painter.drawLine(QPointF(x, y), QPointF(x + line, y))
        place = QRectF(x + line + 4, strip.top(), width - 8, strip.height())
        paint_line(painter, place, mark_name(mark), font, theme.muted, LEFT)
        x += line + width


def paint_flag(painter: QPainter, centre: QPointF, theme: Theme) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.bad))
    painter.drawEllipse(centre, 6.5, 6.5)
    for top, height in ((-4, 5), (2.3, 1.9)):
        painter.fillRect(QRectF(centre.x() - 1, centre.y() + top, 2, height), QColor(theme.panel))


def click_steps(event: QMouseEvent) -> int:
    """Return 1 for a click (next mark), -1 with Shift (previous), 0 for a right click (clear)."""
    if event.button() != Qt.MouseButton.LeftButton:
        return 0
    return -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
