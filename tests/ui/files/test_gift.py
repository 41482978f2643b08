"""The box with its card and leaflet, and the preview in the dialog that prints them."""

import itertools
from dataclasses import replace

import numpy
import pytest
from PySide6.QtCore import QLocale, QPoint, Qt
from PySide6.QtTest import QTest

from insanity_gui import PuzzleSet, write_set
from insanity_gui.cli import main
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.game.goals import STACK
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.making.gift import gift_of
from insanity_gui.puzzle.position import check
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import levels
from insanity_gui.ui.sheets.box import box_pages
from insanity_gui.ui.sheets.cutouts import cutouts
from insanity_gui.ui.sheets.print_jobs import Kind
from tests.samples import CLASSIC, IMPOSSIBLE, planted
from tests.ui.paper import opened, print_dialog, text_of
from tests.ui.player import paste, questions


def test_the_box_has_the_title_the_card_the_odds_and_the_leaflet_its_hints_in_order(qapp):
    puzzle = replace(CLASSIC, title="<b>R&B</b>", credit="By Kim")
    printout = box_pages(gift_of(puzzle, STACK, Budget()), 25, with_leaflet=True)
    box, card, leaflet = (text_of([page]) for page in opened(printout))
    assert [box.replace(" ", "").count(each) for each in ("<b>R&B</b>", "ByKim")] == [2, 2]
    assert "Grade: hard. Of 331,776 ways to turn them, 8 win." in card
    places = [leaflet.index(each) for each in ("Hint 1", "Hint 2", "Hint 3", "Hint 4", "The sol")]
    assert places == sorted(places)


def test_every_level_that_stacks_makes_a_gift_that_never_speaks_of_the_board(qapp):
    for level in levels().challenges[::4]:
        if level.goal.answers(level.puzzle, Budget()):
            gift = gift_of(replace(level.puzzle, title=""), level.goal, Budget())
            assert not check(gift.puzzle, gift.pictured).won
            text = text_of(opened(box_pages(gift, 12, with_leaflet=True), "letter")).lower()
            assert not any(
                word in text
                for word in ("domino", "board", "cross out", "lens", "click", "role", "search")
            )


@pytest.mark.parametrize(
    ("puzzle", "size", "cause"),
    [
        (IMPOSSIBLE, 25, "cannot be stacked"),
        (CLASSIC, 90, "10 to"),
        (planted(13, 0), 9, "2 to 12"),
        (PuzzleSet.from_colours(["******"] * 2), 25, "two colours"),
    ],
)
def test_a_box_that_cannot_be_made_is_refused(qapp, tmp_path, capsys, puzzle, size, cause):
    (source := tmp_path / "set.insanity").write_text(write_set(puzzle))
    arguments = "print", source, "--box", "--size", size, "-o", tmp_path / "box.pdf"
    assert main(list(map(str, arguments))) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "box.pdf").exists()


def wait_for_pages(player, dialog, count):
    player.qtbot.waitUntil(lambda: dialog.preview.count == count)
    player.wait_for_jobs()


def test_the_preview_is_the_page_of_the_pdf_and_follows_the_options(player):
    dialog = print_dialog(player, Kind.NETS)
    dialog.form.paper.setCurrentIndex(0)
    wait_for_pages(player, dialog, 1)
    dialog.form.height_mm.setValue(50)
    wait_for_pages(player, dialog, 4)
    player.keys("PgDown")
    player.wait_for_jobs()
    image = dialog.preview.page.image
    shown = numpy.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3]
    pdf = opened(replace(cutouts(player.screen.puzzle, 50), with_codes=False))

    def difference(page):
        drawn = page.render(scale=image.width() / page.get_width()).to_numpy()[..., :3]
        height, width = min(len(drawn), len(shown)), image.width()
        return abs(drawn[:height, :width].astype(int) - shown[:height]).mean()

    assert difference(pdf[1]) < 2 < difference(pdf[0])
    dialog.form.height_mm.setValue(60)
    player.qtbot.waitUntil(lambda: "10 to 54 mm" in dialog.preview.message.text())
    assert not dialog.go.isEnabled()


def test_only_the_page_with_the_answers_is_covered_and_asked_about(player):
    with questions(player, agree=True) as asked:
        dialog = print_dialog(player, Kind.BOX)
        wait_for_pages(player, dialog, 3)
        shown = [dialog.preview.page.isVisible()]
        for _ in range(2):
            player.keys("PgDown")
            player.wait_for_jobs()
            shown.append(dialog.preview.page.isVisible())
        assert (shown, asked, player.attempt.cost.revealed) == ([True, True, False], [], False)
        player.press_button("Sho&w it")
        player.qtbot.waitUntil(lambda: player.attempt.cost.revealed)
    assert len(asked) == 1 and dialog.preview.page.isVisible()


def test_a_box_without_its_leaflet_spoils_nothing(player, tmp_path):
    dialog = print_dialog(player, Kind.BOX)
    dialog.form.leaflet.click()
    player.will_save_to(tmp_path / "box.pdf")
    player.press_button("Save…")
    player.qtbot.waitUntil(player.window.notice.isVisible)
    assert (tmp_path / "box.pdf").exists() and not player.attempt.cost.revealed


@pytest.mark.parametrize("kind", [Kind.BOX, Kind.CARDS, Kind.REPORT, Kind.THIS_SET])
def test_the_preview_does_not_tell_whether_a_secret_set_can_be_stacked(player, kind):
    paste(player, write_share_code(IMPOSSIBLE, REFUTE))
    preview = print_dialog(player, kind).preview
    player.qtbot.waitUntil(lambda: "would spoil" in preview.message.text())
    assert preview.count == 0 and not player.attempt.cost.revealed


def test_a_long_title_shrinks_to_fit_the_front_of_a_small_box(qapp):
    puzzle = replace(CLASSIC, title="Happy birthday to my dear Grandma", credit="From Kim")
    (box, _) = opened(box_pages(gift_of(puzzle, STACK, Budget()), 18, with_leaflet=False))
    letters = box.get_textpage()
    boxes = (letters.get_charbox(n) for n in range(letters.count_chars()))
    assert max(max(right - left, top - low) for left, low, right, top in boxes) < 20


def test_a_verdict_that_is_previewed_counts_even_if_nothing_is_saved(player, tmp_path):
    paste(player, write_share_code(planted(4, 1), REFUTE))
    dialog = print_dialog(player, Kind.BOX)
    dialog._ask_where = lambda *_: tmp_path / "no such folder" / "box.pdf"
    with questions(player, agree=True):
        player.press_button("Save…")
        player.qtbot.waitUntil(lambda: "Not saved" in dialog.status.text())
        player.qtbot.waitUntil(lambda: player.attempt.cost.revealed)


def test_a_length_is_typed_with_a_comma_or_a_point_on_any_system(player):
    form = print_dialog(player, Kind.SOLIDS).form
    for system, mark in itertools.product(["en_GB", "de_DE", "fr_FR"], ".,"):
        for field, text in ((form.height_mm, "22.5"), (form.clearance, "0.25")):
            field.setLocale(QLocale(system))
            field.setValue(field.minimum())
            field.setFocus()
            field.selectAll()
            QTest.keyClicks(field, text.replace(".", mark))
            player.keys("Tab")
            assert field.value() == float(text), (system, mark)


def test_a_double_click_takes_the_whole_length(player):
    form = print_dialog(player, Kind.SOLIDS).form
    for field, text in ((form.height_mm, "22.5"), (form.clearance, "0.2")):
        line = field.lineEdit()
        field.setFocus()
        QTest.mouseDClick(line, Qt.MouseButton.LeftButton, pos=QPoint(5, line.height() // 2))
        QTest.keyClicks(field, text)
        player.keys("Tab")
        assert field.value() == float(text)
