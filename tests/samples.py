"""Sets for tests and benchmarks. Faces are front, back, left, right, top, bottom."""

import random

from insanity_gui import PuzzleSet, Shape

CLASSIC_FACES = ["RBGYBY", "RGGYBB", "YBRGYR", "YGBRRR"]
CLASSIC = PuzzleSet.from_colours(CLASSIC_FACES)
CLASSIC_CSV = "Cube,Front,Back,Left,Right,Top,Bottom\n" + "".join(
    f"{number},{','.join(faces)}\n" for number, faces in enumerate(CLASSIC_FACES, 1)
)
IMPOSSIBLE = PuzzleSet.from_colours(["YRGRBB", "YRYYBG", "BBGRGY", "GRYRBG"])
MUTANDO = PuzzleSet.from_colours(["YGRRBY", "YGGYGB", "GYBBRR", "RGGYGY"])
CARTEBLANCHE = PuzzleSet.from_colours(["ROOWGG", "GRROWW", "OWWGGR", "WGGRRW"])
KNUTH = PuzzleSet.from_colours(["121334", "020314", "011424", "041323", "011234"])


def balanced(count, seed, shape="cube", colours=None):
    """Every colour equally often, at random: the hardest kind."""
    size = len(Shape.named(shape).faces)
    faces = [face % (colours or count) for face in range(count * size)]
    random.Random(seed).shuffle(faces)
    return PuzzleSet.from_colours([faces[i : i + size] for i in range(0, len(faces), size)], shape)


def planted(count, seed, shape="cube"):
    """A hidden solution, with the other faces coloured at random."""
    dice, shape = random.Random(seed), Shape.named(shape)
    sides = [dice.sample(range(count), count) for _ in shape.sides]
    pieces = []
    for row in zip(*sides, strict=True):
        faces = [dice.randrange(count) for _ in shape.faces]
        for face, colour in zip(dice.choice(shape.configurations), row, strict=True):
            faces[face] = colour
        pieces.append(faces)
    return PuzzleSet.from_colours(pieces, shape)
