"""Makes another puzzle like a generated one, while the first is being played."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from insanity_gui.game.challenge import Challenge
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.own_sets import OwnSets
from insanity_gui.ui.kit.jobs import Jobs

JOB = "next puzzle"
_DELAY_MS = 1500  # The delay keeps the machine free for the player's first look at the puzzle.
_SECONDS = 30


class NextPuzzle(QObject):
    ready = Signal(object)  # Slots get the challenge, once it is both wanted and made.
    failed = Signal()

    def __init__(self, own_sets: OwnSets, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._own_sets, self._jobs = own_sets, jobs
        self._like: Challenge | None = None
        self._grade: str | None = None
        self.made: Challenge | None = None
        self.is_wanted = False
        self._timer = QTimer(self, interval=_DELAY_MS, singleShot=True)
        self._timer.timeout.connect(self._make)

    @property
    def is_on_offer(self) -> bool:
        return self._grade is not None

    def begin(self, challenge: Challenge) -> None:
        """Drop any puzzle made so far, and soon start on one like this challenge."""
        self._jobs.cancel(JOB)
        self._like, self._grade = challenge, self._own_sets.generated_as(challenge.id)
        self.made, self.is_wanted = None, False
        self._timer.start()

    def take(self) -> None:
        self.is_wanted = True
        if self.made:
            self._keep(self.made)
        else:
            self._make()

    def _make(self) -> None:
        if self._like and self.is_on_offer and not (self.made or self._jobs.running(JOB)):
            make = partial(_another, self._like, self._grade)
            self._jobs.start(
                JOB, make, self._keep, seconds=_SECONDS, undecided=partial(self._keep, None)
            )

    def _keep(self, made: Challenge | None) -> None:
        self.made, wanted, self.is_wanted = made, self.is_wanted, False
        if wanted and made:
            self._own_sets.note_generated(made.id, self._grade)
            self.ready.emit(made)
        elif wanted:
            self.failed.emit()


def _another(like: Challenge, grade: str | None, budget: Budget) -> Challenge | None:
    """Make a similar puzzle, of the grade asked for or else of the grade that `like` has."""
    from insanity_gui.design.generator import new_seed  # The import is slow.
    from insanity_gui.game.recipes import Recipe

    if (
        not grade
        and like.puzzle.shape.has_pairs
        and (rating := like.goal.rate(like.puzzle, budget))
    ):
        grade = rating.grade
    return Recipe.like(like, grade or None).make(new_seed(), budget)
