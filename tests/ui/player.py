"""Drives the window with real mouse and key events."""

from contextlib import contextmanager

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
)

from insanity_gui.formats.source import Source
from insanity_gui.formats.typed.table import write_table
from insanity_gui.ui.kit.layouts import finish_layouts
from insanity_gui.ui.kit.widgets import Button, ElidedLabel

LEFT = Qt.MouseButton.LeftButton
NARROWEST_BUTTON = 0.65  # A button narrows its text to fit, and below this share it is unreadable.


class Player:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        self.screen = window.screens.play
        has_moved, is_drawn = self._end_animations(), bool(self.stack.frame.pieces)
        if has_moved or not is_drawn:  # Otherwise the frame on show is right already.
            self.settle()

    @property
    def stack(self):
        return self.screen.mode.stack

    @property
    def attempt(self):
        return self.screen.attempt

    @property
    def game(self):
        return self.attempt.game

    @property
    def message(self):
        return self.screen.card.message

    def open(self, puzzle):
        self.window.opening.open(Source(write_table(puzzle), shape=puzzle.shape.name))
        self.settle()

    def settle(self):
        """Skip to the end of every animation."""
        self._end_animations()
        self.stack.update()
        QApplication.processEvents()
        if self._end_animations():  # The events have started another.
            self.stack.repaint()

    def _end_animations(self):
        stack = self.stack
        return any([stack.framing.advance(1.0), stack.poses.advance(stack.scene, None, 1.0)])

    def wait_for_jobs(self):
        """A result that arrives in the middle of a check can add or enable widgets."""
        self.qtbot.waitUntil(lambda: not self.window.jobs._cancel_events)

    def return_to_window(self):
        """Give the window the keys again, as a window manager does when a dialog closes."""
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def keys(self, *names):
        for name in names:
            combination = QKeySequence(name)[0]
            top = QApplication.activeWindow().windowHandle()
            QTest.keyClick(top, combination.key(), combination.keyboardModifiers())

    def point(self, widget, pixel):
        return widget.mapTo(widget.window(), pixel).toPoint()

    def hover(self, widget, pixel):
        for offset in (QPointF(1, 1), QPointF()):
            QTest.mouseMove(widget.window().windowHandle(), self.point(widget, pixel + offset))

    def click(self, widget, pixel):
        QTest.mouseClick(widget.window().windowHandle(), LEFT, pos=self.point(widget, pixel))

    def button(self, name):
        (button,) = (
            button
            for button in self.window.findChildren(QAbstractButton)
            if button.isVisible() and name in (button.text(), button.accessibleName())
        )
        return button

    def press_button(self, name):
        QApplication.processEvents()
        button = self.button(name)
        self.click(button, QPointF(button.rect().center()))

    def hold(self, start, dx, dy, widget=None):
        widget, handle = widget or self.stack, self.window.windowHandle()
        QTest.mousePress(handle, LEFT, pos=self.point(widget, start))
        for step in range(1, 6):
            self._last = self.point(widget, start + QPointF(dx, dy) * step / 5)
            QTest.mouseMove(handle, self._last)

    def release(self):
        QTest.mouseRelease(self.window.windowHandle(), LEFT, pos=self._last)
        self.settle()

    def drag(self, start, dx, dy, widget=None):
        self.hold(start, dx, dy, widget)
        self.release()

    def face_centres(self, piece):
        """Where each visible face of a piece is on screen."""
        frame = self.stack.frame
        return {p.face: frame.camera.project(p.centre) for p in frame.pieces[piece].patches}

    def slot_centre(self, piece, slot):
        return self.face_centres(piece)[self.stack.scene.face_in(piece, slot)]

    @property
    def stroke(self):
        """A drag long enough for one turn."""
        return self.stack.frame.camera.scale * 0.8

    def hint(self):
        self.keys("N")
        self.qtbot.waitUntil(lambda: not self.window.jobs.running("hint"))
        return self.attempt.hint.moves[0] if self.attempt.hint and self.attempt.hint.moves else None

    def will_save_to(self, path):
        """Answer the next file dialog once it is up."""
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QFileDialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()
        else:
            QTimer.singleShot(5, self.window, lambda: self.will_save_to(path))


def answering(player, reply):
    """Deal with the next modal dialog once it is up."""

    def poll():
        if dialog := QApplication.activeModalWidget():
            try:
                dialog.activateWindow()  # or the window's shortcuts would take its keys
                player.qtbot.waitUntil(dialog.isActiveWindow)
                reply(dialog)
            except BaseException:
                dialog.close()  # or a failed test would wait for ever
                raise
        else:
            QTimer.singleShot(5, player.window, poll)

    QTimer.singleShot(0, player.window, poll)


def paste(player, text):
    QApplication.clipboard().setText(text)
    player.keys("Ctrl+V")


def win_by_hints(player):
    for _ in range(60):
        if player.attempt.won:
            return
        player.keys("H")
        player.qtbot.waitUntil(lambda: player.attempt.hint is not None)
        player.keys("H", "Return")
    raise AssertionError(player.message)


def clipped_texts(owner):
    finish_layouts()
    for widget in (*owner.findChildren(QAbstractButton), *owner.findChildren(QLabel)):
        if widget.isVisible() and widget.text() and not isinstance(widget, ElidedLabel):
            wraps = widget.hasHeightForWidth()
            tall = widget.heightForWidth(widget.width()) if wraps else widget.sizeHint().height()
            share = NARROWEST_BUTTON if isinstance(widget, Button) else 1
            least = round(widget.minimumSizeHint().width() * share)
            is_narrow = not wraps and widget.width() < least - 1
            if is_narrow or widget.height() < tall - 1:
                yield widget.text()


def assert_nothing_is_clipped(owner):
    assert not list(clipped_texts(owner))


@contextmanager
def questions(player, *, agree):
    """Answer every question that is asked meanwhile, and collect their texts."""
    asked = []

    def answer():
        if isinstance(box := QApplication.activeModalWidget(), QMessageBox):
            asked.append(box.text())
            buttons = QMessageBox.StandardButton
            box.button(buttons.Ok if agree else buttons.Cancel).click()

    timer = QTimer(player.window, interval=5)
    timer.timeout.connect(answer)
    timer.start()
    try:
        yield asked
    finally:
        timer.stop()
    (top := QApplication.activeModalWidget() or player.window).activateWindow()
    player.qtbot.waitUntil(top.isActiveWindow)
