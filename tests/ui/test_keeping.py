"""Nothing is lost: each fault, with real files and real processes."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QWidget

from insanity_gui.ui.kit.display import display
from tests.killing import kill_repeatedly, scripted
from tests.samples import CLASSIC_CSV, planted


def saves(player, shelf="games", pattern="*.json"):
    """Oldest first."""
    home = player.window.home
    home.writer.flush()
    return sorted((home.folder / shelf).glob(pattern), key=lambda path: path.stat().st_mtime_ns)


def news(player):
    player.qtbot.waitUntil(player.window.notice.isVisible)
    return player.window.notice.text.text()


def test_a_file_resumes_with_history_marks_and_clock_even_if_it_is_gone(launch, tmp_path):
    first, path = launch(), tmp_path / "mine.csv"
    path.write_text(CLASSIC_CSV)
    first.window.documents.open_path(path)
    path.unlink()
    first.keys("Left", "1", "Down", "K", "X", "W")
    first.hint()
    first.qtbot.waitUntil(lambda: first.session.tally.seconds > 0.02)
    first.keys("Ctrl+Z")
    second = launch()
    assert second.session.history == first.session.history
    assert (second.game.puzzle.title, second.session.tally.hints) == ("mine", 1)
    assert second.session.tally.seconds >= 0.02
    second.keys("Ctrl+Y")
    assert second.game == first.session.history.states[-1]


def test_the_draft_and_its_screen_resume_with_undo(launch):
    first = launch()
    first.keys("Ctrl+2", "1", "2", "3")
    history = first.window.screens["Design"].session.history
    assert first.window.close()
    second = launch()
    second.keys("Ctrl+Z")
    assert second.window.screens["Design"].session.history == history.undone() != history


@pytest.mark.parametrize("damage", [b"", b'{"version": 1, "ste', b"\xff\0"])
def test_a_damaged_save_is_kept_aside_and_the_last_good_one_used(player, launch, damage):
    for key in ("Left", "W"):
        player.keys(key)
        latest = saves(player)[-1]
    latest.write_bytes(damage)
    second = launch()
    assert second.game == player.session.history.states[-2]
    assert "damaged" in news(second)
    assert [path.read_bytes() for path in saves(second, pattern="*.damaged")] == [damage]


def test_a_newer_save_is_left_untouched(player, launch):
    player.keys("Left")
    latest = saves(player)[-1]
    latest.write_text(newer := json.dumps({"version": 99}))
    second = launch()
    assert "newer version" in news(second)
    second.keys("Left", "Left")
    assert saves(second)[-1] != latest
    assert latest.read_text() == newer


def test_a_refusing_disk_warns_once_and_loses_nothing_once_it_recovers(player, launch):
    games = saves(player)[0].parent
    games.rename(games.with_name("away"))
    games.write_text("in the way")
    player.keys("Left")
    assert "not being saved" in news(player)
    player.window.notice.hide()
    player.keys("W")
    classic = player.game
    player.open(planted(3, 0))
    player.window.home.writer.flush()
    player.settle()
    assert not player.window.notice.isVisible()
    games.unlink()
    player.keys("Left")
    second = launch()
    assert second.game == player.game
    second.open(classic.puzzle)
    assert second.game.position == classic.position


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the size of files")
def test_a_full_disk_spares_the_last_save(launch):
    first = launch()
    first.keys("W")
    saves(first)
    program = scripted("""
        import resource
        window.home.writer.flush()
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))
        for _ in range(3):
            window.play.session.shuffle()
        window.home.writer.flush()
        QApplication.processEvents()
        print(len(window.play.session.history.states), window.notice.text.text())
        QApplication.exit()
    """)
    done = subprocess.run(program, capture_output=True, text=True, timeout=60, check=True)
    assert done.stdout.startswith("5 Your progress is not being saved")
    assert launch().session.history == first.session.history


def test_two_windows_keep_both_lines_of_play(player, launch):
    player.keys("Left")
    second = launch()
    second.keys("W")
    player.session.toggle_aside()
    player.session.toggle_aside()
    third = launch()
    games = {third.game}
    third.screen.commands.other_game.trigger()
    assert games | {third.game} == {player.game, second.game}


def test_an_unexpected_error_is_logged_and_shown_and_costs_no_work(launch):
    program = scripted("""
        window.play.session.shuffle()
        QTimer.singleShot(0, lambda: 1 / 0)
        QTimer.singleShot(50, lambda: (print(window.notice.text.text()), window.close()))
    """)
    done = subprocess.run(program, capture_output=True, text=True, timeout=60, check=True)
    assert "ZeroDivisionError" in done.stdout
    player = launch()
    assert "Traceback" in (player.window.home.folder / "errors.log").read_text()
    assert player.session.history.can_undo


def test_a_kill_costs_at_most_the_last_move():
    assert max(kill_repeatedly(3, os.environ)) <= 1


def test_the_clock_stops_while_the_window_is_inactive_or_on_another_screen(player, qtbot):
    def running():
        before = player.session.tally.seconds
        qtbot.wait(5)
        return player.session.tally.seconds > before

    assert not running()
    player.keys("Left")
    assert running()
    player.keys("Ctrl+4")
    assert not running()
    player.keys("Ctrl+1")
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    qtbot.waitUntil(other.isActiveWindow)
    assert not running()


def test_settings_and_layout_are_remembered(player, launch):
    plain = player.stack.board.look(0, 0)
    for action in player.window.preferences.switches.values():
        action.trigger()
    player.window.preferences.actions[0][1].trigger()
    player.keys("G", "T")
    player.window.close()
    display.letters = display.colour_blind = display.reduced_motion = False
    second = launch()
    look = second.stack.board.look(0, 0)
    assert (look.symbol, look.paint != plain.paint, display.reduced_motion) == ("R", True, True)
    assert second.window.appearance.choice == "light"
    assert second.screen.desk.graph.isVisible()
    assert not second.screen.figures.time.isVisible()
