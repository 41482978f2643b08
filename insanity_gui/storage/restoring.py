"""Replaces damaged rows by the backup's, and leaves the rest alone.

The backup may lack the last transaction, so it is never copied whole over a database that opens.
"""

from collections.abc import Callable, Sequence
from functools import partial
from sqlite3 import Connection
from typing import Any

from insanity_gui.formats.saves.fields import DamagedSave, require
from insanity_gui.storage import save_rows, schema
from insanity_gui.storage.checksums import is_sound
from insanity_gui.storage.save_rows import SaveRows

# A change is made once in each copy of the database, so it must not rely on row ids.
Change = Callable[[Connection], object]


def restorations(database: Connection, backup: Connection) -> list[Change]:
    """Return the changes that mend rows which are damaged here and sound in the backup."""
    changes = [_table_restoration(database, backup, table) for table in schema.CHECKED_TABLES]
    for head in database.execute("SELECT * FROM saves").fetchall():
        _, kind, key, token, *_ = head
        if not _is_whole(database, head) and (
            rows := _backup_of_save(database, backup, kind, key, token)
        ):
            changes.append(partial(_replace_save, head, rows))
    return [change for change in changes if change]


def has_damaged_rows(database: Connection) -> bool:
    """Check every row that is found by its key, since one with a damaged key is never read."""
    tables = (database.execute(f"SELECT * FROM {table}") for table in schema.CHECKED_TABLES)
    is_whole = all(is_sound(row) for rows in tables for row in rows)
    return not is_whole or bool(save_rows.damaged_heads(database))


def discard_damaged_rows(database: Connection) -> None:
    for table in schema.CHECKED_TABLES:
        discard_rows_failing(_require_sound, table, database)
    for head in save_rows.damaged_heads(database):
        save_rows.delete_damaged(head, database)


def discard_rows_failing(
    check: Callable[[Sequence[object]], object], table: str, database: Connection
) -> None:
    """Delete each row of a table for which `check` raises `DamagedSave`."""
    for number, *row in database.execute(f"SELECT rowid, * FROM {table}").fetchall():
        try:
            check(row)
        except DamagedSave:
            database.execute(f"DELETE FROM {table} WHERE rowid = ?", (number,))


def _backup_of_save(
    database: Connection, backup: Connection, kind: str, key: str, token: str
) -> SaveRows | None:
    """Find the backup's save with this token, or else one that a later move has replaced."""
    same = backup.execute("SELECT kind, key FROM saves WHERE token = ?", (token,)).fetchone()
    if same:
        return next((r for r in save_rows.read_sound(backup, *same) if r.token == token), None)
    present = save_rows.tokens(database, kind, key)
    return next(
        (r for r in save_rows.read_sound(backup, kind, key) if r.token not in present), None
    )


def _is_whole(database: Connection, head: Sequence[Any]) -> bool:
    try:
        return is_sound(head[1:]) and save_rows.read(database, *head[1:4]) is not None
    except DamagedSave:
        return False


def _require_sound(row: Sequence[object]) -> None:
    require(is_sound(row))


def _replace_save(head: Sequence[Any], rows: SaveRows, database: Connection) -> None:
    _, kind, key, token, *_ = head
    save_rows.delete_damaged(head, database)
    save_rows.delete(kind, key, token, database)
    save_rows.delete(rows.kind, rows.key, rows.token, database)  # The save may be there already.
    save_rows.insert(rows, database)


def _table_restoration(database: Connection, backup: Connection, table: str) -> Change | None:
    width, sql = schema.CHECKED_TABLES[table], f"SELECT * FROM {table}"
    rows = database.execute(sql).fetchall()
    sound_keys = {row[:width] for row in rows if is_sound(row)}
    damaged = len(rows) - len(sound_keys)
    found = [row for row in backup.execute(sql) if row[:width] not in sound_keys and is_sound(row)]
    if not (damaged and found):
        return None
    return partial(_replace_rows, table, found, len(found) >= damaged)


def _replace_rows(
    table: str, rows: Sequence[Sequence[object]], complete: bool, database: Connection
) -> None:
    if complete:  # Damaged rows go first, since REPLACE would miss a damaged key.
        discard_rows_failing(_require_sound, table, database)
    database.executemany(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
