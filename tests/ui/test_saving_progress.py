"""Nothing is lost: each fault, with real files and real processes."""

import json
import os
import shutil
import subprocess
import sys
import threading

import pytest
from PySide6.QtWidgets import QWidget

from insanity_gui.storage import shelf
from insanity_gui.ui.kit.display import display
from tests.killing import kill_repeatedly, scripted
from tests.samples import CLASSIC_CSV, planted


def saves(player, pattern="*.json"):
    """Oldest first."""
    home = player.window.home
    home.writer.flush()
    return sorted((home.folder / "games").glob(pattern), key=lambda path: path.read_bytes()[:40])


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
    assert launch().game == second.game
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
    plain = player.stack.scene.look(0, 0)
    for action in player.window.preferences.switches.values():
        action.trigger()
    player.window.preferences.actions[0][1].trigger()
    player.keys("G", "T")
    player.window.close()
    display.letters = display.colour_blind = display.reduced_motion = False
    second = launch()
    look = second.stack.scene.look(0, 0)
    assert (look.symbol, look.paint != plain.paint, display.reduced_motion) == ("R", True, True)
    assert second.window.appearance.choice == "light"
    assert second.screen.thinking_panel.graph.isVisible()
    assert not second.screen.figures.time.isVisible()


def test_an_idle_window_does_not_overtake_one_that_played_on(player, launch):
    player.keys("Left")
    second = launch()
    second.keys("W", "W", "A")
    player.session.attend(True)
    player.qtbot.wait(30)
    player.window.close()
    assert launch().game == second.game


def test_another_windows_draft_is_offered(player, launch):
    player.keys("Ctrl+2", "1")
    second = launch()
    second.keys("2", "2")
    drafts = [each.window.screens["Design"] for each in (player, second)]
    drafts[0].session.paint([(3, 3)])
    third = launch()
    design = third.window.screens["Design"]
    assert "Another window" in news(third)
    for expected in (*drafts, *drafts):
        assert design.puzzle == expected.puzzle
        design.other_draft.trigger()


def test_a_plain_copy_of_the_folder_resumes_the_same_game(player, launch, monkeypatch, tmp_path):
    player.keys("Left")
    folder = saves(player)[0].parents[1]
    shutil.copytree(folder, tmp_path / "copy", copy_function=shutil.copyfile)
    os.utime(tmp_path / "copy/games" / saves(player)[-1].name, (0, 0))
    monkeypatch.setenv("INSANITY_HOME", str(tmp_path / "copy"))
    assert launch().game == player.game


def test_nothing_waits_for_a_disk_that_hangs(player, monkeypatch):
    freed, write = threading.Event(), shelf.write_atomically
    monkeypatch.setattr(shelf, "write_atomically", lambda *a: (freed.wait(20), write(*a)))
    player.keys("Left")
    played = player.game
    player.open(planted(3, 0))
    player.keys("Ctrl+4", "Alt+3", "Ctrl+5", "B")
    player.window.documents.hand_over("Play", played.puzzle)
    assert player.game == played
    assert not any(
        b'"turns": 1' in p.read_bytes() for p in player.window.home.folder.rglob("*.json")
    )
    freed.set()


def test_a_win_is_kept_even_if_the_window_closes_at_once(launch):
    first = launch()
    first.keys("Right")
    first.window.close()
    assert len(launch().window.home.results()) == 1


def test_a_draft_that_another_window_took_over_is_written_again_on_closing(player, launch):
    player.keys("Ctrl+2", "1", "2")
    second = launch()
    second.keys("Ctrl+Z", "Ctrl+Z", "3")
    saves(second)
    assert player.window.close()
    design = launch().window.screens["Design"]
    design.other_draft.trigger()
    assert design.puzzle == player.window.screens["Design"].puzzle


def test_trouble_with_settings_does_not_use_up_the_warning_about_progress(player):
    home = player.window.home
    games = saves(player)[0].parent
    home.settings.path.chmod(0o444)
    player.keys("T")
    assert "settings are not being saved" in news(player)
    shutil.rmtree(games)
    games.write_text("in the way")
    player.keys("Left")
    player.qtbot.waitUntil(lambda: "progress is not being saved" in news(player))


def test_a_bad_file_from_the_desktop_is_reported_in_the_window(tmp_path, monkeypatch):
    monkeypatch.setenv("INSANITY_DESKTOP", "1")
    (tmp_path / "bad.insanity").write_text('{"format": "instant-insanity-set", "version": 99}')
    program = scripted("print(window.notice.text.text()); window.close()")
    done = subprocess.run([*program, tmp_path / "bad.insanity"], capture_output=True, text=True)
    assert "of version 99" in done.stdout
