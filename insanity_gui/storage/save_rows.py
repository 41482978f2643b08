"""Reads and writes the rows of one save, in any copy of the database.

Two windows never overwrite each other. A save has a random token that each move replaces, and a
window may cut steps off a save only while that has the token that the window last saw. Otherwise
the window shares a save if one history only continues the other, and else adds a second save.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from sqlite3 import Connection
from typing import Any

from insanity_gui.formats.saves import fields
from insanity_gui.formats.saves.layout import Details, Merger
from insanity_gui.storage.checksums import checksum, is_sound, step_checksum, with_checksum

to_json = json.JSONEncoder(separators=(",", ":")).encode
_FIND = "FROM saves WHERE kind = ? AND key = ? AND token = ?"


@dataclass(frozen=True)
class SaveRows:
    kind: str
    key: str
    token: str
    moved_at: int  # The time is in microseconds since 1970.
    now: int
    steps: tuple[str, ...]  # Each step is JSON.
    details: Mapping[str, str]  # Each name maps to JSON.


@dataclass(frozen=True)
class Update:
    """One window's change to a save."""

    old: SaveRows | None  # The window last read or wrote these rows.
    new: SaveRows
    steps_kept: int  # The old and new rows start with this many steps in common.
    played: bool  # The window has made a move, so its line of play is worth a save of its own.
    merge: Merger


def encode_details(details: Details) -> dict[str, str]:
    return {name: to_json(value) for name, value in details.items()}


def parse_details(texts: Mapping[str, str]) -> Details:
    return {name: fields.parse_json(text) for name, text in texts.items()}


def tokens(database: Connection, kind: str, key: str) -> list[str]:
    """Return the tokens of the saves under a key, the one with the latest move first."""
    sql = "SELECT token FROM saves WHERE kind = ? AND key = ? ORDER BY moved_at DESC"
    return [token for (token,) in database.execute(sql, (kind, key))]


def read(database: Connection, kind: str, key: str, token: str) -> SaveRows | None:
    """Read a save and verify every checksum, since resuming does not parse most steps."""
    if not (row := database.execute(f"SELECT * {_FIND}", (kind, key, token)).fetchone()):
        return None
    save, _, _, _, moved_at, now, step_count, detail_count, _ = row
    fields.require(is_sound(row[1:]))
    sql = "SELECT number, change, checksum FROM steps WHERE save = ? ORDER BY number"
    steps = database.execute(sql, (save,)).fetchall()
    fields.require(all(check == step_checksum(n, text) for n, text, check in steps))
    sound = _sound(details := _stored_details(database, save))
    fields.require(sound == details and (len(steps), len(sound)) == (step_count, detail_count))
    texts = tuple([text for _, text, _ in steps])
    return SaveRows(kind, key, token, fields.whole(moved_at), now, texts, sound)


def read_sound(database: Connection, kind: str, key: str) -> Iterator[SaveRows]:
    """Yield the saves under a key that pass their checksums, the latest first."""
    for token in tokens(database, kind, key):
        with suppress(fields.DamagedSave):
            if rows := read(database, kind, key, token):
                yield rows


def read_details(database: Connection, kind: str, key: str) -> list[Details]:
    """Return the undamaged details of each save under a key."""
    saves = database.execute("SELECT id FROM saves WHERE kind = ? AND key = ?", (kind, key))
    return [parse_details(_sound(_stored_details(database, save))) for (save,) in saves]


def insert(rows: SaveRows, database: Connection) -> None:
    save = _write_head(database, None, rows)
    _write_steps(database, save, rows.steps, 0)
    _write_details(database, save, rows.details)


def delete(kind: str, key: str, token: str, database: Connection) -> None:
    for table in ("steps", "details"):
        sql = f"DELETE FROM {table} WHERE save IN (SELECT id {_FIND})"
        database.execute(sql, (kind, key, token))
    database.execute(f"DELETE {_FIND}", (kind, key, token))


def damaged_heads(database: Connection) -> list[Any]:
    """Return the rows of `saves` that fail their checksums."""
    return [row for row in database.execute("SELECT * FROM saves") if not is_sound(row[1:])]


def delete_damaged(head: Sequence[object], database: Connection) -> None:
    """Delete the save with this damaged row, whose kind, key or token may match no query."""
    for save, *values in damaged_heads(database):
        if values == list(head[1:]):
            for table, column in (("steps", "save"), ("details", "save"), ("saves", "id")):
                database.execute(f"DELETE FROM {table} WHERE {column} = ?", (save,))


def write(update: Update, database: Connection) -> None:
    old, new = update.old, update.new
    if old and (save := _id_of(database, old)) is not None:
        stored = _sound(_stored_details(database, save))
        merged = None if stored == old.details else _merged(stored, new, update.merge)
        _overwrite(database, save, replace(new, details=merged or new.details), update.steps_kept)
        return
    for rows in read_sound(database, new.kind, new.key):
        continued = _starts_with(new.steps, rows.steps) and new.steps != rows.steps
        if update.played and not continued and not _starts_with(rows.steps, new.steps):
            continue
        if merged := _merged(rows.details, new, update.merge):
            if continued:
                shared = replace(new, details=merged)
            elif update.played:
                shared = replace(rows, details=merged, moved_at=new.moved_at, now=new.now)
            else:
                shared = replace(rows, details=merged)
            save = _id_of(database, rows)
            assert save is not None
            _overwrite(database, save, shared, len(rows.steps))
            return
    if update.played or old is None or not tokens(database, new.kind, new.key):
        insert(new, database)


def is_stored(database: Connection, rows: SaveRows, merge: Merger) -> bool:
    """Return whether some save has all of these steps, perhaps with more after them."""
    return _id_of(database, rows) is not None or any(
        _starts_with(stored.steps, rows.steps) and _merged(stored.details, rows, merge)
        for stored in read_sound(database, rows.kind, rows.key)
    )


def _id_of(database: Connection, rows: SaveRows) -> int | None:
    found = database.execute(f"SELECT id {_FIND}", (rows.kind, rows.key, rows.token)).fetchone()
    return int(found[0]) if found else None


def _starts_with(steps: Sequence[str], first_steps: Sequence[str]) -> bool:
    return steps[: len(first_steps)] == first_steps


def _merged(stored: Mapping[str, str], own: SaveRows, merge: Merger) -> Mapping[str, str] | None:
    with suppress(fields.DamagedSave):
        if details := merge(parse_details(stored), parse_details(own.details)):
            return encode_details(details)
    return None


def _stored_details(database: Connection, save: int) -> dict[str, str | None]:
    """Return a save's details by name, with None for each damaged value."""
    rows = database.execute("SELECT name, value, checksum FROM details WHERE save = ?", (save,))
    return {name: text if check == checksum(name, text) else None for name, text, check in rows}


def _sound(details: Mapping[str, str | None]) -> dict[str, str]:
    return {name: text for name, text in details.items() if text is not None}


def _overwrite(database: Connection, save: int, rows: SaveRows, steps_kept: int) -> None:
    """Write over a save, keeping the present step of whichever window moved later."""
    head = database.execute("SELECT * FROM saves WHERE id = ?", (save,)).fetchone()
    moved_at, now = head[4:6]
    if is_sound(head[1:]) and moved_at > rows.moved_at and now < max(1, len(rows.steps)):
        rows = replace(rows, moved_at=moved_at, now=now)
    _write_head(database, save, rows)
    _write_steps(database, save, rows.steps, steps_kept)
    _write_details(database, save, rows.details)


def _write_head(database: Connection, save: int | None, rows: SaveRows) -> int:
    """Write a save's row of `saves`, and return its id. The counts show if a row goes missing."""
    head = rows.kind, rows.key, rows.token, rows.moved_at, rows.now
    values = with_checksum(*head, len(rows.steps), len(rows.details))
    sql = "REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return database.execute(sql, (save, *values)).lastrowid or 0


def _write_steps(database: Connection, save: int, steps: Sequence[str], first: int) -> None:
    database.execute("DELETE FROM steps WHERE save = ? AND number >= ?", (save, first))
    database.executemany(
        "INSERT INTO steps VALUES (?, ?, ?, ?)",
        ((save, n, text, step_checksum(n, text)) for n, text in enumerate(steps[first:], first)),
    )


def _write_details(database: Connection, save: int, details: Mapping[str, str]) -> None:
    stored = _stored_details(database, save)
    for name in stored.keys() - details.keys():
        database.execute("DELETE FROM details WHERE save = ? AND name = ?", (save, name))
    for name, text in details.items():
        if stored.get(name) != text:
            row = save, name, text, checksum(name, text)
            database.execute("REPLACE INTO details VALUES (?, ?, ?, ?)", row)
