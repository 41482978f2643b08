"""One kind of save: written in the background, and held in memory until the disk has it."""

import threading
from collections.abc import Callable, Collection, Iterator
from typing import Generic, TypeVar

from insanity_gui.storage.shelf import Shelf
from insanity_gui.storage.write_queue import WriteQueue

PROGRESS = "progress"
Kept = TypeVar("Kept")
Read = TypeVar("Read")


class Drawer(Generic[Kept]):
    def __init__(self, shelf: Shelf, writer: WriteQueue, write: Callable[[Kept], bytes]) -> None:
        self._shelf, self._writer, self._write = shelf, writer, write
        self._unsaved: dict[str, Kept] = {}  # the oldest first
        self._stamps: dict[str, int] = {}
        self._last: tuple[str, Kept] | None = None
        # Two, so that a move never waits while a long game is encoded. Neither waits for the disk.
        self._lock, self._encoding = threading.Lock(), threading.Lock()

    def save(self, key: str, value: Kept, *, moved: bool = True) -> None:
        """Unless it has `moved`, it does not overtake another window's game."""
        if moved or key not in self._stamps:
            self._stamps[key] = self._shelf.stamp()
        stamp, self._last = self._stamps[key], (key, value)

        def write() -> None:
            self._shelf.save(key, self._encoded(value), stamp)
            with self._lock:
                if self._unsaved.get(key) is value:
                    del self._unsaved[key]

        with self._lock:
            self._unsaved.pop(key, None)
            self._unsaved[key] = value
        self._writer.submit((PROGRESS, (self, key)), write)

    def stored(self) -> set[str]:
        return {*self._unsaved.copy(), *self._shelf.stored()}

    def peek(
        self, read: Callable[[bytes], Read], skip: Collection[str] = ()
    ) -> Iterator[tuple[str, Read]]:
        """Each key with what it holds, the latest first."""
        unsaved = self._unsaved.copy()
        for key in (key for key in reversed(unsaved) if key not in skip):
            yield key, read(self._encoded(unsaved[key]))
        yield from self._shelf.peek(read, {*unsaved, *skip})

    def resume(
        self, key: str, read: Callable[[bytes], Kept], *, other: bool = False
    ) -> Kept | None:
        if other:
            self._writer.flush()
        value = self._unsaved.get(key)
        return read(self._encoded(value)) if value else self._shelf.resume(key, read, other=other)

    def other(self, key: str) -> str:
        return self._shelf.other(key)

    def secure(self) -> None:
        """Write the last save again if another window has taken its file over."""
        if self._last and not self._shelf.holds(self._last[0]):
            self.save(*self._last, moved=False)

    def _encoded(self, value: Kept) -> bytes:
        with self._encoding:
            return self._write(value)
