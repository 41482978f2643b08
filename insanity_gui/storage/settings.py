"""What the window remembers of its own state. Losing it must never stop the game."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from insanity_gui.storage.files import read_bytes, write_atomically
from insanity_gui.storage.write_queue import WriteQueue

VERSION = 1
_MOST_RECENT = 8
Value = TypeVar("Value", str, bool)


class Settings:
    """Each change rereads the file, so two windows keep each other's, and unknown keys survive."""

    def __init__(self, folder: Path, writer: WriteQueue) -> None:
        self.path, self._writer = folder / "settings.json", writer
        self._values = self._read()

    def get(self, key: str, default: Value) -> Value:
        value = self._values.get(key)
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        if self._values.get(key) != value:
            self._values[key] = value
            self._writer.submit(("settings", (self, key)), partial(self._write, key, value))

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in _recent(self._values, self._read())]

    @property
    def folder(self) -> Path:
        """Where a file dialog starts."""
        return next((path.parent for path in self.recent), Path())

    def remember_file(self, path: Path) -> None:
        self.set("recent", _recent({"recent": [str(path.absolute())]}, self._values, self._read()))

    def is_hidden(self, key: str) -> bool:
        """Whether the player has taken this set off their own shelf."""
        return self.get(f"hidden {key}", False)

    def set_hidden(self, key: str, *, hidden: bool) -> None:
        if hidden != self.is_hidden(key):
            self.set(f"hidden {key}", hidden)

    def _read(self) -> dict[str, object]:
        with suppress(ValueError, RecursionError):
            if isinstance(document := json.loads(read_bytes(self.path)), dict):
                return document
        return {}

    def _write(self, key: str, value: object) -> None:
        theirs = self._read()
        value = _recent({key: value}, theirs) if key == "recent" else value
        document = {"version": VERSION, **theirs, key: value}
        if document["version"] == VERSION:  # a newer program's file is left as it is
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, json.dumps(document, indent=2).encode())


def _recent(*sources: dict[str, object]) -> list[str]:
    lists = (each for values in sources if isinstance(each := values.get("recent"), list))
    names = (name for each in lists for name in each if isinstance(name, str))
    return list(dict.fromkeys(names))[:_MOST_RECENT]
