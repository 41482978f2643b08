"""Runs work off the window's thread. A new job replaces the running one of its kind."""

import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QObject, Qt, QTimer, Signal, Slot

from insanity_gui.solver.budget import Budget, Progress, Stopped

Result = TypeVar("Result")
_ENDED = object()
_LONGEST_WAIT = 0.03  # With this limit, a window that is never idle cannot starve a job.


class Jobs(QObject):
    _posted = Signal(object)

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self._cancel_events: dict[str, threading.Event] = {}  # Each kind's current job has one.
        # Each thread's function is kept here, with the callbacks that it refers to. Otherwise a
        # worker could drop the last reference to a closed dialog, and destroy it on its own thread.
        self._threads: dict[threading.Thread, Callable[[], None]] = {}
        # Every call into Qt lets a busy worker take the GIL, which would halve the frame
        # rate. So workers wait from the start of a frame until the window is idle again.
        self._window_idle = threading.Event()
        dispatcher = QAbstractEventDispatcher.instance()
        assert dispatcher
        dispatcher.aboutToBlock.connect(self._on_idle)
        window.installEventFilter(self)
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        kind: str,
        work: Callable[[Budget], Result],
        done: Callable[[Result], object],
        *,
        seconds: float = math.inf,
        undecided: Callable[[], object] = lambda: None,
        progress: Callable[[Progress], object] = lambda _: None,
    ) -> None:
        """Replace the current job of this kind. The callbacks run on the window's thread."""
        self.cancel(kind)
        self._cancel_events[kind] = cancel_event = threading.Event()

        def post(call: Callable[[], object], *, last: bool = True) -> None:
            self._posted.emit((kind, cancel_event, call, last))

        def report(now: Progress) -> None:
            post(partial(progress, now), last=False)

        def run() -> None:
            budget = Budget(seconds, cancel_event, report, self._wait_for_window)
            try:
                post(partial(done, work(budget)))
            except Stopped:
                post(undecided)
            except Exception as error:
                post(partial(_fail, error, undecided))

        thread = threading.Thread(target=run, name=kind, daemon=True)
        self._threads = {other: kept for other, kept in self._threads.items() if other.is_alive()}
        self._threads[thread] = run
        thread.start()

    def stream(
        self,
        kind: str,
        work: Callable[[Budget], Iterable[Result]],
        each: Callable[[Result], object],
        ended: Callable[[], object],
        *,
        seconds: float = math.inf,
        progress: Callable[[Progress], object] = lambda _: None,
    ) -> None:
        """Start a job that hands over its results as it goes, until they or its time run out."""
        started = threading.Event()

        def run(budget: Budget) -> None:
            started.wait()
            for result in work(budget):
                self._posted.emit((kind, cancel_event, partial(each, result), False))

        self.start(
            kind, run, lambda _: ended(), seconds=seconds, undecided=ended, progress=progress
        )
        cancel_event = self._cancel_events[kind]
        started.set()

    def in_steps(self, kind: str, steps: Iterator[object], done: Callable[[], object]) -> None:
        """Run steps between frames, for work that needs the window's thread, as drawing does."""
        self.cancel(kind)
        self._cancel_events[kind] = cancel_event = threading.Event()

        def step() -> None:
            if cancel_event.is_set():
                return
            has_more = False
            try:
                has_more = next(steps, _ENDED) is not _ENDED
            finally:  # If the step raises, the job is over. It may also have been replaced.
                if not (has_more or cancel_event.is_set()):
                    del self._cancel_events[kind]
            if has_more:
                QTimer.singleShot(0, self, step)
            elif not cancel_event.is_set():
                done()

        QTimer.singleShot(0, self, step)

    def running(self, kind: str) -> bool:
        return kind in self._cancel_events

    def cancel(self, kind: str) -> None:
        if cancel_event := self._cancel_events.pop(kind, None):
            cancel_event.set()

    def shut_down(self) -> None:
        for kind in list(self._cancel_events):
            self.cancel(kind)
        self._window_idle.set()
        for thread in self._threads:
            thread.join()

    def _wait_for_window(self) -> None:
        time.sleep(1e-5)  # Release the GIL, which the window needs in order to clear the flag.
        self._window_idle.wait(_LONGEST_WAIT)

    @Slot()
    def _on_idle(self) -> None:
        self._window_idle.set()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            self._window_idle.clear()
        return False

    @Slot(object)
    def _deliver(self, post: tuple[str, threading.Event, Callable[[], object], bool]) -> None:
        """Make a worker's call on the window's thread, unless its job has been cancelled."""
        kind, cancel_event, call, last = post
        if self._cancel_events.get(kind) is cancel_event:
            if last:
                del self._cancel_events[kind]
            call()


def _fail(error: Exception, undecided: Callable[[], object]) -> None:
    undecided()
    raise error
