"""The public functions for studying sets. `docs/api.md` is their manual.

Each takes `seconds`, a `cancel` event and a `progress` function, as `solve` does. One that has no
partial answer to give raises `TimeoutError` if it is stopped.
"""

import math
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from numbers import Integral

from insanity_gui.design import generator
from insanity_gui.design.aims import Aim
from insanity_gui.design.canonical import are_the_same
from insanity_gui.design.four_cubes import harder_than
from insanity_gui.formats.reader import ParsedText, Reading
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.reasoning import rating as ratings
from insanity_gui.reasoning.grades import GRADES, MOST_REASONED
from insanity_gui.reasoning.ladder import RUNGS, RUNGS_BY_NAME
from insanity_gui.reasoning.luck import luck
from insanity_gui.solver.answer import DEFAULT_SECONDS
from insanity_gui.solver.budget import Budget, Progress, Stopped
from insanity_gui.teaching import explanation
from insanity_gui.wording.explanation import Argument, written_argument
from insanity_gui.wording.generator import why_none

_Cancel = threading.Event | None
_Listener = Callable[[Progress], object] | None


@dataclass(frozen=True, kw_only=True)
class Difficulty:
    """What `rate` found."""

    grade: str
    rung: int
    work: int
    techniques: tuple[str, ...]
    luck: float | None
    harder_than: float | None


def read_sets(
    data: str | bytes,
    *,
    shape: Shape | str | None = None,
    order: str | Sequence[str] | None = None,
    seconds: float = math.inf,
    cancel: _Cancel = None,
    progress: _Listener = None,
) -> list[Reading]:
    """Read every set of a text or a pack, in order. The options are those of `read_set`."""
    readings = []
    with _limited(seconds, cancel, progress) as budget:
        for reading in ParsedText(data).each(shape, order):
            readings.append(reading)
            budget.report("reading", len(readings))
    return readings


def rate(
    puzzle: PuzzleSet,
    *,
    seconds: float = DEFAULT_SECONDS,
    cancel: _Cancel = None,
    progress: _Listener = None,
) -> Difficulty | None:
    """Say how hard a set is, or return None if it is impossible or has over 12 pieces."""
    _require_sets(puzzle)
    with _limited(seconds, cancel, progress) as budget:
        if (rating := ratings.rate(puzzle, budget)) is None:
            return None
        return Difficulty(
            grade=rating.grade,
            rung=rating.rung,
            work=rating.work,
            techniques=tuple(RUNGS[rung].name for rung in ratings.rungs_needed(puzzle, budget)),
            luck=luck(puzzle, budget),
            harder_than=harder_than(puzzle, rating, budget),
        )


def explain(
    puzzle: PuzzleSet,
    *,
    seconds: float = DEFAULT_SECONDS,
    cancel: _Cancel = None,
    progress: _Listener = None,
) -> Argument:
    """Give the reasoning to a solution, or why there is none. If stopped, give what is known."""
    _require_sets(puzzle)
    return written_argument(puzzle, explanation.explain(puzzle, _budget(seconds, cancel, progress)))


def generate(
    pieces: int,
    *,
    shape: Shape | str = "cube",
    grade: str | None = None,
    technique: str | None = None,
    min_colours: int = 0,
    seed: int | None = None,
    seconds: float = DEFAULT_SECONDS,
    cancel: _Cancel = None,
    progress: _Listener = None,
) -> PuzzleSet:
    """Make a set with exactly one solution, as `insanity generate` does from the same seed."""
    if grade not in (None, *GRADES):
        raise SetError(
            tr(
                "The grade {name} is not one of {names}.",
                name=quoted(grade),
                names=", ".join(GRADES),
            )
        )
    if technique not in (None, *RUNGS_BY_NAME):
        names = ", ".join(RUNGS_BY_NAME)
        raise SetError(
            tr("The technique {name} is not one of {names}.", name=quoted(technique), names=names)
        )
    if not all(isinstance(number, int) and number >= 0 for number in (pieces, min_colours)):
        raise SetError(tr("The numbers of pieces and of colours must be whole, and not negative."))
    if not isinstance(seed, Integral | None):
        raise SetError(tr("The seed must be a whole number."))
    draft = PuzzleSet.blank(shape if isinstance(shape, Shape) else Shape.named(shape), pieces)
    aim = Aim(grade, RUNGS_BY_NAME.get(technique or ""), min_colours)
    if aim.is_graded and pieces > MOST_REASONED:
        raise SetError(tr("Only sets of up to {most} pieces have a grade.", most=MOST_REASONED))
    if aim.cannot_exist(draft.shape, pieces):
        raise SetError(why_none(draft, aim, technique))
    with _limited(seconds, cancel, progress) as budget:
        made = generator.generate(
            draft, generator.new_seed() if seed is None else int(seed), budget, aim
        )
    if made is None:
        raise SetError(tr("No such set was found. Try another size or seed."))
    return made


def same_puzzle(
    a: PuzzleSet,
    b: PuzzleSet,
    *,
    seconds: float = DEFAULT_SECONDS,
    cancel: _Cancel = None,
    progress: _Listener = None,
) -> bool:
    """Say whether two sets differ only by their colours' names, order, turning and mirroring."""
    _require_sets(a, b)
    with _limited(seconds, cancel, progress) as budget:
        return are_the_same(a, b, budget.check)


def _require_sets(*puzzles: object) -> None:
    for puzzle in puzzles:
        if not isinstance(puzzle, PuzzleSet):
            raise SetError(
                tr("A PuzzleSet is needed, but this is of type {kind}.", kind=type(puzzle).__name__)
            )
        puzzle.require_painted()


def _budget(seconds: float, cancel: _Cancel, progress: _Listener) -> Budget:
    if not seconds > 0:
        raise ValueError("seconds must be more than 0")
    return Budget(seconds, cancel, progress)


@contextmanager
def _limited(seconds: float, cancel: _Cancel, progress: _Listener) -> Iterator[Budget]:
    budget = _budget(seconds, cancel, progress)
    try:
        budget.check()
        yield budget
    except Stopped:
        was_cancelled = cancel is not None and cancel.is_set()
        raise TimeoutError("cancelled" if was_cancelled else "the time ran out") from None
