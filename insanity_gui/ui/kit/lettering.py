"""Paints text in a box, cut short or wrapped so that it stays inside."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.theme import sized

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_SMALLEST_SHARE, _NARROW_PERCENT = 0.72, 75


def paint_line(
    painter: QPainter,
    box: QRectF,
    text: str,
    font: QFont,
    ink: QColor | str,
    align: Qt.AlignmentFlag = CENTRED,
) -> None:
    """Paint one line. To fit, it gets smaller, takes two lines, gets narrower, and is cut short."""
    painter.setPen(QColor(ink))
    font, wrapped = QFont(_font_to_fit(font, text, box.width())), align | Qt.TextFlag.TextWordWrap
    for stretch in (font.stretch(), _NARROW_PERCENT):
        font.setStretch(stretch)
        painter.setFont(font)
        if painter.fontMetrics().horizontalAdvance(text) <= box.width():
            painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)
            return
        needed = painter.boundingRect(box, wrapped, text)
        if needed.width() <= box.width() and needed.height() <= box.height() + 2:
            painter.drawText(box, wrapped | Qt.TextFlag.TextDontClip, text)
            return
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.drawText(box, align | Qt.TextFlag.TextDontClip, text)


def _font_to_fit(font: QFont, text: str, width: float) -> QFont:
    """Return the largest of a few sizes at which the text fits, or else the smallest."""
    for share in (1, 0.93, 0.86, 0.79, _SMALLEST_SHARE):
        smaller = font if share == 1 else sized(font, share, bold=font.bold())
        if QFontMetrics(smaller).horizontalAdvance(text) <= width:
            break
    return smaller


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
    height = needed.height()
    if height > box.height() + 2:  # Cut between two lines, and not through one.
        line = painter.fontMetrics().lineSpacing()
        height = max(0, (box.height() + 2) // line) * line
    painter.drawText(QRectF(box.left(), box.top(), box.width(), height), flags, text)
    return height if text else 0
