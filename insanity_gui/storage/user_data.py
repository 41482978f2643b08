"""Everything that is kept between runs, in the platform's usual folders."""

import datetime
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import platformdirs

from insanity_gui.formats import saves
from insanity_gui.formats.saves import SavedDraft, SavedGame
from insanity_gui.game.records import Result, key_of
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.drawer import PROGRESS, Drawer, Kept
from insanity_gui.storage.settings import Settings
from insanity_gui.storage.shelf import Shelf
from insanity_gui.storage.write_queue import WriteQueue

NAME = "instant-insanity"
_LONGEST_LOG = 500_000


class UserData:
    def __init__(self, report: Callable[[str], object]) -> None:
        """`report` is told of any trouble, possibly on another thread."""
        chosen = Path(name) if (name := os.environ.get("INSANITY_HOME")) else None
        self.folder = chosen or platformdirs.user_data_path(NAME, appauthor=False)
        self._report = report
        self.writer = WriteQueue(self._failed)
        self.settings = Settings(
            chosen or platformdirs.user_config_path(NAME, appauthor=False), self.writer
        )
        self._drawers: list[Drawer[Any]] = []
        self._games = self.drawer("games", saves.GameWriter())
        self._drafts = self.drawer("drafts", saves.DraftWriter())
        self._results = self.drawer("results", saves.write_result)
        self._known_results: dict[str, Result] = {}

    def drawer(self, name: str, write: Callable[[Kept], bytes]) -> Drawer[Kept]:
        self._drawers.append(Drawer(Shelf(self.folder / name, self._report), self.writer, write))
        return self._drawers[-1]

    def played_sets(self) -> Iterator[PuzzleSet]:
        """The latest first."""
        return (puzzle for _, puzzle in self._games.peek(saves.peek_set))

    def played_keys(self) -> set[str]:
        return self._games.stored()

    def resume_game(self, puzzle: PuzzleSet, *, other: bool = False) -> SavedGame | None:
        read = partial(saves.read_game, looks=puzzle)
        return self._games.resume(key_of(puzzle), read, other=other)

    def has_other_game(self, puzzle: PuzzleSet) -> bool:
        return bool(self._games.other(key_of(puzzle)))

    def save_game(self, key: str, saved: SavedGame, *, moved: bool) -> None:
        self._games.save(key, saved, moved=moved)

    def resume_draft(self, *, other: bool = False) -> SavedDraft | None:
        return self._drafts.resume("draft", saves.read_saved_draft, other=other)

    def other_draft(self) -> str:
        return self._drafts.other("draft")

    def save_draft(self, saved: SavedDraft) -> None:
        self._drafts.save("draft", saved)

    def results(self) -> list[Result]:
        """Oldest first, with any that another window has added."""
        self._known_results |= dict(self._results.peek(saves.read_result, self._known_results))
        return sorted(self._known_results.values(), key=lambda result: result.finished)

    def keep_result(self, result: Result) -> None:
        """Each is a file of its own, which is written again only to add par."""
        key = f"{result.finished:%Y%m%d-%H%M%S-%f}"
        self._known_results[key] = result
        self._results.save(key, result)

    def log(self, text: str) -> None:
        path = self.folder / "errors.log"
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            if path.exists() and path.stat().st_size > _LONGEST_LOG:
                path.replace(path.with_suffix(".old"))
            with path.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{datetime.datetime.now().isoformat()}\n{text}\n")

    def settle(self) -> bool:
        """Before the window closes. Returns whether all progress is on the disk."""
        self.writer.flush()
        for drawer in self._drawers:
            drawer.secure()
        self.writer.retry()
        self.writer.flush()
        return not self.writer.failing(PROGRESS)

    def _failed(self, kind: str, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else error
        why = f"{str(cause).rstrip('.')}. You can play on, and saving resumes when it can."
        if kind == PROGRESS:
            self._report(f"Your progress is not being saved in {self.folder}. {why}")
        elif not self.writer.failing(PROGRESS):
            self._report(f"Your settings are not being saved in {self.settings.path}. {why}")
