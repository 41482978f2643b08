import itertools
import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from insanity_gui import PuzzleSet, Shape
from insanity_gui.design.generator import generate
from insanity_gui.game.marking import directing_marks, matching_marks
from insanity_gui.game.reasoned_hints import reasoned_hint
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.game.state import Game, Turned
from insanity_gui.puzzle.notes import FRONT_BACK, HIDDEN, Locked, Mark, Marked, Notes, RuledOut
from insanity_gui.puzzle.position import Position, check
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.solid import Turn
from insanity_gui.reasoning.adviser import Adviser
from insanity_gui.reasoning.colour_counts import colour_counts
from insanity_gui.reasoning.grade import GRADES, SUPPOSITIONS, distance_from_grade, grade
from insanity_gui.reasoning.logic import Logic
from insanity_gui.reasoning.steps import Technique
from insanity_gui.solver.budget import Budget
from insanity_gui.teaching.graph_method import directed, subgraphs_of
from insanity_gui.wording import hints
from tests import oracle
from tests.samples import CARTEBLANCHE, CLASSIC, IMPOSSIBLE, KNUTH, MUTANDO, planted
from tests.strategies import small_sets

SHAPES = ["cube", "cube", "prism3", "prism4-flip", "prism5", "brick"]


def unique(shape, count, seed, wanted=None):
    blank = PuzzleSet.blank(Shape.named(shape), count)
    return generate(blank, seed, Budget(), distance_from_grade(wanted, Budget()))


sets = st.one_of(
    small_sets(SHAPES, most=3),
    st.sampled_from([CLASSIC, KNUTH, CARTEBLANCHE]),
    st.builds(unique, st.sampled_from(SHAPES), st.integers(4, 5), st.integers(0, 999)),
)


def every_win(puzzle):
    """By brute force: for each winning tower, each piece's orientations that show its row."""
    ways = range(len(puzzle.shape.configurations))
    return [
        [[o for o in ways if puzzle.names(puzzle.row(p, o)) == row] for p, row in enumerate(tower)]
        for tower, _ in oracle.towers(puzzle.colours, puzzle.shape)
    ]


def winning_options(logic, wins, state):
    """For each win that the state allows, the options in which each piece can be."""
    options = (
        [sum({logic.option_of(p, o) for o in ways}) & state[p] for p, ways in enumerate(win)]
        for win in wins
    )
    return [each for each in options if all(each)]


def check_step(logic, wins, step):
    before, after = (winning_options(logic, wins, s) for s in (step.before, step.after))
    if step.technique == Technique.FREE_CHOICE:
        assert bool(after) == bool(before)
    else:
        assert after == before
    if step.chain:
        assert not winning_options(logic, wins, step.supposed)
        states = [step.supposed, *(link.after for link in step.chain)]
        assert [link.before for link in step.chain] == states[:-1]
        assert not step.chain[-1].pieces or not all(step.chain[-1].after)


@given(sets)
def test_no_deduction_loses_a_solution_and_a_free_choice_leaves_one(puzzle):
    wins, adviser = every_win(puzzle), Adviser(puzzle, Budget())
    assert adviser.solvable == bool(wins)
    assume(wins)
    steps = list(adviser.argument())
    for step in steps:
        check_step(adviser.logic, wins, step)
    stood = {step.pieces[0]: step.orientation for step in steps if step.orientation is not None}
    assert oracle.is_winning_tower(
        puzzle, [puzzle.names(puzzle.row(*s)) for s in sorted(stood.items())]
    )


def scribbled(puzzle, rng):
    game = Game.begin(puzzle, rng).shuffled(rng)
    for _ in range(rng.randrange(7)):
        piece = rng.randrange(len(puzzle))
        if rng.random() < 0.25:
            note = Locked(piece)
        elif puzzle.shape.pairs:
            note = Marked(piece, rng.randrange(3), rng.choice(list(Mark)))
        else:
            note = RuledOut(piece, rng.choice(puzzle.shape.rows(puzzle.pieces[piece])))
        game = game.after([note])
    return game


@given(sets, st.integers())
def test_from_any_notes_and_position_the_hints_win(puzzle, seed):
    wins, logic = every_win(puzzle), Logic(puzzle)
    assume(wins)
    game = scribbled(puzzle, random.Random(seed))
    for _ in range(200):
        if game.check.won:
            return
        now = game.position.orientations
        alive = [w for w in wins if all(now[piece] in w[piece] for piece in game.notes.locked)]
        wrong = not winning_options(logic, alive, logic.state_of(game.notes, now))
        if advice := reasoned_hint(game, Budget()):
            step = advice.pages[0].step
            assert (step.technique == Technique.MISTAKE) == wrong
            for text in (hints.page_text(logic, page) for page in advice.pages):
                assert text.endswith((".", "?"))
                assert "  " not in text
        game = game.after(advice.moves if advice else route_to_win(game, Budget()).moves)
    pytest.fail("the hints went round in circles")


def test_the_counts_inside_a_supposition_are_sound_too():
    """Such a state has no solution, so each link is checked against its own counts alone."""
    links = 0
    for step in Adviser(KNUTH, Budget()).argument():
        for link in step.chain:
            options = [[1 << i for i in range(6) if o >> i & 1] for o in link.before]
            for choice in itertools.product(*options):
                counts = (reason.about for reason in link.reasons)
                if all(count.least <= count.bounds(choice)[0] <= count.most for count in counts):
                    assert link.pieces
                    assert all(map(int.__and__, choice, link.after))
            links += 1
    assert links > 10


@pytest.mark.parametrize(
    ("puzzle", "expected"),
    [
        (MUTANDO, "easy"),
        (CLASSIC, "hard"),
        (KNUTH, "fiendish"),
        (IMPOSSIBLE, None),
        (planted(13, 0), None),
    ],
)
def test_known_grades(puzzle, expected):
    assert grade(puzzle, Budget()) == expected


@given(
    st.one_of(sets, st.builds(unique, st.just("cube"), st.integers(6, 7), st.integers(0, 999))),
    st.randoms(use_true_random=False),
)
def test_the_grade_ignores_names_order_and_turns(puzzle, rng):
    names = [colour.name for colour in puzzle.palette]
    renamed = dict(zip(names, rng.sample(names, len(names)), strict=True)) | {"*": "*"}
    pieces = [
        [renamed[piece[face]] for face in rng.choice(puzzle.shape.solid.orientations)]
        for piece in rng.sample(puzzle.colours, len(puzzle))
    ]
    assert grade(PuzzleSet.from_colours(pieces, puzzle.shape), Budget()) == grade(puzzle, Budget())


@pytest.mark.parametrize("wanted", GRADES)
def test_a_generated_grade_is_what_its_explanation_needs(wanted):
    puzzle = unique("cube", 5, 2, wanted)
    assert (grade(puzzle, Budget()), oracle.count(puzzle)[0]) == (wanted, 1)
    steps = [step for step in Adviser(puzzle, Budget()).argument() if step.supposed]
    nested = any(not step.chain or any(not link.reasons for link in step.chain) for step in steps)
    assert (4 if nested else min(4, len(steps))) in SUPPOSITIONS[wanted]


def test_the_simplest_deduction_is_worded_with_the_real_counts():
    game = Game.begin(CLASSIC, random.Random(0))
    game = game.after(
        [Marked(0, 1, Mark.HIDDEN), Marked(0, 0, Mark.SHOWN), Marked(0, 2, Mark.SHOWN)]
    )
    texts = []
    while (advice := reasoned_hint(game, Budget())).pages[
        0
    ].step.technique == Technique.HIDDEN_COUNT:
        texts += [hints.page_text(Logic(CLASSIC), page) for page in advice.pages[1:-1]]
        game = game.after(advice.moves)
    assert any(
        "Green has five faces and four must show, so exactly one is hidden. Cube 1 hides one"
        in text
        for text in texts
    )


def test_the_ledger_counts_down_and_flags_what_breaks_a_count():
    red, _, green, _ = range(4)
    assert [colour_counts(CLASSIC, Notes(), ()).entries[c, HIDDEN].left for c in range(4)] == [
        3,
        2,
        1,
        2,
    ]
    notes = Notes((Marked(0, 1, Mark.HIDDEN), Marked(3, 2, Mark.FRONT_BACK)))
    counts = colour_counts(CLASSIC, notes, ())
    assert (counts.entries[green, HIDDEN].left, counts.entries[red, FRONT_BACK].left) == (0, 0)
    counts = colour_counts(CLASSIC, notes.after(Marked(2, 1, Mark.HIDDEN)), ())
    assert counts.entries[green, HIDDEN] == (-1, True)
    assert {(0, 1), (2, 1)} <= counts.flagged


@given(small_sets(["cube"], most=3), st.integers(0, 99))
def test_two_valid_subgraphs_become_a_win(puzzle, index):
    towers = list(itertools.islice(oracle.towers(puzzle.colours, CUBE), 100))
    assume(towers)
    numbers = {colour.name: n for n, colour in enumerate(puzzle.palette)} | {"*": -1}
    tower = [tuple(map(numbers.get, row)) for row in towers[index % len(towers)][0]]
    marks = subgraphs_of(puzzle, Position.showing(puzzle, tower))
    assert check(puzzle, directed(puzzle, marks)).won
    assert subgraphs_of(puzzle, directed(puzzle, marks)) == marks
    game = Game.begin(puzzle, random.Random(0)).after(Marked(*edge, m) for edge, m in marks.items())
    assert colour_counts(puzzle, game.notes, ()).finished
    assert subgraphs_of(puzzle, game.after(matching_marks(game)).position) == marks
    assert game.after(directing_marks(game, Budget())).check.won


def test_a_lock_holds_and_the_nearest_win_respects_a_right_one():
    game = Game.begin(CLASSIC, random.Random(0))
    won = game.after(route_to_win(game, Budget()).moves)
    spun = won.after([Turned(0, (Turn.SPIN_LEFT,)), Locked(0)])
    assert spun.after([Turned(0, (Turn.SPIN_RIGHT,))]) == spun
    assert route_to_win(spun, Budget()).turns == 3
    wrong = won.after([Turned(0, (Turn.TIP_BACK,)), Locked(0)])
    assert route_to_win(wrong, Budget()).moves[0] == Locked(0, on=False)
