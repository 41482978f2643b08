"""What a screen reader is told: the values of the drawn views, and announcements."""

from PySide6.QtCore import QObject
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleInterface,
    QAccessibleValueChangeEvent,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

_IS_DRAWN_VIEW = "drawn"  # a Qt property, set on the views that paint their own content


class _AccessibleView(QAccessibleWidget):
    def text(self, kind: QAccessible.Text) -> str:
        """Some readers speak a value and others a description, so they are the same."""
        value = kind == QAccessible.Text.Value
        return super().text(QAccessible.Text.Description if value else kind)


def _interface(_: str, target: QObject) -> QAccessibleInterface | None:
    if isinstance(target, QWidget) and target.property(_IS_DRAWN_VIEW):
        return _AccessibleView(target, QAccessible.Role.Canvas)
    return None


def install() -> None:
    QAccessible.installFactory(_interface)


def name_view(view: QWidget, name: str) -> None:
    view.setProperty(_IS_DRAWN_VIEW, True)
    view.setAccessibleName(name)


def describe(view: QWidget, value: str) -> None:
    if value != view.accessibleDescription():
        view.setAccessibleDescription(value)
        QAccessible.updateAccessibility(QAccessibleValueChangeEvent(view, value))


def announce(source: QWidget, text: str) -> None:
    if source.isVisible():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
