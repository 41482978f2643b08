"""The other goals, the ghost hand and what follows a win, through real events."""

import json
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from insanity_gui import read_set, write_set
from insanity_gui.cli import main
from insanity_gui.formats.source import Source
from insanity_gui.game.challenge import Challenge, Occasion
from insanity_gui.game.goals.impostor import IMPOSTOR, ticked
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.records import Medal
from insanity_gui.ui.views.new_puzzle import NewPuzzleDialog
from tests.samples import CARTEBLANCHE, level_named
from tests.ui.player import paste, win_by_hints

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def play(player, name):
    player.window.opening.play(level := level_named(name))
    player.settle()
    return level


def click(player, cube, candidate, button=LEFT):
    player.settle()
    view = player.screen.mode.panel.view
    point = player.point(view.viewport(), view.box_of(cube, candidate).center())
    QTest.mouseClick(player.window.windowHandle(), button, pos=point)


def follow_ghost(player):
    ghost = player.screen.mode.ghost
    for _ in player.screen.challenge.aids.ghost:
        player.settle()
        if player.attempt.won:
            break
        assert ghost.isVisible()
        point = player.screen.mapTo(player.window, ghost.target)
        QTest.mouseClick(
            player.window.windowHandle(), RIGHT if ghost.is_right_click else LEFT, pos=point
        )
    assert not ghost.isVisible()


@pytest.mark.parametrize("name", ["The lens", "Plus and minus", "What if?", "Lock it"])
def test_clicking_where_the_ghost_hand_points_gets_through_its_lesson(player, name):
    play(player, name)
    follow_ghost(player)
    assert player.game.notes.written and not player.game.notes.depth
    assert not player.attempt.effort.mistakes


def test_the_first_board_has_one_column_and_is_won_by_the_last_click(player):
    play(player, "What is hidden?")
    board = player.screen.mode.panel
    assert len(board.view.places.columns) == 1
    assert not (board.view.scene.has_lens or any(b.isVisible() for b in player.screen.mode.buttons))
    assert "Turn" not in player.screen.subtitle.text()
    follow_ghost(player)
    assert (player.message.title, player.message.medal) == ("Solved!", Medal.GOLD)
    assert "par" not in player.message.text


def test_a_proof_wins_and_one_that_rests_on_a_guess_does_not(player):
    play(player, "Can it be done?")
    assert player.screen.grade.text() == "Easy"
    click(player, 2, 8)
    assert player.message.title == "The supposition fails"
    player.keys("E")
    assert player.game.notes.depth == 1
    player.keys("Return")
    assert not player.attempt.won
    player.keys("Ctrl+R")
    follow_ghost(player)
    assert (player.message.title, player.message.medal) == ("Refuted!", Medal.SILVER)


@pytest.mark.parametrize(
    ("name", "title"), [("Either way", "Solved!"), ("Even or not", "Refuted!")]
)
def test_hints_lead_to_a_tower_or_a_proof_and_no_turn_is_told(player, name, title):
    play(player, name)
    player.keys("N")
    assert not player.window.jobs.running("hint")
    win_by_hints(player)
    assert player.message.title == title


def test_the_impostor_is_found_on_the_board_and_the_rest_are_stacked(player):
    play(player, "One too many")
    follow_ghost(player)
    click(player, 2, 7, RIGHT)
    assert ticked(player.game) == {1, 2}
    click(player, 0, 7)
    assert player.game.position.aside == (0,)
    win_by_hints(player)
    assert (player.message.title, player.game.position.aside) == ("Solved!", (0,))


@pytest.mark.parametrize(("downs", "goal"), [(1, REFUTE), (2, IMPOSTOR)])
@pytest.mark.usefixtures("short_pauses")
def test_a_generated_puzzle_is_shared_with_its_goal_and_followed_by_another(player, downs, goal):
    player.keys("Ctrl+G")
    player.qtbot.waitUntil(player.screen.findChild(NewPuzzleDialog).isActiveWindow)
    player.keys(*["Down"] * downs, "Return")
    player.qtbot.waitUntil(lambda: player.screen.goal is goal)
    first = player.screen.challenge
    player.return_to_window()
    player.keys("Ctrl+Shift+C")
    code = QApplication.clipboard().text()
    assert read_set(code).puzzle == first.puzzle
    player.qtbot.waitUntil(lambda: player.screen.next_puzzle.made is not None)
    win_by_hints(player)
    assert player.message.choices[0].text == "Another like this"
    player.keys("Return")
    second = player.screen.challenge
    assert (second.goal, len(second.puzzle)) == (goal, len(first.puzzle)) and second != first
    paste(player, f"Try this: {code}")
    assert player.screen.challenge == first


def test_a_plain_copy_of_a_set_does_not_give_its_secret_away(player):
    level = play(player, "Even or not")
    play(player, "The lens")
    paste(player, write_set(replace(level.puzzle, title="Copy")))
    assert player.screen.goal is REFUTE


def test_the_classic_has_its_moment_and_its_argument_can_be_stepped_through(player):
    play(player, "Instant Insanity")
    win_by_hints(player)
    assert (player.message.title, player.stack.occasion) == (
        "You solved Instant Insanity",
        Occasion.CLASSIC,
    )
    player.qtbot.waitUntil(lambda: "one each way" in player.message.text)
    won, effort = player.game, player.attempt.effort
    player.press_button("Show me the argument")
    assert player.message.title.endswith("One each way")
    assert not player.screen.mode.panel.view.scene.board.notes.written
    player.keys(*["Return"] * 4, "Right", "Left")
    assert player.message.counter.startswith("Step 2 of")
    assert player.screen.mode.panel.view.scene.board.notes.written
    click(player, 0, 0)
    assert (player.game, player.attempt.effort, player.message.medal) == (won, effort, Medal.BRONZE)


def test_a_win_names_only_the_techniques_that_the_set_needs(player):
    """The hints suppose here, as they may not ask the solver which of several towers to take."""
    player.window.opening.play(Challenge.of(CARTEBLANCHE, REFUTE))
    win_by_hints(player)
    player.qtbot.waitUntil(lambda: bool(player.attempt.analysis.argument))
    assert "Technique needed: one colour." in player.message.text


def test_a_new_goal_needs_only_a_module(add_toy_goal, launch, capsys):
    goal, player = add_toy_goal(), launch()
    player.keys("Ctrl+G")
    player.qtbot.waitUntil(player.screen.findChild(NewPuzzleDialog).isActiveWindow)
    player.keys("End", "Return")
    player.qtbot.waitUntil(lambda: player.screen.goal is goal)
    player.return_to_window()
    assert player.screen.subtitle.text() == goal.rule()
    player.keys("Down", "Left", "Ctrl+Shift+C")
    assert Source(QApplication.clipboard().text()).goal_for(player.game.puzzle) is goal
    later = launch()
    assert (later.screen.goal, later.game.goal_state) == (goal, (1,))
    win_by_hints(later)
    assert later.message.title == f"Mended in {later.game.turns}"
    assert later.window.user_data.flush() and main(["records", "--json"]) == 0
    (record,) = json.loads(capsys.readouterr().out)["records"]
    assert (record["goal"], record["hints"]) == ("front", later.game.turns - 1)
