import itertools
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from insanity_gui.game.board import Status
from insanity_gui.game.goals import STACK
from insanity_gui.game.skills import weakest
from insanity_gui.puzzle.notes import FRONT_BACK, HIDDEN, LEFT_RIGHT, Marked, Notes, candidate_of
from insanity_gui.reasoning.teams import Team
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import levels
from insanity_gui.ui.kit.pictures import Pictures
from insanity_gui.ui.views.board.sockets import socket_boxes
from insanity_gui.ui.views.graph.drawing import to_point
from tests.game.test_review import follow_the_ladder, hide_doubles_and_finish
from tests.reasoning.cases import SUPPOSE_4
from tests.samples import CLASSIC, IMPOSSIBLE, level_named, planted

RIGHT = Qt.MouseButton.RightButton
# The classic set's roles: each cube's front-back pair, and its left-right pair.
ROLES = [(0, 2), (0, 1), (0, 1), (0, 1)]


@pytest.fixture
def board(player):
    player.press_button("Board")
    player.settle()
    return player.screen.mode.panel.view


def point(player, cube, pair, role):
    view = player.screen.mode.panel.view
    return player.point(view.viewport(), view.box_of(cube, candidate_of(pair, role)).center())


def click(player, cube, pair, role, button=Qt.MouseButton.LeftButton):
    QTest.mouseClick(player.window.windowHandle(), button, pos=point(player, cube, pair, role))


def status(board, cube, pair, role):
    return board.scene.board.status(cube, candidate_of(pair, role))


def hint(player):
    player.keys("H")
    player.qtbot.waitUntil(lambda: not player.window.jobs.running("hint"))


def test_the_classic_is_won_by_clicks_on_the_board_alone(player, board):
    for cube, pairs in enumerate(ROLES):  # eight clicks
        for role, pair in enumerate(pairs):
            click(player, cube, pair, role)
    assert player.message.title == "Every pair has its role"
    for role, side, wanted in ((FRONT_BACK, 0, "RGBY"), (LEFT_RIGHT, 3, "YGRB")):
        for cube, colour in enumerate(wanted):
            row = CLASSIC.row(cube, player.game.position.orientations[cube])
            if CLASSIC.names(row)[side] != colour:
                click(player, cube, ROLES[cube][role], role)
    assert player.message.title == "Solved!"
    assert player.attempt.effort.hints == 0


def test_the_classic_is_won_by_keys_alone(player):
    for front_back, left_right in ROLES:
        player.keys(str(4 + front_back), str(7 + left_right), "Down")
    assert player.screen.mode.panel.view.hasFocus()
    player.keys("Home")
    for cube, wanted in enumerate(["RY", "GG", "BR", "YB"]):
        for side, colour, key in zip((0, 3), wanted, "FL", strict=True):
            if (
                CLASSIC.names(CLASSIC.row(cube, player.game.position.orientations[cube]))[side]
                != colour
            ):
                player.keys(key)
        player.keys("Down")
    assert player.message.title == "Solved!"


@pytest.mark.parametrize("puzzle", [None, SUPPOSE_4, planted(4, 3, "prism4-flip")])
def test_hints_alone_win_in_three_presses_a_step(player, puzzle):
    if puzzle:
        player.open(puzzle)
    presses = 0
    while not player.game.check.won:
        before = player.game
        hint(player)
        where = player.message.text
        player.keys("H")
        assert player.message.text != where and player.game == before
        player.window.repaint()
        player.keys("Return")
        assert player.game != before
        presses += 3
    assert presses <= 36


def test_a_supposition_is_made_broken_and_recorded(player, board):
    player.press_button("Suppose")
    click(player, 3, 0, HIDDEN)
    assert board.scene.board.trial_depth(3, candidate_of(0, HIDDEN)) == 1
    for cube, pair in ((1, 0), (2, 1)):  # green is full
        click(player, cube, pair, HIDDEN, RIGHT)
    assert player.message.title == "The supposition fails"
    assert "Exactly three red faces must be hidden" in player.message.text
    player.press_button("Take back and cross it out")
    assert player.game.notes == Notes.of(Marked(3, candidate_of(0, HIDDEN), False))
    player.keys("Ctrl+Z")
    assert player.game.notes.depth == 1


def test_nested_suppositions_survive_a_restart(launch):
    player = launch()
    player.open(CLASSIC)
    player.keys("Alt+2", "P", "1", "Down", "P", "Alt+4")
    notes = player.game.notes
    assert list(map(len, notes.layers)) == [1, 1, 1]
    assert launch().game.notes == notes


def test_a_long_press_crosses_out_and_a_double_click_only_places(player, board):
    handle, left = player.window.windowHandle(), Qt.MouseButton.LeftButton
    QTest.mousePress(handle, left, pos=point(player, 0, 0, HIDDEN))
    player.qtbot.waitUntil(lambda: status(board, 0, 0, HIDDEN) == Status.CROSSED_OUT)
    QTest.mouseRelease(handle, left, pos=point(player, 0, 0, HIDDEN))
    assert status(board, 0, 0, HIDDEN) == Status.CROSSED_OUT
    QTest.mouseDClick(handle, left, pos=point(player, 1, 1, HIDDEN))
    assert status(board, 1, 1, HIDDEN) == Status.PLACED


def test_the_cursor_reaches_every_candidate_and_each_is_read_out(player, board):
    texts = set()
    for _ in range(9):
        player.keys("Shift+Right")
        texts.add(board.accessibleDescription())
    assert len(texts) == 9
    player.keys("Space", "Left", "W")
    assert board.accessibleDescription().startswith("Cube 1, hidden: red-blue, placed.")
    assert "Cube 1 is out of line. Hidden: red 1 of 3; blue 1 of 2" in board.accessibleDescription()
    player.keys("Backspace")
    assert player.game.notes == Notes()


def test_the_lens_is_set_from_sockets_and_keys(player, board):
    boxes = socket_boxes(board.scene.board, board.places, FRONT_BACK)
    player.click(board.viewport(), boxes[1][0].center())
    player.keys("C", "Space")
    assert board.scene.lens == Team((0, 1))
    assert "Lens: least 1 · most 7 · target 5" in board.accessibleDescription()
    player.keys("Shift+Space")
    assert board.scene.lens == Team((1,), (0,))
    player.keys("Esc")
    assert board.scene.lens is None and board.hasFocus()


def test_a_hint_sets_the_lens_and_lays_out_its_supposition_unwritten(player):
    hint(player)
    view = player.screen.mode.panel.view
    assert (view.scene.lens, player.message.title) == (Team((0, 1)), "One each way")
    player.open(SUPPOSE_4)
    hint(player)
    player.keys("H")
    assert view.scene.board.notes.depth == 1 and view.scene.board.broken_count()
    assert player.game.notes == Notes()
    player.keys("Esc")
    assert not view.scene.board.notes.depth


def test_a_mistake_is_pointed_out_and_explained_on_request(player):
    player.keys("1")
    hint(player)
    assert (
        player.message.text == "You have noted that cube 1's red-blue is hidden. No win has that."
    )
    player.press_button("Why?")
    assert player.message.text.startswith("Suppose cube 1's red-blue is hidden.")
    player.keys("Return")
    assert player.game.notes == Notes()


def test_no_button_takes_anothers_place_and_a_double_click_costs_no_hint(player):
    hint(player)
    QApplication.processEvents()
    places = {text: player.button(text).x() for text in ("Why?", "Do it", "Close")}
    button = player.button("Why?")
    centre = player.point(button, QPointF(button.rect().center()))
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=centre)
    QApplication.processEvents()
    assert {text: player.button(text).x() for text in places} == places
    assert (player.attempt.page_number, player.attempt.effort.hints) == (1, 1)


def test_show_solution_asks_first(player):
    player.keys("Ctrl+Shift+H")
    assert player.message.title == "Show the solution?"
    player.press_button("Keep playing")
    assert not player.attempt.effort.revealed and not player.game.turns


def test_there_is_always_a_hint(player):
    player.open(planted(20, 0))
    hint(player)
    assert "too large to reason" in player.message.text
    assert player.stack.scene.arrow
    player.open(IMPOSSIBLE)
    hint(player)
    assert player.message.title == "This set cannot be stacked"


def test_a_locked_cube_says_why_it_will_not_turn(player):
    player.keys("K", "Left")
    assert player.message.title == "Cube 1 is locked"
    player.drag(player.slot_centre(0, 0), player.stroke, 0)
    assert player.game.turns == 0
    player.keys("Ctrl+Z", "Left")
    assert player.game.turns == 1


def test_clashes_are_muted_until_both_cubes_have_the_role(player, board):
    click(player, 0, 0, FRONT_BACK)
    assert not player.stack.scene.clashes
    click(player, 1, 0, FRONT_BACK)
    assert player.stack.scene.clashes == {(0, 0), (1, 0)}


def test_a_lesson_stays_while_hints_come_and_go(player):
    level = levels().challenges[8]
    player.window.opening.play(level)
    hint(player)
    labels = player.screen.findChildren(type(player.screen.card.text))
    assert any(label.isVisible() and label.text() == level.text for label in labels)


@pytest.mark.parametrize("size", [(1366, 700), (1024, 640)])
def test_the_card_stays_whole_and_inside_the_window(player, size):
    player.window.resize(*size)
    player.open(planted(14, 0, "prism3-flip"))
    for level in (15, 17, 19):
        player.window.opening.play(levels().challenges[level])
        for _ in range(3):
            hint(player)
            player.keys("H")
            player.qtbot.wait(20)
            card = player.screen.card
            assert card.mapTo(player.window, card.rect().bottomLeft()).y() < player.window.height()
            assert card.prose.verticalScrollBar().maximum() == 0
            player.keys("Return")


def test_the_kept_pictures_never_show_a_stale_board(player, board):
    for key in (
        "2",
        "P",
        "Down",
        "Alt+1",
        "4",
        "Left",
        "K",
        "P",
        "Down",
        "7",
        "E",
        "C",
        "Space",
        "B",
    ):
        player.keys(key)
        player.qtbot.waitUntil(lambda: not board._moving)
        kept = board.grab().toImage()
        board._pictures, board._socket_pictures = Pictures(), Pictures()
        assert board.grab().toImage() == kept, key


def test_a_colours_name_stays_text_in_a_hint(player):
    palette = (replace(CLASSIC.palette[0], name="<b>x"), *CLASSIC.palette[1:])
    player.window.opening.send_set("play", replace(CLASSIC, palette=palette))
    hint(player)
    assert "<b>x" in player.message.text and "<b>x" not in player.screen.card.text.text()


@pytest.mark.parametrize("puzzle", [planted(8, 0), planted(6, 0, "prism6-flip")])
def test_eight_cubes_fit_a_small_laptop(player, board, puzzle):
    player.window.resize(1366, 700)
    player.open(puzzle)
    QApplication.processEvents()
    assert board.verticalScrollBar().maximum() == 0
    for place in board.scene.board.places:
        assert len(socket_boxes(board.scene.board, board.places, place)) == len(puzzle)


def open_graph(player):
    player.keys("G")
    player.settle()
    return player.screen.mode.graph


def test_an_edge_of_the_graph_sets_the_same_candidates(player):
    graph = open_graph(player)
    player.click(graph.viewport(), to_point(graph.drawings[0].curves[0, 1].label))
    menu = player.screen.mode.panel.edge_menu
    (action,) = (each for each in menu.actions() if each.text() == "Front-back")
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
    assert status(player.screen.mode.panel.view, 0, 1, FRONT_BACK) == Status.PLACED
    assert [drawing.edges for drawing in graph.drawings[1:]] == [((0, 1),), ()]


def test_hovering_lights_every_view_and_nodes_can_be_moved(player):
    graph, board = open_graph(player), player.screen.mode.panel.view
    views = (player.stack, player.screen.mode.grid, player.screen.mode.nets, board)
    player.hover(graph.viewport(), to_point(graph.drawings[0].curves[2, 1].label))
    assert [*(view.scene.lit for view in views), graph.shown.lit] == [{(2, 2), (2, 3)}] * 5
    player.hover(board.viewport(), board.box_of(1, 0).center())
    assert [*(view.scene.lit for view in views), graph.shown.lit] == [{(1, 0), (1, 1)}] * 5
    before = graph.drawings[0].nodes[0]
    player.drag(to_point(before), 30, 20, graph.viewport())
    assert abs(graph.drawings[0].nodes[0] - before - (30 + 20j)) < 2
    graph.setFocus()
    place = graph.places[0]
    player.keys("Space", "Alt+Down")
    assert graph.places[0].imag > place.imag


@pytest.mark.parametrize("count", [1, 2, 4, 6, 8, 12])
def test_the_graphs_labels_never_cover_each_other_or_a_node(player, count):
    graph = open_graph(player)
    for seed in range(3):
        player.open(planted(count, seed))
        QApplication.processEvents()
        drawing = graph.drawings[0]
        labels = [curve.label for curve in drawing.curves.values()]
        nearest = min(abs(a - b) for a, b in itertools.combinations(labels, 2))
        assert nearest >= 2 * drawing.label_radius
        to_node = min(abs(label - node) for label in labels for node in drawing.nodes.values())
        assert to_node >= drawing.radius + drawing.label_radius
        assert all(drawing.box.contains(QPointF(label.real, label.imag)) for label in labels)
        assert [drawing.edge_at(label) for label in labels] == list(drawing.edges)


def test_a_win_is_reviewed_and_its_guess_is_shown_on_the_board_as_it_stood(player):
    player.window.opening.play(level_named("Instant Insanity"))
    guesser = hide_doubles_and_finish(player.game.puzzle)
    for mark in guesser.game.notes.written:
        if player.screen.mode.marker.board.status(mark.piece, mark.candidate) == Status.OPEN:
            player.screen.mode.panel.place(mark.piece, mark.candidate)
    player.keys("Ctrl+D")
    data = player.window.user_data
    player.qtbot.waitUntil(
        lambda: data.records.results()[0].proved is False and "guess" in player.message.text
    )
    assert data.skills.all()[4][0] is False and not player.message.sealed
    player.press_button("My guesses")
    assert player.message.title.startswith("Guess 1 of") and not player.attempt.shown.notes.written
    player.keys("Ctrl+7", "Ctrl+Shift+G")
    assert player.window.screens.techniques.stage + 1 == weakest(data.skills.all())


def test_marks_that_all_follow_earn_a_seal_even_across_a_restart(launch):
    player = launch()
    player.window.opening.play(level := level_named("The lens"))
    *marks, last = follow_the_ladder(level).game.notes.written
    for mark in marks:
        player.screen.mode.panel.set_lens(mark.team and Team(*mark.team))
        player.screen.mode.panel.make([mark])
    assert player.window.user_data.flush()
    player = launch()
    player.screen.mode.panel.make([last, *STACK.route(player.game, Budget()).moves])
    player.qtbot.waitUntil(lambda: player.message.sealed)
    assert "Proved" in player.message.text and player.window.user_data.records.results()[0].proved


def test_faults_can_be_hidden_until_a_check_is_asked_for(player):
    player.window.opening.play(level_named("None to spare"))
    player.screen.commands.checks_live.trigger()
    mode = player.screen.mode
    mode.panel.place(2, 6)  # This hides a blue, which has no face to spare.
    assert not mode.conclusion and "mistake" not in mode.figures.text()
    player.keys("Ctrl+K")
    assert mode.conclusion and "1 mistake" in mode.figures.text()
    player.keys("Ctrl+Z")
    assert not player.attempt.is_checked
