import pytest
from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from insanity_gui.codebreaker.scoring import COLOURS, CUBES
from insanity_gui.ui.screens.codebreaker.guess_net import SLOTS, scene_of
from insanity_gui.ui.screens.codebreaker.message_dialog import MessageDialog


@pytest.fixture
def breaker(player):
    player.keys("Ctrl+4")
    player.press_button("Codebreaker")
    QApplication.processEvents()
    return player.window.screens.codebreaker


def paint(player, cube):
    player.keys(*(COLOURS[colour][0].upper() for colour in cube))


def typing(text):
    QTest.keyClicks(QApplication.focusWidget(), text)


def test_a_whole_run_by_suggestions_and_nudges_is_saved_and_read(player, breaker, launch):
    for level in range(11):
        assert (breaker.session.run.level, len(breaker.letters.names)) == (level, 2 * level)
        if level > 1:
            paint(player, breaker.session.run.now.secret)
            player.keys("Return")
        while not breaker.session.run.now.solved:
            player.keys("H")
            player.qtbot.waitUntil(lambda: breaker.card.message.title == "A suggestion")
            player.keys("Return")
        assert breaker.cube.scene == scene_of(breaker.session.run.now.secret)
        if level < 10:
            player.keys("Return")
    assert breaker.card.message.title == "What is the message?"
    typing("by guessing")
    player.keys("Return")
    assert breaker.card.message.title == "Not yet"
    for name in ("A nudge", *["Another"] * 5):
        next(choice for choice in breaker.card.message.choices if choice.text == name).run()
    assert breaker.card.message.title == "Nudge 6 of 6"
    # Read it as the nudges say, from what the notebook and the board show.
    cells, letters = {name: cell for cell, name in breaker.letters.names.items()}, [""] * 22
    for row in breaker.rows.rows[1:]:
        for name, (nines, threes, ones) in zip(
            row.remark.split(", "), (row.pegs[:3], row.pegs[3:]), strict=True
        ):
            letters[cells[name]] = " ABCDEFGHIJKLMNOPQRSTUVWXYZ"[9 * nines + 3 * threes + ones]
    player.keys("Esc", "Home")
    typing("".join(letters))
    player.keys("Return")
    assert breaker.card.message.title == "You read it!"
    assert launch().window.screens.codebreaker.session.run == breaker.session.run


def test_painting_by_mouse_counting_and_a_contradiction(player, breaker):
    player.press_button("Free play")
    QApplication.processEvents()
    assert not breaker.letters.isVisible()
    secret, net = breaker.session.run.now.secret, breaker.net
    colour = min(range(4), key=secret.count)
    swatch = breaker.swatches.visualItemRect(breaker.swatches.item(colour)).center()
    player.click(breaker.swatches.viewport(), QPointF(swatch))
    for slot in SLOTS:
        player.click(net.viewport(), net.box_of(0, slot).center())
    player.press_button("Guess")
    fits = sum(cube.count(colour) == secret.count(colour) for cube in CUBES)
    player.qtbot.waitUntil(lambda: breaker.card.message.title == f"{fits:,} cubes still fit")
    paint(player, [(colour + 1) % 4])
    assert "guess 1 would then have scored 5 black" in breaker.card.message.text
    player.keys("Ctrl+Z")
    assert not breaker.commands.guess.isEnabled()  # it has been tried


def test_an_own_message_travels_as_a_code_and_the_old_run_is_kept(player, breaker):
    paint(player, [1, 2, 3])
    begun = breaker.session.run
    player.keys("Ctrl+M")
    dialog = breaker.findChild(MessageDialog)
    player.qtbot.waitUntil(dialog.isActiveWindow)
    typing("q" * 22)
    player.qtbot.waitUntil(lambda: "22 × Q" in dialog.status.text())
    dialog.text.clear()
    typing("hello")
    player.qtbot.waitUntil(lambda: '"HELLO XXXXXX"' in dialog.status.text())
    typing(" from the cube")
    player.qtbot.waitUntil(lambda: dialog.cipher is not None)
    player.keys("Return", "Esc")
    player.return_to_window()
    player.keys("Ctrl+1", "Ctrl+V")
    assert player.window.screens.current_name == "codebreaker"
    assert breaker.session.run.cipher.message.rstrip() == "HELLO FROM THE CUBE"
    assert breaker.session.runs() == [breaker.session.run, begun]


def test_looking_about_in_an_idle_window_does_not_overtake_a_run(player, breaker, launch):
    paint(player, [0])
    second = launch()
    paint(second, [1, 2])
    breaker.session.turn_to(3)
    played = second.window.screens.codebreaker.session.run
    assert launch().window.screens.codebreaker.session.run == played
