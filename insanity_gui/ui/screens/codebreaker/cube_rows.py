"""Cubes as rows of six faces with their pegs: a player's guesses, or the notebook."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from insanity_gui.codebreaker.scoring import FACES, Cube, Peg
from insanity_gui.language import tr, tr_later
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.stickers import paint_flat
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.screens.codebreaker.guess_net import SLOTS, scene_of
from insanity_gui.wording.codebreaker import cube_text
from insanity_gui.wording.words import labelled

Index = QModelIndex | QPersistentModelIndex
# Translators: This labels the cube that is the key to the cipher. Room is tight.
KEY_LABEL = tr_later("Key", context="cipher")
_PEGS = {Peg.BLACK: ("#0c0d12", 0.42), Peg.WHITE: ("#ffffff", 0.42), Peg.EMPTY: ("#5d6380", 0.13)}


@dataclass(frozen=True)
class CubeRow:
    label: str
    cube: Cube
    pegs: Sequence[Peg] = ()
    remark: str = ""


class CubeRows(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.rows: Sequence[CubeRow] = ()
        self.setAccessibleName(name)
        self.setItemDelegate(_Delegate(self))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setViewportMargins(0, self.fontMetrics().height(), 0, 0)

    def show_rows(self, rows: Sequence[CubeRow], current: int) -> None:
        if rows != self.rows:
            self.clear()
            self.rows = rows
            self.addItems(
                [labelled(row.label, f"{cube_text(row.cube)}. {row.remark}") for row in rows]
            )
        self.setCurrentRow(current)
        self.viewport().update()
        QWidget.update(self)  # The heading is painted on the frame.

    def unit(self) -> float:
        """Return the width of a face, such that a whole notebook fits if it can."""
        line = self.fontMetrics().height()
        label = max(line * 2, self.fontMetrics().horizontalAdvance(KEY_LABEL()))
        by_width = (self.width() - label - line * 8) / 9.2
        by_height = (self.height() - line) / (max(8, len(self.rows)) * 1.05)
        return max(line * 1.4, min(by_width, by_height, line * 2.6))

    def face_box(self, row: QRectF, face: int) -> QRectF:
        left = self.fontMetrics().horizontalAdvance(KEY_LABEL()) + 12 + face * self.unit()
        return QRectF(left, row.center().y() - self.unit() / 2, self.unit(), self.unit())

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        # The faces' numbers are painted on the frame, not the viewport, so that they do not scroll.
        if isinstance(event, QPaintEvent):
            heading = QRectF(0, 1, self.width(), self.fontMetrics().height())
            with QPainter(self) as painter:
                painter.setFont(sized(self.font(), 0.85))
                painter.setPen(QColor(theme_of(self).muted))
                if not self.rows:
                    painter.setFont(self.font())
                    text = tr(
                        "Paint the six faces and press Guess.\nEach guess appears here with its "
                        "pegs."
                    )
                    painter.drawText(self.rect(), CENTRED | Qt.TextFlag.TextWordWrap, text)
                for face in range(FACES if self.rows else 0):
                    painter.drawText(self.face_box(heading, face), CENTRED, str(face + 1))
        return handled


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: CubeRows) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(40, int(self._view.unit() * 1.04))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view = self._view
        theme = theme_of(view)
        area = QRectF(option.rect)
        row = view.rows[index.row()]
        unit = view.unit()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == view.currentRow():
            painter.setPen(round_pen(theme.focus, 1))
            painter.setBrush(QColor(theme.chosen))
            painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
        scene = scene_of(row.cube)
        boxes = [view.face_box(area, face) for face in range(FACES)]
        for slot, box in zip(SLOTS, boxes, strict=True):
            paint_flat(painter, scene.look(0, slot), box.adjusted(2, 2, -2, -2))
        tray = QRectF(boxes[-1].right() + 8, 0, unit * 0.52 * len(row.pegs), unit * 0.62)
        tray.moveTop(area.center().y() - tray.height() / 2)
        _paint_pegs(painter, tray, row.pegs)
        painter.setPen(QColor(theme.text))
        painter.setFont(sized(view.font(), 0.92, bold=True))
        painter.drawText(QRectF(0, area.top(), boxes[0].left(), area.height()), CENTRED, row.label)
        painter.setFont(sized(view.font(), 0.88))
        area.setLeft(tray.right() + 8)
        is_short = painter.fontMetrics().horizontalAdvance(row.remark) <= area.width()
        text = row.remark if is_short else row.remark.replace(", ", "\n", 1)
        painter.setFont(sized(view.font(), 0.88 if is_short else 0.75))
        painter.drawText(area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
        painter.restore()


def _paint_pegs(painter: QPainter, tray: QRectF, pegs: Sequence[Peg]) -> None:
    """Draw pegs on a grey tray, against which black and white both show in either theme."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#9399b3"))
    painter.drawRoundedRect(tray, tray.height() / 2, tray.height() / 2)
    for index, peg in enumerate(pegs):
        step = (tray.width() - 4) / len(pegs)
        paint, size = _PEGS[peg]
        painter.setBrush(QColor(paint))
        centre = QPointF(tray.left() + 2 + (index + 0.5) * step, tray.center().y())
        painter.drawEllipse(centre, step * size, step * size)
