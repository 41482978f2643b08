"""Lists what is on the shelves, and makes a card only when it comes into view."""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from insanity_gui.formats.source import Source
from insanity_gui.game.challenge import Challenge, Origin
from insanity_gui.game.packs import SharedPack
from insanity_gui.game.records import best
from insanity_gui.language import capital, tr, tr_context
from insanity_gui.puzzle.errors import UserError
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import challenge_for, historic_sets
from insanity_gui.storage.files import read_bytes
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.home.base import HISTORIC, OWN, PACKS
from insanity_gui.ui.screens.home.set_cards import HEADING, Heading, Item, SetCard
from insanity_gui.ui.views.grading import Grading
from insanity_gui.wording.ratings import grade_to_show
from insanity_gui.wording.records import best_text, size_and_grade

GRADING_JOB, RECENT_JOB = "grading", "recent files"


class Shelves(QObject):
    files_read = Signal()

    def __init__(self, user_data: UserData, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._user_data, self._jobs = user_data, jobs
        self.grading = Grading(user_data.ratings, jobs, GRADING_JOB, self)
        self._by_shelf: dict[str, dict[str, Challenge]] = {}
        self._packs: dict[str, SharedPack] = {}  # The keys are the headings' ids.
        self._files: dict[str, tuple[Challenge, str]] = {}  # The text is the file's name.

    def ids(self, shelf: str) -> list[str]:
        if shelf == PACKS:
            self._packs = {HEADING + pack.id: pack for pack in self._user_data.packs.all()}
            self._by_shelf[PACKS] = {
                c.id: c for pack in self._packs.values() for c in pack.challenges
            }
            rows = (
                [key, *(each.id for each in pack.challenges)] for key, pack in self._packs.items()
            )
            return list(itertools.chain(*rows))
        if shelf == HISTORIC:  # A title such as "An impossible set" would give a pack away.
            is_secret = self._user_data.answers.is_secret_of_a_pack
            self._by_shelf[shelf] = {c.id: c for c in historic_sets() if not is_secret(c.puzzle)}
        if shelf != OWN:
            return list(self._by_shelf.get(shelf, ()))
        own_sets = self._user_data.own_sets
        played_then_files = dict.fromkeys([*own_sets.stored_keys(), *self._files])
        return [key for key in played_then_files if not own_sets.is_hidden(key)]

    def challenges(self, shelf: str) -> list[Challenge]:
        if shelf == OWN:
            own_sets, files = self._user_data.own_sets, self._files
            found = (own_sets.get(key) or (key in files and files[key][0]) for key in self.ids(OWN))
            return [challenge for challenge in found if challenge]
        self.ids(shelf)
        return list(self._by_shelf.get(shelf, {}).values())

    def _is_won(self, challenge: Challenge) -> bool:
        return any(result.medal for result in self._user_data.records.results_for(challenge))

    def read_recent_files(self) -> None:
        work = partial(_sets_in, self._user_data.settings.recent)
        self._jobs.start(RECENT_JOB, work, self._keep_files)

    def item(self, shelf: str, key: str) -> Item | None:
        """Return the card or heading with this id, or None if its set is damaged."""
        if pack := self._packs.get(key):
            return Heading(pack.title, sum(map(self._is_won, pack.challenges)), len(pack.entries))
        if shelf != OWN:
            return self._card(self._by_shelf[shelf][key], "")
        if challenge := self._user_data.own_sets.get(key):
            was_played = self._user_data.games.has(challenge.id)
            played = tr_context("set", "Played") if was_played else ""
            return self._card(challenge, capital(challenge.goal.caption) or played)
        return self._card(*self._files[key]) if key in self._files else None

    def _card(self, challenge: Challenge, caption: str) -> SetCard:
        records, answers, goal = self._user_data.records, self._user_data.answers, challenge.goal
        result = best(results := records.results_for(challenge))
        rated, hides_verdict = self.grading.ask_for(challenge), answers.hides_verdict(challenge)
        grade = grade_to_show(challenge, rated, hides_verdict=hides_verdict)
        status = best_text(
            result,
            started=self._user_data.games.has(challenge.id),
            seen=answers.help_for(challenge).shown,
            impossible=grade == "impossible",
        )
        caption = caption or capital(goal.caption)
        facts = size_and_grade(challenge.puzzle, grade)
        is_proved = any(each.proved for each in results)
        status = tr("{outcome}, proved", outcome=status) if is_proved else status
        return SetCard(
            challenge, caption, facts, status, result.medal if result else None, is_proved
        )

    def _keep_files(self, files: dict[str, tuple[Challenge, str]]) -> None:
        if files != self._files:
            self._files = files
            self.files_read.emit()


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
        if (source := Source(data, path)).pack:  # A pack has a shelf of its own.
            return None
        puzzle = source.read().puzzle
        puzzle.require_painted()
        puzzle.shape.require_playable()
        challenge = challenge_for(puzzle, source.goal_for(puzzle))
    except UserError:
        return None
    return challenge if challenge.origin == Origin.OWN else None
