"""Brings a database of an earlier version up to the present version.

A row that fails its old checksum gets a new one that fails too, so that damage is never hidden.
"""

import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from insanity_gui.design.identity import puzzle_identity
from insanity_gui.formats.pack_file import pack_in
from insanity_gui.formats.saves import fields
from insanity_gui.puzzle.errors import SetError
from insanity_gui.storage import schema
from insanity_gui.storage.checksums import checksum, is_sound, with_checksum

_ADDED_IN_VERSION_3 = {
    "mistakes": "challenge, finished, number, checksum",
    "kinds": "challenge, method, shape, pieces, grade",
    "generated": "challenge, grade",
    "packs": "id, text, opened, checksum",
}
_NO_CHECKSUM = -1


def migrate(database: Connection, version: int) -> None:
    """Migrate in place. Version 5 only allows more in a draft, so version 4 needs no change."""
    if version < 4:
        _to_version_4(database, version)
    database.execute(f"PRAGMA user_version = {schema.VERSION}")


def _to_version_4(database: Connection, version: int) -> None:
    if version == 2:
        for table, columns in _ADDED_IN_VERSION_3.items():
            database.execute(f"CREATE TABLE {table} ({columns})")
    _count_rows_of_saves(database)
    _number_results(database)
    _merge_ratings(database)
    _store_games_of_pending_scores(database)
    generated = _rows(database, "generated", _ADDED_IN_VERSION_3["generated"])
    _replace(database, "generated", (with_checksum(*row) for row in generated))
    for table in ("guesses", "tries"):
        _replace(database, table, ())
    _replace(database, "mistakes", _rows(database, "mistakes", _ADDED_IN_VERSION_3["mistakes"]))
    # These rows keep the key of the set as it was listed, since the set itself was not stored.
    seen = _rows(database, "solutions_seen", "key")
    _replace(database, "told", (with_checksum(key, "solution", 0) for (key,) in seen))
    database.execute("DROP TABLE solutions_seen")
    _identify_puzzles(database)


def _count_rows_of_saves(database: Connection) -> None:
    counts = (f"(SELECT count(*) FROM {table} WHERE save = id)" for table in ("steps", "details"))
    columns = f"id, checksum, kind, key, token, moved_at, now, {', '.join(counts)}"
    rows = []
    for save, old, *values in _rows(database, "saves", columns):
        kind, key, _, _, now, *_ = values
        rows.append((save, *_checked(values, was_sound=old == checksum(kind, key, now))))
    _replace(database, "saves", rows)


def _store_games_of_pending_scores(database: Connection) -> None:
    """Turn each start into a game that stands at its start."""
    rows = []
    for *row, text in _rows(
        database, "pending_scores", "challenge, finished, task, goal, code, start"
    ):
        with suppress(fields.DamagedSave):
            start = fields.as_object(fields.parse_json(str(text)))
            rows.append(with_checksum(*row, json.dumps({**start, "start": start, "turns": 0})))
    _replace(database, "pending_scores", rows)


def _number_results(database: Connection) -> None:
    """Number the wins in the order of their times, which is the only one that is known."""
    columns = "challenge, finished, title, code, seconds, turns, par, hints, turns_told, revealed"
    rows = sorted(_rows(database, "results", f"{columns}, checksum"), key=_time_of)
    numbered = (
        _checked([*row[:-1], number], was_sound=is_sound(row)) for number, row in enumerate(rows, 1)
    )
    _replace(database, "results", numbered)


def _time_of(result: Sequence[object]) -> float:
    try:
        return fields.moment(result[1]).timestamp()
    except fields.DamagedSave:
        return 0


def _merge_ratings(database: Connection) -> None:
    """Join the sizes in `kinds` to texts such as "hard (4, 13)" in `grades`.

    A challenge that lacks either is rated again when it is next shown.
    """
    columns, joined = "key, method, shape, pieces, grades.grade", "grades JOIN kinds USING (method)"
    rows = []
    for *row, text in _rows(database, f"{joined} WHERE key = challenge", columns):
        if found := re.fullmatch(r"(\w+) \((\d+), (\d+)\)", str(text)):
            rows.append(with_checksum(*row, 0, int(found[2]), int(found[3]), found[1]))
    _replace(database, "ratings", rows)
    for table in ("grades", "kinds"):
        database.execute(f"DROP TABLE {table}")


def _identify_puzzles(database: Connection) -> None:
    """Note which puzzles the player's own sets and packs are. No pack is known to be their own."""
    sets, packs = [], []
    for row in _rows(database, "own_sets", "key, code, opened, checksum"):
        identity = ""
        with suppress(fields.DamagedSave):
            identity = puzzle_identity(fields.playable_set(row[1]))
        sets.append(_checked([*row[:-1], identity], was_sound=is_sound(row)))
    for row in _rows(database, "packs", _ADDED_IN_VERSION_3["packs"]):
        identities, (key, text, opened, _) = "", row
        with suppress(SetError):
            identities = pack.identities if (pack := pack_in(str(text))) else ""
        packs.append(_checked([key, identities, 0, opened, text], was_sound=is_sound(row)))
    _replace(database, "own_sets", sets)
    _replace(database, "packs", packs)


def _checked(values: Sequence[object], *, was_sound: bool) -> tuple[object, ...]:
    return with_checksum(*values) if was_sound else (*values, _NO_CHECKSUM)


def _rows(database: Connection, table: str, columns: str) -> list[Any]:
    return database.execute(f"SELECT {columns} FROM {table}").fetchall()


def _replace(database: Connection, table: str, rows: Iterable[Sequence[object]]) -> None:
    """Make a table afresh, with its present columns and these rows."""
    database.execute(f"DROP TABLE IF EXISTS {table}")
    database.execute(f"CREATE TABLE {table} {schema.TABLES[table]}")
    for row in rows:
        database.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
