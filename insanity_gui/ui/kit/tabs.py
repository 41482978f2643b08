"""Pages of which one shows, under a row of buttons that choose it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from insanity_gui.ui.kit.actions import new_action, one_of
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import ActionButton, segments

_OWN = Qt.FindChildOption.FindDirectChildrenOnly


class Tabs(QWidget):
    def __init__(self, owner: QWidget, pages: Sequence[tuple[str, QWidget]]) -> None:
        """Give each page Alt and its number as a key, which works anywhere in `owner`."""
        super().__init__()
        self._pages = QStackedLayout()
        self.choices = one_of(
            self,
            [
                new_action(owner, name, f"Alt+{number}", partial(self._go_to, page))
                for number, (name, page) in enumerate(pages, 1)
            ],
        )
        self._buttons = segments(self.choices)
        layout = column(row(STRETCH, self._buttons, STRETCH), self._pages, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        for _, page in pages:
            self._pages.addWidget(page)
        self._last = pages[-1][1]

    def lend_last(self) -> None:
        """Give up the last page, so that it can be shown elsewhere until it is taken back."""
        self._pages.removeWidget(self._last)
        self._offer_last(False)

    def take_back_last(self) -> None:
        self._pages.addWidget(self._last)
        self._offer_last(True)

    def show_page(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.choices[self._pages.currentIndex()].setChecked(True)

    def _offer_last(self, offered: bool) -> None:
        *_, before, last = sorted(
            self.findChildren(ActionButton, options=_OWN), key=self._buttons.indexOf
        )
        last.setVisible(offered)
        before.set_segment("middle" if offered else "last")
        self.choices[-1].setVisible(offered)
        self.choices[self._pages.currentIndex()].setChecked(True)

    def _go_to(self, page: QWidget) -> None:
        self.show_page(page)
        stops = (w for w in page.findChildren(QWidget) if w.focusPolicy() & Qt.FocusPolicy.TabFocus)
        next((stop for stop in stops if stop.isVisible() and stop.isEnabled()), page).setFocus()
