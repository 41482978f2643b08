"""The player's database: a copy in memory, the file, and a backup file.

The window reads and changes only the copy in memory, so it never waits for the disk. The write
queue then makes the same changes in the file and in the backup, and keeps them until it can. If
another window has changed the file meanwhile, the copy is loaded afresh.
"""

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
from insanity_gui.storage.files import damaged_name, keep_copy
from insanity_gui.storage.restoring import Change, restorations
from insanity_gui.storage.write_queue import Task, WriteQueue

PROGRESS = "progress"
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
        self._queue, self._report, self._reloaded = queue, warn, reloaded
        self._memory_lock, self._file_lock = threading.RLock(), threading.Lock()
        self._unwritten: list[Change] = []
        self._revision: str | None = None  # the file's, when the copy last agreed with it
        self._met_trouble = False
        stored = self._load()
        self.unreadable = self._met_trouble and not stored  # there are saves, but none was loaded
        self._memory = stored or files.new_in_memory()
        self._file_is_lost = stored is not None and self._revision is None
        if self._file_is_lost:  # it came from the backup, so make the file again
            self.synchronise()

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
        """Read rows that may be damaged, or a newer version's, which are left as they are."""
        try:
            try:
                return read()
            except DamagedSave:
                return self._restore_and_read(read, discard)
        except NewerSave:
            self._warn(f"A save is from a newer version, and was left as it is: {self.path}")
            return None

    def _restore_and_read(self, read: Callable[[], Value], discard: Change) -> Value | None:
        kept = damaged_name(self.path)
        with self._file_lock:
            copied = self._queue is not None and keep_copy(self.path, kept)
            backup = self._load_backup()
        if backup:
            with closing(backup), self.locked() as memory:
                for change in restorations(memory, backup):
                    self.change(change)
        with suppress(DamagedSave):
            value = read()
            self._warn(self._damage_text(kept, "Its backup is used."))
            return value
        self._warn(self._damage_text(kept, "The damaged part could not be restored."))
        with self._file_lock:
            if copied and self.backup_path.exists():
                copied = keep_copy(self.backup_path, damaged_name(self.backup_path))
        if copied:
            self.change(discard)
        else:  # the files keep the rows until there is a copy of them
            with self.locked() as memory:
                discard(memory)
        return None

    def _warn(self, text: str) -> None:
        self._met_trouble = True
        self._report(text)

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
        try:
            return self._read_backup()
        except _DISK_ERRORS as error:
            self._warn(f"The backup of your progress cannot be read ({error}): {self.backup_path}")
            return None

    def _read_backup(self) -> Connection | None:
        """A damaged backup is set aside, since it may hold the only copy of something."""
        try:
            return files.load(self.backup_path)
        except NewerSave:
            return None
        except DamagedSave:
            if self._queue:
                self.backup_path.rename(kept := damaged_name(self.backup_path))
                self._warn(f"The backup of your progress was damaged, and is kept as {kept}")
            else:
                self._warn(f"The backup of your progress is damaged: {self.backup_path}")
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
                self._file_is_lost = True
                self._write()
                self._warn(self._damage_text(kept, "It has been written afresh."))
                self._reload_if_stale()

    def _write(self) -> None:
        with self._memory_lock:
            changes = list(self._unwritten)
        if not changes and not self._file_is_lost:
            return
        written, after = len(changes), files.new_revision()
        with files.writing(self.path) as file:
            if files.is_empty(file):
                source = self._read_backup()  # if it is only locked, this write must wait for it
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
        self._file_is_lost = False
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
                    self._replace_backup(source)

    def _replace_backup(self, source: Connection) -> None:
        """Rows that are damaged in the source stay as the old backup has them."""
        if old := self._read_backup():
            with closing(old):
                for change in restorations(source, old):
                    change(source)
        with suppress(DamagedSave), files.writing(self.backup_path) as backup:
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
