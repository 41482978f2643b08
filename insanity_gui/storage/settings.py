"""Remembers the window's own state. Losing the settings must never stop the game."""

import json
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import partial
from pathlib import Path
from typing import TypeVar

from insanity_gui.language import tr
from insanity_gui.storage.files import damaged_name, write_atomically
from insanity_gui.storage.write_queue import Task, WriteQueue

VERSION = 2
SETTINGS = "settings"
_FILE = "settings.json"
_MOST_RECENT = 8
Value = TypeVar("Value", str, bool, int)
Choice = TypeVar("Choice", bound=Enum)


class Settings:
    """A JSON file that is reread on each change, so other windows' and unknown keys survive."""

    def __init__(self, folder: Path, queue: WriteQueue, warn: Callable[[str], object]) -> None:
        self.path = folder / _FILE
        self._queue, self._warn = queue, warn
        self._values: dict[str, object] = {}
        with suppress(OSError):  # The first write will report the error.
            self._values = self._read()

    def get(self, key: str, default: Value) -> Value:
        value = self._values.get(key)
        return value if isinstance(value, type(default)) else default

    def choice(self, key: str, default: Choice) -> Choice:
        return next((each for each in type(default) if each.value == self.get(key, "")), default)

    def set(self, key: str, value: object) -> None:
        if self._values.get(key) != value:
            self._values[key] = value
            self._queue.submit(Task(SETTINGS, key), partial(self._write, key, value))

    @property
    def recent(self) -> list[Path]:
        return [Path(name) for name in _merged(self._values.get("recent"))]

    @property
    def folder(self) -> Path:
        """Return the folder in which a file dialog starts."""
        return next((path.parent for path in self.recent), Path.home())

    def remember_file(self, path: Path) -> None:
        self.set("recent", _merged([str(path.absolute())], self._values.get("recent")))

    def refresh_recent(self) -> None:
        """In the background, take in the files that other windows have opened."""

        def read() -> None:
            with suppress(OSError):
                if stored := self._read().get("recent"):
                    self._values["recent"] = _merged(self._values.get("recent"), stored)

        self._queue.submit(Task(SETTINGS), read)

    def _read(self) -> dict[str, object]:
        """Read the file, and set it aside if it is damaged, so that it is never overwritten."""
        try:
            document = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            return {}
        except json.JSONDecodeError as error:
            return self._set_aside(error.lineno)
        except (ValueError, RecursionError):
            return self._set_aside()
        return _upgraded(document) if isinstance(document, dict) else self._set_aside()

    def _set_aside(self, faulty_line: int | None = None) -> dict[str, object]:
        """Rename the faulty file, warn the player, and return the values held in memory."""
        self.path.rename(kept := damaged_name(self.path))
        if faulty_line is None:
            text = tr(
                "Your settings file is damaged, so it was not used. It is kept as {path}", path=kept
            )
        else:
            text = tr(
                "Your settings file has a mistake near line {number}, so it was not used. It is "
                "kept as {path}",
                number=faulty_line,
                path=kept,
            )
        self._warn(text)
        return dict(self._values)

    def _write(self, key: str, value: object) -> None:
        stored = self._read()
        if key == "recent":
            value = _merged(value, stored.get(key))
        document = {"version": VERSION, **stored, key: value}
        if document["version"] == VERSION:  # A newer program's file is left as it is.
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, json.dumps(document, indent=2).encode())


def peek(folder: Path, key: str) -> str:
    """Return one setting or "", and leave any trouble with the file for `Settings` to report."""
    with suppress(OSError, ValueError, RecursionError):
        document = json.loads((folder / _FILE).read_bytes())
        if isinstance(document, dict) and isinstance(value := document.get(key), str):
            return value
    return ""


def _upgraded(document: dict[str, object]) -> dict[str, object]:
    """Return settings of version 1 as the present version has them, and any others as they are."""
    if document.get("version", 1) != 1:
        return document
    if (was_on_board := document.pop("think", None)) is not None:
        document["mode"] = "board" if was_on_board else "hands"
    if document.pop("graph", None) or document.get("beside") == "graph":
        document["beside"] = "stack"
        document["mode"] = "graph" if was_on_board else "hands"
    if document.get("cross out") is False:  # It was stored even if the player had never chosen it.
        del document["cross out"]
    for key in ("screen", "paper"):  # Version 1 stored labels, such as "Turn algebra" and "A4".
        if isinstance(label := document.get(key), str):
            document[key] = label.lower().removeprefix("turn ").replace("library", "home")
    return document | {"version": VERSION}


def _merged(*lists: object) -> list[str]:
    """Return the first few distinct names in these lists, skipping anything but a string."""
    names = [name for each in lists if isinstance(each, list) for name in each]
    return list(dict.fromkeys(name for name in names if isinstance(name, str)))[:_MOST_RECENT]
