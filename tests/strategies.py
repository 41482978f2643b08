"""Random sets for property tests."""

import random

from hypothesis import strategies as st

from insanity_gui import PuzzleSet, Shape
from insanity_gui.puzzle.shapes import SHAPE_NAMES
from tests.samples import planted


@st.composite
def small_sets(draw, shapes=SHAPE_NAMES, most=5):
    """Loops, repeated pairs, twins, wildcards, and too few or too many colours all turn up."""
    name = draw(st.sampled_from(shapes))
    rng = random.Random(draw(st.integers(0, 10**6)))
    count = rng.randint(1, min(most, 4) if name == "cube" else most)
    if rng.random() < 0.5:
        pieces = [list(piece) for piece in planted(count, rng.random(), name).colours]
    else:
        names = [str(colour) for colour in range(max(1, count + rng.randint(-1, 3)))]
        pieces = [rng.choices(names, k=len(Shape.named(name).faces)) for _ in range(count)]
    wild = rng.choice([0, 0, 0, 0.15, 0.6])
    pieces = [["*" if rng.random() < wild else colour for colour in piece] for piece in pieces]
    while rng.random() < 0.3:
        pieces[rng.randrange(count)] = rng.choice(pieces)
    return PuzzleSet.from_colours(pieces, name)
