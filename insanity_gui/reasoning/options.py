"""What is still open for each piece.

A cube's *options* are the six ways to give its pairs their roles, and any other piece's are its
ways to stand. A *state* has a bit for each option that is still open. A candidate is alive while
an option that has it is open, so what follows inside one cube needs no step of its own.
"""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache

from insanity_gui.puzzle.notes import Mark, Marked, Notes, candidate_of, ways_to_stand
from insanity_gui.puzzle.roles import FRONT_BACK, HIDDEN, LEFT_RIGHT, ROLES
from insanity_gui.puzzle.sets import PuzzleSet, Row

State = tuple[int, ...]
Pair = tuple[int, int]  # A pair is the colours of two opposite faces.

# Each of a cube's options puts a pair in each role. The solver numbers them in the same way.
PAIR_IN_ROLE = tuple(itertools.permutations(range(3)))
# Each of a cube's candidates has a bit for each option that includes it.
_CANDIDATES = tuple(
    sum(1 << option for option, pairs in enumerate(PAIR_IN_ROLE) if pairs[role] == pair)
    for role in ROLES
    for pair in range(3)
)


def options_with(pair: int, role: int) -> int:
    return _CANDIDATES[candidate_of(pair, role)]


@cache
def pairs_in(options: int, role: int) -> tuple[int, ...]:
    return tuple(pair for pair in range(3) if options & options_with(pair, role))


@cache
def roles_of(options: int, pair: int) -> tuple[int, ...]:
    return tuple(role for role in ROLES if options & options_with(pair, role))


def mark_of(options: int, pair: int) -> Mark | None:
    roles = frozenset(roles_of(options, pair))
    return next((mark for mark in Mark if mark.value == roles), None)


def set_bits(number: int) -> Iterator[int]:
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


@lru_cache(maxsize=4096)
def each_option(options: int) -> tuple[int, ...]:
    return tuple(set_bits(options))


def intersection(first: State, second: State) -> State:
    return tuple(map(int.__and__, first, second))


def narrowed(state: State, piece: int, options: int) -> State:
    """Keep only these of a piece's options."""
    return (*state[:piece], state[piece] & options, *state[piece + 1 :])


def open_options(state: State) -> int:
    return sum(map(int.bit_count, state))


class Options(ABC):
    """All that differs between reasoning about cubes and about other shapes."""

    def __init__(self, puzzle: PuzzleSet, start: State) -> None:
        self.puzzle, self.start = puzzle, start

    @abstractmethod
    def candidates(self, piece: int) -> Sequence[int]:
        """Return, for each candidate, the options that have it."""

    @abstractmethod
    def option_of(self, piece: int, orientation: int) -> int:
        """Return the bit of the option that an orientation takes."""

    @abstractmethod
    def alike(self, piece: int, options: int) -> int:
        """Widen these options to all that show the same colours."""

    def is_settled(self, piece: int, options: int) -> bool:
        """Say whether all these options show the same colours."""
        return not options & ~self.alike(piece, options & -options)

    def is_finished(self, state: State) -> bool:
        return all(itertools.starmap(self.is_settled, enumerate(state)))

    def open_candidates(self, state: State) -> Iterator[tuple[int, int]]:
        """Yield each piece and candidate that is neither crossed out nor sure."""
        for piece, options in enumerate(state):
            for candidate, having in enumerate(self.candidates(piece)):
                if options & having and options & ~self.alike(piece, options & having):
                    yield piece, candidate

    def state_of(self, notes: Notes, orientations: Sequence[int]) -> State:
        state = list(self.start)
        for note in notes.written:
            if isinstance(note, Marked):
                state[note.piece] &= self.allowed_by(note)
            else:
                state[note.piece] &= self.option_of(note.piece, orientations[note.piece])
        return tuple(state)

    def allowed_by(self, mark: Marked) -> int:
        having = self.candidates(mark.piece)[mark.candidate]
        return having if mark.placed else self.start[mark.piece] & ~having

    def marks_between(self, before: State, after: State) -> list[Marked]:
        """List the marks that lead from one state to the other: placings, then crossings."""
        marks = []
        for piece, (options, wanted) in enumerate(zip(before, after, strict=True)):
            for placed in (True, False):
                for candidate in range(len(self.candidates(piece))):
                    allowed = self.allowed_by(mark := Marked(piece, candidate, placed))
                    if not wanted & ~allowed and options & ~allowed:
                        marks.append(mark)
                        options &= allowed
        return marks


class CubeOptions(Options):
    def __init__(self, puzzle: PuzzleSet) -> None:
        every = (1 << len(PAIR_IN_ROLE)) - 1
        start = (1 if puzzle.is_left_out(cube) else every for cube in range(len(puzzle)))
        super().__init__(puzzle, tuple(start))
        self.pairs: list[tuple[Pair, ...]] = [_pairs_of(cube) for cube in puzzle.pieces]

    def candidates(self, piece: int) -> Sequence[int]:
        return _CANDIDATES

    def option_of(self, piece: int, orientation: int) -> int:
        front, right, *_ = self.puzzle.shape.configurations[orientation]
        return options_with(front // 2, FRONT_BACK) & options_with(right // 2, LEFT_RIGHT)

    def alike(self, piece: int, options: int) -> int:
        return _alike(self.pairs[piece], options, swapped=False)

    def has_twin(self, cube: int, pair: int) -> bool:
        return self.pairs[cube].count(self.pairs[cube][pair]) > 1

    def is_symmetric(self, state: State) -> bool:
        """Say whether front-back and left-right are still interchangeable."""
        return all(
            _alike(pairs, options, swapped=True) == _alike(pairs, options, swapped=False)
            for pairs, options in zip(self.pairs, state, strict=True)
        )

    def mirrored(self, state: State) -> State:
        """Swap front-back and left-right throughout a state."""
        return tuple(
            _alike(p, left, swapped=True) for p, left in zip(self.pairs, state, strict=True)
        )

    def both_ways(self, state: State) -> State:
        """Keep only the options that are still open when the two directions are swapped."""
        return intersection(state, self.mirrored(state))

    def colours_in(self, cube: int, options: int, role: int) -> list[Pair]:
        """List the colours of the different pairs that can still take a role."""
        return list(dict.fromkeys(self.pairs[cube][pair] for pair in pairs_in(options, role)))


class RowOptions(Options):
    """The options of pieces without pairs, where each way to stand is also a candidate."""

    def __init__(self, puzzle: PuzzleSet) -> None:
        self.rows: list[list[Row]] = [ways_to_stand(puzzle, n) for n in range(len(puzzle))]
        super().__init__(puzzle, tuple((1 << len(rows)) - 1 for rows in self.rows))

    def candidates(self, piece: int) -> Sequence[int]:
        return self._bits[: len(self.rows[piece])]

    def option_of(self, piece: int, orientation: int) -> int:
        return 1 << self.rows[piece].index(self.puzzle.row(piece, orientation))

    def alike(self, piece: int, options: int) -> int:
        return options

    def rows_in(self, piece: int, options: int) -> list[Row]:
        return [self.rows[piece][option] for option in each_option(options & self.start[piece])]

    @cached_property
    def _bits(self) -> list[int]:
        return [1 << option for option in range(len(self.puzzle.shape.configurations))]


@lru_cache(maxsize=8)
def options_of(puzzle: PuzzleSet) -> CubeOptions | RowOptions:
    return CubeOptions(puzzle) if puzzle.shape.has_pairs else RowOptions(puzzle)


def doubles_and_twins(cubes: Iterable[Sequence[int]]) -> tuple[int, int]:
    """Count the pairs of one colour, and the cubes with twin pairs, both of which catch the eye."""
    by_cube = [_pairs_of(cube) for cube in cubes]
    doubles = sum(first == second for pairs in by_cube for first, second in pairs)
    return doubles, sum(len(set(pairs)) < len(pairs) for pairs in by_cube)


def _pairs_of(cube: Sequence[int]) -> tuple[Pair, ...]:
    """Return a cube's pairs with the lower colour first, so that twins are equal."""
    return tuple((min(cube[n : n + 2]), max(cube[n : n + 2])) for n in (0, 2, 4))


@lru_cache(maxsize=16384)
def _alike(pairs: tuple[Pair, ...], options: int, *, swapped: bool) -> int:
    """Return the options that show what these do, or would with the directions swapped."""
    roles = (LEFT_RIGHT, FRONT_BACK, HIDDEN) if swapped else ROLES
    shown = {tuple(pairs[PAIR_IN_ROLE[o][role]] for role in roles) for o in each_option(options)}
    return sum(
        1 << option
        for option, in_role in enumerate(PAIR_IN_ROLE)
        if tuple(pairs[pair] for pair in in_role) in shown
    )
