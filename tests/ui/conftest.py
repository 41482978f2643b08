import gc

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from insanity_gui.storage.bundled import classic_set
from insanity_gui.ui.app import QT_ARGUMENTS, prepare
from insanity_gui.ui.kit import speaker, timing
from insanity_gui.ui.kit.display import Display, display
from insanity_gui.ui.screens.play import next_puzzle, relay
from insanity_gui.ui.window import Window
from tests.ui.player import Player


@pytest.fixture
def launch(qtbot, qapp, monkeypatch):
    """Opens a window as the program does, on whatever was kept by the ones before it."""
    monkeypatch.setattr(speaker, "BACKENDS", ["NULL"])  # it plays to no device
    monkeypatch.setattr(timing, "FRAME_MS", 60)  # Animations go by the clock, in fewer frames.
    gc.disable()  # as in the program: a worker must not collect Qt objects
    if qapp.applicationName() != "Instant Insanity":
        prepare(qapp)
    windows = []

    def open_window(puzzle=None):
        for earlier in windows:
            earlier.user_data.queue.flush()
        windows.append(window := Window(qapp))
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1280, 800)
        if puzzle:
            window.opening.send_set("play", puzzle)
        window.show()
        window.activateWindow()
        qtbot.waitUntil(window.isActiveWindow)
        return Player(qtbot, window)

    unanswered, seen = [], []

    def close_unanswered_question():
        """A question that the test does not expect would otherwise wait for ever."""
        box = QApplication.activeModalWidget()
        if isinstance(box, QMessageBox) and box in seen:
            unanswered.append(box.text())
            box.reject()
        seen[:] = [box]

    watchdog = QTimer(interval=4000)
    watchdog.timeout.connect(close_unanswered_question)
    watchdog.start()
    yield open_window
    watchdog.stop()
    for window in windows:
        window.shut_down()
        window.deleteLater()
    vars(display).update(vars(Display()))
    qtbot.wait(1)
    gc.collect(0)
    gc.enable()
    assert not unanswered


@pytest.fixture
def player(launch):
    return launch(classic_set())


@pytest.fixture
def short_pauses(monkeypatch):
    """Shorten the pauses that are for a person's sake, in a test that only waits them out."""
    monkeypatch.setattr(relay, "_LONGEST_PAUSE_MS", 60)
    monkeypatch.setattr(next_puzzle, "_DELAY_MS", 100)


@pytest.fixture(scope="session")
def qapp_args():
    return ["tests", *QT_ARGUMENTS]
