from xml.etree import ElementTree

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from insanity_gui.puzzle.position import check
from insanity_gui.ui.views.graph.drawing import to_point
from tests.samples import IMPOSSIBLE, planted

# The classic set's two subgraphs: each cube's front-back pair, and its left-right pair.
SUBGRAPHS = [(0, 2), (0, 1), (0, 1), (0, 1)]


def click_edge(player, graph, edge, times):
    for _ in range(times):
        player.click(graph, to_point(graph.drawings[0].curves[edge].label))


def learn(player):
    player.window.user_data.answers.ask = lambda _: True
    player.keys("Ctrl+3", "Return")
    screen = player.window.screens.learn
    player.qtbot.waitUntil(lambda: screen.lesson.facts is not None)
    return screen


def test_the_lesson_goes_forwards_and_back_and_the_student_may_try(player):
    screen = learn(player)
    assert [figure.text() for figure, _ in screen.figures] == ["331,776", "41,472", "8", "192"]
    assert screen.stack.isVisible() and screen.stack.scene.clashes
    player.keys("Right")
    assert "82,944" in screen.card.message.text
    player.keys(*["Right"] * 4)
    QApplication.processEvents()
    for cube, pairs in enumerate(SUBGRAPHS):
        for pair, clicks in zip(pairs, (2, 1), strict=True):
            click_edge(player, screen.graph, (cube, pair), clicks)
    own = screen.lesson.marks
    assert "These two work" in screen.card.message.text
    player.keys("Right", "Right")
    assert screen.lesson.marks == own and not player.attempt.cost.revealed
    for stood in range(1, 5):
        fronts = [screen.sides.item(row, 1).text() for row in range(4)]
        assert len(set(fronts) - {""}) == len(screen.stack.scene.position.stack) == stood
        player.keys("Right")
    screen.stack.framing.advance(1.0)
    screen.stack.poses.advance(screen.stack.scene, None, 1.0)
    screen.stack.repaint()
    seen = {patch.face for patch in screen.stack.frame.pieces[0].patches}
    assert screen.stack.scene.face_in(0, screen.puzzle.shape.faces.index("left")) in seen
    assert check(screen.puzzle, screen.stack.scene.position).won
    for stage in (7, 7, 7, *range(6, -1, -1)):
        player.keys("Left")
        player.window.repaint()
        assert screen.stage == stage


def test_a_click_anywhere_on_a_label_is_for_its_edge(player):
    screen = learn(player)
    player.keys(*["Right"] * 5)
    QApplication.processEvents()
    drawing = screen.graph.drawings[0]
    for edge, curve in drawing.curves.items():
        rim = [curve.label + drawing.label_radius * way for way in (1, 1j, -1, -1j)]
        assert {drawing.edge_at(point) for point in rim} == {edge}
    player.click(screen.graph, to_point(rim[0] - 1))
    assert list(screen.lesson.marks) == [edge]


def test_the_lesson_shows_where_an_impossible_set_stops(player):
    player.open(IMPOSSIBLE)
    screen = learn(player)
    player.keys(*["Right"] * 7)
    assert screen.stage == 5
    assert "Try it" in screen.card.message.text
    ways = []
    for _ in screen.lesson.facts.attempts:
        player.keys("H")
        ways.append(screen.graph.drawings[1].edges)
        assert set(screen.graph.drawings[1].degrees().values()) == {2}
    assert len(set(ways)) == len(ways) > 1
    assert "Here the method stops" in screen.card.message.text


def test_next_finds_the_subgraphs_edge_by_edge_with_reasons(player):
    screen = learn(player)
    player.keys(*["Right"] * 5)
    for count in range(1, 9):
        player.keys("Right")
        assert (screen.stage, len(screen.lesson.marks)) == (5, count)
        assert screen.card.message.text.count("•") == 2
    assert "These two work" in screen.card.message.text and player.attempt.cost.revealed
    player.keys("Left")
    assert len(screen.lesson.marks) == 7


def test_a_graph_too_dense_to_draw_is_a_table(player):
    player.open(planted(20, 1))
    screen = learn(player)
    player.keys("Right", "Right")
    for _ in range(5):
        player.keys("Right")
        assert screen.edges.isVisible() and screen.edges.rowCount() == 20
        assert not any(word in screen.card.message.text for word in ("Draw", "drag", "arrow"))
    assert screen.edges.item(0, 1).text().count("→") + screen.edges.item(0, 2).text().count("→")


def test_learn_has_full_screen_and_a_text_size_that_is_kept(player, launch):
    screen = learn(player)
    usual = screen.card.text.font().pointSizeF()
    player.keys("Ctrl+=", "Ctrl+=")
    assert screen.card.text.font().pointSizeF() > usual * 1.4
    player.keys("F11")
    assert player.window.isFullScreen()
    player.keys("F11")
    assert launch().window.screens.learn.card.text.font().pointSizeF() > usual * 1.4


def test_the_lesson_ends_with_a_set_to_try_as_a_graph(player):
    screen = learn(player)
    while not screen.card.message.choices or screen.card.message.choices[0].text != "Now try one":
        assert screen.next.isEnabled()
        player.keys("Right")
    player.press_button("Now try one")
    player.qtbot.waitUntil(player.screen.isVisible)
    assert player.screen.main_view.accessibleName() == "The graph"


def test_exporting_the_view_saves_the_graph_that_is_on_screen(player, tmp_path):
    screen, saving = learn(player), player.window.saving
    player.keys(*["Right"] * 4)
    for name in ("graph.svg", "graph.png"):
        saving.ask_where = lambda *_, name=name: tmp_path / name
        saving._export_view()
        player.qtbot.waitUntil((tmp_path / name).exists)
    assert QImage(str(tmp_path / "graph.png")).size() == screen.graph.size() * 2
    labels = [
        each.text for each in ElementTree.parse(tmp_path / "graph.svg").iterfind(".//{*}text")
    ]
    assert sorted(filter(None, labels)) == sorted("1234" * 3)  # Each cube has three edges.
