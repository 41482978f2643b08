"""Imports the saves of version 1, a JSON file each, and leaves the files as they are.

A file is FOLDER/KEY.MARK.json, where each window wrote under a mark of its own, and KEY.MARK.bak
is the save before. Each file's name goes into the database together with what it held, so none is
imported twice, whether the program is killed or two windows start at once.
"""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from insanity_gui.design.draft import Draft
from insanity_gui.design.identity import puzzle_identity
from insanity_gui.formats.saves import fields, games, runs
from insanity_gui.formats.saves.drafts import DRAFT_KEY, DRAFTS, SavedDraft
from insanity_gui.game.attempt import SavedGame
from insanity_gui.game.challenge import Challenge, Origin
from insanity_gui.game.records import Result
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.sets import clean_title
from insanity_gui.storage.bundled import challenge_for
from insanity_gui.storage.database import Database, replacement
from insanity_gui.storage.own_sets import own_set_insertion
from insanity_gui.storage.records import daily_insertion, result_insertion
from insanity_gui.storage.restoring import Change
from insanity_gui.storage.saves import Saves

_Document = dict[str, Any]
# A converter also takes the save's token and the time of its last move.
_Converter = Callable[[Database, _Document, str, int], list[Change]]


def import_saves(folder: Path, database: Database, warn: Callable[[str], object]) -> bool:
    """Import the old saves. Return False if any could not be read, and must be tried again."""
    imported = {name for (name,) in database.query("SELECT name FROM imported")}
    found: list[tuple[int, str, list[Change]]] = []
    problems, complete = [], True
    for kind, convert in _CONVERTERS.items():
        try:
            names = _saves_in(folder / kind)
        except OSError as error:
            names, complete = [], False
            problems.append(
                tr(
                    "Old saves cannot be read ({cause}): {path}",
                    cause=error.strerror,
                    path=folder / kind,
                )
            )
        for name in (f"{kind}/{name}" for name in names):
            if name in imported:
                continue
            try:
                moved_at, changes = _convert(folder, name, database, convert, problems)
            except OSError as error:
                complete = False
                problems.append(
                    tr(
                        "A save cannot be read ({cause}): {path}",
                        cause=error.strerror,
                        path=error.filename,
                    )
                )
            else:
                # A result's name starts with its time, which copying the file does not change.
                found.append((0 if kind == "results" else moved_at, name, changes))
    with database.locked():
        for _, name, changes in sorted(found):
            database.change(partial(_once, name, changes))
    if problems:
        others = len(problems) - 1
        # Translators: It counts old saves.
        more = tr_plural("{n} more had a problem too.", "{n} more had a problem too.", others)
        warn(f"{problems[0]}\n{more}" if others else problems[0])
    return complete


def _saves_in(folder: Path) -> list[str]:
    """Return the KEY.MARK of each save in a folder, once each."""
    try:
        paths = [Path(name) for name in os.listdir(folder)]  # noqa: PTH208 (glob hides errors)
    except (FileNotFoundError, NotADirectoryError):
        return []
    saves = (path for path in paths if path.suffix in (".json", ".bak") and path.name[0] != ".")
    return sorted({path.stem for path in saves})


def _convert(
    folder: Path, name: str, database: Database, convert: _Converter, problems: list[str]
) -> tuple[int, list[Change]]:
    """Return the time of a save's last move and the changes that add it, or else its backup's."""
    for path in (folder / f"{name}.json", folder / f"{name}.bak"):
        try:
            document = fields.as_object(fields.parse_json(path.read_bytes()))
            if fields.whole(document.get("version")) > 1:
                problems.append(
                    tr("A save is from a newer version, and was left as it is: {path}", path=path)
                )
                continue
            moved_at = fields.whole(document.get("moved", path.stat().st_mtime_ns // 1000))
            return moved_at, convert(database, document, name, moved_at)
        except FileNotFoundError:
            continue
        except fields.DamagedSave:
            problems.append(
                tr(
                    "A save was damaged, and was left as it is: {path}\nThe one before it is "
                    "used, if there is one.",
                    path=path,
                )
            )
    return 0, []


def _once(name: str, changes: Sequence[Change], database: Connection) -> None:
    if database.execute("INSERT OR IGNORE INTO imported VALUES (?)", (name,)).rowcount:
        for change in changes:
            change(database)


def _game(database: Database, document: _Document, token: str, moved_at: int) -> list[Change]:
    challenge = challenge_for(puzzle := games.read_game_set(document.get("set")))
    states = games.read_steps(puzzle, fields.as_list(document.get("steps")))
    history = fields.history_of(states, document.get("now"))
    efforts = {
        games.read_start(puzzle, entry.get("start")): games.read_effort(entry)
        for entry in map(fields.as_object, fields.as_list(document.get("attempts")))
    }
    saved = SavedGame(challenge, history, efforts)
    changes = [Saves(database, games.GAMES).insertion(challenge.id, saved, token, moved_at)]
    if challenge.origin == Origin.OWN:
        changes.append(own_set_insertion(Challenge.of(puzzle), moved_at))
    if document.get("daily") is not None:
        changes.append(
            daily_insertion(challenge.id, fields.day(document["daily"]), document["set"])
        )
    if any(effort.revealed and not effort.recorded for effort in efforts.values()):
        changes.append(replacement("told", puzzle_identity(puzzle), "solution", 0))
    return changes


def _draft(database: Database, document: _Document, token: str, moved_at: int) -> list[Change]:
    drafts = []
    for step in map(fields.as_object, fields.as_list(document.get("steps"))):
        puzzle = fields.playable_set(step.get("set"))
        locked = (fields.index_of(n, len(puzzle)) for n in fields.as_list(step.get("locked")))
        drafts.append(Draft(puzzle, frozenset(locked)))
    path = document.get("path")
    saved = SavedDraft(
        fields.history_of(drafts, document.get("now")),
        fields.playable_set(document.get("on_file")),
        None if path is None else fields.typed(path, str),
    )
    return [Saves(database, DRAFTS).insertion(DRAFT_KEY, saved, token, moved_at)]


def _run(database: Database, document: _Document, token: str, moved_at: int) -> list[Change]:
    levels = [
        runs.read_level(
            entry, fields.as_list(entry.get("guesses")), fields.as_list(entry.get("steps"))
        )
        for entry in map(fields.as_object, fields.as_list(document.get("levels")))
    ]
    run = runs.run_of(levels, document)
    return [Saves(database, runs.RUNS).insertion(run.key, run, token, moved_at)]


def _result(database: Database, document: _Document, token: str, moved_at: int) -> list[Change]:
    turns, hints = fields.whole(document.get("turns")), fields.whole(document.get("hints"))
    par = None if document.get("par") is None else fields.whole(document["par"])
    # Version 1 did not note the kind of hint. A hint for each turn of a shortest win means that
    # every turn was told: reasoning takes more hints than that, and seldom the fewest turns.
    every_turn_told = hints == turns and par in (turns, None)
    result = Result(
        challenge=clean_title(fields.typed(document.get("puzzle"), str)),
        title=clean_title(fields.typed(document.get("title"), str)),
        finished=fields.moment(document.get("finished")),
        seconds=fields.seconds(document.get("seconds")),
        turns=turns,
        par=par,
        hints=hints,
        revealed=fields.typed(document.get("revealed"), bool),
        turns_told=hints if every_turn_told else 0,
    )
    fields.require((code := fields.typed(document.get("code"), str)).isascii())
    changes = [result_insertion(result, code)]
    if document.get("daily") is not None:
        changes.append(daily_insertion(result.challenge, fields.day(document["daily"]), code))
    return changes


_CONVERTERS: dict[str, _Converter] = {
    "games": _game,
    "drafts": _draft,
    "codebreaker": _run,
    "results": _result,
}
