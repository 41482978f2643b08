import itertools
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from insanity_gui import PuzzleSet
from insanity_gui.game.board import Status
from insanity_gui.game.goals import STACK
from insanity_gui.game.skills import weakest
from insanity_gui.puzzle.notes import Marked, Notes, candidate_of, ways_to_stand
from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN, LEFT_RIGHT
from insanity_gui.reasoning.ladder import Ladder, completed
from insanity_gui.reasoning.options import pairs_in
from insanity_gui.reasoning.pages import Point
from insanity_gui.reasoning.teams import Team
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import solutions
from insanity_gui.storage.bundled import levels
from insanity_gui.ui.kit.pictures import Pictures
from insanity_gui.ui.views.board import brush
from insanity_gui.ui.views.board.brush import Brush
from insanity_gui.ui.views.board.graph_layout import GraphLayout
from tests.game.test_review import follow_the_ladder, hide_doubles_and_finish
from tests.reasoning.cases import SUPPOSE_4
from tests.samples import CLASSIC, IMPOSSIBLE, level_named, planted
from tests.ui.player import assert_nothing_is_clipped

RIGHT = Qt.MouseButton.RightButton
# The classic set's roles: each cube's front-back pair, and its left-right pair.
ROLES = [(0, 2), (0, 1), (0, 1), (0, 1)]


@pytest.fixture
def board(player):
    player.screen.options.automatic = False
    player.press_button("Dominoes")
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


@pytest.mark.parametrize("mode", ["M", "G"])
def test_the_classic_is_won_by_keys_alone(player, mode):
    player.screen.options.automatic = False
    player.keys(mode)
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


@pytest.mark.parametrize(
    ("puzzle", "mode"),
    [(CLASSIC, "M"), (SUPPOSE_4, "M"), (SUPPOSE_4, "G"), (planted(4, 3, "prism4-flip"), "M")],
)
def test_hints_alone_win_in_three_presses_a_step(player, puzzle, mode):
    player.open(puzzle)
    player.keys(mode)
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
    player.screen.options.automatic = False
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


def test_a_board_with_nothing_to_mark_says_which_cube_is_out_of_line(player):
    player.open(PuzzleSet.from_colours(["RBRBRB", "RBBBRB"]))
    player.keys("M", "Down")
    view = player.screen.mode.panel.view
    assert player.message.title == "Every pair has its role" and not player.game.notes.written
    assert [view.scene.is_out_of_line(cube) for cube in range(2)] == [False, True]
    assert "Cube 2 is out of line" in view.accessibleDescription()
    click(player, 1, 1, HIDDEN)
    assert not view.scene.is_out_of_line(1)


def test_the_lens_is_set_from_the_colours_by_mouse_and_keys(player, board):
    player.click(board.viewport(), board.colour_boxes()[FRONT_BACK, 1].center())
    player.keys("C")
    assert (board.scene.lens, board.gauged) == (Team((1,)), Team((0, 1)))
    spoken = board.accessibleDescription()
    assert "Hidden needs 5, and can have 1 to 7. Mixed for sure: cube 3." in spoken
    player.keys("Space")
    assert board.scene.lens == Team((0, 1))
    player.keys("Tab", "Shift+Space")
    assert board.scene.lens == Team((0,), (1,))
    player.keys("Esc", "Esc")
    assert board.scene.lens is None and board.hasFocus()


def test_pointing_at_a_colour_previews_its_team_and_a_tight_count_says_so(player):
    player.window.opening.play(level_named("Your own team"))
    player.settle()
    view, tight = player.screen.mode.panel.view, set()
    for first, second in itertools.combinations(range(4), 2):
        player.screen.mode.panel.set_lens(Team((first,)))
        player.hover(view.viewport(), view.colour_boxes()[HIDDEN, second].center())
        assert (view.scene.lens, view.gauged) == (Team((first,)), Team((first, second)))
        if view.scene.board.is_tight(view.scene.board.tally(view.gauged, HIDDEN)):
            tight.add(view.gauged)
    hint(player)
    assert player.attempt.hint.team in tight and len(tight) < 6


def test_a_guess_that_automatic_marks_show_to_be_wrong_is_a_mistake(player):
    player.keys("4", "Down", "6")
    assert player.screen.mode.conclusion and player.attempt.mistakes == 1


def test_a_hint_sets_the_lens_and_lays_out_its_supposition_unwritten(player):
    hint(player)
    view = player.screen.mode.panel.view
    assert (view.scene.lens, player.message.title) == (Team((0, 1)), "One each way")
    player.open(SUPPOSE_4)
    hint(player)
    trials = []
    while player.attempt.page.point != Point.RESULT or player.attempt.page.trial:
        trials.append(view.scene.board)
        player.keys("H")
    assert [len(board.notes.written) for board in trials[:2]] == [0, 1]
    assert (
        trials[-1].notes.depth == 1 and trials[-1].broken_count() and not trials[1].broken_count()
    )
    assert player.game.notes == Notes()
    player.keys("Esc")
    assert not view.scene.board.notes.depth


def test_a_mistake_is_pointed_out_and_explained_on_request(player):
    player.keys("1")
    hint(player)
    assert (
        player.message.text == "You have noted that cube 1's red-blue is hidden. No win has that."
    )
    player.press_button("Next")
    assert player.message.text.startswith("Suppose cube 1's red-blue is hidden,")
    player.keys("Return")
    assert player.game.notes == Notes()


def test_no_button_takes_anothers_place_and_a_double_click_costs_no_hint(player):
    hint(player)
    QApplication.processEvents()
    places = {text: player.button(text).x() for text in ("Back", "Next", "Do it", "Close")}
    button = player.button("Next")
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
        board.pictures = Pictures()
        assert board.grab().toImage() == kept, key


def test_a_colours_name_stays_text_in_a_hint(player):
    palette = (replace(CLASSIC.palette[0], name="<b>x"), *CLASSIC.palette[1:])
    player.window.opening.send_set("play", replace(CLASSIC, palette=palette))
    hint(player)
    assert "<b>x" in player.message.text and "<b>x" not in player.screen.card.text.text()


@pytest.mark.parametrize("puzzle", [levels().challenges[n] for n in (64, 54)], ids=["65", "55"])
@pytest.mark.parametrize("mode", ["M", "G"])
def test_a_large_set_is_whole_in_the_smallest_window_with_a_hint_open(player, puzzle, mode):
    player.window.resize(900, 520)
    player.window.opening.play(puzzle)
    player.keys("M", mode)
    hint(player)
    assert player.attempt.hint.is_reasoned
    for _ in player.attempt.hint.pages[:8]:
        player.qtbot.wait(5)
        view, card = player.screen.mode.panel.view, player.screen.card
        assert view.verticalScrollBar().maximum() == card.prose.verticalScrollBar().maximum() == 0
        boxes = view.colour_boxes().values()
        assert len(boxes) == len(view.scene.board.tallies)
        assert all(QRectF(view.viewport().rect()).contains(box) for box in boxes)
        assert_nothing_is_clipped(player.screen)
        player.keys("H")


@pytest.mark.parametrize("count", [8, 9, 12])
def test_the_counts_under_the_colours_never_run_together(player, monkeypatch, count):
    def note(self, centre, text, ink, pixels):
        figure(self, centre, text, ink, pixels)
        box = QRectF(self.painter.fontMetrics().tightBoundingRect(text))
        figures.append(box.translated(centre - box.center()))

    figures, figure = [], Brush.figure
    player.window.resize(900, 520)
    player.open(planted(count, 2))
    player.keys("M")
    player.settle()
    view = player.screen.mode.panel.view
    monkeypatch.setattr(Brush, "figure", note)
    monkeypatch.setattr(brush, "pips_wanted", lambda puzzle, tally: 5)
    view.pictures = Pictures()
    view.grab()
    assert len(figures) >= 3 * count
    assert not any(a.intersects(b) for a, b in itertools.combinations(figures, 2))


def open_graph(player):
    player.keys("G")
    player.settle()
    return player.screen.mode.panel.view


def test_the_classic_is_won_by_clicks_on_the_graph_alone(player):
    graph = open_graph(player)
    for role in (FRONT_BACK, LEFT_RIGHT):
        player.click(graph.viewport(), graph.places.role_button(role).center())
        for cube, pairs in enumerate(ROLES):
            if status(graph, cube, pairs[role], role) == Status.OPEN:
                click(player, cube, pairs[role], role)
    for role, side, wanted in ((FRONT_BACK, 0, "RGBY"), (LEFT_RIGHT, 3, "YGRB")):
        for edge, colour in zip(graph.figures[role].edges, wanted, strict=True):
            row = CLASSIC.row(edge.piece, player.game.position.orientations[edge.piece])
            if CLASSIC.names(row)[side] != colour:
                player.click(graph.viewport(), graph.figures[role].label_box(edge).center())
    assert player.message.title == "Solved!"


def test_changing_mode_keeps_the_marks_the_lens_and_the_hint(player, board):
    click(player, 0, 1, HIDDEN)
    player.screen.mode.panel.set_lens(Team((0, 2)))
    hint(player)
    before, graph = player.attempt.page, open_graph(player)
    assert status(graph, 0, 1, HIDDEN) == Status.PLACED and player.attempt.page == before
    player.keys("Esc", "M", "M")
    assert player.screen.mode.panel.view is graph and graph.scene.lens == Team((0, 2))
    player.hover(graph.viewport(), graph.box_of(2, 1).center())
    assert player.stack.scene.lit == {(2, 2), (2, 3)}


def test_a_hint_on_the_graph_speaks_of_edges(player):
    open_graph(player)
    hint(player)
    player.keys("H", "H")
    assert player.message.text.startswith("Cube 3 always gives each direction a mixed edge.")


@pytest.mark.parametrize("count", [1, 2, 4, 6, 8, 12])
def test_the_graphs_labels_never_cover_each_other_or_a_node(player, count):
    graph = open_graph(player)
    for seed in range(3):
        player.open(planted(count, seed))
        QApplication.processEvents()
        whole = graph.places.whole
        labels = [curve.label for curve in whole.curves.values()]
        nearest = min(abs(a - b) for a, b in itertools.combinations(labels, 2))
        assert nearest >= 2 * whole.label_radius
        to_node = min(abs(label - node) for label in labels for node in whole.nodes.values())
        assert to_node >= whole.radius + whole.label_radius
        centres = [whole.label_box(edge).center() for edge in whole.edges]
        assert all(map(whole.box.contains, centres))
        assert list(map(whole.edge_at, centres)) == list(whole.edges)


@pytest.mark.parametrize(("count", "width"), [(4, 590), (9, 590), (12, 590), (12, 900)])
def test_a_subgraphs_cube_numbers_have_room_for_two_digits(count, width):
    layout = GraphLayout(planted(count, 0), width, 390, line=16, gauge_lines=3)
    chips = [layout.cube_chip(FRONT_BACK, cube) for cube in range(count)]
    assert all(chip.width() >= 13 and layout.panels[FRONT_BACK].contains(chip) for chip in chips)
    assert not any(a.intersects(b) for a, b in itertools.combinations(chips, 2))
    assert chips[-1].bottom() <= layout.figure_box(FRONT_BACK).top() + 4


def strips_of(player, name):
    player.window.opening.play(level := level_named(name))
    player.settle()
    tower = next(solutions(level.puzzle, Budget())).tower
    wanted = [ways_to_stand(level.puzzle, piece).index(row) for piece, row in enumerate(tower)]
    return player.screen.mode.panel.view, wanted


@pytest.mark.parametrize("name", ["Bricks", "Turning over"])
@pytest.mark.parametrize("by_mouse", [True, False])
def test_strips_are_won_by_mouse_alone_and_by_keys_alone(player, name, by_mouse):
    view, wanted = strips_of(player, name)
    for piece, way in enumerate(wanted):
        if player.attempt.won or view.scene.board.status(piece, way) != Status.OPEN:
            continue
        if by_mouse:
            player.click(view.viewport(), view.box_of(piece, way).center())
            continue
        player.keys("Home", *["Down"] * piece)
        steps = view.in_cursor_order(piece)
        player.keys(*["Shift+Right"] * ((steps.index(way) - view.column) % len(steps)))
        assert view.at_cursor == (piece, way)
        assert view.accessibleDescription().startswith(f"Piece {piece + 1}: ")
        player.keys("Space")
    assert player.attempt.won


def test_a_strip_slides_the_way_that_it_is_dragged_and_turns_over(player):
    view, _ = strips_of(player, "Turning over")

    def row():
        return player.game.puzzle.row(0, player.game.position.orientations[0])

    def press(button):
        player.click(
            view.viewport(), view.places.buttons(0)[button].translated(0, view.rows_top).center()
        )

    before, start = row(), view.places.face(0, 1).translated(0, view.rows_top).center()
    player.drag(start, view.places.side_width, 0, view.viewport())
    assert row() == (before[-1], *before[:-1]) and not player.game.notes.written
    press("←")
    assert row() == before
    press("⇅")
    assert row() == (before[0], *before[:0:-1])
    player.keys("C")
    assert re.fullmatch(r"\w+ on side 1: pieces .* can bring it\.", view.accessibleDescription())


@pytest.mark.parametrize("level", levels().chapters["One colour"], ids=range(9, 14))
def test_the_last_hidden_pair_wins_the_first_levels_on_the_board(player, level):
    player.window.opening.play(level)
    player.settle()
    view, ladder = player.screen.mode.panel.view, Ladder(level.puzzle, Budget())
    for cube, left in enumerate(completed(ladder, ladder.options.start)):
        if status(view, cube, pair := pairs_in(left, HIDDEN)[0], HIDDEN) == Status.OPEN:
            click(player, cube, pair, HIDDEN)
    assert player.attempt.won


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
    assert data.skills.all()[4][0] is False and "Proved" not in player.message.text
    player.press_button("Show me the reason")
    assert (
        player.message.counter.startswith("Guess 1 of") and not player.attempt.shown.notes.written
    )
    player.keys("Ctrl+7", "Ctrl+Shift+G")
    assert player.window.screens.techniques.stage + 1 == weakest(data.skills.all())


def test_marks_that_all_follow_earn_a_seal_even_across_a_restart(launch):
    player = launch()
    player.window.opening.play(level := level_named("The lens"))
    *marks, last = follow_the_ladder(level).game.notes.written
    for mark in marks:
        player.screen.mode.panel.set_lens(Team(*mark.teams[-1]) if mark.teams else None)
        player.screen.mode.panel.make([mark])
    assert player.window.user_data.flush()
    player = launch()
    player.screen.mode.panel.make([last, *STACK.route(player.game, Budget()).moves])
    player.qtbot.waitUntil(lambda: "Proved: no guess" in player.message.text)
    assert player.window.user_data.records.results()[0].proved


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


def test_strips_of_only_wildcards_can_be_shown(player):
    player.window.opening.send_set("play", PuzzleSet.from_colours(["***", "***"], "prism3"))
    player.keys("M")
    assert not player.screen.mode.panel.view.grab().isNull()
