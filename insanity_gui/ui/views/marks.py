"""How pencil marks look, on the nets and in the graph alike."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen

from insanity_gui.puzzle.notes import Mark
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.theme import Theme, faded


def mark_pen(mark: Mark | None, theme: Theme, weight: float) -> QPen:
    """Each mark has a line of its own, so that colour is never all that tells them apart."""
    colour, width, dashes = {
        None: (QColor(theme.muted), 1.3, []),
        Mark.HIDDEN: (faded(theme.muted, 0.6), 1.3, [0.6, 3.5]),
        Mark.SHOWN: (QColor(theme.text), 2.6, [0.2, 1.7]),
        Mark.FRONT_BACK: (QColor(theme.focus), 3.4, []),
        Mark.LEFT_RIGHT: (QColor(theme.good), 3.0, [2.2, 2.2]),
    }[mark]
    pen = round_pen(colour, width * weight)
    if dashes:
        pen.setDashPattern(dashes)
    return pen


def paint_flag(painter: QPainter, centre: QPointF, theme: Theme) -> None:
    """On a mark that breaks a count."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.bad))
    painter.drawEllipse(centre, 6.5, 6.5)
    for top, height in ((-4, 5), (2.3, 1.9)):
        painter.fillRect(QRectF(centre.x() - 1, centre.y() + top, 2, height), QColor(theme.panel))


def click_steps(event: QMouseEvent) -> int:
    """A click goes on to the next mark, Shift+click goes back, and a right click rubs it out."""
    if event.button() != Qt.MouseButton.LeftButton:
        return 0
    return -1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
