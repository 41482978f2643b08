"""The command `insanity records`, which prints the player's wins."""

import codecs
import csv
import json
import os
import stat
import sys
from collections.abc import Sequence

from insanity_gui.cli import common
from insanity_gui.formats.typed.table import as_text_cell
from insanity_gui.game.challenge import goal_of
from insanity_gui.game.records import Result
from insanity_gui.language import tr
from insanity_gui.storage.user_data import read_results
from insanity_gui.wording.records import results_table

_EXAMPLES = """\
  insanity records
  insanity records --csv > wins.csv"""
_BYTE_ORDER_MARK = "\ufeff"  # Without it, Excel does not take a table as UTF-8.
_KEYS = (
    *("title", "finished", "seconds", "turns", "hints", "revealed", "turns_told", "par", "daily"),
    *("goal", "mistakes", "medal", "guesses", "proved"),
)


def main(arguments: Sequence[str]) -> int:
    parser = common.new_parser(
        "records",
        tr("Print your wins, oldest first."),
        _EXAMPLES,
        after=tr("It only reads, needs no display, and can be run while the game is open."),
    )
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help=tr("print one JSON object"))
    forms.add_argument("--csv", action="store_true", help=tr("print a table for a spreadsheet"))
    options = parser.parse_args(arguments)

    results = read_results(common.warn)
    if options.json:
        print(json.dumps({"records": [_record(result) for result in results]}))
    elif options.csv:
        is_file = stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)  # A pipe leads to a program.
        if is_file and codecs.lookup(sys.stdout.encoding).name == "utf-8":
            print(_BYTE_ORDER_MARK, end="")
        writer = csv.DictWriter(sys.stdout, _KEYS, lineterminator="\n")
        writer.writeheader()
        for result in results:
            cells = {"title": as_text_cell(result.title), "revealed": json.dumps(result.revealed)}
            cells["proved"] = "" if result.proved is None else json.dumps(result.proved)
            writer.writerow(_record(result) | cells)
    else:
        print(results_table(results))
    return 0


def _record(result: Result) -> dict[str, object]:
    return {
        "title": result.title,
        "finished": result.finished.isoformat(timespec="seconds"),
        "seconds": result.seconds,
        "turns": result.turns,
        "hints": result.hints,
        "revealed": result.revealed,
        "turns_told": result.turns_told,
        "par": result.par,
        "daily": result.daily.isoformat() if result.daily else None,
        "goal": goal_of(result.challenge).name,
        "mistakes": result.mistakes,
        "medal": result.medal.name.lower() if result.medal else None,
        "guesses": result.guesses,
        "proved": result.proved,
    }
