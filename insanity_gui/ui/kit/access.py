"""What a screen reader is told: the values of the drawn views, and announcements."""

from PySide6.QtCore import QObject
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QAccessibleInterface,
    QAccessibleValueChangeEvent,
)
from PySide6.QtWidgets import QAccessibleWidget, QWidget

_DRAWN = "drawn"


class _Drawn(QAccessibleWidget):
    def text(self, kind: QAccessible.Text) -> str:
        """Some readers speak a value and others a description, so they are the same."""
        value = kind == QAccessible.Text.Value
        return super().text(QAccessible.Text.Description if value else kind)


def _interface(_: str, target: QObject) -> QAccessibleInterface | None:
    if isinstance(target, QWidget) and target.property(_DRAWN):
        return _Drawn(target, QAccessible.Role.Canvas)
    return None


def install() -> None:
    QAccessible.installFactory(_interface)


def name_view(view: QWidget, name: str) -> None:
    view.setProperty(_DRAWN, True)
    view.setAccessibleName(name)


def describe(view: QWidget, value: str) -> None:
    if value != view.accessibleDescription():
        view.setAccessibleDescription(value)
        QAccessible.updateAccessibility(QAccessibleValueChangeEvent(view, value))


def announce(source: QWidget, text: str) -> None:
    if source.isVisible():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
