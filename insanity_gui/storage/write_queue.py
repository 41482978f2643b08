"""Writes to the disk on a thread of its own, so that saving never stalls a frame."""

import threading
from collections.abc import Callable

Name = tuple[str, object]  # the kind of thing that is written, and which one


class WriteQueue:
    def __init__(self, failed: Callable[[str, Exception], object]) -> None:
        """`failed` is called on the writer's thread, when a kind of thing begins to fail."""
        self._failed = failed
        self._waiting: dict[Name, Callable[[], object]] = {}
        self._refused: dict[Name, Callable[[], object]] = {}
        self._failing: frozenset[Name] = frozenset()  # refused, or being tried again
        self._lock = threading.Lock()
        self._idle = threading.Event()
        self._idle.set()

    def failing(self, kind: str) -> bool:
        return any(name[0] == kind for name in self._failing)

    def submit(self, name: Name, write: Callable[[], object]) -> None:
        """A write replaces one of the same name that has not yet begun, or has failed."""
        with self._lock:
            self._waiting.pop(name, None)  # so that files are written in the order of their news
            self._waiting[name] = write
        self.retry()

    def retry(self) -> None:
        """Try again whatever the disk has refused."""
        with self._lock:
            self._waiting, self._refused = self._refused | self._waiting, {}
            if self._waiting and self._idle.is_set():
                self._idle.clear()
                threading.Thread(target=self._work, name="writer").start()

    def flush(self) -> None:
        self._idle.wait()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._idle.set()
                    return
                write = self._waiting.pop(name := next(iter(self._waiting)))
            try:
                write()
                self._failing -= {name}
            except Exception as error:
                with self._lock:
                    if name not in self._waiting:
                        self._refused[name] = write
                known, self._failing = self.failing(name[0]), self._failing | {name}
                if not known:
                    self._failed(name[0], error)
