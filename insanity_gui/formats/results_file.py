"""A student's results for a pack, as versioned JSON, and a class's as a CSV table."""

import csv
import datetime
import io
from collections.abc import Sequence
from typing import Any

from insanity_gui.formats.json_fields import document_of, json_text, typed_field
from insanity_gui.formats.typed.table import as_text_cell
from insanity_gui.game.packs import MOST_CHALLENGES, Outcome, StudentResults
from insanity_gui.game.records import Medal
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.sets import clean_title

FORMAT = "instant-insanity-results"
VERSION = 2
SUFFIX = ".insanity-results"
_KIND = "results"
_MEDALS = ("", *(medal.name.lower() for medal in Medal))
_FIGURES = ("seconds", "hints", "mistakes")
_LARGEST_FIGURE = 10**9


def write_results(results: StudentResults) -> str:
    head = {"format": FORMAT, "version": VERSION, "name": results.name}
    head |= {"pack": results.pack_title, "pack id": results.pack_id}
    lines = [f'  "{key}": {json_text(value)},\n' for key, value in head.items()]
    challenges = ",\n".join(
        "    "
        + json_text(
            {"title": title, "win": win and _write_outcome(win), "shown": n in results.shown}
        )
        for n, (title, win) in enumerate(zip(results.titles, results.outcomes, strict=True))
    )
    return f'{{\n{"".join(lines)}  "challenges": [\n{challenges}\n  ]\n}}\n'


def results_in(text: str) -> StudentResults | None:
    """Read a student's results, or return None if the text is not a file of results at all."""
    if (document := document_of(text, FORMAT, VERSION)) is None:
        return None
    listed = typed_field(_KIND, document.get("challenges"), list, "challenges")
    if not 1 <= len(listed) <= MOST_CHALLENGES:
        raise SetError(f"Results are for 1 to {MOST_CHALLENGES} challenges.")
    challenges = [typed_field(_KIND, entry, dict, "challenge") for entry in listed]
    return StudentResults(
        _text(document, "name"),
        _text(document, "pack id"),
        _text(document, "pack"),
        tuple(_text(challenge, "title") for challenge in challenges),
        tuple(map(_read_outcome, challenges)),
        frozenset(
            index
            for index, challenge in enumerate(challenges)
            if typed_field(_KIND, challenge.get("shown", False), bool, "shown")
        ),
    )


def class_table(students: Sequence[tuple[str, StudentResults]]) -> str:
    """Return a CSV table with a row for each file of results, all of the same pack."""
    headings = ["Name", "Won"]
    for number, title in enumerate(students[0][1].titles, 1):
        headings += [f"{number}: {title}", *(f"{number}: {name}" for name in _FIGURES)]
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow([*headings, "File"])
    for file_name, student in students:
        cells: list[object] = [_name_cell(student.name), student.won]
        for index, win in enumerate(student.outcomes):
            unwon = ["shown" if index in student.shown else "", "", "", ""]
            cells += [win.medal or "shown", win.seconds, win.hints, win.mistakes] if win else unwon
        writer.writerow([*cells, _name_cell(file_name)])
    return table.getvalue()


def _name_cell(name: str) -> str:
    """Quote a name if need be, so that a spreadsheet does not take 007 or 1/2 for a number."""
    return f"'{name}" if name[:1].isdigit() else as_text_cell(name)


def _write_outcome(outcome: Outcome) -> dict[str, object]:
    return outcome._asdict() | {"finished": outcome.finished.isoformat()}


def _read_outcome(challenge: dict[str, Any]) -> Outcome | None:
    if challenge.get("win", "missing") is None:
        return None
    win = typed_field(_KIND, challenge.get("win"), dict, "win")
    seconds, hints, mistakes = (typed_field(_KIND, win.get(key), int, key) for key in _FIGURES)
    if not all(0 <= figure < _LARGEST_FIGURE for figure in (seconds, hints, mistakes)):
        raise SetError("In the results, a time or a count is out of range.")
    if (medal := _text(win, "medal")) not in _MEDALS:
        raise SetError(f"In the results, {quoted(medal)} is not a medal.")
    when = _text(win, "finished")
    try:
        return Outcome(datetime.datetime.fromisoformat(when), seconds, hints, mistakes, medal)
    except ValueError:
        raise SetError(f"In the results, {quoted(when)} is not a time.") from None


def _text(fields: dict[str, Any], key: str) -> str:
    return clean_title(typed_field(_KIND, fields.get(key), str, key))
