"""What the card concludes from a broken count is true, by brute force."""

import random
from collections import Counter

from insanity_gui.game.goals import STACK
from insanity_gui.game.goals.impostor import IMPOSTOR
from insanity_gui.game.goals.refute import REFUTE
from insanity_gui.game.marking import Finding, Marker
from insanity_gui.game.state import Game, Placed
from insanity_gui.puzzle.notes import Locked, Marked, Supposition, erasure
from insanity_gui.reasoning.options import narrowed
from insanity_gui.reasoning.teams import Team
from insanity_gui.wording import conclusions
from tests.reasoning.cases import SUPPOSE_4, WITH_TWINS, cubes, every_win, unique, wins_within
from tests.samples import CARTEBLANCHE, CLASSIC, level_named, planted

WHAT_IF = cubes("BY GG RY, GY RR GB, RG YB BR, RB YR YG")
CASES = [
    *((goal, puzzle) for goal in (STACK, REFUTE) for puzzle in (CLASSIC, SUPPOSE_4, WITH_TWINS)),
    *(
        (STACK, CARTEBLANCHE),
        (REFUTE, level_named("Can it be done?").puzzle),
        (STACK, level_named("Wild cubes").puzzle),
    ),
    *((STACK, unique(shape, 4, 1)) for shape in ("prism3", "prism4-flip", "brick")),
    (IMPOSTOR, level_named("The usual suspects").puzzle),
]


def begin(puzzle):
    return Game.begin(puzzle, random.Random(0))


def random_moves(marker, rng):
    board = marker.board
    piece = rng.randrange(len(board.puzzle))
    candidate = rng.randrange(len(board.options.candidates(piece)))
    if not board.notes.depth and rng.random() < 0.6:
        return [Supposition.BEGIN]
    rare = [Supposition.BEGIN], [Supposition.KEEP], [Locked(piece)], marker.take_back()
    usual = marker.place(piece, candidate), marker.cross_out(piece, candidate)
    return rng.choice([*rare, *usual * 8])


def assert_true(goal, marker, conclusion):
    board, finding = marker.board, conclusion.finding
    options, wins = board.options, every_win(board.puzzle) if goal is not IMPOSTOR else None
    if wins is None:
        suspect = marker.game.position.aside[0]
        wins = [
            [*win[:suspect], range(24), *win[suspect:]]
            for win in every_win(board.puzzle.without(suspect))
        ]
    if finding == Finding.FOR_THE_GOAL and not conclusion.is_conditional:
        assert not wins
    elif finding == Finding.FAILED_SUPPOSITION:
        outer = board
        while outer.notes.supposed is None:
            outer = outer.outer
        premises = outer.outer.noted_state
        supposed = conclusion.supposed
        if supposed.placed:
            assert not wins_within(
                options, wins, narrowed(premises, supposed.piece, options.allowed_by(supposed))
            )
        # Acting on it loses no last win, and without a condition there is one to lose.
        after = goal.marker(goal.after(marker.game, conclusion.moves)).board.noted_state
        had_a_win = wins_within(options, wins, premises) if conclusion.is_conditional else wins
        assert bool(wins_within(options, wins, after)) == bool(had_a_win)
    else:
        assert not wins_within(options, wins, board.noted_state)


def test_every_conclusion_in_random_play_is_true():
    found = Counter()
    for seed in range(200):
        rng = random.Random(seed)
        goal, puzzle = CASES[seed % len(CASES)]
        game, automatic = begin(puzzle), rng.random() < 0.3
        if goal is IMPOSTOR:
            game = goal.after(game, [Placed(rng.randrange(len(puzzle)), None)])
        for _ in range(25):
            marker = goal.marker(game, automatic=automatic)
            lens = rng.choice([None, Team(tuple(rng.sample(range(4), 2))), Team((0,), (1,))])
            conclusion = marker.conclusion(lens)
            if conclusion:
                assert_true(goal, marker, conclusion)
                found[conclusion.finding] += 1
            acts = conclusion and conclusion.moves and rng.random() < 0.7
            game = goal.after(game, conclusion.moves if acts else random_moves(marker, rng))
    assert set(found) == set(Finding) and found[Finding.FAILED_SUPPOSITION] > 100


def said(marker):
    lines = conclusions.lines(marker.board.puzzle, marker.conclusion(None))
    return lines[-1].sentence.plain(marker.board.puzzle)


def test_a_right_supposition_is_not_blamed_for_later_guesses():
    supposed, *later = Marked(1, 7, True), Marked(2, 6, True), Marked(0, 7, True)
    marker = Marker(begin(WHAT_IF).after([Supposition.BEGIN, supposed, *later]))
    conclusion = marker.conclusion(None)
    assert conclusion.finding == Finding.CLASHING_TRIALS
    assert "you also guessed that cube 3's red-green is hidden" in said(marker)
    after = marker.game.after(conclusion.moves)
    assert after.notes.supposed == supposed and conclusion.guesses[-1] not in after.notes.written


def test_marks_made_after_a_supposition_has_failed_do_not_change_the_reason():
    game = begin(level_named("Either way").puzzle)
    game = game.after([Marked(1, 6, False), Marked(2, 6, False), Marked(3, 6, True)])
    failed = Marker(game := game.after([Supposition.BEGIN, Marked(0, 0, True)]))
    later = Marker(game.after([Marked(1, 4, True), Marked(2, 1, True)]))
    assert later.board.broken_count() != failed.board.broken_count()
    assert later.conclusion(None).finding == Finding.FAILED_SUPPOSITION
    assert later.conclusion(None).step == failed.conclusion(None).step


def test_marks_made_after_a_supposition_in_a_proof_has_failed_do_not_change_the_reason():
    def after_placing(game, *cells):
        for cell in cells:
            game = REFUTE.after(game, REFUTE.marker(game).place(*cell))
        return game

    failed = after_placing(begin(level_named("Either way").puzzle), (2, 6))
    later = after_placing(failed, (1, 1), (2, 1))
    first, last = REFUTE.marker(failed), REFUTE.marker(later)
    assert last.board.broken_count() != first.board.broken_count()
    conclusion = last.conclusion(None)
    assert conclusion.step == first.conclusion(None).step
    assert REFUTE.after(later, conclusion.moves).notes.supposed is None


def test_a_conclusion_that_rests_on_unchecked_marks_says_so():
    trial = [Supposition.BEGIN, Marked(0, 1, True), Marked(1, 1, True), Marked(3, 2, False)]
    assert (
        said(Marker(begin(WHAT_IF).after(trial)))
        == "So cube 1's green-green does not go front-back."
    )
    marker = Marker(begin(WHAT_IF).after([Marked(2, 6, False), *trial]))
    assert said(marker).startswith("If your earlier marks are right, cube 1's green-green")


def test_what_a_failed_supposition_showed_is_no_guess_but_the_same_mark_by_hand_is():
    game = begin(WHAT_IF).after([Supposition.BEGIN, premise := Marked(3, 3, False)])
    inner = [Supposition.BEGIN, Marked(0, 1, True), Marked(1, 1, True), Marked(3, 2, False)]
    game = game.after(inner)
    game = game.after(Marker(game).conclusion(None).moves)
    assert game.notes.layers[1] == (premise, Marked(0, 1, False))
    assert Marker(game)._guesses == []
    by_hand = game.after([erasure(Marked(0, 1, False)), Marked(0, 1, False)])
    assert Marker(by_hand)._guesses == [Marked(0, 1, False)]


def test_trial_marks_on_a_set_too_large_to_check_conclude_nothing():
    game = begin(planted(14, 1)).after([Supposition.BEGIN])
    game = game.after(Marked(cube, 0, True) for cube in range(14))
    assert Marker(game).conclusion(None).finding == Finding.CLASHING_TRIALS
    assert "too large" in said(Marker(game))
