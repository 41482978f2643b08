import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from functools import partial

from insanity_gui.cli import answering, common
from insanity_gui.language import tr
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.solver.answer import DEFAULT_SECONDS
from insanity_gui.solver.budget import Budget
from insanity_gui.teaching.explanation import Explanation, explain
from insanity_gui.wording import answers, hints
from insanity_gui.wording.explanation import argument, written_argument
from insanity_gui.wording.marks import pieces_table
from insanity_gui.wording.ratings import harder_than_text, luck_text, rating_text
from insanity_gui.wording.words import sentences

_WIDTH = 88
_EXAMPLES = """\
  insanity explain cubes.csv
  insanity generate --pieces 5 --grade hard | insanity explain - --json"""


def main(arguments: Sequence[str]) -> int:
    description = tr("Print the reasoning to a solution, or the reason that there is none.")
    parser = common.new_parser("explain", description, _EXAMPLES)
    parser.add_argument(
        "file", metavar="FILE", help=tr("a set or share code, or - for standard input")
    )
    common.add_set_options(parser)
    common.add_time_option(parser, DEFAULT_SECONDS)
    answering.add_options(parser)
    options = parser.parse_args(arguments)
    return answering.answer(options, partial(_reply, as_json=options.json))


def _reply(puzzle: PuzzleSet, budget: Budget, *, as_json: bool) -> answering.Reply:
    found = explain(puzzle, budget)
    is_decided = found.status != "undecided"
    if as_json:
        return answering.Reply(is_decided, asdict(written_argument(puzzle, found)))
    return answering.Reply(is_decided, "\n".join(_lines(puzzle, found)))


def _lines(puzzle: PuzzleSet, found: Explanation) -> Iterator[str]:
    verdicts = {
        "solvable": tr("Solvable."),
        "impossible": tr("Impossible."),
        "undecided": tr("Undecided."),
    }
    grade = rating_text(puzzle, found.rating) if found.rating else ""
    yield sentences(verdicts[found.status], grade)
    if figures := f"{harder_than_text(found.harder_than)} {luck_text(found.luck)}".strip():
        yield figures
    if len(puzzle) <= MOST_REASONED:
        yield from (
            "",
            textwrap.fill(hints.introduction(puzzle), _WIDTH),
            "",
            *pieces_table(puzzle),
        )
    for number, (_, paragraphs) in enumerate(argument(puzzle, found), 1):
        yield ""
        for index, (depth, text) in enumerate(paragraphs):
            margin = "    " * (depth + 1)
            if index == 0:
                first = f"{number:2}. "
            elif depth:
                first = margin[:-2] + "- "
            else:
                first = margin
            yield textwrap.TextWrapper(_WIDTH, first, margin, break_on_hyphens=False).fill(text)
    if found.tower:
        yield from ("", *answers.tower_lines(puzzle, list(map(puzzle.names, found.tower))))
