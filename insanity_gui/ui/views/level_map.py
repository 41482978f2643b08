"""The chapters as a map, with a disc for every level that shows its medal and its seal."""

import itertools
import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter

from insanity_gui.game.progress import Standing
from insanity_gui.language import tr
from insanity_gui.storage.bundled import levels
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.canvas import Canvas
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import tiles
from insanity_gui.ui.kit.lettering import LEFT, RIGHT, paint_line
from insanity_gui.ui.kit.medals import METALS, paint_seal, paint_stars
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.views import ideas
from insanity_gui.wording.records import level_text

_MOST_IN_A_CHAPTER = 8
_UP_AND_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class LevelMap(Canvas):
    played = Signal(object)  # Slots get a level.
    chosen_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._standings: Sequence[Standing] = ()
        self._chapters: dict[str, list[Standing]] = {}
        self._cards: dict[str, QRectF] = {}
        self.discs: dict[int, QRectF] = {}  # Each level's number has its disc.
        self._index, self._next, self._is_hovered = 0, "", False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        name_view(self, tr("The levels"))

    @property
    def chosen(self) -> Standing:
        return self._standings[self._index]

    @property
    def is_pointed_at(self) -> bool:
        return self.hasFocus() or self._is_hovered

    def show_levels(self, standings: Sequence[Standing], next_id: str = "") -> None:
        """Show these levels, with a ring round the one to play next."""
        self._standings, self._next = standings, next_id
        by_chapter = itertools.groupby(standings, lambda each: each.level.chapter)
        self._chapters = {name: list(members) for name, members in by_chapter}
        self.arrange()
        self.choose(self._index)

    def choose(self, index: int) -> None:
        self._index = max(0, min(index, len(self._standings) - 1))
        describe(self, level_text(self.chosen))
        self.chosen_changed.emit()
        self.update()

    def arrange(self) -> None:
        if not self._chapters:
            return
        boxes = tiles(QRectF(self.rect()), len(self._chapters), min(3, len(self._chapters)), 8)
        self._cards, self.discs = dict(zip(self._chapters, boxes, strict=True)), {}
        for name, members in self._chapters.items():
            area = self._words_box(self._cards[name]).adjusted(0, self._line * 1.45, 4, 4)

            def size(across: int, area: QRectF = area) -> float:
                return min(
                    area.width() / across, area.height() / math.ceil(_MOST_IN_A_CHAPTER / across)
                )

            across = max((5, _MOST_IN_A_CHAPTER), key=size)
            step = min(size(across), self._line * 3)
            for index, each in enumerate(members):
                corner = area.topLeft() + QPointF(index % across, index // across) * step
                self.discs[each.number] = QRectF(corner.x(), corner.y(), step * 0.87, step * 0.87)

    @property
    def _scale(self) -> float:
        card = next(iter(self._cards.values()))
        return max(1.0, min(card.width() / 270, card.height() / 120, 1.45))

    @property
    def _line(self) -> float:
        return self.fontMetrics().height() * self._scale

    def _picture_box(self, card: QRectF) -> QRectF:
        size = min(card.width() * 0.21, card.height() * 0.7)
        return QRectF(card.left() + 8 * self._scale, card.center().y() - size / 2, size, size)

    def _words_box(self, card: QRectF) -> QRectF:
        down, left = min(10.0, card.height() / 16), self._picture_box(card).right() - card.left()
        return card.adjusted(left + 9 * self._scale, down, -10, -down)

    def draw(self, painter: QPainter) -> None:
        theme, names = theme_of(self), list(levels().chapters)
        for name, members in self._chapters.items():
            card, won = self._cards[name], sum(bool(each.medal) for each in members)
            is_done, is_next = (
                won == len(members),
                any(each.level.id == self._next for each in members),
            )
            painter.setPen(
                round_pen(theme.good if is_done else theme.focus if is_next else theme.line, 1.2)
            )
            painter.setBrush(
                QColor(theme.good_fill if is_done else theme.chosen if is_next else theme.panel)
            )
            painter.drawRoundedRect(card.adjusted(1, 1, -1, -1), 13, 13)
            ideas.CHAPTERS[names.index(name)](painter, self._picture_box(card), theme)
            words = self._words_box(card)
            words.setHeight(self._line * 1.3)
            is_narrow = words.width() < self._line * 9
            if not is_narrow:
                count, font = f"{won}/{len(members)}", sized(self.font(), 0.9 * self._scale)
                paint_line(
                    painter, words, count, font, theme.good if is_done else theme.muted, RIGHT
                )
                words.adjust(0, 0, -self._line * 1.7, 0)
            font = sized(self.font(), (0.95 if is_narrow else 1.1) * self._scale, bold=True)
            paint_line(painter, words, name, font, theme.text, LEFT)
            for each in members:
                self._paint_disc(painter, each)

    def _paint_disc(self, painter: QPainter, standing: Standing) -> None:
        """Paint a level's number. A medal has its stars under that, as well as its metal."""
        theme, disc, medal = theme_of(self), self.discs[standing.number], standing.medal
        is_next, size = standing.level.id == self._next, disc.width()
        painter.setPen(round_pen(theme.hint if is_next else theme.line, 3 if is_next else 1))
        painter.setBrush(QColor(METALS[medal] if medal else theme.card))
        painter.drawEllipse(disc)
        font = sized(self.font(), 1, bold=bool(medal or is_next))
        font.setPixelSize(max(10, round(size * 0.4)))
        ink = theme.on_accent if medal else theme.text
        paint_line(
            painter,
            disc.translated(0, -size * 0.11 if medal else 0),
            str(standing.number),
            font,
            ink,
        )
        if medal:
            paint_stars(
                painter, QPointF(disc.center().x(), disc.top() + size * 0.73), size * 0.23, medal
            )
        if standing.is_proved:
            seal = QRectF(
                disc.right() - size * 0.32, disc.top() - size * 0.1, size * 0.44, size * 0.44
            )
            paint_seal(painter, seal, theme.good, theme.panel)
        if standing == self.chosen and self.is_pointed_at:
            painter.setPen(round_pen(theme.text, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(disc.adjusted(-3, -3, 3, 3), size * 0.3, size * 0.3)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, count = Qt.Key(event.key()), len(self._standings)
        steps = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Home: -count,
            Qt.Key.Key_End: count,
        }
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.played.emit(self.chosen.level)
        elif key in steps:
            self.choose(self._index + steps[key])
        elif key in _UP_AND_DOWN:
            self.choose(self._nearest_towards(_UP_AND_DOWN[key]))
        else:
            super().keyPressEvent(event)

    def _nearest_towards(self, downwards: int) -> int:
        here = self.discs[self.chosen.number].center()
        offsets = {
            n: self.discs[each.number].center() - here for n, each in enumerate(self._standings)
        }
        ahead = [n for n, offset in offsets.items() if offset.y() * downwards > 1]
        return min(ahead, key=lambda n: offsets[n].manhattanLength(), default=self._index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        discs = (self.discs[each.number].adjusted(-2, -2, 2, 2) for each in self._standings)
        index = next((n for n, disc in enumerate(discs) if disc.contains(event.position())), None)
        self._is_hovered = index is not None
        self.setCursor(
            Qt.CursorShape.ArrowCursor if index is None else Qt.CursorShape.PointingHandCursor
        )
        self.choose(self._index if index is None else index)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._is_hovered and event.button() == Qt.MouseButton.LeftButton:
            self.played.emit(self.chosen.level)

    def leaveEvent(self, event: QEvent) -> None:
        self._is_hovered = False
        self.chosen_changed.emit()
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.chosen_changed.emit()
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.chosen_changed.emit()
        self.update()
