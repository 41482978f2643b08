"""Plain brute force, written apart from the product so that it can judge it."""

import itertools
from collections import Counter


def configurations(shape):
    if shape.name == "cube":
        front, back, left, right, top, bottom = range(6)
        belts = [(front, right, back, left), (front, top, back, bottom), (left, top, right, bottom)]
        return [_through(belt, symmetry) for belt in belts for symmetry in symmetries(shape)]
    return shape.configurations if shape.name == "custom" else symmetries(shape)


def symmetries(shape):
    sides = len(shape.sides)
    if shape.name == "custom":
        known = set(shape.configurations)
        everything = itertools.permutations(range(sides))
        return [s for s in everything if {_through(c, s) for c in known} == known]
    if shape.name == "brick":
        return [(0, 1, 2, 3), (2, 3, 0, 1), (0, 3, 2, 1), (2, 1, 0, 3)]
    spins = [tuple((start + i) % sides for i in range(sides)) for start in range(sides)]
    flips = shape.name == "cube" or shape.name.endswith("-flip")
    return spins + [spin[::-1] for spin in spins if flips]


def _through(items, indices):
    return tuple([items[index] for index in indices])


def rows(piece, shape):
    return Counter(_through(piece, shown) for shown in configurations(shape))


def clashes(row, other):
    for a, b in zip(row, other, strict=True):  # noqa: SIM110 (a loop takes half the time)
        if a == b != "*":
            return True
    return False


def towers(pieces, shape):
    """Every winning tower, with the number of positions that show it."""

    def build(built, ways, choices):
        """`choices` has, for each piece that is left, the rows that clash with nothing built."""
        if not choices:
            yield built, ways
            return
        first, *later = choices
        for row, count in first:
            fitting = [[(r, n) for r, n in piece if not clashes(row, r)] for piece in later]
            yield from build((*built, row), ways * count, fitting)

    return build((), 1, [list(rows(piece, shape).items()) for piece in pieces])


def count(puzzle):
    """(solutions, winning positions)"""
    looks = Counter()
    for tower, ways in towers(puzzle.colours, puzzle.shape):
        looks[tuple(sorted(tower))] += ways
    turns = symmetries(puzzle.shape)
    solutions = {min(tuple(sorted(_through(r, s) for r in look)) for s in turns) for look in looks}
    return len(solutions), looks.total()


def stackable(puzzle, numbers=None):
    pieces = puzzle.colours if numbers is None else [puzzle.colours[n] for n in numbers]
    return next(towers(pieces, puzzle.shape), None) is not None


def smallest_obstacle(puzzle):
    return next(
        size
        for size in range(len(puzzle) + 1)
        if not all(stackable(puzzle, c) for c in itertools.combinations(range(len(puzzle)), size))
    )


def is_winning_tower(puzzle, tower):
    shown = zip(tower, puzzle.colours, strict=True)
    return all(tuple(row) in rows(piece, puzzle.shape) for row, piece in shown) and not any(
        clashes(a, b) for a, b in itertools.combinations(tower, 2)
    )


def mastermind_score(guess, secret):
    """(black pegs, white pegs)"""
    black = sum(a == b for a, b in zip(guess, secret, strict=True))
    return black, (Counter(guess) & Counter(secret)).total() - black
