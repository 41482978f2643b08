from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy, QTest

from insanity_gui.puzzle.notes import opposite
from insanity_gui.ui.views.board.dominoes import DominoView


def techniques(player, pages):
    player.keys("Ctrl+7", *["Right"] * pages)
    screen = player.window.screens.techniques
    player.qtbot.waitUntil(lambda: screen.exercise is not None)
    return screen


def mark(player, screen, note):
    player.settle()
    view = screen.board.view
    point = player.point(view.viewport(), view.box_of(note.piece, note.candidate).center())
    button = Qt.MouseButton.LeftButton if note.placed else Qt.MouseButton.RightButton
    QTest.mouseClick(player.window.windowHandle(), button, pos=point)


def test_an_example_is_worked_on_the_board(player):
    screen = techniques(player, 4)
    assert (screen.about.message.title, screen.card.message.title) == ("Balance", "An example")
    before = screen.board.view.scene.board.state
    player.keys("Return")
    assert "Score +1" in screen.card.message.text
    player.keys("Return")
    assert screen.board.view.scene.board.state != before


def test_practice_refuses_a_wrong_mark_and_accepts_the_step(player):
    screen = techniques(player, 1)
    player.press_button("Practise this")
    player.qtbot.waitUntil(lambda: screen.card.message.title == "Your turn")
    right = next(mark for page in screen.exercise.answer.pages for mark in page.focus.outcome)
    mark(player, screen, opposite(right))
    assert (screen.card.message.title, screen.game) == ("Not that one", screen.exercise.game)
    mark(player, screen, right)
    assert screen.card.message.title == "Right!"


def test_a_supposition_is_practised_to_its_broken_count(player):
    screen = techniques(player, 6)
    *_, last = (page.trial for page in screen.exercise.answer.pages if page.trial)
    for note in last.layers[-1]:
        mark(player, screen, note)
    player.press_button("Take back and cross it out")
    assert screen.card.message.title == "Right!"


def test_the_number_keys_mark_in_practice_as_they_do_in_play(player):
    screen = techniques(player, 0)
    player.keys("Ctrl+G")
    player.wait_for_jobs()
    view = screen.findChild(DominoView)
    for key, signal in (("2", view.placed), ("Alt+2", view.crossed)):
        sent = QSignalSpy(signal)
        player.keys(key)
        assert (sent.count(), sent.at(0)) == (1, [0, view.in_cursor_order(0)[1]])
