import gc

import pytest

from insanity_gui.ui.app import prepare
from insanity_gui.ui.window import Window
from tests.ui.player import Player


@pytest.fixture
def window(qtbot, qapp):
    gc.disable()  # as in the program: a worker must not collect Qt objects
    if qapp.applicationName() != "Instant Insanity":
        prepare(qapp)
    window = Window(qapp)
    window.resize(1280, 800)
    window.show()
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)
    yield window
    window.jobs.shut_down()
    window.deleteLater()
    qtbot.wait(1)
    gc.collect(0)
    gc.enable()


@pytest.fixture
def player(qtbot, window):
    return Player(qtbot, window)
