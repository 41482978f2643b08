"""Writes to the disk on a thread of its own, so that saving never stalls a frame."""

import threading
from collections.abc import Callable
from typing import NamedTuple


class Task(NamedTuple):
    topic: str  # Failures are reported to the player by topic.
    name: str = ""


class WriteQueue:
    def __init__(self, report: Callable[[str, Exception | None], object]) -> None:
        """Call `report` on the queue's thread with a topic and an error when its writes begin
        to fail, and with None for the error once all of them have succeeded."""
        self._report = report
        self._waiting: dict[Task, Callable[[], object]] = {}  # The oldest task comes first.
        self._failed: dict[Task, Callable[[], object]] = {}
        self._failing: frozenset[Task] = frozenset()  # These tasks failed or are being retried.
        self._lock = threading.Lock()
        self._idle = threading.Event()
        self._idle.set()
        self._stopped = False

    def failing(self, topic: str) -> bool:
        return any(task.topic == topic for task in self._failing)

    def submit(self, task: Task, write: Callable[[], object]) -> None:
        """Queue a write, in place of any for the same task that is waiting or has failed."""
        with self._lock:
            self._waiting[task] = write
        self.retry()

    def retry(self) -> None:
        """Try again whatever the disk has refused."""
        with self._lock:
            self._waiting, self._failed = self._failed | self._waiting, {}
            if self._waiting and self._idle.is_set() and not self._stopped:
                self._idle.clear()
                threading.Thread(target=self._work, name="write queue").start()

    def flush(self) -> None:
        self._idle.wait()

    def stop(self) -> None:
        """Finish what is waiting, and start nothing more."""
        self.flush()
        self._stopped = True

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._idle.set()
                    return
                task = next(iter(self._waiting))
                write = self._waiting.pop(task)
            self._run(task, write)

    def _run(self, task: Task, write: Callable[[], object]) -> None:
        was_failing = self.failing(task.topic)
        try:
            write()
        except Exception as error:
            with self._lock:
                if task not in self._waiting:
                    self._failed[task] = write
            self._failing |= {task}
            if not was_failing:
                self._report(task.topic, error)
        else:
            self._failing -= {task}
            if was_failing and not self.failing(task.topic):
                self._report(task.topic, None)
