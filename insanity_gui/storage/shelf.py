"""A folder of saves that survives kills, damage, newer versions and other windows.

A window writes only files that bear its own mark, KEY.MARK.json, so two never overwrite each other.
It takes over the file that it resumed from, unless another window has written to that since.
"""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from insanity_gui.formats.documents import DamagedSave, NewerSave
from insanity_gui.storage.files import write_atomically

Value = TypeVar("Value")


class Shelf:
    def __init__(self, folder: Path, report: Callable[[str], object]) -> None:
        self.folder, self._report = folder, report
        self._mark = os.urandom(4).hex()
        self._resumed: dict[str, tuple[Path, bytes]] = {}
        self._reported: set[Path] = set()

    def stored(self) -> list[str]:
        """The most recently saved first."""
        return list(dict.fromkeys(path.name.split(".")[0] for path in self._files("*")))

    def count(self, key: str) -> int:
        """More than one means that two windows went different ways."""
        return sum(path.suffix == ".json" for path in self._files(key))

    def peek(self, key: str, read: Callable[[bytes], Value]) -> Value | None:
        return next((value for _, _, value in self._readable(self._files(key), read)), None)

    def resume(
        self, key: str, read: Callable[[bytes], Value], *, other: bool = False
    ) -> Value | None:
        """The latest good save, or with `other` the one that has waited longest."""
        files = self._files(key)
        if other:
            files = [path for path in reversed(files) if path.suffix == ".json"]
            self._mark = os.urandom(4).hex()  # leave the game in progress under the old mark
        for path, data, value in self._readable(files, read):
            if path != self._own(key):
                self._resumed[key] = path, data
                if self._own(key).exists():  # that is another line of play, so leave it be
                    self._mark = os.urandom(4).hex()
            return value
        return None

    def save(self, key: str, data: bytes, *, backup: bool = True) -> None:
        path = self._own(key)
        self.folder.mkdir(parents=True, exist_ok=True)
        if backup:
            with suppress(OSError):  # a link is the last good save, at no cost in writing
                path.with_suffix(".bak").unlink(missing_ok=True)
                os.link(path, path.with_suffix(".bak"))
        write_atomically(path, data)
        with suppress(OSError):  # the system's own stamp is too coarse to order quick saves
            os.utime(path, ns=(time.time_ns(),) * 2)
        if key in self._resumed:
            old, content = self._resumed.pop(key)
            with suppress(OSError):
                if old.read_bytes() == content:
                    old.replace(path.with_suffix(".bak"))
                    old.with_suffix(".bak").unlink(missing_ok=True)

    def _own(self, key: str) -> Path:
        return self.folder / f"{key}.{self._mark}.json"

    def _files(self, key: str) -> list[Path]:
        dated = []
        for suffix in (".json", ".bak"):
            with suppress(OSError):
                for path in self.folder.glob(f"{key}.*{suffix}"):
                    with suppress(OSError):  # another window may be replacing it
                        dated.append((path.stat().st_mtime_ns, suffix, path))
        return [path for *_, path in sorted(dated, reverse=True)]

    def _readable(
        self, files: list[Path], read: Callable[[bytes], Value]
    ) -> Iterator[tuple[Path, bytes, Value]]:
        for path in files:
            try:
                data = path.read_bytes()
                value = read(data)
            except FileNotFoundError:
                continue
            except OSError as error:
                self._say(path, f"A save cannot be read ({error.strerror}): {path}")
            except NewerSave:
                self._say(path, f"A save is from a newer version, and was left as it is: {path}")
            except DamagedSave:
                aside = path.with_name(f"{path.name}.{int(time.time())}.damaged")
                with suppress(OSError):
                    path.rename(aside)
                self._say(
                    path, f"A save was damaged, so the last good one is used. It is kept as {aside}"
                )
            else:
                yield path, data, value

    def _say(self, path: Path, text: str) -> None:
        if path not in self._reported:
            self._reported.add(path)
            self._report(text)
