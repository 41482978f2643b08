"""Reads the user's files and the bundled resources."""

import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from insanity_gui.formats.text import MAX_BYTES
from insanity_gui.puzzle.errors import FileError


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """A file's bytes. One byte over the limit is enough for the reader to refuse it."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileError("There is no such file.") from None
    except OSError as error:
        cause = "it is a folder" if os.path.isdir(path) else error.strerror or error  # noqa: PTH112
        raise FileError(f"It cannot be read: {cause}.") from None


def on_disk(path: Path) -> bytes | None:
    """What a file holds, if it is there and can be read."""
    try:
        return read_bytes(path) if path.is_file() else None
    except FileError:
        return None


def damaged_name(path: Path) -> Path:
    """A new name beside a damaged file, under which to keep it."""
    return path.with_name(f"{path.name}.{time.time_ns() // 1000}.damaged")


def keep_copy(path: Path, copy: Path) -> bool:
    """Returns whether there is now a whole copy. Part of one is not left behind."""
    try:
        shutil.copyfile(path, copy)
    except OSError:
        with suppress(OSError):
            copy.unlink()
        return False
    return True


def resource(name: str) -> Path:
    return _bundled("resources") / name


def manual_page(name: str) -> Path:
    return _bundled("docs") / name


def _bundled(folder: str) -> Path:
    """It lies inside the package when that is installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / folder if (package / folder).is_dir() else package.parent / folder


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or a full disk, the file holds all of the old data or all of the new."""
    with _staged(path, data, "It"):
        pass


def write_together(files: Mapping[Path, bytes]) -> None:
    """None is replaced unless all can be written."""
    with ExitStack() as stack:
        for path, data in files.items():
            stack.enter_context(_staged(path, data, str(path)))


@contextmanager
def _staged(path: Path, data: bytes, name: str) -> Iterator[None]:
    target = Path(os.path.realpath(path))  # write through a link, not over it
    temporary = target.with_name(f".{target.name[:40]}.{os.getpid()}.{id(data)}.tmp")
    try:
        if target.is_dir():
            raise IsADirectoryError("it is a folder")
        if target.exists() and not target.stat().st_mode & 0o222:
            raise PermissionError("the file is read-only")
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            temporary.chmod(target.stat().st_mode)
        yield
        temporary.replace(target)
    except OSError as error:
        raise FileError(f"{name} cannot be written: {error.strerror or error}.") from None
    finally:
        with suppress(OSError):
            temporary.unlink()
