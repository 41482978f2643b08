"""Sets as cards, each with a picture of its stack."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QQuaternion, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.camera import Camera
from insanity_gui.ui.views.stack.piece_painter import paint_piece
from insanity_gui.wording.words import title_of

Index = QModelIndex | QPersistentModelIndex
_PICTURE = QSize(62, 104)
_MOST_PICTURED = 7


@dataclass(frozen=True)
class SetCard:
    puzzle: PuzzleSet
    caption: str  # above the title
    facts: str
    best: str
    won: bool
    about: str


@lru_cache(maxsize=128)
def _picture(puzzle: PuzzleSet, ratio: float, looks: tuple[Colour, ...]) -> QPixmap:
    """`looks` is here so that a change of display draws it afresh."""
    pixmap, scene = QPixmap(_PICTURE * ratio), Scene.as_listed(puzzle)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    count, step = min(len(puzzle), _MOST_PICTURED), scene.solid.height + 0.04
    scale = min(_PICTURE.width() / 1.9, _PICTURE.height() / (count * step + 0.7))
    camera = Camera(-34, 18, 0, scale, 24, QPointF(_PICTURE.width() / 2, _PICTURE.height() / 2))
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for piece in reversed(range(count)):
            centre = camera.view(0, ((count - 1) / 2 - piece) * step, 0)
            paint_piece(painter, camera, scene, piece, centre, QQuaternion())
    return pixmap


class SetCards(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.cards: Sequence[SetCard] = ()
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(24)
        self.setItemDelegate(_Delegate(self))
        self.setMouseTracking(True)
        self.setAccessibleName("Sets")

    @property
    def chosen(self) -> SetCard | None:
        return self.cards[self.currentRow()] if 0 <= self.currentRow() < len(self.cards) else None

    def show_cards(self, cards: Sequence[SetCard], current: int) -> None:
        self.clear()
        self.cards = cards
        self.addItems([f"{card.puzzle.title}. {card.facts}. {card.best}" for card in cards])
        self.setCurrentRow(min(max(current, 0), len(cards) - 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        line, width = self.fontMetrics().height(), self.viewport().width() - 2
        self.setGridSize(QSize(width // max(1, width // (line * 14)), max(118, line * 7)))
        super().resizeEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: SetCards) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, card, theme = self._view, self._view.cards[index.row()], theme_of(self._view)
        box, chosen = QRectF(option.rect).adjusted(4, 4, -4, -4), index.row() == view.currentRow()
        hovered = option.state & QStyle.StateFlag.State_MouseOver
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(round_pen(theme.focus if chosen else theme.card, 2))
        painter.setBrush(QColor(theme.chosen if chosen or hovered else theme.card))
        painter.drawRoundedRect(box, 10, 10)
        picture = _picture(card.puzzle, view.devicePixelRatio(), display.looks(card.puzzle.palette))
        painter.drawPixmap(
            QPointF(box.left() + 4, box.center().y() - _PICTURE.height() / 2), picture
        )
        line = view.fontMetrics().height() * 1.3
        text = QRectF(box.left() + 70, box.center().y() - 2 * line, box.width() - 76, line)
        for words, size, bold, ink in (
            (card.caption, 0.85, False, theme.muted),
            (title_of(card.puzzle.title), 1.0, True, theme.text),
            (card.facts, 0.92, False, theme.text),
            (card.best, 0.92, card.won, theme.good if card.won else theme.muted),
        ):
            painter.setFont(sized(view.font(), size, bold=bold))
            painter.setPen(QColor(ink))
            words = painter.fontMetrics().elidedText(
                words, Qt.TextElideMode.ElideRight, int(text.width())
            )
            painter.drawText(text, Qt.AlignmentFlag.AlignVCenter, words)
            text.translate(0, line)
        painter.restore()
