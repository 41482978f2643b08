"""Home's two large tiles: what to continue, and today's puzzle."""

import datetime

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QPainter

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.kit.lettering import LEFT, RIGHT, paint_line, paint_wrapped
from insanity_gui.ui.kit.theme import Theme, sized
from insanity_gui.ui.kit.tiles import Tile
from insanity_gui.ui.views.thumbnails import Thumbnails
from insanity_gui.ui.views.week import Week, paint_week


class ContinueTile(Tile):
    def __init__(self, action: QAction) -> None:
        super().__init__(action, "Continue")
        self.is_primary = True
        self._thumbnails = Thumbnails(self)
        self._puzzle: PuzzleSet | None = None
        self._name = self._facts = ""

    def show_puzzle(self, puzzle: PuzzleSet, name: str, facts: str) -> None:
        self._puzzle, self._name, self._facts = puzzle, name, facts
        self.say("Continue", f"{name}. {facts}")

    def draw(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        font, line = self.font(), self.fontMetrics().height() * self.scale
        size = QSize(round(box.width() * 0.36), round(box.height()))
        if self._puzzle and (picture := self._thumbnails.get(self._puzzle, size)):
            painter.drawPixmap(box.topLeft(), picture)
        box = box.adjusted(size.width() + 10, 0, 0, 0)
        is_roomy = box.height() > line * 10
        button = QRectF(
            box.left(), box.bottom() - line * (2.6 if is_roomy else 1.7), box.width(), 0
        )
        button.setBottom(box.bottom())
        box.adjust(0, line * is_roomy, 0, -button.height())
        for text, size_of_text, ink in (
            (self.title.upper(), 0.85, theme.hint),
            (self._name, 1.7 if is_roomy else 1.2, theme.text),
            (self._facts, 0.95, theme.muted),
        ):
            face = sized(font, size_of_text * self.scale, bold=ink != theme.muted)
            box.adjust(
                0, paint_wrapped(painter, box, text, face, ink) + (5 if is_roomy else 1), 0, 0
            )
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.accent))
        painter.drawRoundedRect(button, button.height() / 2, button.height() / 2)
        paint_line(
            painter, button, "Play", sized(font, 1.2 * self.scale, bold=True), theme.on_accent
        )


class DailyTile(Tile):
    def __init__(self, action: QAction) -> None:
        super().__init__(action, "Today's puzzle")
        self._week: Week = {}
        self._today, self._what, self._streak = datetime.date.today(), "", ""

    def show_week(self, week: Week, today: datetime.date, what: str, streak: str) -> None:
        self._week, self._today, self._what, self._streak = week, today, what, streak
        self.say(self.title, f"{what} {streak}".strip())

    def draw(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        font, line = self.font(), self.fontMetrics().height() * self.scale
        top = QRectF(box.left(), box.top(), box.width(), line * 1.25)
        paint_line(
            painter, top, self.title, sized(font, 1.15 * self.scale, bold=True), theme.text, LEFT
        )
        small = sized(font, 0.92 * self.scale)
        paint_line(painter, top, self._streak, sized(small, 1, bold=True), theme.hint, RIGHT)
        paint_line(painter, top.translated(0, line * 1.2), self._what, small, theme.muted, LEFT)
        paint_week(
            painter, box.adjusted(0, line * 2.6, 0, 0), self._week, self._today, small, theme
        )
