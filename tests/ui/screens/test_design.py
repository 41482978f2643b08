from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6 import __version_info__
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox

from insanity_gui import PuzzleSet, Shape, read_set, write_set
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import BLANK
from insanity_gui.storage.bundled import classic_set
from insanity_gui.ui.screens.design.colour_dialog import ColourDialog
from insanity_gui.ui.screens.design.solutions import SolutionsDialog
from insanity_gui.ui.views.swatches import Swatches
from tests import oracle
from tests.samples import CARTEBLANCHE, CLASSIC, CLASSIC_FACES, IMPOSSIBLE, balanced
from tests.storage.disk import refuse_writes
from tests.ui.player import answering, paste

ENTERING_AT = (QPointF if __version_info__ >= (6, 12) else QPoint)(50, 50)  # as each Qt wants it
MARKUP = "<b>R&B</b>"


@pytest.fixture
def design(player):
    player.press_button("Design")
    QApplication.processEvents()
    return player.window.screens.design


def analysed(player, design):
    player.qtbot.waitUntil(lambda: not player.window.jobs.running("analysis"))
    return design.analysis.verdict.text()


def back_to_the_window(player):
    player.return_to_window()


def saving_to(player, path, command):
    player.will_save_to(path)
    next(
        a for a in player.window.findChildren(QAction) if a.iconText().startswith(command)
    ).trigger()
    back_to_the_window(player)


@pytest.mark.usefixtures("short_pauses")
def test_paint_by_mouse_save_reopen_and_play(player, design, tmp_path):
    editor, swatches = design.editor, design.swatches
    for cube, faces in enumerate(CLASSIC_FACES):
        for face, letter in enumerate(faces):
            swatch = swatches.visualItemRect(swatches.item("RBGY".index(letter)))
            player.click(swatches.viewport(), QPointF(swatch.center()))
            player.click(editor.viewport(), editor.box_of(cube, face).center())
    assert analysed(player, design) == "Exactly one solution"
    assert swatches.item(0).text() == "Red\n× 7"
    saving_to(player, tmp_path / "mine", "Save as")
    player.keys("Ctrl+N")
    assert design.puzzle.count_of(BLANK) == 24

    player.window.opening.open_path(player.window.settings.recent[0])
    draft = design.session.history
    player.press_button("Play this set")
    assert player.game.puzzle.pieces == CLASSIC.pieces
    assert player.game.puzzle.title == "mine"
    player.keys("Ctrl+Shift+H", "Return")
    player.qtbot.waitUntil(lambda: player.game.check.won)
    player.press_button("Design")
    assert design.session.history is draft


def test_a_drag_is_one_edit_and_the_preview_follows_the_pointer(player, design):
    editor = design.editor
    left, back = (editor.box_of(1, face).center() for face in (2, 1))
    player.drag(left, back.x() - left.x(), 0, editor.viewport())
    assert design.puzzle.pieces[1] == (0, 0, 0, 0, BLANK, BLANK)
    player.keys("Ctrl+Z")
    assert design.puzzle.count_of(BLANK) == 24
    player.hover(editor.viewport(), editor.box_of(3, 5).center())
    assert design.preview.scene.lit == {(3, 5)}
    player.qtbot.waitUntil(lambda: 5 in [patch.face for patch in design.preview.drawn.patches])


def test_every_edit_by_keyboard_can_be_undone(player, design):
    keys = [
        "1",
        "2",
        "3",
        "*",
        "Space",
        "Backspace",
        "M",
        "W",
        "Shift+Left",
        "K",
        "Ctrl+D",
        "Ctrl+Shift+N",
        "Shift+Up",
        "Del",
        "Ctrl+L",
        "Shift+Backspace",
    ]
    for done, key in enumerate(keys, 1):
        player.keys(key)
        assert design.session.history.index == done, key
    player.keys(*["Ctrl+Z"] * len(keys))
    assert design.puzzle == PuzzleSet.blank(Shape.named("cube"), 4)


def test_the_analysis_is_never_stale(player, design):
    design.open(balanced(90, 0))
    design.open(CARTEBLANCHE)
    assert design.analysis.verdict.text() == "Analysing…"
    assert analysed(player, design) == "5 solutions"
    player.keys("Backspace")
    assert design.analysis.verdict.text() == "Unfinished"
    assert not design.analysis.repairs.count()
    assert not design.analysis.browse.isVisible()


def test_a_repair_is_previewed_and_applied_with_one_click(player, design):
    design.open(IMPOSSIBLE)
    assert analysed(player, design) == "Impossible"
    assert design.editor.scene.lit
    repairs = design.analysis.repairs
    QApplication.processEvents()
    first = QPointF(repairs.visualItemRect(repairs.item(0)).center())
    player.hover(repairs.viewport(), first)
    previewed = design.editor.scene.puzzle
    assert design.puzzle == IMPOSSIBLE != previewed
    player.click(repairs.viewport(), first)
    player.qtbot.waitUntil(lambda: design.puzzle == previewed)
    assert analysed(player, design) == "Exactly one solution"


def test_the_cards_say_how_to_stack_each_solution(player, design):
    design.open(CARTEBLANCHE)
    analysed(player, design)
    assert not design.findChild(SolutionsDialog)
    player.press_button("Show the solutions")
    dialog, towers = design.findChild(SolutionsDialog), set()
    player.qtbot.waitUntil(dialog.isActiveWindow)
    for _ in range(5):
        cards = [
            dialog.cards.card_text(cube)[1].replace(" and", ",").split(", ") for cube in range(4)
        ]
        towers.add(tuple(tuple(card[side][0].upper() for side in (0, 2, 3, 1)) for card in cards))
        player.keys("Right")
    assert len(towers) == 5
    assert all(oracle.is_winning_tower(CARTEBLANCHE, tower) for tower in towers)


def test_generating_keeps_locked_pieces_and_can_be_stopped(player, design):
    design.open(CLASSIC)
    player.keys("K")
    design.generator.constraints.pieces.setValue(5)
    player.press_button("Generator")
    player.press_button("Generate")
    player.qtbot.waitUntil(lambda: len(design.puzzle) == 5)
    assert design.puzzle.pieces[0] == CLASSIC.pieces[0]
    assert analysed(player, design) == "Exactly one solution"
    design.open(hard := PuzzleSet.blank(Shape.named("prism3-flip"), 200))
    player.press_button("Fill blanks")
    player.qtbot.waitUntil(lambda: "Tried" in design.generator.status.text())
    player.press_button("Stop")
    assert not player.window.jobs.running("generate")
    assert design.puzzle == hard


def test_a_known_set_is_named_and_so_is_a_face_that_spoils_it(player, design):
    design.open(CLASSIC)
    label = design.analysis.recognition
    assert label.text() == "This is Instant Insanity."
    player.keys("1")
    assert label.text().startswith("One face away from Instant Insanity: check cube 1's left")
    player.keys("Backspace")
    assert not label.isVisible()


def test_users_text_stays_text(player, design, tmp_path):
    design.open(IMPOSSIBLE)
    player.keys("F2")
    dialog = design.findChild(ColourDialog)
    for name in ("r", "=1+1"):
        assert dialog.isVisible()
        dialog.name.setText(name)
        dialog.paint.setText("white")
        QTest.keyClick(dialog.name, Qt.Key.Key_Return)
    assert "already means" in dialog.fault.text()
    back_to_the_window(player)
    QTest.keyClicks(design.name, MARKUP)
    for suffix, command in (
        (".csv", "Export as a table"),
        (".svg", "Export this view"),
        (".png", "Export this view"),
    ):
        saving_to(player, tmp_path / f"out{suffix}", command)
        player.qtbot.waitUntil((tmp_path / f"out{suffix}").exists)
    saving_to(player, tmp_path / "other.csv", "Export this view")
    assert (
        "ends in .png" in player.window.notice.text.text() and not (tmp_path / "other.csv").exists()
    )
    assert design.title.text() == MARKUP
    assert design.puzzle.palette[0].paint == "#ffffff"
    assert {label.textFormat() for label in design.findChildren(QLabel) if "<" in label.text()} == {
        Qt.TextFormat.PlainText
    }
    assert "1,'=1+1,R" in (tmp_path / "out.csv").read_text(encoding="utf-8")
    assert MARKUP in "".join(ElementTree.parse(tmp_path / "out.svg").getroot().itertext())
    assert QImage(str(tmp_path / "out.png")).width() > 400


@pytest.mark.parametrize(("answer", "closed"), [("Cancel", False), ("Discard", True)])
def test_a_draft_that_cannot_be_kept_is_asked_about(player, design, answer, closed):
    refuse_writes(player.window.user_data)
    player.keys("1", "Ctrl+1")
    pressing(player, answer)
    assert player.window.close() == closed


@pytest.fixture
def saved(player, design, tmp_path):
    """A file that is open in the designer."""
    path = tmp_path / "a.insanity"
    path.write_text(write_set(replace(CLASSIC, title="A")))
    player.window.opening.open_path(path)
    return path


def pressing(player, name):
    answering(player, lambda box: box.button(QMessageBox.StandardButton[name]).click())


def test_reopening_a_file_after_saving_it_shows_what_was_saved(player, design, saved):
    player.keys("M")
    edited = design.puzzle
    assert player.window.windowTitle().startswith("a.insanity *")
    pressing(player, "Save")
    player.window.opening.open_path(saved)
    assert design.puzzle == read_set(saved.read_bytes()).puzzle == edited


def test_a_new_set_asks_first_and_then_forgets_the_file(player, design, saved):
    player.keys("M")
    for answer, path in (("Cancel", saved), ("Discard", None)):
        pressing(player, answer)
        player.keys("Ctrl+N")
        back_to_the_window(player)
        assert player.window.screens.design.file_path == path


def test_save_does_not_overwrite_a_change_made_elsewhere(player, design, saved):
    player.keys("M", "Ctrl+S")
    assert read_set(saved.read_bytes()).puzzle == design.puzzle
    saved.write_text(theirs := write_set(IMPOSSIBLE))
    answering(player, lambda dialog: dialog.reject())
    player.keys("M", "Ctrl+S")
    assert saved.read_text() == theirs


def test_a_title_being_typed_survives_a_button(player, design):
    design.name.setFocus()
    QTest.keyClicks(design.name, "Mine")
    player.press_button("Add piece")
    assert design.settled_puzzle().title == "Mine"


def test_a_long_credit_is_shown_from_its_start(player, design):
    player.window.opening.send_set("design", replace(CLASSIC, credit="Made by the club " * 4))
    assert not design.credit.grab().isNull()
    assert design.credit.cursorPositionAt(QPoint(1, design.credit.height() // 2)) == 0


def test_an_edit_stops_the_analysis_and_the_generator(player, design):
    design.open(balanced(90, 0))
    player.keys("Backspace")
    assert not player.window.jobs.running("analysis")
    player.press_button("Generator")
    player.press_button("Fill blanks")
    design.editor.setFocus()
    player.keys("M")
    assert not player.window.jobs.running("generate")


def test_pasting_nothing_says_so(player):
    QApplication.clipboard().clear()
    player.keys("Ctrl+V")
    assert "empty" in player.window.notice.text.text()


def test_a_share_code_goes_through_the_clipboard(player):
    paste(player, write_set(titled := replace(IMPOSSIBLE, title=MARKUP), "code"))
    assert player.game.puzzle == titled
    QApplication.clipboard().clear()
    player.keys("Ctrl+Shift+C")
    assert read_set(QApplication.clipboard().text()).puzzle == titled


def test_a_dropped_draft_opens_in_design(player, tmp_path):
    draft = replace(CLASSIC.repainted({(0, 0): BLANK}), title="Half done")
    (tmp_path / "a.insanity").write_text(write_set(draft))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "a.insanity")])
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    point = QPointF(player.window.rect().center())
    QApplication.sendEvent(player.window, QDragEnterEvent(ENTERING_AT, *rest))
    QApplication.sendEvent(player.window, QDropEvent(point, *rest))
    player.qtbot.waitUntil(lambda: player.window.screens.current_name == "design")
    assert player.window.screens.design.puzzle == draft


def test_an_edit_relabels_only_the_colours_that_it_changes(player, design, monkeypatch):
    design.open(PuzzleSet.from_colours([range(6 * n, 6 * n + 6) for n in range(200)]))
    labelled = []
    monkeypatch.setattr(design.swatches, "_label", lambda index, *_: labelled.append(index))
    player.keys("Right", "9")
    assert len(labelled) == 2


def test_a_long_count_has_room_under_a_short_name(player, design):
    design.open(PuzzleSet.from_colours(["RRRRRB"] * 24))
    swatches = design.findChild(Swatches)
    needed = swatches.fontMetrics().horizontalAdvance("× 120")
    assert swatches.item(0).text().endswith("× 120")
    assert swatches.item(0).sizeHint().width() >= needed + 10


def test_closing_waits_for_a_picture_that_is_being_exported(player, design, tmp_path):
    design.open(balanced(20, 0))
    player.window.saving.ask_where = lambda *_: tmp_path / "out.png"
    player.window.saving._export_view()
    player.window.close()
    player.qtbot.waitUntil(lambda: not player.window.isVisible())
    assert QImage(str(tmp_path / "out.png")).width() > 400


def test_four_nets_fill_a_large_window(player, design):
    design.open(CLASSIC)
    player.window.resize(1900, 1000)
    player.qtbot.waitUntil(lambda: design.editor.width() > 760)
    assert design.editor.columns() * 2 == len(CLASSIC)
    assert design.editor.row_height() * 2 > design.editor.height() * 0.6


def test_a_historic_set_loses_its_title_and_credit_when_it_becomes_another(player):
    player.window.opening.send_set("design", classic := classic_set())
    session = player.window.screens.design.session
    player.keys("W")
    assert session.puzzle.pieces != classic.pieces and session.puzzle.credit == classic.credit
    session.edit(session.draft.painted([PieceFace(1, 0)], 3))
    assert (session.puzzle.title, session.puzzle.credit) == ("", "")
    player.keys("Ctrl+Z")
    assert session.puzzle.title == classic.title
