"""Designing for difficulty: figures, constraints, the tray, and faces of the maker's own."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from insanity_gui import read_set
from insanity_gui.game.goals import STACK
from insanity_gui.puzzle.palette import Colour
from insanity_gui.reasoning.luck import luck
from insanity_gui.solver.budget import Budget
from insanity_gui.ui.kit.screen import DESIGN
from insanity_gui.ui.screens.design import generating
from insanity_gui.wording.ratings import short_luck
from tests import oracle
from tests.samples import CLASSIC, IMPOSSIBLE, KNUTH, balanced, level_named
from tests.ui.faces import drawn_face, picture_from
from tests.ui.player import answering


@pytest.fixture
def design(player):
    player.press_button("Design")
    return player.window.screens.design


def wait_for(player, job):
    player.qtbot.waitUntil(lambda: not player.window.jobs.running(job))


def keep(player, design, puzzle):
    design.open(puzzle)
    design.tray.status.clear()
    player.keys("Ctrl+K")
    player.qtbot.waitUntil(lambda: bool(design.tray.status.text()))


def test_the_analysis_has_its_figures_and_a_heat_map(player, design):
    design.open(CLASSIC)
    player.keys("H")
    wait_for(player, "analysis")
    assert "Winning positions: 8." in design.analysis.figures.text()
    assert "Near misses" in design.analysis.figures.text()
    face, colours = next(each for each in design.editor.repaints.items() if each[1])
    assert oracle.count(CLASSIC.repainted({face: colours[0]}))[0] == 1


def test_looking_for_harder_keeps_the_constraints_until_it_is_stopped(player, design):
    player.press_button("Generator")
    design.generator.constraints.colours.setValue(4)
    player.press_button("Keep looking for harder")
    player.qtbot.waitUntil(lambda: design.session.history.index >= 2)
    player.press_button("Stop")
    assert not player.window.jobs.running("generate")
    assert min(len(set(cube)) for cube in design.puzzle.pieces) == 4
    assert oracle.count(design.puzzle)[0] == 1


def test_where_nothing_fits_the_nearest_is_offered(player, design, monkeypatch):
    monkeypatch.setattr(generating, "SECONDS", 0.3)
    monkeypatch.setattr(generating, "_NEAREST_SECONDS", 1.0)
    design.generator.constraints.colours.setValue(6)  # of the four that there are
    player.keys("Ctrl+G")
    wait_for(player, "generate")
    assert "nearest" in design.generator.status.text()
    assert oracle.count(design.puzzle)[0] == 1


def test_the_tray_refuses_a_disguise_loads_by_a_click_and_is_kept(player, design, launch):
    recoloured = replace(
        CLASSIC, pieces=tuple(tuple(3 - c for c in p) for p in CLASSIC.pieces[::-1])
    )
    for puzzle in (CLASSIC, KNUTH, recoloured):
        keep(player, design, puzzle)
    table = design.tray.table
    assert table.rowCount() == 2 and "same puzzle as Vega" in design.tray.status.text()
    player.keys("Ctrl+T")
    assert table.order == [1, 0]
    player.click(table.viewport(), QPointF(table.visualItemRect(table.item(0, 1)).center()))
    assert design.puzzle.colours == KNUTH.colours
    assert [table.item(1, n).text() for n in range(3)] == [
        "Vega\n4 cubes",
        "Hard\nOne each way",
        short_luck(luck(CLASSIC, Budget())),
    ]
    answering(player, lambda dialog: (dialog.setTextValue("<Five>"), dialog.accept()))
    player.press_button("Rename")
    assert [kept.name for kept in design.session.tray] == ["Vega", "<Five>"]
    assert launch().window.screens.design.session.tray == design.session.tray


@pytest.mark.parametrize("on_paper", [False, True])
def test_a_face_shows_its_picture(qapp, tmp_path, on_paper):
    photo = QImage(3000, 2000, QImage.Format.Format_RGB32)
    photo.fill("#00ff00")
    photo.save(str(tmp_path / "photo.bmp"))

    drawn = partial(drawn_face, on_paper=on_paper)
    middle = QColor(drawn("circle", picture_from(str(tmp_path / "photo.bmp"))).pixel(30, 30))
    assert middle.green() > 240 > 20 > middle.red()


def test_the_smallest_obstacle_is_found_lit_and_opened_as_a_set(player, design):
    puzzle = balanced(9, 3, "prism3")
    design.open(puzzle)
    finder = design.analysis.obstacle
    player.qtbot.waitUntil(finder.isVisible)
    player.press_button("Find the smallest obstacle")
    wait_for(player, "obstacle")
    size = oracle.smallest_obstacle(puzzle)
    assert f"has {size} " in finder.bounds.text() and size < 9
    assert len({face.piece for face in design.editor.scene.lit}) == size
    player.press_button("Open as a set")
    assert len(design.puzzle) == size and not oracle.stackable(design.puzzle)


def test_the_bounds_are_live_and_the_search_stops(player, design):
    design.open(balanced(100, 1, "prism3"))
    finder = design.analysis.obstacle
    player.qtbot.waitUntil(finder.isVisible)
    player.press_button("Find the smallest obstacle")
    player.qtbot.waitUntil(lambda: bool(finder.best and finder.best.lower_bound > 3))
    player.press_button("Stop")
    assert not player.window.jobs.running("obstacle")
    assert (
        f"between {finder.best.lower_bound} and {len(finder.best.pieces)}" in finder.bounds.text()
    )


def test_a_candidate_keeps_its_picture_and_is_not_saved_over_another_set(
    player, design, launch, tmp_path
):
    pictured = read_set(
        (Path(__file__).parents[2] / "frozen/pictures-2.insanity").read_bytes()
    ).puzzle
    keep(player, design, pictured)
    design.open(IMPOSSIBLE, tmp_path / "mine.insanity")
    design.session.load(design.session.tray[0])
    assert (design.puzzle, design.file_path) == (pictured, None)
    assert launch().window.screens.design.session.tray[0].puzzle == pictured


@pytest.mark.parametrize("name", ["Even or not", "One too many"])
def test_a_set_file_and_design_keep_the_goal(player, launch, tmp_path, name):
    level, path = level_named(name), tmp_path / "mine.insanity"
    player.window.opening.play(level)
    player.will_save_to(path)
    player.keys("Ctrl+S")
    player.window.opening.play(level_named("One turn"))
    player.window.opening.open_path(path)
    assert player.screen.challenge == level
    player.window.screens.go_to(DESIGN)
    player.window.opening.open_path(path)
    design = player.window.screens.design
    assert (design.goal, design.file_path, design.has_unsaved_changes()) == (
        level.goal,
        path,
        False,
    )
    later = launch().window.screens.design
    assert later.goal is level.goal
    assert not (later.has_unsaved_changes() or later.file_changed_elsewhere())
    later.session.choose_goal(STACK)
    assert later.has_unsaved_changes()


def test_a_set_sent_to_design_keeps_its_goal(player):
    player.window.opening.play(level := level_named("One too many"))
    player.window._edit_set.trigger()
    assert player.window.screens.design.goal is level.goal


@pytest.mark.parametrize("first_title", ["", "First thoughts"])
def test_a_candidate_does_not_undo_the_drafts_title_and_colours(player, design, first_title):
    session = design.session
    session.edit(session.draft.named(first_title, ""))
    player.keys("Ctrl+Shift+K")
    player.wait_for_jobs()
    session.edit(session.draft.named("A gift", "Kim").recoloured(0, Colour("Fox", "#aa5500", "F")))
    wanted, table = design.puzzle, design.tray.table
    for row in (3, 5):
        player.click(table.viewport(), QPointF(table.visualItemRect(table.item(row, 1)).center()))
        assert design.puzzle == replace(wanted, pieces=session.tray[row].puzzle.pieces)


def test_a_letter_picks_from_an_open_list_and_is_not_a_shortcut(player, design):
    design.tabs.show_page(design.generator)
    (box,) = (b for b in design.generator.findChildren(QComboBox) if b.findText("Hard") >= 0)
    box.setFocus()
    box.showPopup()
    for key in (Qt.Key.Key_H, Qt.Key.Key_Return):
        QTest.keyClick(box.view(), key)
    assert (box.currentText(), design.heat_map.isChecked()) == ("Hard", False)
