import itertools
import random
from collections import Counter

import pytest

from insanity_gui.reasoning.chains import refutation
from insanity_gui.reasoning.choices import by_symmetry
from insanity_gui.reasoning.ladder import RUNGS, Ladder
from insanity_gui.reasoning.options import narrowed
from insanity_gui.reasoning.steps import Supposed, Symmetry
from insanity_gui.solver.budget import Budget
from tests import oracle
from tests.reasoning.cases import WITH_TWINS, unique
from tests.samples import CLASSIC, balanced, planted


def role_solutions(puzzle):
    """By brute force: each choice of roles with no colour three times in a direction."""
    found = [((), Counter())]
    for cube in puzzle.pieces:
        grown = []
        for (chosen, used), (option, pairs) in itertools.product(
            found, enumerate(itertools.permutations(range(3)))
        ):
            faces = ((d, cube[2 * pairs[d] + end]) for d in (0, 1) for end in (0, 1))
            counts = used + Counter(face for face in faces if face[1] >= 0)
            if max(counts.values(), default=0) <= 2:
                grown.append(((*chosen, 1 << option), counts))
        found = grown
    return [chosen for chosen, _ in found]


def within(solutions, state):
    return [each for each in solutions if all(map(int.__and__, each, state))]


def random_state(options, rng, keep=None):
    """With candidates crossed out at random, though none that the solution to `keep` has."""
    state = options.start
    for _ in range(rng.randrange(4 * len(state))):
        piece = rng.randrange(len(state))
        having = rng.choice(options.candidates(piece))
        if state[piece] & ~having and not (keep and keep[piece] & having):
            state = narrowed(state, piece, ~having)
    return state


@pytest.mark.parametrize("rung", RUNGS)
def test_no_technique_loses_a_solution_from_any_candidates(rung):
    rng, seen = random.Random(rung), Counter()
    for seed, count in enumerate([6] * 3 if rung == 6 else [3, 4, 4, 4, 5, 5]):
        whole = unique("cube", count, seed)
        for puzzle in (whole, whole.repainted({(0, seed): -1}), balanced(4, seed, colours=5)):
            ladder, solutions = Ladder(puzzle, Budget()), role_solutions(puzzle)
            for _ in range(3 if rung > 6 else 25):
                state = random_state(ladder.options, rng, rng.choice([None, *solutions[:2]]))
                left = within(solutions, state)
                for step in ladder.steps(rung, state):
                    seen[step.broken] += 1
                    assert not left if step.broken else within(solutions, step.after) == left
                    assert step.broken or (all(step.after) and step.after != state)
                after = ladder.round(rung, state)
                assert within(solutions, after) == left if after else not left
    assert seen[False] > 20
    assert seen[True] or rung > 6


@pytest.mark.parametrize("shape", ["prism3", "prism4-flip", "brick"])
def test_counting_sides_loses_no_solution(shape):
    rng, steps = random.Random(0), 0
    for seed in range(12):
        puzzle = planted(4, seed, shape) if seed % 3 else balanced(4, seed, shape, 5)
        ladder = Ladder(puzzle, Budget())
        rows = [list(map(puzzle.names, each)) for each in ladder.options.rows]
        towers = oracle.towers(puzzle.colours, puzzle.shape)
        solutions = [[1 << rows[n].index(row) for n, row in enumerate(t)] for t, _ in towers]
        for _ in range(10):
            state = random_state(ladder.options, rng)
            left = within(solutions, state)
            for step in ladder.steps(1, state):
                steps += 1
                assert not left if step.broken else within(solutions, step.after) == left
    assert steps > 100


def test_the_swap_is_never_offered_on_a_pair_that_has_a_twin():
    options = Ladder(WITH_TWINS, Budget()).options
    first_twin_shown = narrowed(options.start, 1, ~options.candidates(1)[7])
    assert not list(by_symmetry(options, first_twin_shown))
    other_shown = narrowed(options.start, 1, ~options.candidates(1)[6])
    assert len(list(by_symmetry(options, other_shown))) == 1


def check_chain(ladder, state, chain):
    """Each step is one that its technique makes in the state that the earlier ones leave."""
    for step in chain:
        assert step.before == state
        if isinstance(step.reason, Symmetry):
            assert step in by_symmetry(ladder.options, state)
        else:
            full = ladder.again(step, state)
            assert full.broken == step.broken
            assert not any(more & ~kept for more, kept in zip(full.after, step.after, strict=True))
        if isinstance(step.reason, Supposed):
            mark = step.reason.mark
            supposed = narrowed(state, mark.piece, ladder.options.allowed_by(mark))
            check_chain(ladder, supposed, step.reason.chain)
        state = step.after
    assert chain[-1].broken


def test_just_the_impossible_sets_are_refuted_in_steps_that_follow():
    refuted = 0
    for seed in range(40):
        puzzle = balanced(4, seed)
        ladder = Ladder(puzzle, Budget())
        chain = refutation(ladder, ladder.options.start)
        assert bool(chain) != bool(role_solutions(puzzle))
        if chain:
            refuted += 1
            check_chain(ladder, ladder.options.start, chain)
    assert refuted > 10


def test_the_classic_has_nothing_below_one_each_way():
    ladder = Ladder(CLASSIC, Budget())
    assert {step.rung for step in ladder.simplest_steps(ladder.options.start, 8)} == {4}
