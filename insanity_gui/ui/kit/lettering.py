"""Paints text in a box, cut short or wrapped so that it stays inside."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.theme import sized

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SMALLEST_SHARE = 0.72


def paint_line(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    ink: QColor | str,
    align: Qt.AlignmentFlag = CENTRED,
) -> None:
    """Paint one line, a little smaller if that lets it fit, and otherwise cut short."""
    painter.setFont(font)
    painter.setPen(QColor(ink))
    if (width := painter.fontMetrics().horizontalAdvance(text)) > box.width() > 0:
        share = max(_SMALLEST_SHARE, 0.94 * box.width() / width)
        painter.setFont(sized(font, share, bold=font.bold()))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)


def paint_wrapped(
    painter: QPainter, box: QRectF, text: str, font: QFont, ink: QColor | str
) -> float:
    """Paint from the top of a box, a little smaller if that lets it fit. Return the height used."""
    flags = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
    for share in (1, 0.86, _SMALLEST_SHARE):
        painter.setFont(sized(font, share, bold=font.bold()))
        needed = painter.boundingRect(box, flags, text)
        if needed.width() <= box.width() and needed.height() <= box.height() + 2:
            break
    painter.setPen(QColor(ink))
    line = painter.fontMetrics().lineSpacing()
    whole_lines = max(0, (box.height() + 2) // line) * line
    painter.drawText(QRectF(box.left(), box.top(), box.width(), whole_lines), flags, text)
    return min(whole_lines, needed.height()) if text else 0
