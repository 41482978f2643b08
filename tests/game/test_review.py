"""A player who follows the ladder is proved, and one who guesses is not."""

from dataclasses import replace

import pytest

from insanity_gui.design.aims import Aim
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.goals import STACK
from insanity_gui.game.hints import HintOptions
from insanity_gui.game.review import review_of, with_slides
from insanity_gui.game.skills import Try, weakest
from insanity_gui.puzzle.notes import Marked, Supposition, candidate_of
from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.reasoning.ladder import Ladder, completed
from insanity_gui.reasoning.options import options_of, pairs_in
from insanity_gui.reasoning.pages import Point
from insanity_gui.reasoning.proof import Ground
from insanity_gui.reasoning.steps import EitherWay, Supposed
from insanity_gui.reasoning.teams import Team
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import classic_set, historic_sets, levels
from insanity_gui.wording.words import pair_name
from tests.samples import CLASSIC, balanced, level_named

PATIENT = HintOptions(patience=60)
QUICK_LEVELS = [level for level in levels().challenges[8:] if len(level.puzzle) < 8]


def marker(attempt):
    return attempt.challenge.goal.marker(attempt.game)


def suppose(attempt, step, *, by_hand):
    """Play a supposition out. Then take the card's offer, or take it back and mark by hand."""
    options = marker(attempt).board.options
    attempt.make(Supposition.BEGIN, step.reason.mark)
    for link in step.reason.chain:
        attempt.set_lens(getattr(link, "team", None) if link.rung > 1 else None)
        attempt.make(*options.marks_between(link.before, link.after))
    moves = marker(attempt).conclusion(attempt.lens).moves
    if by_hand:
        attempt.make(Supposition.TAKE_BACK)
        moves = [Marked(m.piece, m.candidate, m.placed) for m in moves if isinstance(m, Marked)]
    attempt.make(*moves)


def follow_the_ladder(challenge, *, by_hand=False):
    """Make each step of the argument with the lens on its team, and without seeing any hint."""
    attempt, goal = Attempt(challenge), challenge.goal
    while not attempt.won:
        hint = goal.next_hint(attempt.game, Budget(), PATIENT)
        step = hint.pages[0].step
        if isinstance(step.reason, Supposed) and not goal.checks_marks:
            suppose(attempt, step, by_hand=by_hand)
        attempt.set_lens(hint.team if hint.rung > 1 else None)
        attempt.make(*hint.moves)
    return attempt


def grounds(attempt):
    return {mark.ground for mark in review_of(attempt.challenge.goal, attempt.game, Budget()).marks}


@pytest.mark.parametrize("level", QUICK_LEVELS, ids=lambda level: level.puzzle.title)
def test_following_the_ladder_proves_a_level(level):
    assert grounds(follow_the_ladder(level)) <= {Ground.FOLLOWED, Ground.FREE_CHOICE}


@pytest.mark.parametrize("seed", range(12))
def test_following_the_ladder_proves_a_set_with_twins_or_several_solutions(seed):
    puzzle = next(p for n in range(99) if STACK.answers(p := balanced(4, 99 * seed + n), Budget()))
    assert Ground.GUESS not in grounds(follow_the_ladder(Challenge.of(puzzle)))


@pytest.mark.parametrize("name", ["The lens", "Instant Insanity", "Weigh them", "What if?"])
def test_skipping_the_counts_of_single_colours_is_still_a_proof(name):
    attempt = follow_the_ladder(level_named(name), by_hand=True)
    reviewed = review_of(STACK, attempt.game, Budget()).marks
    notes = attempt.game.notes
    for each in reviewed:
        if each.rung == 1:
            notes = notes.after(Marked(each.mark.piece, each.mark.candidate, None))
    terse = review_of(STACK, replace(attempt.game, notes=notes), Budget())
    assert len(terse.marks) < len(reviewed) and not terse.guesses
    assert Try(level_named(name).rating.rung, True) in terse.tries


def hide_doubles_and_finish(puzzle):
    """Hide each double that the solution hides, then mark the rest of the solution."""
    attempt, ladder = Attempt(Challenge.of(puzzle)), Ladder(puzzle, Budget())
    won, pairs = completed(ladder, ladder.options.start), options_of(puzzle).pairs
    right = [
        (role, cube, pairs_in(left, role)[0])
        for role in (HIDDEN, FRONT_BACK)
        for cube, left in enumerate(won)
    ]
    right.sort(key=lambda each: (each[0] != HIDDEN, len(set(pairs[each[1]][each[2]]))))
    for role, cube, pair in right:
        attempt.make(*marker(attempt).writing([Marked(cube, candidate_of(pair, role), True)]))
    attempt.make(*marker(attempt).turn_all_round())
    assert attempt.won
    return attempt


@pytest.mark.parametrize("seed", range(8))
def test_hiding_doubles_on_a_hard_set_is_a_guess(seed):
    puzzle = STACK.generate(CUBE, 4 + seed % 2, Aim("hard"), seed, Budget())
    assert Ground.GUESS in grounds(hide_doubles_and_finish(puzzle))


def test_a_guess_is_shown_with_the_step_that_the_board_had():
    won = hide_doubles_and_finish(CLASSIC).game
    review = with_slides(review_of(STACK, won, Budget()), STACK, won, Budget())
    assert review.guesses[0] == review.marks[0] and review.guesses[0].rung == 4
    assert len({slide.title for slide in review.slides}) == len(review.guesses)
    game, page, *_ = review.slides[0]
    assert not game.notes.written and (page.point, page.step.rung) == (Point.GUESS, 4)
    assert Try(4, False) in review.tries


def test_what_is_left_to_turning_by_hand_is_a_guess():
    attempt = Attempt(historic_sets()[0])
    attempt.make(*STACK.route(attempt.game, Budget()).moves)
    assert attempt.won and not attempt.can_be_reviewed
    review = review_of(STACK, attempt.game, Budget())
    assert review.guesses and not any(guess.is_written for guess in review.guesses)


def test_a_step_without_its_team_in_the_lens_is_a_guess_and_a_hints_is_a_hint():
    unaided, hinted = Attempt(historic_sets()[0]), Attempt(historic_sets()[0])
    while not hinted.won:
        hinted.show_hint(hint := STACK.next_hint(hinted.game, Budget(), PATIENT))
        hinted.apply_hint()
        unaided.make(*hint.moves)
    assert grounds(hinted) == {Ground.HINT} and Ground.GUESS in grounds(unaided)


def test_the_weakest_technique_is_the_one_missed_most_of_late():
    assert weakest({}) is None
    assert weakest({1: [True], 2: [False] * 9 + [True] * 5, 4: [True, False]}) == 4


@pytest.mark.parametrize("name", ["The lens", "One each way", "What if?"])
def test_a_harmless_crossing_does_not_make_every_direction_a_free_choice(name):
    puzzle = level_named(name).puzzle
    placed = [n for n in hide_doubles_and_finish(puzzle).game.notes.written if n.candidate < 3]
    hidden = next(n for n in hide_doubles_and_finish(puzzle).game.notes.written if n.candidate > 5)
    attempt = Attempt(Challenge.of(puzzle))
    attempt.make(Marked(hidden.piece, hidden.candidate - 6, False))
    assert not isinstance(
        STACK.next_hint(attempt.game, Budget(), PATIENT).pages[0].step.reason, EitherWay
    )
    attempt.make(*placed, *STACK.route(attempt.game, Budget()).moves)
    assert Ground.GUESS in grounds(attempt)


def test_a_lens_that_was_cleared_colour_by_colour_still_counts():
    attempt = Attempt(historic_sets()[0])
    hint = STACK.next_hint(attempt.game, Budget(), PATIENT)
    for lens in (hint.team, Team(hint.team.colours[:1]), None):
        attempt.set_lens(lens)
    attempt.make(*hint.moves)
    assert grounds(attempt) == {Ground.FOLLOWED}


def test_what_counting_gives_after_a_failed_supposition_follows():
    attempt, ladder = Attempt(level := level_named("What if?")), Ladder(level.puzzle, Budget())
    step = STACK.next_hint(attempt.game, Budget(), PATIENT).pages[0].step
    suppose(attempt, step, by_hand=True)
    attempt.undo()
    first, *_, last = ladder.options.marks_between(step.before, ladder.close(step.after)[0])
    attempt.make(last)
    assert last != first and grounds(attempt) == {Ground.FOLLOWED}


def test_a_hint_that_was_closed_and_then_marked_by_hand_is_still_a_hint():
    attempt = Attempt(historic_sets()[0])
    attempt.show_hint(hint := STACK.next_hint(attempt.game, Budget(), PATIENT))
    attempt.dismiss_help()
    for move in hint.moves:
        attempt.make(move)
    assert grounds(attempt) == {Ground.HINT}


@pytest.mark.parametrize("automatic", [False, True])
def test_a_guess_is_shown_on_the_board_as_the_player_had_it(automatic):
    attempt = hide_doubles_and_finish(CLASSIC)
    found = review_of(STACK, attempt.game, Budget())
    slides = with_slides(found, STACK, attempt.game, Budget(), automatic=automatic).slides
    attempt.show_slide(0, slides)
    assert attempt.marker_of(attempt.shown).board.automatic == automatic


def test_the_gauges_of_the_directions_light_for_one_each_way():
    attempt = Attempt(historic_sets()[0])
    team, board = STACK.next_hint(attempt.game, Budget(), PATIENT).team, marker(attempt).board
    assert [board.two_pairs_decide(board.tally(team, role)) for role in range(3)] == [1, 1, 0]
    assert not board.two_pairs_decide(board.tally(Team(team.colours[:1]), 0))


@pytest.mark.parametrize(
    ("lens", "ground"), [(None, Ground.GUESS), (Team((0, 1)), Ground.FOLLOWED)]
)
def test_the_manuals_example_of_a_review(lens, ground):
    attempt = Attempt(Challenge.of(classic := classic_set()))
    assert classic.names((0, 1)) == ("Red", "Blue") and pair_name(classic, 0, 2) == "blue-yellow"
    attempt.set_lens(lens)
    attempt.make(Marked(0, candidate_of(2, HIDDEN), False))
    attempt.make(*STACK.route(attempt.game, Budget()).moves)
    assert review_of(STACK, attempt.game, Budget()).marks[0].ground == ground
