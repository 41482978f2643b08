from PySide6.QtWidgets import QApplication

from insanity_gui.puzzle.position import check
from insanity_gui.ui.views.graph.drawing import to_point
from tests.samples import IMPOSSIBLE

# The classic set's two subgraphs: each cube's front-back pair, and its left-right pair.
SUBGRAPHS = [(0, 2), (0, 1), (0, 1), (0, 1)]


def click_edge(player, graph, edge, times):
    for _ in range(times):
        player.click(graph.viewport(), to_point(graph.drawings[0].curves[edge].label))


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
