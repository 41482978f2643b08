"""What is on the library's shelves. A card is made only when it comes into view."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from insanity_gui.formats.source import Source
from insanity_gui.game.challenge import Challenge, Origin
from insanity_gui.game.records import best
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import METHOD
from insanity_gui.reasoning.rating import rate
from insanity_gui.solver.answer import count_solutions
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import challenge_for, historic_sets, levels
from insanity_gui.storage.files import read_bytes
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.library.set_cards import SetCard
from insanity_gui.wording.ratings import short_rating
from insanity_gui.wording.records import best_text, size_and_grade

LEVELS, HISTORIC, OWN, RECORDS = SHELVES = ("Levels", "Historic sets", "My sets", "Records")
GRADING_JOB, RECENT_JOB = "grading", "recent files"
_IMPOSSIBLE, _NO_GRADE = "impossible", ""


class Shelves(QObject):
    graded = Signal()
    files_read = Signal()

    def __init__(self, user_data: UserData, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._user_data, self._jobs = user_data, jobs
        self._bundled = {
            LEVELS: {challenge.id: challenge for challenge in levels().challenges},
            HISTORIC: {challenge.id: challenge for challenge in historic_sets()},
        }
        self._files: dict[str, tuple[Challenge, str]] = {}  # by id, with the file's name
        self._to_grade: dict[str, PuzzleSet] = {}

    def ids(self, shelf: str) -> list[str]:
        if shelf != OWN:
            return list(self._bundled.get(shelf, ()))
        own_sets = self._user_data.own_sets
        played_then_files = dict.fromkeys([*own_sets.stored_keys(), *self._files])
        return [key for key in played_then_files if not own_sets.is_hidden(key)]

    def read_recent_files(self) -> None:
        work = partial(_sets_in, self._user_data.settings.recent)
        self._jobs.start(RECENT_JOB, work, self._keep_files)

    def card(self, shelf: str, key: str) -> SetCard | None:
        """None for a set that has turned out to be damaged."""
        if shelf != OWN:
            challenge = self._bundled[shelf][key]
            caption = challenge.chapter
        elif puzzle := self._user_data.own_sets.get(key):
            challenge, caption = Challenge(key, puzzle), "Played"
        elif key in self._files:
            challenge, caption = self._files[key]
        else:
            return None
        records = self._user_data.records
        result, found = best(records.results_of(key)), self._grade_of(challenge)
        status = best_text(
            result,
            started=self._user_data.games.has(key),
            seen=records.solution_seen(challenge.puzzle),
            impossible=found == _IMPOSSIBLE,
        )
        won = result is not None and not result.revealed
        return SetCard(challenge, caption, size_and_grade(challenge.puzzle, found), status, won)

    def _keep_files(self, files: dict[str, tuple[Challenge, str]]) -> None:
        if files != self._files:
            self._files = files
            self.files_read.emit()

    def _grade_of(self, challenge: Challenge) -> str | None:
        """If it is not known yet, it is computed in the background and stored."""
        if challenge.rating:
            return short_rating(challenge.rating)
        found = self._user_data.grades.get(challenge.id, METHOD)
        if found is None:
            self._to_grade[challenge.id] = challenge.puzzle
            self._grade_next()
        return found

    def _grade_next(self) -> None:
        if self._to_grade and not self._jobs.running(GRADING_JOB):
            key, puzzle = next(reversed(self._to_grade.items()))  # the latest to come into view
            self._jobs.start(
                GRADING_JOB,
                partial(_grade, puzzle),
                partial(self._keep_grade, key),
                seconds=3,
                undecided=partial(self._keep_grade, key, _NO_GRADE),
            )

    def _keep_grade(self, key: str, found: str) -> None:
        self._user_data.grades.set(key, METHOD, found)
        del self._to_grade[key]
        self._grade_next()
        self.graded.emit()


def _grade(puzzle: PuzzleSet, budget: Budget) -> str:
    if count_solutions(puzzle, 1, budget).status == "impossible":
        return _IMPOSSIBLE
    rating = rate(puzzle, budget)
    return short_rating(rating) if rating else _NO_GRADE


def _sets_in(paths: Sequence[Path], budget: Budget) -> dict[str, tuple[Challenge, str]]:
    found: dict[str, tuple[Challenge, str]] = {}
    for path in paths:
        budget.check()
        with suppress(UserError):
            if challenge := _own_set_in(read_bytes(path), path):
                found.setdefault(challenge.id, (challenge, path.name))
    return found


@lru_cache(maxsize=8)
def _own_set_in(data: bytes, path: Path) -> Challenge | None:
    try:
        puzzle = Source(data, path).read().puzzle
        puzzle.require_painted()
        puzzle.shape.require_playable()
    except UserError:
        return None
    challenge = challenge_for(puzzle)
    return challenge if challenge.origin == Origin.OWN else None
