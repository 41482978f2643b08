"""One kind of save (games, drafts or runs), in which a move or an edit is one small row.

Two windows never overwrite each other. A save has a random token that each move replaces, and a
window adds to a save only while that still has the token that the window last saw. Otherwise it
writes its own line of play as a second save under the same key. The later move resumes.
"""

import json
import os
import time
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from sqlite3 import Connection
from typing import Any, Generic, TypeVar

from insanity_gui.formats.saves import fields
from insanity_gui.formats.saves.layout import Details, Layout, StoredSteps
from insanity_gui.game.history import History
from insanity_gui.storage.database import Change, Database

Value = TypeVar("Value")
Reader = Callable[[Details, StoredSteps], Value]
_FIND = "FROM saves WHERE kind = ? AND key = ? AND token = ?"
_to_json = json.JSONEncoder(separators=(",", ":")).encode


@dataclass(frozen=True)
class _Version:
    """A save as this window last read or wrote it."""

    key: str
    token: str
    moved: int  # microseconds since 1970
    history: History[Any]
    details: Details


class Saves(Generic[Value]):
    def __init__(self, database: Database, layout: Layout[Value]) -> None:
        self._database, self._layout = database, layout
        self._last: _Version | None = None

    def stored_keys(self) -> list[str]:
        """The latest first."""
        sql = "SELECT key FROM saves WHERE kind = ? GROUP BY key ORDER BY max(moved) DESC"
        return [str(key) for (key,) in self._database.query(sql, self._layout.kind)]

    def has(self, key: str) -> bool:
        return bool(self._tokens(key))

    def other(self, key: str) -> str:
        """If two windows went different ways, the token of the save that has waited longest."""
        tokens = self._tokens(key)
        return tokens[-1] if len(tokens) > 1 else ""

    def peek(self, key: str) -> Value | None:
        """The latest save, without taking it up."""
        found = self._first_good(key, self._tokens(key), self._layout.read)
        return found[0] if found else None

    def resume(
        self, key: str, read: Reader[Value] | None = None, *, other: bool = False
    ) -> Value | None:
        """Take up the latest save, or with `other` the one that has waited longest."""
        tokens = self._tokens(key)
        if other and self._last:
            own = self._last.token
            tokens = [*(token for token in reversed(tokens) if token != own), own]
        found = self._first_good(key, tokens, read or self._layout.read)
        self._last = found[1] if found else None
        return found[0] if found else None

    def save(self, key: str, value: Value, *, moved: bool = True, opened: bool = False) -> None:
        """Unless it has `moved` or was just `opened`, it does not overtake another window's."""
        last = self._last if self._last and self._last.key == key else None
        history, details = self._layout.history(value), self._layout.details(value)
        if last is None:
            moved = True
        elif _same(last.history, history) and last.details == details:
            if not opened:
                return
            moved = False
        token = last.token if last and not moved else os.urandom(8).hex()
        stamp = last.moved if last and not (moved or opened) else self.new_stamp()
        self._last = _Version(key, token, stamp, history, details)
        self._database.change(partial(self._write, last, self._last))

    def reclaim(self) -> None:
        """Write the last save again if another window has carried it on in its own way."""
        if self._last and self._last.token not in self._tokens(self._last.key):
            self._database.change(partial(self._write, self._last, self._last))

    def insertion(self, key: str, value: Value, token: str, moved: int) -> Change:
        """The change that adds a whole save from elsewhere."""
        history, details = self._layout.history(value), self._layout.details(value)
        return partial(self._write, None, _Version(key, token, moved, history, details))

    def new_stamp(self) -> int:
        """Microseconds since 1970, and later than any stored, even if the clock was put back."""
        sql = "SELECT max(moved) FROM saves WHERE typeof(moved) = 'integer' AND moved < 1e18"
        ((latest,),) = self._database.query(sql)
        return max(int(latest or 0) + 1, time.time_ns() // 1000)

    def _tokens(self, key: str) -> list[str]:
        sql = "SELECT token FROM saves WHERE kind = ? AND key = ? ORDER BY moved DESC"
        return [token for (token,) in self._database.query(sql, self._layout.kind, key)]

    def _first_good(
        self, key: str, tokens: Sequence[str], read: Reader[Value]
    ) -> tuple[Value, _Version] | None:
        for token in tokens:
            found = self._database.checked(
                partial(self._read, key, token, read), partial(self._delete, key, token)
            )
            if found:
                return found
        return None

    def _read(self, key: str, token: str, read: Reader[Value]) -> tuple[Value, _Version] | None:
        query = self._database.query
        with self._database.transaction():
            rows = query(f"SELECT id, moved, now {_FIND}", self._layout.kind, key, token)
            if not rows:
                return None
            save, moved, now = rows[0]
            named = query("SELECT name, value FROM details WHERE save = ?", save)
            steps = query("SELECT change, checksum FROM steps WHERE save = ? ORDER BY number", save)
        texts = [str(text) for text, _ in steps]
        fields.require(
            [each for _, each in steps] == [_checksum(*step) for step in enumerate(texts)]
        )
        details = {str(name): fields.parse_json(str(text)) for name, text in named}
        value = read(details, StoredSteps(texts, now))
        return value, _Version(
            key, token, fields.whole(moved), self._layout.history(value), details
        )

    def _write(self, old: _Version | None, new: _Version, database: Connection) -> None:
        kind, states = self._layout.kind, new.history.entries
        row = None
        if old:
            row = database.execute(f"SELECT id {_FIND}", (kind, old.key, old.token)).fetchone()
        if old and row:
            save, first, stored = row[0], _common_steps(old.history.entries, states), old.details
            database.execute(
                "UPDATE saves SET token = ?, moved = max(moved, ?), now = ? WHERE id = ?",
                (new.token, new.moved, new.history.index, save),
            )
            database.execute("DELETE FROM steps WHERE save = ? AND number >= ?", (save, first))
        else:
            first, stored = 0, {}
            save = database.execute(
                "INSERT INTO saves (kind, key, token, moved, now) VALUES (?, ?, ?, ?, ?)",
                (kind, new.key, new.token, new.moved, new.history.index),
            ).lastrowid
        for number in range(first, len(states)):
            text = _to_json(self._layout.step(new.history, number))
            step = save, number, text, _checksum(number, text)
            database.execute("REPLACE INTO steps VALUES (?, ?, ?, ?)", step)
        for name in stored.keys() - new.details.keys():
            database.execute("DELETE FROM details WHERE save = ? AND name = ?", (save, name))
        for name, value in new.details.items():
            if name not in stored or stored[name] != value:
                database.execute(
                    "REPLACE INTO details VALUES (?, ?, ?)", (save, name, _to_json(value))
                )

    def _delete(self, key: str, token: str, database: Connection) -> None:
        found = self._layout.kind, key, token
        for table in ("steps", "details"):
            database.execute(f"DELETE FROM {table} WHERE save IN (SELECT id {_FIND})", found)
        database.execute(f"DELETE {_FIND}", found)


def _checksum(number: int, text: str) -> int:
    """Most steps are not parsed on resuming, so this finds one that is damaged or missing."""
    return zlib.crc32(text.encode(), number)


def _same(first: History[Any], second: History[Any]) -> bool:
    """Histories share their states until a step is added, so this need not compare them."""
    return first.entries is second.entries and first.index == second.index


def _common_steps(old: Sequence[object], new: Sequence[object]) -> int:
    """How many states two histories start with in common."""
    count = min(len(old), len(new))
    while count and old[count - 1] is not new[count - 1]:
        count -= 1
    return count
