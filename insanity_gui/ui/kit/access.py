"""What a screen reader is told: the values of the drawn views, and announcements."""

import sys

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleEvent,
    QAccessibleInterface,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

_OPENING_MS = 1000  # A reader listens to a window only once that is active.
_USES_NOTIFICATIONS = sys.platform == "linux"
_IS_DRAWN_VIEW = "drawn"  # This Qt property marks the views that paint their own content.


class _AccessibleView(QAccessibleWidget):
    def text(self, kind: QAccessible.Text) -> str:
        """Give the description as the value too, since readers differ in which they speak."""
        value = kind == QAccessible.Text.Value
        return super().text(QAccessible.Text.Description if value else kind)


class _Notification(QWidget):
    """An announcement as a notification, since Orca 43 ignores announcement events."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setGeometry(0, 0, 0, 0)
        self.hide()
        self._waiting: list[str] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._appear)

    def say(self, text: str) -> None:
        """Queue text, so that all that one key causes is said together, after any new focus."""
        self._timer.start(0 if self.window().isActiveWindow() else _OPENING_MS)
        self._waiting.append(text)

    def _appear(self) -> None:
        self.setAccessibleName("\n".join(dict.fromkeys(self._waiting)))
        self._waiting = []
        QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.ObjectShow))


def _interface(_: str, target: QObject) -> QAccessibleInterface | None:
    if isinstance(target, _Notification):
        return QAccessibleWidget(target, QAccessible.Role.Notification)
    if isinstance(target, QWidget) and target.property(_IS_DRAWN_VIEW):
        return _AccessibleView(target, QAccessible.Role.Canvas)
    return None


def install() -> None:
    QAccessible.installFactory(_interface)


def name_view(view: QWidget, name: str) -> None:
    view.setProperty(_IS_DRAWN_VIEW, True)
    view.setAccessibleName(name)


def describe(view: QWidget, value: str) -> None:
    """Set a view's description, which a screen reader speaks if the view has the focus."""
    if value != view.accessibleDescription():
        view.setAccessibleDescription(value)


def announce(source: QWidget, text: str) -> None:
    if not source.isVisible():
        return
    if _USES_NOTIFICATIONS:
        window = source.window()
        direct = Qt.FindChildOption.FindDirectChildrenOnly
        (window.findChild(_Notification, options=direct) or _Notification(window)).say(text)
    else:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
