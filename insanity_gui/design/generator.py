"""Fills a set's blank faces so that it has exactly one solution.

A solution is planted first. Small changes that keep it are then tried at random, and kept unless
they add solutions. Only the seed decides the result: time can end the search, but not steer it.
"""

import itertools
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from insanity_gui.puzzle.palette import extended_palette
from insanity_gui.puzzle.position import Position, check
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.solver.budget import Budget
from insanity_gui.solver.search import count_up_to, solutions

Face = tuple[int, int]  # piece, face
Paint = dict[Face, int]
Miss = Callable[[PuzzleSet], int]  # how far a unique set is from what is wanted

_MOST_COUNTED = 24
_MOST_PLANTINGS = 400


@dataclass(frozen=True)
class _Planting:
    paint: Paint
    sides: list[list[Face]]  # the blank faces that show on each side
    hidden: list[Face]


def new_seed() -> int:
    """Short enough to note down."""
    return random.randrange(1_000_000)


def generate(
    draft: PuzzleSet, seed: int, budget: Budget, miss: Miss = lambda _: 0
) -> PuzzleSet | None:
    """None if nothing is found before the search gives up. Raises `Stopped` if time ends first."""
    rng, tried = random.Random(seed), itertools.count(1)
    draft = replace(draft, palette=extended_palette(draft.palette, len(draft)))
    spare = [colour for colour in range(len(draft.palette)) if colour not in draft.face_counts]
    colours = [*draft.face_counts, *spare][: max(len(draft), len(draft.face_counts))]
    blanks = draft.count_of(BLANK)
    scrambles = len(draft) > 1 and any(set(piece) == {BLANK} for piece in draft.pieces)

    def score(paint: Paint, bound: int) -> tuple[int, int]:
        budget.report("generating", next(tried))
        puzzle = draft.repainted(paint)
        count = count_up_to(puzzle, bound + 1, budget)
        if count > 1:
            return count, 0
        gives_itself_away = scrambles and check(puzzle, Position.as_listed(len(draft))).won
        return 1, 1000 if gives_itself_away else miss(puzzle)

    for _ in range(_MOST_PLANTINGS if blanks else 1):
        planting = _plant(draft, colours, rng, budget)
        if planting is None:
            return None
        paint, best, idle = planting.paint, score(planting.paint, _MOST_COUNTED), 0
        while best != (1, 0) and idle < 3 * blanks:
            changed = paint | _change(planting, paint, colours, rng)
            result = score(changed, min(best[0], _MOST_COUNTED))
            idle = 0 if result < best else idle + 1
            if result <= best:
                paint, best = changed, result
        if best == (1, 0):
            return draft.repainted(paint)
    return None


def _plant(
    draft: PuzzleSet, colours: Sequence[int], rng: random.Random, budget: Budget
) -> _Planting | None:
    shape, blanks = draft.shape, sorted(draft.faces_in(BLANK))
    standing = _stand(draft, rng, budget)
    if standing is None:
        return None
    paint: Paint = {}
    sides = []
    for side in range(len(shape.sides)):
        faces = [(piece, shape.configurations[o][side]) for piece, o in enumerate(standing)]
        present = {draft.pieces[piece][face] for piece, face in faces}
        sides.append([(p, face) for p, face in faces if draft.pieces[p][face] == BLANK])
        lacking = [colour for colour in colours if colour not in present]
        paint.update(zip(sides[-1], rng.sample(lacking, len(sides[-1])), strict=True))
    if shape.has_pairs and len(blanks) == len(draft) * len(shape.faces):
        # A direction in several cycles gives several solutions, so make each a single cycle.
        for near, far in ((sides[0], sides[2]), (sides[1], sides[3])):
            cycle = rng.sample(range(len(draft)), len(draft))
            for piece, following in zip(cycle, [*cycle[1:], cycle[0]], strict=True):
                paint[far[piece]] = paint[near[following]]
    hidden = [face for face in blanks if face not in paint]
    return _Planting(paint | {face: rng.choice(colours) for face in hidden}, sides, hidden)


def _stand(draft: PuzzleSet, rng: random.Random, budget: Budget) -> list[int] | None:
    """A random orientation for each piece, such that the painted faces do not clash."""
    count = len(draft.shape.configurations)
    standing = [rng.randrange(count) for _ in draft.pieces]
    begun = [number for number, piece in enumerate(draft.pieces) if set(piece) != {BLANK}]
    if not begun:
        return standing
    rng.shuffle(begun)
    # Each blank stands in as a colour of its own, which can never clash.
    fresh = itertools.count(len(draft.palette))
    pieces = tuple(tuple(next(fresh) if c == BLANK else c for c in draft.pieces[n]) for n in begun)
    found = list(itertools.islice(solutions(replace(draft, pieces=pieces), budget), 12))
    if not found:
        return None
    symmetry = rng.randrange(len(draft.shape.symmetries))
    for number, piece, row in zip(begun, pieces, rng.choice(found).tower, strict=True):
        standing[number] = draft.shape.rows(piece).index(draft.shape.symmetric_rows(row)[symmetry])
    return standing


def _change(planting: _Planting, paint: Paint, colours: Sequence[int], rng: random.Random) -> Paint:
    """Repaint a hidden face, or swap two colours within a side."""
    sides = [faces for faces in planting.sides if len(faces) > 1]
    if planting.hidden and (not sides or rng.random() < 0.85):
        return {rng.choice(planting.hidden): rng.choice(colours)}
    if not sides:
        return {}
    first, second = rng.sample(rng.choice(sides), 2)
    return {first: paint[second], second: paint[first]}
