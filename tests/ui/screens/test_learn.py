from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def typing(text):
    QTest.keyClicks(QApplication.focusWidget(), text)


def facts(player):
    player.qtbot.waitUntil(lambda: not player.window.jobs.running("shortest form"))
    message = player.window.screens.algebra.facts.message
    return f"{message.title} {message.text}"


def test_the_players_own_turns_and_their_shortest_form(player):
    player.keys("A", "Ctrl+R", "Left", "Down", "S", "Up", "Left", "Left", "Ctrl+T")
    screen = player.window.screens.algebra
    assert screen.first.field.text() == "y y y"
    assert "Shortest: y' (1 turn)" in facts(player)
    scene = player.stack.scene
    looks = [scene.look(0, scene.face_in(0, slot)) for slot in range(6)]
    assert [sticker.colour for sticker in screen.first.after.stickers] == looks


def test_the_lesson_on_turn_algebra(player):
    player.press_button("Learn")
    player.press_button("Turn algebra")
    screen = player.window.screens.algebra
    player.keys("PgDown")
    for name in ("U", "R", "Reverse the last turn", "U", "Reverse the last turn"):
        player.press_button(name)
    assert "Order: 6 (repeats to get back to the start)\nShortest: R U R' U'" in facts(player)
    matrix = screen.first.matrix
    player.hover(matrix, matrix.grid().topLeft() + QPointF(9, matrix.grid().height() * 2.5 / 54))
    assert matrix.table.title == "From F3 to F9"
    typing(" <b>")
    assert '"<b>" is not a turn' in facts(player)
    player.keys("PgDown")
    assert facts(player).startswith("They differ")
    player.keys("Ctrl+A")
    typing("U' U2 R")
    assert facts(player).startswith("They are equal")
    player.keys("Ctrl+A")
    typing("x y")
    assert facts(player).startswith("Two kinds")
    player.keys("PgDown")
    assert [view.table.title[-6:] for view in screen.first.colours] == [
        "rank 1",
        "rank 1",
        "rank 3",
    ]


def test_the_single_cube_makes_the_turns_one_at_a_time(player):
    player.keys("Ctrl+6", "Ctrl+A")
    typing("[x, y] z2")
    screen = player.window.screens.algebra
    player.keys("F5")
    assert screen.turning.stack.scene.position.orientations == (0,)
    screen.turning.timer.setInterval(1)
    player.qtbot.waitUntil(lambda: not screen.turning.stack.scene.arrow)
    scene = screen.turning.stack.scene
    looks = [scene.look(0, scene.face_in(0, slot)) for slot in range(6)]
    assert [sticker.colour for sticker in screen.first.after.stickers] == looks
