from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from insanity_gui import write_set
from tests.samples import CLASSIC, CLASSIC_CSV, MUTANDO
from tests.ui.player import answering, paste

PAIRS = "R-B G-Y B-Y\nR-G G-Y B-B\nY-B R-G Y-R\nY-G B-R R-R"


def test_the_window_asks_for_an_order_and_previews_it(player):
    def reply(dialog):
        assert not dialog.open_button.isEnabled()
        dialog.order.setCurrentText("top, top")
        assert "twice" in dialog.remark.text()
        dialog.order.setCurrentText("top, front, right, back, left, bottom")
        assert dialog.preview.scene.puzzle == CLASSIC
        dialog.open_button.click()

    answering(player, reply)
    paste(player, "BRYBGY\nBRYGGB\nYYGBRR\nRYRGBR")
    assert player.game.puzzle == CLASSIC


def test_one_of_several_sets_is_chosen_by_key(player):
    def reply(dialog):
        assert "Which set" in dialog.heading.text() and not dialog.open_button.isEnabled()
        for _ in range(2):
            QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Down)
        assert dialog.preview.scene.puzzle == MUTANDO
        dialog.open_button.click()

    answering(player, reply)
    paste(player, CLASSIC_CSV + "\n" + write_set(MUTANDO, "table"))
    assert player.game.puzzle.colours == MUTANDO.colours


def test_a_doubtful_reading_shows_what_was_left_out_and_can_be_confirmed(player):
    def reply(dialog):
        assert "Line 1 may count the pieces, but there are 4" in dialog.remark.text()
        assert dialog.left_out.text() == "Left out: line 1"
        assert [each.cursor.selectedText() for each in dialog.text.extraSelections()] == ["5"]
        assert dialog.preview.isVisible() and dialog.preview.scene.puzzle == CLASSIC
        dialog.open_button.click()

    player.open(MUTANDO)
    answering(player, reply)
    paste(player, f"5\n{PAIRS}")
    assert player.game.puzzle.colours == CLASSIC.colours


def test_a_fault_is_corrected_in_the_text(player):
    def reply(dialog):
        assert "Line 4: there is no colour for Bottom" in dialog.remark.text()
        assert not dialog.open_button.isEnabled()
        QTest.keyClick(dialog.text, Qt.Key.Key_End)  # the cursor is already on that line
        QTest.keyClicks(dialog.text, ",R")
        player.qtbot.waitUntil(dialog.open_button.isEnabled)
        dialog.open_button.click()

    player.open(MUTANDO)
    answering(player, reply)
    paste(player, CLASSIC_CSV.replace("G,Y,R\n", "G,Y\n"))
    assert player.game.puzzle.colours == CLASSIC.colours


def test_an_order_that_splits_the_pairs_cannot_be_opened(player):
    def reply(dialog):
        dialog.order.setCurrentText("top, front, right, back, left, bottom")
        assert "two by two" in dialog.remark.text() and not dialog.open_button.isEnabled()
        dialog.order.setCurrentText("front, back, left, right, top, bottom")
        dialog.open_button.click()

    answering(player, reply)
    paste(player, PAIRS.replace(" ", "   ").replace("-", " "))
    assert player.game.puzzle.colours == CLASSIC.colours
