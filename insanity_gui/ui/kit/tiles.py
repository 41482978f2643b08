"""A large button with a picture, a title and a few words."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.lettering import LEFT, paint_line, paint_wrapped
from insanity_gui.ui.kit.theme import Theme, sized, theme_of
from insanity_gui.ui.kit.widgets import keeps_space

Picture = Callable[[QPainter, QRectF, Theme], None]


class Tile(QAbstractButton):
    def __init__(
        self, action: QAction, title: str, about: str = "", picture: Picture | None = None
    ) -> None:
        super().__init__()
        self.picture, self.is_primary = picture, False
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(action.trigger)
        self.say(title, about)

    def say(self, title: str, about: str) -> None:
        self.title, self.about = title, about
        self.setAccessibleName(title)
        self.setAccessibleDescription(about)
        self.update()

    @property
    def scale(self) -> float:
        """How much larger than usual the text is, which follows the window."""
        size = self.window().size()
        return max(1.0, min(size.width() / 1280, size.height() / 700, 1.45))

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.fontMetrics().height() * 2 + 6)

    def event(self, event: QEvent) -> bool:
        return keeps_space(event) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            rim = (
                theme.focus if self.hasFocus() else theme.accent if self.is_primary else theme.line
            )
            painter.setPen(round_pen(rim, 3 if self.hasFocus() else 2 if self.is_primary else 1))
            painter.setBrush(QColor(theme.chosen if self.underMouse() else theme.panel))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5), 13, 13)
            across, down = 12 * self.scale, min(12 * self.scale, self.height() / 9)
            self.draw(painter, QRectF(self.rect()).adjusted(across, down, -across, -down), theme)

    def draw(self, painter: QPainter, box: QRectF, theme: Theme) -> None:
        """Put the picture beside the words or, in a tall tile, above them."""
        line, is_tall = self.fontMetrics().height() * self.scale, box.height() > box.width() * 0.9
        is_tall = is_tall and box.height() > 9 * line
        if self.picture and is_tall:
            size = min(box.width() * 0.7, box.height() - 7 * line)
            self.picture(
                painter, QRectF(box.center().x() - size / 2, box.top() + line, size, size), theme
            )
            box = box.adjusted(0, size + 2 * line, 0, 0)
        elif self.picture and (box.width() > 8 * line or box.height() < 2.2 * line):
            size = min(box.height(), box.width() * 0.25)
            self.picture(
                painter, QRectF(box.left(), box.center().y() - size / 2, size, size), theme
            )
            box = box.adjusted(size + 10, 0, 0, 0)
        is_roomy = box.height() >= 2.2 * line
        if not is_roomy:
            box = QRectF(box.left(), box.center().y() - line * 0.6, box.width(), line * 1.3)
        elif self.picture and not is_tall:
            box = box.adjusted(0, max(0.0, box.height() / 2 - line * 1.8), 0, 0)
        size = (1.5 if is_tall and self.picture else 1.15 if is_roomy else 1) * self.scale
        font = sized(self.font(), size, bold=True)
        used = min(box.height(), QFontMetrics(font).height() + 2)
        title = QRectF(box.left(), box.top(), box.width(), used)
        paint_line(painter, title, self.title, font, theme.text, LEFT)
        small = sized(self.font(), (1 if is_tall else 0.92) * self.scale)
        if is_roomy:
            paint_wrapped(painter, box.adjusted(0, used, 0, 0), self.about, small, theme.muted)
