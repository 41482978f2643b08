"""Reads and writes the user's files."""

import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from insanity_gui.formats.text import MAX_BYTES
from insanity_gui.language import Translatable, tr, tr_later
from insanity_gui.puzzle.errors import FileError

_LONGEST_STEM = 40  # A temporary name is cut short to stay within the file system's limit.
_WRITE_BITS = 0o222
# Translators: It is the cause in "It cannot be read: {cause}."
_IS_A_FOLDER = tr_later("it is a folder")
_NOT_WRITTEN = tr_later("{path} cannot be written: {cause}.")


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """Read a file up to one byte over the limit, which is enough for a reader to refuse it."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileError(tr("There is no such file.")) from None
    except OSError as error:
        is_folder = os.path.isdir(path)  # noqa: PTH112
        cause = _IS_A_FOLDER() if is_folder else error.strerror or error
        raise FileError(tr("It cannot be read: {cause}.", cause=cause)) from None


def on_disk(path: Path) -> bytes | None:
    """Return a file's bytes, or None if it is missing or cannot be read."""
    try:
        return read_bytes(path) if path.is_file() else None
    except (FileError, OSError):  # Even asking about a name that is too long fails.
        return None


def damaged_name(path: Path) -> Path:
    return path.with_name(f"{path.name}.{time.time_ns() // 1000}.damaged")


def keep_copy(path: Path, copy: Path) -> bool:
    """Copy a file and return whether that worked. A partial copy is removed."""
    try:
        shutil.copyfile(path, copy)
    except OSError:
        with suppress(OSError):
            copy.unlink()
        return False
    return True


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file so that a crash or a full disk leaves either the old data or the new."""
    with (
        _explaining(tr_later("It cannot be written: {cause}."), path),
        _staged(path, data) as (temporary, target),
    ):
        temporary.replace(target)


def write_together(files: Mapping[Path, bytes]) -> None:
    """Replace all the files or none, undoing if one refuses late, as a held file on Windows."""
    with ExitStack() as leftovers, ExitStack() as undoing:
        staged = []
        for path, data in files.items():
            with _explaining(_NOT_WRITTEN, path):
                new, target = leftovers.enter_context(_staged(path, data))
                old = target.read_bytes() if target.exists() else None
                copy = None if old is None else leftovers.enter_context(_staged(path, old))[0]
                staged.append((path, new, target, copy))
        for path, new, target, copy in staged:
            with _explaining(_NOT_WRITTEN, path):
                new.replace(target)
            undoing.callback(_undo, target, copy)
        undoing.pop_all()


def _undo(target: Path, copy: Path | None) -> None:
    message = tr_later(
        "{path} is now newer than the file that goes with it, and cannot be written: {cause}."
    )
    with _explaining(message, target):
        if copy:
            copy.replace(target)
        else:
            target.unlink()


@contextmanager
def _explaining(message: Translatable, path: Path) -> Iterator[None]:
    """Turn a failure to write into a `FileError`. The message may use the path and the cause."""
    try:
        yield
    except OSError as error:
        is_held = isinstance(error, PermissionError) and getattr(error, "winerror", None)
        text = message(path=path, cause=error.strerror or error)
        if is_held:
            text += " " + tr("If it is open in another program, close it there.")
        raise FileError(text) from None


@contextmanager
def _staged(path: Path, data: bytes) -> Iterator[tuple[Path, Path]]:
    """Yield a temporary file with the data, and the file that it is to replace."""
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    temporary = target.with_name(f".{target.name[:_LONGEST_STEM]}.{os.urandom(6).hex()}.tmp")
    try:
        if target.is_dir():
            raise IsADirectoryError(_IS_A_FOLDER())
        if target.exists() and not target.stat().st_mode & _WRITE_BITS:
            # Translators: It is the cause in "It cannot be written: {cause}."
            raise PermissionError(tr("the file is read-only"))
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            temporary.chmod(target.stat().st_mode)
        yield temporary, target
    finally:
        with suppress(OSError):
            temporary.unlink()
