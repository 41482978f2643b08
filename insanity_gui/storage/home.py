"""Everything that is kept between runs, in the platform's usual folders."""

import datetime
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs

from insanity_gui.formats import saves
from insanity_gui.formats.saves import SavedDraft, SavedGame
from insanity_gui.game.records import Result, key_of
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.settings import Settings
from insanity_gui.storage.shelf import Shelf
from insanity_gui.storage.writer import Writer

NAME = "instant-insanity"
_LONGEST_LOG = 500_000


class Home:
    def __init__(self, report: Callable[[str], object]) -> None:
        """`report` is told of any trouble, possibly on another thread."""
        chosen = Path(name) if (name := os.environ.get("INSANITY_HOME")) else None
        self.folder = chosen or platformdirs.user_data_path(NAME, appauthor=False)
        self._report, self._warned = report, False
        self.writer = Writer(self._failed)
        self.settings = Settings(
            chosen or platformdirs.user_config_path(NAME, appauthor=False), self.writer
        )
        self._games, self._drafts, self._results = (
            Shelf(self.folder / name, report) for name in ("games", "drafts", "results")
        )
        self._write_game, self._write_draft = saves.GameWriter(), saves.DraftWriter()
        # So that a disk which cannot be written to costs nothing until the window closes.
        self._unsaved: dict[str, SavedGame] = {}
        self._known_results: dict[str, Result] = {}

    def latest_set(self) -> PuzzleSet | None:
        found = (self._games.peek(key, saves.peek_game) for key in self._games.stored())
        return next((puzzle for puzzle, _ in filter(None, found)), None)

    def played_sets(self) -> list[PuzzleSet]:
        self.writer.flush()
        found = (self._games.peek(key, saves.peek_game) for key in self._games.stored())
        return [puzzle for puzzle, _ in filter(None, found)]

    def resume_game(self, puzzle: PuzzleSet, *, other: bool = False) -> SavedGame | None:
        self.writer.flush()
        key = key_of(puzzle)
        read = partial(saves.read_game, looks=puzzle)
        if key in self._unsaved:
            return read(saves.GameWriter()(self._unsaved[key]))
        return self._games.resume(key, read, other=other)

    def has_other_game(self, puzzle: PuzzleSet) -> bool:
        return self._games.count(key_of(puzzle)) > 1

    def save_game(self, key: str, saved: SavedGame) -> None:
        def write() -> None:
            self._unsaved[key] = saved
            self._games.save(key, self._write_game(saved))
            del self._unsaved[key]

        self.writer.submit(key, write)

    def resume_draft(self) -> SavedDraft | None:
        return self._drafts.resume("draft", saves.read_saved_draft)

    def save_draft(self, saved: SavedDraft) -> None:
        self.writer.submit("draft", lambda: self._drafts.save("draft", self._write_draft(saved)))

    def results(self) -> list[Result]:
        """Oldest first. Each is a file of its own, which is written once and never changed."""
        for key in self._results.stored():
            if key not in self._known_results and (
                result := self._results.peek(key, saves.read_result)
            ):
                self._known_results[key] = result
        return sorted(self._known_results.values(), key=lambda result: result.finished)

    def add_result(self, result: Result) -> None:
        key = os.urandom(8).hex()
        self._known_results[key] = result
        self.writer.submit(
            key, lambda: self._results.save(key, saves.write_result(result), backup=False)
        )

    def log(self, text: str) -> None:
        path = self.folder / "errors.log"
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > _LONGEST_LOG:
                path.replace(path.with_suffix(".old"))
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{datetime.datetime.now().isoformat()}\n{text}\n")

    def _failed(self, error: Exception) -> None:
        if not self._warned:
            self._warned = True
            cause = error.strerror if isinstance(error, OSError) and error.strerror else error
            self._report(
                f"Your progress is not being saved in {self.folder}. {str(cause).rstrip('.')}. "
                "You can play on, and saving resumes when it can."
            )
