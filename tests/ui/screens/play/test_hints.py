import subprocess
import sys
import threading

import pytest

from insanity_gui.formats.typed.table import write_table
from insanity_gui.solver.sat import Sat
from insanity_gui.ui.screens.play import hint_requests
from tests.samples import IMPOSSIBLE, balanced, planted

HARD = balanced(90, 0)


@pytest.mark.parametrize("puzzle", [None, planted(6, 2, "prism5-flip"), planted(14, 0)])
def test_following_the_hints_wins_in_the_turns_announced(player, puzzle):
    if puzzle:
        player.open(puzzle)
    player.keys("X")
    player.hint()
    announced = int(player.message.title.split()[0])
    while not player.game.check.won:
        move = player.hint()
        if hasattr(move, "turns"):
            assert player.stack.scene.arrow == (move.piece, move.turns[0])
        assert f" {move.piece + 1}" in player.message.text
        player.press_button("Do it")
    assert player.game.turns == announced
    assert player.attempt.effort.hints == announced + 1


def test_show_solution_animates_and_is_one_undo(player, qtbot):
    start = player.game
    player.keys("Ctrl+Shift+H", "Return")
    qtbot.waitUntil(lambda: player.attempt.playing_back)
    assert player.screen.mode.figures.turns.text() == "1"
    qtbot.waitUntil(lambda: player.stack.scene.won)
    assert player.message.title == "A solution"
    player.keys("Ctrl+Z")
    assert player.game == start


def test_a_turn_during_the_solution_starts_from_what_is_shown(player, qtbot):
    player.keys("Ctrl+Shift+H", "Return")
    qtbot.waitUntil(lambda: player.attempt.playing_back)
    shown = player.game
    player.keys("Left")
    assert player.game.turns == shown.turns + 1


def test_stopping_the_solution_records_no_win(player, qtbot):
    player.keys("Ctrl+Shift+H", "Return")
    qtbot.waitUntil(lambda: player.attempt.playing_back)
    player.keys("Esc")
    stopped = player.game
    qtbot.wait(600)
    assert player.game is stopped
    assert not player.window.user_data.records.results()


def test_one_hint_seen_twice_counts_once(player):
    for _ in range(2):
        player.hint()
        player.keys("Esc")
    assert player.attempt.effort.hints == 1


def test_a_replaced_job_never_delivers(player, qtbot):
    delivered, release = [], threading.Event()
    player.window.jobs.start("job", lambda _: "old", delivered.append)
    for thread in threading.enumerate():
        if thread.name == "job":
            thread.join()
    player.window.jobs.start("job", lambda _: release.wait() and "new", delivered.append)
    qtbot.wait(10)
    release.set()
    qtbot.waitUntil(lambda: bool(delivered))
    assert delivered == ["new"]


def test_a_move_cancels_the_search(player, qtbot, monkeypatch):
    has_started, attempt = threading.Event(), Sat._attempt_in_thread
    monkeypatch.setattr(Sat, "_attempt_in_thread", lambda *a: has_started.set() or attempt(*a))
    player.open(HARD)
    player.keys("N")
    qtbot.waitUntil(has_started.is_set)
    player.keys("Left")
    assert player.game.turns == 1
    assert (player.attempt.hint, player.screen.hints.remark) == (None, None)
    qtbot.waitUntil(lambda: not {"hint", "minicard"} & {t.name for t in threading.enumerate()})


def test_a_result_that_is_already_on_its_way_is_dropped(player, qtbot):
    player.screen.hints.next_turn()
    for thread in threading.enumerate():
        if thread.name == "hint":
            thread.join()
    player.screen.commands.move_down.trigger()
    qtbot.wait(20)
    assert (player.attempt.hint, player.screen.hints.remark) == (None, None)
    assert player.stack.scene.arrow is None


def test_impossible_and_undecided_are_told_apart(player, monkeypatch):
    player.open(IMPOSSIBLE)
    player.hint()
    assert player.message.title == "This set cannot be stacked"
    monkeypatch.setattr(hint_requests, "ROUTE_SECONDS", 0.05)
    player.open(HARD)
    player.hint()
    assert player.message.title == "Undecided"


def test_a_workers_error_reaches_the_window(player, qtbot):
    with qtbot.captureExceptions() as errors:
        player.window.jobs.start("faulty", lambda budget: 1 / 0, print)
        qtbot.waitUntil(lambda: bool(errors))
    assert errors[0][0] is ZeroDivisionError


CLOSE_WHILE_SEARCHING = """
import sys, threading
from PySide6.QtCore import QTimer
from insanity_gui.cli import main
from insanity_gui.solver.sat import Sat
from insanity_gui.ui.window import Window

# Minicard's own thread may come and go between two looks, so its start is noted.
has_started, attempt = threading.Event(), Sat._attempt_in_thread
Sat._attempt_in_thread = lambda *arguments: has_started.set() or attempt(*arguments)

def close_once_searching(window):
    if not window.jobs.running("hint"):
        window.screens.play.hints.next_turn()
    if has_started.is_set():
        print("closing")
        window.close()
    else:
        QTimer.singleShot(20, lambda: close_once_searching(window))

show = Window.show
Window.show = lambda self: (show(self), QTimer.singleShot(0, lambda: close_once_searching(self)))
sys.exit(main(["-"]))
"""


def test_closing_during_a_search_exits_cleanly(monkeypatch):
    monkeypatch.setenv("MALLOC_PERTURB_", "165")
    command = [sys.executable, "-c", CLOSE_WHILE_SEARCHING]
    done = subprocess.run(
        command, input=write_table(HARD), capture_output=True, text=True, timeout=25
    )
    assert (done.returncode, done.stdout) == (0, "closing\n")
    assert "Traceback" not in done.stderr
