"""A set as a person reasons about it: each piece's options, and the counts that bind them.

A cube's options are the six ways to give its pairs their roles, and any other piece's are its rows.
A *state* has a bit for each option that is still open. For cubes it never holds more than pencil
marks can say, so every step of an argument can be written down.
"""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from insanity_gui.puzzle.notes import (
    FRONT_BACK,
    HIDDEN,
    LEFT_RIGHT,
    Mark,
    Marked,
    Note,
    Notes,
    RuledOut,
)
from insanity_gui.puzzle.sets import PuzzleSet, Row
from insanity_gui.reasoning.state import CountRule
from insanity_gui.reasoning.state import State as State
from insanity_gui.reasoning.steps import Technique

Question = tuple[int, list[int]]  # a piece, and its options under each answer

# The role of each pair, in the order of the pair model's options.
ROLE_OPTIONS = tuple(
    tuple(FRONT_BACK if p == across else LEFT_RIGHT if p == along else HIDDEN for p in range(3))
    for across, along in itertools.permutations(range(3), 2)
)


@cache
def options_with(pair: int, mark: Mark) -> int:
    return sum(1 << index for index, roles in enumerate(ROLE_OPTIONS) if roles[pair] in mark.value)


@lru_cache(maxsize=64)
def marks_of(options: int) -> tuple[Mark | None, ...]:
    """The strongest true mark for each pair of a cube."""
    strongest_first = (Mark.HIDDEN, Mark.FRONT_BACK, Mark.LEFT_RIGHT, Mark.SHOWN)
    return tuple(
        next(
            (mark for mark in strongest_first if options & options_with(pair, mark) == options),
            None,
        )
        for pair in range(3)
    )


def _as_marked(options: int) -> int:
    written = 0b111111 if options else 0
    for pair, mark in enumerate(marks_of(options)):
        written &= options_with(pair, mark) if mark else written
    return written


_AS_MARKED = [_as_marked(options) for options in range(64)]


class PieceOptions(ABC):
    """What a piece's options are. Cubes and other shapes are reasoned about alike but for this."""

    start: State
    places: Sequence[int]  # where the faces of a colour are counted
    directions: tuple[int, ...]  # the roles along which chains of pieces are followed
    orienting_technique: Technique

    @abstractmethod
    def written(self, options: int) -> int:
        """What is left of this knowledge once it is put as notes."""

    @abstractmethod
    def notes(self, piece: int, options: int) -> list[Note]:
        """The notes which say that a piece has these options."""

    @abstractmethod
    def option_of(self, piece: int, orientation: int) -> int:
        """The bit of the option that an orientation takes."""

    @abstractmethod
    def symmetric(self, state: State) -> bool:
        """Whether nothing yet tells one direction, or one side, from another."""

    @abstractmethod
    def questions(self, state: State) -> Iterator[Question]:
        """Each open question."""

    @abstractmethod
    def limits(self, colour: int, place: int) -> tuple[int, int]:
        """The fewest and the most faces of the colour that a solution has in the place."""

    @abstractmethod
    def faces_put(self, piece: int, colour: int, place: int) -> list[int]:
        """For each option, how many faces of the colour it puts in the place."""

    @abstractmethod
    def counting_technique(self, places: Sequence[int]) -> Technique:
        """What an argument that counts in these places is called."""

    @abstractmethod
    def ready_to_orient(self, state: State) -> list[int]:
        """The pieces of which enough is known to stand them."""

    def rows_in(self, piece: int, options: int) -> list[Row]:
        """The rows among these options."""
        return []

    def with_known_row(self, state: State) -> list[int]:
        """The pieces whose colour on each side is known."""
        return []

    def changed_pairs(self, before: int, after: int) -> list[int]:
        """The pairs to look at when a piece's options go from `before` to `after`."""
        return []

    def first_directions(self, state: State) -> Iterator[tuple[int, int]]:
        """Each piece, with the options it keeps, that could be the first to have a direction."""
        return iter(())


class RoleOptions(PieceOptions):
    """A cube's options: the six ways to give its pairs their roles."""

    places = (HIDDEN, FRONT_BACK, LEFT_RIGHT)
    directions = (FRONT_BACK, LEFT_RIGHT)
    orienting_technique = Technique.CHAIN

    def __init__(self, puzzle: PuzzleSet) -> None:
        self._puzzle = puzzle
        self._complete = puzzle.rule == "complete"
        self.start = ((1 << len(ROLE_OPTIONS)) - 1,) * len(puzzle)

    def written(self, options: int) -> int:
        return _AS_MARKED[options]

    def notes(self, piece: int, options: int) -> list[Note]:
        return [Marked(piece, pair, mark) for pair, mark in enumerate(marks_of(options)) if mark]

    def option_of(self, piece: int, orientation: int) -> int:
        front, right, *_ = self._puzzle.shape.configurations[orientation]
        return options_with(front // 2, Mark.FRONT_BACK) & options_with(right // 2, Mark.LEFT_RIGHT)

    def symmetric(self, state: State) -> bool:
        return not any({Mark.FRONT_BACK, Mark.LEFT_RIGHT} & set(marks_of(o)) for o in set(state))

    def questions(self, state: State) -> Iterator[Question]:
        for piece, options in enumerate(state):
            asked = set()
            for pair, mark in enumerate(marks_of(options)):
                either = (Mark.FRONT_BACK, Mark.LEFT_RIGHT) if mark else (Mark.HIDDEN, Mark.SHOWN)
                answers = [options & options_with(pair, answer) for answer in either]
                if all(answers) and answers[0] not in asked:
                    asked.update(answers)
                    yield piece, answers

    def limits(self, colour: int, place: int) -> tuple[int, int]:
        if place != HIDDEN:
            return (2, 2) if self._complete else (0, 2)
        total = self._puzzle.face_counts[colour]
        return total - 4, total - 4 if self._complete else total

    def faces_put(self, piece: int, colour: int, place: int) -> list[int]:
        faces = self._puzzle.pieces[piece]
        by_pair = [(faces[a], faces[b]).count(colour) for a, b in self._puzzle.shape.pairs]
        return [by_pair[roles.index(place)] for roles in ROLE_OPTIONS]

    def counting_technique(self, places: Sequence[int]) -> Technique:
        hidden = all(place == HIDDEN for place in places)
        return Technique.HIDDEN_COUNT if hidden else Technique.DIRECTION_COUNT

    def ready_to_orient(self, state: State) -> list[int]:
        """Cubes wait until all roles are known, since a chain can run through any of them."""
        settled = _settled(state)
        return settled if len(settled) == len(state) else []

    def changed_pairs(self, before: int, after: int) -> list[int]:
        old, new = marks_of(before), marks_of(after)
        pairs = [pair for pair in range(3) if new[pair] != old[pair]]
        return [pair for pair in pairs if new[pair] != Mark.SHOWN] or pairs

    def first_directions(self, state: State) -> Iterator[tuple[int, int]]:
        if self.symmetric(state):
            for piece, answers in self.questions(state):
                if not self.symmetric(narrowed(state, piece, answers[0])):
                    yield piece, answers[0]


class RowOptions(PieceOptions):
    """The options of a piece without pairs: the different rows that it can show."""

    directions = ()
    orienting_technique = Technique.STAND

    def __init__(self, puzzle: PuzzleSet) -> None:
        self._puzzle = puzzle
        self._complete = puzzle.rule == "complete"
        self._rows = [sorted(set(puzzle.shape.rows(piece))) for piece in puzzle.pieces]
        self.start = tuple((1 << len(rows)) - 1 for rows in self._rows)
        self.places = range(len(puzzle.shape.sides))

    def written(self, options: int) -> int:
        return options

    def notes(self, piece: int, options: int) -> list[Note]:
        return [RuledOut(piece, row) for row in self.rows_in(piece, ~options)]

    def option_of(self, piece: int, orientation: int) -> int:
        return 1 << self._rows[piece].index(self._puzzle.row(piece, orientation))

    def symmetric(self, state: State) -> bool:
        return state == self.start

    def questions(self, state: State) -> Iterator[Question]:
        for piece, options in enumerate(state):
            if options.bit_count() > 1:
                yield piece, [1 << i for i in range(options.bit_length()) if options >> i & 1]

    def limits(self, colour: int, place: int) -> tuple[int, int]:
        shape = self._puzzle.shape
        all_faces_show = len(shape.sides) == len(shape.faces)
        fills_every_side = all_faces_show and self._puzzle.face_counts[colour] >= len(shape.sides)
        return (1, 1) if self._complete or fills_every_side else (0, 1)

    def faces_put(self, piece: int, colour: int, place: int) -> list[int]:
        return [int(row[place] == colour) for row in self._rows[piece]]

    def counting_technique(self, places: Sequence[int]) -> Technique:
        return Technique.SIDE_COUNT

    def ready_to_orient(self, state: State) -> list[int]:
        return _settled(state)

    def rows_in(self, piece: int, options: int) -> list[Row]:
        return [row for index, row in enumerate(self._rows[piece]) if options >> index & 1]

    def with_known_row(self, state: State) -> list[int]:
        return _settled(state)


def _settled(state: State) -> list[int]:
    """The pieces that have one option left."""
    return [piece for piece, options in enumerate(state) if options.bit_count() == 1]


class Logic:
    def __init__(self, puzzle: PuzzleSet) -> None:
        self.puzzle = puzzle
        self.options: PieceOptions = (
            RoleOptions(puzzle) if puzzle.shape.has_pairs else RowOptions(puzzle)
        )
        self.start = self.options.start
        holders: dict[int, list[int]] = {c: [] for c in puzzle.in_order(puzzle.face_counts)}
        for number, piece in enumerate(puzzle.pieces):
            for colour in holders.keys() & piece:
                holders[colour].append(number)
        self.counts = [
            self._count(colour, place, pieces)
            for place in self.options.places
            for colour, pieces in holders.items()
        ]

    def written(self, options: int) -> int:
        return self.options.written(options)

    def close(self, state: State) -> tuple[State | None, int]:
        """All that counting can find, or None for a contradiction, and the rounds that it took."""
        rounds = 0
        while True:
            rounds += 1
            left = list(state)
            for count in self.counts:
                sure, possible = count.bounds(state)
                room, spare = count.most - sure, possible - count.least
                if room < 0 or spare < 0:
                    return None, rounds
                if sure != possible and (room < 2 or spare < 2):
                    for piece, kept in count.keeps(state, room, spare):
                        left[piece] &= kept
            if not all(left):
                return None, rounds
            before, state = state, tuple(map(self.options.written, left))
            if state == before:
                return state, rounds

    def option_of(self, piece: int, orientation: int) -> int:
        return self.options.option_of(piece, orientation)

    def rows_in(self, piece: int, options: int) -> list[Row]:
        return self.options.rows_in(piece, options)

    def state_of(self, notes: Notes, orientations: Sequence[int]) -> State:
        state = list(self.start)
        for (piece, pair), mark in notes.marks.items():
            state[piece] &= options_with(pair, mark)
        for piece, row in notes.ruled_out:
            state[piece] &= ~(1 << self.rows_in(piece, self.start[piece]).index(row))
        for piece in notes.locked:
            state[piece] &= self.option_of(piece, orientations[piece])
        return tuple(state)

    def symmetric(self, state: State) -> bool:
        return self.options.symmetric(state)

    def questions(self, state: State) -> Iterator[Question]:
        return self.options.questions(state)

    def _count(self, colour: int, place: int, pieces: list[int]) -> CountRule:
        members = []
        for piece in pieces:
            by_faces = [0, 0, 0]
            for index, faces in enumerate(self.options.faces_put(piece, colour, place)):
                by_faces[faces] |= 1 << index
            members.append((piece, by_faces[0], by_faces[1], by_faces[2]))
        least, most = self.options.limits(colour, place)
        return CountRule(colour, place, least, most, tuple(members))


logic_of = lru_cache(maxsize=4)(Logic)


def narrowed(state: State, piece: int, options: int) -> State:
    return (*state[:piece], options, *state[piece + 1 :])


def notes_for(logic: Logic, state: State, piece: int, notes: Notes) -> list[Note]:
    """What must be written for the notes to say all that the state does about a piece."""
    return [note for note in logic.options.notes(piece, state[piece]) if note not in notes.written]
