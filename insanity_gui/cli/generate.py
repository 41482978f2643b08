import itertools
from collections.abc import Sequence
from contextlib import suppress

from insanity_gui.cli import common
from insanity_gui.design.aims import Aim
from insanity_gui.design.generator import new_seed
from insanity_gui.formats.set_boundaries import MAX_SETS
from insanity_gui.formats.typed.table import write_table
from insanity_gui.game.set_search import Found, SetSearch
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.reasoning.grades import GRADES, MOST_REASONED
from insanity_gui.reasoning.ladder import RUNGS, RUNGS_BY_NAME
from insanity_gui.solver.answer import DEFAULT_SECONDS
from insanity_gui.solver.budget import Budget, Stopped
from insanity_gui.wording.generator import why_none
from insanity_gui.wording.ratings import luck_text, rating_text

_EXAMPLES = """\
  insanity generate --pieces 5 --grade hard > five.csv
  insanity generate --pieces 6 --shape prism4 --seed 7
  insanity generate --pieces 5 --technique odd-one-out --count 6
  insanity generate --pieces 5 --min-colours 4 --hardest --time 60"""


def main(arguments: Sequence[str]) -> int:
    parser = common.new_parser(
        "generate",
        tr("Print a set with exactly one solution."),
        _EXAMPLES,
        after=tr("Exit status: 0 with a set, 2 for bad usage, 3 if none was found."),
    )
    parser.add_argument("--pieces", type=common.count, required=True, metavar="N")
    parser.add_argument("--shape", default="cube", help=common.SHAPES_HELP())
    parser.add_argument("--grade", choices=GRADES, help=tr("how much reasoning it should need"))
    parser.add_argument(
        "--technique",
        choices=RUNGS_BY_NAME,
        metavar="NAME",
        help=tr(
            "the hardest that it should need: {names}",
            names=", ".join(rung.name for rung in RUNGS.values()),
        ),
    )
    parser.add_argument(
        # Translators: It is the help for --min-colours K.
        "--min-colours",
        type=common.count,
        default=0,
        metavar="K",
        help=tr("on every piece"),
    )
    parser.add_argument(
        "--count", type=common.count, default=1, metavar="N", help=tr("N different puzzles")
    )
    parser.add_argument(
        "--hardest", action="store_true", help=tr("spend --time on the highest rating")
    )
    parser.add_argument(
        "--seed", type=int, metavar="K", help=tr("the same seed gives the same set")
    )
    common.add_time_option(parser, DEFAULT_SECONDS)
    options = parser.parse_args(arguments)

    aim = Aim(options.grade, RUNGS_BY_NAME.get(options.technique), options.min_colours)
    if (aim.is_graded or options.hardest) and options.pieces > MOST_REASONED:
        parser.error(tr("only sets of up to {most} pieces have a grade", most=MOST_REASONED))
    if options.count > MAX_SETS:
        parser.error(tr("--count is at most {most}", most=MAX_SETS))
    draft = PuzzleSet.blank(Shape.named(options.shape), options.pieces)
    if aim.cannot_exist(draft.shape, len(draft)):
        common.complain(why_none(draft, aim, options.technique))
        return common.UNDECIDED

    seed = new_seed() if options.seed is None else options.seed
    search = SetSearch(draft, aim)
    with common.watching() as (cancel, progress):
        budget = Budget(options.time, cancel, progress)
        find = _hardest if options.hardest else _different
        puzzles = find(search, options.count, seed, budget)
    print("\n".join(map(write_table, puzzles)), end="")
    if not puzzles:
        common.complain(tr("No such set was found. Try another size or seed, or a longer --time."))
    elif len(puzzles) < options.count:
        common.complain(
            tr_plural(
                "Only {n} of {wanted} different puzzles could be found. Try more pieces, or a "
                "longer --time.",
                "Only {n} of {wanted} different puzzles could be found. Try more pieces, or a "
                "longer --time.",
                len(puzzles),
                wanted=options.count,
            )
        )
    elif options.seed is None and not options.hardest:
        common.complain(
            tr_plural(
                "--seed {seed} gives this set again",
                "--seed {seed} gives these again",
                len(puzzles),
                seed=seed,
            )
        )
    return 0 if len(puzzles) == options.count else common.UNDECIDED


def _different(search: SetSearch, count: int, seed: int, budget: Budget) -> list[PuzzleSet]:
    puzzles: list[PuzzleSet] = []
    with suppress(Stopped):
        puzzles.extend(itertools.islice(search.different(seed, budget), count))
    return puzzles


def _hardest(search: SetSearch, count: int, seed: int, budget: Budget) -> list[PuzzleSet]:
    """Return the hardest sets found, hardest first, and print their ratings to standard error."""
    hardest: list[Found] = []
    with suppress(Stopped):
        for hardest in search.hardest(count, seed, budget):  # noqa: B007
            pass
    hardest = [found for found in hardest if found.fits]
    for found in hardest:
        common.complain(
            f"{rating_text(found.puzzle, found.rating)} {luck_text(found.luck)}".strip()
        )
    return [found.puzzle for found in hardest]
