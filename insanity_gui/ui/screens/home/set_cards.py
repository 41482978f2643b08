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
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from insanity_gui.game.challenge import Challenge
from insanity_gui.game.records import Medal
from insanity_gui.language import tr
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.medals import paint_medal, paint_seal
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.views.thumbnails import SIZE, Thumbnails
from insanity_gui.wording.words import title_of

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_MOST_DOTS = 20
HEADING = "heading "  # Every heading's id starts with this.


@dataclass(frozen=True)
class SetCard:
    challenge: Challenge
    caption: str  # The caption goes above the title.
    facts: str
    best: str
    medal: Medal | None
    is_proved: bool = False

    @property
    def won(self) -> bool:
        return self.medal is not None


@dataclass(frozen=True)
class Heading:
    """A title that starts a new row of cards."""

    title: str
    won: int = 0
    total: int = 0

    @property
    def progress(self) -> str:
        # Translators: This says how many of a pack's puzzles are won.
        return tr("{won} of {total}", won=self.won, total=self.total) if self.total else ""


Item = SetCard | Heading


class _Model(QAbstractListModel):
    """A model that holds only ids, and makes each card when it is first drawn or read out."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self.ids: Sequence[str] = ()
        self._make: Callable[[str], Item | None] = lambda _: None
        self._cards: dict[str, Item | None] = {}

    def is_heading(self, row: int) -> bool:
        return 0 <= row < len(self.ids) and self.ids[row].startswith(HEADING)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return Qt.ItemFlag.NoItemFlags if self.is_heading(index.row()) else super().flags(index)

    def item(self, row: int) -> Item | None:
        if not 0 <= row < len(self.ids):
            return None
        if (key := self.ids[row]) not in self._cards:
            self._cards[key] = self._make(key)
        return self._cards[key]

    def fill(self, ids: Sequence[str], make: Callable[[str], Item | None]) -> None:
        """Show these ids, resetting only if cards go or move, so no scroll or click is lost."""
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
        if role == Qt.ItemDataRole.DisplayRole and (card := self.item(index.row())):
            if isinstance(card, Heading):
                return f"{card.title} {card.progress}"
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
        self.card_size = QSize(280, 118)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(24)
        self.setItemDelegate(_Delegate(self))
        self.setMouseTracking(True)
        self.setAccessibleName(tr("Sets"))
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
        item = self.item(row)
        return item if isinstance(item, SetCard) else None

    def item(self, row: int) -> Item | None:
        return self._model.item(row)

    def show_cards(self, ids: Sequence[str], make: Callable[[str], Item | None]) -> None:
        self.setUniformItemSizes(not (ids and ids[0].startswith(HEADING)))  # Big shelves need this.
        self._model.fill(ids, make)
        self.viewport().update()

    def choose(self, row: int) -> None:
        row = max(0, min(row, len(self.ids) - 1))
        self.setCurrentIndex(self._model.index(row + 1 if self._model.is_heading(row) else row))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Home:  # Qt's own Home would stop at a heading.
            self.choose(0)
            self.scrollToTop()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        line, width = self.fontMetrics().height(), self.viewport().width() - 2
        self.card_size = QSize(width // max(1, width // (line * 14)), max(118, line * 7))
        self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: SetCards) -> None:
        super().__init__(view)
        self._view = view
        self._thumbnails = Thumbnails(view.viewport())

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self._view
        if view.ids[index.row()].startswith(HEADING):
            return QSize(view.viewport().width() - 2, view.fontMetrics().height() * 2 + 4)
        return view.card_size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, item = self._view, self._view.item(index.row())
        box = QRectF(option.rect).adjusted(4, 4, -4, -4)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(item, Heading):
            self._paint_heading(painter, box, item)
        elif item:
            theme, chosen = theme_of(view), index.row() == view.chosen_row
            hovered = option.state & QStyle.StateFlag.State_MouseOver
            painter.setPen(round_pen(theme.focus if chosen else theme.card, 2))
            painter.setBrush(QColor(theme.chosen if chosen or hovered else theme.card))
            painter.drawRoundedRect(box, 10, 10)
            self._paint_card(painter, box, item)
        painter.restore()

    def _paint_heading(self, painter: QPainter, box: QRectF, heading: Heading) -> None:
        """Paint a heading with a dot for each of its challenges, and fill one for each win."""
        theme, middle = theme_of(self._view), Qt.AlignmentFlag.AlignVCenter
        box = box.adjusted(4, 6, 0, 0)
        painter.setFont(sized(self._view.font(), 1.15, bold=True))
        painter.setPen(QColor(theme.text))
        metrics, dots = painter.fontMetrics(), heading.total if heading.total <= _MOST_DOTS else 0
        title = metrics.elidedText(heading.title, Qt.TextElideMode.ElideRight, int(box.width() / 2))
        painter.drawText(box, middle | Qt.AlignmentFlag.AlignAbsolute, title)
        x = box.left() + metrics.horizontalAdvance(title) + 22
        for number in range(dots):
            is_won = number < heading.won
            painter.setPen(round_pen(theme.good if is_won else theme.muted, 1.2))
            painter.setBrush(QColor(theme.good) if is_won else Qt.BrushStyle.NoBrush)
            painter.drawEllipse(QPointF(x + 14 * number, box.center().y() + 1), 4, 4)
        box.setLeft(x + 14 * dots + 4)
        painter.setFont(self._view.font())
        painter.setPen(QColor(theme.muted))
        painter.drawText(box, middle, heading.progress)

    def _paint_card(self, painter: QPainter, box: QRectF, card: SetCard) -> None:
        theme, font = theme_of(self._view), self._view.font()
        if picture := self._thumbnails.get(card.challenge.puzzle):
            painter.drawPixmap(
                QPointF(box.left() + 4, box.center().y() - SIZE.height() / 2), picture
            )
        width, line = int(box.width() - 76), self._view.fontMetrics().height() * 1.2
        title_font = sized(font, 1.0, bold=True)
        title = title_lines(title_of(card.challenge.puzzle.title), QFontMetrics(title_font), width)
        lines = [(card.caption, sized(font, 0.85), theme.muted)] if card.caption else []
        lines += [(words, title_font, theme.text) for words in title]
        lines.append((card.facts, sized(font, 0.92), theme.text))
        lines.append(
            (card.best, sized(font, 0.92, bold=card.won), theme.good if card.won else theme.muted)
        )
        area = QRectF(box.left() + 70, box.center().y() - len(lines) * line / 2, width, line)
        for number, (words, line_font, ink) in enumerate(lines, 1):
            if card.medal and number == len(lines):
                paint_medal(painter, QRectF(area.left(), area.top(), line, line), card.medal)
                area.setLeft(area.left() + line + 5)
                if card.is_proved:
                    paint_seal(
                        painter, QRectF(area.left(), area.top(), line, line), ink, theme.card
                    )
                    area.setLeft(area.left() + line + 5)
            painter.setFont(line_font)
            painter.setPen(QColor(ink))
            words = painter.fontMetrics().elidedText(
                words, Qt.TextElideMode.ElideRight, int(area.width())
            )
            painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, words)
            area.translate(0, line)


def title_lines(title: str, metrics: QFontMetrics, width: int) -> list[str]:
    """Break a title into two lines if it does not fit on one."""
    words = title.split()
    for count in range(len(words), 0, -1):
        if metrics.horizontalAdvance(" ".join(words[:count])) <= width:
            return list(filter(None, (" ".join(words[:count]), " ".join(words[count:]))))
    return [title]
