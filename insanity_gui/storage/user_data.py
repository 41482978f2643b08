"""Everything that is kept between runs, in the platform's usual folders."""

import datetime
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from insanity_gui.formats.saves.fields import DamagedSave
from insanity_gui.formats.saves.games import GAMES, read_efforts, read_game, read_game_set
from insanity_gui.formats.saves.layout import Layout
from insanity_gui.game.attempt import Attempt, SavedGame
from insanity_gui.game.challenge import Challenge, Origin, goal_of
from insanity_gui.game.effort import Effort, merged_efforts
from insanity_gui.game.events import Event, Recorded
from insanity_gui.game.packs import SharedPack, pack_id_in
from insanity_gui.game.records import Result
from insanity_gui.game.student_results import StudentResults, Work
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import FileError
from insanity_gui.puzzle.position import Position
from insanity_gui.storage.answers import Answers
from insanity_gui.storage.bundled import bundled_or_same, first_level, replaced_levels
from insanity_gui.storage.database import PROGRESS, Database, statement
from insanity_gui.storage.own_sets import OwnSets
from insanity_gui.storage.packs import Packs
from insanity_gui.storage.pending_scores import PendingScore, PendingScores, ScoreTask
from insanity_gui.storage.ratings import Ratings
from insanity_gui.storage.records import Records
from insanity_gui.storage.saves import Saves
from insanity_gui.storage.settings import Settings, peek
from insanity_gui.storage.skills import SkillRecords
from insanity_gui.storage.write_queue import WriteQueue

NAME = "instant-insanity"
Value = TypeVar("Value")
_LONGEST_LOG = 500_000
_IMPORT_DONE = "all of version 1"  # This row of `imported` says that the import is complete.


@dataclass(frozen=True)
class Problem:
    """Trouble with what is stored. With a topic and no text, that trouble is over."""

    text: str
    topic: str = ""


def stored_language() -> str:
    """Return the chosen language's code, or "". It is needed before anything can be reported."""
    return peek(_settings_folder(), "language")


def _settings_folder() -> Path:
    return _chosen_folder() or platformdirs.user_config_path(NAME, appauthor=False)


def data_folder() -> Path:
    return _chosen_folder() or platformdirs.user_data_path(NAME, appauthor=False)


def read_results(warn: Callable[[str], object]) -> Sequence[Result]:
    """Return the player's wins, oldest first, without making or changing any file."""
    database = Database(data_folder(), None, warn)
    if database.unreadable:
        raise FileError(tr("Your records cannot be read from {folder}.", folder=data_folder()))
    _import_version_1(database, warn)
    return Records(database).results()


class UserData:
    def __init__(
        self, report: Callable[[Problem], object], reloaded: Callable[[], object] = lambda: None
    ) -> None:
        """Open the data. Any thread may call `report`, or `reloaded` after outside changes."""
        self.folder = data_folder()
        self._report, self._reloaded = report, reloaded
        self._saves: list[Saves[Any]] = []
        self.queue = WriteQueue(self._report_writing)
        self.settings = Settings(_settings_folder(), self.queue, self._warn)
        self.database = Database(self.folder, self.queue, self._warn, self._follow_reload)
        _import_version_1(self.database, self._warn)
        self.records = Records(self.database)
        self.pending_scores = PendingScores(self.database)
        self.own_sets = OwnSets(self.database, self.settings)
        self.ratings = Ratings(self.database, self.records.follow_rating)
        self.packs = Packs(self.database)
        self.answers = Answers(self.database, self.records, self.packs, self.own_sets)
        self.skills = SkillRecords(self.database)
        self.games = self.saves(GAMES)
        self._keep_games_of_replaced_levels()

    def saves(self, layout: Layout[Value]) -> Saves[Value]:
        """Open one kind of save. Screens ask for their own, to keep them out of the start."""
        self._saves.append(saves := Saves(self.database, layout))
        return saves

    def last_attempt(self) -> Attempt:
        """Resume the game with the latest move, or else open the first level."""
        for key in self.games.stored_keys():
            if saved := self.games.resume(key, partial(read_game, key=key)):
                challenge = bundled_or_same(saved.challenge)
                if pack_id_in(key):
                    if (pack := self.packs.of(key)) is None:
                        continue  # The game's pack has been taken off the shelf.
                    challenge = next(each for each in pack.challenges if each.id == key)
                if challenge.puzzle != saved.challenge.puzzle:  # The set has been renamed.
                    saved = self.games.resume(key, partial(read_game, challenge=challenge))
                return self._attempt(challenge, saved)
        return self.open_attempt(first_level())

    def open_attempt(self, challenge: Challenge, *, other: bool = False) -> Attempt:
        """Resume a challenge where it was left, or with `other` where another window left it."""
        read = partial(read_game, challenge=challenge)
        attempt = self._attempt(challenge, self.games.resume(challenge.id, read, other=other))
        with self.database.locked():
            if challenge.origin == Origin.OWN:
                self.own_sets.add(challenge)
            self.games.save(challenge.id, attempt.saved, is_move=False, opened=True)
        return attempt

    def save_attempt(self, attempt: Attempt, events: Sequence[Event] = ()) -> None:
        """Store an attempt and its events together, so that no win is stored without its move."""
        challenge = attempt.challenge
        with self.database.locked():
            for event in events:
                self.answers.follow(challenge, event)
                if isinstance(event, Recorded):
                    self._record(attempt, event)
            self.games.save(challenge.id, attempt.saved, is_move=False)

    def results_to_hand_in(self, name: str, pack: SharedPack) -> StudentResults:
        works = (
            Work.of(
                each.puzzle.title,
                self.records.results_of(each.id),
                self.games.peek(each.id),
                self.answers.help_for(each),
            )
            for each in pack.challenges
        )
        return StudentResults(name, pack.id, pack.title, tuple(works))

    def stored_efforts(self, challenge: Challenge) -> dict[Position, Effort]:
        """Return the time and help that all windows have spent on a challenge, by start."""
        efforts: dict[Position, Effort] = {}
        for details in self.games.stored_details(challenge.id):
            with suppress(DamagedSave):  # The damage is reported when that save is resumed.
                efforts = merged_efforts(efforts, read_efforts(challenge.puzzle, details))
        return efforts

    def refresh(self) -> None:
        """In the background, take in what other windows have stored."""
        self.database.synchronise()
        self.settings.refresh_recent()

    def log(self, text: str) -> None:
        path = self.folder / "errors.log"
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > _LONGEST_LOG:
                path.replace(path.with_suffix(".old"))
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{datetime.datetime.now().isoformat()}\n{text}\n")

    def flush(self) -> bool:
        """Wait for every write, and return whether all progress is on the disk."""
        self.database.synchronise()
        self.queue.flush()
        return not self.queue.failing(PROGRESS)

    def _keep_games_of_replaced_levels(self) -> None:
        """Put them on My sets, since no level opens them any more."""
        replaced = replaced_levels()
        sql = "SELECT key FROM saves WHERE kind = ? AND key NOT IN (SELECT key FROM own_sets)"
        for key in replaced.intersection(key for (key,) in self.database.query(sql, GAMES.kind)):
            for details in self.games.stored_details(key):
                with suppress(DamagedSave):
                    puzzle = read_game_set(details.get("set"))
                    self.own_sets.add(Challenge(key, puzzle, goal_of(key)))

    def _record(self, attempt: Attempt, win: Recorded) -> None:
        challenge = attempt.challenge
        self.records.add(win.result, challenge.puzzle)
        tasks = [ScoreTask.PAR] if attempt.needs_par and not attempt.effort.used_board else []
        if attempt.can_be_reviewed:
            tasks.append(ScoreTask.REVIEW)
        if challenge.origin == Origin.OWN and not self.records.is_daily(challenge.id):
            tasks.append(ScoreTask.DAILY)
        for task in tasks:
            score = PendingScore(task, challenge, attempt.game, win.result.finished)
            self.pending_scores.add(score)

    def _attempt(self, challenge: Challenge, saved: SavedGame | None) -> Attempt:
        attempt = Attempt(challenge, saved)
        attempt.merge_efforts(self.stored_efforts(challenge))
        attempt.count_help(self.answers.help_for(challenge))
        return attempt

    def _follow_reload(self) -> None:
        for saves in self._saves:
            saves.reclaim()
        self._reloaded()

    def _warn(self, text: str) -> None:
        self._report(Problem(text))

    def _report_writing(self, topic: str, error: Exception | None) -> None:
        if error is None:
            self._report(Problem("", topic))
            return
        cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
        cause = cause[:1].upper() + cause[1:].rstrip(".")
        why = f"{cause}. " + tr("You can play on, and saving resumes when it can.")
        if topic == PROGRESS:
            self._report(
                Problem(
                    tr(
                        "Your progress is not being saved in {folder}. {why}",
                        folder=self.folder,
                        why=why,
                    ),
                    topic,
                )
            )
        elif not self.queue.failing(PROGRESS):  # Lost progress matters more than lost settings.
            text = tr(
                "Your settings are not being saved in {path}. {why}",
                path=self.settings.path,
                why=why,
            )
            self._report(Problem(text, topic))


def _chosen_folder() -> Path | None:
    return Path(name) if (name := os.environ.get("INSANITY_HOME")) else None


def _import_version_1(database: Database, warn: Callable[[str], object]) -> None:
    if not database.query("SELECT 1 FROM imported WHERE name = ?", _IMPORT_DONE):
        from insanity_gui.storage.version_1 import import_saves  # Only the first start needs this.

        if import_saves(database.path.parent, database, warn):
            database.change(statement("REPLACE INTO imported VALUES (?)", _IMPORT_DONE))
