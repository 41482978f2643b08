"""Touchpads, touch screens, other keyboard layouts, and what macOS does differently."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QNativeGestureEvent,
    QPointingDevice,
    QWheelEvent,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from insanity_gui import write_set
from insanity_gui.game.board import Status
from insanity_gui.ui.controls import ControlsDialog
from insanity_gui.ui.kit import keys
from insanity_gui.ui.manual import Manual
from tests.killing import scripted
from tests.samples import KNUTH, planted

NONE = Qt.KeyboardModifier.NoModifier


@pytest.fixture(scope="session")
def touch_screen(qapp):
    return QTest.createTouchDevice()


def swipe(player, device, widget, *fingers):
    """Each finger is a start and an end in the widget."""
    handle = player.window.windowHandle()
    for step in range(7):
        touch = QTest.touchEvent(handle, device, False)
        act = touch.press if step == 0 else touch.release if step == 6 else touch.move
        for number, (start, end) in enumerate(fingers):
            act(number, player.point(widget, start + (end - start) * min(step, 5) / 5), handle)
        touch.commit()
    player.settle()


def test_many_fine_scrolls_add_up(player):
    player.open(planted(30, 0))
    before, at = player.stack.framing.scrolled, QPointF(50, 50)
    for _ in range(60):
        shift, phase = Qt.KeyboardModifier.ShiftModifier, Qt.ScrollPhase.ScrollUpdate
        wheel = QWheelEvent(
            at, at, QPoint(), QPoint(0, -2), Qt.MouseButton.NoButton, shift, phase, False
        )
        QApplication.sendEvent(player.stack, wheel)
    assert player.stack.framing.scrolled == pytest.approx(before + 2)


def test_a_pinch_zooms_on_a_touchpad_and_on_a_screen_and_turns_nothing(player, touch_screen):
    span, at = player.stack.framing.span, player.slot_centre(1, 0)
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(
        player.stack, QNativeGestureEvent(kind, device, 2, at, at, at, 0.25, QPointF())
    )
    player.settle()
    assert player.stack.framing.span == pytest.approx(span / 1.25)
    step = QPointF(40, 0)
    swipe(
        player,
        touch_screen,
        player.stack,
        (at - step * 2, at - step * 1.6),
        (at + step * 2, at + step * 1.6),
    )
    assert (player.stack.framing.span, player.game.turns) == (pytest.approx(span, rel=0.02), 0)


def test_a_finger_turns_a_cube_marks_the_board_and_scrolls_it(player, touch_screen):
    at = player.slot_centre(1, 0)
    swipe(player, touch_screen, player.stack, (at, at + QPointF(player.stroke, 0)))
    assert (player.game.turns, player.attempt.selected) == (1, 1)
    player.open(planted(30, 0))
    player.keys("M")
    player.settle()
    view = player.screen.mode.panel.view
    at = view.box_of(3, 0).center()
    swipe(player, touch_screen, view.viewport(), (at, at))
    assert view.scene.board.status(3, 0) == Status.PLACED
    notes, at = player.game.notes, view.box_of(5, 0).center()
    swipe(player, touch_screen, view.viewport(), (at, at - QPointF(0, 100)))
    assert (view.verticalScrollBar().value(), player.game.notes) == (
        pytest.approx(100, abs=1),
        notes,
    )


def press(player, letter, scan_code, modifiers=NONE):
    code = scan_code + (0 if sys.platform == "win32" else 8)
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), modifiers, code, 0, 0, letter)
    QApplication.sendEvent(player.window.windowHandle(), event)


def test_cyrillic_letters_and_azerty_digits_work_by_position(player):
    start = player.game
    player.keys("W")
    tipped = player.game
    press(player, "я", 44, Qt.KeyboardModifier.ControlModifier)
    assert player.game == start
    press(player, "ц", 17)
    assert player.game == tipped
    player.keys("Ctrl+Z", "Z")
    assert player.game == tipped
    press(player, "é", 3)
    marked = player.game
    player.keys("Ctrl+Z", "2")
    assert player.game == marked != tipped


def test_a_text_field_gets_what_is_typed(player):
    player.keys("Ctrl+2")
    (field := player.window.screens.design.name).setFocus()
    press(player, "ь", 50)
    assert (field.text(), player.window.screens.design.session.history.index) == ("ь", 0)


def test_the_platforms_own_keys_work_too(player):
    redo = player.screen.commands.redo.shortcuts()
    assert all(each in redo for each in QKeySequence.keyBindings(QKeySequence.StandardKey.Redo))


def test_on_a_mac_the_help_has_its_key_names(player, monkeypatch):
    monkeypatch.setattr(keys, "IS_MAC", True)
    monkeypatch.setattr(
        keys, "_native_name", lambda text: text.replace("Ctrl+", "⌘").replace("Alt+", "⌥")
    )
    controls = ControlsDialog(player.window, player.screen.gestures, {})
    assert "⌥1 to ⌥9" in controls.text.toPlainText()
    manual = Manual(player.window, "playing").reader.toPlainText()
    assert "⌘Z" in manual and "Ctrl+" not in manual


def test_a_file_that_the_system_sends_is_opened(tmp_path):
    (path := tmp_path / "five.insanity").write_text(write_set(KNUTH))
    program = scripted(f"""
        from PySide6.QtGui import QFileOpenEvent
        QApplication.sendEvent(QApplication.instance(), QFileOpenEvent({str(path)!r}))
        print(len(window.screens.play.puzzle))
        window.close()""")
    assert subprocess.run(program, capture_output=True, text=True, timeout=60).stdout == "5\n"


def test_arguments_that_a_mac_sends_again_as_files_are_not_opened_twice(tmp_path):
    (path := tmp_path / "slices.txt").write_text("a b c\nb c a\n")
    # This is what Qt's application delegate does on macOS while the program starts.
    program = scripted("""
        from PySide6.QtGui import QFileOpenEvent
        for word in sys.argv[1:]:
            if word not in QApplication.arguments():
                QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(word))
        print(window.screens.play.puzzle.shape.name, window.notice.text.text())
        window.close()""")
    command = [*program, str(path), "--shape", "prism3"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.stdout.split() == ["prism3"]


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a name be any bytes")
def test_a_file_whose_name_is_not_utf_8_is_opened(tmp_path):
    (path := tmp_path / "caf\udce9.insanity").write_text(write_set(KNUTH))
    program = scripted("print(len(window.screens.play.puzzle)); window.close()")
    done = subprocess.run([*program, path], capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr, done.returncode) == ("5\n", "", 0)


def test_the_mouse_events_that_windows_makes_of_a_touch_are_ignored(player, touch_screen):
    at, left = player.slot_centre(1, 0), Qt.MouseButton.LeftButton
    event = QMouseEvent(QEvent.Type.MouseButtonPress, at, at, left, left, NONE, touch_screen)
    QApplication.sendEvent(player.stack, event)
    assert player.attempt.selected == 0


def test_two_fingers_or_one_on_its_bar_scroll_a_tall_stack(player, touch_screen):
    player.open(planted(30, 0))
    bar, up = player.stack.scroll_bar, QPointF(0, -150)
    fingers = [(QPointF(x, 300), QPointF(x, 300) + up) for x in (50, 150)]
    swipe(player, touch_screen, player.stack, *fingers)
    assert (scrolled := bar.value()) > 0
    low = QPointF(5, bar.height() - 20)
    swipe(player, touch_screen, bar, (low, low))
    assert bar.value() > scrolled
