"""The grades of challenges. One that is not known is computed in the background, and stored."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from insanity_gui.game.challenge import Challenge
from insanity_gui.reasoning.grades import METHOD, Rating
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.own_sets import Grades
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.wording.ratings import short_rating

IMPOSSIBLE, NO_GRADE = "impossible", ""


class Grading(QObject):
    graded = Signal()

    def __init__(self, grades: Grades, jobs: Jobs, job: str, parent: QObject) -> None:
        super().__init__(parent)
        self._grades, self._jobs, self._job = grades, jobs, job
        self._waiting: dict[str, Challenge] = {}

    def known(self, challenge: Challenge) -> str | None:
        """As in "hard (4, 13)"."""
        if challenge.rating:
            return _text(challenge, challenge.rating)
        return self._grades.get(challenge.id, METHOD)

    def ask_for(self, challenge: Challenge) -> str | None:
        """None until `graded` is emitted."""
        if (found := self.known(challenge)) is None:
            self._waiting[challenge.id] = challenge
            self._grade_next()
        return found

    def _grade_next(self) -> None:
        if self._waiting and not self._jobs.running(self._job):
            key, challenge = next(reversed(self._waiting.items()))  # the latest to come into view
            self._jobs.start(
                self._job,
                partial(_grade, challenge),
                partial(self._keep, key),
                seconds=3,
                undecided=partial(self._keep, key, NO_GRADE),
            )

    def _keep(self, key: str, found: str) -> None:
        self._grades.set(key, METHOD, found)
        del self._waiting[key]
        self._grade_next()
        self.graded.emit()


def _grade(challenge: Challenge, budget: Budget) -> str:
    from insanity_gui.solver.answer import count_solutions  # too slow for the start

    puzzle, goal = challenge.puzzle, challenge.goal
    if challenge.is_secret and not goal.is_secret:  # only a set that can be stacked would have one
        return NO_GRADE
    if rating := goal.rate(puzzle, budget):
        return _text(challenge, rating)
    return IMPOSSIBLE if count_solutions(puzzle, 1, budget).status == "impossible" else NO_GRADE


def _text(challenge: Challenge, rating: Rating) -> str:
    """A proof tends to be less work than a tower, so where that is a secret the work is too."""
    return rating.grade if challenge.goal.is_secret else short_rating(rating)
