"""Choices that cannot go wrong. Only `either_way` asks the solver, and its steps say so."""

from collections.abc import Iterator

from insanity_gui.puzzle.notes import Marked, candidate_of, role_and_pair
from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN
from insanity_gui.reasoning.options import (
    CubeOptions,
    Options,
    State,
    narrowed,
    options_with,
    roles_of,
)
from insanity_gui.reasoning.steps import EitherWay, Step, Symmetry, Twins
from insanity_gui.solver.completions import Completions


def by_symmetry(options: Options, state: State) -> Iterator[Step]:
    if isinstance(options, CubeOptions):
        marks = _first_directions(options, state)
    else:
        marks = _first_rows(options, state)
    for mark in marks:
        yield Step(Symmetry(mark), state, narrowed(state, mark.piece, options.allowed_by(mark)))


def _first_directions(options: CubeOptions, state: State) -> Iterator[Marked]:
    """Put a shown pair front-back. Skip one with a twin, which may only seem to be shown."""
    if options.is_symmetric(state):
        for cube, left in enumerate(state):
            for pair in range(3):
                is_shown = not left & options_with(pair, HIDDEN)
                if is_shown and len(roles_of(left, pair)) > 1 and not options.has_twin(cube, pair):
                    yield Marked(cube, candidate_of(pair, FRONT_BACK), True)


def _first_rows(options: Options, state: State) -> Iterator[Marked]:
    """Keep any one piece as it is listed, if the stack can stand in every way that it can."""
    shape = options.puzzle.shape
    if state == options.start and len(shape.symmetries) == len(shape.configurations):
        for piece, left in enumerate(state):
            if left.bit_count() > 1:
                yield Marked(piece, options.option_of(piece, 0).bit_length() - 1, True)


def between_twins(options: Options, state: State) -> Step | None:
    """Settle a cube whose last options differ only in which twin is where."""
    for piece, left in enumerate(state):
        if left.bit_count() > 1 and options.is_settled(piece, left):
            return Step(Twins(piece), state, narrowed(state, piece, left & -left))
    return None


def either_way(options: Options, state: State, completions: Completions) -> Iterator[Step]:
    """Yield the answers to each question that has more than one right answer."""

    def step(mark: Marked, kept: int) -> Step:
        return Step(EitherWay(mark), state, narrowed(state, mark.piece, kept))

    if not isinstance(options, CubeOptions):
        for piece, left in enumerate(state):
            rows = [(n, bit) for n, bit in enumerate(options.candidates(piece)) if left & bit]
            if len(rows) > 1 and all(completions.exist(narrowed(state, piece, b)) for _, b in rows):
                yield from (step(Marked(piece, row, True), bit) for row, bit in rows)
        return
    questions = list(options.open_candidates(state))
    about_hiding = [asked for asked in questions if role_and_pair(asked[1])[0] == HIDDEN]
    both_ways = options.both_ways(state)
    # While a win's directions can be swapped, both answers about one may be the same win.
    if options.is_symmetric(state) or (
        about_hiding and all(both_ways) and completions.exist(both_ways)
    ):
        questions = about_hiding
    for cube, candidate in questions:
        having = options.alike(cube, state[cube] & options.candidates(cube)[candidate])
        if all(completions.exist(narrowed(state, cube, kept)) for kept in (~having, having)):
            yield step(Marked(cube, candidate, True), having)
            yield step(Marked(cube, candidate, False), ~having)
