"""Sets as cards, each with a picture of its stack."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from insanity_gui.game.challenge import Challenge
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.screens.library.thumbnails import SIZE, Thumbnails
from insanity_gui.wording.words import title_of

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


@dataclass(frozen=True)
class SetCard:
    challenge: Challenge
    caption: str  # above the title
    facts: str
    best: str
    won: bool


class _Model(QAbstractListModel):
    """It holds only ids, and asks for a card when that is first drawn or read out."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self.ids: Sequence[str] = ()
        self._make: Callable[[str], SetCard | None] = lambda _: None
        self._cards: dict[str, SetCard | None] = {}

    def card(self, row: int) -> SetCard | None:
        if not 0 <= row < len(self.ids):
            return None
        if (key := self.ids[row]) not in self._cards:
            self._cards[key] = self._make(key)
        return self._cards[key]

    def fill(self, ids: Sequence[str], make: Callable[[str], SetCard | None]) -> None:
        """Unless cards go or move, the list is not reset, so a scroll or a click is not lost."""
        count, self._make = len(self.ids), make
        self._cards.clear()
        if list(ids[:count]) != list(self.ids):
            self.beginResetModel()
            self.ids = ids
            self.endResetModel()
        elif len(ids) > count:
            self.beginInsertRows(_ROOT, count, len(ids) - 1)
            self.ids = ids
            self.endInsertRows()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.ids)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.DisplayRole and (card := self.card(index.row())):
            return f"{title_of(card.challenge.puzzle.title)}. {card.facts}. {card.best}"
        return None


class SetCards(QListView):
    choice_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(24)
        self.setItemDelegate(_Delegate(self))
        self.setMouseTracking(True)
        self.setAccessibleName("Sets")
        self.selectionModel().currentChanged.connect(self.choice_changed)

    @property
    def ids(self) -> Sequence[str]:
        return self._model.ids

    @property
    def chosen_row(self) -> int:
        return self.currentIndex().row()

    @property
    def chosen(self) -> SetCard | None:
        return self.card(self.chosen_row)

    def card(self, row: int) -> SetCard | None:
        return self._model.card(row)

    def show_cards(self, ids: Sequence[str], make: Callable[[str], SetCard | None]) -> None:
        self._model.fill(ids, make)
        self.viewport().update()

    def choose(self, row: int) -> None:
        self.setCurrentIndex(self._model.index(max(0, min(row, len(self.ids) - 1))))

    def resizeEvent(self, event: QResizeEvent) -> None:
        line, width = self.fontMetrics().height(), self.viewport().width() - 2
        self.setGridSize(QSize(width // max(1, width // (line * 17)), max(118, line * 7)))
        super().resizeEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: SetCards) -> None:
        super().__init__(view)
        self._view = view
        self._thumbnails = Thumbnails(view.viewport())

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, theme = self._view, theme_of(self._view)
        if (card := view.card(index.row())) is None:
            return
        box = QRectF(option.rect).adjusted(4, 4, -4, -4)
        chosen = index.row() == view.chosen_row
        hovered = option.state & QStyle.StateFlag.State_MouseOver
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(round_pen(theme.focus if chosen else theme.card, 2))
        painter.setBrush(QColor(theme.chosen if chosen or hovered else theme.card))
        painter.drawRoundedRect(box, 10, 10)
        if picture := self._thumbnails.get(card.challenge.puzzle):
            painter.drawPixmap(
                QPointF(box.left() + 4, box.center().y() - SIZE.height() / 2), picture
            )
        line = view.fontMetrics().height() * 1.3
        text = QRectF(box.left() + 70, box.center().y() - 2 * line, box.width() - 76, line)
        for words, size, bold, ink in (
            (card.caption, 0.85, False, theme.muted),
            (title_of(card.challenge.puzzle.title), 1.0, True, theme.text),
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
