import itertools
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from insanity_gui import PuzzleSet, Shape, read_set
from insanity_gui.cli import main
from insanity_gui.design.diagnosis import Fault, diagnose
from insanity_gui.design.draft import Draft
from insanity_gui.design.generator import generate
from insanity_gui.design.repair import find_repairs
from insanity_gui.puzzle.position import Position, check
from insanity_gui.puzzle.sets import BLANK
from insanity_gui.puzzle.shapes import SHAPE_NAMES
from insanity_gui.solver.budget import Budget
from insanity_gui.wording.design import reason
from tests import oracle
from tests.samples import CLASSIC, IMPOSSIBLE, balanced, planted
from tests.strategies import small_sets


@pytest.mark.parametrize("shape", SHAPE_NAMES)
def test_generated_sets_are_unique_repeatable_and_scrambled(shape):
    blank = PuzzleSet.blank(Shape.named(shape), 4)
    made = [generate(blank, seed, Budget()) for seed in range(4)]
    assert len(set(made)) == 4
    assert made[0] == generate(blank, 0, Budget())
    for puzzle in made:
        assert oracle.count(puzzle)[0] == 1
        assert puzzle.rule == "complete"
        assert not check(puzzle, Position.as_listed(4)).won


@given(st.integers(0, 999), st.sets(st.tuples(st.integers(0, 3), st.integers(0, 5)), min_size=1))
def test_the_generator_fills_only_the_blanks(seed, blanks):
    draft = CLASSIC.repainted(dict.fromkeys(blanks, BLANK))
    if puzzle := generate(draft, seed, Budget()):
        assert puzzle.repainted(dict.fromkeys(blanks, BLANK)) == draft
        assert oracle.count(puzzle)[0] == 1
    assert puzzle, "the classic set itself is an answer"


def test_the_generator_fills_the_hidden_faces_of_a_painted_solution():
    solved = PuzzleSet.from_colours(["BRYBYG", "RGGYBB", "YBRGYR", "GYBRRR"])
    draft = solved.repainted({(cube, face): BLANK for cube in range(4) for face in (4, 5)})
    assert oracle.count(generate(draft, 0, Budget()))[0] == 1


def test_the_generator_says_when_there_is_nothing():
    clashing = Draft(PuzzleSet.from_colours(["RRRRRR", "RRRRRR", "GGGGGG"])).cleared([2]).puzzle
    assert generate(clashing, 0, Budget()) is None


def test_the_generate_command(capsys):
    outputs = []
    for _ in range(2):
        assert main(["generate", "--pieces", "4", "--shape", "brick", "--seed", "7"]) == 0
        outputs.append(capsys.readouterr().out)
    assert outputs[0] == outputs[1]
    assert oracle.count(read_set(outputs[0], shape="brick").puzzle)[0] == 1
    assert main(["generate", "--pieces", "501"]) == 2
    assert main(["generate", "--pieces", "200", "--shape", "prism3-flip", "--time", "0.05"]) == 3
    assert "No such set was found" in capsys.readouterr().err


@given(small_sets(["cube", "prism3", "prism4-flip", "brick"], most=3))
def test_repairs_are_exactly_those_that_brute_force_finds(puzzle):
    now, expected = oracle.count(puzzle)[0], set()
    colours = (
        puzzle.face_counts if len(puzzle.face_counts) >= len(puzzle) else range(len(puzzle.palette))
    )
    faces = itertools.product(range(len(puzzle)), range(len(puzzle.shape.faces)))
    if puzzle.shape.pairs and now > 12:
        return  # too slow for the oracle
    for (piece, face), colour in itertools.product(faces, colours) if now != 1 else ():
        count = oracle.count(puzzle.repainted({(piece, face): colour}))[0]
        if count == 1 or (count and not now):
            expected.add((piece, face, colour, count == 1))
    repairs = find_repairs(puzzle, Budget())
    assert repairs.complete
    assert {(r.piece, r.face, r.colour, r.unique) for r in repairs.found} == expected


def test_a_slip_in_entering_the_classic_is_among_the_repairs():
    slipped = CLASSIC.repainted({(2, 1): 0})
    assert CLASSIC in [
        repair.applied_to(slipped) for repair in find_repairs(slipped, Budget()).found
    ]


def fillings(puzzle):
    return [
        choice
        for choice in itertools.product(range(3), repeat=len(puzzle))
        if max(
            Counter(
                c
                for cube, p in zip(puzzle.pieces, choice, strict=True)
                for c in cube[2 * p : 2 * p + 2]
            ).values()
        )
        <= 2
    ]


def test_every_reason_is_true():
    puzzles = [IMPOSSIBLE, balanced(4, 0, colours=3)]
    for seed in range(70):
        spoilt = planted(4, seed).repainted({(0, 0): 0, (1, 2): 0, (2, 4): 0})
        puzzles += [
            balanced(5, seed),
            spoilt,
            balanced(5, seed, "prism3"),
            balanced(4, seed, "prism3", 5),
        ]
    seen = set()
    for puzzle in itertools.filterfalse(oracle.stackable, puzzles):
        found, sides = diagnose(puzzle, Budget()), len(puzzle.shape.sides)
        seen.add(found.fault)
        assert reason(puzzle, found).endswith(".")
        match found.fault:
            case Fault.TOO_FEW_COLOURS:
                assert len(set().union(*puzzle.pieces)) == found.count < len(puzzle)
            case Fault.TOO_FEW_FACES:
                assert puzzle.count_of(found.colour) == len(found.faces) < sides
            case Fault.TOO_MANY_FACES:
                rows = (oracle.rows(piece, puzzle.shape) for piece in puzzle.pieces)
                assert sum(min(row.count(found.colour) for row in r) for r in rows) > sides
            case Fault.NO_DIRECTION:
                assert not fillings(puzzle)
            case Fault.SHARED_PAIR:
                cube, face = min(found.faces)
                assert [way[cube] for way in fillings(puzzle)] == [face // 2] * found.count
            case Fault.DIRECTIONS_OVERLAP:
                assert len(fillings(puzzle)) == found.count
            case Fault.OBSTACLE:
                assert not oracle.stackable(puzzle, found.pieces)
    assert seen == set(Fault)


def test_locks_follow_their_pieces_through_edits():
    draft = Draft(CLASSIC).with_lock(2)
    for edited in (
        draft.added(0),
        draft.added(2, copy=True),
        draft.deleted(0),
        draft.moved(2, 0),
        draft.resized(2),
        draft.resized(6),
    ):
        assert [edited.puzzle.pieces[piece] for piece in edited.locked] == [CLASSIC.pieces[2]]
    assert (len(draft.resized(2).puzzle), draft.resized(6).puzzle.count_of(BLANK)) == (2, 12)


def test_mirroring_and_reshaping():
    assert "".join(Draft(CLASSIC).mirrored(0).puzzle.colours[0]) == "RBYGBY"
    prism = Draft(CLASSIC).reshaped(Shape.named("prism5"))
    assert prism.puzzle.colours[0] == ("R", "Y", "B", "G", "")
    assert prism.mirrored(0).puzzle.colours[0] == ("R", "", "G", "B", "Y")
    assert Draft(CLASSIC).without_colour(0).puzzle.colours[0] == ("", "B", "G", "Y", "B", "Y")
