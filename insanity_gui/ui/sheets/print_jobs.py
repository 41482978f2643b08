"""Prepares each kind of printout without any Qt object, and then draws it."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from insanity_gui.game.goals import Goal
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.solver.answer import count_solutions
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.storage.files import on_disk, write_together
from insanity_gui.teaching.report import make_report
from insanity_gui.teaching.worksheets import Handout
from insanity_gui.ui.sheets.answer_key import KEY_TITLE, answer_key
from insanity_gui.ui.sheets.cards import cards
from insanity_gui.ui.sheets.cutouts import cutouts
from insanity_gui.ui.sheets.cutting_file import CuttingFile
from insanity_gui.ui.sheets.report import report_pages
from insanity_gui.ui.sheets.sheet import Printout, is_titled
from insanity_gui.ui.sheets.sticker_sheets import StickerOptions, sticker_sheets
from insanity_gui.ui.sheets.worksheets import worksheets

Files = dict[Path, Printout | CuttingFile]


class NoTower(PrintError):
    """The error for an impossible set, whose message may give away a secret."""


def nets_to(
    path: Path, puzzle: PuzzleSet, goal: Goal, size: float, numbers: bool, budget: Budget
) -> Files:
    return {path: cutouts(puzzle, size, numbers=numbers, goal=goal)}


def stickers_to(
    path: Path, puzzle: PuzzleSet, goal: Goal, options: StickerOptions, budget: Budget
) -> Files:
    if is_svg(path):
        return {path: CuttingFile(puzzle, options)}
    return {path: sticker_sheets(puzzle, options, goal)}


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def cards_to(path: Path, puzzle: PuzzleSet, tower: Tower | None, budget: Budget) -> Files:
    """Prepare the holding cards for a tower, or else for the first solution that is found."""
    if tower is None:
        puzzle.require_painted()
        count = count_solutions(puzzle, 1, budget)
        if count.status == "undecided":
            raise Stopped
        if not count.found:
            raise NoTower("This set cannot be stacked, so it has no cards.")
        tower = count.found[0].tower
    return {path: cards(puzzle, tower)}


def report_to(path: Path, puzzle: PuzzleSet, seconds: float, budget: Budget) -> Files:
    return {path: report_pages(make_report(puzzle, seconds, budget))}


def worksheets_to(
    path: Path, make: Callable[[Budget], Handout], size: float | None, budget: Budget
) -> Files:
    """Prepare worksheets and a key beside them, which may replace only an earlier key."""
    key = path.with_name(f"{path.stem}-key{path.suffix}")
    if (old := on_disk(key)) is not None and not is_titled(old, KEY_TITLE):
        raise PrintError(f"The answer key would replace {key}, so choose another name.")
    handout = make(budget)
    return {path: worksheets(handout, size), key: answer_key(handout)}


def printing(files: Files, paper: str) -> Iterator[float]:
    """Draw bit by bit, yielding the share that is done, and at the end write the files."""
    done: dict[Path, bytes] = {}
    for path, printout in files.items():
        if is_svg(path) and isinstance(printout, Printout):
            raise PrintError("This is a PDF, so its name cannot end in .svg.")
    for number, (path, printout) in enumerate(files.items()):
        for share in printout.render(paper, partial(done.__setitem__, path)):
            yield (number + share) / len(files)
    write_together(done)
