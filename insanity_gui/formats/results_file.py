"""A student's results for a pack, as versioned JSON, and a class's as a CSV table."""

import csv
import datetime
import io
from collections.abc import Sequence
from typing import Any

from insanity_gui.formats.json_fields import document_of, json_text, typed_field
from insanity_gui.formats.pack_sets import MOST_CHALLENGES
from insanity_gui.formats.saves import games
from insanity_gui.formats.saves.fields import DamagedSave
from insanity_gui.formats.share_code import read_set_and_goal, write_share_code
from insanity_gui.formats.text import MAX_BYTES
from insanity_gui.formats.typed.table import as_text_cell
from insanity_gui.game.records import Medal
from insanity_gui.game.student_results import Cost, LastPosition, Status, StudentResults, Win, Work
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.sets import clean_title

FORMAT = "instant-insanity-results"
VERSION = 3
SUFFIX = ".insanity-results"
_KIND = tr_later("the results")
_MEDALS = ("", *(medal.name.lower() for medal in Medal))
_LARGEST_FIGURE = 10**9
_UNWON_IN_A_TABLE = {
    Status.NOT_OPENED: "not opened",
    Status.STARTED: "started",
    Status.SHOWN: "shown",
}


def write_results(results: StudentResults) -> str:
    """Write the file, without the positions if they would make it too large to be opened."""
    text = _text_of(results, with_positions=True)
    return text if len(text.encode()) <= MAX_BYTES else _text_of(results, with_positions=False)


def _text_of(results: StudentResults, *, with_positions: bool) -> str:
    head = {"format": FORMAT, "version": VERSION, "name": results.name}
    head |= {"pack": results.pack_title, "pack id": results.pack_id}
    lines = [f'  "{key}": {json_text(value)},\n' for key, value in head.items()]
    entries = (_write_work(work, with_position=with_positions) for work in results.works)
    challenges = ",\n".join(f"    {json_text(entry)}" for entry in entries)
    return f'{{\n{"".join(lines)}  "challenges": [\n{challenges}\n  ]\n}}\n'


def _write_work(work: Work, *, with_position: bool) -> dict[str, object]:
    cost, position = work.cost and work.cost._asdict(), None
    win = work.win and work.win._asdict() | {
        "finished": work.win.finished.isoformat(),
        **(cost or {}),
    }
    if work.position and with_position:
        game, goal = work.position
        position = {
            "set": write_share_code(game.puzzle, goal),
            "game": games.write_step(None, game),
        }
    return {
        "title": work.title,
        "win": win,
        "shown": work.status == Status.SHOWN and not win,
        "started": None if win else cost,
        "position": position,
    }


def results_in(text: str) -> StudentResults | None:
    """Read a student's results, or return None if the text is not a file of results at all."""
    if (document := document_of(text, FORMAT, VERSION)) is None:
        return None
    listed = typed_field(_KIND, document.get("challenges"), list, "challenges")
    if not 1 <= len(listed) <= MOST_CHALLENGES:
        raise SetError(tr("Results are for 1 to {most} challenges.", most=MOST_CHALLENGES))
    unwon = Status.NOT_OPENED if document["version"] >= 3 else Status.NOT_WON
    works = (_read_work(typed_field(_KIND, entry, dict, "challenge"), unwon) for entry in listed)
    name, pack_id, title = (_text(document, key) for key in ("name", "pack id", "pack"))
    return StudentResults(name, pack_id, title, tuple(works))


def _read_work(entry: dict[str, Any], unwon: Status) -> Work:
    title, position = _text(entry, "title"), _read_position(entry.get("position"))
    if entry.get("win", "missing") is not None:
        fields = typed_field(_KIND, entry.get("win"), dict, "win")
        win = _read_win(fields)
        return Work(
            title, Status.WON if win.medal else Status.SHOWN, _read_cost(fields), win, position
        )
    cost, status = None, unwon
    if entry.get("started") is not None:
        cost, status = (
            _read_cost(typed_field(_KIND, entry["started"], dict, "started")),
            Status.STARTED,
        )
    is_shown = typed_field(_KIND, entry.get("shown", False), bool, "shown")
    return Work(title, Status.SHOWN if is_shown else status, cost, None, position)


def _read_cost(fields: dict[str, Any]) -> Cost:
    return Cost(*(_figure(fields, key) for key in Cost._fields))


def _read_win(fields: dict[str, Any]) -> Win:
    if (medal := _text(fields, "medal")) not in _MEDALS:
        raise SetError(tr("In the results, {text} is not a medal.", text=quoted(medal)))
    guesses = None if fields.get("guesses") is None else _figure(fields, "guesses")
    when = _text(fields, "finished")
    try:
        return Win(datetime.datetime.fromisoformat(when), medal, guesses)
    except ValueError:
        raise SetError(tr("In the results, {text} is not a time.", text=quoted(when))) from None


def _read_position(entry: object) -> LastPosition | None:
    if entry is None:
        return None
    fields = typed_field(_KIND, entry, dict, "position")
    puzzle, goal = read_set_and_goal(typed_field(_KIND, fields.get("set"), str, "set"))
    puzzle.require_painted()
    puzzle.shape.require_playable()
    try:
        (game,) = games.read_steps(puzzle, [fields.get("game")])
    except DamagedSave:
        raise SetError(tr("In the results, a position is damaged.")) from None
    return LastPosition(game, goal)


def _figure(fields: dict[str, Any], key: str) -> int:
    if not 0 <= (figure := typed_field(_KIND, fields.get(key), int, key)) < _LARGEST_FIGURE:
        raise SetError(tr("In the results, a time or a count is out of range."))
    return figure


def _text(fields: dict[str, Any], key: str) -> str:
    return clean_title(typed_field(_KIND, fields.get(key), str, key))


def class_table(students: Sequence[tuple[str, StudentResults]]) -> str:
    """Return a CSV table with a row for each file of results, all of the same pack."""
    headings = ["Name", "Won"]
    for number, work in enumerate(students[0][1].works, 1):
        figures = *Cost._fields, "guesses", "proved"
        headings += [f"{number}: {name}" for name in (work.title, *figures)]
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow([*headings, "File"])
    for file_name, student in students:
        cells = [cell for work in student.works for cell in _cells(work)]
        writer.writerow([_name_cell(student.name), student.won, *cells, _name_cell(file_name)])
    return table.getvalue()


def _cells(work: Work) -> list[object]:
    outcome = (work.win and work.win.medal) or _UNWON_IN_A_TABLE.get(work.status)
    guesses = work.win.guesses if work.win else None
    proved = None if guesses is None else "yes" if work.is_proved else "no"
    return [outcome, *(work.cost or (None,) * len(Cost._fields)), guesses, proved]


def _name_cell(name: str) -> str:
    """Quote a name if need be, so that a spreadsheet does not take 007 or 1/2 for a number."""
    return f"'{name}" if name[:1].isdigit() else as_text_cell(name)
