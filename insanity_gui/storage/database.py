"""Keeps the player's database as a copy in memory, a file, and a backup file.

The window reads and changes only the copy in memory, so it never waits for the disk. The write
queue then makes the same changes in the file and in the backup, and keeps them until it can. If
another window has changed the file meanwhile, the copy is loaded afresh.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from insanity_gui.formats.saves.fields import DamagedSave, NewerSave, require
from insanity_gui.language import tr
from insanity_gui.storage import database_file as files
from insanity_gui.storage.checksums import with_checksum
from insanity_gui.storage.files import damaged_name
from insanity_gui.storage.recovery import BACKUP_USED, DISK_ERRORS, Recovery
from insanity_gui.storage.restoring import (
    Change,
    discard_damaged_rows,
    has_damaged_rows,
    restorations,
)
from insanity_gui.storage.write_queue import Task, WriteQueue

PROGRESS = "progress"
TOO_LARGE = 10**18  # Only damage gives a counter this large, and adding to it could overflow.
Value = TypeVar("Value")


def statement(sql: str, *values: object) -> Change:
    return lambda database: database.execute(sql, values)


def replacement(table: str, *values: object) -> Change:
    """Return the change that adds a row with its checksum, in place of any with the same key."""
    row = with_checksum(*values)
    return statement(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", *row)


class Database:
    def __init__(
        self,
        folder: Path,
        queue: WriteQueue | None,
        warn: Callable[[str], object],
        reloaded: Callable[[], object] = lambda: None,
    ) -> None:
        """Load the database, read-only without a queue. The callbacks may come on any thread."""
        self._recovery = Recovery(folder / "saves.sqlite", warn, read_only=queue is None)
        self.generation = 0  # The number rises whenever the copy in memory is loaded afresh.
        self._queue, self._reloaded = queue, reloaded
        self._memory_lock, self._file_lock = threading.RLock(), threading.Lock()
        self._unwritten: list[Change] = []
        stored, is_backup = self._recovery.load()
        self.unreadable = self._recovery.met_trouble and not stored  # Saves exist, but none loaded.
        self._memory = stored or files.new_in_memory()
        # The file had this revision when the copy in memory last agreed with it.
        self._revision = files.revision_of(stored) if stored and not is_backup else None
        self._file_is_lost = stored is not None and is_backup
        self._check_rows()
        if self._file_is_lost:
            self.synchronise()

    def __del__(self) -> None:
        if hasattr(self, "_memory"):  # Loading may have raised before the copy was made.
            self._memory.close()

    @property
    def path(self) -> Path:
        return self._recovery.path

    @property
    def backup_path(self) -> Path:
        return self._recovery.backup_path

    def query(self, sql: str, *values: object) -> list[Any]:
        with self._memory_lock:
            return self._memory.execute(sql, values).fetchall()

    def change(self, change: Change) -> None:
        with self._memory_lock:
            change(self._memory)
            self._unwritten.append(change)
        self.synchronise()

    @contextmanager
    def locked(self) -> Iterator[Connection]:
        """Keep other threads out, and yield the copy in memory for reading.

        The block sees one state, and its changes reach the disk together. A failure undoes nothing.
        """
        with self._memory_lock:
            yield self._memory

    def new_stamp(self) -> int:
        """Return microseconds since 1970, later than any stored even if the clock was put back."""
        stamps = (
            self.query(f"SELECT max({column}) FROM {table} WHERE {column} < {TOO_LARGE}")[0][0] or 0
            for table, column in (
                ("saves", "moved_at"),
                ("own_sets", "opened"),
                ("packs", "opened"),
            )
        )
        return max(int(max(stamps)) + 1, time.time_ns() // 1000)

    def synchronise(self) -> None:
        """In the background, write what is unwritten and take in other windows' changes."""
        if self._queue:
            self._queue.submit(Task(PROGRESS), self._synchronise)

    def checked(self, read: Callable[[], Value], discard: Change) -> Value | None:
        """Call `read`, and restore or discard damaged rows. Leave a newer version's alone."""
        try:
            try:
                return read()
            except DamagedSave:
                return self._restore_and_read(read, discard)
        except NewerSave:
            self._recovery.warn_of_newer_save()
            return None

    def _check_rows(self) -> None:
        def check() -> None:
            with self.locked() as memory:
                require(not has_damaged_rows(memory))

        self.checked(check, discard_damaged_rows)

    def _restore_and_read(self, read: Callable[[], Value], discard: Change) -> Value | None:
        recovery = self._recovery
        with self._file_lock:
            kept, backup = recovery.copy_aside(self.path), recovery.load_backup()
        if backup:
            with closing(backup), self.locked() as memory:
                for change in restorations(memory, backup):
                    self.change(change)
        with suppress(DamagedSave):
            value = read()
            recovery.warn_of_damage(kept, BACKUP_USED())
            return value
        recovery.warn_of_damage(kept, tr("The damaged part could not be restored."))
        with self._file_lock:
            copied = kept and (
                not self.backup_path.exists() or recovery.copy_aside(self.backup_path)
            )
        if copied:
            self.change(discard)
        else:  # The files keep the damaged rows until there is a copy of them.
            with self.locked() as memory:
                discard(memory)
        return None

    def _use(self, memory: Connection) -> None:
        """Replace the copy in memory, keeping the changes that are not yet in the file."""
        self._revision = files.revision_of(memory)
        with self._memory_lock:
            for change in self._unwritten:
                change(memory)
            self._memory.close()
            self._memory = memory
            self.generation += 1

    # The methods below run on the write queue's thread.

    def _synchronise(self) -> None:
        generation = self.generation
        with self._file_lock:
            try:
                self._write()
                self._reload_if_stale()
            except DamagedSave:
                kept = damaged_name(self.path)
                self.path.rename(kept)
                self._file_is_lost = True
                self._write()
                self._recovery.warn_of_damage(kept, tr("It has been written afresh."))
                self._reload_if_stale()
        if self.generation != generation:
            self._check_rows()
            self._reloaded()

    def _write(self) -> None:
        with self._memory_lock:
            changes = list(self._unwritten)
        if not changes and not self._file_is_lost:
            return
        written, after = len(changes), files.new_revision()
        with files.writing(self.path) as file:
            if files.is_empty(file):
                source = self._recovery.read_backup()  # A locked backup postpones this write.
                if source is None:  # The copy in memory has the changes already.
                    with self._memory_lock:
                        source, written = files.copy_in_memory(self._memory), len(self._unwritten)
                    changes, self._revision = [], files.revision_of(source)
                with closing(source):
                    files.copy_rows(source, file)
            before = files.revision_of(file)
            files.apply(file, changes, after)
        with self._memory_lock:
            del self._unwritten[:written]
        self._file_is_lost = False
        if before == self._revision:
            self._revision = after
        self._recovery.update_backup(changes, before, after)

    def _reload_if_stale(self) -> None:
        with suppress(NewerSave, *DISK_ERRORS):  # The next write reports any error that matters.
            stale = files.read_revision(self.path) != self._revision
            if stale and (memory := files.load(self.path)):
                self._use(memory)
