"""The player's database: a copy in memory, the file, and a backup file.

The window reads and changes only the copy in memory, so it never waits for the disk. The write
queue then makes the same changes in the file and in the backup, and keeps them until it can. If
another window has changed the file meanwhile, the copy is loaded afresh.
"""

import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from insanity_gui.formats.saves.fields import DamagedSave, NewerSave
from insanity_gui.storage import database_file as files
from insanity_gui.storage import schema
from insanity_gui.storage.files import damaged_name
from insanity_gui.storage.write_queue import Task, WriteQueue

PROGRESS = "progress"
Change = Callable[[Connection], object]  # made once in each copy, so it must not rely on row ids
Value = TypeVar("Value")
_DISK_ERRORS = (OSError, sqlite3.OperationalError)


def statement(sql: str, *values: object) -> Change:
    return lambda database: database.execute(sql, values)


class Database:
    def __init__(
        self,
        folder: Path,
        queue: WriteQueue | None,
        warn: Callable[[str], object],
        reloaded: Callable[[], object] = lambda: None,
    ) -> None:
        """Without a queue, nothing is written. The callbacks may come on any thread."""
        self.path = folder / "saves.sqlite"
        self.generation = 0  # goes up each time that the copy in memory is loaded afresh
        self._queue, self._warn, self._reloaded = queue, warn, reloaded
        self._memory_lock, self._file_lock = threading.RLock(), threading.Lock()
        self._unwritten: list[Change] = []
        self._revision: str | None = None  # the file's, when the copy last agreed with it
        stored = self._load()
        self._memory = stored or files.new_in_memory()
        if stored and self._revision is None:  # it came from the backup, so make the file again
            self.change(lambda _: None)

    def __del__(self) -> None:
        self._memory.close()

    @property
    def backup_path(self) -> Path:
        return self.path.with_suffix(".backup.sqlite")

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
        """Keeps other threads out, and gives the copy in memory for reading.

        So the block sees one state, and its changes reach the disk together. Nothing is undone
        if it fails.
        """
        with self._memory_lock:
            yield self._memory

    def synchronise(self) -> None:
        """In the background, write what is unwritten and take in other windows' changes."""
        if self._queue:
            self._queue.submit(Task(PROGRESS), self._synchronise)

    def checked(self, read: Callable[[], Value], discard: Change) -> Value | None:
        """Read rows that may be damaged. If the backup's are no better, they are discarded."""
        with suppress(DamagedSave):
            return read()
        kept = damaged_name(self.path)
        with self._file_lock, suppress(DamagedSave, NewerSave, *_DISK_ERRORS):
            if self._queue:
                shutil.copyfile(self.path, kept)
            if files.read_revision(self.backup_path) == self._revision:
                self._restore_backup()
        try:
            value = read()
        except DamagedSave:
            self._warn(self._damage_text(kept, "The damaged part could not be restored."))
            self.change(discard)
            return None
        self._warn(self._damage_text(kept, "Its backup is used."))
        return value

    def _load(self) -> Connection | None:
        try:
            try:
                memory = files.load(self.path)
            except NewerSave:
                self._warn(f"A save is from a newer version, and was left as it is: {self.path}")
                self.path = self.path.with_name(f"saves-version-{schema.VERSION}.sqlite")
                memory = files.load(self.path)
        except DamagedSave:
            return self._recover()
        except (NewerSave, *_DISK_ERRORS) as error:
            self._warn(f"Your saved progress cannot be read ({error}): {self.path}")
            return self._load_backup()
        if memory is None and (backup := self._load_backup()):
            self._warn(f"A save was damaged or missing: {self.path}\nIts backup is used.")
            return backup
        self._revision = files.revision_of(memory) if memory else None
        return memory

    def _load_backup(self) -> Connection | None:
        with suppress(DamagedSave, NewerSave, *_DISK_ERRORS):
            return files.load(self.backup_path)
        return None

    def _recover(self) -> Connection | None:
        """Set a damaged file aside. The next write fills a new one from the backup."""
        kept, backup = damaged_name(self.path), self._load_backup()
        if self._queue:
            with suppress(OSError):
                self.path.rename(kept)
        outcome = "Its backup is used." if backup else "It has no good backup."
        self._warn(self._damage_text(kept, outcome))
        return backup

    def _damage_text(self, kept: Path, outcome: str) -> str:
        if kept.exists():
            return f"A save was damaged, and is kept as {kept}\n{outcome}"
        return f"A save is damaged: {self.path}\n{outcome}"

    def _restore_backup(self) -> None:
        if backup := self._load_backup():
            if self._queue:
                with suppress(*_DISK_ERRORS), files.writing(self.path) as file:
                    files.copy_rows(backup, file)
            self._use(backup)

    def _use(self, memory: Connection) -> None:
        """Replace the copy in memory, keeping the changes that are not yet in the file."""
        self._revision = files.revision_of(memory)
        with self._memory_lock:
            for change in self._unwritten:
                change(memory)
            self._memory.close()
            self._memory = memory
            self.generation += 1

    # The rest runs on the write queue's thread.

    def _synchronise(self) -> None:
        with self._file_lock:
            try:
                self._write()
                self._reload_if_stale()
            except DamagedSave:
                kept = damaged_name(self.path)
                self.path.rename(kept)
                self._write(even_if_unchanged=True)
                self._warn(self._damage_text(kept, "It has been written afresh."))
                self._reload_if_stale()

    def _write(self, *, even_if_unchanged: bool = False) -> None:
        with self._memory_lock:
            changes = list(self._unwritten)
        if not changes and not even_if_unchanged:
            return
        written, after = len(changes), files.new_revision()
        with files.writing(self.path) as file:
            if files.is_empty(file):
                source = self._load_backup()
                if source is None:  # the copy in memory has the changes already
                    with self._memory_lock:
                        source, written = files.copy_in_memory(self._memory), len(self._unwritten)
                    changes, self._revision = [], files.revision_of(source)
                with closing(source):
                    files.copy_rows(source, file)
            before = files.revision_of(file)
            _apply(file, changes, after)
        with self._memory_lock:
            del self._unwritten[:written]
        if before == self._revision:
            self._revision = after
        self._write_backup(changes, before, after)

    def _write_backup(self, changes: Sequence[Change], before: str | None, after: str) -> None:
        """A failure here costs no progress, and the next write brings the backup up to date."""
        with suppress(NewerSave, *_DISK_ERRORS):
            with suppress(DamagedSave), files.writing(self.backup_path) as backup:
                if files.revision_of(backup) == before:
                    _apply(backup, changes, after)
                    return
            # The file is checked before the old backup goes, in case that is the only good one.
            if source := files.load(self.path):
                with closing(source):
                    self.backup_path.unlink(missing_ok=True)
                    with files.writing(self.backup_path) as backup:
                        files.copy_rows(source, backup)

    def _reload_if_stale(self) -> None:
        with suppress(NewerSave, *_DISK_ERRORS):  # if it matters, the next write will say so
            stale = files.read_revision(self.path) != self._revision
            if stale and (memory := files.load(self.path)):
                self._use(memory)
                self._reloaded()


def _apply(database: Connection, changes: Sequence[Change], revision: str) -> None:
    for change in changes:
        change(database)
    database.execute("UPDATE revision SET value = ?", (revision,))
