"""Judges the steps of a player's proof, without the solver.

Every step that it accepts keeps a win among the options that are left, if there was one before.
So a broken count at the end shows that there never was one.
"""

import itertools
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache

from insanity_gui.puzzle.notes import Basis, Marked, Note, Notes
from insanity_gui.puzzle.roles import ROLES
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.counting import Counting
from insanity_gui.reasoning.ladder import LAST_WITHOUT_SUPPOSING, Ladder, completed
from insanity_gui.reasoning.options import CubeOptions, Options, State, intersection, narrowed
from insanity_gui.reasoning.parity import OddOneOutRule, OneEachWayRule, odd_count
from insanity_gui.reasoning.steps import AtLimit, Step
from insanity_gui.reasoning.teams import Team, count_of, has_exact_counts, share_of
from insanity_gui.reasoning.technique import Technique
from insanity_gui.solver.budget import Budget, Stopped

_SECONDS_TO_RECHECK = 0.2


class Ground(Enum):
    """What a mark stands on."""

    FOLLOWED = auto()
    FREE_CHOICE = auto()
    HINT = auto()
    GUESS = auto()


def ground_of(options: Options, left: State, piece: int, kept: int) -> Ground | None:
    """Say why a piece may keep only these options, given those that counts have `left`."""
    if not left[piece] & ~kept:
        return Ground.FOLLOWED
    return Ground.FREE_CHOICE if _is_free_choice(options, left, piece, kept) else None


def follows(options: Options, states: Sequence[State], mark: Marked) -> bool:
    """Say whether one count justifies each option that a mark removes, or the choice is free.

    `states` are those that the earlier marks led through. A count of any of them will do, since
    a count that has been broken since then shows nothing more.
    """
    state, piece = states[-1], mark.piece
    kept = options.alike(piece, state[piece] & options.allowed_by(mark))
    deduced = (_deductions(options.puzzle, each) for each in states)
    return any(
        ground_of(options, left, piece, kept)
        for left in itertools.accumulate(deduced, intersection, initial=state)
    )


def guesses_among(
    options: Options, state: State, notes: Sequence[Note], orientations: Sequence[int]
) -> list[Note]:
    """Return the notes that do not follow from this state and the notes before them.

    Counts of single colours need not be written down, since players skip them.
    """
    states, guesses = [state], list[Note]()
    for note in notes:
        if isinstance(note, Marked):
            marks = [note]
        else:  # A lock says where each of its piece's pairs goes.
            option = options.option_of(note.piece, orientations[note.piece])
            marks = options.marks_between(state, narrowed(state, note.piece, option))
        for mark in marks:
            after = narrowed(state, mark.piece, options.allowed_by(mark))
            if not all(after):  # The mark contradicts its piece's other notes.
                return [*guesses, note]
            earlier = [*states, *_counted_from(options.puzzle, state), state]
            if not (follows(options, earlier, mark) or _was_learnt(options, state, mark)):
                guesses.append(note)
            states.append(state := after)
    return list(dict.fromkeys(guesses))


def follows_by_counting(
    puzzle: PuzzleSet,
    notes: Notes,
    learnt: Sequence[Marked],
    orientations: Sequence[int],
    mark: Marked,
) -> bool:
    """Say whether counting single colours gives a mark, from the notes and what was `learnt`."""
    ladder = _ladder(puzzle)
    options = ladder.options
    state = written = options.state_of(notes, orientations)
    for each in learnt:
        state = narrowed(state, each.piece, options.allowed_by(each))
    if isinstance(options, CubeOptions) and options.is_symmetric(written):
        state = options.both_ways(state)  # It holds in both directions.
    known = ladder.close(state)[0] if all(state) else None
    return bool(
        known and not known[mark.piece] & ~options.alike(mark.piece, options.allowed_by(mark))
    )


def counts_of(options: Options, team: Team) -> list[tuple[int, Technique]]:
    """List the ways to count one team, the simplest first, each after its rung."""
    size = len(team.colours) + len(team.against)
    size = min(size, len(options.puzzle.face_counts) - size)  # The other colours say the same.
    counting, odd_one_out, one_each_way = (6, 6, 6) if size > 2 else (max(1, size), 3, 4)
    counts: list[tuple[int, Technique]] = [
        (5 if team.against else counting, Counting(options, (team,)))
    ]
    if isinstance(options, CubeOptions) and has_exact_counts(options.puzzle) and not team.against:
        counts.append((odd_one_out, OddOneOutRule(options, (team,))))
        counts.append((one_each_way, OneEachWayRule(options, (team,))))
    return counts


def has_no_win(ladder: Ladder, state: State) -> bool:
    return not all(state) or completed(ladder, state) is None


def broken_step(options: CubeOptions, state: State, team: Team) -> Step | None:
    for role in ROLES:
        count = count_of(options.puzzle, team, role)
        shares = [share_of(options, count, cube, left) for cube, left in enumerate(state)]
        least, most = map(sum, zip(*shares, strict=True))
        if least > count.most or most < count.least:
            return Step(AtLimit(count, least > count.most), state, state, broken=True)
    return odd_count(options, state, team)


def after_failure(options: CubeOptions, state: State, supposed: Marked) -> State:
    """Cross out what was supposed, and the same for a twin or for the other direction."""
    cube = supposed.piece
    failed = options.alike(cube, state[cube] & options.allowed_by(supposed))
    after = narrowed(state, cube, ~failed)
    both_ways = options.both_ways(after)
    return both_ways if options.is_symmetric(state) and all(both_ways) else after


def _is_free_choice(options: Options, left: State, piece: int, kept: int) -> bool:
    """Return whether any win can be turned as a whole so that the piece has one of `kept`."""
    if isinstance(options, CubeOptions):
        mirrored = options.mirrored(narrowed(options.start, piece, kept))[piece]
        return options.is_symmetric(left) and not left[piece] & ~kept & ~mirrored
    shape = options.puzzle.shape
    others_are_open = narrowed(options.start, piece, left[piece]) == left
    turns_like_a_piece = len(shape.symmetries) == len(shape.configurations)
    return others_are_open and turns_like_a_piece and bool(kept)


def _counted_from(puzzle: PuzzleSet, state: State) -> list[State]:
    """Return the states that rounds of counting single colours lead through."""
    (counting,), states = _ladder(puzzle).techniques(1), []
    while (after := counting.deductions(state)) != state and all(after):
        states.append(state := after)
    return states


def _was_learnt(options: Options, state: State, mark: Marked) -> bool:
    """Return whether a mark came from a hint or a failed supposition, and still holds.

    It is checked again because a note that it rested on may have been erased since.
    """
    if mark.basis not in (Basis.HINT, Basis.FAILED_SUPPOSITION):
        return False
    kept = options.alike(mark.piece, state[mark.piece] & options.allowed_by(mark))
    try:
        ladder = Ladder(options.puzzle, Budget(_SECONDS_TO_RECHECK))
        return has_no_win(ladder, narrowed(state, mark.piece, ~kept))
    except Stopped:
        return False


@lru_cache(maxsize=512)
def _deductions(puzzle: PuzzleSet, state: State) -> State:
    left = state
    for rung in range(1, LAST_WITHOUT_SUPPOSING + 1):
        for technique in _ladder(puzzle).techniques(rung):
            left = intersection(left, technique.deductions(state))
    return left


@lru_cache(maxsize=2)
def _ladder(puzzle: PuzzleSet) -> Ladder:
    return Ladder(puzzle, Budget())
