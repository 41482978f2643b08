"""Keyboard, screen readers, contrast and large type."""

import itertools
import re

import pytest
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QListView, QWidget

from insanity_gui.ui.kit import access
from insanity_gui.ui.kit.theme import DARK, LIGHT, luminance
from insanity_gui.ui.manual import PAGES, Manual
from insanity_gui.ui.views.stack.stack_view import StackView
from insanity_gui.ui.window import SCREEN_NAMES
from tests.ui.player import assert_nothing_is_clipped


def visit(player, name):
    player.keys("G")
    player.window.screens.go_to(name)
    screen = player.window.screens.current
    player.wait_for_jobs()
    player.settle()
    return screen


@pytest.mark.parametrize("name", SCREEN_NAMES)
def test_tab_reaches_every_button_and_the_focus_is_named_and_seen(player, name):
    screen = visit(player, name)
    stops = []
    while (widget := QApplication.focusWidget()) not in stops:
        stops.append(widget)
        player.settle()
        focused = widget.grab().toImage()
        player.keys("Tab")
        player.settle()
        assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name), widget
        assert widget.grab().toImage() != focused, widget
        assert "<qt>" not in QAccessible.queryAccessibleInterface(widget).text(
            QAccessible.Text.Description
        )
    buttons = screen.findChildren(QAbstractButton)
    assert {b for b in buttons if b.isVisible() and b.isEnabled()} <= set(stops)


@pytest.mark.parametrize("name", sorted(set(SCREEN_NAMES) - {"shelf", "lessons"}))
def test_every_drawn_view_has_a_name_and_a_value(player, name):
    screen = visit(player, name)
    if name == "learn":
        player.keys(*["Right"] * 4)
    views = [
        w
        for w in screen.findChildren(QWidget)
        if w.isVisible()
        and re.search(r"\.(views|screens)\.", type(w).__module__)
        and not isinstance(w, QListView | QComboBox | QAbstractButton)
        and w.layout() is None  # panels have a layout, and drawn views do not
    ]
    assert views
    for view in map(QAccessible.queryAccessibleInterface, views):
        assert view.text(QAccessible.Text.Name)
        assert view.text(QAccessible.Text.Value), view.text(QAccessible.Text.Name)


@pytest.mark.parametrize("as_notifications", [True, False])
def test_clashes_hints_and_wins_are_announced(launch, monkeypatch, as_notifications):
    class Listener(QAccessible):
        @staticmethod
        def updateAccessibility(event):
            if as_notifications:
                shown = QAccessible.queryAccessibleInterface(event.object())
                assert (event.type(), shown.role()) == (
                    QAccessible.ObjectShow,
                    QAccessible.Notification,
                )
                heard.append(shown.text(QAccessible.Text.Name))
            else:
                heard.append(event.message())

    def last_heard():
        QApplication.processEvents()
        return heard[-1]

    # The way of speaking is chosen before the window opens. Otherwise its greeting would wait as
    # a notification, and reach a listener for the other kind a second into the test.
    monkeypatch.setattr(access, "_USES_NOTIFICATIONS", as_notifications)
    player = launch()
    heard = []
    monkeypatch.setattr(access, "QAccessible", Listener)
    player.keys("W")
    assert "repeats" in last_heard()
    while not player.game.check.won:
        player.hint()
        assert "from a win" in last_heard()
        player.keys("Return")
    assert last_heard().startswith("Solved!") and heard[-1].endswith("Enter: Next: Tip.")
    player.keys("Return")
    assert last_heard().startswith("2. Tip. Turn the cubes")


@pytest.mark.parametrize("theme", [DARK, LIGHT], ids=["dark", "light"])
def test_text_has_a_contrast_of_at_least_four_and_a_half(theme):
    backgrounds = ("top", "bottom", "glow", "panel", "card", "chosen", "good_fill", "bad_fill")
    pairs = [
        *itertools.product(("text", "muted"), backgrounds),
        *itertools.product(("good", "bad", "focus"), backgrounds[3:]),
        ("on_accent", "accent"),
        ("text", "line"),
    ]
    for ink, background in pairs:
        dark, light = sorted(luminance(getattr(theme, name)) for name in (ink, background))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, (ink, background)


@pytest.fixture
def large_font(qapp):
    usual, large = qapp.font(), QFont(qapp.font())
    large.setPointSize(16)
    qapp.setFont(large)
    yield
    qapp.setFont(usual)


@pytest.mark.parametrize("name", SCREEN_NAMES)
def test_a_large_font_clips_no_button_or_label(large_font, player, name):
    player.window.resize(player.window.minimumSize())
    screen = visit(player, name)
    player.qtbot.wait(20)  # for the layouts
    assert_nothing_is_clipped(screen)


def test_the_manual_has_every_page_and_follows_its_links(player, request):
    player.keys("Shift+F1")
    manual = player.window.findChild(Manual)
    assert set(PAGES) == {page.stem for page in (request.config.rootpath / "docs").glob("*.md")}
    for index in range(len(PAGES)):
        manual.pages.setCurrentRow(index)
        manual.repaint()
        assert len(manual.reader.toPlainText()) > 500
    manual.reader.setSource("formats.md#limits")
    assert manual.pages.currentItem().text() == "Formats and limits"
    player.qtbot.waitUntil(lambda: manual.reader.verticalScrollBar().value() > 0)


def test_menu_items_stay_readable_from_screen_to_screen(player):
    for name in (*SCREEN_NAMES, "play"):
        player.window.screens.go_to(name)
        for title in player.window.menuBar().actions():
            menu = QAccessible.queryAccessibleInterface(title.menu())
            items = [menu.child(index) for index in range(menu.childCount())]
            assert all(item and item.isValid() for item in items)
        player.qtbot.wait(1)  # for whatever is to be deleted


def test_a_win_is_not_preceded_by_a_reading_of_the_whole_tower(launch, monkeypatch):
    player, said = launch(), []
    monkeypatch.setattr(StackView, "setAccessibleDescription", lambda _, text: said.append(text))
    player.keys("Right")
    player.wait_for_jobs()
    assert (
        player.attempt.won
        and said
        and not [text for text in said if "Cube 1" in text and "Cube 2" in text]
    )
