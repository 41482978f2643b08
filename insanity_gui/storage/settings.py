"""What the window remembers between runs. Losing it must never stop the game."""

import json
from contextlib import suppress
from pathlib import Path

from insanity_gui.puzzle.errors import SetError
from insanity_gui.storage.files import read_bytes, write_atomically

VERSION = 1
_MOST_RECENT = 8


class Settings:
    """Each change rereads the file, so two windows keep each other's, and unknown keys survive."""

    def __init__(self) -> None:
        from platformdirs import user_config_path

        self.path = user_config_path("instant-insanity", appauthor=False) / "settings.json"

    @property
    def recent(self) -> list[Path]:
        names = self._read().get("recent")
        return [Path(n) for n in names if isinstance(n, str)] if isinstance(names, list) else []

    @property
    def theme(self) -> str:
        return str(self._read().get("theme", "system"))

    def remember_file(self, path: Path) -> None:
        paths = dict.fromkeys([path.absolute(), *self.recent])
        self._write("recent", [str(each) for each in paths][:_MOST_RECENT])

    def remember_theme(self, choice: str) -> None:
        self._write("theme", choice)

    def _read(self) -> dict[str, object]:
        with suppress(ValueError, RecursionError):
            if isinstance(document := json.loads(read_bytes(self.path)), dict):
                return document
        return {}

    def _write(self, key: str, value: object) -> None:
        document = {"version": VERSION, **self._read(), key: value}
        if document["version"] == VERSION:  # a newer program's file is left as it is
            with suppress(OSError, SetError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(self.path, json.dumps(document, indent=2).encode())
