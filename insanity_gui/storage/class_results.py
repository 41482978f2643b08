"""Reads a class's files of results."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from insanity_gui.formats.results_file import results_in
from insanity_gui.formats.text import to_text
from insanity_gui.game.student_results import StudentResults
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import UserError, quoted
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.files import read_bytes


class ClassResults(NamedTuple):
    students: dict[Path, StudentResults]  # Only the commonest pack's results are kept.
    left_out: dict[Path, str]  # Each file comes with the reason why it was left out.


def read_class(paths: Sequence[Path], budget: Budget) -> ClassResults:
    read: dict[Path, StudentResults] = {}
    left_out: dict[Path, str] = {}
    for path in paths:
        budget.check()
        try:
            if results := results_in(to_text(read_bytes(path))):
                read[path] = results
            else:
                left_out[path] = tr("It is not a file of results.")
        except UserError as error:
            left_out[path] = str(error)
    packs = Counter(map(_pack_of, read.values()))
    usual = max(packs, key=packs.__getitem__, default=None)
    students: dict[Path, StudentResults] = {}
    for path, results in read.items():
        if _pack_of(results) != usual:
            title = quoted(results.pack_title)
            left_out[path] = tr("It is for a pack, {title}, with other sets or rules.", title=title)
        elif results in students.values():
            original = next(each for each in students if students[each] == results)
            left_out[path] = tr("It is a copy of {name}.", name=quoted(original.name))
        else:
            students[path] = results
    return ClassResults(students, left_out)


def _pack_of(results: StudentResults) -> tuple[str, int]:
    return results.pack_id, len(results.works)
