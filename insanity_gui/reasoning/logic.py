"""A set as a person reasons about it: each piece's options, and the counts that bind them.

A cube's options are the six ways to give its pairs their roles, and any other piece's are its rows.
A *state* has a bit for each option that is still open. For cubes it never holds more than pencil
marks can say, so every step of an argument can be written down.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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

State = tuple[int, ...]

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


@dataclass(frozen=True, eq=False)
class CountRule:
    """How many faces of a colour go in one place: a role for cubes, and a side otherwise."""

    colour: int
    place: int
    least: int
    most: int
    # Each piece that has the colour, with its options that put none, one and two faces there.
    members: tuple[tuple[int, int, int, int], ...]

    def bounds(self, state: Sequence[int]) -> tuple[int, int]:
        """How many faces are sure to go there, and how many still could."""
        sure = possible = 0
        for piece, none, one, two in self.members:
            options = state[piece]
            if not options & none:
                sure += 1 if options & one else 2
            possible += 2 if options & two else 1 if options & one else 0
        return sure, possible

    def shares(self, state: Sequence[int]) -> dict[int, tuple[int, int]]:
        """`bounds`, piece by piece."""
        amounts = (
            (piece, [faces for faces, given in enumerate(by_faces) if given & state[piece]])
            for piece, *by_faces in self.members
        )
        return {piece: (faces[0], faces[-1]) for piece, faces in amounts if faces}

    def keeps(self, state: Sequence[int], room: int, spare: int) -> Iterator[tuple[int, int]]:
        """The options that neither add over `room` faces nor give up over `spare`, by piece."""
        for piece, none, one, two in self.members:
            options = state[piece]
            low = 0 if options & none else 1 if options & one else 2
            high = 2 if options & two else 1 if options & one else 0
            if high - low > min(room, spare):
                yield piece, sum((none, one, two)[max(0, high - spare) : low + room + 1])


class Logic:
    def __init__(self, puzzle: PuzzleSet) -> None:
        self.puzzle, shape = puzzle, puzzle.shape
        self.cubes = bool(shape.pairs)
        self.rows = [] if self.cubes else [sorted(set(shape.rows(p))) for p in puzzle.pieces]
        sizes = [len(ROLE_OPTIONS)] * len(puzzle) if self.cubes else map(len, self.rows)
        self.start: State = tuple((1 << size) - 1 for size in sizes)
        holders: dict[int, list[int]] = {c: [] for c in puzzle.in_order(puzzle.face_counts)}
        for number, piece in enumerate(puzzle.pieces):
            for colour in holders.keys() & piece:
                holders[colour].append(number)
        complete = puzzle.rule == "complete"
        places = (HIDDEN, FRONT_BACK, LEFT_RIGHT) if self.cubes else range(len(shape.sides))
        self.counts = [
            self._count(colour, place, pieces, complete)
            for place in places
            for colour, pieces in holders.items()
        ]

    def written(self, options: int) -> int:
        """What is left of this knowledge once it is put as marks."""
        return _AS_MARKED[options] if self.cubes else options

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
            before, state = state, tuple(map(self.written, left))
            if state == before:
                return state, rounds

    def option_of(self, piece: int, orientation: int) -> int:
        """The bit of the option that an orientation takes."""
        if not self.cubes:
            return 1 << self.rows[piece].index(self.puzzle.row(piece, orientation))
        front, right, *_ = self.puzzle.shape.configurations[orientation]
        return options_with(front // 2, Mark.FRONT_BACK) & options_with(right // 2, Mark.LEFT_RIGHT)

    def rows_in(self, piece: int, options: int) -> list[Row]:
        return [row for index, row in enumerate(self.rows[piece]) if options >> index & 1]

    def state_of(self, notes: Notes, orientations: Sequence[int]) -> State:
        state = list(self.start)
        for (piece, pair), mark in notes.marks.items():
            state[piece] &= options_with(pair, mark)
        for piece, row in notes.ruled_out:
            state[piece] &= ~(1 << self.rows[piece].index(row))
        for piece in notes.locked:
            state[piece] &= self.option_of(piece, orientations[piece])
        return tuple(state)

    def symmetric(self, state: State) -> bool:
        """Whether nothing yet tells one direction, or one side, from another."""
        if not self.cubes:
            return state == self.start
        return not any({Mark.FRONT_BACK, Mark.LEFT_RIGHT} & set(marks_of(o)) for o in set(state))

    def questions(self, state: State) -> Iterator[tuple[int, list[int]]]:
        """Each open question, as a piece and its options under each answer."""
        for piece, options in enumerate(state):
            if not self.cubes:
                if options.bit_count() > 1:
                    yield piece, [1 << i for i in range(options.bit_length()) if options >> i & 1]
                continue
            asked = set()
            for pair, mark in enumerate(marks_of(options)):
                either = (Mark.FRONT_BACK, Mark.LEFT_RIGHT) if mark else (Mark.HIDDEN, Mark.SHOWN)
                answers = [options & options_with(pair, answer) for answer in either]
                if all(answers) and answers[0] not in asked:
                    asked.update(answers)
                    yield piece, answers

    def _count(self, colour: int, place: int, pieces: list[int], complete: bool) -> CountRule:
        members = []
        for piece in pieces:
            by_faces = [0, 0, 0]
            for index, faces in enumerate(self._faces_put(piece, colour, place)):
                by_faces[faces] |= 1 << index
            members.append((piece, by_faces[0], by_faces[1], by_faces[2]))
        total = self.puzzle.face_counts[colour]
        if not self.cubes:
            least, most = (
                int(
                    complete
                    or total >= len(self.puzzle.shape.sides) == len(self.puzzle.shape.faces)
                ),
                1,
            )
        elif place == HIDDEN:
            least, most = total - 4, total - 4 * complete
        else:
            least, most = 2 * complete, 2
        return CountRule(colour, place, least, most, tuple(members))

    def _faces_put(self, piece: int, colour: int, place: int) -> list[int]:
        """For each option, how many faces of the colour it puts in the place."""
        if not self.cubes:
            return [row[place] == colour for row in self.rows[piece]]
        faces = self.puzzle.pieces[piece]
        by_pair = [(faces[a] == colour) + (faces[b] == colour) for a, b in self.puzzle.shape.pairs]
        return [by_pair[roles.index(place)] for roles in ROLE_OPTIONS]


logic_of = lru_cache(maxsize=4)(Logic)


def narrowed(state: State, piece: int, options: int) -> State:
    return (*state[:piece], options, *state[piece + 1 :])


def notes_for(logic: Logic, state: State, piece: int, notes: Notes) -> list[Note]:
    """What must be written for the notes to say all that the state does about a piece."""
    wanted: list[Note]
    if logic.cubes:
        wanted = [
            Marked(piece, pair, mark) for pair, mark in enumerate(marks_of(state[piece])) if mark
        ]
    else:
        wanted = [RuledOut(piece, row) for row in logic.rows_in(piece, ~state[piece])]
    return [note for note in wanted if note not in notes.written]
