import itertools

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from insanity_gui.puzzle.notes import HIDDEN, Mark
from insanity_gui.puzzle.position import check
from insanity_gui.ui.views.graph.drawing import to_point
from tests.samples import IMPOSSIBLE, planted

# The classic set's two subgraphs: each cube's front-back pair, and its left-right pair.
SUBGRAPHS = [(0, 2), (0, 1), (0, 1), (0, 1)]


def teach(player):
    player.keys("H")
    player.qtbot.waitUntil(lambda: not player.window.jobs.running("hint"))


def open_graph(player):
    player.keys("G")
    player.settle()
    return player.screen.thinking_panel.graph


def click_edge(player, graph, edge, times):
    for _ in range(times):
        player.click(graph.viewport(), to_point(graph.drawings[0].curves[edge].label))


def test_the_tools_stay_away_until_wanted(player):
    assert not player.screen.thinking_panel.counts.isVisible()
    assert player.screen.thinking_panel.graph is None
    player.press_button("Think")
    assert player.screen.thinking_panel.counts.isVisible()


def test_marks_cycle_are_tallied_and_flagged_and_undo(player):
    player.keys("M")
    player.settle()
    nets, seen = player.screen.nets, []
    for _ in range(5):
        player.click(nets.viewport(), nets.chip_of(1, 0).center())
        seen.append(player.game.notes.marks.get((1, 0)))
    assert seen == [Mark.HIDDEN, Mark.SHOWN, Mark.FRONT_BACK, Mark.LEFT_RIGHT, None]
    player.keys("1", "Up", "2")
    assert player.screen.thinking_panel.counts.counts.entries[2, HIDDEN] == (-1, True)
    assert {(0, 1), (1, 0)} <= nets.scene.flagged
    player.keys("Ctrl+Z")
    assert player.game.notes.marks == {(1, 0): Mark.HIDDEN}
    player.press_button("Turn to match my marks")
    assert player.stack.scene.face_in(1, 4) in (0, 1)


def test_a_locked_cube_says_why_it_will_not_turn(player):
    player.keys("K", "Left")
    assert player.message.title == "Cube 1 is locked"
    player.drag(player.slot_centre(0, 0), player.stroke, 0)
    assert player.game.turns == 0
    player.keys("Ctrl+Z", "Left")
    assert player.game.turns == 1


def test_a_win_through_the_graph(player):
    graph = open_graph(player)
    for cube, pairs in enumerate(SUBGRAPHS):
        for pair, clicks in zip(pairs, (3, 4), strict=True):
            click_edge(player, graph, (cube, pair), clicks)
    assert [set(drawing.degrees().values()) for drawing in graph.drawings[1:]] == [{2}, {2}]
    player.press_button("Direct them, and stack")
    player.qtbot.waitUntil(lambda: player.game.check.won)


def test_hovering_an_edge_lights_every_view_and_nodes_can_be_moved(player):
    graph = open_graph(player)
    player.hover(graph.viewport(), to_point(graph.drawings[0].curves[2, 1].label))
    views = (player.stack, player.screen.grid, player.screen.nets)
    assert [*(view.scene.lit for view in views), graph.shown.lit] == [{(2, 2), (2, 3)}] * 4
    before = graph.drawings[0].nodes[0]
    player.drag(to_point(before), 30, 20, graph.viewport())
    assert abs(graph.drawings[0].nodes[0] - before - (30 + 20j)) < 2
    graph.setFocus()
    place = graph.places[0]
    player.keys("Space", "Alt+Down")
    assert graph.places[0].imag > place.imag


@pytest.mark.parametrize("count", range(1, 9))
def test_labels_stay_apart_up_to_eight_cubes(player, count):
    graph = open_graph(player)
    for seed in range(5):
        player.open(planted(count, seed))
        drawing = graph.drawings[0]
        labels = [curve.label for curve in drawing.curves.values()]
        assert min(abs(a - b) for a, b in itertools.combinations(labels, 2)) > 12
        assert all(drawing.box.contains(QPointF(label.real, label.imag)) for label in labels)
        assert [drawing.edge_at(label) for label in labels] == list(drawing.edges)


@pytest.mark.parametrize("puzzle", [None, planted(4, 3, "prism4-flip")])
def test_hints_go_from_where_to_why_to_what_and_win(player, puzzle):
    if puzzle:
        player.open(puzzle)
    while not player.game.check.won:
        before = player.game
        teach(player)
        assert player.message.title == "Where to look"
        assert player.button("Just a turn")
        player.keys("H")
        assert player.stack.scene.lit
        while player.message.title != "What to do":
            player.keys("H")
        assert player.game == before
        player.keys("Return")
        assert player.game != before
    assert player.message.title == "Solved!"


def test_a_supposition_is_shown_on_the_nets_without_being_written(player):
    teach(player)
    player.keys("H")
    assert player.message.text == "Suppose cube 4 hides its yellow-green pair."
    assert player.screen.nets.scene.marks[3, 0] == Mark.HIDDEN
    flags = []
    for _ in range(3):
        flags.append(
            any(e.broken for e in player.screen.thinking_panel.counts.counts.entries.values())
        )
        player.keys("H")
    assert flags == [False, False, True]  # only on the page that tells of it
    player.keys("Esc")
    assert not player.screen.nets.scene.marks


def test_a_wrong_mark_comes_first(player):
    player.keys("1")
    teach(player)
    player.keys("H")
    assert player.message.title.startswith("A wrong note")
    assert "hidden mark on cube 1's red-blue pair" in player.message.text


def test_there_is_always_a_hint(player):
    player.open(planted(20, 0))
    teach(player)
    assert "too large to reason" in player.message.text
    assert player.stack.scene.arrow
    player.open(IMPOSSIBLE)
    teach(player)
    assert player.message.title == "This set cannot be stacked"
    assert "pair" in player.message.text


def learn(player):
    player.keys("Ctrl+3")
    screen = player.window.screens.learn
    player.qtbot.waitUntil(lambda: screen.lesson is not None)
    return screen


def test_the_lesson_goes_forwards_and_back_and_the_student_may_try(player):
    screen = learn(player)
    assert [figure.text() for figure, _ in screen.figures] == ["331,776", "41,472", "8", "192"]
    player.keys(*["Right"] * 4)
    QApplication.processEvents()
    for cube, pairs in enumerate(SUBGRAPHS):
        for pair, clicks in zip(pairs, (2, 1), strict=True):
            click_edge(player, screen.graph, (cube, pair), clicks)
    own = screen.marks
    assert "These two work" in screen.card.message.text
    player.keys("Right", "Right")
    assert screen.marks == own
    assert screen.stack.isVisible()
    assert check(screen.puzzle, screen.stack.scene.position).won
    for stage in range(5, -1, -1):
        player.keys("Left")
        player.window.repaint()
        assert screen.stage == stage


def test_the_lesson_shows_where_an_impossible_set_stops(player):
    player.open(IMPOSSIBLE)
    screen = learn(player)
    player.keys(*["Right"] * 6)
    assert screen.stage == 4
    assert "Try it" in screen.card.message.text
    ways = []
    for _ in screen.lesson.attempts:
        player.keys("H")
        ways.append(screen.graph.drawings[1].edges)
        assert set(screen.graph.drawings[1].degrees().values()) == {2}
    assert len(set(ways)) == len(ways) > 1
    assert "Here the method stops" in screen.card.message.text


def test_only_supposed_marks_are_shown_as_such(player):
    player.keys("End", "1", "1", "1")
    teach(player)
    player.keys("H")
    scene = player.screen.nets.scene
    assert scene.supposed
    assert (3, 0) in scene.marks.keys() - scene.supposed


def test_the_simplest_objection_is_given(player):
    player.keys("2", "Down", "1")
    assert player.message.text.startswith("Green has five faces")
    player.keys("Ctrl+R", "Home", "K", "Down", "K")
    teach(player)
    player.keys("H")
    assert player.message.text.startswith("Cubes 1 and 2 are both locked with")


def test_the_subgraphs_hold_the_marks_that_follow_from_others(player):
    graph = open_graph(player)
    player.keys("1", "2", "2", "2")
    assert [drawing.edges for drawing in graph.drawings[1:]] == [((0, 1),), ((0, 2),)]
