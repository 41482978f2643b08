import datetime

from PySide6.QtWidgets import QApplication

from insanity_gui import solve
from insanity_gui.ui.screens.library.new_puzzle import NewPuzzleDialog
from tests.samples import planted


def win_by_hints(player):
    while not player.game.check.won:
        player.hint()
        player.keys("Return")
    player.qtbot.waitUntil(lambda: "par" in player.message.text)


def library(player):
    player.keys("Ctrl+4")
    return player.window.screens["Library"]


def test_the_first_launch_is_won_in_one_turn_and_leads_on(launch):
    player = launch()
    assert player.stack.scene.demonstrating
    assert not player.screen.thinking_panel.isVisible()
    player.drag(player.slot_centre(0, 0), player.stroke, 0)
    player.qtbot.waitUntil(lambda: "1 turn (par 1)" in player.message.text)
    player.keys("Return")
    assert player.screen.level.number == 2
    cards = library(player).cards
    assert [card.won for card in cards.cards[:2]] == [True, False]
    assert cards.currentRow() == 1
    player.keys("End", "Return")
    assert (player.window.current, player.screen.level.number) == ("Play", 36)
    assert player.screen.thinking_panel.counts.isVisible()


def test_wins_are_recorded_once_and_by_the_help_used(launch):
    player = launch()
    player.open(planted(3, 0))
    win_by_hints(player)
    player.keys("Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+R", "Ctrl+Shift+H")
    player.qtbot.waitUntil(lambda: len(player.window.home.results()) == 2)
    screen = library(player)
    player.keys("Alt+4")
    assert screen.records.summary.text().startswith("Wins: 0 unaided, 1 with hints, 1 shown.")


def test_a_card_opens_in_play_design_and_learn(player):
    screen = library(player)
    player.keys("Alt+2")
    player.qtbot.waitUntil(lambda: not player.window.jobs.running("library"))
    assert screen.cards.cards[-1].best == "Cannot be won"
    for name, key in (("Design", "D"), ("Learn", "L"), ("Play", "Return")):
        library(player)
        player.keys("Home", "Right")
        chosen = screen.puzzle
        player.keys(key)
        assert (player.window.current, player.window.screens[name].puzzle) == (name, chosen)


def test_a_set_that_was_played_is_among_my_sets(player):
    player.open(planted(3, 0))
    screen = library(player)
    player.keys("Alt+3")
    assert [card.puzzle for card in screen.cards.cards] == [player.game.puzzle]
    player.keys("Del")
    assert not screen.cards.cards


def test_a_new_puzzle_is_made_to_order(player):
    screen = library(player)
    player.keys("Ctrl+G")
    player.qtbot.waitUntil(screen.findChild(NewPuzzleDialog).isActiveWindow)
    player.keys("Tab", "Up", "Return")
    player.qtbot.waitUntil(lambda: player.window.current == "Play")
    assert (len(player.game.puzzle), solve(player.game.puzzle).solutions) == (5, 1)


def test_the_daily_puzzle_starts_a_streak_and_its_result_names_no_colour(player):
    library(player)
    player.press_button("Daily puzzle")
    player.qtbot.waitUntil(lambda: player.window.current == "Play", timeout=20_000)
    win_by_hints(player)
    player.press_button("Copy the result")
    text = QApplication.clipboard().text()
    assert datetime.date.today().isoformat() in text
    assert text.endswith("Streak: 1 day.")
    assert not any(colour.spoken in text for colour in player.game.puzzle.palette)


def test_the_library_and_the_lesson_start_from_the_set_in_play(player):
    assert library(player).cards.chosen.puzzle.title == "20. Instant Insanity"
    player.keys("Home", "Ctrl+3")
    assert player.window.screens["Learn"].puzzle == player.game.puzzle


def test_a_solution_seen_in_the_lesson_is_not_an_unaided_win(player):
    player.keys("Ctrl+3")
    player.qtbot.waitUntil(lambda: player.window.screens["Learn"].lesson is not None)
    player.keys(*["Right"] * 4)
    assert not player.session.tally.revealed
    player.keys("Right")
    assert player.session.tally.revealed


def test_marking_the_hidden_pairs_leads_on(player):
    player.keys("2", "Down", "3", "Down", "3", "Down", "3")
    assert player.message.title == "Now the sides"
    player.keys("Return")
    assert player.stack.scene.face_in(0, 4) in (2, 3)


def test_enter_goes_on_after_a_win_whatever_had_the_focus(launch):
    player = launch()
    player.button("Spin left").setFocus()
    player.keys("Right", "Return")
    assert player.screen.level.number == 2
