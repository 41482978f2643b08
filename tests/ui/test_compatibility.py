"""What users have stored, and programs that they have written, keep working. See tests/frozen."""

import datetime
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import insanity_gui
from insanity_gui.cli import COMMANDS
from insanity_gui.formats.run_code import read_run_code
from insanity_gui.formats.saves.real_puzzles import REAL_PUZZLE_KEY, REAL_PUZZLES
from insanity_gui.puzzle.notes import Locked, Marked, candidate_of
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.storage.bundled import classic_set, levels, replaced_levels
from insanity_gui.storage.user_data import stored_language
from insanity_gui.ui.kit.display import display
from tests.samples import level_named

FROZEN = Path(__file__).parents[1] / "frozen"
PROGRAMS = sorted(FROZEN.glob("program-*.py"))


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_each_releases_program_still_runs(program, tmp_path):
    subprocess.run([sys.executable, program, tmp_path], check=True)


def test_the_releases_programs_cover_the_public_names():
    texts = "".join(program.read_text() for program in PROGRAMS)
    assert set(insanity_gui.__all__) <= set(re.findall(r"\w+", texts))
    assert set(COMMANDS) <= set(re.findall(r'insanity\("(\w+)', texts))


def test_the_first_releases_run_code_still_opens():
    cipher = read_run_code((FROZEN / "run-1.code").read_text())
    assert cipher.message.rstrip() == "FROZEN FOR THE TESTS"


def test_wins_of_the_first_releases_levels_still_count():
    assert set((FROZEN / "level-keys-1.txt").read_text().split()) <= {
        key for level in levels().challenges for key in (level.id, *level.replaces)
    }


def test_the_first_releases_home_folder_opens_whole(launch, tmp_path):
    shutil.copytree(FROZEN / "home-1", tmp_path / "home")
    player = launch()
    window, game = player.window, player.game
    assert (window.screens.current_name, window.appearance.choice, display.letters) == (
        "play",
        "light",
        True,
    )
    assert window.settings.recent == [Path("sets/mine.insanity")]
    assert (game.puzzle, game.turns, player.attempt.effort.hints) == (classic_set(), 2, 1)
    assert (game.position.stack, game.position.aside) == ((1, 0, 3), (2,))
    assert game.puzzle.names(game.puzzle.row(0, game.position.orientations[0])) == (
        "Blue",
        "Blue",
        "Yellow",
        "Red",
    )
    assert set(game.notes.written) == {Marked(0, candidate_of(1, HIDDEN), False), Locked(1)}
    assert (len(player.attempt.history.states), player.attempt.history.index) == (9, 7)
    assert player.attempt.effort.seconds >= 75

    window.opening.send_set("play", level_named("Lock it").puzzle)
    assert [note.placed for note in player.game.notes.written] == [False]
    assert (
        window.user_data.records.daily(datetime.date(2026, 3, 2)).id == player.attempt.challenge.id
    )

    (result,) = window.user_data.records.results()
    assert (result.challenge, result.turns, result.par) == (levels().challenges[0].id, 1, 1)
    assert result.unaided
    ((code,),) = window.user_data.database.query("SELECT code FROM results")
    assert insanity_gui.read_set(code).puzzle.title == result.title == "1. One turn"

    draft = window.screens.design.session
    assert (draft.puzzle.colours[0][:3], draft.draft.locked) == (("Blue", "", "Red"), {0})
    assert draft.history.index == 3

    run = window.screens.codebreaker.session.run
    assert run.cipher.message.rstrip() == "FROZEN FOR THE TESTS"
    assert (run.solved, run.level, run.nudges, run.written[:2]) == ([0], 1, 2, "F ")
    assert (run.now.guesses, run.now.painting.now) == (((0, 1, 2, 3, 0, 1),), (3, 1, 2, 3, 0, 1))
    assert not window.notice.isVisible()


def test_the_second_releases_home_folder_opens_whole(launch, tmp_path):
    shutil.copytree(FROZEN / "home-2", tmp_path / "home")
    player = launch()
    window, data = player.window, player.window.user_data
    assert player.screen.challenge == level_named("Two teams")
    assert player.game.notes.layers == ((Marked(0, 6, False),), (Marked(1, 7, True),))
    won = {result.challenge for result in data.records.results()}
    assert len(won) == 34 and sum(map(data.records.medals_of, levels().challenges)) == 33
    replaced = won & replaced_levels()
    assert len(replaced) == 3
    assert all(data.open_attempt(data.own_sets.get(key)).won for key in replaced)
    assert data.answers.help_for(level_named("Instant Insanity")).shown
    assert data.records.daily(datetime.date(2026, 3, 3)).puzzle.title == "Daily, 2026-03-03"
    real = data.saves(REAL_PUZZLES).resume(REAL_PUZZLE_KEY).now
    assert (real.puzzle.title, real.confirmed) == ("Mine", {0})
    assert window.screens.design.session.history.index == 3
    assert window.screens.codebreaker.session.run.solved == [0]
    player.hint()
    player.keys("Return")
    assert data.flush() and launch().game == player.game
    assert not window.notice.isVisible()


def test_the_third_releases_home_folder_opens_whole(launch, tmp_path):
    shutil.copytree(FROZEN / "home-3", tmp_path / "home")
    player = launch()
    window, data = player.window, player.window.user_data
    (pack,) = data.packs.all()
    assert (pack.title, player.screen.challenge) == ("Homework שלום", pack.challenges[2])
    assert player.game.position.aside == (0,)
    refuted, _ = data.records.results()
    assert data.open_attempt(next(c for c in levels().challenges if c.id == refuted.challenge)).won
    draft = window.screens.design.session
    assert draft.puzzle.has_pictures and draft.chosen_goal.name == "refute"
    assert [(kept.puzzle, kept.rating.grade) for kept in draft.tray] == [(draft.puzzle, "hard")]
    window.screens.go_to("design")
    window.screens.design.tabs.show_page(window.screens.design.tray)
    player.qtbot.waitUntil(lambda: draft.tray[0].name == "Vega" and draft.tray[0].luck > 0)
    assert (display.lesson_text, window.preferences.speaker.muted) == (120, True)
    assert not window.notice.isVisible()


def test_the_fourth_releases_home_folder_opens_whole(launch, tmp_path):
    shutil.copytree(FROZEN / "home-4", tmp_path / "home")
    player = launch()
    data = player.window.user_data
    assert player.screen.challenge == level_named("Two teams")
    assert [(mark.candidate, len(mark.teams)) for mark in player.game.notes.written] == [(6, 1)]
    assert [result.proved for result in data.records.results()] == [True]
    assert all(data.skills.all()[2]) and player.window.preferences.speaker.muted
    assert not player.window.notice.isVisible()


def test_the_home_folder_and_the_set_file_of_version_1_0_open_whole(launch, tmp_path):
    shutil.copytree(FROZEN / "home-5", tmp_path / "home")
    player = launch()
    puzzle = insanity_gui.read_set((FROZEN / "fills-4.insanity").read_bytes()).puzzle
    assert puzzle.palette[0].fills and stored_language() == "es"
    assert (len(player.game.notes.written), player.attempt.effort.hints) == (2, 1)
    draft = player.window.screens.design.session
    assert [(kept.puzzle, kept.name, kept.luck) for kept in draft.tray] == [(puzzle, "Vega", 0.75)]
    assert draft.puzzle == puzzle and not player.window.notice.isVisible()
