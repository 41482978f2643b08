"""A seeded random walk through the window, by menus, keys and mouse."""

import random
from collections import Counter

from PySide6.QtCore import QPoint, Qt, QThread, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from insanity_gui.ui.window import SCREEN_NAMES

KEYS = "Left Right Up Down Tab Space Return Esc Home End Backspace 1 2 3 4 H R U X Y"


class RandomWalk:
    def __init__(self, window, seed):
        self.window = window
        self.rng = random.Random(seed)
        self.visits = Counter()
        self._dialog_timer = QTimer(window, interval=5)
        self._dialog_timer.timeout.connect(self._dismiss_dialogs)
        self._dialog_timer.start()

    def step(self):
        window, rng = self.window, self.rng
        top = QApplication.activeModalWidget() or window
        top.activateWindow()
        QApplication.processEvents()
        kind = rng.random()
        if top is not window and kind < 0.3:
            top.reject()
        elif kind < 0.03:
            window.screens.go_to(rng.choice(SCREEN_NAMES))
        elif kind < 0.3:
            menus = (title.menu() for title in window.menuBar().actions())
            actions = [
                a for menu in menus for a in menu.actions() if a.isEnabled() and a.isVisible()
            ]
            rng.choice([action for action in actions if action.text() != "&Quit"]).trigger()
        elif kind < 0.65:
            QTest.keyClick(top.windowHandle(), QKeySequence(rng.choice(KEYS.split()))[0].key())
        else:
            self._drag(top)
        self.visits[window.screens.current_name] += 1
        QTest.qWait(1)

    def _drag(self, top):
        rng = self.rng
        handle = top.windowHandle()
        left = Qt.MouseButton.LeftButton
        start = QPoint(rng.randrange(top.width()), rng.randrange(30, top.height()))
        travel = QPoint(rng.randint(-90, 90), rng.randint(-90, 90))
        is_click = rng.random() >= 0.4
        if is_click or not top.rect().adjusted(1, 1, -1, -1).contains(start + travel):
            travel = QPoint()
        QTest.mouseMove(handle, start)
        QTest.mousePress(handle, left, pos=start)
        for share in (0.5, 1):
            QTest.mouseMove(handle, start + travel * share)
        QTest.mouseRelease(handle, left, pos=start + travel)

    def _dismiss_dialogs(self):
        """Close any menu or dialog that runs its own event loop, which would block the walk."""
        dialog = QApplication.activeModalWidget()
        if popup := QApplication.activePopupWidget():
            popup.close()
        elif isinstance(dialog, QMessageBox):
            (dialog.button(QMessageBox.StandardButton.Discard) or dialog.buttons()[0]).click()
        elif isinstance(dialog, QFileDialog) or (
            dialog and QThread.currentThread().loopLevel() > 0
        ):
            dialog.reject()
