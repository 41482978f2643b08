"""A step of an argument, cut into pages that each make one point."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from insanity_gui.puzzle.notes import Note
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.reasoning.counting import is_contradiction
from insanity_gui.reasoning.evidence import faces_of
from insanity_gui.reasoning.logic import Logic, State
from insanity_gui.reasoning.steps import Step


class Point(Enum):
    WHERE_TO_LOOK = auto()
    REASON = auto()
    SUPPOSITION = auto()
    SUPPOSITION_FAILS = auto()
    ONLY_BY_SEARCH = auto()  # a supposition or a note is wrong, but no short argument shows it
    WHAT_TO_DO = auto()


@dataclass(frozen=True)
class StepPage:
    point: Point
    step: Step
    lit: frozenset[PieceFace] = frozenset()
    supposing: State | None = None  # what to show in place of the player's marks
    depth: int = 0  # how many suppositions it is inside
    breaks: bool = False  # it is the page on which a count breaks
    notes: tuple[Note, ...] = ()  # what the player is to write down


def hint_pages(logic: Logic, step: Step, notes: tuple[Note, ...]) -> tuple[StepPage, ...]:
    """Where to look, why, and what to do."""
    reasons = list(reason_pages(logic, step))
    last = StepPage(Point.WHAT_TO_DO, step, reasons[-1].lit, notes=notes)
    return StepPage(Point.WHERE_TO_LOOK, step), *reasons, last


def reason_pages(logic: Logic, step: Step, depth: int = 0) -> Iterator[StepPage]:
    """One page, or for a supposition one for each link of its chain."""
    lit = faces_of(logic, step)
    if step.supposed is None:
        state = step.after if all(step.after) else step.before
        supposing = state if depth else None
        yield StepPage(Point.REASON, step, lit, supposing, depth, is_contradiction(step))
    elif not step.chain:
        yield StepPage(Point.ONLY_BY_SEARCH, step, lit)
    else:
        yield StepPage(Point.SUPPOSITION, step, lit, step.supposed, depth)
        for link in step.chain:
            yield from reason_pages(logic, link, depth + 1)
        yield StepPage(Point.SUPPOSITION_FAILS, step, lit, step.after if depth else None, depth)
