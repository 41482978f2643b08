"""A teacher's round trip."""

import csv
import itertools
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

from insanity_gui import rate, solve
from insanity_gui.formats.pack_file import pack_in, write_pack
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.puzzle.position import check
from insanity_gui.ui.files.class_dialog import ClassDialog
from insanity_gui.ui.files.pack_dialog import PackDialog
from insanity_gui.ui.files.pack_table import GRADE, NOTE
from insanity_gui.ui.files.position_dialog import PositionDialog
from insanity_gui.ui.kit.card import Card
from insanity_gui.ui.sheets.print_jobs import Kind
from tests.samples import IMPOSSIBLE, balanced, planted
from tests.ui.player import answering, paste, questions

FROZEN = Path(__file__).parents[2] / "frozen"


def export_results(player, name, path):
    def give_name(dialog):
        QTest.keyClicks(dialog.findChild(QLineEdit), name)
        player.will_save_to(path)
        dialog.accept()

    player.keys("Ctrl+4", "Alt+6")
    answering(player, give_name)
    player.keys("Ctrl+E")


def test_a_pack_is_made_played_in_two_homes_and_collected(launch, tmp_path, monkeypatch):
    teacher, path = launch(), tmp_path / "week.insanity-pack"
    teacher.keys("Ctrl+4", "Ctrl+K")
    dialog = teacher.window.findChild(PackDialog)
    QTest.keyClicks(dialog.title, "<b>Week 1")
    dialog.table.item(0, NOTE).setText("One turn will do.")
    for row in range(2):
        dialog.table.setCurrentCell(row, 0)
        QTest.keyClicks(dialog.table, " ")
    teacher.will_save_to(path)
    teacher.press_button("Save the pack…")
    assert len(pack_in(path.read_text()).entries) == 2
    assert teacher.window.screens.current.pack.title == "<b>Week 1"
    teacher.return_to_window()
    teacher.keys("Ctrl+P")
    assert QApplication.activeModalWidget().form.kind == Kind.PACK
    QApplication.activeModalWidget().reject()

    for name, wins in (("=A1", True), ("<i>B", False)):
        monkeypatch.setenv("INSANITY_HOME", str(tmp_path / f"home {wins}"))
        student = launch()
        student.window.opening.open_path(path)
        assert len(student.window.screens.shelf.cards.ids) == 3  # with the heading
        student.keys("Return")
        cards = student.screen.findChildren(Card)
        assert "One turn will do." in [card.message.text for card in cards if card.isVisible()]
        while wins and not student.game.check.won:
            student.hint()
            student.keys("Return")
        export_results(student, name, tmp_path / f"{wins}.insanity-results")

    teacher.window.opening.packs.open_class(sorted(tmp_path.glob("*-results")))
    teacher.qtbot.waitUntil(lambda: teacher.window.findChild(ClassDialog) is not None)
    table = teacher.window.findChild(ClassDialog).table
    cells = {table.item(row, 0).text(): table.item(row, 1).text() for row in range(2)}
    assert cells == {"=A1": "1 of 2", "<i>B": "0 of 2"}
    texts = [table.item(row, n).text().split("\n")[0] for row in range(2) for n in (2, 3)]
    assert texts == ["Started", "Not opened", "Bronze", "Not opened"]
    assert table.horizontalHeaderItem(2).text().startswith("▲ 1:")
    own_game = teacher.game
    table.setCurrentCell(1, 2)
    table.setFocus()
    QTest.keyClick(table, Qt.Key.Key_Return)
    position = teacher.window.findChild(PositionDialog)
    assert check(position.stack.scene.puzzle, position.stack.scene.position).won
    position.reject()
    assert teacher.game == own_game
    teacher.will_save_to(tmp_path / "class.csv")
    teacher.press_button("&Export as CSV…")
    rows = csv.reader((tmp_path / "class.csv").read_text("utf-8-sig").splitlines())
    assert [row[:2] for row in rows] == [["Name", "Won"], ["<i>B", "0"], ["'=A1", "1"]]


def test_a_pack_is_kept_and_can_turn_hints_off_and_keep_its_secret(launch):
    launch().window.opening.open_path(FROZEN / "pack-1.insanity-pack")
    player = launch()
    player.keys("Ctrl+4", "Alt+6", "Return")
    assert player.screen.challenge.goal.may_be_impossible
    player.hint()
    assert (player.attempt.hint, player.attempt.effort.hints) == (None, 0)
    assert launch().screen.challenge.id == player.screen.challenge.id


def test_a_pack_can_be_changed_and_its_maker_is_told_what_cannot_be_won(player, tmp_path):
    pack = SharedPack(
        "Mine", (PackEntry(replace(IMPOSSIBLE, title="Trap", credit="It fails")),), False, True
    )
    assert pack.challenges[0].puzzle.credit == ""
    player.window.user_data.packs.add(pack, own=True)
    paste(player, write_pack(pack))
    player.keys("Ctrl+K")
    dialog = player.window.findChild(PackDialog)
    assert dialog.pack == pack
    dialog.secret.setChecked(False)
    player.will_save_to(tmp_path / "a.insanity-pack")
    player.press_button("Save the pack…")
    player.qtbot.waitUntil(lambda: '"Trap" cannot be stacked' in player.window.notice.text.text())
    assert len(player.window.screens.shelf.cards.ids) == 4


def test_a_pack_of_version_2_says_which_mode_its_puzzles_open_in(player):
    text = (Path(__file__).parents[2] / "frozen" / "pack-2.insanity-pack").read_text("utf-8")
    paste(player, text)
    (pack,) = player.window.user_data.packs.all()
    assert write_pack(pack) == text
    player.window.opening.play(pack.challenges[0])
    assert player.screen.main_view.accessibleName() == "The graph"


def test_sets_that_rise_in_grade_are_generated_in_place(player):
    player.keys("Ctrl+4", "Ctrl+K")
    dialog = player.window.findChild(PackDialog)
    dialog.impossible.setValue(2)
    player.press_button("&Generate")
    player.qtbot.waitUntil(dialog.generate.isEnabled)
    sets, grades = [each.puzzle for each in dialog.pack.entries], ("Easy", "Medium", "Hard")
    assert (
        sorted(solve(each).solutions for each in sets) == [0, 0, 1, 1, 1, 1] and dialog.pack.secret
    )
    for row, puzzle in enumerate(sets):
        shown, rating = dialog.table.item(row, GRADE).text().split("\n"), rate(puzzle)
        assert grades[row // 2] in shown and ("Impossible" in shown) == (rating is None)
        assert rating is None or rating.grade == grades[row // 2].lower()


def test_a_repeat_in_disguise_is_warned_of_and_a_secret_is_not_graded(player):
    player.keys("Ctrl+4", "Ctrl+K")
    table = (dialog := player.window.findChild(PackDialog)).table
    rows = {entry.puzzle.title: row for row, entry in enumerate(table.offered)}
    for title in ("Instant Insanity", "Schossow, 1900"):
        table.setCurrentCell(rows[title], 0)
        QTest.keyClicks(table, " ")
    assert "in disguise: 2" in dialog.status.text()
    player.wait_for_jobs()
    assert table.item(rows["Instant Insanity"], GRADE).text() == "Hard\nOne each way"
    assert table.item(rows["Even or not"], GRADE).text() == "Kept secret"


def test_a_set_that_keeps_a_secret_by_its_goal_alone_is_not_graded(player):
    window, entry = player.window, PackEntry(balanced(4, 3), REFUTE)
    like = SharedPack("", ())
    dialog = PackDialog(window, window.jobs, window.user_data.answers, [entry], like, bool)
    player.wait_for_jobs()
    assert dialog.table.item(0, GRADE).text() == "Kept secret"


def test_a_packs_secret_is_not_told_by_the_shelf_of_historic_sets(player):
    def titles():
        player.keys("Ctrl+4", "Alt+2")
        cards = player.window.screens.shelf.cards
        return [cards.card(row).challenge.puzzle.title for row in range(len(cards.ids))]

    assert "An impossible set" in titles()
    paste(player, write_pack(SharedPack("Theirs", (PackEntry(IMPOSSIBLE),), True, True)))
    assert len(titles()) == 6 and "An impossible set" not in titles()


@pytest.mark.parametrize("answer", ["Cancel", "Discard", "Save"])
def test_closing_a_changed_pack_asks_first(player, tmp_path, answer):
    def open_dialog():
        player.keys("Ctrl+K")
        dialog = QApplication.activeModalWidget()
        player.qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    def reply():
        box = QApplication.activeModalWidget()
        assert "My pack" in box.text()
        if answer == "Save":
            player.will_save_to(path)
        box.button(QMessageBox.StandardButton[answer]).click()

    path = tmp_path / "kept.insanity-pack"
    player.keys("Ctrl+4")
    open_dialog().reject()  # Nothing has changed, so nothing is asked.
    player.return_to_window()
    dialog = open_dialog()
    QTest.keyClicks(dialog.table, " ")
    QTimer.singleShot(0, reply)
    player.keys("Esc")
    assert (QApplication.activeModalWidget() is dialog) == (answer == "Cancel")
    assert path.exists() == (answer == "Save")


def test_a_pack_of_prisms_is_promised_no_worksheets(player, tmp_path):
    entries = (PackEntry(planted(3, 0, "prism3")),)
    player.window.opening.packs.make(entries, SharedPack("Prisms", entries))
    player.will_save_to(tmp_path / "prisms.insanity-pack")
    player.press_button("Save the pack…")
    assert player.window.notice.text.text().startswith("Saved ")
    player.return_to_window()
    player.keys("Ctrl+P")
    assert QApplication.activeModalWidget().form.kind == Kind.NETS


def test_a_note_on_an_unticked_set_is_asked_about_too(player):
    player.keys("Ctrl+4", "Ctrl+K")
    dialog = QApplication.activeModalWidget()
    dialog.title.clear()
    dialog.table.item(0, NOTE).setText("For next week.")
    with questions(player, agree=False) as asked:
        dialog.reject()
    assert asked == ['Save the changes to "Pack"? Sets without a tick are not saved.']
    assert dialog.isVisible()


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_rows_tick_can_be_seen(player, theme):
    player.window.appearance.choose(theme)
    entries = (PackEntry(planted(3, 0)),)
    player.window.opening.packs.make(entries, SharedPack("", entries))
    table = QApplication.activeModalWidget().table
    table.clearSelection()
    image, middle = table.viewport().grab().toImage(), table.rowHeight(0) // 2
    tick = itertools.product(range(6, 14), range(middle - 4, middle + 4))
    shades = [image.pixelColor(*point).lightness() for point in tick]
    assert max(shades) - min(shades) > 100


def test_a_number_field_stands_out_from_its_dark_panel(player):
    player.window.appearance.choose("dark")
    player.window.opening.packs.make((), SharedPack("", ()))
    field = QApplication.activeModalWidget().count
    image = field.parentWidget().grab().toImage()
    beside = image.pixelColor(4, field.geometry().center().y())
    assert image.pixelColor(field.geometry().center()).lightness() > beside.lightness()


def print_from_the_shelf(player, pack, *, own):
    player.window.user_data.packs.add(pack, own=own)
    paste(player, write_pack(pack))
    player.keys("Ctrl+P")
    return QApplication.activeModalWidget()


def test_opening_print_on_ones_own_secret_pack_costs_no_medal(player):
    pack = SharedPack("Mine", (PackEntry(planted(4, 0)), PackEntry(IMPOSSIBLE)), secret=True)
    answers = player.window.user_data.answers
    preview = print_from_the_shelf(player, pack, own=True).preview
    player.qtbot.waitUntil(lambda: preview.show_it.isVisible() or preview.count > 0)
    assert not any(answers.help_for(each).shown for each in pack.challenges)
    preview.show_it.click()
    player.qtbot.waitUntil(lambda: preview.count > 0)
    assert all(answers.help_for(each).shown for each in pack.challenges)


def test_a_students_print_does_not_start_on_the_packs_key(player):
    pack = SharedPack("Homework", (PackEntry(planted(4, 0)),))
    assert print_from_the_shelf(player, pack, own=False).form.kind == Kind.NETS
