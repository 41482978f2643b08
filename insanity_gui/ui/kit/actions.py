from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QAbstractItemView, QMenu, QWidget

from insanity_gui.ui.kit.keys import sequences_for

Menus = dict[str, list[list[QAction]]]  # Each title has its groups of actions.


class _ShortcutBlocker(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride:
            return False
        event.accept()
        return not isinstance(watched, QAbstractItemView)  # A combo box's list acts on Enter here.


def block_shortcuts(menu: QWidget) -> None:
    """Make keys steer a menu or a list while it is in use, and not act as shortcuts."""
    menu.installEventFilter(_ShortcutBlocker(menu))


def remove_actions(menu: QWidget) -> None:
    """Empty a menu. After `QMenu.clear`, PySide would treat a submenu's action as deleted."""
    for action in menu.actions():
        menu.removeAction(action)


class Menu(QMenu):
    def __init__(self, title: str, parent: QWidget) -> None:
        super().__init__(title, parent)
        # A menu gets an event for each change to an action, so the filter waits until it opens.
        self.aboutToShow.connect(self._block_shortcuts, Qt.ConnectionType.SingleShotConnection)
        self._separators: list[QAction] = []  # They are reused, since PySide never frees them.

    def fill(self, groups: Sequence[Sequence[QAction]]) -> None:
        remove_actions(self)
        while len(self._separators) < len(groups):
            separator = QAction(self)
            separator.setSeparator(True)
            self._separators.append(separator)
        for separator, group in zip(self._separators, groups, strict=False):
            self.addActions([separator, *group])

    def _block_shortcuts(self) -> None:
        block_shortcuts(self)


def one_of(owner: QWidget, actions: list[QAction]) -> list[QAction]:
    """Make the actions exclusive, with the first one checked."""
    group = QActionGroup(owner)
    for action in actions:
        action.setCheckable(True)
        group.addAction(action)
    actions[0].setChecked(True)
    return actions


def new_action(
    owner: QWidget, text: str, keys: str | Sequence[str], run: Callable[[], object] | None = None
) -> QAction:
    """Add an action whose keys work while the focus is in its owner."""
    action = QAction(text, owner)
    if isinstance(keys, str):
        keys = [keys]
    sequences = {each.toString(): each for key in keys if key for each in sequences_for(key)}
    action.setShortcuts(list(sequences.values()))
    if not owner.inherits("QMainWindow"):
        action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    if run:
        action.triggered.connect(lambda: run())
    owner.addAction(action)
    return action
