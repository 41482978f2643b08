"""Stack it or refute it, against brute force."""

import itertools
import random
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui.design.aims import Aim
from insanity_gui.game.arguments import argument_from
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.goals.refute import REFUTE, BrokenCountClaimed, is_refuted
from insanity_gui.game.hints import HintOptions
from insanity_gui.game.records import Medal
from insanity_gui.game.state import Game, Turned
from insanity_gui.puzzle.notes import Locked, Marked, Supposition, candidate_of
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.solid import Turn
from insanity_gui.reasoning.grades import GRADES
from insanity_gui.reasoning.options import options_of
from insanity_gui.reasoning.teams import Team
from insanity_gui.solver.budget import Budget
from insanity_gui.wording import hints
from insanity_gui.wording.pages import page_lines
from tests import oracle
from tests.reasoning.cases import WITH_TWINS, cubes, every_win, wins_within
from tests.samples import CLASSIC, level_named

TEAMS = [
    *(Team(team) for size in (1, 2) for team in itertools.combinations(range(4), size)),
    *(Team((a,), (b,)) for a, b in itertools.combinations(range(4), 2)),
]


@cache
def generated(seed):
    return REFUTE.generate(CUBE, 4, Aim(GRADES[seed % 4]), seed, Budget())


def begin(puzzle):
    return Game.begin(puzzle, random.Random(0))


def random_moves(game, rng):
    marker, cube, candidate = REFUTE.marker(game), rng.randrange(len(game.puzzle)), rng.randrange(9)
    return rng.choice(
        [
            *[marker.place(cube, candidate), marker.cross_out(cube, candidate)] * 3,
            [Marked(cube, candidate, rng.choice([True, False, None]))],
            [rng.choice(list(Supposition))],
            [Locked(cube, rng.random() < 0.5), Turned(rng.randrange(4), (rng.choice(list(Turn)),))],
            marker.take_back(crossing_out=True),
            *[[BrokenCountClaimed(team) for team in rng.sample(TEAMS, 8)]] * 3,
        ]
    )


@given(st.integers(0, 10**6))
def test_no_moves_lose_the_last_win_outside_a_supposition_or_refute_a_set_that_has_one(seed):
    rng = random.Random(seed)
    puzzle = rng.choice([CLASSIC, WITH_TWINS, *filter(every_win, map(generated, range(12)))])
    game = begin(puzzle)
    for _ in range(45):
        game = REFUTE.after(game, random_moves(game, rng))
        board = REFUTE.marker(game).board.meant
        assert wins_within(board.options, every_win(puzzle), board.noted_state)
        assert not is_refuted(game)


def test_a_mark_that_does_not_follow_is_a_supposition_which_cannot_be_kept():
    guess = Marked(0, candidate_of(0, HIDDEN), True)
    game = REFUTE.after(begin(CLASSIC), [guess, Supposition.KEEP])
    assert (game.notes.depth, game.notes.supposed) == (1, guess)


def test_a_count_broken_by_a_guess_only_crosses_out_the_guess():
    game = begin(level_named("Can it be done?").puzzle)
    guess = Marked(2, candidate_of(2, HIDDEN), True)  # it hides a red, which has none to spare
    game = REFUTE.after(game, [guess])
    game = REFUTE.after(game, REFUTE.marker(game).conclusion(None).moves)
    assert (is_refuted(game), game.notes.layers) == (False, ((Marked(2, guess.candidate, False),),))


def test_a_claim_about_a_count_that_holds_does_nothing():
    game = begin(level_named("Can it be done?").puzzle)
    assert REFUTE.after(game, [BrokenCountClaimed(Team((colour,))) for colour in range(4)]) == game


def assert_hints_settle(puzzle):
    last = argument_from(REFUTE, begin(puzzle), Budget())[-1]
    end = REFUTE.after(last.game, last.hint.moves)
    assert (is_refuted(end), end.check.won) == (
        not oracle.stackable(puzzle),
        oracle.stackable(puzzle),
    )


@given(st.permutations([0, 1, 2, 3] * 6))
def test_the_hints_stack_a_set_or_give_a_proof_that_is_accepted(faces):
    assert_hints_settle(
        cubes(",".join("".join(map(str, faces[n : n + 6])) for n in (0, 6, 12, 18)))
    )


@given(st.integers(0, 10**6))
def test_the_hints_finish_whatever_the_player_has_done(seed):
    rng = random.Random(seed)
    game = begin(puzzle := generated(seed % 12))
    for _ in range(rng.randrange(12)):
        game = REFUTE.after(game, random_moves(game, rng))
    for _ in range(60):
        if not REFUTE.is_won(game):
            game = REFUTE.after(game, REFUTE.next_hint(game, Budget(), HintOptions()).moves)
    assert (REFUTE.is_won(game), is_refuted(game)) == (True, not oracle.stackable(puzzle))


def test_generated_sets_are_of_both_kinds_and_of_their_grade():
    counts = [oracle.count(generated(seed))[0] for seed in range(12)]
    assert set(counts) == {0, 1}
    assert [REFUTE.rate(generated(n), Budget()).grade for n in range(12)] == list(GRADES) * 3


@pytest.mark.parametrize("seed", range(12))
def test_neither_the_start_nor_a_first_page_gives_the_answer_away(seed):
    game = begin(puzzle := generated(seed))
    assert REFUTE.marker(game).conclusion(None) is None
    assert_hints_settle(puzzle)
    for _, hint in argument_from(REFUTE, game, Budget()):
        first = hint.pages[0]
        (line,) = page_lines(first)
        said = f"{hints.name(puzzle, first.step)} {line.sentence.plain(puzzle)}"
        assert not first.focus.broken
        assert not any(word in said for word in ("cannot be", "nobody", "broken", "win", "search"))


def test_a_shown_proof_is_played_out_and_counts_as_shown():
    attempt = Attempt(level_named("Even or not"))
    attempt.play_back(REFUTE.route(attempt.game, Budget()))
    while attempt.playing_back:
        attempt.continue_playback()
    assert (is_refuted(attempt.game), attempt.result.medal) == (True, None)


@pytest.mark.parametrize("announced", [False, True])
def test_a_guess_that_fails_is_one_mistake_unless_it_was_announced(announced):
    attempt = Attempt(level_named("Can it be done?"))
    attempt.make(*[Supposition.BEGIN] * announced, Marked(2, candidate_of(2, HIDDEN), True))
    assert len(attempt.effort.mistakes) == (not announced)
    attempt.make(*REFUTE.marker(attempt.game).conclusion(None).moves)
    assert (attempt.game.notes.depth, len(attempt.effort.mistakes)) == (0, not announced)


@pytest.mark.parametrize("seed", range(8))
def test_the_marks_of_a_right_tower_are_no_mistakes_in_any_order(seed):
    rng = random.Random(seed)
    puzzle = rng.choice([CLASSIC, WITH_TWINS, *filter(every_win, map(generated, range(12)))])
    attempt, options = Attempt(Challenge.of(puzzle, REFUTE)), options_of(puzzle)
    win = tuple(options.option_of(n, ways[0]) for n, ways in enumerate(every_win(puzzle)[0]))
    marks = options.marks_between(options.start, win)
    for mark in rng.sample(marks, len(marks)):
        attempt.make(mark)
    attempt.make(*REFUTE.marker(attempt.game).turn_all_round())
    assert (attempt.won, attempt.result.mistakes, attempt.result.medal) == (True, 0, Medal.GOLD)
