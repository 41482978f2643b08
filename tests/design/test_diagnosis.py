import itertools
from collections import Counter

from insanity_gui.design.diagnosis import Fault, diagnose
from insanity_gui.solver.budget import Budget
from insanity_gui.wording.design import reason
from tests import oracle
from tests.samples import IMPOSSIBLE, balanced, planted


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
        repainted = planted(4, seed).repainted({(0, 0): 0, (1, 2): 0, (2, 4): 0})
        puzzles += [
            balanced(5, seed),
            repainted,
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
