"""A step of an argument as pages. Each says one thing, and points to just that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from insanity_gui.puzzle.notes import Marked, Note, Notes
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.focus import Focus, faces_in_focus, focus_on, sure_to_be_mixed
from insanity_gui.reasoning.options import CubeOptions, Options
from insanity_gui.reasoning.steps import (
    AtLimit,
    Clashes,
    Genuine,
    Mistake,
    OddOneOut,
    OneEachWay,
    Step,
    Supposed,
    Trying,
    WayRound,
)

_PIECES_PER_PAGE = 2
_TURNS_PER_PAGE = 4


class Point(Enum):
    """The one thing that a page says."""

    WHERE_TO_LOOK = auto()
    NEED = auto()  # What a place must hold.
    ALWAYS_MIXED = auto()  # Which cubes are sure to give a mixed pair.
    REASON = auto()  # For a count, this is its sum.
    SUPPOSE = auto()
    RESULT = auto()
    MIRRORED = auto()
    BROKEN = auto()
    GUESS = auto()  # In a review, the player made this mark without a ground.
    UNMARKED_GUESS = auto()


@dataclass(frozen=True)
class StepPage:
    puzzle: PuzzleSet  # A cube that the step leaves out is blank here.
    point: Point
    step: Step
    about: Step  # The page speaks of this part of the step, or this link of its chain.
    focus: Focus
    lit: frozenset[PieceFace] = frozenset()
    trial: Notes | None = None  # A supposition is laid out in place of the player's own notes.


def hint_pages(options: Options, step: Step, notes: Notes) -> tuple[StepPage, ...]:
    writer, focus = _Writer(options, step), focus_on(options, step)
    where = Focus(focus.team, focus.places, frozenset() if focus.places else focus.evidence)
    first = writer.page(Point.WHERE_TO_LOOK, step, where, None)
    last = [writer.page(Point.BROKEN, step, focus, None)] if step.broken else []
    return first, *writer.pages(step, Notes.of(*notes.written), is_link=False), *last


def guess_page(options: Options, step: Step, mark: Marked, *, is_written: bool) -> StepPage:
    """Make the page that points to a guess, before the pages of the step that it passed over."""
    guess, point = replace(step, reason=Trying(mark)), Point.GUESS
    focus = Focus(evidence=frozenset([(mark.piece, mark.candidate)]))
    return _Writer(options, step).page(
        point if is_written else Point.UNMARKED_GUESS, guess, focus, None
    )


class _Writer:
    def __init__(self, options: Options, step: Step) -> None:
        self._options, self._step = options, step

    def page(self, point: Point, about: Step, focus: Focus, trial: Notes | None) -> StepPage:
        lit = faces_in_focus(self._options, focus)
        return StepPage(self._options.puzzle, point, self._step, about, focus, lit, trial)

    def pages(self, step: Step, notes: Notes, *, is_link: bool) -> Iterator[StepPage]:
        """Yield a step's reason and result, on a board with these notes."""
        focus, trial, reason = (
            focus_on(self._options, step),
            notes if is_link else None,
            step.reason,
        )
        if isinstance(reason, Supposed | Mistake | Genuine) and reason.chain:
            yield from self._played_forward(step, reason.chain, notes)
        else:
            facts = replace(focus, outcome=()) if focus.team else focus
            yield from self._preamble(step, facts, trial)
            yield self.page(Point.REASON, step, facts, trial)
        for part in () if step.broken else _parts(self._options, step):
            shown = replace(focus_on(self._options, part), evidence=frozenset())
            yield self.page(Point.RESULT, part, shown if shown.outcome else focus, trial)
        if step.mirrored:
            marks = tuple(self._options.marks_between(step.before, step.after))
            yield self.page(Point.MIRRORED, step, Focus(outcome=marks), trial)

    def _preamble(self, step: Step, facts: Focus, trial: Notes | None) -> Iterator[StepPage]:
        """Say what is needed, which inside a supposition is left out for a single colour."""
        if not (facts.team and isinstance(self._options, CubeOptions)):
            return
        # If a team has too few faces, its need is the whole reason, and needs no page before it.
        is_short = isinstance(step.reason, AtLimit) and step.reason.count.most < 0
        if (trial is None or step.rung > 1) and (not is_short or facts.team.against):
            yield self.page(Point.NEED, step, Focus(facts.team, facts.places), trial)
        if isinstance(step.reason, OneEachWay):
            sure = sure_to_be_mixed(self._options, step.before, step.reason)
            yield self.page(Point.ALWAYS_MIXED, step, replace(facts, evidence=sure), trial)

    def _played_forward(
        self, step: Step, chain: Sequence[Step], notes: Notes
    ) -> Iterator[StepPage]:
        first: tuple[Note, ...] = ()
        if isinstance(step.reason, Supposed | Mistake):
            first = (step.reason.mark if isinstance(step.reason, Supposed) else step.reason.note,)
        trial = Notes((*notes.layers, first))
        yield self.page(
            Point.SUPPOSE, step, replace(focus_on(self._options, step), outcome=()), trial
        )
        for link in chain:
            yield from self.pages(link, trial, is_link=True)
            for mark in self._options.marks_between(link.before, link.after):
                trial = trial.after(mark)


def _parts(options: Options, step: Step) -> list[Step]:
    """Divide a step's result, so that a page names only a few pieces."""
    reason = step.reason
    if isinstance(reason, WayRound):
        turns = [turn for chain in reason.chains for turn in chain]
        starts = range(0, len(turns), _TURNS_PER_PAGE)
        chains = (tuple(turns[start : start + _TURNS_PER_PAGE]) for start in starts)
        return [replace(step, reason=replace(reason, chains=(chain,))) for chain in chains]
    if not isinstance(reason, AtLimit | OddOneOut | Clashes):
        return [step]
    # A mirrored step also narrows pieces that its own count says nothing about.
    pieces = list(dict.fromkeys(mark.piece for mark in focus_on(options, step).outcome))
    parts = []
    for start in range(0, len(pieces), _PIECES_PER_PAGE):
        named = pieces[start : start + _PIECES_PER_PAGE]
        after = tuple(step.after[n] if n in named else left for n, left in enumerate(step.before))
        parts.append(replace(step, after=after))
    return parts
