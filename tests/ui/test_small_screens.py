"""Everything fits in 900 by 520 with its frame, which is a laptop's screen at 150% or 200%."""

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from insanity_gui.game.attempt import Attempt
from insanity_gui.solver.budget import Budget
from insanity_gui.ui.files.print_dialog import PrintDialog
from insanity_gui.ui.kit.lettering import paint_wrapped
from insanity_gui.ui.kit.widgets import FRAME
from insanity_gui.ui.window import Window
from tests.samples import IMPOSSIBLE, level_named, planted
from tests.ui.player import assert_nothing_is_clipped, win_by_hints

ROOM = QSize(900, 490)
VISITS = {  # each is checked after every key
    "play": ["Down", "H", "H", "G"],
    "design": ["Ctrl+2", "Ctrl+G", "Alt+3", "Alt+4"],
    "graph method": ["Ctrl+3", "Return", *["Right"] * 16],
    "home": ["Ctrl+4", "Alt+2", "Alt+3", "Alt+4", "Alt+5", "Alt+6"],
    "codebreaker": ["Ctrl+5"],
    "algebra": ["Ctrl+6", "PgDown", "PgDown", "PgDown"],
    "techniques": ["Ctrl+7"],
}
DIALOGS = {
    "controls": ["F1"],
    "manual": ["Shift+F1"],
    "new puzzle": ["Ctrl+G"],
    "pack": ["Ctrl+4", "Ctrl+K"],
    "real puzzle": ["Ctrl+4", "Ctrl+R"],
    "colour": ["Ctrl+2", "F2"],
    "message": ["Ctrl+5", "Ctrl+Shift+M"],
}


@pytest.fixture
def small(player):
    player.window.resize(ROOM)
    player.window.user_data.answers.ask = lambda _: True
    return player


def press(player, keys):
    for key in keys:
        player.keys(key)
        player.wait_for_jobs()
    player.qtbot.wait(20)  # for the layouts


def assert_fits(player):
    area = player.window.centralWidget()
    assert isinstance(area, QScrollArea) and player.window.size() == ROOM
    assert area.verticalScrollBar().maximum() == area.horizontalScrollBar().maximum() == 0
    screen = player.window.screens.current
    assert_nothing_is_clipped(screen)
    for button in screen.findChildren(QAbstractButton):
        if button.isVisible():
            assert button.visibleRegion().boundingRect() == button.rect(), button.text()


@pytest.mark.parametrize("keys", VISITS.values(), ids=VISITS)
def test_a_screen_fits_without_scrolling(small, keys):
    for key in keys:
        press(small, [key])
        assert_fits(small)


def test_a_level_a_large_set_and_an_impossible_one_fit(small):
    for puzzle in (level_named("Two teams").puzzle, planted(12, 0), planted(5, 0, "prism8-flip")):
        small.window.opening.send_set("play", puzzle)
        for _ in ("by hand", "on the board"):
            press(small, ["M"])
            assert_fits(small)
    small.window.opening.send_set("design", IMPOSSIBLE)
    press(small, ["Alt+4"])
    assert_fits(small)


def test_the_sides_and_the_analysis_return_to_their_columns(small):
    assert small.screen.mode.grid.isVisible() and not small.screen.mode.nets.isVisible()
    small.press_button("Unfolded")
    assert small.screen.mode.nets.isVisible() and not small.screen.mode.grid.isVisible()
    small.window.resize(1280, 800)
    small.qtbot.waitUntil(
        lambda: small.screen.mode.nets.isVisible() and small.screen.mode.grid.isVisible()
    )
    small.keys("Ctrl+2")
    small.press_button("Start from blank")
    design = small.window.screens.design
    for size, is_column in ((ROOM, False), (QSize(1280, 800), True)):
        small.window.resize(size)
        small.qtbot.wait(20)
        assert design.analysis.isVisible() == is_column and design.preview.isVisible()


@pytest.mark.parametrize("keys", DIALOGS.values(), ids=DIALOGS)
def test_a_dialog_fits(small, keys):
    small.keys(*keys)
    dialog = QApplication.activeModalWidget()
    dialog.resize(ROOM.boundedTo(dialog.size()))
    small.qtbot.wait(20)
    assert dialog.size().boundedTo(ROOM) == dialog.size()
    assert_nothing_is_clipped(dialog)


def test_every_kind_of_printing_fits(small):
    small.keys("Ctrl+P")
    dialog = small.window.findChild(PrintDialog)
    dialog.form.with_cutouts.setChecked(True)
    for index in range(dialog.form.kinds.count()):
        dialog.form.kinds.setCurrentRow(index)
        assert dialog.sizeHint().boundedTo(ROOM) == dialog.sizeHint()


def test_the_first_window_leaves_room_for_its_frame_or_is_maximised(launch, qapp):
    window = Window(qapp)
    room = window.screen().availableSize() - FRAME
    assert window.isMaximized() and window.size().boundedTo(room) == window.size()
    window.shut_down()
    window.deleteLater()


@pytest.mark.parametrize("name", ["The lens", "Instant Insanity", "Even or not", "One too many"])
def test_a_win_fits_and_is_read_from_its_medal_on(small, name):
    small.window.opening.play(level := level_named(name))
    win_by_hints(small)
    small.wait_for_jobs()
    small.qtbot.wait(20)
    assert_fits(small)
    said = small.message.text
    assert small.screen.challenge == level
    assert said.index("Bronze:") < said.index("Time") < said.index("Not proved")


def test_a_win_is_laid_out_before_it_can_be_painted(small):
    small.window.opening.play(level := level_named("Even or not"))
    small.screen.relay.send(Attempt.make, *level.goal.route(small.game, Budget()).moves)
    widths = [figure.width() for figure in small.screen.mode.figures]
    small.qtbot.wait(20)
    assert widths == [figure.width() for figure in small.screen.mode.figures]


@pytest.mark.parametrize("points", [9, 9.5, 10, 10.5, 11])
def test_wrapped_text_that_just_fits_keeps_the_tails_of_its_last_line(qapp, points):
    def painted(height):
        image = QImage(120, 200, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            used = paint_wrapped(painter, QRectF(0, 0, 120, height), "jpq " * 16, font, "black")
        return image, used

    (font := qapp.font()).setPointSizeF(points)
    whole, needed = painted(200)
    assert painted(needed)[0] == whole
