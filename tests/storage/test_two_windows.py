"""Two windows with one save lose neither moves nor help, and leave no needless second save."""

from dataclasses import replace

import pytest

from insanity_gui.design.draft import Draft
from insanity_gui.formats.saves.drafts import DRAFTS, SavedDraft
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.hints import turn_hint
from insanity_gui.game.history import History
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.game.state import Turned
from insanity_gui.puzzle.solid import Turn
from insanity_gui.solver.budget import Budget
from tests.samples import CLASSIC

CHALLENGE = Challenge.of(CLASSIC)


class Window:
    def __init__(self, start):
        self.user_data = start()
        self.attempt = self.user_data.open_attempt(CHALLENGE)
        self.save()

    def save(self, events=()):
        self.user_data.save_attempt(self.attempt, events)
        assert self.user_data.flush()

    def turn(self, *pieces):
        for piece in pieces:
            self.save(self.attempt.make(Turned(piece, (Turn.TIP_FORWARD,))))

    def be_told(self):
        game = self.attempt.game
        self.save(self.attempt.show_hint(turn_hint(game, route_to_win(game, Budget()))))

    def tick(self):
        effort = replace(self.attempt.effort, seconds=self.attempt.effort.seconds + 3)
        self.save(self.attempt.merge_efforts({self.attempt.game.start: effort}))

    @property
    def is_offered_another(self):
        return bool(self.user_data.games.waiting_token(CHALLENGE.id))


@pytest.fixture
def pair(start):
    (first := Window(start)).turn(0, 1)
    return first, Window(start)


def test_a_clock_does_not_erase_the_other_windows_help(start, pair):
    first, second = pair
    second.be_told()
    first.tick()
    effort = Window(start).attempt.effort
    assert (effort.hints, effort.turns_told, effort.seconds) == (1, 1, 3)


@pytest.mark.parametrize("second_moves", [(), (3,)])
def test_help_adds_up_over_windows_even_if_they_go_different_ways(start, pair, second_moves):
    first, second = pair
    first.turn(2)
    first.be_told()
    second.turn(*second_moves)
    second.be_told()
    first.tick()
    assert Window(start).attempt.effort.turns_told == 2


@pytest.mark.parametrize("undo", [False, True])
def test_a_window_that_made_no_move_leaves_no_second_game(start, pair, undo):
    first, second = pair
    if undo:
        first.save(first.attempt.undo())
    first.turn(2)
    second.tick()
    third = Window(start)
    assert (third.attempt.history, third.is_offered_another) == (first.attempt.history, False)


def test_a_game_that_was_only_carried_on_is_not_saved_twice(start, pair):
    first, second = pair
    second.turn(2, 3)
    first.tick()
    third = Window(start)
    assert (third.attempt.history, third.is_offered_another) == (second.attempt.history, False)


def test_edits_that_another_window_replaced_are_saved_again_without_closing(start):
    def titled(history, title):
        return SavedDraft(history.then(Draft(replace(CLASSIC, title=title))), CLASSIC)

    first, history = start(), History((Draft(CLASSIC),))
    first.saves(DRAFTS).save("draft", ours := titled(history, "ours"))
    second = start()
    saves = second.saves(DRAFTS)
    saves.save("draft", theirs := titled(saves.resume("draft").history.undone(), "theirs"))
    second.queue.flush()
    first.refresh()
    third = start().saves(DRAFTS)
    assert [third.resume("draft"), third.resume("draft", other=True)] == [theirs, ours]
