"""Scoring, help and the clock, without a window."""

import random
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.effort import Help
from insanity_gui.game.events import Blocked, Recorded, Won
from insanity_gui.game.hints import HintOptions, turn_hint
from insanity_gui.game.records import Medal, best
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.game.state import Turned
from insanity_gui.puzzle.notes import Locked, Marked
from insanity_gui.puzzle.solid import Turn
from insanity_gui.solver.budget import Budget
from tests.samples import CLASSIC, IMPOSSIBLE, level_named, planted

SPIN = Turned(0, (Turn.SPIN_LEFT,))


@pytest.fixture
def now():
    return [0]


@pytest.fixture
def attempt(now):
    return Attempt(Challenge.of(CLASSIC), now=lambda: now[0])


def route(attempt):
    return attempt.route or route_to_win(attempt.game, Budget())


def reasoned(attempt):
    return attempt.challenge.goal.next_hint(attempt.game, Budget(), HintOptions())


def told(attempt):
    return turn_hint(attempt.game, route(attempt))


def results(events):
    return [event.result for event in events if isinstance(event, Recorded)]


def win_by_hand(attempt):
    return attempt.make(*route(attempt).moves)


def win_by(attempt, find_hint):
    events = []
    while not attempt.won:
        attempt.show_hint(find_hint(attempt))
        events += attempt.apply_hint()
    return events


def finish_playback(attempt):
    events = []
    while attempt.playing_back:
        events += attempt.continue_playback()
    return events


def test_only_the_first_win_from_each_start_is_recorded(attempt):
    events = win_by_hand(attempt)
    assert [result.unaided for result in results(events)] == [True]
    assert Won() in events
    assert not results(attempt.undo() + attempt.redo() + attempt.restart() + win_by_hand(attempt))
    assert len(results(attempt.shuffle() + win_by_hand(attempt))) == 1


@pytest.mark.parametrize(
    "stop", [Attempt.dismiss_help, Attempt.undo, Attempt.shuffle, lambda a: a.make(SPIN)]
)
def test_a_solution_that_is_stopped_part_way_records_nothing_and_still_counts(attempt, stop):
    events = attempt.play_back(route(attempt)) + attempt.continue_playback() + stop(attempt)
    assert not (results(events) or attempt.won or attempt.continue_playback())
    assert [result.revealed for result in results(win_by_hand(attempt))] == [True]


def test_a_whole_solution_is_one_step_a_shown_win_and_no_celebration(attempt):
    before = attempt.game
    events = attempt.play_back(route(attempt)) + finish_playback(attempt)
    assert [result.revealed for result in results(events)] == [True]
    assert Won() not in events
    attempt.undo()
    assert attempt.game == before
    wins = [results(attempt.shuffle() + win_by_hand(attempt))[0] for _ in range(2)]
    assert [result.revealed for result in wins] == [True, False]


def test_a_shuffle_does_not_wash_out_a_solution_seen_elsewhere(attempt):
    attempt.count_help(Help(shown=True))
    assert results(attempt.shuffle() + win_by_hand(attempt))[0].revealed


def test_reasoning_with_hints_beats_being_told_every_turn(attempt):
    (by_reasons,) = results(win_by(attempt, reasoned))
    (by_turns,) = results(win_by(Attempt(attempt.challenge), told))
    assert by_turns.hints == by_turns.turns_told == by_turns.turns < by_reasons.hints
    assert best([by_turns, by_reasons]) is by_reasons


@pytest.mark.parametrize("find_hint", [reasoned, told])
def test_a_hint_is_charged_once_and_only_a_shuffle_starts_afresh(attempt, find_hint):
    for _ in range(2):
        attempt.show_hint(find_hint(attempt))
        attempt.apply_hint()
        attempt.restart()
        assert attempt.effort.hints == 1
    attempt.shuffle()
    assert attempt.effort.hints == 0
    attempt.undo()
    assert attempt.effort.hints == 1


def test_hearing_that_a_set_is_impossible_is_free():
    attempt = Attempt(Challenge.of(IMPOSSIBLE))
    attempt.show_hint(reasoned(attempt))
    assert (bool(attempt.page.lit), attempt.effort.hints) == (True, 0)


def test_pages_stay_within_the_hint_and_a_move_puts_it_away(attempt):
    attempt.show_hint(hint := reasoned(attempt))
    attempt.turn_page(-1)
    for page in (*hint.pages, hint.pages[-1]):
        assert attempt.page is page
        attempt.turn_page(1)
    attempt.make(SPIN)
    assert attempt.page is None


def test_a_locked_piece_reports_that_it_is_blocked(attempt):
    attempt.make(Locked(0))
    assert attempt.make(SPIN) == [Blocked(0)]


def test_the_clock_runs_while_the_game_is_in_view_and_not_won(attempt, now):
    for now[0], in_view in ((5, True), (8, False), (20, True), (21, True)):
        attempt.set_clock_running(in_view)
    assert results(win_by_hand(attempt))[0].seconds == 4
    now[0] = 100
    attempt.shuffle()
    now[0] = 107
    assert attempt.effort.seconds == 7
    attempt.undo()
    now[0] = 200
    assert attempt.effort.seconds == 4


@given(st.integers())
def test_whatever_is_done_a_result_is_a_real_win_and_owns_up_to_its_help(seed):
    rng, attempt = random.Random(seed), Attempt(Challenge.of(planted(3, 0)))
    recorded, shown, see_solution = set(), False, partial(attempt.count_help, Help(shown=True))
    for _ in range(25):
        commands = [attempt.undo, attempt.redo, attempt.restart, attempt.shuffle]
        commands += [attempt.dismiss_help, attempt.continue_playback, attempt.toggle_aside]
        commands += [see_solution]
        if not attempt.won:
            commands += [lambda: win_by_hand(attempt), lambda: attempt.play_back(route(attempt))]
        command = rng.choice(commands)
        shown = shown or command == see_solution
        for result in results(command()):
            assert attempt.won and attempt.game.start not in recorded
            assert result.revealed or not shown
            recorded.add(attempt.game.start)
            shown = False


def test_a_hint_is_reported_when_it_is_charged(attempt):
    assert [len(attempt.show_hint(told(attempt))) for _ in range(2)] == [1, 0]


def test_a_shuffle_does_not_erase_mistakes_and_they_count_against_one_win():
    attempt = Attempt(level_named("None to spare"))
    for cube in range(4):
        for candidate in range(6, 9):
            attempt.make(Marked(cube, candidate, True))
            attempt.undo()
    made = len(attempt.effort.mistakes)
    results = []
    for _ in range(2):
        attempt.shuffle()
        attempt.make(*attempt.challenge.goal.route(attempt.game, Budget()).moves)
        results.append((attempt.result.mistakes, attempt.result.medal))
    assert made > 3 and results == [(made, Medal.BRONZE), (0, Medal.GOLD)]
