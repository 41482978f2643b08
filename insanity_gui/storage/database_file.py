"""Reads and writes one SQLite file.

Home folders are often on network drives. So the file uses the rollback journal, since a
write-ahead log needs shared memory, and it is open and locked only for one transaction at a time.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from insanity_gui.formats.saves.fields import DamagedSave, NewerSave, require
from insanity_gui.language import tr
from insanity_gui.storage import schema

_PAGE_BYTES = 1024  # Pages are small, because each move writes a few whole ones.
_LOCK_SECONDS = 3.0  # A window waits this long for another's transaction.
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
# SQLite's general error may be a mistake in a change, but on merely loading it is the file's fault.
_DAMAGE_ON_LOADING = (*_DAMAGE, "SQLITE_ERROR")


def new_in_memory() -> Connection:
    memory = _connect(":memory:")
    _create_tables(memory)
    return memory


def load(path: Path) -> Connection | None:
    """Return a checked and migrated copy in memory, or None if the file is missing or empty."""
    if not path.exists():
        return None
    with _transaction(path, "BEGIN", _DAMAGE_ON_LOADING) as file:
        if is_empty(file):
            return None
        memory = copy_in_memory(file)
    if not _migrates_soundly(memory):
        memory.close()
        raise DamagedSave
    return memory


def copy_in_memory(source: Connection) -> Connection:
    memory = _connect(":memory:")
    source.backup(memory)
    return memory


def read_revision(path: Path) -> str | None:
    if not path.exists():
        return None
    with _transaction(path, "BEGIN") as file:
        return revision_of(file)


@contextmanager
def writing(path: Path) -> Iterator[Connection]:
    """Open a transaction, so that all of the block's changes reach the disk or none does."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _transaction(path, "BEGIN IMMEDIATE") as file:
        if not is_empty(file):
            _migrate(file)
        yield file


def is_empty(database: Connection) -> bool:
    """Return whether there are no tables. Raise `NewerSave` for a later version's database."""
    ((version,),) = database.execute("PRAGMA user_version")
    if version > schema.VERSION:
        raise NewerSave(tr("It is from a newer version"))
    ((tables,),) = database.execute("SELECT count(*) FROM sqlite_master")
    require(version >= schema.OLDEST_VERSION or not tables)
    return not tables


def revision_of(database: Connection) -> str | None:
    if is_empty(database):
        return None
    ((revision,),) = database.execute("SELECT max(value) FROM revision")
    return str(revision)


def new_revision() -> str:
    return os.urandom(8).hex()


def apply(
    database: Connection, changes: Sequence[Callable[[Connection], object]], revision: str
) -> None:
    for change in changes:
        change(database)
    database.execute("UPDATE revision SET value = ?", (revision,))


def copy_rows(source: Connection, target: Connection) -> None:
    """Make the target the same as the source, inside the target's transaction."""
    if is_empty(target):
        _create_tables(target)
    for table in schema.TABLES:
        target.execute(f"DELETE FROM {table}")
        rows = source.execute(f"SELECT * FROM {table}")
        blanks = ", ".join("?" * len(rows.description))
        target.executemany(f"INSERT INTO {table} VALUES ({blanks})", rows)


def _migrate(database: Connection) -> None:
    ((stored,),) = database.execute("PRAGMA user_version")
    if stored < schema.VERSION:
        from insanity_gui.storage.migrations import migrate  # Only one start needs this.

        migrate(database, stored)


def _columns(database: Connection) -> list[object]:
    """Return each table's columns with their types and keys, however its SQL was laid out."""
    return [database.execute(f"PRAGMA table_info({table})").fetchall() for table in schema.TABLES]


@cache
def _columns_of_a_new_database() -> list[object]:
    with closing(new_in_memory()) as model:
        return _columns(model)


def _migrates_soundly(memory: Connection) -> bool:
    """Migrate a copy in memory, and return whether its columns and structure are sound."""
    try:
        _migrate(memory)
        complete = _columns(memory) == _columns_of_a_new_database()
        memory.execute("UPDATE revision SET value = value")  # A damaged header may forbid writing.
        return complete and memory.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    except (sqlite3.DatabaseError, UnicodeDecodeError):  # No disk is involved, so the data is bad.
        return False


def _create_tables(database: Connection) -> None:
    for table, columns in schema.TABLES.items():
        database.execute(f"CREATE TABLE {table} {columns}")
    database.execute("INSERT INTO revision VALUES (?)", (new_revision(),))
    database.execute(f"PRAGMA user_version = {schema.VERSION}")


def _connect(path: Path | str) -> Connection:
    database = sqlite3.connect(
        path, timeout=_LOCK_SECONDS, isolation_level=None, check_same_thread=False
    )
    # Bad UTF-8 is replaced, so that it fails its own row's checksum like any other damage.
    database.text_factory = lambda data: data.decode(errors="replace")
    return database


@contextmanager
def _transaction(path: Path, begin: str, damage: tuple[str, ...] = _DAMAGE) -> Iterator[Connection]:
    try:
        with closing(_connect(path)) as file:
            file.execute(f"PRAGMA page_size = {_PAGE_BYTES}")  # Only a new file is affected.
            file.execute(begin)
            yield file
            file.execute("COMMIT")
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorname", "").startswith(damage):
            raise DamagedSave from error
        raise
    except UnicodeDecodeError as error:  # SQLite's own message quotes the damaged schema.
        raise DamagedSave from error
