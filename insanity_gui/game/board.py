"""Works out where each candidate and each count stands after a player's notes."""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from insanity_gui.puzzle.notes import Basis, Marked, Notes, Supposition, candidate_of, role_and_pair
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.roles import HIDDEN, ROLES
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.options import (
    CubeOptions,
    RowOptions,
    State,
    narrowed,
    options_of,
    pairs_in,
)
from insanity_gui.reasoning.steps import AtLimit
from insanity_gui.reasoning.teams import Count, Team, count_of, share_of


class Status(Enum):
    OPEN = auto()
    PLACED = auto()  # A mark placed it, or it is the only one left.
    CROSSED_OUT = auto()  # A mark crossed it out.
    GONE = auto()  # Other marks on the piece rule it out.


class Tally(NamedTuple):
    """The faces that one count has so far, and the range in which it can end."""

    rule: Count
    placed: int  # The placed dominoes give this many faces.
    least: int  # The count reaches this however the rest is decided.
    most: int

    @property
    def room(self) -> int:
        return self.rule.most - self.least

    @property
    def spare(self) -> int:
        return self.most - self.rule.least

    @property
    def over(self) -> bool:
        return self.least > self.rule.most

    @property
    def out_of_reach(self) -> bool:
        return self.most < self.rule.least

    @property
    def broken(self) -> bool:
        return self.over or self.out_of_reach


@dataclass(frozen=True)
class Board:
    puzzle: PuzzleSet
    notes: Notes
    orientations: tuple[int, ...]
    automatic: bool = False  # If so, what a full colour rules out is crossed out too.
    counting: bool = True  # Nothing is counted until it is known which pieces to stack.
    only_hidden: bool = False  # If so, the directions are neither shown nor counted.

    @cached_property
    def options(self) -> CubeOptions | RowOptions:
        return options_of(self.puzzle)

    @property
    def places(self) -> Sequence[int]:
        if self.only_hidden:
            return (HIDDEN,)
        return ROLES if self.puzzle.shape.has_pairs else range(len(self.puzzle.shape.sides))

    @cached_property
    def noted_state(self) -> State:
        """Apply the notes, skipping any that would leave a piece no option, as old saves can."""
        state = list(self.options.start)
        for note in self.notes.written:
            if isinstance(note, Marked):
                allowed = self.options.allowed_by(note)
            else:
                allowed = self.options.option_of(note.piece, self.orientations[note.piece])
            state[note.piece] = state[note.piece] & allowed or state[note.piece]
        return tuple(state)

    @cached_property
    def state(self) -> State:
        state = self.noted_state
        if self.automatic:
            state = _after_automatic_marks(self.puzzle, state, only_hidden=self.only_hidden)
        # Where only twins are left to tell apart, either way will do, so they place themselves.
        settled = map(self.options.is_settled, range(len(state)), state)
        return tuple(left & -left if s else left for left, s in zip(state, settled, strict=True))

    @cached_property
    def outer(self) -> "Board":
        """Return the board without its innermost supposition."""
        notes = self.notes.after(Supposition.TAKE_BACK)
        return replace(self, notes=notes)

    @property
    def meant(self) -> "Board":
        """Return the board without any supposition."""
        return self.outer.meant if self.notes.depth else self

    def status(self, piece: int, candidate: int) -> Status:
        if not self.counting:
            return Status.OPEN
        left, having = self.state[piece], self.options.candidates(piece)[candidate]
        if left & having:
            return Status.OPEN if left & ~having else Status.PLACED
        return Status.CROSSED_OUT if (piece, candidate) in self._crossed_out else Status.GONE

    def trial_depth(self, piece: int, candidate: int) -> int:
        """Return the depth of the supposition that gave a candidate its status, or 0 if none."""
        board = self
        while board.notes.depth and board.outer.status(piece, candidate) == self.status(
            piece, candidate
        ):
            board = board.outer
        return board.notes.depth

    def twins_of(self, piece: int, candidate: int) -> list[int]:
        """Return a candidate, and any others in its cell that have the same colours."""
        if not isinstance(self.options, CubeOptions):
            return [candidate]
        (role, own), pairs = role_and_pair(candidate), self.options.pairs[piece]
        return [candidate_of(pair, role) for pair in range(3) if pairs[pair] == pairs[own]]

    def ways_in_line(self, piece: int) -> int:
        """Return the options that agree with what is placed, so crossing out turns no piece."""
        left, agreeing = self.state[piece], self.options.start[piece]
        for having in self.options.candidates(piece):
            if not left & ~having:
                agreeing &= having
        return self.options.alike(piece, agreeing)

    def is_in_line(self, piece: int) -> bool:
        return bool(
            self.ways_in_line(piece) & self.options.option_of(piece, self.orientations[piece])
        )

    def is_out_of_line(self, piece: int) -> bool:
        """Say whether a piece should be turned to agree with the board.

        Before the first mark nothing is asked of the player, unless there is nothing to mark.
        """
        return not self.is_in_line(piece) and (bool(self.notes.written) or self.is_finished)

    def is_decided(self, piece: int, place: int) -> bool:
        """Return whether it is known which colours the piece has in a role, or on a side."""
        if isinstance(self.options, CubeOptions):
            return len(self.options.colours_in(piece, self.state[piece], place)) == 1
        return self.state[piece].bit_count() == 1

    @cached_property
    def tallies(self) -> dict[tuple[int, int], Tally]:
        """Return the tally for each place and colour."""
        return self._tallies(self.state) if self.counting else {}

    def tally(self, team: Team, place: int) -> Tally:
        rule = count_of(self.puzzle, team, place)
        shares = [share_of(self.options, rule, *each) for each in enumerate(self.state)]
        placed = sum(low for n, (low, _) in enumerate(shares) if self.is_decided(n, place))
        return Tally(rule, placed, sum(low for low, _ in shares), sum(high for _, high in shares))

    def is_tight(self, tally: Tally) -> bool:
        """Say whether one piece could swing a count further than it has room, or has to spare."""
        shares = (share_of(self.options, tally.rule, *each) for each in enumerate(self.state))
        swing = max(high - low for low, high in shares)
        return not tally.broken and min(tally.room, tally.spare) < swing

    def two_pairs_decide(self, tally: Tally) -> bool:
        """Say whether just two open pairs must make both directions even, which limits them."""
        from insanity_gui.reasoning.parity import OneEachWayRule  # The import is slow.

        assert isinstance(self.options, CubeOptions)
        steps = OneEachWayRule(self.options, (tally.rule.team,)).steps(self.state)
        return tally.rule.place != HIDDEN and any(not step.broken for step in steps)

    def mixed_cubes(self, team: Team, role: int) -> tuple[list[int], list[int]]:
        """List the cubes that must put a mixed pair in a role, and those that may or may not."""
        options = self.options
        assert isinstance(options, CubeOptions)
        mixed = [
            {team.value(pair) == 1 for pair in options.colours_in(cube, left, role)}
            for cube, left in enumerate(self.state)
        ]
        sure = [cube for cube, each in enumerate(mixed) if each == {True}]
        return sure, [cube for cube, each in enumerate(mixed) if len(each) == 2]

    def broken_count(self, lens: Team | None = None) -> AtLimit | None:
        """Return a broken count, preferring one colour that is over, as the plainest fault."""
        tallies = sorted(self.tallies.values(), key=lambda tally: not tally.over)
        tallies += (
            [self.tally(lens, place) for place in self.places] if lens and self.counting else []
        )
        return next((AtLimit(tally.rule, tally.over) for tally in tallies if tally.broken), None)

    @property
    def is_finished(self) -> bool:
        """Return whether every cell is decided and no count is broken."""
        cells = itertools.product(range(len(self.puzzle)), self.places)
        decided = all(itertools.starmap(self.is_decided, cells))
        return self.counting and decided and not self.broken_count()

    @cached_property
    def flagged_pairs(self) -> frozenset[CubePair]:
        """Return the placed pairs that have a colour which is over its limit."""
        if not isinstance(self.options, CubeOptions):
            return frozenset()
        return frozenset(
            CubePair(cube, pair)
            for cube, pairs in enumerate(self.options.pairs)
            for role in self.places
            for pair, colours in enumerate(pairs)
            if self.status(cube, candidate_of(pair, role)) == Status.PLACED
            and self.counting
            and any(colour >= 0 and self.tallies[role, colour].over for colour in colours)
        )

    @cached_property
    def _crossed_out(self) -> set[tuple[int, int]]:
        marks = (note for note in self.notes.written if isinstance(note, Marked))
        crossed = (mark for mark in marks if not mark.placed and mark.basis != Basis.AUTOMATIC)
        return {(mark.piece, mark.candidate) for mark in crossed}

    def _tallies(self, state: State) -> dict[tuple[int, int], Tally]:
        sums: defaultdict[tuple[int, int], list[int]] = defaultdict(lambda: [0, 0, 0])
        for piece, left in enumerate(state):
            for place in self.places:
                for colour, *amounts in _gives(self._open_in(piece, left, place)):
                    sums[place, colour] = list(map(int.__add__, sums[place, colour], amounts))
        return {
            (place, colour): Tally(
                count_of(self.puzzle, Team((colour,)), place), *sums[place, colour]
            )
            for place in self.places
            for colour in self.puzzle.in_order(self.puzzle.face_counts)
        }

    def _open_in(self, piece: int, left: int, place: int) -> frozenset[tuple[int, ...]]:
        """Return the colours that a piece may yet put in a place."""
        if isinstance(self.options, CubeOptions):
            return frozenset(self.options.pairs[piece][pair] for pair in pairs_in(left, place))
        return frozenset((row[place],) for row in self.options.rows_in(piece, left))

    def without_full_colours(self, state: State) -> State:
        full = {
            key for key, tally in self._tallies(state).items() if tally.placed >= tally.rule.most
        }
        after = state
        for piece, left in enumerate(state):
            ruled_out = 0
            for place in (p for p in self.places if len(self._open_in(piece, left, p)) > 1):
                for option in (1 << n for n in range(left.bit_length()) if left >> n & 1):
                    (colours,) = self._open_in(piece, option, place)
                    if any((place, colour) in full for colour in colours):
                        ruled_out |= option
            if left & ~ruled_out:  # The last options stay, so that the pips show the excess.
                after = narrowed(after, piece, ~ruled_out)
        return after


@lru_cache(maxsize=16)
def _after_automatic_marks(puzzle: PuzzleSet, state: State, *, only_hidden: bool) -> State:
    """Cross out all that full colours rule out. It is kept, as one click makes several boards."""
    board = Board(puzzle, Notes(), (), only_hidden=only_hidden)
    while (after := board.without_full_colours(state)) != state:
        state = after
    return state


@lru_cache(maxsize=4096)
def _gives(choices: frozenset[tuple[int, ...]]) -> list[tuple[int, int, int, int]]:
    """Return each colour with its placed, least and most faces among the choices."""
    gives = []
    for colour in {colour for choice in choices for colour in choice}:
        amounts = [choice.count(colour) for choice in choices]
        gives.append((colour, amounts[0] if len(choices) == 1 else 0, min(amounts), max(amounts)))
    return gives
