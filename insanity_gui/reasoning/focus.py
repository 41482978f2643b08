"""What the board points to for a step of an argument."""

from dataclasses import dataclass

from insanity_gui.puzzle.notes import Marked, candidate_of, opposite, role_and_pair
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.roles import DIRECTIONS
from insanity_gui.reasoning.options import CubeOptions, Options, State, pairs_in
from insanity_gui.reasoning.steps import (
    AtLimit,
    Clashes,
    EitherWay,
    Mistake,
    OddOneOut,
    OneEachWay,
    Step,
    Supposed,
    Symmetry,
    Trying,
    WayRound,
)
from insanity_gui.reasoning.teams import Count, Team, share_of

Candidate = tuple[int, int]  # This is a piece, and one of its candidates.


@dataclass(frozen=True)
class Focus:
    """What the board points to."""

    team: Team | None = None
    places: tuple[int, ...] = ()
    evidence: frozenset[Candidate] = frozenset()
    outcome: tuple[Marked, ...] = ()  # The step would make these marks.
    broken: bool = False


def focus_on(options: Options, step: Step) -> Focus:
    match step.reason:
        case AtLimit(count=count) | OddOneOut(count=count):
            outcome = _outcome(options, step, count.place)
            givers = _givers(options, step, count)
            return Focus(count.team, (count.place,), givers, outcome, step.broken)
        case OneEachWay(team=team, pairs=pairs):
            both = frozenset(
                (c, candidate_of(pair, role)) for c, pair in pairs for role in DIRECTIONS
            )
            return Focus(team, DIRECTIONS, both, _outcome(options, step), step.broken)
        case Clashes(piece=piece):
            placed = frozenset([(piece, step.before[piece].bit_length() - 1)])
            return Focus(evidence=placed, outcome=_outcome(options, step))
        case Symmetry(mark=mark) | EitherWay(mark=mark) | Trying(mark=mark):
            return Focus(evidence=frozenset([(mark.piece, mark.candidate)]), outcome=(mark,))
        case Supposed(mark=mark):
            return Focus(
                evidence=frozenset([(mark.piece, mark.candidate)]), outcome=(opposite(mark),)
            )
        case Mistake(note=Marked() as mark):
            return Focus(evidence=frozenset([(mark.piece, mark.candidate)]))
        case WayRound(direction=direction):
            return Focus(places=(direction,))
    return Focus(outcome=_outcome(options, step))


def sure_to_be_mixed(
    options: CubeOptions, state: State, reason: OneEachWay
) -> frozenset[Candidate]:
    """Return the directions' candidates on the other cubes that must give a mixed pair."""
    others = set(range(len(state))) - {cube for cube, _ in reason.pairs}
    return frozenset(
        (cube, candidate_of(pair, role))
        for cube in others
        for role in DIRECTIONS
        for pair in pairs_in(state[cube], role)
        if reason.team.value(options.pairs[cube][pair]) == 1
    )


def _outcome(options: Options, step: Step, role: int | None = None) -> tuple[Marked, ...]:
    """Return the marks that a step makes, or just those in one role of the cubes."""
    if role is None or not isinstance(options, CubeOptions):
        return tuple(options.marks_between(step.before, step.after))
    marks = []
    for cube in step.pieces:
        before, after = pairs_in(step.before[cube], role), pairs_in(step.after[cube], role)
        changed = after if len(after) == 1 else set(before) - set(after)
        marks += [Marked(cube, candidate_of(pair, role), len(after) == 1) for pair in changed]
    return tuple(marks)


def _givers(options: Options, step: Step, count: Count) -> frozenset[Candidate]:
    """Return the candidates that make up the count's least, or its most."""
    crowded = isinstance(step.reason, AtLimit) and step.reason.crowded
    givers = set()
    for piece, left in enumerate(step.before):
        least, most = share_of(options, count, piece, left)
        given = least if crowded else most
        counted = least == most == 1 if isinstance(step.reason, OddOneOut) else bool(given)
        for candidate, having in enumerate(options.candidates(piece) if counted else ()):
            here = (
                not isinstance(options, CubeOptions) or role_and_pair(candidate)[0] == count.place
            )
            if (
                here
                and left & having
                and share_of(options, count, piece, left & having)[0] == given
            ):
                givers.add((piece, candidate))
    return frozenset(givers)


def faces_in_focus(options: Options, focus: Focus) -> frozenset[PieceFace]:
    puzzle = options.puzzle
    if focus.team:
        colours = focus.team.colours + focus.team.against
        return frozenset().union(*map(puzzle.faces_in, colours))
    return frozenset().union(*(faces_of(options, *candidate) for candidate in focus.evidence))


def faces_of(options: Options, piece: int, candidate: int) -> frozenset[PieceFace]:
    shape = options.puzzle.shape
    faces = shape.pairs[role_and_pair(candidate)[1]] if shape.has_pairs else range(len(shape.faces))
    return frozenset(PieceFace(piece, face) for face in faces)
