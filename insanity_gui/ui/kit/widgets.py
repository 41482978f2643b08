"""Small widgets. Text is always plain, since much of it comes from users."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QFrame,
    QLabel,
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
    QVBoxLayout,
    QWidget,
)

from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.lettering import paint_line
from insanity_gui.ui.kit.theme import sized
from insanity_gui.wording.words import isolated

FRAME = QSize(16, 48)  # A title bar and borders, unknown until shown, take at most this.
_SQUEEZE = 18


def as_tooltip(text: str) -> str:
    """Escape text and mark it as HTML, since Qt otherwise guesses whether a tooltip is HTML."""
    return f"<qt>{html.escape(text)}</qt>" if text else ""


def as_caption(text: str) -> str:
    """Escape each &, which would mark a mnemonic in a menu or on a button."""
    return text.replace("&", "&&")


class Label(QLabel):
    def __init__(
        self,
        text: str = "",
        size: float = 1.0,
        *,
        bold: bool = False,
        muted: bool = False,
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(sized(self.font(), size, bold=bold))
        self.setProperty("muted", muted)
        self.setWordWrap(wrap)
        if wrap:
            self.setMinimumWidth(40)  # One long word must not widen the window.


class ElidedLabel(Label):
    """One line that shrinks and is then cut short, rather than widening the window."""

    def sizeHint(self) -> QSize:
        largest = QSize(self.fontMetrics().height() * 18, 999)
        return super().sizeHint().boundedTo(largest) + QSize(2, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            box, ink = QRectF(self.contentsRect()), painter.pen().color()
            paint_line(painter, box, isolated(self.text()), self.font(), ink, self.alignment())


class Button(QPushButton):
    """A button that does not take the keyboard focus when it is clicked."""

    def __init__(self, text: str = "", *, primary: bool = False, compact: bool = False) -> None:
        super().__init__(text)
        self.setProperty("primary", primary)
        self.setProperty("compact", compact)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def allow_squeezing(self) -> None:
        """Let a narrow window take the room beside the button's text."""
        self.setProperty("squeezable", True)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(_SQUEEZE if self.property("squeezable") else 0, 0)

    def minimumSizeHint(self) -> QSize:
        return super().sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Narrow the whole button if the layout is short of room, rather than cut its text."""
        if (wanted := self.minimumSizeHint().width()) <= self.width():
            super().paintEvent(event)
            return
        self.initStyleOption(option := QStyleOptionButton())
        option.rect = QRect(0, 0, wanted, self.height())
        with QPainter(self) as painter:
            painter.scale(self.width() / wanted, 1)
            self.style().drawControl(QStyle.ControlElement.CE_PushButton, option, painter, self)

    def set_primary(self, primary: bool) -> None:
        _restyle(self, "primary", primary)

    def set_segment(self, place: str) -> None:
        """Style the button as the "first", "middle" or "last" of several that are joined."""
        _restyle(self, "segment", place)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A button gets hundreds of events as it is built, so Python sees them only from here on.
        self.installEventFilter(self)
        super().focusInEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return keeps_space(event)


def keeps_space(event: QEvent) -> bool:
    """Claim Space for a focused button even where it is a shortcut, and say if it was."""
    is_space = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space
    if is_space and event.type() == QEvent.Type.ShortcutOverride:
        event.accept()
        return True
    return False


class ActionButton(Button):
    """A button that triggers an action, and is enabled and checked as it is."""

    def __init__(
        self,
        action: QAction,
        text: str | None = None,
        *,
        primary: bool = False,
        compact: bool = False,
        hides: bool = False,
    ) -> None:
        """Make the button. If it `hides`, it is shown only while the action is enabled."""
        super().__init__(
            _name_of(action) if text is None else text, primary=primary, compact=compact
        )
        self._action, self._hides = action, hides
        self.setCheckable(action.isCheckable())
        self.clicked.connect(action.trigger)
        self.clicked.connect(self._copy_action_state)  # A checked segment stays checked.
        action.changed.connect(self._copy_action_state)
        self._copy_action_state()

    def _copy_action_state(self) -> None:
        action = self._action
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setEnabled(action.isEnabled())
        if self._hides and (self.parent() or not action.isEnabled()):  # An orphan is a window.
            self.setVisible(action.isEnabled())
        self.setChecked(action.isChecked())
        self.setAccessibleName(_name_of(action))
        self.setAccessibleDescription(keys or " ")  # An empty one makes a reader say the tooltip.
        self.setToolTip(as_tooltip(_name_of(action) + (f" ({keys})" if keys else "")))


def _name_of(action: QAction) -> str:
    return action.iconText().removesuffix("…")  # Qt does so itself only after 6.8.


class Panel(QFrame):
    def __init__(self, title: str = "", size: float = 1.0) -> None:
        super().__init__()
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(12, 10, 12, 10)
        self.body.setSpacing(6)
        self.title = ElidedLabel(title, 1.12 * size, bold=True)
        self.body.addWidget(self.title)
        self.title.setVisible(bool(title))

    def set_tone(self, tone: str) -> None:
        """Style the panel as plain (""), "accent", "good", "bad" or "trial"."""
        if tone or self.property("tone"):
            _restyle(self, "tone", tone)


def _restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet looks at."""
    if value != widget.property(name):
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def segments(actions: Sequence[QAction]) -> QBoxLayout:
    """Join buttons side by side, for actions of which one is checked."""
    buttons = [ActionButton(action, compact=True) for action in actions]
    for index, button in enumerate(buttons):
        button.allow_squeezing()
        if index == len(buttons) - 1:
            button.setProperty("segment", "last")
        else:
            button.setProperty("segment", "first" if index == 0 else "middle")
    return row(*buttons, spacing=0)


def fit_on_screen(dialog: QDialog, width: int, height: int) -> None:
    """Resize a dialog, but no further than lets its frame fit on the screen."""
    dialog.resize(QSize(width, height).boundedTo(dialog.screen().availableSize() - FRAME))


def show_dialog(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
