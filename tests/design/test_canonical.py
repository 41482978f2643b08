import itertools
import random
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui import PuzzleSet, Shape
from insanity_gui.design.canonical import canonical_form
from insanity_gui.design.identity import puzzle_identity
from insanity_gui.puzzle.shapes import SHAPE_NAMES
from tests.samples import CLASSIC, balanced, planted, rings

SEEDS = st.integers(0, 10**6)


def rearrangements(shape, mirrored):
    """Every way to list one piece's faces, from the solid's geometry."""
    sides = shape.solid.side_slots
    across = {slot: sides[-index] for index, slot in enumerate(sides)}
    turned = list(shape.solid.orientations)
    reflected = [tuple(across.get(face, face) for face in faces) for faces in turned]
    if len(shape.solid.steps) == 1:  # a prism that only spins is mirrored with all the others
        return reflected if mirrored else turned
    return turned + reflected


def brute_force_form(puzzle):
    forms = []
    for mirrored in (False, True):
        ways = rearrangements(puzzle.shape, mirrored)
        for numbers in itertools.permutations(range(len(puzzle.face_counts))):
            names = dict(zip(puzzle.face_counts, numbers, strict=True))
            pieces = [[names.get(c, c) for c in piece] for piece in puzzle.pieces]
            forms.append(sorted(min([p[face] for face in way] for way in ways) for p in pieces))
    return repr(min(forms))


def disguised(puzzle, rng):
    names = [colour.name for colour in puzzle.palette]
    renamed = dict(zip(names, rng.sample(names, len(names)), strict=True)) | {"*": "*"}
    ways = rearrangements(puzzle.shape, rng.random() < 0.5)
    pieces = [[renamed[piece[face]] for face in rng.choice(ways)] for piece in puzzle.colours]
    return PuzzleSet.from_colours(rng.sample(pieces, len(pieces)), puzzle.shape)


@given(st.sampled_from(SHAPE_NAMES), st.integers(1, 4), st.integers(2, 4), st.booleans(), SEEDS)
def test_forms_are_equal_exactly_when_brute_force_says_so(name, count, colours, wild, seed):
    rng, shape = random.Random(seed), Shape.named(name)
    names = [*"ABCD"[:colours], *"*" * wild]
    pieces = [rng.choices(names, k=len(shape.faces)) for _ in range(count)]
    sets = []
    for _ in range(8):  # with two faces swapped each time, since counts cannot tell those apart
        sets.append(disguised(PuzzleSet.from_colours(pieces, shape), rng))
        one, other = rng.choice(pieces), rng.choice(pieces)
        a, b = rng.choices(range(len(shape.faces)), k=2)
        one[a], other[b] = other[b], one[a]
    ours, theirs = list(map(canonical_form, sets)), list(map(brute_force_form, sets))
    assert [ours.index(form) for form in ours] == [theirs.index(form) for form in theirs]


@given(st.sampled_from(SHAPE_NAMES), st.integers(1, 12), st.integers(1, 40), SEEDS)
def test_a_disguise_keeps_the_form(name, count, colours, seed):
    puzzle = balanced(count, seed, name, colours)
    assert canonical_form(disguised(puzzle, random.Random(seed))) == canonical_form(puzzle)


@given(st.sampled_from(SHAPE_NAMES), SEEDS)
def test_a_disguise_keeps_the_form_of_a_symmetric_set(name, seed):
    rng = random.Random(seed)
    pattern = [(rng.randrange(3), rng.randrange(4)) for _ in Shape.named(name).faces]
    puzzle = rings(name, rng.choice([[12], [6, 6], [6, 3, 3], [4, 3, 2, 2, 1], [1] * 12]), pattern)
    assert canonical_form(disguised(puzzle, rng)) == canonical_form(puzzle)


@pytest.mark.parametrize("name", ["cube", "prism8", "prism8-flip"])
def test_symmetric_sets_of_twelve_are_told_apart_quickly(name):
    half = len(Shape.named(name).faces) // 2
    pattern = [(group, offset) for offset in (0, 1) for group in range(1, half + 1)]
    splits = [[12], [6, 6], [4, 4, 4], [5, 4, 3], [4, 3, 2, 2, 1], [2] * 6, [1] * 12]
    started = time.process_time()
    assert len({canonical_form(rings(name, sizes, pattern)) for sizes in splits}) == len(splits)
    assert time.process_time() - started < 5


def test_one_prism_is_mirrored_by_itself_only_if_it_turns_over():
    def same(shape, *sets):
        return len({canonical_form(PuzzleSet.from_colours(each, shape)) for each in sets}) == 1

    assert same("prism3-flip", ["ABC", "ABC"], ["ABC", "CBA"])
    assert not same("prism3", ["ABC", "ABC"], ["ABC", "CBA"])
    assert same("prism3", ["ABC", "AAB", "AAA"], ["CBA", "AAB", "AAA"])


def test_a_shape_given_by_configurations():
    shape = Shape.from_configurations([(0, 1), (1, 0), (2, 3), (3, 2)])
    sets = (["AABC", "ABAB"], ["YXXY", "ZYXX"], ["ABAC", "ABAB"])
    first, same, other = (canonical_form(PuzzleSet.from_colours(each, shape)) for each in sets)
    assert first == same != other


def test_a_larger_set_is_refused():
    with pytest.raises(ValueError, match="up to 12"):
        canonical_form(balanced(13, 0))


def test_identities_are_as_they_were_stored():
    puzzles = CLASSIC, planted(5, 1, "prism4"), planted(30, 1)
    assert list(map(puzzle_identity, puzzles)) == [
        "170a231b7dd3e191",
        "769e152ba693fdfa",
        "c8a235d9ececf39c",
    ]


@pytest.mark.parametrize("shape", ["cube", "prism3", "prism5-flip"])
def test_a_large_set_is_known_in_other_colours_and_another_order(shape):
    puzzle = planted(40, 2, shape)
    renamed = [[f"x{name}" for name in piece] for piece in reversed(puzzle.colours)]
    assert puzzle_identity(PuzzleSet.from_colours(renamed, shape)) == puzzle_identity(puzzle)
    assert puzzle_identity(planted(40, 3, shape)) != puzzle_identity(puzzle)


def test_large_sets_whose_colours_are_all_used_alike_are_not_taken_for_the_same():
    def prisms(*steps):
        return PuzzleSet.from_colours(
            [[f"c{(n + step) % 13}" for step in steps] for n in range(13)], "prism3"
        )

    assert puzzle_identity(prisms(0, 1, 2)) != puzzle_identity(prisms(0, 1, 4))
