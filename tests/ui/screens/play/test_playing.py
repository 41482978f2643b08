import numpy
import pytest
from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from insanity_gui import PuzzleSet
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.puzzle.shapes import SHAPE_NAMES
from insanity_gui.puzzle.solid import Turn
from insanity_gui.solver.budget import Budget
from insanity_gui.ui.controls import ControlsDialog
from insanity_gui.ui.kit.theme import DARK, LIGHT, theme_of
from insanity_gui.ui.kit.timing import Ticker
from insanity_gui.ui.views.stack.sprites import Sprites
from tests.samples import CLASSIC_CSV, planted
from tests.ui.player import answering

KEYS = dict(zip(Turn, ("Left", "Right", "S", "W", "A", "D"), strict=True))


@pytest.mark.parametrize("shape", [None, *SHAPE_NAMES])
def test_a_whole_game_by_keys_alone(player, shape):
    if shape:
        player.open(planted(5, 1, shape))
    assert player.stack.hasFocus()
    assert player.attempt.selected == player.game.position.stack[0]
    route = route_to_win(player.game, Budget())
    for move in route.moves:  # no waiting: input during an animation must not be dropped
        player.keys(*["Down"] * (move.piece - player.attempt.selected), KEYS[move.turns[0]])
    assert player.game.check.won
    assert f" {route.turns} Turn" in player.message.text


def test_a_shape_offers_only_its_own_turns(player):
    player.open(planted(3, 0, "prism5"))
    player.keys("W", "S", "A", "D", "F", "L")
    assert not player.attempt.history.can_undo
    assert player.button("Spin left")
    with pytest.raises(ValueError, match="not enough"):
        player.button("Roll left")


@pytest.mark.parametrize(("key", "row"), [("F", "BYRG"), ("L", "RGBY")])
def test_swaps_keep_the_other_two_sides(player, key, row):
    player.keys(key)
    puzzle = player.game.puzzle
    names = puzzle.names(puzzle.row(0, player.game.position.orientations[0]))
    assert "".join(name[0] for name in names) == row


def test_buttons_do_what_keys_do(player):
    keys = ["Left", "Right", "S", "W", "A", "D", "F", "L", "Shift+Down", "Shift+Up", "X"]
    player.keys(*keys)
    by_keys = player.attempt.history.states
    player.keys(*["Ctrl+Z"] * len(keys))
    assert player.game == by_keys[0]
    player.keys("Home")
    for name in (
        *("Spin left", "Spin right", "Tip forward", "Tip back", "Roll left", "Roll right"),
        *("Swap front and back", "Swap left and right"),
    ):
        player.press_button(name)
    player.keys("Shift+Down", "Shift+Up")
    player.press_button("Set aside or bring back")
    assert player.attempt.history.states == by_keys
    assert len(by_keys) == len(keys) + 1
    assert player.stack.hasFocus()


@pytest.mark.parametrize("key", ["Ctrl+R", "Ctrl+Shift+R"])
def test_restart_and_shuffle_can_be_undone(player, key):
    player.keys("Left", "W")
    played = player.game
    player.keys(key)
    fresh = player.game
    assert fresh.turns == 0
    player.keys("Ctrl+Z")
    assert player.game == played
    player.keys("Ctrl+Y")
    assert player.game == fresh


def test_the_views_follow_every_move(player):
    assert (
        "Front: repeats red and yellow; needs blue and green."
        in player.screen.mode.grid.accessibleDescription()
    )
    assert (0, 0) in player.stack.scene.clashes
    player.keys("W")
    assert (
        "Front: repeats yellow; needs blue and green."
        in player.screen.mode.grid.accessibleDescription()
    )
    assert (1, 0) not in player.stack.scene.clashes
    assert player.stack.scene == player.screen.mode.nets.scene == player.screen.mode.grid.scene


def test_a_turn_is_animated_and_then_the_window_rests(player, qtbot):
    before = player.stack.poses.poses[0].rotation
    player.keys("Left")
    ticker = player.stack.findChild(Ticker)
    assert ticker.isActive()
    qtbot.waitUntil(lambda: not ticker.isActive())
    assert player.stack.poses.poses[0].rotation != before


def test_each_set_keeps_its_game_even_while_a_face_is_hovered(player):
    player.open(planted(5, 1))
    player.keys("Left")
    played, nets = player.game, player.screen.mode.nets
    player.hover(nets.viewport(), nets.box_of(4, 1).center())
    player.open(planted(2, 1))
    player.open(planted(5, 1))
    assert player.game == played


def test_x_again_and_again_clears_the_stack(player):
    player.keys("X", "X", "X", "X")
    assert player.game.position.aside == (0, 1, 2, 3)


def test_the_clock_can_be_hidden(player):
    player.keys("T")
    assert not player.screen.mode.figures.time.isVisible()


def test_a_bad_file_leaves_the_game_as_it_was(player, tmp_path):
    player.keys("Left")
    history = player.attempt.history
    (tmp_path / "bad.csv").write_text(CLASSIC_CSV + "5,R,G")
    answering(player, lambda dialog: dialog.reject())
    player.window.opening.open_path(tmp_path / "bad.csv")
    (tmp_path / "bad.png").write_bytes(b"\x89PNG")
    player.window.opening.open_path(tmp_path / "bad.png")
    assert "not plain text but a picture" in player.window.notice.text.text()
    assert player.window.notice.isVisible()
    assert player.attempt.history is history


def test_a_large_set_draws_only_what_is_visible_and_follows_the_selection(player):
    player.open(planted(500, 0))
    for key, piece in (("Home", 0), ("PgDown", 10), ("End", 499), ("X", 498), ("Down", 499)):
        player.keys(key)
        player.settle()
        frame = player.stack.frame
        assert len(frame.pieces) < 16
        assert player.stack.rect().contains(
            frame.camera.project(frame.pieces[piece].centre).toPoint()
        )
        for view in (player.screen.mode.nets, player.screen.mode.grid):
            assert piece in dict(view.visible_cells())
            assert len(view.visible_cells()) < 30


@pytest.mark.parametrize("puzzle", [planted(4, 0), planted(40, 0, "prism8-flip")])
def test_everything_fits_1024_by_640(player, puzzle):
    player.open(puzzle)
    player.hint()
    player.window.resize(1024, 640)
    player.settle()
    assert player.window.size() == QSize(1024, 640)
    assert len(player.screen.mode.grid.visible_cells()) >= 4
    assert (player.screen.mode.grid.verticalScrollBar().maximum() > 0) == (len(puzzle) > 4)


def test_the_theme_follows_the_system_until_one_is_chosen(player, qapp):
    for scheme, theme in ((Qt.ColorScheme.Light, LIGHT), (Qt.ColorScheme.Dark, DARK)):
        qapp.styleHints().colorSchemeChanged.emit(scheme)
        player.settle()
        assert theme_of(player.stack) is theme
    player.window.appearance.choose("light")
    qapp.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    player.settle()
    assert theme_of(player.stack) is LIGHT


def test_a_change_of_theme_keeps_text_that_grew_with_the_window(player):
    text = player.screen.card.text
    usual = text.font().pointSizeF()
    player.window.resize(1920, 1080)
    player.settle()
    grown = text.font().pointSizeF()
    for theme in ("light", "dark"):
        player.window.appearance.choose(theme)
        player.settle()
        assert text.font().pointSizeF() == grown > usual


def test_no_widget_flashes_up_as_a_window_of_its_own(qapp, request):
    shown = []

    class Watcher(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                shown.append(type(watched).__name__)
            return False

    qapp.installEventFilter(watcher := Watcher())
    request.getfixturevalue("player").keys("G", "Ctrl+2", "Ctrl+3", "Return")
    qapp.removeEventFilter(watcher)
    assert shown == ["Window"]


def test_f1_lists_the_controls(player):
    player.keys("F1")
    text = player.window.findChild(ControlsDialog).text.toPlainText()
    assert "Swap front and back" in text
    assert "Drag its number" in text


def test_no_label_reads_markup(player):
    player.open(PuzzleSet.from_colours([["<b>R&B</b>"] * 6, ["=1+1"] * 3 + ["<b>R&B</b>"] * 3]))
    player.keys("Left")
    assert "<b>R&B</b>" in player.screen.mode.grid.accessibleDescription()
    assert {label.textFormat() for label in player.window.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }


def test_the_arrow_keys_belong_to_a_menu_while_it_is_open(player):
    bar = player.window.menuBar()
    bar.setActiveAction(bar.actions()[2])
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Right, Qt.Key.Key_Right):
        QTest.keyClick(QApplication.activePopupWidget().windowHandle(), key)
    assert (player.game.turns, player.attempt.selected) == (0, 0)
    assert QApplication.activePopupWidget().title() == "&View"
    QApplication.activePopupWidget().close()


def test_a_stack_at_rest_looks_as_if_drawn_afresh_whatever_has_changed(player):
    def pixels():
        image = player.stack.grab().toImage()
        return numpy.array(image.constBits(), dtype=int)

    for change in (
        lambda: player.keys("W"),
        lambda: player.keys("Down"),
        player.window.preferences.switches["letters"].trigger,
        lambda: player.hover(
            player.screen.mode.grid.viewport(), player.screen.mode.grid.box_of(3, 0).center()
        ),
    ):
        change()
        player.settle()
        kept = pixels()
        player.stack._sprites = Sprites()
        assert (abs(pixels() - kept) > 24).sum() < 20
