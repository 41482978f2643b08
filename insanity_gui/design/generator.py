"""Fills a set's blank faces so that it has exactly one solution.

The blanks are first coloured so that one chosen position wins. Small changes that keep that win
are then tried at random, and kept unless they add solutions. Only the seed decides the result: time
can end the search, but not change what it finds.
"""

import itertools
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from insanity_gui.design.aims import Aim
from insanity_gui.design.graded_cubes import FEWEST_CUBES, graded_cubes, planted_direction
from insanity_gui.puzzle.palette import extended_palette
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.position import Position, check
from insanity_gui.puzzle.sets import BLANK, WILD, PuzzleSet
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to, solutions

FaceColours = dict[PieceFace, int]

_ANY = Aim()
_MOST_COUNTED = 24
_MOST_STARTS = 400
_PATIENCE_PER_BLANK = 3  # Start afresh after this many changes per blank without a gain.
_CHANCE_OF_REPAINT = 0.85
_PERFECT = (1, 0)  # The best score is one solution, at no distance from the aim.
_SOLVED_DISTANCE = 10_000  # A set that wins just as it is listed is this far from any aim.


@dataclass(frozen=True)
class _Start:
    """Colours for the blank faces with which one chosen position wins."""

    face_colours: FaceColours
    sides: list[list[PieceFace]]  # These blank faces show on each side.
    hidden: list[PieceFace]


def new_seed() -> int:
    """Return a random seed that is short enough to note down."""
    return random.randrange(1_000_000)


def generate(draft: PuzzleSet, seed: int, budget: Budget, aim: Aim = _ANY) -> PuzzleSet | None:
    """Fill the blanks, or return None on giving up. Raise `Stopped` if time ends first."""
    rng = random.Random(seed)
    tried = itertools.count(1)
    draft = replace(draft, palette=extended_palette(draft.palette, len(draft)))
    spare = [colour for colour in range(len(draft.palette)) if colour not in draft.face_counts]
    colours = [*draft.face_counts, *spare][: max(len(draft), len(draft.face_counts))]
    blanks = draft.count_of(BLANK)
    all_blank = blanks == len(draft) * len(draft.shape.faces)
    if all_blank and aim.cannot_exist(draft.shape, len(draft)):
        return None
    is_plain = all_blank and not aim.wildcards and draft.shape.has_pairs
    if is_plain and aim.is_graded and len(draft) >= FEWEST_CUBES:
        return graded_cubes(draft, aim, rng, budget)
    must_start_unsolved = len(draft) > 1 and any(set(piece) == {BLANK} for piece in draft.pieces)

    def score(face_colours: FaceColours, bound: int) -> tuple[int, int]:
        """Return the solutions (to just over `bound`) plus faults, and then the distance."""
        budget.report("generating", next(tried))
        puzzle = draft.repainted(face_colours)
        count = count_up_to(puzzle, bound + 1, budget) + aim.faults(puzzle.shape, puzzle.pieces)
        if count > 1:
            return count, 0
        starts_solved = must_start_unsolved and check(puzzle, Position.as_listed(len(draft))).won
        if starts_solved:
            return 1, _SOLVED_DISTANCE
        # A designer who asks for no grade wants the last blanks filled, whatever the luck.
        return 1, aim.distance(puzzle, budget) if aim.is_graded or all_blank else 0

    if aim.wildcards > blanks + draft.count_of(WILD) or 0 < aim.wildcards < draft.count_of(WILD):
        return None
    for _ in range(_MOST_STARTS if blanks else 1):
        start = _solvable_start(draft, colours, rng, budget)
        if start is None:
            return None
        face_colours = start.face_colours
        if (wildcards := aim.wildcards - draft.count_of(WILD)) > 0:
            wild = rng.sample(sorted(face_colours), wildcards)
            face_colours = face_colours | dict.fromkeys(wild, WILD)
        best = score(face_colours, _MOST_COUNTED)
        tries_without_gain = 0
        while best != _PERFECT and tries_without_gain < _PATIENCE_PER_BLANK * blanks:
            changed = face_colours | random_change(
                start.sides, start.hidden, face_colours, colours, rng
            )
            result = score(changed, min(best[0], _MOST_COUNTED))
            tries_without_gain = 0 if result < best else tries_without_gain + 1
            if result <= best:
                face_colours, best = changed, result
        if best == _PERFECT:
            return draft.repainted(face_colours)
    return None


def _solvable_start(
    draft: PuzzleSet, colours: Sequence[int], rng: random.Random, budget: Budget
) -> _Start | None:
    shape = draft.shape
    blanks = sorted(draft.faces_in(BLANK))
    orientations = _random_orientations(draft, rng, budget)
    if orientations is None:
        return None
    face_colours: FaceColours = {}
    sides = []
    for side in range(len(shape.sides)):
        faces = [
            PieceFace(piece, shape.configurations[o][side]) for piece, o in enumerate(orientations)
        ]
        present = {draft.pieces[piece][face] for piece, face in faces}
        sides.append([at for at in faces if draft.pieces[at.piece][at.face] == BLANK])
        lacking = [colour for colour in colours if colour not in present]
        face_colours.update(zip(sides[-1], rng.sample(lacking, len(sides[-1])), strict=True))
    if shape.has_pairs and len(blanks) == len(draft) * len(shape.faces):
        for near, far in ((sides[0], sides[2]), (sides[1], sides[3])):
            for piece, following in planted_direction(len(draft), rng):
                face_colours[far[piece]] = face_colours[near[following]]
    hidden = [face for face in blanks if face not in face_colours]
    return _Start(face_colours | {face: rng.choice(colours) for face in hidden}, sides, hidden)


def _random_orientations(draft: PuzzleSet, rng: random.Random, budget: Budget) -> list[int] | None:
    """Pick a random orientation for each piece, such that the painted faces do not clash."""
    count = len(draft.shape.configurations)
    orientations = [rng.randrange(count) for _ in draft.pieces]
    begun = [number for number, piece in enumerate(draft.pieces) if set(piece) != {BLANK}]
    if not begun:
        return orientations
    rng.shuffle(begun)
    # Each blank stands in as a colour of its own, which can never clash.
    unused_colours = itertools.count(len(draft.palette))
    pieces = tuple(
        tuple(next(unused_colours) if c == BLANK else c for c in draft.pieces[n]) for n in begun
    )
    found = list(itertools.islice(solutions(replace(draft, pieces=pieces), budget), 12))
    if not found:
        return None
    symmetry = rng.randrange(len(draft.shape.symmetries))
    for number, piece, row in zip(begun, pieces, rng.choice(found).tower, strict=True):
        orientations[number] = draft.shape.rows(piece).index(
            draft.shape.symmetric_rows(row)[symmetry]
        )
    return orientations


def random_change(
    sides: Sequence[Sequence[PieceFace]],
    hidden: Sequence[PieceFace],
    face_colours: FaceColours,
    colours: Sequence[int],
    rng: random.Random,
) -> FaceColours:
    """Repaint a hidden face, or swap two colours within a side. Either keeps the win."""
    sides = [faces for faces in sides if len(faces) > 1]
    if hidden and (not sides or rng.random() < _CHANCE_OF_REPAINT):
        face = rng.choice(hidden)
        return {} if face_colours[face] == WILD else {face: rng.choice(colours)}
    if not sides:
        return {}
    first, second = rng.sample(rng.choice(sides), 2)
    return {first: face_colours[second], second: face_colours[first]}
