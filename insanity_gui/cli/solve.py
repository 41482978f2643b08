import argparse
from collections.abc import Sequence
from functools import partial

from insanity_gui.cli import answering, common
from insanity_gui.design.recognition import recognise
from insanity_gui.language import tr
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.answer import DEFAULT_LIMIT, DEFAULT_SECONDS, investigate
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.historic import historic_puzzles
from insanity_gui.wording.answers import report
from insanity_gui.wording.recognition import recognition_text

_EXAMPLES = """\
  insanity solve cubes.csv
  insanity solve slices.csv --shape prism3 --obstacle --all
  insanity generate --pieces 4 --count 100 | insanity solve - --each --json
  insanity solve letters.txt --order top,front,right,back,left,bottom --json"""


def main(arguments: Sequence[str]) -> int:
    parser = common.new_parser(
        "solve",
        tr("Say whether a set can be stacked, in how many ways, and show one."),
        _EXAMPLES,
        after=tr(
            "Ctrl+C stops the search and prints what is known.\nExit status: 0 for an answer "
            "(impossible is one), 2 for bad input, 3 for undecided."
        ),
    )
    parser.add_argument(
        "file", metavar="FILE", help=tr("a set or share code, or - for standard input")
    )
    common.add_set_options(parser)
    parser.add_argument(
        "--limit",
        type=common.count,
        default=DEFAULT_LIMIT,
        metavar="N",
        help=tr("stop counting at N solutions ({limit})", limit=DEFAULT_LIMIT),
    )
    common.add_time_option(parser, DEFAULT_SECONDS)
    parser.add_argument(
        "--obstacle",
        action="store_true",
        help=tr("for an impossible set, find the fewest pieces that cannot be stacked"),
    )
    parser.add_argument(
        "--all",
        action="store_true",
        help=tr("list every solution or, with --obstacle, a tower without each of its pieces"),
    )
    answering.add_options(parser)
    options = parser.parse_args(arguments)
    return answering.answer(options, partial(_reply, options))


def _reply(options: argparse.Namespace, puzzle: PuzzleSet, budget: Budget) -> answering.Reply:
    found = investigate(
        puzzle, options.limit, budget, obstacle=options.obstacle, with_towers=options.all
    )
    answer = found.named(puzzle)
    towers = found.towers_without or [solution.tower for solution in found.count.found]
    named = [list(map(puzzle.names, tower)) for tower in towers] if options.all else []
    recognition = recognise(puzzle, historic_puzzles())
    is_decided = answer.status != "undecided"
    if options.json:
        about = {
            "shape": puzzle.shape.name,
            "pieces": len(puzzle),
            "rule": puzzle.rule,
            "rotationally_symmetric": puzzle.shape.rotationally_symmetric,
            "known_as": recognition.known_as,
            "near": [
                {
                    "title": match.title,
                    "piece": match.piece + 1,
                    "face": puzzle.shape.faces[match.face],
                    "colour": puzzle.palette[match.colour].name,
                }
                for match in recognition.near
            ],
        }
        all_towers = {"towers": named} if options.all else {}
        return answering.Reply(is_decided, vars(answer) | about | all_towers)
    text = report(puzzle, answer, recognition_text(puzzle, recognition), named)
    return answering.Reply(is_decided, text)
