"""A step of an argument as two pages, with what each one points to."""

from dataclasses import dataclass
from enum import Enum, auto

from insanity_gui.puzzle.notes import DIRECTIONS, Marked, Notes, candidate_of, role_and_pair
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.options import CubeOptions, Options, pairs_in
from insanity_gui.reasoning.steps import (
    AtLimit,
    Clashes,
    EitherWay,
    Genuine,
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


class Point(Enum):
    WHERE_TO_LOOK = auto()
    WHY = auto()


@dataclass(frozen=True)
class Focus:
    """What the board points to."""

    team: Team | None = None
    places: tuple[int, ...] = ()
    evidence: frozenset[Candidate] = frozenset()
    outcome: tuple[Marked, ...] = ()  # The step would make these marks.
    broken: bool = False


@dataclass(frozen=True)
class StepPage:
    puzzle: PuzzleSet  # A cube that the step leaves out is blank here.
    point: Point
    step: Step
    focus: Focus
    lit: frozenset[PieceFace] = frozenset()
    trial: Notes | None = None  # A supposition is laid out in place of the player's own notes.


def hint_pages(options: Options, step: Step, notes: Notes) -> tuple[StepPage, ...]:
    focus, trial = _focus(options, step), None
    only_where = Focus(focus.team, focus.places, frozenset() if focus.places else focus.evidence)
    if isinstance(step.reason, Supposed | Mistake) and (chain := step.reason.chain):
        focus = _focus(options, chain[-1])
        first = step.reason.mark if isinstance(step.reason, Supposed) else step.reason.note
        following = options.marks_between(chain[0].before, chain[-1].before)
        trial = Notes((notes.written, (first, *following)))
    elif isinstance(step.reason, Genuine) and (chain := step.reason.chain):
        focus = _focus(options, chain[-1])
        trial = Notes(((), tuple(options.marks_between(chain[0].before, chain[-1].before))))
    return (
        StepPage(
            options.puzzle, Point.WHERE_TO_LOOK, step, only_where, _faces(options, only_where)
        ),
        StepPage(options.puzzle, Point.WHY, step, focus, _faces(options, focus), trial),
    )


def _focus(options: Options, step: Step) -> Focus:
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
        case Supposed(mark=mark) | Mistake(note=Marked() as mark):
            return Focus(evidence=frozenset([(mark.piece, mark.candidate)]))
        case WayRound(direction=direction):
            return Focus(places=(direction,))
    return Focus(outcome=_outcome(options, step))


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
        if isinstance(step.reason, OddOneOut):
            counted = least == most == 1
        else:
            counted = bool(least if crowded else most)
        for candidate, having in enumerate(options.candidates(piece) if counted else ()):
            here = (
                not isinstance(options, CubeOptions) or role_and_pair(candidate)[0] == count.place
            )
            if here and left & having and any(share_of(options, count, piece, left & having)):
                givers.add((piece, candidate))
    return frozenset(givers)


def _faces(options: Options, focus: Focus) -> frozenset[PieceFace]:
    puzzle = options.puzzle
    if focus.team:
        colours = focus.team.colours + focus.team.against
        return frozenset().union(*map(puzzle.faces_in, colours))
    return frozenset().union(*(faces_of(options, *candidate) for candidate in focus.evidence))


def faces_of(options: Options, piece: int, candidate: int) -> frozenset[PieceFace]:
    shape = options.puzzle.shape
    faces = shape.pairs[role_and_pair(candidate)[1]] if shape.has_pairs else range(len(shape.faces))
    return frozenset(PieceFace(piece, face) for face in faces)
