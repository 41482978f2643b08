"""Pages of which one shows, under a row of buttons that choose it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from insanity_gui.ui.kit.actions import new_action, one_of
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import segments


class Tabs(QWidget):
    def __init__(self, owner: QWidget, pages: Sequence[tuple[str, QWidget]]) -> None:
        """Alt and a page's number go to it, from anywhere in `owner`."""
        super().__init__()
        self._pages = QStackedLayout()
        self.choices = one_of(
            self,
            [
                new_action(owner, name, f"Alt+{number}", partial(self._go_to, page))
                for number, (name, page) in enumerate(pages, 1)
            ],
        )
        layout = column(row(STRETCH, segments(self.choices), STRETCH), self._pages, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for _, page in pages:
            self._pages.addWidget(page)

    def show_page(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.choices[self._pages.currentIndex()].setChecked(True)

    def _go_to(self, page: QWidget) -> None:
        self.show_page(page)
        stops = (w for w in page.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus)
        next((stop for stop in stops if stop.isVisible() and stop.isEnabled()), page).setFocus()
