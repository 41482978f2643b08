"""Rates challenges in the background, when a view first wants to show their grades."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from insanity_gui.game.challenge import Challenge
from insanity_gui.game.ratings import Rated, rated
from insanity_gui.storage.ratings import Ratings
from insanity_gui.ui.kit.jobs import Jobs


class Grading(QObject):
    graded = Signal()

    def __init__(self, ratings: Ratings, jobs: Jobs, job: str, parent: QObject) -> None:
        super().__init__(parent)
        self._ratings, self._jobs, self._job = ratings, jobs, job
        self._waiting: dict[str, Challenge] = {}

    def ask_for(self, challenge: Challenge) -> Rated | None:
        """Return a challenge's rating or, until `graded` is emitted for it, None."""
        if (found := self._ratings.of(challenge)) is None:
            self._waiting[challenge.id] = challenge
            self._grade_next()
        return found

    def _grade_next(self) -> None:
        if self._waiting and not self._jobs.running(self._job):
            key, challenge = next(reversed(self._waiting.items()))  # The latest in view goes first.
            self._jobs.start(self._job, partial(rated, challenge), partial(self._keep, key))

    def _keep(self, key: str, found: Rated) -> None:
        self._ratings.set(key, found)
        del self._waiting[key]
        self._grade_next()
        self.graded.emit()
