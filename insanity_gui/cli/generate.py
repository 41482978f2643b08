"""`insanity generate`"""

from collections.abc import Sequence
from contextlib import suppress

from insanity_gui.cli import common
from insanity_gui.design.aims import Aim
from insanity_gui.design.generator import generate, new_seed
from insanity_gui.formats.typed.table import write_table
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.reasoning.grades import GRADES, MOST_REASONED
from insanity_gui.reasoning.ladder import RUNGS
from insanity_gui.solver.answer import DEFAULT_SECONDS
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.wording.words import counted

_RUNG_NAMES = {rung.name: number for number, rung in RUNGS.items()}
# `explain --json` has three names for rung 1, which are taken too.
_TECHNIQUES = _RUNG_NAMES | dict.fromkeys(("hidden-count", "direction-count", "side-count"), 1)
_EXAMPLES = """\
examples:
  insanity generate --pieces 5 --grade hard > five.csv
  insanity generate --pieces 6 --shape prism4 --seed 7
  insanity generate --pieces 5 --technique odd-one-out

Exit status: 0 with a set, 2 for bad usage, 3 if none was found."""


def main(arguments: Sequence[str]) -> int:
    parser = common.new_parser("generate", "Print a set with exactly one solution.", _EXAMPLES)
    parser.add_argument("--pieces", type=common.count, required=True, metavar="N")
    parser.add_argument("--shape", default="cube", help=common.SHAPES_HELP)
    parser.add_argument("--grade", choices=GRADES, help="how much reasoning it should need")
    parser.add_argument(
        "--technique",
        choices=_TECHNIQUES,
        metavar="NAME",
        help=f"the hardest that it should need: {', '.join(_RUNG_NAMES)}",
    )
    parser.add_argument("--seed", type=int, metavar="K", help="the same seed gives the same set")
    common.add_time_option(parser, DEFAULT_SECONDS)
    options = parser.parse_args(arguments)

    aim = Aim(options.grade, _TECHNIQUES.get(options.technique))
    if aim and options.pieces > MOST_REASONED:
        parser.error(f"only sets of up to {MOST_REASONED} pieces have a grade")

    draft = PuzzleSet.blank(Shape.named(options.shape), options.pieces)
    if aim.cannot_exist(draft.shape, len(draft)):
        wanted = " and ".join(filter(None, (options.grade, options.technique)))
        common.complain(
            f"No set of {counted(len(draft), draft.shape.noun)} with one solution is {wanted}. "
            "Try more pieces, or an easier aim."
        )
        return common.UNDECIDED
    seed = new_seed() if options.seed is None else options.seed
    puzzle = None
    with common.watching() as (cancel, progress), suppress(Stopped):
        budget = Budget(options.time, cancel, progress)
        puzzle = generate(draft, seed, budget, aim)
    if puzzle is None:
        common.complain("No such set was found. Try another size or seed, or a longer --time.")
        return common.UNDECIDED
    print(write_table(puzzle), end="")
    if options.seed is None:
        common.complain(f"--seed {seed} gives this set again")
    return 0
