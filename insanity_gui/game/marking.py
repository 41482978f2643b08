"""Turns each action on the board into moves, so that the stack follows what is placed."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from insanity_gui.game.board import Board, Status
from insanity_gui.game.hint_id import hint_id
from insanity_gui.game.state import Game, Move, Turned
from insanity_gui.puzzle.notes import (
    Basis,
    Marked,
    Note,
    Notes,
    Supposition,
    erasure,
    opposite,
    role_and_pair,
)
from insanity_gui.puzzle.roles import DIRECTIONS, HIDDEN
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.reasoning.ladder import Ladder, completed
from insanity_gui.reasoning.options import CubeOptions, narrowed
from insanity_gui.reasoning.orienting import SIDES_OF, orienting_steps, turned_round
from insanity_gui.reasoning.parity import odd_count
from insanity_gui.reasoning.proof import guesses_among
from insanity_gui.reasoning.steps import Step
from insanity_gui.reasoning.teams import Team
from insanity_gui.solver.budget import Budget


class Finding(Enum):
    """The thing that a broken count shows."""

    WRONG_MARK = auto()
    FAILED_SUPPOSITION = auto()
    CLASHING_TRIALS = auto()  # A later trial mark was a guess, so any of them may be wrong.
    FOR_THE_GOAL = auto()  # The goal draws its own conclusion, which the claim states.


class Claim(NamedTuple):
    text: str
    button: str


class Conclusion(NamedTuple):
    step: Step  # This step holds the broken count.
    finding: Finding
    moves: Sequence[Move] = ()  # These moves act on the finding.
    supposed: Marked | None = None
    guesses: Sequence[Note] = ()  # These trial notes do not follow from what was supposed.
    is_conditional: bool = False  # The finding relies on earlier marks that nothing checked.
    claim: Claim | None = None


class Marker:
    ticked: frozenset[int] = frozenset()  # The rows of these pieces carry a tick.

    def __init__(self, game: Game, *, automatic: bool = False) -> None:
        self.game = game
        self.board = Board(game.puzzle, game.notes, game.position.orientations, automatic)

    def without_directions(self) -> "Marker":
        """Show only the hidden pairs, unless the notes already say something of a direction."""
        options = self.board.options
        if isinstance(options, CubeOptions) and options.is_symmetric(self.board.noted_state):
            self.board = replace(self.board, only_hidden=True)
        return self

    def place(self, piece: int, candidate: int) -> list[Move]:
        """Answer a click: place a candidate, turn a placed one round, or undo a crossing out."""
        status = self.board.status(piece, candidate)
        if status == Status.CROSSED_OUT:
            return self.writing(self._for_twins(Marked(piece, candidate, None), status))
        if status != Status.PLACED:
            mark = Marked(piece, candidate, True)
            return self.writing([*self._erasing_what_contradicts(mark), mark], piece)
        if not self.board.is_in_line(piece) or piece in self.game.position.aside:
            return self.writing([], piece)
        role, _ = role_and_pair(candidate)
        if not self.game.puzzle.shape.has_pairs or role == HIDDEN:
            # Nothing here can be turned round, so the click takes back the player's own placing.
            twins = (Marked(piece, each, True) for each in self.board.twins_of(piece, candidate))
            is_own = any(mark in self.game.notes.written for mark in twins)
            return self.cross_out(piece, candidate) if is_own else []
        now = self.board.orientations[piece]
        return turning(self.game, piece, turned_round(self.board.options, now, role))

    def cross_out(self, piece: int, candidate: int) -> list[Move]:
        """Answer a right click: cross out an open candidate, or take back the mark behind it."""
        status = self.board.status(piece, candidate)
        if status == Status.OPEN:
            return self.writing(self._for_twins(Marked(piece, candidate, False), status))
        if status == Status.CROSSED_OUT:
            return self.writing(self._for_twins(Marked(piece, candidate, None), status))
        # The status follows from the piece's notes, so erase the latest one that it rests on.
        own = Marked(piece, candidate, True)
        notes = [note for note in reversed(self.game.notes.written) if note.piece == piece]
        for note in sorted(notes, key=lambda note: note != own):
            if note == own or self._after([erasure(note)]).status(piece, candidate) != status:
                return self.writing([erasure(note)])
        return self.writing([erasure(note) for note in notes[:1]])

    def take_back(self, *, crossing_out: bool = False, basis: Basis = Basis.OWN) -> list[Move]:
        """End the innermost supposition, perhaps noting that what it assumed is false."""
        learnt = self._denial() if crossing_out else []
        return self.writing([Supposition.TAKE_BACK, *(replace(m, basis=basis) for m in learnt)])

    def mistake_since(self, earlier: "Marker") -> str | None:
        """Return an id for these notes, if they break a count and the earlier ones did not."""
        if self.board.broken_count() and not earlier.board.meant.broken_count():
            return hint_id(self.game.notes.written)
        return None

    def conclusion(self, lens: Team | None) -> Conclusion | None:
        """Return what follows from a broken count of one colour, or of the lens's team."""
        board = self.board
        lens = lens if isinstance(board.options, CubeOptions) and board.counting else None
        if step := _broken_count_step(board, lens):
            return self._conclusion_from(step)
        if lens and isinstance(board.options, CubeOptions):
            step = odd_count(board.options, board.state, lens)
            return self._conclusion_from(step) if step else None
        return None

    def _conclusion_from(self, step: Step) -> Conclusion:
        supposed, outer = self.game.notes.supposed, self.board.outer
        if supposed is None or outer.broken_count():
            return Conclusion(step, Finding.WRONG_MARK)
        if guesses := self._guesses:
            trial = self.game.notes.layers[-1]
            erasures = [erasure(note) for note in trial[trial.index(guesses[-1]) :]]
            moves = self.writing(erasures)
            return Conclusion(step, Finding.CLASHING_TRIALS, moves, supposed, guesses)
        moves = self.take_back(crossing_out=True, basis=Basis.FAILED_SUPPOSITION)
        is_conditional = bool(outer.notes.written)
        step = self._first_break(self.board.notes) or step
        return Conclusion(step, Finding.FAILED_SUPPOSITION, moves, supposed, (), is_conditional)

    def _first_break(self, notes: Notes) -> Step | None:
        """Return the first count of one colour that the last layer broke, if marks followed.

        Anything follows from a broken count, so the marks after it are no part of the reason.
        """
        *outer, last = notes.layers
        for length in range(1, len(last)):
            board = replace(self.board, notes=Notes((*outer, last[:length])))
            if step := _broken_count_step(board):
                return step
        return None

    @property
    def _assumed(self) -> list[Marked]:
        """Return the innermost supposition's first mark, and twins crossed out along with it."""
        if (supposed := self.game.notes.supposed) is None:
            return []
        twins = self.board.twins_of(supposed.piece, supposed.candidate)
        marks = (replace(supposed, candidate=twin) for twin in twins)
        return [mark for mark in marks if mark in self.game.notes.layers[-1]]

    @cached_property
    def _guesses(self) -> list[Note]:
        """Return the innermost supposition's later notes that do not provably follow."""
        board, assumed = self.board, self._assumed
        later = [note for note in board.notes.layers[-1] if note not in assumed]
        if len(board.puzzle) > MOST_REASONED:
            return later
        start = replace(board, notes=Notes.of(*board.outer.notes.written, *assumed)).noted_state
        return guesses_among(board.options, start, later, board.orientations)

    def _denial(self) -> list[Marked]:
        """Return the marks which say that the innermost supposition is false."""
        if (supposed := self.game.notes.supposed) is None:
            return []
        outer = Marker(self.game.after([Supposition.TAKE_BACK]))
        if supposed.placed:
            return outer._for_twins(opposite(supposed), Status.OPEN)
        if len(self._assumed) == 1:
            return [opposite(supposed)]
        # One of the twins has the role, and nothing says which.
        options, state = self.board.options, outer.board.noted_state
        either = sum(options.allowed_by(opposite(mark)) for mark in self._assumed)
        return options.marks_between(state, narrowed(state, supposed.piece, either))

    def turn_all_round(self) -> list[Move]:
        """Return the moves that stand every piece of a finished board the right way round."""
        board = self.board
        state = (
            completed(Ladder(board.puzzle, Budget()), board.state)
            if board.only_hidden
            else board.state
        )
        if state is None:
            return []
        *_, last = orienting_steps(board.options, state, board.orientations, board.notes.locked)
        return standing(self.game, last.orientations)

    def writing(self, notes: Sequence[Move], clicked: int | None = None) -> list[Move]:
        """Return the notes, and the moves that bring each piece they place into line."""
        after, moves, moved = self._after(notes), list[Move](), []
        for piece in self.game.position.order:
            is_news = self.board.ways_in_line(piece) & ~after.ways_in_line(piece)
            if (is_news or piece == clicked) and piece not in after.notes.locked:
                moved.append(piece)
                moves += turning(self.game, piece, _way_in_line(after, piece))
        return [*notes, *self.game.bringing_back(*moved), *moves]

    def _for_twins(self, mark: Marked, status: Status) -> list[Marked]:
        """Repeat a mark for each twin of its pair, unless the cell would then be empty."""
        piece, options = mark.piece, self.board.options
        twins = self.board.twins_of(piece, mark.candidate)
        marks = [replace(mark, candidate=c) for c in twins if self.board.status(piece, c) == status]
        having = sum(options.candidates(piece)[each.candidate] for each in marks)
        return marks if marks and self.board.state[piece] & ~having else [mark]

    def _after(self, changes: Sequence[Move]) -> Board:
        return replace(self.board, notes=self.game.after(changes).notes)

    def _erasing_what_contradicts(self, mark: Marked) -> list[Note]:
        """Return erasures of the piece's notes that contradict a mark, sparing the newest."""
        options, erasures = self.board.options, []
        left = options.allowed_by(mark)
        for note in reversed(self.game.notes.written):
            if note.piece == mark.piece:
                if isinstance(note, Marked):
                    allowed = options.allowed_by(note)
                else:
                    allowed = options.option_of(note.piece, self.board.orientations[note.piece])
                if left & allowed:
                    left &= allowed
                else:
                    erasures.append(erasure(note))
        return erasures


def _way_in_line(board: Board, piece: int) -> int:
    """Choose an orientation that fits the board, keeps right pairs unflipped, and is nearest."""
    shape, now = board.puzzle.shape, board.orientations[piece]
    near_sides = [
        SIDES_OF[d][0] for d in DIRECTIONS if shape.has_pairs and board.is_decided(piece, d)
    ]
    allowed = board.ways_in_line(piece)

    def cost(way: int) -> tuple[int, int]:
        faces, old = shape.configurations[way], shape.configurations[now]
        return sum(faces[side] != old[side] for side in near_sides), len(
            shape.solid.route(now, way)
        )

    ways = range(len(shape.configurations))
    return min((way for way in ways if board.options.option_of(piece, way) & allowed), key=cost)


def standing(game: Game, orientations: Sequence[int]) -> list[Move]:
    """Return the moves that put the pieces in the stack with these orientations."""
    wanted = (piece for piece in game.position.aside if not game.puzzle.is_left_out(piece))
    moves = list[Move](game.bringing_back(*wanted))
    for piece in game.position.order:
        moves += turning(game, piece, orientations[piece])
    return moves


def turning(game: Game, piece: int, goal: int) -> list[Move]:
    route = game.puzzle.shape.solid.route(game.position.orientations[piece], goal)
    return [Turned(piece, route)] if route else []


def _broken_count_step(board: Board, lens: Team | None = None) -> Step | None:
    broken = board.broken_count(lens)
    return Step(broken, board.state, board.state, broken=True) if broken else None
