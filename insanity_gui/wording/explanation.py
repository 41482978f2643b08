"""A whole argument, for `insanity explain` and the answer key."""

from dataclasses import dataclass
from typing import NamedTuple

from insanity_gui.language import tr
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.reasoning.ladder import RUNGS
from insanity_gui.reasoning.steps import (
    AtLimit,
    Clashes,
    EitherWay,
    Stand,
    Step,
    Supposed,
    Symmetry,
    Twins,
    WayRound,
)
from insanity_gui.teaching.explanation import Explanation
from insanity_gui.wording import design, hints
from insanity_gui.wording.sentences import Style

Paragraphs = list[tuple[int, str]]  # Each has the number of suppositions that it is inside.


class WrittenStep(NamedTuple):
    technique: str  # `explain --json` publishes this name.
    paragraphs: Paragraphs


@dataclass(frozen=True)
class ArgumentStep:
    technique: str
    text: str


@dataclass(frozen=True)
class ArgumentRating:
    rung: int
    work: int


@dataclass(frozen=True, kw_only=True)
class Argument:
    """What the public `explain` found. The fields are the keys of `insanity explain --json`."""

    status: str
    grade: str | None
    rating: ArgumentRating | None
    luck: float | None
    harder_than: float | None
    steps: tuple[ArgumentStep, ...]
    tower: tuple[tuple[str, ...], ...] | None


def written_argument(puzzle: PuzzleSet, found: Explanation) -> Argument:
    rating, steps = found.rating, argument(puzzle, found)
    return Argument(
        status=found.status,
        grade=rating.grade if rating else None,
        rating=ArgumentRating(rating.rung, rating.work) if rating else None,
        luck=found.luck,
        harder_than=found.harder_than,
        steps=tuple(
            ArgumentStep(name, " ".join(text for _, text in parts)) for name, parts in steps
        ),
        tower=tuple(map(puzzle.names, found.tower)) if found.tower else None,
    )


def argument(puzzle: PuzzleSet, found: Explanation) -> list[WrittenStep]:
    steps = [_written(puzzle, step) for step in found.steps]
    if found.status == "impossible":
        text = (
            tr("So this set cannot be stacked.")
            if steps
            else design.reason(puzzle, found.diagnosis)
        )
        return [*steps, WrittenStep("impossible", [(0, text)])]
    if steps or found.status == "undecided":
        return steps
    if len(puzzle) > MOST_REASONED:
        text = tr(
            "This set has over {most} pieces to explain step by step. A search finds this tower.",
            most=MOST_REASONED,
        )
    else:
        text = tr("This set takes too long to explain step by step. A search finds this tower.")
    return [WrittenStep("search", [(0, text)])]


def _written(puzzle: PuzzleSet, step: Step) -> WrittenStep:
    paragraphs: Paragraphs = []
    for line in hints.why(puzzle, step, on_paper=True):
        depth, text = int(line.style == Style.ITEM), line.sentence.plain(puzzle)
        if paragraphs and not depth and not paragraphs[-1][0]:
            text = f"{paragraphs.pop()[1]} {text}"
        paragraphs.append((depth, text))
    return WrittenStep(_technique(puzzle, step), paragraphs)


def _technique(puzzle: PuzzleSet, step: Step) -> str:
    match step.reason:
        case AtLimit() | Clashes() if not puzzle.shape.has_pairs:
            return "side-count"
        case AtLimit(count=count) if step.rung == 1:
            return "hidden-count" if count.place == HIDDEN else "direction-count"
        case Symmetry() | Twins() | EitherWay():
            return "free-choice"
        case Supposed(chain=chain):
            return "suppose" if chain else "search"
        case WayRound():
            return "chain"
        case Stand():
            return "stand"
    return RUNGS[step.rung].name
