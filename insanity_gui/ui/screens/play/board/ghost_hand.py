"""A pointer that shows, over and over, where to click next."""

import time

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from insanity_gui.game.ghost import Action, Conclude, PickColour
from insanity_gui.game.state import Placed
from insanity_gui.language import tr
from insanity_gui.puzzle.notes import Marked, candidate_of
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.ui.kit.card import Card
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.glyphs import paint_pointer, round_pen
from insanity_gui.ui.kit.layouts import CENTRED
from insanity_gui.ui.kit.theme import faded, sized, theme_of
from insanity_gui.ui.kit.timing import Ticker
from insanity_gui.ui.views.board.view import BoardView

_TIP = QPoint(32, 32)  # The click lands at this point of the widget.
_APPROACH = QPointF(34, 30)
_SECONDS, _GLIDE_SECONDS = 2.0, 0.7


class GhostHand(QWidget):
    def __init__(self, screen: QWidget, view: BoardView, suppose: QWidget, card: Card) -> None:
        super().__init__(screen)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._label, metrics = tr("right-click"), self.fontMetrics()
        width = max(metrics.height() * 7, metrics.horizontalAdvance(self._label) + 10)
        self.resize(_TIP.x() + width, 110)
        self._screen, self._view, self._suppose, self._card = screen, view, suppose, card
        self._action: Action | None = None
        self._ticker = Ticker(self, self._advance)
        self.hide()

    def point_to(self, action: Action | None) -> None:
        self._action = action
        self.setVisible(action is not None)
        self.raise_()
        self._ticker.wake()

    @property
    def target(self) -> QPoint:
        """Return where on the screen to point. It is not cached, as the layout may change."""
        view = self._view
        match self._action:
            case Marked(piece=piece, candidate=candidate):
                box = view.box_of(piece, candidate)
            case Placed(piece=piece):
                box = view.box_of(piece, candidate_of(1, HIDDEN))
            case PickColour(colour=colour):
                box = view.colour_boxes()[HIDDEN, colour]
            case action:
                button = self._card.buttons[0] if isinstance(action, Conclude) else self._suppose
                return button.mapTo(self._screen, button.rect().center())
        return view.viewport().mapTo(self._screen, box.center().toPoint())

    @property
    def is_right_click(self) -> bool:
        action = self._action
        return (isinstance(action, Marked) and not action.placed) or (
            isinstance(action, PickColour) and action.against
        )

    def showEvent(self, event: object) -> None:
        self._ticker.wake()

    def paintEvent(self, event: QPaintEvent) -> None:
        seconds = _GLIDE_SECONDS + 0.3 if display.reduced_motion else time.monotonic() % _SECONDS
        away, ripple = max(0.0, 1 - seconds / _GLIDE_SECONDS) ** 2, seconds - _GLIDE_SECONDS
        tip, theme = QPointF(_TIP) + _APPROACH * away, theme_of(self)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if 0 < ripple < 1:
                painter.setPen(round_pen(faded(theme.text, 1 - ripple), 3))
                painter.drawEllipse(tip, 15 + 14 * ripple, 15 + 14 * ripple)
            paint_pointer(painter, tip)
            if self.is_right_click:
                painter.setFont(sized(self.font(), 0.85, bold=True))
                box = QRectF(painter.fontMetrics().boundingRect(self._label)).adjusted(-5, -2, 5, 2)
                box.moveTopLeft(QPointF(_TIP) + QPointF(-8, 40))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.text))
                painter.drawRoundedRect(box, 5, 5)
                painter.setPen(QColor(theme.panel))
                painter.drawText(box, CENTRED, self._label)

    def _advance(self, _: float) -> bool:
        if self.isVisible():
            self.move(self.target - _TIP)
            if not display.reduced_motion:
                self.update()
        return self.isVisible()
