import argparse
import math
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from insanity_gui.cli import common
from insanity_gui.cli.system import window_problem
from insanity_gui.design.generator import new_seed
from insanity_gui.puzzle.sets import clean_title
from insanity_gui.reasoning.grades import GRADES
from insanity_gui.solver.answer import DEFAULT_SECONDS
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.teaching.worksheets import WorksheetOptions, hand_out, make_class

if TYPE_CHECKING:
    from insanity_gui.ui.sheets.print_jobs import Files

_EXAMPLES = """\
examples:
  insanity print cubes.csv -o nets.pdf --size 30
  insanity print cubes.csv -o cards.pdf --cards
  insanity print slices.csv --shape prism3 -o report.pdf --report
  insanity print cubes.csv -o stickers.pdf --stickers --size 19.5 --no-numbers
  insanity print cubes.csv -o tiles.svg --stickers --kerf 0.15
  insanity print homework.insanity-pack --worksheets 25 -o class.pdf
  insanity print --worksheets 30 --grade medium --impossible 3 --seed 1 -o class.pdf

The last two also write class-key.pdf. No display is needed."""
_SECONDS = 120
_OF_A_SET = ("shape", "order", "set")
_OPTIONS_OF = {  # Only these options apply to each thing that can be printed.
    "class": ("worksheets", "size", "set", "pieces", "grade", "impossible", "seed"),
    "worksheets": ("worksheets", "size", *_OF_A_SET),
    "cards": ("cards", *_OF_A_SET),
    "report": ("report", *_OF_A_SET),
    "cutting": ("stickers", "size", "kerf", "no_numbers", *_OF_A_SET),
    "stickers": ("stickers", "size", "bleed", "no_numbers", *_OF_A_SET),
    "nets": ("size", "no_numbers", *_OF_A_SET),
}


def main(arguments: Sequence[str]) -> int:
    options = _options(arguments)
    if sys.platform.startswith("linux"):  # Elsewhere, only the system's own platform has fonts.
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if problem := window_problem():
        common.complain(problem)
        return common.NO_WINDOW
    from PySide6.QtGui import QGuiApplication

    from insanity_gui.ui.sheets import print_jobs

    _application = QGuiApplication.instance() or QGuiApplication([])  # Qt needs it to find fonts.
    prepare = _job(options)
    try:
        with common.watching() as (cancel, progress):
            # A report keeps to its own time limit.
            seconds = math.inf if options.report else options.time or _SECONDS
            files = prepare(Budget(seconds, cancel, progress))
            untimed = Budget(cancel=cancel, progress=progress)
            for fraction in print_jobs.printing(files, options.paper):
                untimed.report("printing", round(100 * fraction))
    except Stopped:
        why = "Cancelled" if cancel.is_set() else "Time ran out, and --time allows more"
        common.complain(f"{why}. Nothing was written.")
        return common.UNDECIDED
    print(*files, sep="\n")
    return 0


def _kind(options: argparse.Namespace) -> str:
    if options.worksheets:
        return "worksheets" if options.file else "class"
    if options.stickers:
        return "cutting" if options.output.suffix.lower() == ".svg" else "stickers"
    return "cards" if options.cards else "report" if options.report else "nets"


def _job(options: argparse.Namespace) -> "Callable[[Budget], Files]":
    from insanity_gui.ui.sheets import print_jobs
    from insanity_gui.ui.sheets.cutouts import usual_size
    from insanity_gui.ui.sheets.sticker_sheets import USUAL_BLEED, StickerOptions

    kind, path, numbers = _kind(options), options.output, not options.no_numbers
    if kind == "class":
        worksheet_options = WorksheetOptions(
            sheets=options.worksheets,
            cubes=options.pieces or 4,
            grade=options.grade,
            seed=new_seed() if options.seed is None else options.seed,
            impossible=options.impossible or 0,
        )
        make = partial(make_class, worksheet_options)
        return partial(print_jobs.worksheets_to, path, make, options.size)
    if kind == "worksheets":
        make = partial(hand_out, common.load_entries(options), options.worksheets)
        return partial(print_jobs.worksheets_to, path, make, options.size)
    if kind == "cards":
        return partial(print_jobs.cards_to, path, common.load(options), None)
    if kind == "report":
        puzzle = common.load(options)
        if not puzzle.title and options.file != "-" and not common.is_code(options.file):
            puzzle = replace(puzzle, title=clean_title(Path(options.file).stem))
        return partial(print_jobs.report_to, path, puzzle, options.time or DEFAULT_SECONDS)
    ((puzzle, goal, *_),) = common.load_entries(options, whole_pack=False)
    size = options.size or usual_size(puzzle.shape)
    if kind == "nets":
        return partial(print_jobs.nets_to, path, puzzle, goal, size, numbers)
    bleed = USUAL_BLEED if options.bleed is None else options.bleed
    stickers = StickerOptions(size, numbers, bleed, options.kerf or 0)
    return partial(print_jobs.stickers_to, path, puzzle, goal, stickers)


def _millimetres(text: str) -> float:
    with suppress(ValueError):
        if 0 <= float(text) < math.inf:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text!r} is not a length in millimetres, such as 2.5")


def _options(arguments: Sequence[str]) -> argparse.Namespace:
    description = "Write cut-out nets, stickers, how-to-hold cards, a report or worksheets as PDF."
    parser = common.new_parser("print", description, _EXAMPLES)
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help="a set or share code, or - for standard input")
    add("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
    common.add_set_options(parser)
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    add("--size", type=_millimetres, metavar="MM", help="a piece's height (cubes 25, others 18)")
    add("--cards", action="store_true", help="how to hold each piece, in place of the nets")
    add("--no-numbers", action="store_true", help="leave the pieces' numbers off the faces")
    add("--report", action="store_true", help="a tower, or the smallest obstacle and why it fails")
    limits = f"stop after this long ({_SECONDS}, or {DEFAULT_SECONDS:g} for a report)"
    add("--time", type=common.seconds, metavar="SECONDS", help=limits)
    add = parser.add_argument_group(
        "stickers, which OUT.svg makes outlines for a cutter"
    ).add_argument
    add("--stickers", action="store_true", help="one for each face, in place of the nets")
    add("--bleed", type=_millimetres, metavar="MM", help="paint past the cut, in a PDF (2)")
    add("--kerf", type=_millimetres, metavar="MM", help="the width of the cut, in an SVG (0)")
    add = parser.add_argument_group("worksheets, to which --size adds cut-out nets").add_argument
    add(
        "--worksheets",
        type=common.count,
        metavar="N",
        help="for N students: FILE's sets, or else a new set each",
    )
    add("--pieces", type=common.count, metavar="N", help="cubes in each set (4)")
    add("--grade", choices=GRADES, help="how much reasoning each should need")
    add("--impossible", type=int, metavar="N", help="how many of them have no solution (0)")
    add("--seed", type=int, metavar="K", help="the same seed gives the same class")
    options = parser.parse_args(arguments)
    if options.size == 0:
        parser.error("--size must be above 0")
    if options.file is None and options.worksheets is None:
        parser.error("give either a FILE or --worksheets")
    for name in sorted(set().union(*_OPTIONS_OF.values()) - set(_OPTIONS_OF[_kind(options)])):
        value = getattr(options, name)
        if value is not None and value is not False:  # A 0 counts as given.
            parser.error(f"--{name.replace('_', '-')} does not apply to what is being printed")
    if not options.output.name or os.path.isdir(options.output):  # noqa: PTH112
        parser.error(f"{options.output} is a folder, so name a file in it")
    if options.file and os.path.realpath(options.output) == os.path.realpath(options.file):
        parser.error("the PDF would replace the set's own file")
    return options
