"""Loads the database's file or, failing that, its backup, and keeps the backup up to date.

A damaged file is always kept under another name, and the player is told.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from insanity_gui.formats.saves.fields import DamagedSave, NewerSave
from insanity_gui.language import tr, tr_later
from insanity_gui.storage import database_file as files
from insanity_gui.storage import schema
from insanity_gui.storage.files import damaged_name, keep_copy
from insanity_gui.storage.restoring import Change, restorations

DISK_ERRORS = (OSError, sqlite3.OperationalError)
BACKUP_USED = tr_later("Its backup is used.")


class Loaded(NamedTuple):
    memory: Connection | None  # None means that there is nothing to load.
    is_backup: bool = False


class Recovery:
    def __init__(self, path: Path, warn: Callable[[str], object], *, read_only: bool) -> None:
        self.path = path
        self.met_trouble = False
        self._report, self._read_only = warn, read_only

    @property
    def backup_path(self) -> Path:
        return self.path.with_suffix(".backup.sqlite")

    def load(self) -> Loaded:
        try:
            try:
                memory = files.load(self.path)
            except NewerSave:
                self.warn_of_newer_save()
                self.path = self.path.with_name(f"saves-version-{schema.VERSION}.sqlite")
                memory = files.load(self.path)
        except DamagedSave:
            return Loaded(self._replace_damaged_file(), is_backup=True)
        except (NewerSave, *DISK_ERRORS) as error:
            self._warn(
                tr(
                    "Your saved progress cannot be read ({cause}): {path}",
                    cause=error,
                    path=self.path,
                )
            )
            return Loaded(self.load_backup(), is_backup=True)
        if memory is None and (backup := self.load_backup()):
            missing = tr("A save was damaged or missing: {path}", path=self.path)
            self._warn(f"{missing}\n{BACKUP_USED()}")
            return Loaded(backup, is_backup=True)
        return Loaded(memory)

    def load_backup(self) -> Connection | None:
        """Load the backup, and warn instead of raising if the disk refuses."""
        try:
            return self.read_backup()
        except DISK_ERRORS as error:
            self._warn(
                tr(
                    "The backup of your progress cannot be read ({cause}): {path}",
                    cause=error,
                    path=self.backup_path,
                )
            )
            return None

    def read_backup(self) -> Connection | None:
        """Load the backup. A damaged one is set aside, as it may hold the only copy of a save."""
        try:
            return files.load(self.backup_path)
        except NewerSave:
            return None
        except DamagedSave:
            if self._read_only:
                self._warn(
                    tr("The backup of your progress is damaged: {path}", path=self.backup_path)
                )
            else:
                self.backup_path.rename(kept := damaged_name(self.backup_path))
                self._warn(
                    tr("The backup of your progress was damaged, and is kept as {path}", path=kept)
                )
            return None

    def update_backup(self, changes: Sequence[Change], before: str | None, after: str) -> None:
        """Repeat the file's last transaction, or copy the file if the backup has missed one.

        A failure here costs no progress, and the next write brings the backup up to date.
        """
        with suppress(NewerSave, *DISK_ERRORS):
            with suppress(DamagedSave), files.writing(self.backup_path) as backup:
                if files.revision_of(backup) == before:
                    files.apply(backup, changes, after)
                    return
            # The file is checked before the old backup goes, in case that is the only good one.
            if source := files.load(self.path):
                with closing(source):
                    self._replace_backup(source)

    def copy_aside(self, path: Path) -> Path | None:
        """Keep a copy of a file that has damaged rows, and return its name if that worked."""
        kept = damaged_name(path)
        return kept if not self._read_only and keep_copy(path, kept) else None

    def warn_of_damage(self, kept: Path | None, outcome: str) -> None:
        if kept and kept.exists():
            damage = tr("A save was damaged, and is kept as {path}", path=kept)
        else:
            damage = tr("A save is damaged: {path}", path=self.path)
        self._warn(f"{damage}\n{outcome}")

    def warn_of_newer_save(self) -> None:
        self._warn(
            tr("A save is from a newer version, and was left as it is: {path}", path=self.path)
        )

    def _warn(self, text: str) -> None:
        self.met_trouble = True
        self._report(text)

    def _replace_damaged_file(self) -> Connection | None:
        """Set the file aside and return the backup, from which the next write fills a new one."""
        kept, backup = damaged_name(self.path), self.load_backup()
        if not self._read_only:
            with suppress(OSError):
                self.path.rename(kept)
        self.warn_of_damage(kept, BACKUP_USED() if backup else tr("It has no good backup."))
        return backup

    def _replace_backup(self, source: Connection) -> None:
        """Copy the source over the backup, first mending its damaged rows from the old backup."""
        if old := self.read_backup():
            with closing(old):
                for change in restorations(source, old):
                    change(source)
        with suppress(DamagedSave), files.writing(self.backup_path) as backup:
            files.copy_rows(source, backup)
