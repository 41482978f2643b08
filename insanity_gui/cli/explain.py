import json
import textwrap
from collections.abc import Sequence

from insanity_gui.cli import common
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.solver.answer import DEFAULT_SECONDS
from insanity_gui.solver.budget import Budget
from insanity_gui.teaching.explanation import Explanation, explain
from insanity_gui.wording import answers, hints
from insanity_gui.wording.explanation import Paragraphs, argument
from insanity_gui.wording.marks import pieces_table
from insanity_gui.wording.ratings import harder_than_text, luck_text, rating_text

_WIDTH = 88
_EXAMPLES = """\
examples:
  insanity explain cubes.csv
  insanity generate --pieces 5 --grade hard | insanity explain - --json"""


def main(arguments: Sequence[str]) -> int:
    description = "Print the reasoning to a solution, or the reason that there is none."
    parser = common.new_parser("explain", description, _EXAMPLES)
    parser.add_argument("file", metavar="FILE", help="a set or share code, or - for standard input")
    common.add_set_options(parser)
    common.add_time_option(parser, DEFAULT_SECONDS)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    options = parser.parse_args(arguments)

    puzzle = common.load(options)
    with common.watching() as (cancel, progress):
        found = explain(puzzle, Budget(options.time, cancel, progress))
    steps = argument(puzzle, found)
    tower = [puzzle.names(row) for row in found.tower] if found.tower else None
    if options.json:
        rating = found.rating
        texts = [
            {"technique": name, "text": " ".join(text for _, text in parts)}
            for name, parts in steps
        ]
        answer = {
            "status": found.status,
            "grade": rating and rating.grade,
            "rating": rating and {"rung": rating.rung, "work": rating.work},
            "luck": found.luck,
            "harder_than": found.harder_than,
            "steps": texts,
            "tower": tower,
        }
        print(json.dumps(answer))
    else:
        _print(puzzle, found, [paragraphs for _, paragraphs in steps])
        if tower:
            print("\n".join(["", *answers.tower_lines(puzzle, tower)]))
    return common.UNDECIDED if found.status == "undecided" else 0


def _print(puzzle: PuzzleSet, found: Explanation, steps: list[Paragraphs]) -> None:
    grade = f" {rating_text(puzzle, found.rating)}" if found.rating else ""
    print(f"{found.status.capitalize()}.{grade}")
    if figures := f"{harder_than_text(found.harder_than)} {luck_text(found.luck)}".strip():
        print(figures)
    if len(puzzle) <= MOST_REASONED:
        introduction = textwrap.fill(hints.introduction(puzzle), _WIDTH)
        print("", introduction, "", *pieces_table(puzzle), sep="\n")
    for number, paragraphs in enumerate(steps, 1):
        print()
        for index, (depth, text) in enumerate(paragraphs):
            margin = "    " * (depth + 1)
            if index == 0:
                first = f"{number:2}. "
            elif depth:
                first = margin[:-2] + "- "
            else:
                first = margin
            wrapper = textwrap.TextWrapper(_WIDTH, first, margin, break_on_hyphens=False)
            print(wrapper.fill(text))
