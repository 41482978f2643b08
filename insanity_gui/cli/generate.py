"""`insanity generate`"""

from collections.abc import Sequence
from contextlib import suppress

from insanity_gui.cli import common
from insanity_gui.design.generator import generate, new_seed
from insanity_gui.formats.typed.table import write_table
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.reasoning.grade import GRADES, MOST_REASONED, distance_from_grade
from insanity_gui.solver.answer import DEFAULT_SECONDS
from insanity_gui.solver.budget import Budget, Stopped

_EXAMPLES = """\
examples:
  insanity generate --pieces 5 --grade hard > five.csv
  insanity generate --pieces 6 --shape prism4 --seed 7

Exit status: 0 with a set, 2 for bad usage, 3 if none was found."""


def main(arguments: Sequence[str]) -> int:
    parser = common.new_parser("generate", "Print a set with exactly one solution.", _EXAMPLES)
    parser.add_argument("--pieces", type=common.count, required=True, metavar="N")
    parser.add_argument("--shape", default="cube", help=common.SHAPES_HELP)
    parser.add_argument("--grade", choices=GRADES, help="how much reasoning it should need")
    parser.add_argument("--seed", type=int, metavar="K", help="the same seed gives the same set")
    common.add_time_option(parser, DEFAULT_SECONDS)
    options = parser.parse_args(arguments)

    if options.grade and options.pieces > MOST_REASONED:
        parser.error(f"only sets of up to {MOST_REASONED} pieces have a grade")

    draft = PuzzleSet.blank(Shape.named(options.shape), options.pieces)
    seed = new_seed() if options.seed is None else options.seed
    puzzle = None
    with common.watching() as (cancel, progress), suppress(Stopped):
        budget = Budget(options.time, cancel, progress)
        puzzle = generate(draft, seed, budget, distance_from_grade(options.grade, budget))
    if puzzle is None:
        common.complain("No such set was found. Try another size or seed, or a longer --time.")
        return common.UNDECIDED
    print(write_table(puzzle), end="")
    if options.seed is None:
        common.complain(f"--seed {seed} gives this set again")
    return 0
