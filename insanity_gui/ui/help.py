"""The Help menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMessageBox, QWidget

from insanity_gui.language import tr, tr_later
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.screen import Screen
from insanity_gui.ui.kit.widgets import show_dialog

NAME = tr_later("Instant Insanity")
_ABOUT = tr_later(
    "Stack the pieces so that no side repeats a colour.\n\n"
    "Free software under the MIT licence, made with Qt for Python, pyqtgraph and python-sat. "
    "Not affiliated with the makers of the puzzle."
)


def help_actions(
    window: QWidget, current: Callable[[], Screen], menus: Callable[[], Menus]
) -> list[QAction]:
    def controls() -> None:
        from insanity_gui.ui.controls import ControlsDialog

        show_dialog(ControlsDialog(window, current().gestures, menus()))

    def manual() -> None:
        from insanity_gui.ui.manual import Manual

        show_dialog(Manual(window, current().manual))

    def about() -> None:
        from importlib.metadata import version  # The import is slow.

        QMessageBox.about(window, NAME(), f"{NAME()} {version('insanity-gui')}\n\n{_ABOUT()}")

    new = partial(new_action, window)
    return [
        new(tr("&Controls"), "F1", controls),
        new(tr("&Manual"), "Shift+F1", manual),
        new(tr("&About"), "", about),
    ]
