"""Reads and writes one kind of save (games, drafts or runs) for one window.

A move or an edit is one small row. `save_rows` has the rules for two windows with one save.
"""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

from insanity_gui.formats.saves.layout import Details, Layout, StoredSteps
from insanity_gui.storage import save_rows
from insanity_gui.storage.database import Database
from insanity_gui.storage.restoring import Change
from insanity_gui.storage.save_rows import SaveRows, Update

Value = TypeVar("Value")
Reader = Callable[[Details, StoredSteps], Value]


@dataclass(frozen=True)
class _Snapshot:
    """A save as this window last read or wrote it."""

    rows: SaveRows
    states: Sequence[object]  # The history has one entry here for each step.
    played: bool = False  # This window has made a move in the save.


class Saves(Generic[Value]):
    def __init__(self, database: Database, layout: Layout[Value]) -> None:
        self._database, self._layout = database, layout
        self._last: _Snapshot | None = None

    def stored_keys(self) -> list[str]:
        """Return the keys that have saves, the one with the latest move first."""
        sql = "SELECT key FROM saves WHERE kind = ? GROUP BY key ORDER BY max(moved_at) DESC"
        return [str(key) for (key,) in self._database.query(sql, self._layout.kind)]

    def has(self, key: str) -> bool:
        return bool(self._tokens(key))

    def waiting_token(self, key: str) -> str:
        """Return the oldest save's token, which is empty unless two windows went apart."""
        tokens = self._tokens(key)
        return tokens[-1] if len(tokens) > 1 else ""

    def stored_details(self, key: str) -> list[Details]:
        with self._database.locked() as memory:
            return save_rows.read_details(memory, self._layout.kind, key)

    def peek(self, key: str) -> Value | None:
        """Return the latest save, without taking it up."""
        found = self._first_good(key, self._layout.read, other=False)
        return found[0] if found else None

    def resume(
        self, key: str, read: Reader[Value] | None = None, *, other: bool = False
    ) -> Value | None:
        """Take up the latest save, or with `other` the one that has waited longest."""
        found = self._first_good(key, read or self._layout.read, other=other)
        self._last = _Snapshot(found[1], self._states(found[0])) if found else None
        return found[0] if found else None

    def save(self, key: str, value: Value, *, is_move: bool = True, opened: bool = False) -> None:
        """Store a value. Only a move, or opening the save, makes it the next to resume.

        A change to the history is always a move. `is_move` is about a change to the details.
        """
        with self._database.locked():
            last = self._last if self._last and self._last.rows.key == key else None
            old, states = last.rows if last else None, self._states(value)
            kept = _common_steps(last.states, states) if last else 0
            new = self._rows(key, value, old.steps[:kept] if old else ())
            if old:
                same_history = (old.now, old.steps) == (new.now, new.steps)
                is_move = not same_history or (is_move and old.details != new.details)
                if not (is_move or opened or old.details != new.details):
                    return
            new = replace(
                new,
                token=old.token if old and not is_move else os.urandom(8).hex(),
                moved_at=old.moved_at
                if old and not (is_move or opened)
                else self._database.new_stamp(),
            )
            played = is_move or (last is not None and last.played)
            self._last = _Snapshot(new, states, played)
            self._write(Update(old, new, kept, played, self._layout.merge))

    def reclaim(self) -> None:
        """Save this window's moves again if another window has undone and replaced them.

        Any thread may call this method.
        """
        with self._database.locked() as memory:
            last, merge = self._last, self._layout.merge
            if last and last.played and not save_rows.is_stored(memory, last.rows, merge):
                self._write(Update(last.rows, last.rows, len(last.states), True, merge))

    def insertion(self, key: str, value: Value, token: str, moved_at: int) -> Change:
        """Return the change that adds a whole save from elsewhere."""
        rows = replace(self._rows(key, value, ()), token=token, moved_at=moved_at)
        return partial(save_rows.insert, rows)

    def _write(self, update: Update) -> None:
        self._database.change(partial(save_rows.write, update))

    def _states(self, value: Value) -> Sequence[object]:
        return self._layout.steps.history(value).entries if self._layout.steps else ()

    def _rows(self, key: str, value: Value, steps: tuple[str, ...]) -> SaveRows:
        """Encode a value with no token or time yet, reusing `steps` as its first steps."""
        layout, now = self._layout, 0
        if layout.steps:
            history = layout.steps.history(value)
            numbers, now = range(len(steps), len(history.entries)), history.index
            steps += tuple([save_rows.to_json(layout.steps.step(history, n)) for n in numbers])
        details = save_rows.encode_details(layout.details(value))
        return SaveRows(layout.kind, key, "", 0, now, steps, details)

    def _tokens(self, key: str, *, other: bool = False) -> list[str]:
        """List the tokens latest first, or with `other` oldest first and this window's last."""
        with self._database.locked() as memory:
            tokens = save_rows.tokens(memory, self._layout.kind, key)
        if other and self._last:
            own = self._last.rows.token
            return [*(token for token in reversed(tokens) if token != own), own]
        return tokens

    def _first_good(
        self, key: str, read: Reader[Value], *, other: bool
    ) -> tuple[Value, SaveRows] | None:
        """Read the first sound save, relisting the tokens since a restored save's may differ."""
        tried: set[str] = set()
        while left := [token for token in self._tokens(key, other=other) if token not in tried]:
            tried.add(token := left[0])
            found = self._database.checked(
                partial(self._read, key, token, read),
                partial(save_rows.delete, self._layout.kind, key, token),
            )
            if found:
                return found
        return None

    def _read(self, key: str, token: str, read: Reader[Value]) -> tuple[Value, SaveRows] | None:
        with self._database.locked() as memory:
            rows = save_rows.read(memory, self._layout.kind, key, token)
        if rows is None:
            return None
        return read(save_rows.parse_details(rows.details), StoredSteps(rows.steps, rows.now)), rows


def _common_steps(old: Sequence[object], new: Sequence[object]) -> int:
    """Count the states that two histories start with in common, comparing them by identity."""
    count = min(len(old), len(new))
    while count and old[count - 1] is not new[count - 1]:
        count -= 1
    return count
