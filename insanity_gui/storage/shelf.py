"""A folder of saves that survives kills, damage, copying, newer versions and other windows.

A window writes only files that bear its own mark, KEY.MARK.json, so two never overwrite each other.
It takes over the file that it resumed from, unless another window has written to that since.
Each file starts with the time of its last move, and the latest wins.
"""

import os
import re
import time
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from insanity_gui.formats.save_fields import DamagedSave, NewerSave
from insanity_gui.storage.files import write_atomically

Value = TypeVar("Value")
_STAMP = re.compile(rb'\{\s*"moved":\s*(\d{1,18})')
_TICK = 20_000  # microseconds by which a file's own time may lag


class Shelf:
    def __init__(self, folder: Path, report: Callable[[str], object]) -> None:
        self.folder, self._report = folder, report
        self._marks: defaultdict[str, str] = defaultdict(lambda: os.urandom(4).hex())
        self._resumed: dict[str, tuple[Path, bytes]] = {}
        self._reported: set[Path] = set()
        self._latest = 0

    def stamp(self) -> int:
        """Microseconds since 1970, and later than any seen, even if the clock has been put back."""
        self._latest = max(self._latest + 1, time.time_ns() // 1000)
        return self._latest

    def other(self, key: str) -> str:
        """If two windows went different ways, the name of the save that has waited longest."""
        saves = [path for path in self._files(key) if path.suffix == ".json"]
        return saves[-1].name if saves[1:] else ""

    def holds(self, key: str) -> bool:
        return os.path.exists(self._own(key))  # noqa: PTH110 (which may raise)

    def stored(self) -> set[str]:
        return {path.name.split(".")[0] for path in self._listed("*")}

    def peek(
        self, read: Callable[[bytes], Value], skip: Container[str]
    ) -> Iterator[tuple[str, Value]]:
        """Each key with its latest good save, the latest first."""
        by_key = defaultdict(list)
        for path in self._files("*", skip):
            by_key[path.name.split(".")[0]].append(path)
        for key, files in by_key.items():
            if found := self._first_good(files, read):
                yield key, found[2]

    def resume(
        self, key: str, read: Callable[[bytes], Value], *, other: bool = False
    ) -> Value | None:
        """The latest good save, or with `other` the one that has waited longest."""
        files = self._files(key)
        if other:
            files = [
                path
                for path in reversed(files)
                if path.suffix == ".json" and path != self._own(key)
            ]
        if not (found := self._first_good(files, read)):
            return None
        path, data, value = found
        if path != self._own(key):
            self._resumed[key] = path, data
            del self._marks[key]  # whatever has the old mark is another line of play
        return value

    def save(self, key: str, data: bytes, stamp: int) -> None:
        """`data` is a JSON object."""
        path = self._own(key)
        self.folder.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):  # a link is the last good save, at no cost in writing
            path.with_suffix(".bak").unlink(missing_ok=True)
            os.link(path, path.with_suffix(".bak"))
        write_atomically(path, b'{"moved": %d, ' % stamp + data[1:])
        if key in self._resumed:
            old, content = self._resumed.pop(key)
            with suppress(OSError):
                if old.read_bytes() == content:
                    old.replace(path.with_suffix(".bak"))
                    old.with_suffix(".bak").unlink(missing_ok=True)

    def _own(self, key: str) -> Path:
        return self.folder / f"{key}.{self._marks[key]}.json"

    def _listed(self, key: str) -> list[Path]:
        with suppress(OSError):
            return [p for p in self.folder.glob(f"{key}.*.*") if p.suffix in (".json", ".bak")]
        return []

    def _files(self, key: str, skip: Container[str] = ()) -> list[Path]:
        """The latest first. One that is too damaged to say goes by the system's time for it."""
        dated = []
        for path in (path for path in self._listed(key) if path.name.split(".")[0] not in skip):
            with suppress(OSError):
                dated.append((_stamp_of(path), path.suffix, path))
        self._latest = max([self._latest, *(stamp for stamp, *_ in dated)])
        return [path for *_, path in sorted(dated, reverse=True)]

    def _first_good(
        self, files: list[Path], read: Callable[[bytes], Value]
    ) -> tuple[Path, bytes, Value] | None:
        for path in files:
            try:
                data = path.read_bytes()
                return path, data, read(data)
            except FileNotFoundError:  # another window has taken it over
                continue
            except OSError as error:
                self._say(path, f"A save cannot be read ({error.strerror}): {path}")
            except NewerSave:
                self._say(path, f"A save is from a newer version, and was left as it is: {path}")
            except DamagedSave:
                aside = path.with_name(f"{path.name}.{int(time.time())}.damaged")
                with suppress(OSError):
                    path.rename(aside)
                instead = "The one before it is used, if there is one."
                self._say(path, f"A save was damaged, and is kept as {aside}\n{instead}")
        return None

    def _say(self, path: Path, text: str) -> None:
        if path not in self._reported:
            self._reported.add(path)
            self._report(text)


def _stamp_of(path: Path) -> int:
    with suppress(PermissionError), path.open("rb") as file:
        if stamp := _STAMP.match(file.read(40)):
            return int(stamp[1])
    return path.stat().st_mtime_ns // 1000 + _TICK
