"""Nothing is lost: each fault, with real files and real processes."""

import datetime
import os
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QWidget

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.daily import daily_challenge
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import levels
from insanity_gui.ui.kit.display import display
from tests.killing import kill_repeatedly, scripted
from tests.samples import CLASSIC_CSV, planted
from tests.storage.disk import refuse_writes


def news(player):
    player.qtbot.waitUntil(player.window.notice.isVisible)
    return player.window.notice.text.text()


def test_a_file_resumes_with_history_marks_and_clock_even_if_it_is_gone(launch, tmp_path):
    first, path = launch(), tmp_path / "mine.csv"
    path.write_text(CLASSIC_CSV)
    first.window.opening.open_path(path)
    path.unlink()
    first.keys("Left", "1", "Down", "K", "X", "W")
    first.hint()
    first.qtbot.waitUntil(lambda: first.attempt.effort.seconds > 0.02)
    first.keys("Ctrl+Z")
    second = launch()
    assert second.attempt.history == first.attempt.history
    assert (second.game.puzzle.title, second.attempt.effort.hints) == ("mine", 1)
    assert second.attempt.effort.seconds >= 0.02
    second.keys("Ctrl+Y")
    assert second.game == first.attempt.history.states[-1]


def test_the_draft_and_its_screen_resume_with_undo(launch):
    first = launch()
    first.keys("Ctrl+2", "1", "2", "3")
    history = first.window.screens.design.session.history
    assert first.window.close()
    second = launch()
    second.keys("Ctrl+Z")
    assert second.window.screens.design.session.history == history.undone() != history


def test_damage_is_told_of_and_the_game_resumes_from_the_backup(player, launch):
    player.keys("Left", "W")
    assert player.window.close()
    player.settle()
    player.window.user_data.queue.flush()
    player.window.user_data.database.path.write_bytes(b"rubbish" * 99)
    second = launch()
    assert second.attempt.history == player.attempt.history
    assert "damaged" in news(second)
    second.open(planted(3, 0))
    assert "damaged" in news(second)


def test_the_warning_of_a_refusing_disk_comes_once_and_goes_when_it_recovers(player, launch):
    allow_writes = refuse_writes(player.window.user_data)
    player.keys("Left")
    assert "not being saved" in news(player)
    allow_writes()
    player.keys("Ctrl+4")  # where nothing is saved, so only the timer can try again
    player.qtbot.waitUntil(lambda: "works again" in news(player))
    assert launch().game == player.game

    allow_writes = refuse_writes(player.window.user_data)
    player.screen.commands.shuffle.trigger()
    player.qtbot.waitUntil(lambda: "not being saved" in news(player))
    player.window.notice.dismiss.click()
    player.screen.commands.shuffle.trigger()
    player.window.user_data.queue.flush()
    player.settle()
    assert not player.window.notice.isVisible()
    allow_writes()


def test_a_stray_comma_in_the_settings_is_told_of(launch, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/settings.json").write_text('{\n"theme": "light",\n}')
    assert "has a mistake near line" in news(launch())


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on the size of files")
def test_a_full_disk_spares_the_last_save(launch):
    first = launch()
    first.keys("W")
    first.window.user_data.queue.flush()
    program = scripted("""
        import resource
        window.user_data.queue.flush()
        resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))
        for _ in range(3):
            window.screens.play.commands.aside.trigger()
        window.user_data.queue.flush()
        QApplication.processEvents()
        print(len(window.screens.play.attempt.history.states), window.notice.text.text())
        QApplication.exit()
    """)
    done = subprocess.run(program, capture_output=True, text=True, timeout=60, check=True)
    assert done.stdout.startswith("5 Your progress is not being saved")
    assert launch().attempt.history == first.attempt.history


def test_two_windows_keep_both_lines_of_play(player, launch):
    player.keys("Left")
    second = launch()
    second.keys("W")
    player.screen.commands.aside.trigger()
    player.screen.commands.aside.trigger()
    third = launch()
    games = {third.game}
    third.screen.commands.other_game.trigger()
    assert games | {third.game} == {player.game, second.game}


def test_an_unexpected_error_is_logged_and_shown_and_costs_no_work(launch):
    program = scripted("""
        window.screens.play.commands.aside.trigger()
        QTimer.singleShot(0, lambda: 1 / 0)
        QTimer.singleShot(50, lambda: (print(window.notice.text.text()), window.close()))
    """)
    done = subprocess.run(program, capture_output=True, text=True, timeout=60, check=True)
    assert "ZeroDivisionError" in done.stdout
    player = launch()
    assert "Traceback" in (player.window.user_data.folder / "errors.log").read_text()
    assert player.attempt.history.can_undo


def test_a_kill_costs_at_most_the_last_move():
    assert max(kill_repeatedly(3, os.environ)) <= 1


def test_the_clock_stops_while_the_window_is_inactive_or_on_another_screen(player, qtbot):
    def running():
        before = player.attempt.effort.seconds
        qtbot.wait(5)
        return player.attempt.effort.seconds > before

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
    player.window.preferences.actions[1][1].trigger()
    player.keys("G", "T")
    player.window.close()
    display.letters = display.colour_blind = display.reduced_motion = False
    second = launch()
    look = second.stack.scene.look(0, 0)
    assert (look.symbol, look.paint != plain.paint, display.reduced_motion) == ("R", True, True)
    assert second.window.appearance.choice == "light"
    assert second.screen.main_view.accessibleName() == "The graph"
    assert not second.screen.options.clock


def test_an_idle_window_does_not_overtake_one_that_played_on(player, launch):
    player.keys("Left")
    second = launch()
    second.keys("W", "W", "A")
    player.screen.relay.set_in_view(True)
    player.qtbot.wait(30)
    player.window.close()
    assert launch().game == second.game


def test_another_windows_draft_is_offered(player, launch):
    player.keys("Ctrl+2", "1")
    second = launch()
    second.keys("2", "2")
    drafts = [each.window.screens.design for each in (player, second)]
    drafts[0].session.paint([(3, 3)])
    third = launch()
    design = third.window.screens.design
    assert "Another window" in news(third)
    for expected in (*drafts, *drafts):
        assert design.puzzle == expected.puzzle
        design.other_draft.trigger()


def test_a_win_is_kept_even_if_the_window_closes_at_once(launch):
    first = launch()
    first.keys("Right")
    first.window.close()
    assert len(launch().window.user_data.records.results()) == 1


def test_a_draft_that_another_window_took_over_is_written_again_on_closing(player, launch):
    player.keys("Ctrl+2", "1", "2")
    second = launch()
    second.keys("Ctrl+Z", "Ctrl+Z", "3")
    second.window.user_data.queue.flush()
    assert player.window.close()
    design = launch().window.screens.design
    design.other_draft.trigger()
    assert design.puzzle == player.window.screens.design.puzzle


def test_trouble_with_settings_does_not_use_up_the_warning_about_progress(player):
    user_data = player.window.user_data
    user_data.queue.flush()
    user_data.settings.path.chmod(0o444)
    player.keys("T")
    assert "settings are not being saved" in news(player)
    refuse_writes(user_data)
    player.keys("Left")
    player.qtbot.waitUntil(lambda: "progress is not being saved" in news(player))


def test_a_file_on_the_command_line_is_parsed_once(tmp_path):
    (tmp_path / "mine.csv").write_text(CLASSIC_CSV)
    program = scripted("print(window.screens.play.puzzle.title); window.close()")
    program[-1] = (
        "from insanity_gui.formats import reader\n"
        "reader.to_text = lambda data, read=reader.to_text: print('parsed') or read(data)\n"
    ) + program[-1]
    done = subprocess.run([*program, tmp_path / "mine.csv"], capture_output=True, text=True)
    assert done.stdout == "parsed\nmine\n"


def test_a_bad_file_from_the_desktop_is_reported_in_the_window(tmp_path, monkeypatch):
    monkeypatch.setenv("INSANITY_DESKTOP", "1")
    (tmp_path / "bad.insanity").write_text('{"format": "instant-insanity-set", "version": 99}')
    program = scripted("print(window.notice.text.text()); window.close()")
    done = subprocess.run([*program, tmp_path / "bad.insanity"], capture_output=True, text=True)
    assert "of version 99" in done.stdout


def test_a_window_in_the_background_counts_the_others_help_and_keeps_its_own_moves(player, launch):
    player.keys("Left")
    second = launch()
    second.keys("Ctrl+Z", "W")
    second.hint()
    player.qtbot.waitUntil(lambda: player.attempt.effort.hints == 1)
    third = launch()
    third.screen.commands.other_game.trigger()
    assert third.game == player.game


def win_at_once(player):
    player.screen.relay.send(Attempt.make, *route_to_win(player.game, Budget()).moves)
    return player.game.turns


def test_a_win_gets_its_par_even_if_its_level_is_left_at_once(launch):
    player = launch()
    player.window.opening.play(levels().challenges[3])
    turns = win_at_once(player)
    player.window.opening.play(levels().challenges[4])
    records = player.window.user_data.records
    player.qtbot.waitUntil(lambda: records.results()[0].par == turns)


def test_a_daily_from_a_code_is_credited_and_gets_its_par_after_quitting_at_once(launch):
    first, today = launch(), datetime.date.today()
    first.window.opening.play(daily_challenge(today, Budget()))
    turns = win_at_once(first)
    assert first.window.close()
    user_data = launch().window.user_data
    first.qtbot.waitUntil(lambda: not list(user_data.pending_scores))
    assert [(result.daily, result.par) for result in user_data.records.results()] == [
        (today, turns)
    ]


def test_an_idle_game_saves_its_clock_ever_more_seldom(player):
    player.keys("Left")
    timer, waits = player.screen.relay.clock_saving, []
    for _ in range(3):
        waits.append(timer.interval() / 60_000)
        timer.timeout.emit()
    stored = player.window.user_data.stored_efforts(player.screen.challenge)
    assert waits == [1, 2, 4] and stored[player.game.start].seconds > 0
    player.keys("Left")
    assert timer.interval() == 60_000
