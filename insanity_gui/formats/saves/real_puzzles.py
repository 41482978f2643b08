"""A real puzzle as far as its owner has entered it. Each step holds the whole of it."""

from collections.abc import Sequence

from insanity_gui.design.real_puzzle import RealPuzzle
from insanity_gui.formats.saves import fields
from insanity_gui.formats.saves.layout import Details, Layout, Steps, StoredSteps
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.game.history import History
from insanity_gui.puzzle.sets import BLANK

REAL_PUZZLE_KEY = "real puzzle"  # There is one at a time.
VERSION = 1


def write_step(_: RealPuzzle | None, real: RealPuzzle) -> object:
    return {
        "set": write_share_code(real.puzzle),
        "confirmed": sorted(piece + 1 for piece in real.confirmed),
        "slips_dismissed": real.slips_dismissed,
    }


def read_real_puzzle(details: Details, steps: StoredSteps) -> History[RealPuzzle]:
    if fields.whole(details.get("version")) > VERSION:
        raise fields.NewerSave
    return steps.history(_read_steps)


def _read_steps(steps: Sequence[object]) -> list[RealPuzzle]:
    return [_read_step(step) for step in steps]


def _read_step(entry: object) -> RealPuzzle:
    step = fields.as_object(entry)
    puzzle = fields.playable_set(step.get("set"))
    numbers = fields.as_list(step.get("confirmed"))
    confirmed = frozenset(fields.index_of(number, len(puzzle)) for number in numbers)
    fields.require(all(BLANK not in puzzle.pieces[piece] for piece in confirmed))
    return RealPuzzle(puzzle, confirmed, fields.typed(step.get("slips_dismissed"), bool))


REAL_PUZZLES: Layout[History[RealPuzzle]] = Layout(
    "real puzzle",
    lambda _: {"version": VERSION},
    read_real_puzzle,
    Steps(lambda history: history, write_step),
)
