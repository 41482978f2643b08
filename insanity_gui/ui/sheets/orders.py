"""What can be printed. Each is worked out first, which may take a while and needs no Qt object."""

from pathlib import Path

from insanity_gui.game.classwork import Order, make_class
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.solver.answer import count_solutions
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.ui.sheets.cards import cards
from insanity_gui.ui.sheets.cutouts import cutouts
from insanity_gui.ui.sheets.sheet import Printout
from insanity_gui.ui.sheets.worksheets import answer_key, worksheets

Files = dict[Path, Printout]


def nets_to(path: Path, puzzle: PuzzleSet, size: float, budget: Budget) -> Files:
    return {path: cutouts(puzzle, size)}


def cards_to(path: Path, puzzle: PuzzleSet, tower: Tower | None, budget: Budget) -> Files:
    """Without a tower, for the first solution that is found."""
    if tower is None:
        puzzle.require_painted()
        count = count_solutions(puzzle, 1, budget)
        if count.status == "undecided":
            raise Stopped
        if not count.found:
            raise SetError("This set cannot be stacked, so it has no cards.")
        tower = count.found[0].tower
    return {path: cards(puzzle, tower)}


def key_beside(path: Path) -> Path:
    return path.with_name(f"{path.stem}-key{path.suffix}")


def class_to(path: Path, order: Order, size: float | None, budget: Budget) -> Files:
    exercises = make_class(order, budget)
    return {
        path: worksheets(order, exercises, size),
        key_beside(path): answer_key(order, exercises),
    }
