"""`insanity print`"""

import argparse
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from insanity_gui.cli import common
from insanity_gui.cli.system import window_problem
from insanity_gui.design.generator import new_seed
from insanity_gui.reasoning.grades import GRADES
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.teaching.worksheets import WorksheetOptions

_EXAMPLES = """\
examples:
  insanity print cubes.csv -o nets.pdf --size 30
  insanity print cubes.csv -o cards.pdf --cards
  insanity print --worksheets 30 --grade medium --impossible 3 --seed 1 -o class.pdf

The last also writes class-key.pdf. No display is needed."""
_FOR_A_CLASS = ("pieces", "grade", "impossible", "seed")


def main(arguments: Sequence[str]) -> int:
    options = _options(arguments)
    if sys.platform.startswith("linux"):  # elsewhere, only the system's own platform has fonts
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if problem := window_problem():
        common.complain(problem)
        return common.NO_WINDOW
    from PySide6.QtGui import QGuiApplication

    from insanity_gui.ui.sheets import print_jobs
    from insanity_gui.ui.sheets.cutouts import usual_size

    _application = QGuiApplication.instance() or QGuiApplication([])  # it finds the fonts
    if options.worksheets:
        seed = new_seed() if options.seed is None else options.seed
        worksheet_options = WorksheetOptions(
            sheets=options.worksheets,
            cubes=options.pieces or 4,
            grade=options.grade,
            seed=seed,
            impossible=options.impossible or 0,
        )
        prepare = partial(print_jobs.class_to, options.output, worksheet_options, options.size)
    elif options.cards:
        prepare = partial(print_jobs.cards_to, options.output, common.load(options), None)
    else:
        puzzle = common.load(options)
        size = options.size or usual_size(puzzle.shape)
        prepare = partial(print_jobs.nets_to, options.output, puzzle, size)
    try:
        with common.watching() as (cancel, progress):
            files = prepare(Budget(options.time, cancel, progress))
            untimed = Budget(cancel=cancel, progress=progress)
            for fraction in print_jobs.printing(files, options.paper):
                untimed.report("printing", round(100 * fraction))
    except Stopped:
        why = "Cancelled" if cancel.is_set() else "Time ran out, and --time allows more"
        common.complain(f"{why}. Nothing was written.")
        return common.UNDECIDED
    print(*files, sep="\n")
    return 0


def _options(arguments: Sequence[str]) -> argparse.Namespace:
    description = "Write cut-out nets, how-to-hold cards or class worksheets as PDF."
    parser = common.new_parser("print", description, _EXAMPLES)
    add = parser.add_argument
    add("file", metavar="FILE", nargs="?", help="a set or share code, or - for standard input")
    add("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
    common.add_set_options(parser)
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    add("--size", type=common.count, metavar="MM", help="a piece's height (cubes 25, others 18)")
    add("--cards", action="store_true", help="how to hold each piece, in place of the nets")
    common.add_time_option(parser, 120)
    add = parser.add_argument_group("worksheets, to which --size adds cut-out nets").add_argument
    add("--worksheets", type=common.count, metavar="N", help="N different sets, in place of FILE")
    add("--pieces", type=common.count, metavar="N", help="cubes in each set (4)")
    add("--grade", choices=GRADES, help="how much reasoning each should need")
    add("--impossible", type=int, metavar="N", help="how many of them have no solution (0)")
    add("--seed", type=int, metavar="K", help="the same seed gives the same class")
    options = parser.parse_args(arguments)
    if (options.file is None) == (options.worksheets is None):
        parser.error("give either a FILE or --worksheets")
    inapplicable = ["cards", "shape", "order"] if options.worksheets else list(_FOR_A_CLASS)
    if options.cards:
        inapplicable.append("size")
    for name in inapplicable:
        value = getattr(options, name)
        if value is not None and value is not False:  # 0 counts as given
            parser.error(f"--{name} does not apply to what is being printed")
    if not options.output.name or os.path.isdir(options.output):  # noqa: PTH112
        parser.error(f"{options.output} is a folder, so name a file in it")
    if options.file and os.path.realpath(options.output) == os.path.realpath(options.file):
        parser.error("the PDF would replace the set's own file")
    return options
