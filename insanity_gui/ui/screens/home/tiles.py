"""Home's two large tiles: what to continue, and today's puzzle."""

import datetime

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QColor, QFont, QFontMetricsF, QMouseEvent, QPainter

from insanity_gui.language import tr, tr_context
from insanity_gui.ui.kit.lettering import LEFT, RIGHT, paint_line, paint_wrapped
from insanity_gui.ui.kit.theme import Theme, sized
from insanity_gui.ui.kit.tiles import Tile
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.thumbnails import Thumbnails
from insanity_gui.ui.views.week import Week, day_discs, paint_week


class ContinueTile(Tile):
    def __init__(self, action: QAction) -> None:
        super().__init__(action, tr("Continue"))
        self.is_primary = True
        self._thumbnails = Thumbnails(self)
        self._scene: Scene | None = None
        self._name = self._facts = ""

    def show_game(self, scene: Scene, name: str, facts: str) -> None:
        self._scene, self._name, self._facts = scene, name, facts
        self.say(tr("Continue"), f"{name}. {facts}")

    def draw(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        font, line = self.font(), self.fontMetrics().height() * self.scale
        size = QSize(round(box.width() * 0.36), round(box.height()))
        if (scene := self._scene) and (
            picture := self._thumbnails.get(scene.puzzle, size, scene.position)
        ):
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
        face = sized(font, 1.2 * self.scale, bold=True)
        _paint_button(
            painter, button, tr_context("verb", "Play"), face, (theme.accent, theme.on_accent)
        )


class DailyTile(Tile):
    day_chosen = Signal(object)  # Slots get an earlier day whose disc was clicked.

    def __init__(self, action: QAction) -> None:
        super().__init__(action, tr("Today's puzzle"))
        self._week: Week = {}
        self.button_text = ""
        self.discs: dict[datetime.date, QRectF] = {}
        self._today, self._what, self._streak = datetime.date.today(), "", ""

    def show_week(self, week: Week, today: datetime.date, what: str, streak: str) -> None:
        self._week, self._today, self._what, self._streak = week, today, what, streak
        self.say(self.title, f"{what} {streak}".strip())

    def draw(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        font, line = self.font(), self.fontMetrics().height() * self.scale
        top = QRectF(box.left(), box.top(), box.width(), line * 1.25)
        small = sized(font, 0.92 * self.scale)
        heading, streak = sized(font, 1.15 * self.scale, bold=True), sized(small, 1, bold=True)
        needed = QFontMetricsF(streak).horizontalAdvance(self._streak)
        taken = min(needed + 6, top.width() / 2) if self._streak else 0
        paint_line(painter, top.adjusted(0, 0, -taken, 0), self.title, heading, theme.text, LEFT)
        corner = top.adjusted(top.width() - taken, 0, 0, 0)
        paint_line(painter, corner, self._streak, streak, theme.hint, RIGHT)
        paint_line(painter, top.translated(0, line * 1.2), self._what, small, theme.muted, LEFT)
        days = box.adjusted(0, line * 2.6, 0, 0)
        if self.button_text:
            width = min(line * 3.8, days.width() * 0.22)
            button = QRectF(days.right() - width, days.center().y() - line * 0.8, width, line * 1.6)
            face = sized(small, 1, bold=True)
            _paint_button(painter, button, self.button_text, face, (theme.focus, theme.panel))
            days.setRight(button.left() - 4)
        self.discs = day_discs(days, self._week)
        paint_week(painter, days, self._week, self._today, small, theme)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for day, disc in self.discs.items():
            is_pressed = event.button() == Qt.MouseButton.LeftButton
            if is_pressed and day < self._today and disc.contains(event.position()):
                self.day_chosen.emit(day)
                return
        super().mousePressEvent(event)


def _paint_button(
    painter: QPainter, box: QRectF, text: str, font: QFont, colours: tuple[str, str]
) -> None:
    fill, ink = colours
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    paint_line(painter, box.adjusted(4, 0, -4, 0), text, font, ink)
